//! What a host may change about a room's table.

use super::names;
use super::protocol::{Cause, Kind, MemberId, OrRefused, Request};
use super::spelling::{Homework, check_spelling};
use super::table::{MAKER, NAME_TAKEN, Table};
use crate::words::{Language, SpellingList};

impl Table {
    /// Carries out a request of the host's that changes nothing but the table.
    pub(super) fn arrange(&mut self, request: Request, usual_language: Language, seed: u64) -> OrRefused<()> {
        let is_makers = |seat: MemberId| seat == MAKER && self.host != MAKER;
        match request {
            Request::Remove { seat } | Request::Readmit { seat } | Request::Rename { seat, .. } if is_makers(seat) => {
                return Err(Cause::Forbidden.because("That seat belongs to whoever opened the room."));
            }
            Request::Remove { seat } => self.remove(seat),
            Request::Readmit { seat } => self.readmit(seat),
            Request::Rename { seat, name } => self.rename(seat, &name)?,
            Request::Handicap { seat, on } => self.set_handicap(seat, on),
            Request::ResetTotals => self.reset_totals(),
            Request::Settings { settings } => {
                settings.choices(usual_language)?;
                self.settings = *settings;
            }
            Request::AddComputer { opponent } => {
                Cause::NotNow.unless(self.kind == Kind::Room, "A lone player's opponent is one of the settings.")?;
                self.add_computer(opponent.parse()?)?;
            }
            _ if self.kind != Kind::Room => return Err(Cause::NotNow.because("That can be done only in a room.")),
            Request::Watch { on } => self.set_watching(on)?,
            Request::Lock { on } => self.is_locked = on,
            Request::Teams { count } => self.make_teams(count, seed)?,
            Request::Team { seat, team } => self.set_team(seat, team)?,
            Request::Spelling { words } if words.is_empty() => self.spelling = None,
            Request::Spelling { words } => {
                check_spelling(&words)?;
                let list = SpellingList::of_entries(&words, self.settings.choices(usual_language)?.language)?;
                let words: Vec<String> = list.words.into_iter().map(|word| word.written).collect();
                self.spelling = Some(Homework { left: words.clone(), words });
            }
            Request::Hello(_) | Request::Ping | Request::Guess { .. } | Request::Hint | Request::Results => {}
            Request::Done | Request::Leave | Request::Start | Request::End => {}
        }
        Ok(())
    }

    /// Sets every total back to zero, and forgets the marks that made them up.
    fn reset_totals(&mut self) {
        self.teams.fill(0);
        self.members.iter_mut().for_each(|member| (member.total, member.marks) = (0, Vec::new()));
    }

    /// Turns a person's handicap on or off, from the next round.
    fn set_handicap(&mut self, id: MemberId, is_on: bool) {
        self.member(id)
            .filter(|member| member.opponent.is_none())
            .into_iter()
            .for_each(|member| member.handicap = is_on);
    }

    /// Lets a person who has lost their token join again under their name.
    fn readmit(&mut self, id: MemberId) {
        self.member(id).into_iter().for_each(|member| member.is_readmitted = member.token.is_some());
    }

    /// Gives a seat another name, in the latest round too. The host is trusted, since a real name can look rude.
    fn rename(&mut self, id: MemberId, name: &str) -> OrRefused<()> {
        let name = names::tidied(name)?;
        Cause::BadRequest.unless(self.named(&name).is_none_or(|member| member.id == id), NAME_TAKEN)?;
        let entrants = self.deal.iter_mut().flat_map(|deal| &mut deal.spec.players);
        entrants.filter(|entrant| entrant.id == id).for_each(|entrant| entrant.name = name.clone());
        self.member(id).into_iter().for_each(|member| member.name = name.clone());
        Ok(())
    }

    /// Lets whoever opened the room sit out of the next rounds, or play again.
    fn set_watching(&mut self, is_on: bool) -> OrRefused<()> {
        Cause::Forbidden.unless(self.host == MAKER, "Only whoever opened the room can sit out.")?;
        if is_on != self.is_watched() {
            if !is_on {
                self.check_free_seat()?;
            }
            let team = self.smallest_team().filter(|_| !is_on);
            self.member(MAKER).into_iter().for_each(|maker| (maker.is_watching, maker.team) = (is_on, team));
        }
        Ok(())
    }
}
