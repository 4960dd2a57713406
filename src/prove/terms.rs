//! The terms of a class.
//!
//! A term is a word, with the letter that it demands of each cell in its path. It is packed into one number, so that
//! sorting brings together the terms that make the same demands of the cells that are fixed first:
//!
//! | Bits | Hold |
//! |---|---|
//! | A digit for each cell, the last one on top | 0 if it demands nothing of the cell, and else which of its letters, from 1 |
//! | The lowest ones | The word's grade |

use std::hint::select_unpredictable;
use std::ops::{BitAnd, BitOr, BitXor, Shl, Shr};

use super::class::Class;
use super::letters::MAX_LETTERS;
use super::patterns::Patterns;
use super::{MAX_CELLS, TooLarge};

/// So many bits of a hash pick a place in the table of a word's terms.
const HASH_BITS: u32 = 12;

/// A number that holds a term: `u64` where that is wide enough, since it is quicker, and else `u128`.
pub(super) trait Term:
    Copy
    + Default
    + Ord
    + From<u32>
    + Into<u128>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    /// The number of its lowest bit that is set, or 128 if none is.
    fn lowest_bit(self) -> usize {
        self.into().trailing_zeros() as usize
    }

    /// A well-mixed number of [`HASH_BITS`].
    fn hash(self) -> usize {
        let folded = self.into() as u64 ^ (self.into() >> u64::BITS) as u64;
        (folded.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (u64::BITS - HASH_BITS)) as usize
    }
}

impl Term for u64 {}
impl Term for u128 {}

/// Where the digits of a class's terms are.
#[derive(Debug)]
pub(super) struct Digits {
    /// Where the digit of each cell starts, and then where the last one ends.
    pub(super) shifts: Vec<u32>,
}

impl Digits {
    /// The digits for a class, each of at least so many bits, above room for so many grades.
    pub(super) fn new(class: &Class, grades: usize, least_bits: u32) -> Self {
        let mut shifts = vec![grades.next_power_of_two().ilog2()];
        for (cell, letters) in class.letters.iter().enumerate() {
            shifts.push(shifts[cell] + least_bits.max(letters.count().ilog2() + 1));
        }
        Self { shifts }
    }

    /// How many bits a term takes.
    pub(super) fn width(&self) -> u32 {
        self.shifts[self.shifts.len() - 1]
    }
}

/// Replaces `terms` with those of a class, sorted.
pub(super) fn list_terms<T: Term>(
    patterns: &Patterns,
    class: &Class,
    digits: &Digits,
    terms: &mut Vec<T>,
) -> Result<(), TooLarge> {
    let mut demands = [[T::default(); MAX_LETTERS]; MAX_CELLS.next_power_of_two()];
    for (cell, letters) in class.letters.iter().enumerate() {
        for (symbol, digit) in letters.iter().zip(1..) {
            demands[cell][usize::from(symbol)] = T::from(digit) << digits.shifts[cell];
        }
    }
    // The remainders change nothing, but spare the checks of bounds.
    let demand = |cell: u8, symbol: u8| demands[usize::from(cell) % demands.len()][usize::from(symbol) % MAX_LETTERS];

    // Some recent terms, each with the number of its word. A word needs each term only once, since it scores only once.
    let mut recent = [(T::default(), 0_usize); 1 << HASH_BITS];
    let (mut paths, mut word_number) = (Vec::new(), 0);
    terms.clear();
    patterns.visit(class, |words, found| {
        paths.clear();
        paths.extend(found.iter());
        for word in words {
            word_number += 1;
            let mut end = terms.len();
            terms.resize(end + paths.len(), T::default());
            for path in &paths {
                let mut term = T::from(word.grade);
                for (&cell, &symbol) in path.cells.iter().zip(&word.symbols) {
                    term = term | demand(cell, symbol);
                }
                let tile = usize::from(path.open.unwrap_or(0));
                let is_open = path.open.is_some() & (word.may_open >> tile & 1 == 1);
                term = select_unpredictable(is_open, term ^ demand(path.cells[tile], word.symbols[tile]), term);
                let (earlier, its_word) = std::mem::replace(&mut recent[term.hash()], (term, word_number));
                terms[end] = term;
                end += usize::from((earlier != term) | (its_word != word_number));
            }
            terms.truncate(end);
        }
    })?;
    terms.sort_unstable();
    Ok(())
}
