//! The words of a proof.

use std::collections::BTreeSet;

use arrayvec::ArrayVec;

use super::MAX_CELLS;
use crate::score::Symbol;

/// A word, or a board.
pub(super) type Symbols = ArrayVec<Symbol, MAX_CELLS>;

/// One word.
#[derive(Clone, Debug)]
pub(super) struct Word {
    pub(super) symbols: Symbols,
    /// Which of the different numbers of points it is worth.
    pub(super) grade: u32,
}

/// The words that are short enough for a board.
#[derive(Debug)]
pub(super) struct Words {
    pub(super) all: Vec<Word>,
    /// The points of each grade, in units.
    pub(super) points: Vec<u32>,
    /// The greatest number that divides the points of every word. Counting in it keeps the bounds small.
    pub(super) unit: u32,
}

impl Words {
    /// Grades some words, which come with their points.
    pub(super) fn new(scored: Vec<(Symbols, u32)>) -> Self {
        let different: BTreeSet<u32> = scored.iter().map(|&(_, points)| points).collect();
        let unit = different.iter().copied().fold(0, greatest_common_divisor).max(1);
        let graded = |(symbols, points)| Word { symbols, grade: different.range(..points).count() as u32 };
        Self {
            all: scored.into_iter().map(graded).collect(),
            points: different.iter().map(|points| points / unit).collect(),
            unit,
        }
    }
}

/// By Euclid's algorithm.
fn greatest_common_divisor(one: u32, other: u32) -> u32 {
    if other == 0 { one } else { greatest_common_divisor(other, one % other) }
}
