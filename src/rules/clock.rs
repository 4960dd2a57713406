//! How a player's time changes with their play.

use std::str::FromStr;
use std::time::Duration;

use crate::error::{Error, Result, choose};
use crate::phrase::Phrase;

/// A kind of clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Clock {
    pub(crate) name: &'static str,
    /// The time that it starts with, in place of the rule set's. Zero is untimed.
    pub(super) start: Option<Duration>,
    /// What each letter of a good word adds.
    per_letter: Duration,
    /// Whether a good word puts it back to its start.
    refills: bool,
    /// How many wrong guesses end a turn.
    pub(crate) strikes: Option<usize>,
}

impl Clock {
    /// The clock that only runs down.
    pub(crate) const STEADY: Self =
        Self { name: "steady", start: None, per_letter: Duration::ZERO, refills: false, strikes: None };

    /// Every kind.
    pub(crate) const ALL: [Self; 4] = [
        Self::STEADY,
        Self {
            name: "bonus",
            start: Some(Duration::from_secs(60)),
            per_letter: Duration::from_secs(2),
            ..Self::STEADY
        },
        Self { name: "refill", start: Some(Duration::from_secs(30)), refills: true, ..Self::STEADY },
        Self { name: "strikes", start: Some(Duration::ZERO), strikes: Some(3), ..Self::STEADY },
    ];

    /// What it is called, and what it does. The steady clock needs no sentence.
    pub(crate) fn described(self) -> (Phrase, Option<Phrase>) {
        if self.strikes.is_some() {
            (Phrase::StrikesClock, Some(Phrase::StrikesEndTurn))
        } else if self.refills {
            (Phrase::RefillClock, Some(Phrase::WordsRefill))
        } else if self.gains_time() {
            (Phrase::BonusClock, Some(Phrase::WordsAddTime { count: self.per_letter.as_secs() }))
        } else {
            (Phrase::SteadyClock, None)
        }
    }

    /// Whether a good word gives more time.
    pub(crate) fn gains_time(self) -> bool {
        self.refills || !self.per_letter.is_zero()
    }

    /// The seconds that it starts with, in place of the rule set's.
    pub(crate) fn seconds(self) -> Option<u64> {
        self.start.map(|start| start.as_secs())
    }

    /// When a turn that was to last until `end` ends, once a word of so many letters is found at some time.
    pub(crate) fn after_word(self, start: Duration, end: Duration, at: Duration, letters: usize) -> Duration {
        let end = if self.refills { end.max(at.saturating_add(start)) } else { end };
        end.saturating_add(self.per_letter * letters as u32)
    }
}

impl FromStr for Clock {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        choose("clock", name, Self::ALL.map(|clock| (clock.name, clock)))
    }
}
