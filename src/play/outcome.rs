//! How a game ended.

use super::seats::{COMPUTER, PLAYER};
use crate::game::Round;
use crate::solve::Word;

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    words: Vec<Word>,
    player_score: u64,
    computer_score: u64,
    was_interrupted: bool,
}

impl Outcome {
    /// Sums up a round.
    pub(super) fn new(round: &Round, was_interrupted: bool) -> Self {
        Self {
            words: round.words(PLAYER).cloned().collect(),
            player_score: round.score(PLAYER),
            computer_score: round.score(COMPUTER),
            was_interrupted,
        }
    }

    /// The player's good words, in the order found.
    pub fn words(&self) -> &[Word] {
        &self.words
    }

    /// The player's final score.
    pub fn player_score(&self) -> u64 {
        self.player_score
    }

    /// The computer's final score.
    pub fn computer_score(&self) -> u64 {
        self.computer_score
    }

    /// Whether the player left with Ctrl-C, in which case the answers were not shown.
    pub fn was_interrupted(&self) -> bool {
        self.was_interrupted
    }
}
