//! How people and computers come into a room, go, and come back.

use super::member::{Deal, Departure, Member};
use super::protocol::{Cause, MemberId, OrRefused};
use super::table::{MAKER, Table};
use super::{limits, names};
use crate::game::{Opponent, Player};
use crate::phrase::Phrase;

impl Table {
    /// Refuses unless one more person can play.
    pub(super) fn check_free_seat(&self) -> OrRefused<()> {
        let has_seat = self.people().filter(|member| !member.is_watching).count() < limits::PEOPLE;
        Cause::Full.unless(has_seat, Phrase::RoomIsFull { count: limits::PEOPLE })
    }

    /// Seats a person, in any round that is under way too, or gives a readmitted one their seat back.
    pub(super) fn add_person(&mut self, name: &str, token: String, is_clean: bool) -> OrRefused<MemberId> {
        let name = names::tidied(name)?;
        let id = match self.named(&name) {
            Some(member) if member.is_readmitted => member.id,
            Some(member) => {
                return Err(Cause::BadRequest.because(if member.is_seated() {
                    Phrase::NameIsTaken
                } else {
                    Phrase::NameIsKept
                }));
            }
            None => {
                Cause::Forbidden.unless(!self.is_locked, Phrase::RoomIsLocked)?;
                let id = self.new_id();
                // A newcomer is seated in the same way as someone who comes back.
                self.members
                    .push(Member { departure: Some(Departure::Left), ..Member::person(id, name, token.clone()) });
                id
            }
        };
        if !self.has_person(id) {
            self.check_free_seat()?;
            self.seat(id, false)?;
        }
        if let Some(member) = self.member(id) {
            member.token = Some(token);
            member.is_readmitted = false;
            member.is_clean = is_clean;
        }
        Ok(id)
    }

    /// Gives the maker their seat and the room again, with the token that they have shown.
    pub(super) fn give_back(&mut self, token: &str) -> OrRefused<()> {
        let was_watching = self.member(MAKER).is_some_and(|maker| maker.is_watching);
        if self.owner != MAKER && self.set_watching(false).is_err() {
            // Only an owner can sit out, and there is no seat to play in.
            self.unseat(self.owner, Departure::Left);
        }
        if !self.has_person(MAKER) {
            self.seat(MAKER, was_watching || self.check_free_seat().is_err())?;
        }
        if let Some(maker) = self.member(MAKER) {
            maker.token = Some(token.into());
            maker.is_readmitted = false;
        }
        self.owner = MAKER;
        self.host = MAKER;
        Ok(())
    }

    /// Brings a person into the room. Unless they watch, they get a team and a place in any round that is under way.
    fn seat(&mut self, id: MemberId, is_watching: bool) -> OrRefused<()> {
        let smallest_team = self.smallest_team();
        let Some(member) = self.member(id) else { return Ok(()) };
        member.departure = None;
        member.is_watching = is_watching;
        member.team = if is_watching { None } else { member.team.or(smallest_team) };
        let entrant = member.entrant(Player::person(member.handicap));
        if let Some(deal) = self.open_deal().filter(|deal| !is_watching && deal.entrant(id).is_none()) {
            let has_room = deal.spec.players.len() < limits::PLAYERS_PER_ROUND;
            Cause::Full.unless(has_room, Phrase::RoundIsFull)?;
            deal.spec.players.push(entrant);
            self.suit_sharing_to_players();
        }
        Ok(())
    }

    /// Late comers can make a crowd of a round, and removals undo that. A rule that the host chose holds as it was dealt.
    fn suit_sharing_to_players(&mut self) {
        let Some(Deal { spec, sharing_follows_players: true, .. }) = self.open_deal() else { return };
        let rules = spec.rules.with_usual_sharing().among(spec.players.len(), None);
        spec.rules = if spec.spelling.is_empty() { rules } else { rules.for_spelling() };
    }

    /// Lets the owner sit out of the next rounds, or play again.
    pub(super) fn set_watching(&mut self, is_on: bool) -> OrRefused<()> {
        if is_on == self.is_watched() {
            return Ok(());
        }
        if !is_on {
            self.check_free_seat()?;
        }
        let team = if is_on { None } else { self.smallest_team() };
        if let Some(owner) = self.member(self.owner) {
            owner.is_watching = is_on;
            owner.team = team;
        }
        Ok(())
    }

    /// Seats the computer, from the next round on.
    pub(super) fn add_computer(&mut self, opponent: Opponent) -> OrRefused<()> {
        Cause::BadRequest
            .unless(opponent != Opponent::None, Phrase::unforeseen("Choose how well the computer plays."))?;
        let has_room = self.seated().count() - self.people().count() < limits::COMPUTERS;
        Cause::Full.unless(has_room, Phrase::TooManyComputers { count: limits::COMPUTERS })?;
        let mut names = (1..).map(|number| opponent.title(number).to_string());
        let name = names.find(|name| self.named(name).is_none()).unwrap_or_default();
        let computer = Member { team: self.smallest_team(), ..Member::computer(self.new_id(), name, opponent) };
        self.members.push(computer);
        Ok(())
    }

    /// Makes one computer a lone player's opponent. If it was so already, it keeps its total.
    pub(super) fn set_opponent(&mut self, opponent: Opponent) -> OrRefused<()> {
        self.members.retain(|member| member.opponent.is_none_or(|level| level == opponent && member.is_seated()));
        if opponent != Opponent::None && self.members.len() == 1 { self.add_computer(opponent) } else { Ok(()) }
    }

    /// Lets someone go. The owner leaves the room to an heir, who is the longest-seated person unless one is named.
    pub(super) fn leave(&mut self, id: MemberId, heir: Option<MemberId>) -> OrRefused<()> {
        if id == self.owner {
            let longest_seated = self.people().map(|member| member.id).find(|&other| other != id);
            let is_for_a_pupil = heir.is_none() && longest_seated.is_some() && self.is_watched();
            Cause::NotNow.unless(!is_for_a_pupil, Phrase::ChooseHeir)?;
            let is_here = heir.is_none_or(|heir| heir != id && self.has_person(heir));
            Cause::BadRequest.unless(is_here, Phrase::HeirHasGone)?;
            self.owner = heir.or(longest_seated).unwrap_or(id);
            self.host = self.owner;
        }
        self.unseat(id, Departure::Left);
        Ok(())
    }

    /// Takes a seat away, and its player out of any round that is under way.
    pub(super) fn remove(&mut self, id: MemberId) -> OrRefused<()> {
        if id == self.owner {
            return self.leave(id, None);
        }
        if let Some(deal) = self.open_deal() {
            deal.spec.players.retain(|entrant| entrant.id != id);
            self.suit_sharing_to_players();
        }
        self.unseat(id, Departure::Removed);
        Ok(())
    }

    /// Notes that a member has gone.
    fn unseat(&mut self, id: MemberId, how: Departure) {
        if let Some(member) = self.member(id) {
            member.departure = Some(how);
            member.is_readmitted = false;
        }
        if self.host == id {
            self.host = self.owner;
        }
        if self.open_deal().is_none() {
            self.forget_unmarked();
        }
    }

    /// Forgets those who have gone and have no mark, but for the maker. In a round, they may yet come back to their words.
    pub(super) fn forget_unmarked(&mut self) {
        let totals = self.ledger.totals();
        self.members.retain(|member| member.is_seated() || member.id == MAKER || totals.contains_key(&member.id));
    }

    /// An id that no member has had.
    fn new_id(&mut self) -> MemberId {
        self.next_id += 1;
        self.next_id - 1
    }
}
