//! Who is in a room and what they are playing: all that is stored of it but the moves.

use std::borrow::Borrow;

use serde::{Deserialize, Serialize};

use super::protocol::{Cause, Kind, MemberId, NewRoom, OrRefused, Settings};
use super::spelling::Homework;
use super::{limits, names};
use crate::game::{Opponent, Player, SeatId, Spec, opponent_by_name};
use crate::rules::Rules;
use crate::words::Language;

/// The seat of whoever opened the room.
pub(super) const MAKER: MemberId = 0;
/// The refusal of a name that is in use.
pub(super) const NAME_TAKEN: &str = "Someone in the room has that name. Choose another.";

/// How a member did in one round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Mark {
    pub(super) round: u32,
    pub(super) points: u64,
    pub(super) words: usize,
    /// How many of those were spelling words, if the round had any.
    pub(super) spelled: Option<usize>,
}

/// A seat in a room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Member {
    pub(super) id: MemberId,
    pub(super) name: String,
    /// A person's secret.
    pub(super) token: Option<String>,
    /// The computer's level.
    #[serde(with = "opponent_by_name")]
    pub(super) opponent: Option<Opponent>,
    pub(super) handicap: bool,
    /// The points of all finished rounds, but for those of a team.
    pub(super) total: u64,
    /// Whether whoever next joins under this name gets the seat.
    #[serde(default)]
    pub(super) is_readmitted: bool,
    /// Whether they sit out of the rounds.
    #[serde(default)]
    pub(super) is_watching: bool,
    #[serde(default)]
    pub(super) team: Option<usize>,
    /// For the latest rounds, oldest first.
    #[serde(default)]
    pub(super) marks: Vec<Mark>,
}

/// A member as they were when they entered a round. It stays if the member leaves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Entrant {
    pub(super) id: MemberId,
    pub(super) name: String,
    #[serde(flatten)]
    pub(super) player: Player,
    pub(super) is_done: bool,
    /// The words that the computer ended the round with, separated by spaces. They outlast a change to the word list.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) final_words: Option<String>,
}

/// The latest round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Deal {
    pub(super) number: u32,
    #[serde(flatten)]
    pub(super) spec: Spec<Entrant>,
    /// How many words a team aims for, as it was set at the start.
    #[serde(default)]
    pub(super) goal: Option<usize>,
    /// In milliseconds since 1970.
    pub(super) starts_at: u64,
    pub(super) is_over: bool,
    /// How long it lasted, once it is over.
    #[serde(default)]
    pub(super) lasted_ms: u64,
    /// The rating that it earned a lone player.
    #[serde(default)]
    pub(super) performance: Option<u32>,
}

/// A room's lasting state.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Table {
    pub(super) kind: Kind,
    /// The day of a daily board, since 1970.
    pub(super) day: Option<u64>,
    pub(super) settings: Settings,
    pub(super) host: MemberId,
    pub(super) members: Vec<Member>,
    next_id: MemberId,
    pub(super) deal: Option<Deal>,
    /// Whether newcomers are kept out.
    #[serde(default)]
    pub(super) is_locked: bool,
    /// The total of each team.
    #[serde(default)]
    pub(super) teams: Vec<u64>,
    #[serde(default)]
    pub(super) spelling: Option<Homework>,
}

impl Member {
    /// The member as they enter a round. Only the computer has a use for the seed.
    pub(super) fn entrant(&self, seed: u64) -> Entrant {
        let player = self.opponent.map_or(Player::person(self.handicap), |level| Player::computer(level, seed));
        Entrant {
            id: self.id,
            name: self.name.clone(),
            player: Player { team: self.team, ..player },
            is_done: false,
            final_words: None,
        }
    }
}

impl Borrow<Player> for Entrant {
    fn borrow(&self) -> &Player {
        &self.player
    }
}

impl Deal {
    /// Each entrant, with their seat at the round.
    pub(super) fn entrants(&self) -> impl Iterator<Item = (SeatId, &Entrant)> {
        (0..).map(SeatId).zip(&self.spec.players)
    }

    /// A member's seat at the round, and how they entered it.
    pub(super) fn entrant(&self, id: MemberId) -> Option<(SeatId, &Entrant)> {
        self.entrants().find(|(_, entrant)| entrant.id == id)
    }
}

impl Table {
    /// A new room, with its maker in the first seat.
    pub(super) fn open(NewRoom { kind, name, day, mut settings }: NewRoom, token: String, now: u64) -> OrRefused<Self> {
        let today = now / limits::DAY;
        let day = (kind == Kind::Daily).then_some(day.unwrap_or(today));
        if let Some(day) = day {
            // No time zone is further than a day from UTC.
            Cause::BadRequest
                .unless(day.abs_diff(today) <= 1, "That is not today's board. Check this device's date.")?;
            settings = settings.daily();
        }
        let mut table = Self {
            kind,
            day,
            settings,
            host: MAKER,
            members: Vec::new(),
            next_id: 0,
            deal: None,
            is_locked: false,
            teams: Vec::new(),
            spelling: None,
        };
        table.add_person(name.as_deref().unwrap_or(if kind == Kind::Room { "" } else { "You" }), token)?;
        Ok(table)
    }

