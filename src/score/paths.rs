//! What the level-by-level search works on: a map of the cells, and queues of paths.

use super::grid::Symbol;
use super::list::List;
use super::trie::symbol_bit;

/// How many cells touch one.
pub(super) const AROUND: usize = 8;
/// The rows and columns to each neighbour. Direction `7 - d` is the opposite of `d`.
pub(super) const DIRECTIONS: [(isize, isize); AROUND] =
    [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

/// How far the neighbour in each direction is, where cells are counted in rows of this length.
pub(super) fn offsets(stride: usize) -> [isize; AROUND] {
    DIRECTIONS.map(|(rows, columns)| rows * stride as isize + columns)
}

/// Where a path ends, and where it may not go.
///
/// | Bits | Hold |
/// |---|---|
/// | The top ones, from [`Map::slot_shift`] on | The slot of the last cell, which indexes the map |
/// | The rest | The moves that are barred: on a small board, one bit for each earlier cell of the path |
pub(super) type Place = u32;

/// How a [`Place`] changes with a move in each direction, and what bars the move. It is the same from every cell.
#[derive(Clone, Copy, Debug)]
pub(super) struct Moves {
    /// The bits of a slot that number a cell, where a place has a bit for each cell, and else none.
    pub(super) cell_mask: u32,
    /// The bit that bars each move, in a place that is rotated so that its last cell has bit 0.
    pub(super) barred_by: [u32; AROUND],
    /// The bits of a place that outlast a move.
    pub(super) kept: u32,
    /// What each move adds to them.
    pub(super) change: [u32; AROUND],
}

/// The cells of the boards being searched. There is a power of two of slots.
#[derive(Debug)]
pub(super) struct Map {
    /// The symbol in each direction from each slot, a byte each, from the lowest.
    pub(super) neighbours: Vec<[u32; 2]>,
    /// The same as a set of [`symbol_bit`]s.
    pub(super) nearby: Vec<u32>,
    pub(super) moves: Moves,
}

impl Map {
    /// A map with a power of two of slots, whose symbols are still to be set.
    pub(super) fn new(slots: usize, moves: Moves) -> Self {
        Self { neighbours: vec![[0; 2]; slots], nearby: vec![0; slots], moves }
    }

    /// Where the slot starts in a [`Place`], on a map with a power of two of slots.
    pub(super) fn slot_shift(slots: usize) -> u32 {
        Place::BITS - slots.ilog2()
    }

    /// Sets the symbols round a slot.
    #[inline(always)]
    pub(super) fn set(&mut self, slot: usize, neighbours: [Symbol; AROUND]) {
        let ([a, b, c, d, e, f, g, h], bit) = (neighbours, symbol_bit);
        self.nearby[slot] = bit(a) | bit(b) | bit(c) | bit(d) | bit(e) | bit(f) | bit(g) | bit(h);
        let bytes = u64::from_le_bytes(neighbours);
        self.neighbours[slot] = [bytes as u32, (bytes >> 32) as u32];
    }
}

/// Paths, with one list for each thing that is known of them.
#[derive(Debug)]
pub(super) struct Queue<const LISTS: usize> {
    pub(super) lists: [List; LISTS],
    /// How many are in use. The rest is room for whole vectors to be stored.
    pub(super) length: usize,
}

impl<const LISTS: usize> Default for Queue<LISTS> {
    fn default() -> Self {
        Self { lists: std::array::from_fn(|_| List::default()), length: 0 }
    }
}

impl<const LISTS: usize> Queue<LISTS> {
    /// Adds so many paths, and gives their part of each list to be filled in.
    pub(super) fn append(&mut self, paths: usize) -> [&mut [u32]; LISTS] {
        let start = self.length;
        self.length += paths;
        self.make_room(self.length);
        self.lists.each_mut().map(|list| &mut list[start..self.length])
    }

    /// Makes sure of room for so many paths.
    pub(super) fn make_room(&mut self, paths: usize) {
        for list in self.lists.iter_mut().filter(|list| list.len() < paths) {
            list.grow(2 * paths);
        }
    }
}
