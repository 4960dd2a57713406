//! The people and the computers of a room, and how they take part in a round.

use std::borrow::Borrow;

use serde::{Deserialize, Serialize};

use super::limits;
use super::protocol::MemberId;
use crate::game::{Opponent, Player, SeatId, Spec, opponent_by_name};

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
    /// Whether whoever next joins under this name gets the seat.
    #[serde(default)]
    pub(super) is_readmitted: bool,
    /// Whether they sit out of the rounds.
    #[serde(default)]
    pub(super) is_watching: bool,
    #[serde(default)]
    pub(super) team: Option<usize>,
    /// Whether they keep rude words off, whatever the room does.
    #[serde(default)]
    pub(super) is_clean: bool,
    /// How they went, if they are no longer in the room.
    #[serde(default)]
    pub(super) departure: Option<Departure>,
}

/// How someone went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Departure {
    /// By their own choice. Their words still count in the round that they left.
    Left,
    /// By the owner's. They are out of any round that was under way.
    Removed,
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
    /// By the clock that times the rounds.
    pub(super) starts_at: u64,
    /// The same by the calendar, in milliseconds since 1970.
    pub(super) date: u64,
    /// When its clock was stopped, if it stands still.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) paused_at: Option<u64>,
    pub(super) is_over: bool,
    /// How long it lasted, once it is over.
    #[serde(default)]
    pub(super) lasted_ms: u64,
    /// The rating that it earned a lone player.
    #[serde(default)]
    pub(super) performance: Option<u32>,
    /// The id of the game that it goes on with, if it was begun in another room.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) resumes: Option<String>,
    /// Whether the rule for shared words follows the number of players, since the host had chosen none at the deal.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) sharing_follows_players: bool,
}

impl Member {
    /// A person with some secret.
    pub(super) fn person(id: MemberId, name: String, token: String) -> Self {
        Self {
            id,
            name,
            token: Some(token),
            opponent: None,
            handicap: false,
            is_readmitted: false,
            is_watching: false,
            team: None,
            is_clean: false,
            departure: None,
        }
    }

    /// The computer at some level.
    pub(super) fn computer(id: MemberId, name: String, level: Opponent) -> Self {
        Self { token: None, opponent: Some(level), ..Self::person(id, name, String::new()) }
    }

    /// Whether they are in the room.
    pub(super) fn is_seated(&self) -> bool {
        self.departure.is_none()
    }

    /// Whether they are in the room, and do not only watch.
    pub(super) fn is_player(&self) -> bool {
        self.is_seated() && !self.is_watching
    }

    /// The member as they enter a round, as some player.
    pub(super) fn entrant(&self, player: Player) -> Entrant {
        let player = Player { team: self.team, ..player };
        Entrant { id: self.id, name: self.name.clone(), player, is_done: false, final_words: None }
    }
}

impl Borrow<Player> for Entrant {
    fn borrow(&self) -> &Player {
        &self.player
    }
}

impl Deal {
    /// A round whose clock has not been started.
    pub(super) fn new(number: u32, spec: Spec<Entrant>) -> Self {
        Self {
            number,
            spec,
            goal: None,
            starts_at: 0,
            date: 0,
            paused_at: None,
            is_over: false,
            lasted_ms: 0,
            performance: None,
            resumes: None,
            sharing_follows_players: false,
        }
    }

    /// Each entrant, with their seat at the round.
    pub(super) fn entrants(&self) -> impl Iterator<Item = (SeatId, &Entrant)> {
        (0..).map(SeatId).zip(&self.spec.players)
    }

    /// The teams that play, in order. In co-op there are none.
    pub(super) fn teams(&self) -> impl Iterator<Item = usize> {
        let has_entrant = move |team| self.spec.players.iter().any(|entrant| entrant.player.team == Some(team));
        (0..limits::TEAMS).filter(move |&team| !self.spec.is_coop && has_entrant(team))
    }

    /// A member's seat at the round, and how they entered it.
    pub(super) fn entrant(&self, id: MemberId) -> Option<(SeatId, &Entrant)> {
        self.entrants().find(|(_, entrant)| entrant.id == id)
    }
}
