//! The level-by-level search: what it keeps between steps. [`super::kernel`] takes the steps.
//!
//! A depth-first search spends most of its time on mispredicted branches. This one keeps all the paths of one length
//! in a flat queue, and makes from it the queue of the paths one tile longer, with no branch that depends on a letter.
//! Several boards share the queue, so that it stays long enough to hide the wait for each trie node.

use super::grid::Symbol;
use super::kernel::Kernel;
use super::trie::{DEAD, Node, ROOT, symbol_bit};

/// How many paths, or how many neighbours, one vector holds.
pub(super) const LANES: usize = 8;
/// The rows and columns to each neighbour. Direction `7 - d` is the opposite of `d`.
pub(super) const DIRECTIONS: [(isize, isize); LANES] =
    [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];
/// The room for a small board's cells, the last of which is always blocked.
pub(super) const SMALL_BOARD: usize = 32;
/// The most paths that one step extends. Only one letter nearly everywhere makes so many.
const MAX_PATHS: usize = 1 << 16;

/// Where a path ends, and where it may not go.
///
/// | Bits | Hold |
/// |---|---|
/// | The top ones, from [`Map::slot_shift`] on | The slot of the last cell, which indexes the map |
/// | The rest | The moves that are barred: on a small board, one bit for each cell of the path |
pub(super) type Place = u32;

/// The eight moves from one cell.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C, align(64))]
pub(super) struct Moves {
    /// The left shift that turns the bit which bars this move into the sign of a [`Place`].
    pub(super) barred_shift: [u32; LANES],
    /// What the move adds to a [`Place`]: the change of slot, and one more barred bit.
    pub(super) change: [u32; LANES],
}

/// The cells of the boards being searched. Each list has a power of two of items.
#[derive(Debug, Default)]
pub(super) struct Map {
    /// The symbol in each direction from each slot.
    pub(super) neighbours: Vec<[Symbol; LANES]>,
    /// The same as a set of [`symbol_bit`]s.
    pub(super) nearby: Vec<u32>,
    /// The moves from each slot. They repeat, so the list is short.
    pub(super) moves: Vec<Moves>,
    /// The bits of a [`Place`] that outlast a move.
    pub(super) kept: u32,
}

impl Map {
    /// A map with a power of two of slots, whose symbols are still to be set.
    pub(super) fn new(slots: usize, moves: Vec<Moves>, kept: u32) -> Self {
        Self { neighbours: vec![[0; LANES]; slots], nearby: vec![0; slots], moves, kept }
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
    fn new() -> Self {
        Self { lists: std::array::from_fn(|_| Vec::new()), length: 0 }
    }

    /// Makes sure of room for so many paths.
    pub(super) fn make_room(&mut self, paths: usize) {
        for list in self.lists.iter_mut().filter(|list| list.len() < paths) {
            list.resize(2 * paths, 0);
        }
    }
}

/// There were more paths than a queue may hold.
#[derive(Clone, Copy, Debug)]
pub(super) struct Overflow;

/// A search under way.
#[derive(Debug)]
pub(super) struct Walk {
    pub(super) kernel: Kernel,
    /// The node and the place of each path of the current length.
    paths: Queue<2>,
    /// The children, the base and the place of those that can go on.
    live: Queue<3>,
    /// The node and the place of those that spell a word.
    words: Queue<2>,
}

impl Walk {
    /// A search with no paths, if this processor has the kernel.
    pub(super) fn new() -> Option<Self> {
        Some(Self { kernel: Kernel::detect()?, paths: Queue::new(), live: Queue::new(), words: Queue::new() })
    }

    /// Adds a path of one tile for each symbol that starts a word.
    pub(super) fn start(&mut self, nodes: &[Node], tiles: impl ExactSizeIterator<Item = (Symbol, Place)>) {
        let (root, paths) = (nodes[ROOT as usize], &mut self.paths);
        let start = paths.length;
        paths.length += tiles.len();
        paths.make_room(paths.length);
        let [ids, places] = paths.lists.each_mut().map(|list| &mut list[start..]);
        for (path, (symbol, place)) in ids.iter_mut().zip(places).zip(tiles) {
            (*path.0, *path.1) = (root.child(symbol).unwrap_or(DEAD), place);
        }
    }

    /// Makes every path one tile longer, and says how many there were. It is over when there were none.
    pub(super) fn step(&mut self, nodes: &[Node], map: &Map) -> Result<usize, Overflow> {
        let count = self.paths.length;
        self.kernel.sift(nodes, map, &mut self.paths, &mut self.live, &mut self.words);
        self.paths.length = 0;
        if self.live.length > MAX_PATHS {
            return Err(Overflow);
        }
        self.kernel.extend(map, &self.live, &mut self.paths);
        Ok(count)
    }

    /// The paths that spelled a word before the last step, in the order of their first tiles.
    pub(super) fn words(&self) -> impl Iterator<Item = (usize, Place)> {
        let [ids, places] = &self.words.lists;
        ids[..self.words.length].iter().zip(places).map(|(&id, &place)| (id as usize, place))
    }
}
