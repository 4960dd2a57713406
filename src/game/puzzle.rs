//! How far a puzzle has come, and what it shows of the words that are left.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{Round, SeatId};
use crate::solve::Word;

/// The tiles show how many words start on them once one common word in so many is found.
const SHARE_FOR_STARTS: usize = 3;

/// A puzzle as one seat sees it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Puzzle {
    /// How many of the common words are found.
    pub found: usize,
    /// How many there are.
    pub total: usize,
    /// How many rare words are found.
    pub bonus: usize,
    /// How many letters the longest of the common words has.
    pub showpiece: usize,
    /// Each length that still has common words, shortest first, with their number.
    pub left: Vec<[usize; 2]>,
    /// For each cell, row by row, how many of them start there. It is null until `starts_after` words are found.
    pub starts: Option<Vec<usize>>,
    /// How many words that takes.
    pub starts_after: usize,
    /// For each cell, whether one of them passes through it. All can be traced on those cells.
    pub needed: Vec<bool>,
}

impl Round {
    /// Where a seat stands, if the round is a puzzle.
    pub(crate) fn puzzle(&self, id: SeatId) -> Option<Puzzle> {
        let words = self.rules().is_puzzle().then(|| self.solution().words())?;
        let (found, open): (Vec<&Word>, Vec<&Word>) = words.iter().partition(|word| self.is_taken(id, word.letters()));
        let (size, bonus) = (self.board().size(), found.iter().filter(|word| !word.is_common()).count());
        let (mut left, mut starts, mut needed) = (BTreeMap::new(), vec![0; size.area()], vec![false; size.area()]);
        for word in open.into_iter().filter(|word| word.is_common()) {
            *left.entry(word.length()).or_default() += 1;
            starts[size.index(word.path()[0])] += 1;
            for &cell in word.path().iter() {
                needed[size.index(cell)] = true;
            }
        }
        let found = found.len() - bonus;
        let total = found + left.values().sum::<usize>();
        let (left, starts_after) = (left.into_iter().map(Into::into).collect(), total.div_ceil(SHARE_FOR_STARTS));
        Some(Puzzle {
            found,
            total,
            bonus,
            showpiece: words.iter().filter(|word| word.is_common()).map(Word::length).max().unwrap_or(0),
            left,
            starts: (found >= starts_after).then_some(starts),
            starts_after,
            needed,
        })
    }
}