    /// The members who are not the computer.
    pub(super) fn people(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| member.opponent.is_none())
    }

    /// The members who take part in the next round.
    pub(super) fn players(&self) -> impl Iterator<Item = &Member> {
        // The computer sits out when all fill one list, since it would take the words that people are looking for.
        self.members.iter().filter(|member| !member.is_watching && (!self.is_coop() || member.opponent.is_none()))
    }

    /// Whether all the players of the next round fill one list.
    pub(super) fn is_coop(&self) -> bool {
        self.settings.coop && self.kind == Kind::Room
    }

    /// Some rules with the rule for shared words that so many players get here. A lone player's are the rule set's.
    pub(super) fn rules_among(&self, rules: Rules, players: usize) -> Rules {
        let chosen = self.settings.shared.as_ref().filter(|_| self.kind == Kind::Room);
        rules.among(players, chosen.and_then(|name| name.parse().ok()))
    }

    /// Whether the room is run by someone who does not play.
    pub(super) fn is_watched(&self) -> bool {
        self.members.iter().any(|member| member.is_watching)
    }

    /// The member with an id.
    pub(super) fn member(&mut self, id: MemberId) -> Option<&mut Member> {
        self.members.iter_mut().find(|member| member.id == id)
    }

    /// The member whose name looks like this one.
    pub(super) fn named(&mut self, name: &str) -> Option<&mut Member> {
        self.members.iter_mut().find(|member| names::are_alike(&member.name, name))
    }

    /// The team that a newcomer joins, if there are teams.
    pub(super) fn smallest_team(&self) -> Option<usize> {
        (0..self.teams.len()).min_by_key(|&team| self.members.iter().filter(|member| member.team == Some(team)).count())
    }

    /// Refuses unless one more person can play.
    pub(super) fn check_free_seat(&self) -> OrRefused<()> {
        let has_seat = self.people().filter(|member| !member.is_watching).count() < limits::PEOPLE;
        Cause::Full.unless(has_seat, format!("The room is full: it seats {} people.", limits::PEOPLE))
    }

    /// Whether a puzzle has been begun and not ended.
    pub(super) fn has_open_puzzle(&self) -> bool {
        self.deal.as_ref().is_some_and(|deal| !deal.is_over && deal.spec.rules.is_puzzle())
    }

    /// The round that is not over, if there is one.
    pub(super) fn open_deal(&mut self) -> Option<&mut Deal> {
        self.deal.as_mut().filter(|deal| !deal.is_over)
    }

    /// Seats a person, in any round that is under way too, or gives a readmitted one their seat back.
    pub(super) fn add_person(&mut self, name: &str, token: String) -> OrRefused<MemberId> {
        let name = names::tidied(name)?;
        if let Some(member) = self.named(&name) {
            Cause::BadRequest.unless(member.is_readmitted, NAME_TAKEN)?;
            (member.token, member.is_readmitted) = (Some(token), false);
            return Ok(member.id);
        }
        Cause::Forbidden.unless(!self.is_locked, "The host has locked this room. Ask them to open it.")?;
        self.check_free_seat()?;
        let has_room = self.open_deal().is_none_or(|deal| deal.spec.players.len() < limits::PLAYERS_PER_ROUND);
        Cause::Full.unless(has_room, "This round is full. Join when it is over.")?;

        let entrant = self.add(name, Some(token), None).entrant(0);
        let id = entrant.id;
        if let Some(Deal { spec, .. }) = self.deal.as_mut().filter(|deal| !deal.is_over) {
            spec.players.push(entrant);
            // Late comers can make a crowd of a round, but a rule that the host chose holds as it was dealt.
            spec.rules =
                spec.rules.among(spec.players.len(), self.settings.shared.as_ref().map(|_| spec.rules.sharing()));
        }
        Ok(id)
    }

    /// Seats the computer, from the next round on.
    pub(super) fn add_computer(&mut self, opponent: Opponent) -> OrRefused<()> {
        Cause::BadRequest.unless(opponent != Opponent::None, "Choose how well the computer plays.")?;
        let has_room = self.members.len() - self.people().count() < limits::COMPUTERS;
        Cause::Full.unless(has_room, format!("A room seats {} computer players at most.", limits::COMPUTERS))?;
        let level = Language::default().capitalise(opponent.name());
        let mut names =
            (1..).map(|count| if count == 1 { format!("{level} bot") } else { format!("{level} bot {count}") });
        let name = names.find(|name| self.members.iter().all(|member| member.name != *name)).unwrap_or_default();
        self.add(name, None, Some(opponent));
        Ok(())
    }

    /// Makes one computer a lone player's opponent. If it was so already, it keeps its total.
    pub(super) fn set_opponent(&mut self, opponent: Opponent) -> OrRefused<()> {
        self.members.retain(|member| member.opponent.is_none_or(|level| level == opponent));
        if opponent != Opponent::None && self.members.len() == 1 { self.add_computer(opponent) } else { Ok(()) }
    }

    /// Takes a seat away. If it was the host's, the longest-seated person takes over.
    pub(super) fn remove(&mut self, id: MemberId) {
        self.members.retain(|member| member.id != id);
        let heir = self.people().next().map(|member| member.id);
        self.host = heir.filter(|_| self.host == id).unwrap_or(self.host);
    }

    /// Notes that a seat at the round has no more words.
    pub(super) fn set_done(&mut self, SeatId(seat): SeatId) {
        if let Some(deal) = self.open_deal() {
            deal.spec.players[seat].is_done = true;
        }
    }

    /// Adds a member.
    fn add(&mut self, name: String, token: Option<String>, opponent: Option<Opponent>) -> &Member {
        self.next_id += 1;
        let team = self.smallest_team();
        self.members.push(Member {
            id: self.next_id - 1,
            name,
            token,
            opponent,
            handicap: false,
            total: 0,
            is_readmitted: false,
            is_watching: false,
            team,
            marks: Vec::new(),
        });
        &self.members[self.members.len() - 1]
    }
}
