//! How a round is set up. With its events, that is all that is stored of it.

use serde::{Deserialize, Serialize};

use super::Opponent;
use super::stored::{board_as_text, opponent_by_name, rules_by_name};
use crate::board::Board;
use crate::rules::Rules;

/// Who sits in a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    /// How the computer plays here, if it does.
    #[serde(with = "opponent_by_name")]
    pub opponent: Option<Opponent>,
    /// What decides which words the computer finds.
    pub seed: u64,
    /// Whether a person keeps shared words, and may play words one letter shorter.
    pub handicap: bool,
    /// The team that it plays for, from zero. Its words never cancel those of a team mate.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub team: Option<usize>,
    /// The rating that the matched opponent follows.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rating: Option<u32>,
}

impl Player {
    /// A person.
    pub fn person(handicap: bool) -> Self {
        Self { opponent: None, seed: 0, handicap, team: None, rating: None }
    }

    /// The same for a rival with some rating, which only the matched opponent has a use for.
    #[must_use]
    pub fn facing(self, rating: Option<u32>) -> Self {
        Self { rating: rating.filter(|_| self.opponent == Some(Opponent::Matched)), ..self }
    }

    /// The computer.
    pub fn computer(opponent: Opponent, seed: u64) -> Self {
        Self { opponent: Some(opponent), seed, handicap: false, team: None, rating: None }
    }
}

/// How a round is set up. A room knows more of each player than a round does, and so has its own type for them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spec<P = Player> {
    /// The board, in its language.
    #[serde(flatten, with = "board_as_text")]
    pub board: Board,
    /// The rules. The board's size overrules theirs.
    #[serde(with = "rules_by_name")]
    pub rules: Rules,
    /// Whether rude words are kept out.
    pub is_clean: bool,
    /// Whether all the seats fill one list.
    pub is_coop: bool,
    /// The words that count because the board was made to hold them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub included: Vec<String>,
    /// The words of a spelling list that the board was made for, as they are written. They count whatever the rules say.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub spelling: Vec<String>,
    /// The folded letters of the words that the board was made to drill.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub drill: Vec<String>,
    /// The folded letters of the words that a puzzle requires, if they do not follow from the word list.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub required: Vec<String>,
    /// In the order of their seats.
    pub players: Vec<P>,
}

impl<P> Spec<P> {
    /// A round in which each plays for themselves, with no change to the words.
    pub fn new(board: Board, rules: Rules, players: Vec<P>) -> Self {
        Self {
            board,
            rules,
            is_clean: false,
            is_coop: false,
            included: Vec::new(),
            spelling: Vec::new(),
            drill: Vec::new(),
            required: Vec::new(),
            players,
        }
    }

    /// The same round with other players.
    pub fn with_players<Other>(self, players: Vec<Other>) -> Spec<Other> {
        let Self { board, rules, is_clean, is_coop, included, spelling, drill, required, .. } = self;
        Spec { board, rules, is_clean, is_coop, included, spelling, drill, required, players }
    }
}
