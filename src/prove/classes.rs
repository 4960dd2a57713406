//! Divides all boards into classes. A class gives each cell one bucket of letters, such as the vowels.

use arrayvec::ArrayVec;

use super::MAX_CELLS;
use super::letters::Letters;
use crate::board::Size;
use crate::score::Symbol;

/// The most cells for which two buckets keep a class small enough to bound in one piece.
const MOST_CELLS_FOR_TWO_BUCKETS: usize = 12;
/// How many consonants have a bucket of their own on larger boards.
const COMMON_CONSONANTS: usize = 7;
/// A prime above three, so that its multiples pass through every class once, in a scattered order.
const STRIDE: u128 = 0x9e37_79b9_7f4a_7c55;

/// The bucket of each cell, row by row. The vowels are bucket 0.
type Choices = ArrayVec<u8, MAX_CELLS>;

/// The classes of one size, each under a number.
#[derive(Debug)]
pub(super) struct Classes {
    size: Size,
    /// The buckets of each cell, which between them hold each letter once.
    buckets: Vec<Vec<Letters>>,
    symmetries: Vec<Vec<usize>>,
}

impl Classes {
    /// The classes for an alphabet, whose consonants are given with the commonest first.
    pub(super) fn new(size: Size, vowels: &[Symbol], consonants: &[Symbol]) -> Self {
        let (common, rare) = consonants.split_at(COMMON_CONSONANTS.min(consonants.len()));
        let buckets = size.cells().map(|cell| {
            // Few paths cross a corner, so a finer bucket there would hardly lower the bound.
            let is_coarse = size.area() <= MOST_CELLS_FOR_TWO_BUCKETS || size.neighbours(cell).count() <= 3;
            let buckets = if is_coarse { vec![vowels, consonants] } else { vec![vowels, common, rare] };
            buckets
                .into_iter()
                .filter(|bucket| !bucket.is_empty())
                .map(|bucket| bucket.iter().copied().collect())
                .collect()
        });
        Self { size, buckets: buckets.collect(), symmetries: size.symmetries() }
    }

    /// One class of each set that turn or mirror into each other, in an order that makes any stretch a fair sample.
    pub(super) fn distinct(&self) -> impl Iterator<Item = u64> {
        let all: u64 = self.buckets.iter().map(|buckets| buckets.len() as u64).product();
        (0..all).map(move |step| (u128::from(step) * STRIDE % u128::from(all)) as u64).filter(|&number| {
            let choices = self.choices(number);
            self.symmetries.iter().all(|symmetry| choices.iter().le(symmetry.iter().map(|&cell| &choices[cell])))
        })
    }

    /// How many [`Self::distinct`] gives: by Burnside's lemma, the mean number of classes that a symmetry leaves alone.
    pub(super) fn count(&self) -> u64 {
        let left_alone = |symmetry: &Vec<usize>| -> u64 {
            let cycle = |cell| std::iter::successors(Some(cell), |&cell| Some(symmetry[cell])).take(4);
            let first_of_each_cycle = (0..symmetry.len()).filter(|&cell| cycle(cell).all(|other| other >= cell));
            first_of_each_cycle.map(|cell| self.buckets[cell].len() as u64).product()
        };
        self.symmetries.iter().map(left_alone).sum::<u64>() / self.symmetries.len() as u64
    }

    /// The letters that each cell of a class may show, row by row.
    pub(super) fn letters(&self, number: u64) -> Vec<Letters> {
        self.buckets.iter().zip(self.choices(number)).map(|(buckets, choice)| buckets[usize::from(choice)]).collect()
    }

    /// A guess at the work in a class: the more vowels touch consonants, the more words it spells.
    pub(super) fn weight(&self, number: u64) -> usize {
        let choices = self.choices(number);
        let is_vowel = |cell| choices[self.size.index(cell)] == 0;
        let vowels = self.size.cells().filter(|&cell| is_vowel(cell));
        vowels.flat_map(|cell| self.size.neighbours(cell)).filter(|&cell| !is_vowel(cell)).count()
    }

    /// The first in alphabetical order of a board's turns and mirror images.
    pub(super) fn first_image(&self, board: &[Symbol]) -> Vec<Symbol> {
        let images = self.symmetries.iter().map(|symmetry| symmetry.iter().map(|&cell| board[cell]).collect());
        images.min().unwrap_or_default()
    }

    /// The digits of a class's number.
    fn choices(&self, mut number: u64) -> Choices {
        let digit = |buckets: &Vec<Letters>| {
            let choice = number % buckets.len() as u64;
            number /= buckets.len() as u64;
            choice as u8
        };
        self.buckets.iter().map(digit).collect()
    }
}
