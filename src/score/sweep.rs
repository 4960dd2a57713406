//! Searches one board of any kind, and strikes each word from a copy of the trie as it is found.
//!
//! A branch whose words are all found is cut off, so a huge board gets cheaper with every row. A large board's cells do
//! not fit into a [`Place`], so the walk only bars the step straight back, and each new word that it reports is then
//! traced for real. Tiles of several letters, and more paths than a queue holds, are searched depth first.

use super::grid::{BLOCKED, Grid, Symbol};
use super::paths::{AROUND, Map, Moves, Place, offsets};
use super::trie::{Node, NodeId, ROOT, Trie, symbol_bit};
use super::walk::Walk;
use crate::board::Cell;
use crate::error::Result;
use crate::phrase::Phrase;

/// How many cells the walk starts from at once.
const STARTS: usize = 256;
/// The steps that any board may take. All paths of a 4x4 board are 12 million.
const BASE_STEPS: u64 = 15_000_000;
/// The further steps for each cell that has been started from. English needs about 100.
const STEPS_PER_CELL: u64 = 2000;

/// A trie to strike words from, and what it takes to mend it for the next board.
#[derive(Debug, Default)]
pub(super) struct Scratch {
    nodes: Vec<Node>,
    changed: Vec<NodeId>,
}

/// Calls `found` once for each word on a board, with its grade and its path.
pub(super) fn sweep(
    grid: &Grid,
    trie: &Trie,
    scratch: &mut Scratch,
    walk: Option<&mut Walk>,
    found: impl FnMut(u8, &mut dyn Iterator<Item = Cell>),
) -> Result<()> {
    if scratch.nodes.is_empty() {
        scratch.nodes.clone_from(&trie.nodes);
    }
    scratch.changed.drain(..).for_each(|id| scratch.nodes[id as usize] = trie.nodes[id as usize]);

    // A border of blocked cells spares all tests for an edge. One column of it serves two rows.
    let stride = grid.size.columns() + 1;
    let mut cells = vec![BLOCKED; (grid.size.rows() + 2) * stride + 1];
    for (row, symbols) in cells[stride + 1..].chunks_mut(stride).zip(grid.firsts.chunks(stride - 1)) {
        row[..symbols.len()].copy_from_slice(symbols);
    }
    let inside = stride + 1..cells.len() - stride - 1;
    let offsets = offsets(stride);
    let path = Vec::new();
    let mut sweep = Sweep { grid, trie, scratch, cells, stride, offsets, path, steps: 0, allowance: BASE_STEPS, found };

    let mut walk = walk.filter(|_| grid.rests.is_empty()).map(|walk| (walk, sweep.map(inside.clone())));
    for first in inside.clone().step_by(STARTS) {
        let starts = first..inside.end.min(first + STARTS);
        sweep.allowance += STEPS_PER_CELL * starts.len() as u64;
        let is_done = match &mut walk {
            Some((walk, map)) => sweep.walk_from(starts.clone(), walk, map),
            None => false,
        };
        if !is_done {
            starts.for_each(|cell| sweep.explore(cell, ROOT));
        }
        if sweep.steps > sweep.allowance {
            return Err(Phrase::TooManyPaths { steps: sweep.allowance }.into());
        }
    }
    Ok(())
}

/// A search under way. A cell is an index into `cells`.
struct Sweep<'a, F> {
    grid: &'a Grid,
    trie: &'a Trie,
    scratch: &'a mut Scratch,
    /// The board within its border. A cell is blocked while the path holds it.
    cells: Vec<Symbol>,
    stride: usize,
    offsets: [isize; AROUND],
    path: Vec<usize>,
    steps: u64,
    allowance: u64,
    found: F,
}

