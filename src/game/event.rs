//! What happens in a round.

use std::time::Duration;

use serde::{Deserialize, Serialize};

/// What a player can do that changes a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Finds a word.
    Word,
    /// Has one more hint of a word.
    Hint,
    /// Makes a word count.
    Allow,
    /// Stops a word from counting.
    Ban,
    /// Guesses wrongly, under a clock that counts that.
    Strike,
}

/// One thing that a player did.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Event {
    /// What it was.
    pub action: Action,
    /// The word that it concerns.
    pub word: String,
    /// The milliseconds since the round began.
    pub at_ms: u64,
}

impl Event {
    /// An event at some time since the round began.
    pub fn new(action: Action, word: &str, elapsed: Duration) -> Self {
        Self { action, word: word.into(), at_ms: elapsed.as_millis().try_into().unwrap_or(u64::MAX) }
    }

    /// The time since the round began.
    pub(super) fn at(&self) -> Duration {
        Duration::from_millis(self.at_ms)
    }
}
