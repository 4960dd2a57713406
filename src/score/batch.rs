//! Scores small boards several at a time. A path's cells fit into its [`Place`], so the walk is exact.

use super::grid::{BLOCKED, Grid, Symbol};
use super::trie::Trie;
use super::walk::{DIRECTIONS, LANES, Map, Moves, Overflow, Place, SMALL_BOARD, Walk};
use super::{Tally, Values};
use crate::board::Size;

/// The most cells: a bit for each, and the number of one, fill a [`Place`].
pub(super) const MAX_CELLS: usize = 27;
/// The most boards. With more, the queues outgrow the first-level cache.
const MAX_BOARDS: usize = 8;
/// The cell that stands for all those beyond the edge.
const OFF_BOARD: u8 = SMALL_BOARD as u8 - 1;

/// Boards of one size that wait to be scored.
#[derive(Debug)]
pub(super) struct Batch {
    size: Size,
    /// A slot is a board's number above so many bits of a cell's.
    cell_bits: u32,
    /// The cell in each direction from each cell.
    around: Vec<[u8; LANES]>,
    map: Map,
    boards: Vec<[Symbol; SMALL_BOARD]>,
}

/// For each trie node, the last board that its word was counted on.
#[derive(Debug, Default)]
pub(super) struct Stamps {
    of_node: Vec<u16>,
    last: u16,
}

impl Stamps {
    /// The first of a run of stamps that no node has.
    fn fresh(&mut self, trie: &Trie) -> u16 {
        if self.of_node.is_empty() || self.last > u16::MAX - MAX_BOARDS as u16 {
            *self = Self { of_node: vec![0; trie.nodes.len()], last: 0 };
        }
        self.last += MAX_BOARDS as u16;
        self.last - (MAX_BOARDS as u16 - 1)
    }
}

impl Batch {
    /// Whether a board can be scored this way.
    pub(super) fn suits(grid: &Grid) -> bool {
        grid.size.area() <= MAX_CELLS && grid.rests.is_empty()
    }

    /// An empty batch.
    pub(super) fn new(size: Size) -> Self {
        let cell_bits = size.area().next_power_of_two().ilog2();
        let slots = (MAX_BOARDS << cell_bits).min(1 << (Place::BITS as usize - size.area()));
        let mut around = vec![[OFF_BOARD; LANES]; size.area()];
        let mut moves = vec![Moves::default(); 1 << cell_bits];
        for (from, cell) in size.cells().enumerate() {
            for neighbour in size.neighbours(cell) {
                let step = (
                    neighbour.row() as isize - cell.row() as isize,
                    neighbour.column() as isize - cell.column() as isize,
                );
                let (lane, to) = (DIRECTIONS.partition_point(|&other| other < step), size.index(neighbour) as u32);
                around[from][lane] = to as u8;
                moves[from].barred_shift[lane] = 31 - to;
                moves[from].change[lane] = to.wrapping_sub(from as u32) << Map::slot_shift(slots) | 1 << to;
            }
        }
        let map = Map::new(slots, moves, Place::MAX);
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
        stamps: &mut Stamps,
    ) -> Result<[Tally; MAX_BOARDS], Overflow> {
        let (nodes, slot_shift) = (trie.nodes.as_slice(), Map::slot_shift(self.map.nearby.len()));
        for (number, board) in self.boards.iter().enumerate() {
            let first_slot = number << self.cell_bits;
            walk.kernel.chart(&mut self.map, first_slot, board, &self.around);
            let place = |cell: usize| ((first_slot + cell) as Place) << slot_shift | 1 << cell;
            walk.start(
                nodes,
                board[..self.size.area()].iter().enumerate().map(|(cell, &symbol)| (symbol, place(cell))),
            );
        }

        let mut tallies = [Tally::default(); MAX_BOARDS];
        let first_stamp = stamps.fresh(trie);
        let (stamps, board_shift) = (&mut stamps.of_node[..nodes.len()], slot_shift + self.cell_bits);
        while walk.step(nodes, &self.map)? > 0 {
            // All paths of one word are equally long, and one board's paths stay together, so a stamp spots repeats.
            // A running total is noted at each board's end, since adding to memory would make each word wait.
            let (mut total, mut totals) = (Tally::default(), [Tally::default(); MAX_BOARDS]);
            for (node, place) in walk.words() {
                let board = (u64::from(place) >> board_shift) as usize % MAX_BOARDS;
                let stamp = first_stamp + board as u16;
                let is_new = std::mem::replace(&mut stamps[node], stamp) != stamp;
                total += values.of(nodes[node].word_length() * u8::from(is_new));
                totals[board] = total;
            }
            let mut before = Tally::default();
            for (tally, total) in tallies.iter_mut().zip(totals) {
                *tally += total.saturating_sub(before);
                before = before.max(total);
            }
        }
        Ok(tallies)
    }
}
