//! What the level-by-level search works on: a map of the cells, and queues of paths.

use super::grid::Symbol;
use super::trie::symbol_bit;

/// How many paths, or how many neighbours, one vector holds.
pub(super) const LANES: usize = 8;
/// The rows and columns to each neighbour. Direction `7 - d` is the opposite of `d`.
pub(super) const DIRECTIONS: [(isize, isize); LANES] =
    [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];
/// The room for a small board's cells, the last of which is always blocked.
pub(super) const SMALL_BOARD: usize = 32;

/// How far the neighbour in each direction is, where cells are counted in rows of this length.
pub(super) fn offsets(stride: usize) -> [isize; LANES] {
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
    /// The bit that bars each move, counted from that of the last cell, and round from 31 to 0.
    pub(super) barred_by: [u32; LANES],
    /// The bits of a place that outlast a move.
    pub(super) kept: u32,
    /// What each move adds to them.
    pub(super) change: [u32; LANES],
}

/// The cells of the boards being searched. There is a power of two of slots.
#[derive(Debug)]
pub(super) struct Map {
    /// The symbol in each direction from each slot.
    pub(super) neighbours: Vec<[Symbol; LANES]>,
    /// The same as a set of [`symbol_bit`]s.
    pub(super) nearby: Vec<u32>,
    pub(super) moves: Moves,
}

impl Map {
    /// A map with a power of two of slots, whose symbols are still to be set.
    pub(super) fn new(slots: usize, moves: Moves) -> Self {
        Self { neighbours: vec![[0; LANES]; slots], nearby: vec![0; slots], moves }
    }

    /// Where the slot starts in a [`Place`], on a map with a power of two of slots.
    pub(super) fn slot_shift(slots: usize) -> u32 {
        Place::BITS - slots.ilog2()
    }

    /// Sets the symbols round a slot.
    pub(super) fn set(&mut self, slot: usize, neighbours: [Symbol; LANES]) {
        self.nearby[slot] = neighbours.iter().fold(0, |bits, &symbol| bits | symbol_bit(symbol));
        self.neighbours[slot] = neighbours;
    }
}

/// Paths, with one list for each thing that is known of them.
#[derive(Debug)]
pub(super) struct Queue<const LISTS: usize> {
    pub(super) lists: [Vec<u32>; LISTS],
    /// How many are in use. The rest is room for whole vectors to be stored.
    pub(super) length: usize,
}

impl<const LISTS: usize> Queue<LISTS> {
    /// No paths.
    pub(super) fn new() -> Self {
        Self { lists: std::array::from_fn(|_| Vec::new()), length: 0 }
    }

    /// Fills up the last vector with paths that have this in the first list.
    pub(super) fn pad(&mut self, first: u32) {
        let padded = self.length.next_multiple_of(LANES);
        self.make_room(padded);
        self.lists[0][self.length..padded].fill(first);
        self.length = padded;
    }

    /// Makes sure of room for so many paths.
    pub(super) fn make_room(&mut self, paths: usize) {
        for list in self.lists.iter_mut().filter(|list| list.len() < paths) {
            list.resize(2 * paths, 0);
        }
    }
}
