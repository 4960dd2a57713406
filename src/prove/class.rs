//! One class of boards.

use super::letters::{Letters, MAX_LETTERS};
use super::words::Symbols;
use crate::board::Size;
use crate::score::Symbol;

/// The boards on which each cell shows one of its own set of letters. The last cell is fixed first.
#[derive(Clone, Debug)]
pub(super) struct Class {
    pub(super) letters: Vec<Letters>,
    /// A bit for each cell that touches each cell.
    pub(super) neighbours: Vec<u32>,
    /// Where each cell is on the board, counted row by row.
    places: Vec<usize>,
}

impl Class {
    /// A class whose cells are numbered row by row.
    pub(super) fn new(size: Size, letters: Vec<Letters>) -> Self {
        let around = |cell| size.neighbours(cell).map(|neighbour| 1 << size.index(neighbour)).sum();
        Self { letters, neighbours: size.cells().map(around).collect(), places: (0..size.area()).collect() }
    }

    /// For each letter, a bit for each cell that may show it.
    pub(super) fn cells_with(&self) -> [u32; MAX_LETTERS] {
        let mut cells = [0; MAX_LETTERS];
        for (cell, letters) in self.letters.iter().enumerate() {
            for symbol in letters.iter() {
                cells[usize::from(symbol)] |= 1 << cell;
            }
        }
        cells
    }

    /// The same class with its cells numbered from the lightest to the heaviest.
    pub(super) fn ordered_by(&self, weights: &[u64]) -> Self {
        let mut order: Vec<usize> = (0..self.letters.len()).collect();
        order.sort_by_key(|&cell| weights[cell]);
        let renumbered = |cells: u32| order.iter().enumerate().map(|(new, &old)| (cells >> old & 1) << new).sum();
        Self {
            letters: order.iter().map(|&cell| self.letters[cell]).collect(),
            neighbours: order.iter().map(|&cell| renumbered(self.neighbours[cell])).collect(),
            places: order.iter().map(|&cell| self.places[cell]).collect(),
        }
    }

    /// Two classes that share out its boards by the letter of a middle cell. `None` if it has only one board.
    pub(super) fn halves(&self) -> Option<[Self; 2]> {
        let unfixed = (0..self.letters.len()).filter(|&cell| self.letters[cell].count() > 1);
        let cell = unfixed.max_by_key(|&cell| (self.neighbours[cell].count_ones(), self.letters[cell].count()))?;
        Some(self.letters[cell].halves().map(|half| {
            let mut class = self.clone();
            class.letters[cell] = half;
            class
        }))
    }

    /// The board, row by row, that has a symbol in each cell.
    pub(super) fn board(&self, symbols: &[Symbol]) -> Symbols {
        let mut board: Symbols = symbols.iter().copied().collect();
        for (&place, &symbol) in self.places.iter().zip(symbols) {
            board[place] = symbol;
        }
        board
    }
}
