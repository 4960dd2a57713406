//! The ways to spell words in a class.
//!
//! A term is a word, with the letter that it demands of each cell in its path. It is packed into one number, so that
//! sorting brings together the terms that make the same demands of the middle cells:
//!
//! | Bits | Hold |
//! |---|---|
//! | A digit for each cell, the middle one on top | 0 if the path avoids the cell, and else which of its letters, from 1 |
//! | The lowest ones | The word's kind: its points, and which of its anagrams it is |

use std::collections::HashMap;

use arrayvec::ArrayVec;

use super::MAX_CELLS;
use super::letters::{Letters, MAX_LETTERS, ones};
use crate::score::{Scorer, Symbol};

/// A word, or a board.
pub(super) type Symbols = ArrayVec<Symbol, MAX_CELLS>;

/// The words that are short enough for a board.
#[derive(Debug, Default)]
pub(super) struct Words {
    /// Each with its kind.
    words: Vec<(Symbols, u32)>,
    /// The points of each kind.
    pub(super) points: Vec<u32>,
}

impl Words {
    /// The words of a scorer that fit into so many cells.
    pub(super) fn new(scorer: &Scorer, cells: usize) -> Self {
        let (mut all, mut anagrams, mut kinds) = (Self::default(), HashMap::new(), HashMap::new());
        scorer.for_each_word(|symbols, points| {
            let Some(word) = Symbols::try_from(symbols).ok().filter(|word| word.len() <= cells) else { return };
            let mut sorted = word.clone();
            sorted.sort_unstable();
            let anagram: &mut u32 = anagrams.entry(sorted).or_default();
            *anagram += 1;
            let kind = kinds.entry((points, *anagram)).or_insert_with(|| {
                all.points.push(points);
                all.points.len() as u32 - 1
            });
            all.words.push((word, *kind));
        });
        all
    }

    /// Where the digit of each cell starts in a term, and then where the last one ends.
    pub(super) fn shifts(&self, class: &[Letters]) -> Vec<u32> {
        let mut shifts = vec![self.points.len().next_power_of_two().ilog2()];
        for (cell, letters) in class.iter().enumerate() {
            shifts.push(shifts[cell] + letters.count().ilog2() + 1);
        }
        shifts
    }

    /// Replaces `terms` with those of a class, sorted and each once. `None` if they are too wide, or more than `limit`.
    ///
    /// `neighbours` has a bit for each cell that touches each cell.
    pub(super) fn list_terms(
        &self,
        class: &[Letters],
        neighbours: &[u32],
        limit: usize,
        terms: &mut Vec<u64>,
    ) -> Option<()> {
        let shifts = Some(self.shifts(class)).filter(|shifts| shifts[class.len()] < u64::BITS)?;
        let (mut demands, mut cells_with) = ([[0; MAX_LETTERS]; MAX_CELLS], [0; MAX_LETTERS]);
        for (cell, letters) in class.iter().enumerate() {
            for (symbol, digit) in letters.iter().map(usize::from).zip(1_u64..) {
                demands[cell][symbol] = digit << shifts[cell];
                cells_with[symbol] |= 1 << cell;
            }
        }

        terms.clear();
        for alike in self.by_pattern(&cells_with).chunk_by(|one, other| one.0 == other.0) {
            let allowed: Vec<u32> = alike[0].1.0.iter().map(|&symbol| cells_with[usize::from(symbol)]).collect();
            // Every path reads these words, so they are copied to one place.
            let words: Vec<_> = alike.iter().map(|&(_, word)| word.clone()).collect();
            for_each_path(&allowed, (neighbours, &demands), u32::MAX, 0, &mut ArrayVec::new(), &mut |path| {
                (terms.len() + words.len() <= limit).then_some(())?;
                terms.extend(words.iter().map(|(word, kind)| {
                    let demands =
                        path.iter().zip(word).map(|(demands, &symbol)| demands[usize::from(symbol) % MAX_LETTERS]);
                    demands.fold(u64::from(*kind), |term, demand| term | demand)
                }));
                Some(())
            })?;
        }
        terms.sort_unstable();
        terms.dedup();
        Some(())
    }

    /// The words, sorted by a number that they share if each of their letters may stand in the same cells.
    ///
    /// Such words have the same paths, which then are looked for only once.
    fn by_pattern(&self, cells_with: &[u32; MAX_LETTERS]) -> Vec<(u128, &(Symbols, u32))> {
        let first_alike = cells_with.map(|cells| cells_with.iter().take_while(|&&other| other != cells).count());
        let pattern = |word: &Symbols| {
            word.iter()
                .fold(1, |pattern, &symbol| pattern * MAX_LETTERS as u128 + first_alike[usize::from(symbol)] as u128)
        };
        let mut words: Vec<_> = self.words.iter().map(|entry| (pattern(&entry.0), entry)).collect();
        words.sort_unstable_by_key(|&(pattern, _)| pattern);
        words
    }
}

/// Visits each way to go on from `path` through the sets of cells in `allowed`, until a visit gives `None`.
fn for_each_path<'a, T>(
    allowed: &[u32],
    (neighbours, cells): (&[u32], &'a [T; MAX_CELLS]),
    in_reach: u32,
    used: u32,
    path: &mut ArrayVec<&'a T, MAX_CELLS>,
    visit: &mut impl FnMut(&[&T]) -> Option<()>,
) -> Option<()> {
    let Some((&next, later)) = allowed.split_first() else { return visit(path) };
    ones(next & in_reach & !used).try_for_each(|cell| {
        path.push(&cells[cell]);
        for_each_path(later, (neighbours, cells), neighbours[cell], used | 1 << cell, path, visit)?;
        path.pop().map(drop)
    })
}
