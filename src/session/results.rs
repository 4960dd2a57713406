//! A room's results as a spreadsheet.

use super::room::Room;
use super::table::{Mark, Member};
use crate::solve::Word;

/// A cell that no spreadsheet takes for a formula.
fn as_text(text: &str) -> String {
    if text.starts_with(['=', '+', '-', '@']) { format!("'{text}") } else { text.into() }
}

/// A row for each player, the highest total first: their marks in each round, and their words in the latest.
pub(super) fn csv(room: &Room) -> String {
    let mut players: Vec<&Member> = room.table.members.iter().filter(|member| !member.is_watching).collect();
    players.sort_by_key(|member| std::cmp::Reverse(member.total));
    let mut rounds: Vec<_> =
        players.iter().flat_map(|member| &member.marks).map(|mark| (mark.round, mark.spelled.is_some())).collect();
    rounds.sort_unstable();
    rounds.dedup();
    let columns = |&(_, has_spelling): &(u32, bool)| 2 + usize::from(has_spelling);
    let latest = room.game().filter(|(deal, _)| deal.is_over);

    let mut header = vec!["Name".to_owned(), "Team".into(), "Total".into()];
    for round in &rounds {
        header.extend(
            ["points", "words", "spelling words"][..columns(round)]
                .iter()
                .map(|what| format!("Round {} {what}", round.0)),
        );
    }
    header.extend(latest.map(|(deal, _)| format!("Found in round {}", deal.number)));
    let row = |member: &&Member| {
        let team = member.team.map(|team| (team + 1).to_string());
        let mut row = vec![as_text(&member.name), team.unwrap_or_default(), member.total.to_string()];
        for round in &rounds {
            let figures =
                |mark: &Mark| [mark.points, mark.words as u64, mark.spelled.unwrap_or(0) as u64].map(|n| n.to_string());
            let mark = member.marks.iter().find(|mark| mark.round == round.0);
            row.extend(mark.map(figures).unwrap_or_default().into_iter().take(columns(round)));
        }
        row.extend(latest.map(|(deal, round)| {
            let words = deal.entrant(member.id).into_iter().flat_map(|(seat, _)| round.words(seat));
            words.map(Word::text).collect::<Vec<_>>().join(" ")
        }));
        row
    };
    let mut table = csv::Writer::from_writer(Vec::new());
    [header]
        .into_iter()
        .chain(players.iter().map(row))
        .for_each(|row| table.write_record(row).expect("the rows are as long"));
    String::from_utf8_lossy(&table.into_inner().unwrap_or_default()).into()
}
