//! The teams of a room. Changes to them hold from the next round.

use super::limits;
use super::protocol::{Cause, MemberId, OrRefused};
use super::table::Table;
use crate::random::Random;

impl Table {
    /// Deals the players into so many even teams, or with zero into none.
    pub(super) fn make_teams(&mut self, count: usize, seed: u64) -> OrRefused<()> {
        let is_sound = count == 0 || (2..=limits::TEAMS).contains(&count);
        Cause::BadRequest.unless(is_sound, format!("A room has 2 to {} teams, or none.", limits::TEAMS))?;
        Cause::NotNow.unless(self.open_deal().is_none(), "A round is under way.")?;
        self.teams = vec![0; count];
        let mut players: Vec<_> = self.members.iter_mut().filter(|member| !member.is_watching).collect();
        Random::new(seed).shuffle(&mut players);
        players.into_iter().zip(0_usize..).for_each(|(member, turn)| member.team = turn.checked_rem(count));
        Ok(())
    }

    /// Moves a player to a team.
    pub(super) fn set_team(&mut self, id: MemberId, team: usize) -> OrRefused<()> {
        Cause::BadRequest.unless(team < self.teams.len(), "There is no such team.")?;
        self.member(id).filter(|member| !member.is_watching).into_iter().for_each(|member| member.team = Some(team));
        Ok(())
    }
}
