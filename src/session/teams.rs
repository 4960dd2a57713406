//! The teams of a room. Changes to them hold from the next round.

use super::limits;
use super::protocol::{Cause, MemberId, OrRefused};
use super::table::Table;
use crate::phrase::Phrase;
use crate::random::Random;

impl Table {
    /// Deals the players into so many even teams, or with zero into none.
    pub(super) fn make_teams(&mut self, count: usize, seed: u64) -> OrRefused<()> {
        let is_sound = count == 0 || (2..=limits::TEAMS).contains(&count);
        Cause::BadRequest.unless(is_sound, Phrase::TeamCount { count: limits::TEAMS })?;
        self.check_between_rounds()?;
        self.team_count = count;
        self.ledger.reset_team_totals();
        let mut players = Vec::new();
        for member in &mut self.members {
            member.team = None;
            if member.is_player() {
                players.push(member);
            }
        }
        Random::new(seed).shuffle(&mut players);
        for (turn, member) in players.into_iter().enumerate() {
            member.team = turn.checked_rem(count);
        }
        Ok(())
    }

    /// Moves a player to a team.
    pub(super) fn set_team(&mut self, id: MemberId, team: usize) -> OrRefused<()> {
        Cause::BadRequest.unless(team < self.team_count, Phrase::NoSuchTeam)?;
        if let Some(player) = self.member(id).filter(|member| !member.is_watching) {
            player.team = Some(team);
        }
        Ok(())
    }
}
