//! What a room's owner may change about its table.

use super::names;
use super::protocol::{Cause, Kind, MemberId, OrRefused, Request};
use super::spelling::{Homework, check_spelling};
use super::table::Table;
use crate::phrase::Phrase;
use crate::words::{Language, SpellingList};

impl Table {
    /// Carries out a request of the owner's that changes nothing but the table.
    pub(super) fn arrange(&mut self, request: Request, usual_language: Language, seed: u64) -> OrRefused<()> {
        match request {
            Request::Remove { seat } => self.remove(seat)?,
            Request::Readmit { seat } => self.readmit(seat),
            Request::Rename { seat, name } => self.rename(seat, &name)?,
            Request::Handicap { seat, on } => self.set_handicap(seat, on),
            Request::ResetTotals => self.ledger.reset_totals(),
            Request::Settings { settings } => {
                settings.choices(usual_language)?;
                self.settings = *settings;
            }
            Request::AddComputer { opponent } => {
                Cause::NotNow.unless(
                    self.kind == Kind::Room,
                    Phrase::unforeseen("A lone player's opponent is one of the settings."),
                )?;
                self.add_computer(opponent.parse()?)?;
            }
            _ if self.kind != Kind::Room => return Err(Cause::NotNow.because(Phrase::OnlyInRoom)),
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
            Request::Pause { .. }
            | Request::Done
            | Request::Leave { .. }
            | Request::Start
            | Request::End
            | Request::Close => {}
        }
        Ok(())
    }

    /// Turns a person's handicap on or off, from the next round.
    fn set_handicap(&mut self, id: MemberId, is_on: bool) {
        if let Some(person) = self.member(id).filter(|member| member.opponent.is_none()) {
            person.handicap = is_on;
        }
    }

    /// Lets a person who has left, or has lost their token, join again under their name.
    fn readmit(&mut self, id: MemberId) {
        if let Some(person) = self.member(id).filter(|member| member.opponent.is_none()) {
            person.is_readmitted = true;
        }
    }

    /// Gives a member another name, in the latest round too. The owner is trusted, since a real name can look rude.
    fn rename(&mut self, id: MemberId, name: &str) -> OrRefused<()> {
        let name = names::tidied(name)?;
        Cause::BadRequest.unless(self.named(&name).is_none_or(|member| member.id == id), Phrase::NameIsTaken)?;
        let mut entrants = self.deal.iter_mut().flat_map(|deal| &mut deal.spec.players);
        if let Some(entrant) = entrants.find(|entrant| entrant.id == id) {
            entrant.name = name.clone();
        }
        if let Some(member) = self.member(id) {
            member.name = name;
        }
        Ok(())
    }
}
