//! What a room's members are called, and where they stand over all its rounds.

use super::limits;
use super::protocol::{Kind, MemberId};
use super::table::Table;
use crate::game::{Opponent, place_of, who_leads};
use crate::phrase::{Phrase, Value};

/// The totals of a room, in order.
pub(super) struct Standings {
    /// The players, and anyone else for as long as they have points, the highest total first.
    pub(super) members: Vec<MemberId>,
    /// The place of each of those.
    pub(super) places: Vec<usize>,
    pub(super) team_totals: Vec<u64>,
    pub(super) team_places: Vec<usize>,
    /// Who leads: a team, if there are teams.
    pub(super) lead: Phrase,
}

/// A member's name, as a phrase if the game gave it. The game names the computer, and whoever plays alone.
pub(super) fn title(table: &Table, name: &str, opponent: Option<Opponent>) -> Value {
    let given: Vec<Phrase> = match opponent {
        // Those who have gone keep their names, so a number can be as high as all the seats there have been.
        Some(level) => (1..=table.members.len().max(limits::COMPUTERS)).map(|number| level.title(number)).collect(),
        None if table.kind != Kind::Room => vec![Phrase::You],
        None => Vec::new(),
    };
    given.into_iter().find(|phrase| phrase.to_string() == name).map_or(name.into(), Value::from)
}

/// The name of a team, which is counted from zero.
pub(super) fn team_title(team: usize) -> Value {
    Phrase::Team { number: team + 1 }.into()
}

/// The place of each of some totals.
fn places(totals: &[u64]) -> Vec<usize> {
    totals.iter().map(|&total| place_of(total, totals.iter().copied())).collect()
}

impl Standings {
    /// Those of a table.
    pub(super) fn of(table: &Table) -> Self {
        let mut ranked = table.ranked();
        ranked.retain(|&(member, total)| total > 0 || member.is_player());
        let totals: Vec<u64> = ranked.iter().map(|&(_, total)| total).collect();
        let team_totals: Vec<u64> = (0..table.team_count).map(|team| table.ledger.team_total(team)).collect();
        let team_places = places(&team_totals);
        let lead = if team_totals.is_empty() {
            let leaders = ranked.iter().filter(|&&(_, total)| total == totals[0]);
            who_leads(leaders.map(|(member, _)| title(table, &member.name, member.opponent)).collect(), ranked.len())
        } else {
            let leaders = (0..table.team_count).filter(|&team| team_places[team] == 1);
            who_leads(leaders.map(team_title).collect(), table.team_count)
        };
        let members = ranked.iter().map(|(member, _)| member.id).collect();
        Self { members, places: places(&totals), team_totals, team_places, lead }
    }
}
