//! Counting words and points.

use crate::rules::Rules;
use crate::solve::Solution;

/// The bits of a [`Tally`] that count words. No list has as many.
const WORD_BITS: u32 = 24;

/// How many words a board has, and their points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Score {
    words: usize,
    points: u64,
}

impl Score {
    /// How many different words.
    pub fn words(self) -> usize {
        self.words
    }

    /// The points of them all.
    pub fn points(self) -> u64 {
        self.points
    }
}

impl From<&Solution> for Score {
    fn from(solution: &Solution) -> Self {
        Self { words: solution.words().len(), points: solution.points() }
    }
}

/// A score in one number, with the points above the words, so that one addition counts a word.
pub(super) type Tally = u64;

impl Score {
    /// The two numbers of a tally.
    pub(super) fn of(tally: Tally) -> Self {
        Self { words: (tally % (1 << WORD_BITS)) as usize, points: tally >> WORD_BITS }
    }
}

/// What a word of each grade adds to a tally. Grade zero is no word, and adds nothing.
#[derive(Debug)]
pub(super) struct Values([Tally; 256]);

impl Values {
    /// The values under some rules.
    pub(super) fn new(rules: Rules) -> Self {
        let value =
            |grade| if grade == 0 { 0 } else { u64::from(rules.scoring().for_grade(grade as u8)) << WORD_BITS | 1 };
        Self(std::array::from_fn(value))
    }

    /// The value of a word.
    pub(super) fn of(&self, grade: u8) -> Tally {
        self.0[usize::from(grade)]
    }
}
