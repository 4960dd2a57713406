//! A room's results as a spreadsheet.

use super::ledger::{EARLIER, Mark, RoundResult};
use super::limits;
use super::member::{Departure, Member};
use super::room::Room;
use crate::solve::Word;
use crate::text::no_formula;

/// Whom a row is about.
#[derive(Clone, Copy)]
enum Row<'a> {
    /// A member, with their total.
    Player(&'a Member, u64),
    /// A team, counted from zero, with its total.
    Team(usize, u64),
}

/// A heading, and a cell for each row.
struct Column {
    heading: String,
    cells: Vec<String>,
}

impl Column {
    /// A column in which a row that has no value has an empty cell.
    fn new<T: ToString>(heading: impl Into<String>, rows: &[Row<'_>], value: impl Fn(Row<'_>) -> Option<T>) -> Self {
        let cells = rows.iter().map(|&row| value(row).map(|value| value.to_string()).unwrap_or_default());
        Self { heading: heading.into(), cells: cells.collect() }
    }

    /// Whether any row has a value.
    fn is_used(&self) -> bool {
        self.cells.iter().any(|cell| !cell.is_empty())
    }
}

impl<'a> Row<'a> {
    /// The member, unless it is a team's row.
    fn member(self) -> Option<&'a Member> {
        match self {
            Self::Player(member, _) => Some(member),
            Self::Team(..) => None,
        }
    }

    /// The name, in a form that no spreadsheet takes for a formula.
    fn name(self) -> String {
        match self {
            Self::Player(member, _) => no_formula(&member.name),
            Self::Team(team, _) => format!("Team {}", team + 1),
        }
    }

    /// The present team, counted from one.
    fn team(self) -> Option<usize> {
        match self {
            Self::Player(member, _) => member.team.map(|team| team + 1),
            Self::Team(team, _) => Some(team + 1),
        }
    }

    /// The sum of the rounds that count.
    fn total(self) -> u64 {
        let (Self::Player(_, total) | Self::Team(_, total)) = self;
        total
    }

    /// What sets the row apart from that of a player who is in the room.
    fn note(self) -> Option<&'static str> {
        match self {
            Self::Player(member, _) => {
                member.departure.map(|how| if how == Departure::Left { "left" } else { "removed" })
            }
            Self::Team(..) => Some("team"),
        }
    }
}

/// A row for each player, the highest total first, and then one for each team: their marks in each round.
pub(super) fn csv(room: &Room) -> String {
    let (table, ledger) = (&room.table, &room.table.ledger);
    let mut rows: Vec<Row<'_>> = table.ranked().into_iter().map(|(member, total)| Row::Player(member, total)).collect();
    for team in 0..limits::TEAMS {
        if team < table.team_count || ledger.results.iter().any(|result| result.team_points(team).is_some()) {
            rows.push(Row::Team(team, ledger.team_total(team)));
        }
    }

    let mut columns = vec![
        Column::new("Name", &rows, |row| Some(row.name())),
        Column::new("Team", &rows, |row| row.team()),
        Column::new("Total", &rows, |row| Some(row.total())),
    ];
    for result in &ledger.results {
        columns.extend(round_columns(result, &rows).into_iter().filter(Column::is_used));
    }
    if let Some((deal, round)) = room.game().filter(|(deal, _)| deal.is_over) {
        columns.push(Column::new(format!("Found in round {}", deal.number), &rows, |row| {
            let (seat, _) = deal.entrant(row.member()?.id)?;
            Some(round.words(seat).map(Word::text).collect::<Vec<_>>().join(" "))
        }));
    }
    let notes = Column::new("Note", &rows, |row| row.note());
    if notes.is_used() {
        columns.push(notes);
    }
    written(&columns, rows.len())
}

/// The columns that a round can have. The heading of points that are not part of a total says so.
fn round_columns(result: &RoundResult, rows: &[Row<'_>]) -> [Column; 5] {
    let is_earlier = result.number == EARLIER;
    let round = if is_earlier { "Earlier".into() } else { format!("Round {}", result.number) };
    let remark = |is_counted| match (is_counted, result.is_coop) {
        (true, _) => "",
        (false, true) => " (co-op: not in Total)",
        (false, false) => " (not in Total)",
    };
    let mark = |row: Row<'_>| -> Option<Mark> { result.mark(row.member()?.id).copied() };
    let team_points = |row: Row<'_>| match row {
        Row::Player(..) => None,
        Row::Team(team, _) => result.team_points(team),
    };
    [
        Column::new(format!("{round} points{}", remark(result.is_in_totals)), rows, |row| Some(mark(row)?.points)),
        Column::new(format!("{round} words"), rows, |row| mark(row).filter(|_| !is_earlier).map(|mark| mark.words)),
        Column::new(format!("{round} spelling words"), rows, |row| mark(row)?.spelled),
        Column::new(format!("{round} team"), rows, |row| Some(mark(row)?.team? + 1)),
        Column::new(format!("{round} team points{}", remark(result.is_in_team_totals)), rows, team_points),
    ]
}

/// Some columns of so many cells as CSV.
fn written(columns: &[Column], rows: usize) -> String {
    let mut table = csv::Writer::from_writer(Vec::new());
    table.write_record(columns.iter().map(|column| &column.heading)).expect("memory takes any write");
    for row in 0..rows {
        table.write_record(columns.iter().map(|column| &column.cells[row])).expect("the rows are as long");
    }
    String::from_utf8_lossy(&table.into_inner().unwrap_or_default()).into()
}
