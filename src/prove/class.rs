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
    size: Size,
}

impl Class {
    /// A class whose cells are numbered row by row.
    pub(super) fn new(size: Size, letters: Vec<Letters>) -> Self {
        let around = |cell| size.neighbours(cell).map(|neighbour| 1 << size.index(neighbour)).sum();
        Self { letters, neighbours: size.cells().map(around).collect(), places: (0..size.area()).collect(), size }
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

    /// The same class with its cells numbered in another order.
    pub(super) fn reordered(&self, order: &[usize]) -> Self {
        let renumbered = |cells: u32| order.iter().enumerate().map(|(new, &old)| (cells >> old & 1) << new).sum();
        Self {
            letters: order.iter().map(|&cell| self.letters[cell]).collect(),
            neighbours: order.iter().map(|&cell| renumbered(self.neighbours[cell])).collect(),
            places: order.iter().map(|&cell| self.places[cell]).collect(),
            size: self.size,
        }
    }

    /// The ways to turn or mirror its boards into other boards of its own. Each gives the cell that comes to each cell.
    pub(super) fn symmetries(&self) -> Vec<Vec<usize>> {
        let mut cell_at = vec![0; self.places.len()];
        for (cell, &place) in self.places.iter().enumerate() {
            cell_at[place] = cell;
        }
        let renumbered = |symmetry: &Vec<usize>| self.places.iter().map(|&place| cell_at[symmetry[place]]).collect();
        let moves_cells = |symmetry: &Vec<usize>| !symmetry.is_sorted();
        let keeps_letters = |symmetry: &Vec<usize>| symmetry.iter().map(|&cell| &self.letters[cell]).eq(&self.letters);
        self.size.symmetries().iter().map(renumbered).filter(moves_cells).filter(keeps_letters).collect()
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
