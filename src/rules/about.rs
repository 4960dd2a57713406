//! What a rule set is called, and what it says of itself.

use super::Rules;
use crate::phrase::{Phrase, Value};

/// The length of the long word whose points a summary gives.
const LONG_WORD: usize = 8;

/// What the rule set with some name is called. One with no phrase of its own goes by that name.
pub(crate) fn title_of(name: &str) -> Value {
    match name {
        "solo" => Phrase::PlainRules.into(),
        "classic" => Phrase::ClassicRules.into(),
        "big" => Phrase::BigRules.into(),
        "super-big" => Phrase::SuperBigRules.into(),
        "stanford" => Phrase::StanfordRules.into(),
        "word-hunt" => Phrase::WordHuntRules.into(),
        "puzzle" => Phrase::PuzzleRules.into(),
        other => other.into(),
    }
}

impl Rules {
    /// The rules in a few sentences.
    pub(crate) fn about(self) -> Vec<Phrase> {
        let length = self.min_length();
        if self.is_puzzle() {
            return vec![Phrase::PuzzleTask { length }, Phrase::PuzzleBonus];
        }
        let count = self.points(length);
        let most = self.points(LONG_WORD);
        let points = if count == most {
            Phrase::PointsByWord { length, count }
        } else {
            Phrase::PointsByLength { length, count, shortest: length, most, longest: LONG_WORD }
        };
        let mut about = vec![points, self.sharing().sentence()];
        if self.plain_q() {
            about.push(Phrase::QHasNoU);
        }
        about
    }
}
