//! Finds the boards of one class that reach the threshold.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use flate2::Crc;

use super::class::Class;
use super::classes::Classes;
use super::descent::{Descent, Stop};
use super::letters::{Letters, MAX_LETTERS};
use super::memory::{Limits, ProverMemory};
use super::words::{Symbols, Words};
use super::{MAX_CELLS, Shard};
use crate::board::{Board, Size};
use crate::error::{Error, Problem, Result};
use crate::generate::{Goal, Screen};
use crate::score::{Scorer, Symbol};

/// The most boards that a proof may find.
pub const MAX_PROVED_BOARDS: usize = 1_000_000;
/// How many boards are gathered before they are scored.
const SCORED_TOGETHER: usize = 256;

/// The refusal of a proof past [`MAX_PROVED_BOARDS`].
pub fn too_many_boards() -> Error {
    Problem::TooManyBoards { limit: MAX_PROVED_BOARDS }.into()
}

/// A proof, as a list of classes that can be searched in any order and on any thread.
#[derive(Debug)]
pub struct Prover {
    scorer: Scorer,
    screen: Option<Screen>,
    size: Size,
    goal: Goal,
    threshold: u64,
    words: Words,
    pub(super) classes: Classes,
    pub(super) limits: Limits,
}

impl Prover {
    /// A proof for the boards of a size that have at least `threshold` of what the goal counts, and pass the screen.
    pub fn new(scorer: Scorer, screen: Option<Screen>, size: Size, goal: Goal, threshold: u64) -> Result<Self> {
        if size.area() > MAX_CELLS {
            return Err(Problem::TooLarge { what: "a board to prove", limit: MAX_CELLS, unit: "cells" }.into());
        }
        let (mut uses, mut short_words) = ([0_usize; MAX_LETTERS], Vec::new());
        scorer.for_each_word(|word, points| {
            for &symbol in word {
                uses[usize::from(symbol)] += 1;
            }
            if word.len() <= size.area() {
                short_words.push((word.iter().copied().collect(), goal.of_word(points)));
            }
        });
        if uses == [0; MAX_LETTERS] {
            return Err(Problem::NoPlayableWords.into());
        }
        let (vowels, mut consonants) = vowels_and_consonants(&scorer);
        consonants.sort_by_key(|&symbol| Reverse(uses[usize::from(symbol)]));
        let (words, classes) = (Words::new(short_words), Classes::new(size, &vowels, &consonants));
        Ok(Self { scorer, screen, size, goal, threshold, words, classes, limits: Limits::FULL })
    }

    /// The scorer that it proves with.
    pub fn scorer(&self) -> &Scorer {
        &self.scorer
    }

    /// A checksum of the vowels, the words, what each is worth and the screened words.
    pub fn checksum(&self) -> u32 {
        let mut checksum = Crc::new();
        checksum.update(&vowels_and_consonants(&self.scorer).0);
        for scorer in std::iter::once(&self.scorer).chain(self.screen.iter().flat_map(Screen::scorer)) {
            scorer.for_each_word(|word, points| {
                checksum.update(&[word, &[u8::MAX], &self.goal.of_word(points).to_le_bytes()].concat());
            });
        }
        checksum.sum()
    }

    /// The numbers of a shard's classes, in an order that makes any stretch a fair sample.
    pub fn classes(&self, shard: Shard) -> impl Iterator<Item = u64> {
        shard.classes(&self.classes)
    }

    /// How many classes a shard has.
    pub fn class_count(&self, shard: Shard) -> u64 {
        shard.class_count(&self.classes)
    }

    /// The boards of a class that reach the threshold, one of each set that turn or mirror into each other.
    pub fn boards_in(&self, class: u64, memory: &mut ProverMemory) -> Result<Vec<Board>> {
        self.boards_of(self.classes.letters(class), memory)
    }

    /// The same for the boards on which each cell, row by row, shows one of the letters of a text. It panics if a
    /// cell has none.
    pub fn boards_among(&self, cells: &[&str], memory: &mut ProverMemory) -> Result<Vec<Board>> {
        let letters = |text: &&str| {
            let symbols = (0..).zip(self.scorer.letters());
            symbols.filter(|&(_, &letter)| text.contains(letter)).map(|(symbol, _)| symbol).collect()
        };
        let letters: Vec<Letters> = cells.iter().map(letters).collect();
        assert!(
            letters.len() == self.size.area() && letters.iter().all(|letters| letters.count() > 0),
            "each cell needs a letter"
        );
        self.boards_of(letters, memory)
    }

    /// The same for the letters of each cell.
    fn boards_of(&self, letters: Vec<Letters>, memory: &mut ProverMemory) -> Result<Vec<Board>> {
        let (mut unscored, mut found) = (Vec::new(), BTreeSet::new());
        let mut classes = vec![Class::new(self.size, letters)];
        while let Some(class) = classes.pop() {
            let mut reach = |board| {
                unscored.push(board);
                if unscored.len() < SCORED_TOGETHER { Ok(()) } else { self.keep_high(&mut unscored, &mut found) }
            };
            match self.search(&class, memory, &mut reach) {
                Ok(()) => {}
                Err(Stop::Failed(error)) => return Err(error),
                Err(Stop::TooLarge) => match class.halves() {
                    Some(halves) => classes.extend(halves),
                    None => reach(class.letters.iter().flat_map(|letters| letters.iter()).collect())?,
                },
            }
        }
        self.keep_high(&mut unscored, &mut found)?;
        Ok(found.iter().map(|symbols| self.scorer.board_of(self.size, symbols)).collect())
    }

    /// Gives `reach` each board of a class that the bound cannot rule out, or one of its turns and mirror images.
    pub(super) fn search(
        &self,
        class: &Class,
        memory: &mut ProverMemory,
        reach: impl FnMut(Symbols) -> Result<()>,
    ) -> Result<(), Stop> {
        let (class, root) = memory.plant(&self.words, class, self.limits)?;
        let threshold = self.threshold.div_ceil(self.words.unit.into()).try_into().unwrap_or(u32::MAX);
        Descent::new(&mut memory.forest, &class, threshold, reach).search(root, class.letters.len())
    }

    /// Scores some boards, and moves those that count to `found`.
    fn keep_high(&self, unscored: &mut Vec<Symbols>, found: &mut BTreeSet<Vec<Symbol>>) -> Result<()> {
        let is_clean =
            |board: &Symbols| self.screen.iter().all(|screen| screen.passes(&self.scorer.board_of(self.size, board)));
        let mut pass = self.scorer.pass();
        for board in unscored.iter() {
            pass.add_symbols(self.size, board);
        }
        for (board, score) in unscored.drain(..).zip(pass.scores()) {
            if self.goal.of(score?) >= self.threshold && is_clean(&board) {
                found.insert(self.classes.first_image(&board));
            }
        }
        if found.len() > MAX_PROVED_BOARDS { Err(too_many_boards()) } else { Ok(()) }
    }
}

/// The symbols of a scorer's alphabet, in two lists.
fn vowels_and_consonants(scorer: &Scorer) -> (Vec<Symbol>, Vec<Symbol>) {
    let is_vowel = |&symbol: &Symbol| scorer.language().is_vowel(scorer.letters()[usize::from(symbol)]);
    (0..scorer.letters().len() as Symbol).partition(is_vowel)
}
