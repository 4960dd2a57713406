//! Scores small boards several at a time. A path's cells fit into its [`Place`], so the walk is exact.

use super::grid::{BLOCKED, Grid, Symbol};
use super::paths::{AROUND, DIRECTIONS, Map, Moves, Place, offsets};
use super::trie::Trie;
use super::walk::{Overflow, Walk};
use super::{Tally, Values};
use crate::board::Size;

/// The most cells: a bit for each, and the number of one, fill a [`Place`].
pub(super) const MAX_CELLS: usize = 27;
/// The most boards, which have a bit each in [`Counted`]. With more, the queues would outgrow the first-level cache.
const MAX_BOARDS: usize = 8;
/// The room for a board's cells, the last of which is always blocked.
const SMALL_BOARD: usize = 32;
/// The cell that stands for all those beyond the edge.
const OFF_BOARD: u8 = SMALL_BOARD as u8 - 1;

/// Boards of one size that wait to be scored.
#[derive(Debug)]
pub(super) struct Batch {
    size: Size,
    /// A slot is a board's number above so many bits of a cell's.
    cell_bits: u32,
    /// The cell in each direction from each cell.
    around: Vec<[u8; AROUND]>,
    map: Map,
    boards: Vec<[Symbol; SMALL_BOARD]>,
}

/// For each trie node, the boards of a batch that its word has been counted on, a bit each. Between steps it is zero.
pub(super) type Counted = Vec<u8>;

impl Batch {
    /// Whether a board can be scored this way.
    pub(super) fn suits(grid: &Grid) -> bool {
        grid.size.area() <= MAX_CELLS && grid.rests.is_empty()
    }

    /// An empty batch.
    pub(super) fn new(size: Size) -> Self {
        let cell_bits = size.area().next_power_of_two().ilog2();
        let slots = (MAX_BOARDS << cell_bits).min(1 << (Place::BITS as usize - size.area()));
        let mut around = vec![[OFF_BOARD; AROUND]; size.area()];
        for (from, cell) in size.cells().enumerate() {
            for neighbour in size.neighbours(cell) {
                let step = (
                    neighbour.row() as isize - cell.row() as isize,
                    neighbour.column() as isize - cell.column() as isize,
                );
                around[from][DIRECTIONS.partition_point(|&other| other < step)] = size.index(neighbour) as u8;
            }
        }
        let offsets = offsets(size.columns()).map(|offset| offset as u32);
        let moves = Moves {
            cell_mask: (1 << cell_bits) - 1,
            barred_by: offsets.map(|offset| 1_u32.rotate_left(offset)),
            kept: Place::MAX,
            change: offsets.map(|offset| offset << Map::slot_shift(slots)),
        };
        let map = Map::new(slots, moves);
        Self { size, cell_bits, around, map, boards: Vec::new() }
    }

    /// The size of its boards.
    pub(super) fn size(&self) -> Size {
        self.size
    }

    /// Whether it has room for no more.
    pub(super) fn is_full(&self) -> bool {
        self.boards.len() << self.cell_bits == self.map.nearby.len()
    }

    /// Adds a board.
    pub(super) fn push(&mut self, symbols: &[Symbol]) {
        let mut board = [BLOCKED; SMALL_BOARD];
        board[..symbols.len()].copy_from_slice(symbols);
        self.boards.push(board);
    }

    /// Takes the boards out, in order.
    pub(super) fn drain(&mut self) -> impl Iterator<Item = [Symbol; SMALL_BOARD]> {
        self.boards.drain(..)
    }

    /// Scores the boards, in order.
    pub(super) fn score(
        &mut self,
        trie: &Trie,
        values: &Values,
        walk: &mut Walk,
        counted: &mut Counted,
    ) -> Result<[Tally; MAX_BOARDS], Overflow> {
        let (nodes, slot_shift) = (trie.nodes.as_slice(), Map::slot_shift(self.map.nearby.len()));
        for (number, board) in self.boards.iter().enumerate() {
            let first_slot = number << self.cell_bits;
            for (slot, around) in (first_slot..).zip(&self.around) {
                self.map.set(slot, around.map(|cell| board[usize::from(cell) % SMALL_BOARD]));
            }
            let place = |cell: usize| ((first_slot + cell) as Place) << slot_shift;
            walk.start(
                nodes,
                board[..self.size.area()].iter().enumerate().map(|(cell, &symbol)| (symbol, place(cell))),
            );
        }

        let mut tallies = [Tally::default(); MAX_BOARDS];
        counted.resize(nodes.len(), 0);
        let (counted, board_shift) = (counted.as_mut_slice(), slot_shift + self.cell_bits);
        while walk.step(nodes, &self.map)? > 0 {
            for (node, grade, place) in walk.words() {
                let board = (u64::from(place) >> board_shift) as usize % MAX_BOARDS;
                let before = u32::from(counted[node]);
                counted[node] = (before | 1 << board) as u8;
                tallies[board] += values.of(if before >> board & 1 == 0 { grade } else { 0 });
            }
            // All paths of one word are equally long, so these words will not come again.
            walk.words().for_each(|(node, ..)| counted[node] = 0);
        }
        Ok(tallies)
    }
}
