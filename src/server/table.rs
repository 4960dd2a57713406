//! Who is in a room and what they are playing: all that is stored of it but the moves.

use serde::{Deserialize, Serialize};

use super::limits;
use super::protocol::{Cause, MemberId, Outcome};
use super::settings::Settings;
use crate::game::{Opponent, SeatId};
use crate::history::StoredRules;
use crate::random::Random;
use crate::text::{is_blank, printable};
use crate::words::Language;

/// What a room is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Kind {
    Solo,
    Daily,
    /// The only kind that others can join.
    Room,
}

/// A seat in a room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Member {
    pub(super) id: MemberId,
    pub(super) name: String,
    /// A person's secret.
    pub(super) token: Option<String>,
    /// The computer's level.
    pub(super) opponent: Option<String>,
    pub(super) handicap: bool,
    /// The points of all finished rounds.
    pub(super) total: u64,
}

/// A seat as it was when it entered a round. It stays if the member leaves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Player {
    pub(super) id: MemberId,
    pub(super) name: String,
    pub(super) opponent: Option<String>,
    pub(super) seed: u64,
    pub(super) handicap: bool,
    pub(super) is_done: bool,
}

/// The latest round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Deal {
    pub(super) number: u32,
    pub(super) board: String,
    pub(super) language: String,
    pub(super) rules: StoredRules,
    pub(super) is_clean: bool,
    pub(super) is_coop: bool,
    /// In milliseconds since 1970.
    pub(super) starts_at: u64,
    /// In the order of their seats at the round.
    pub(super) players: Vec<Player>,
    pub(super) is_over: bool,
}

/// A room's lasting state.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Table {
    pub(super) kind: Kind,
    /// The day of a daily board, since 1970.
    pub(super) day: Option<u64>,
    pub(super) settings: Settings,
    pub(super) host: MemberId,
    pub(super) members: Vec<Member>,
    next_id: MemberId,
    pub(super) deal: Option<Deal>,
}

impl Member {
    /// The member as a player.
    pub(super) fn player(&self) -> Player {
        let Self { id, name, opponent, handicap, .. } = self.clone();
        Player { id, name, opponent, seed: Random::fresh_seed(), handicap, is_done: false }
    }
}

impl Deal {
    /// A member's seat at the round.
    pub(super) fn seat_of(&self, id: MemberId) -> Option<SeatId> {
        self.players.iter().position(|player| player.id == id)
    }
}

impl Table {
    /// A room with nobody in it.
    pub(super) fn new(kind: Kind, day: Option<u64>, settings: Settings) -> Self {
        Self { kind, day, settings, host: 0, members: Vec::new(), next_id: 0, deal: None }
    }

    /// The members who are not the computer.
    pub(super) fn people(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| member.token.is_some())
    }

    /// The round that is not over, if there is one.
    pub(super) fn open_deal(&mut self) -> Option<&mut Deal> {
        self.deal.as_mut().filter(|deal| !deal.is_over)
    }

    /// Seats a person, in any round that is under way too, and gives their token.
    pub(super) fn add_person(&mut self, name: &str) -> Outcome<String> {
        let name = printable(&name.split(is_blank).filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" "));
        let fits = (1..=limits::NAME_CHARACTERS).contains(&name.chars().count());
        Cause::BadRequest.unless(fits, format!("Give a name of 1 to {} characters.", limits::NAME_CHARACTERS))?;
        let is_free = self.members.iter().all(|member| member.name.to_lowercase() != name.to_lowercase());
        Cause::BadRequest.unless(is_free, "Someone in the room has that name. Choose another.")?;
        Cause::Full.unless(
            self.people().count() < limits::PEOPLE,
            format!("The room is full: it seats {} people.", limits::PEOPLE),
        )?;
        let has_room = self.open_deal().is_none_or(|deal| deal.players.len() < limits::PLAYERS_PER_ROUND);
        Cause::Full.unless(has_room, "This round is full. Join when it is over.")?;

        let mut secret = [0; 16];
        getrandom::fill(&mut secret)
            .map_err(|_| Cause::Unavailable.because("The server has no source of random numbers."))?;
        let token = format!("{:032x}", u128::from_le_bytes(secret));
        if self.people().next().is_none() {
            self.host = self.next_id;
        }
        let player = self.add(name, Some(token.clone()), None).player();
        if let Some(deal) = self.open_deal() {
            deal.players.push(player);
        }
        Ok(token)
    }

    /// Seats the computer, from the next round on.
    fn add_computer(&mut self, opponent: Opponent) -> Outcome<()> {
        Cause::BadRequest.unless(opponent != Opponent::None, "Choose how well the computer plays.")?;
        let has_room = self.members.len() - self.people().count() < limits::COMPUTERS;
        Cause::Full.unless(has_room, format!("A room seats {} computer players at most.", limits::COMPUTERS))?;
        let level = Language::default().capitalise(opponent.name());
        let mut names =
            (1..).map(|count| if count == 1 { format!("{level} bot") } else { format!("{level} bot {count}") });
        let name = names.find(|name| self.members.iter().all(|member| member.name != *name)).unwrap_or_default();
        self.add(name, None, Some(opponent.name().into()));
        Ok(())
    }

    /// Makes one computer a lone player's opponent. If it was so already, it keeps its total.
    pub(super) fn set_opponent(&mut self, opponent: Opponent) -> Outcome<()> {
        self.members.retain(|member| member.opponent.as_ref().is_none_or(|level| level == opponent.name()));
        if opponent != Opponent::None && self.members.len() == 1 { self.add_computer(opponent) } else { Ok(()) }
    }

    /// The same without a seat. If it was the host's, the longest-seated person takes over.
    pub(super) fn without(&self, id: MemberId) -> Self {
        let mut table = self.clone();
        table.members.retain(|member| member.id != id);
        let heir = table.people().next().map(|member| member.id);
        Self { host: heir.filter(|_| self.host == id).unwrap_or(self.host), ..table }
    }

    /// The same with another host.
    pub(super) fn with_host(&self, host: MemberId) -> Self {
        Self { host, ..self.clone() }
    }

    /// The same with other settings for the next round.
    pub(super) fn with_settings(&self, settings: Settings) -> Self {
        Self { settings, ..self.clone() }
    }

    /// The same with one more computer player.
    pub(super) fn with_computer(&self, opponent: Opponent) -> Outcome<Self> {
        Cause::NotNow.unless(self.kind == Kind::Room, "A lone player's opponent is one of the settings.")?;
        let mut table = self.clone();
        table.add_computer(opponent).map(|()| table)
    }

    /// The same with a person's handicap on or off, from the next round.
    pub(super) fn with_handicap(&self, id: MemberId, is_on: bool) -> Self {
        let mut table = self.clone();
        if let Some(member) = table.members.iter_mut().find(|member| member.id == id && member.token.is_some()) {
            member.handicap = is_on;
        }
        table
    }

    /// The same with a seat at the round done.
    pub(super) fn with_done(&self, seat: SeatId) -> Self {
        let mut table = self.clone();
        if let Some(deal) = table.open_deal() {
            deal.players[seat].is_done = true;
        }
        table
    }

    /// Adds a member.
    fn add(&mut self, name: String, token: Option<String>, opponent: Option<String>) -> &Member {
        self.next_id += 1;
        self.members.push_mut(Member { id: self.next_id - 1, name, token, opponent, handicap: false, total: 0 })
    }
}
