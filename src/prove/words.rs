//! The words of a proof.

use std::collections::{BTreeSet, HashMap};

use arrayvec::ArrayVec;

use super::MAX_CELLS;
use super::letters::Letters;
use crate::score::Symbol;

/// The fewest tiles in a word that may leave one of them open.
pub(super) const LONG_WORD: usize = 7;
/// The most words that may have the same letters apart from a tile that is left open.
const MOST_LOOKALIKES: u32 = 8;

/// A word, or a board.
pub(super) type Symbols = ArrayVec<Symbol, MAX_CELLS>;

/// One word.
#[derive(Clone, Debug)]
pub(super) struct Word {
    pub(super) symbols: Symbols,
    /// Which of the different numbers of points it is worth.
    pub(super) grade: u32,
    /// A bit for each tile that may be left open. The words that differ only in that tile then count too, so they must be few.
    pub(super) may_open: u32,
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
        let lookalikes = count_lookalikes(scored.iter().map(|(symbols, _)| symbols));
        let graded = |(symbols, points): (Symbols, u32)| {
            let has_few_lookalikes =
                |symbol| symbols.len() >= LONG_WORD && lookalikes[&all_but(symbol, &symbols)] <= MOST_LOOKALIKES;
            let may_open =
                symbols.iter().zip(0..).map(|(&symbol, tile)| u32::from(has_few_lookalikes(symbol)) << tile).sum();
            Word { symbols, grade: different.range(..points).count() as u32, may_open }
        };
        Self {
            all: scored.into_iter().map(graded).collect(),
            points: different.iter().map(|points| points / unit).collect(),
            unit,
        }
    }
}

/// For the letters of each long word but one, how many words they make with one more.
fn count_lookalikes<'a>(words: impl Iterator<Item = &'a Symbols>) -> HashMap<u128, u32> {
    let mut lookalikes = HashMap::new();
    for word in words.filter(|word| word.len() >= LONG_WORD) {
        for symbol in Letters::from_iter(word.iter().copied()).iter() {
            *lookalikes.entry(all_but(symbol, word)).or_default() += 1;
        }
    }
    lookalikes
}

/// A number for the letters of a word but one, in any order: four bits count each letter.
fn all_but(symbol: Symbol, word: &Symbols) -> u128 {
    let all = word.iter().fold(0_u128, |counts, &symbol| counts.wrapping_add(1 << (4 * symbol)));
    all.wrapping_sub(1 << (4 * symbol))
}

/// By Euclid's algorithm.
fn greatest_common_divisor(one: u32, other: u32) -> u32 {
    if other == 0 { one } else { greatest_common_divisor(other, one % other) }
}
