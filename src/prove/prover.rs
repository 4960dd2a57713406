//! Finds the boards of one class that reach the threshold.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use flate2::Crc;

use super::classes::Classes;
use super::descent::Descent;
use super::letters::{Letters, MAX_LETTERS};
use super::terms::{Symbols, Words};
use super::tree::Forest;
use super::{MAX_CELLS, Shard};
use crate::board::{Board, Size};
use crate::error::{Error, Problem, Result};
use crate::generate::Screen;
use crate::score::{Scorer, Symbol};

/// The most boards that a proof may find.
pub const MAX_PROVED_BOARDS: usize = 1_000_000;
/// The most terms at a time, which is 64 MiB of them. Their tree then fills about half the room for nodes.
const MAX_TERMS: usize = 1 << 23;
/// The most nodes at a time, which is 512 MiB of them.
const MAX_NODES: usize = 1 << 25;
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
    threshold: u64,
    words: Words,
    pub(super) classes: Classes,
    /// The cells, counted row by row, from the corners to the middle. Terms and trees number the cells by this order.
    order: Vec<usize>,
    /// A bit for each cell that touches each cell.
    neighbours: Vec<u32>,
    pub(super) most_terms: usize,
    pub(super) most_nodes: usize,
}

/// What one thread keeps from class to class.
#[derive(Debug, Default)]
pub struct ProverMemory {
    terms: Vec<u64>,
    forest: Forest,
}

impl Prover {
    /// A proof for the boards of a size that have at least `threshold` points, and pass the screen.
    pub fn new(scorer: Scorer, screen: Option<Screen>, size: Size, threshold: u64) -> Result<Self> {
        if size.area() > MAX_CELLS {
            return Err(Problem::TooLarge { what: "a board to prove", limit: MAX_CELLS, unit: "cells" }.into());
        }
        let mut uses = [0_usize; MAX_LETTERS];
        scorer.for_each_word(|word, _| word.iter().for_each(|&symbol| uses[usize::from(symbol)] += 1));
        if uses == [0; MAX_LETTERS] {
            return Err(Problem::NoPlayableWords.into());
        }
        let (vowels, mut consonants) = vowels_and_consonants(&scorer);
        consonants.sort_by_key(|&symbol| Reverse(uses[usize::from(symbol)]));

        let mut order: Vec<_> = size.cells().collect();
        let off_middle = |at: usize, count: usize| (2 * at + 1).abs_diff(count).pow(2);
        order.sort_by_key(|cell| {
            let distance = off_middle(cell.row(), size.rows()) + off_middle(cell.column(), size.columns());
            Reverse((distance, cell.column(), cell.row()))
        });
        let touching = |&cell| (0..).zip(&order).map(|(bit, other)| u32::from(other.touches(cell)) << bit).sum();
        Ok(Self {
            words: Words::new(&scorer, size.area()),
            classes: Classes::new(size, &vowels, &consonants),
            neighbours: order.iter().map(touching).collect(),
            order: order.iter().map(|&cell| size.index(cell)).collect(),
            most_terms: MAX_TERMS,
            most_nodes: MAX_NODES,
            scorer,
            screen,
            size,
            threshold,
        })
    }

    /// The scorer that it proves with.
    pub fn scorer(&self) -> &Scorer {
        &self.scorer
    }

    /// A checksum of the vowels, the words, their points and the screened words.
    pub fn checksum(&self) -> u32 {
        let mut checksum = Crc::new();
        checksum.update(&vowels_and_consonants(&self.scorer).0);
        for scorer in std::iter::once(&self.scorer).chain(self.screen.iter().flat_map(Screen::scorer)) {
            scorer.for_each_word(|word, points| checksum.update(&[word, &[u8::MAX], &points.to_le_bytes()].concat()));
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
        let letters = self.classes.letters(class);
        let (mut unscored, mut found) = (Vec::new(), BTreeSet::new());
        self.search(self.order.iter().map(|&cell| letters[cell]).collect(), memory, &mut |symbols| {
            let mut board: Symbols = symbols.iter().copied().collect();
            self.order.iter().zip(symbols).for_each(|(&cell, &symbol)| board[cell] = symbol);
            unscored.push(board);
            if unscored.len() < SCORED_TOGETHER { Ok(()) } else { self.keep_high(&mut unscored, &mut found) }
        })?;
        self.keep_high(&mut unscored, &mut found)?;
        Ok(found.iter().map(|symbols| self.scorer.board_of(self.size, symbols)).collect())
    }

    /// Gives `reach` each board of a class that the bound cannot rule out. A class that is too large is halved.
    fn search(
        &self,
        class: Vec<Letters>,
        memory: &mut ProverMemory,
        reach: &mut impl FnMut(&[Symbol]) -> Result<()>,
    ) -> Result<()> {
        let ProverMemory { terms, forest } = memory;
        let root = (self.words.list_terms(&class, &self.neighbours, self.most_terms, terms))
            .and_then(|()| forest.plant(terms, &self.words.shifts(&class), &self.words.points, self.most_nodes / 2));
        if let Some(root) = root {
            let threshold = self.threshold.try_into().unwrap_or(u32::MAX);
            return Descent::new(forest, &class, threshold, self.most_nodes, reach).search(root, class.len());
        }
        let Some(cell) = class.iter().rposition(|letters| letters.count() > 1) else {
            return reach(&class.iter().flat_map(|letters| letters.iter()).collect::<Symbols>());
        };
        class[cell].halves().into_iter().try_for_each(|half| {
            let mut class = class.clone();
            class[cell] = half;
            self.search(class, memory, reach)
        })
    }

    /// Scores some boards, and moves those that count to `found`.
    fn keep_high(&self, unscored: &mut Vec<Symbols>, found: &mut BTreeSet<Vec<Symbol>>) -> Result<()> {
        let is_clean =
            |board: &Symbols| self.screen.iter().all(|screen| screen.passes(&self.scorer.board_of(self.size, board)));
        let mut pass = self.scorer.pass();
        unscored.iter().for_each(|board| pass.add_symbols(self.size, board));
        for (board, score) in unscored.drain(..).zip(pass.scores()) {
            if score?.points() >= self.threshold && is_clean(&board) {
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