impl<F: FnMut(u8, &mut dyn Iterator<Item = Cell>)> Sweep<'_, F> {
    /// The symbols round a cell.
    fn neighbours(&self, cell: usize) -> [Symbol; AROUND] {
        let row = |middle: usize| *self.cells[middle - 1..].first_chunk().expect("the border is there");
        let ([a, b, c], [d, _, e], [f, g, h]) = (row(cell - self.stride), row(cell), row(cell + self.stride));
        [a, b, c, d, e, f, g, h]
    }

    /// The cells round a cell whose symbols are in a set of [`symbol_bit`]s.
    fn neighbours_among(&self, cell: usize, symbols: u32) -> impl Iterator<Item = usize> + use<F> {
        let is_wanted = |(lane, symbol)| u32::from(symbols & symbol_bit(symbol) != 0) << lane;
        let (mut lanes, offsets): (u32, _) = ((0..).zip(self.neighbours(cell)).map(is_wanted).sum(), self.offsets);
        std::iter::from_fn(move || {
            let offset = *offsets.get(lanes.trailing_zeros() as usize)?;
            lanes &= lanes - 1;
            Some(cell.wrapping_add_signed(offset))
        })
    }

    /// Counts some steps, and says whether the search may go on.
    fn spend(&mut self, steps: usize) -> bool {
        self.steps += steps as u64;
        self.steps <= self.allowance
    }

    /// Goes depth first through `cell`, from a path that spells `parent`.
    fn explore(&mut self, cell: usize, parent: NodeId) {
        let (nodes, symbol) = (&self.scratch.nodes, self.cells[cell]);
        let mut node = nodes[parent as usize].child(symbol);
        if node.is_some() && !self.grid.rests.is_empty() {
            for &symbol in &self.grid.rests[self.grid.size.index(board_cell(cell, self.stride))] {
                node = node.and_then(|node| nodes[node as usize].child(symbol));
            }
        }
        let Some(node) = node.filter(|_| self.spend(1)) else { return };
        self.cells[cell] = BLOCKED;
        self.path.push(cell);
        if self.scratch.nodes[node as usize].grade() > 0 {
            self.strike(node);
        }
        for next in self.neighbours_among(cell, self.scratch.nodes[node as usize].children) {
            self.explore(next, node);
        }
        self.path.pop();
        self.cells[cell] = symbol;
    }

    /// Reports the word that the path spells, and cuts off whatever leads to no other.
    fn strike(&mut self, mut node: NodeId) {
        let (Scratch { nodes, changed }, stride) = (&mut *self.scratch, self.stride);
        (self.found)(nodes[node as usize].grade(), &mut self.path.iter().map(|&cell| board_cell(cell, stride)));
        nodes[node as usize].remove_word();
        changed.push(node);
        while node != ROOT && nodes[node as usize].is_spent() {
            let symbol;
            (node, symbol) = self.trie.parent(node);
            nodes[node as usize].remove_child(symbol);
            changed.push(node);
        }
    }

    /// The board for the walk: a slot is a cell, and bits 1 to 8 of a place bar the way back.
    fn map(&self, inside: std::ops::Range<usize>) -> Map {
        let slots = inside.end.next_power_of_two();
        let slot_shift = Map::slot_shift(slots);
        assert!(slot_shift as usize > AROUND, "the largest board with its border leaves room for those bits");
        let moves = Moves {
            cell_mask: 0,
            barred_by: std::array::from_fn(|lane| 2 << lane),
            kept: Place::MAX << slot_shift,
            change: std::array::from_fn(|lane| (self.offsets[lane] as u32) << slot_shift | 1 << (AROUND - lane)),
        };
        let mut map = Map::new(slots, moves);
        inside.for_each(|cell| map.set(cell, self.neighbours(cell)));
        map
    }

    /// Finds the words that start in some cells, unless there are too many paths for the walk.
    fn walk_from(&mut self, starts: std::ops::Range<usize>, walk: &mut Walk, map: &Map) -> bool {
        let slot_shift = Map::slot_shift(map.nearby.len());
        walk.start(&self.scratch.nodes, map, starts.start, &self.cells[starts]);
        while let Ok(paths) = walk.step(&self.scratch.nodes, map) {
            if paths == 0 {
                return true;
            }
            self.steps += paths as u64;
            for (node, _, place) in walk.words() {
                if self.scratch.nodes[node].grade() > 0
                    && self.trace_back((place >> slot_shift) as usize, node as NodeId)
                {
                    self.strike(node as NodeId);
                    self.path.clear();
                }
            }
        }
        false
    }

    /// Looks for a true path that spells `node` and ends in `cell`, and leaves it in `path`.
    fn trace_back(&mut self, cell: usize, node: NodeId) -> bool {
        let (parent, symbol) = self.trie.parent(node);
        self.cells[cell] = BLOCKED;
        let is_traced = parent == ROOT
            || self.spend(1)
                && (self.neighbours_among(cell, symbol_bit(self.trie.parent(parent).1)))
                    .any(|before| self.trace_back(before, parent));
        self.cells[cell] = symbol;
        if is_traced {
            self.path.push(cell);
        }
        is_traced
    }
}

/// The cell of the board that an index within its border stands for.
fn board_cell(cell: usize, stride: usize) -> Cell {
    Cell::new(cell / stride - 1, cell % stride - 1)
}
