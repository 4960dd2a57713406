//! Scores small boards several at a time. A path's cells fit into its [`Place`], so the walk is exact.

use arrayvec::ArrayVec;

use super::anchor::{Anchor, Lookout, SMALL_BOARD, Small};
use super::grid::{BLOCKED, Grid, Symbol};
use super::paths::{AROUND, DIRECTIONS, Map, Moves, Place, offsets};
use super::trie::{Node, Trie};
use super::walk::{Overflow, Walk};
use super::{Tally, Values};
use crate::board::Size;

/// The most cells: a bit for each, and the number of one, fill a [`Place`].
pub(super) const MAX_CELLS: usize = 27;
/// The most boards, which have a bit each in [`Counted`]. With more, the queues would outgrow the first-level cache.
const MAX_BOARDS: usize = 8;
/// The top bits of a place, which tell its board and roughly its row.
const REGION_BITS: u32 = 5;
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
    boards: Vec<Small>,
    lookout: Lookout,
}

/// For each trie node, the boards of a batch that its word has been counted on, a bit each. Between batches it is zero.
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
        Self { size, cell_bits, around, map, boards: Vec::new(), lookout: Lookout::default() }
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
    pub(super) fn drain(&mut self) -> impl Iterator<Item = Small> {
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
        let mut cell = 0;
        while cell < self.around.len() {
            let (around, mut number) = (self.around[cell], 0);
            while number < self.boards.len() {
                self.map.set((number << self.cell_bits) + cell, symbols_at(&self.boards[number], &around));
                number += 1;
            }
            cell += 1;
        }
        let (nodes, slot_shift) = (trie.nodes.as_slice(), Map::slot_shift(self.map.nearby.len()));
        counted.resize(nodes.len(), 0);
        let search =
            Search { nodes, values, map: &self.map, boards: &self.boards, cell_bits: self.cell_bits, slot_shift };
        match self.lookout.anchor_for(&self.boards, nodes, &self.around) {
            Some(anchor) => search.beside(anchor, walk, counted),
            None => search.afresh(self.size.area(), walk, counted),
        }
    }
}

/// What the search of one batch reads.
#[derive(Clone, Copy)]
struct Search<'a> {
    nodes: &'a [Node],
    values: &'a Values,
    map: &'a Map,
    boards: &'a [Small],
    cell_bits: u32,
    slot_shift: u32,
}

impl Search<'_> {
    /// The place of a path that starts at a cell of a board.
    fn place(self, board: usize, cell: usize) -> Place {
        (((board << self.cell_bits) + cell) as Place) << self.slot_shift
    }

    /// The board that a place is on.
    fn board_of(self, place: Place) -> usize {
        (u64::from(place) >> (self.slot_shift + self.cell_bits)) as usize % MAX_BOARDS
    }

    /// Scores the boards from each of their cells.
    fn afresh(self, cells: usize, walk: &mut Walk, counted: &mut [u8]) -> Result<[Tally; MAX_BOARDS], Overflow> {
        for (number, board) in self.boards.iter().enumerate() {
            walk.start(self.nodes, self.map, number << self.cell_bits, &board[..cells]);
        }
        // With one sum for each board, each word would wait for the last one to be added.
        let mut sums = [Tally::default(); 1 << REGION_BITS];
        let board_in = |region: usize| self.board_of((region as Place) << (Place::BITS - REGION_BITS));
        let board_bits: [u8; 1 << REGION_BITS] = std::array::from_fn(|region| 1 << board_in(region));
        // The trie has a power of two of nodes, so a mask spares the checks of bounds.
        let in_trie = counted.len().checked_sub(1).expect("a trie has nodes");
        while walk.step(self.nodes, self.map)? > 0 {
            for (node, grade, place) in walk.words() {
                let region = (place >> (Place::BITS - REGION_BITS)) as usize;
                let is_new = mark(&mut counted[node & in_trie], board_bits[region]);
                sums[region] += self.values.of(if is_new { grade } else { 0 });
            }
            // All paths of one word are equally long, so these words will not come again.
            for (node, ..) in walk.words() {
                counted[node & in_trie] = 0;
            }
        }
        let mut tallies = [Tally::default(); MAX_BOARDS];
        (0..).zip(sums).for_each(|(region, sum)| tallies[board_in(region)] += sum);
        Ok(tallies)
    }

    /// Scores the boards from only the cells in which they differ from an anchor.
    fn beside(self, anchor: &mut Anchor, walk: &mut Walk, counted: &mut [u8]) -> Result<[Tally; MAX_BOARDS], Overflow> {
        self.boards.iter().for_each(|board| anchor.prepare(board, self.nodes, self.values));
        let kept: ArrayVec<_, MAX_BOARDS> = self.boards.iter().map(|board| anchor.kept(board)).collect();
        let mut tallies = [Tally::default(); MAX_BOARDS];
        for (number, board) in self.boards.iter().enumerate() {
            tallies[number] = kept[number].tally;
            for (cell, paths) in anchor.entries(board) {
                walk.add(paths.map(|(node, earlier)| (node, self.place(number, cell) | earlier)));
            }
        }
        // These paths start at different lengths, so a word may come again at any step.
        let (mut marked, mut stepped) = (Vec::new(), walk.step(self.nodes, self.map));
        while let Ok(1..) = stepped {
            for (node, grade, place) in walk.words() {
                let board = self.board_of(place);
                let is_new = mark(&mut counted[node], 1 << board) & !anchor.is_among(kept[board], node);
                tallies[board] += self.values.of(grade * u8::from(is_new));
            }
            marked.extend(walk.words().map(|(node, ..)| node));
            stepped = walk.step(self.nodes, self.map);
        }
        marked.into_iter().for_each(|node| counted[node] = 0);
        stepped.map(|_| tallies)
    }
}

/// The symbols in some cells of a board.
#[inline(always)]
fn symbols_at(board: &Small, cells: &[u8; AROUND]) -> [Symbol; AROUND] {
    macro_rules! symbols {
        ($($direction:literal)*) => { [$(board[usize::from(cells[$direction]) % SMALL_BOARD]),*] };
    }
    symbols!(0 1 2 3 4 5 6 7)
}

/// Marks a word as counted on a board, and says whether that is new.
#[inline(always)]
fn mark(boards: &mut u8, board_bit: u8) -> bool {
    std::mem::replace(boards, *boards | board_bit) & board_bit == 0
}
