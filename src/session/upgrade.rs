//! Brings up to date a table from before there was a ledger, in which each seat had its own total and marks.

use serde::Deserialize;
use serde_json::{Value, json};

use super::ledger::{EARLIER, Ledger, Mark, RoundResult};
use super::protocol::MemberId;
use super::table::MAKER;

/// What such a table knew of the marks.
#[derive(Deserialize)]
struct OldTable {
    host: MemberId,
    members: Vec<OldMember>,
    /// The total of each team.
    #[serde(default)]
    teams: Vec<u64>,
}

/// A seat of such a table.
#[derive(Deserialize)]
struct OldMember {
    id: MemberId,
    token: Option<String>,
    total: u64,
    /// For the latest twenty rounds. They did not say which of those were co-op, and so not in the total.
    #[serde(default)]
    marks: Vec<OldMark>,
}

/// A mark of such a seat.
#[derive(Deserialize)]
struct OldMark {
    round: u32,
    points: u64,
    words: usize,
    spelled: Option<usize>,
}

/// Rewrites the JSON of such a table, or gives `None` if it is not one.
pub fn upgrade_table(table: &mut Value) -> Option<()> {
    let old = OldTable::deserialize(&*table).ok()?;
    let maker = old.members.iter().find(|member| member.id == MAKER);
    let table = table.as_object_mut()?;
    table.insert("key".into(), json!(maker.and_then(|maker| maker.token.as_ref())));
    table.insert("owner".into(), json!(maker.map_or(old.host, |maker| maker.id)));
    table.insert("team_count".into(), json!(old.teams.len()));
    table.insert("ledger".into(), json!(ledger(&old)));
    if let Some(Value::Object(deal)) = table.get_mut("deal") {
        deal.insert("date".into(), deal.get("starts_at")?.clone());
    }
    Some(())
}

/// A ledger with the same marks and the same totals. What the marks do not explain is put down to earlier rounds.
fn ledger(old: &OldTable) -> Ledger {
    let sum = |member: &OldMember| member.marks.iter().map(|mark| mark.points).sum::<u64>();
    let is_in_totals = old.members.iter().all(|member| sum(member) <= member.total);
    let mut earlier =
        RoundResult { number: EARLIER, is_in_totals: true, is_in_team_totals: true, ..Default::default() };
    earlier.teams = old.teams.iter().copied().enumerate().filter(|&(_, total)| total > 0).collect();
    let mut results: Vec<RoundResult> = Vec::new();
    for member in &old.members {
        let points = member.total - if is_in_totals { sum(member) } else { 0 };
        if points > 0 {
            earlier.marks.push(Mark { member: member.id, points, ..Mark::default() });
        }
        for &OldMark { round, points, words, spelled } in &member.marks {
            let place = results.partition_point(|result| result.number < round);
            if results.get(place).is_none_or(|result| result.number != round) {
                results.insert(place, RoundResult { number: round, is_in_totals, ..RoundResult::default() });
            }
            results[place].marks.push(Mark { member: member.id, team: None, points, words, spelled });
        }
    }
    if !earlier.marks.is_empty() || !earlier.teams.is_empty() {
        results.insert(0, earlier);
    }
    Ledger { results, is_unseen: false }
}
