//! Fixes the cells of a class one at a time, from the middle, and gives up wherever the bound falls short.
//!
//! While the bound is far above the threshold, each choice gets a merged tree, whose bound is tight but costly. Near the
//! threshold, the branches of the choices are only added up.

use super::MAX_CELLS;
use super::letters::{Letters, MAX_LETTERS};
use super::tree::{Forest, Node};
use crate::error::Result;
use crate::score::Symbol;

/// A tree is merged further while its bound is above so many times the threshold.
const MERGE_ABOVE: f64 = 3.0;

/// A search through one class. The last cell is fixed first.
pub(super) struct Descent<'a, F> {
    forest: &'a mut Forest,
    class: &'a [Letters],
    threshold: u32,
    /// The size of the forest up to which there is room to merge.
    room: usize,
    /// Is given each board whose bound reaches the threshold.
    reach: F,
    board: Vec<Symbol>,
    /// For each demand, the nodes that make it and whose parents' demands are all met.
    waiting: Vec<Vec<Node>>,
    /// What those nodes add up to, for each number of free cells.
    levels: Vec<Level>,
}

/// What the free cells can add to the boards that have the others fixed.
#[derive(Clone)]
struct Level {
    /// The sum of the bounds that wait for each demand.
    sums: [u32; MAX_CELLS * MAX_LETTERS],
    /// The highest of those sums for each cell.
    highest: [u32; MAX_CELLS],
}

impl Level {
    /// Nothing waits.
    const EMPTY: Self = Self { sums: [0; _], highest: [0; _] };

    /// Counts a node whose demand is met, and says by how much less than its own bound it raises the whole one.
    fn enter(&mut self, node: Node, forest: &Forest) -> u32 {
        let mut unused = node.bound() - node.points();
        for child in forest.children(node) {
            let (sum, highest) = (&mut self.sums[child.demand()], &mut self.highest[child.cell()]);
            *sum += child.bound();
            let raised = (*sum).max(*highest);
            unused -= raised - std::mem::replace(highest, raised);
        }
        unused
    }
}

impl<'a, F: FnMut(&[Symbol]) -> Result<()>> Descent<'a, F> {
    /// A search that lets a freshly planted forest grow to `most_nodes`.
    pub(super) fn new(
        forest: &'a mut Forest,
        class: &'a [Letters],
        threshold: u32,
        most_nodes: usize,
        reach: F,
    ) -> Self {
        // No merged tree is larger than the one that was planted.
        let room = most_nodes.saturating_sub(forest.nodes.len());
        let (waiting, levels) = (vec![Vec::new(); class.len() * MAX_LETTERS], vec![Level::EMPTY; class.len() + 1]);
        Self { forest, class, threshold, room, reach, board: vec![0; class.len()], waiting, levels }
    }

    /// Searches the boards of a tree in which the first cells are still free.
    pub(super) fn search(&mut self, root: Node, free: usize) -> Result<()> {
        let size = self.forest.nodes.len();
        if root.bound() < self.threshold {
            return Ok(());
        }
        if free == 0 || size > self.room || f64::from(root.bound()) <= MERGE_ABOVE * f64::from(self.threshold) {
            self.levels[free] = Level::EMPTY;
            self.levels[free].enter(root, self.forest);
            return self.add_up(&[root], free, root.bound());
        }
        let cell = free - 1;
        let (rest, branches) = self.forest.split(root, cell);
        for (choice, symbol) in self.class[cell].iter().enumerate() {
            let mut branches = self.forest.nodes[branches.clone()].iter().copied();
            let branch = branches.find(|branch| branch.demand() == Node::demand_for(cell, choice)).unwrap_or_default();
            let merged = self.forest.merge(rest, branch);
            self.board[cell] = symbol;
            self.search(merged, cell)?;
            self.forest.nodes.truncate(size);
        }
        Ok(())
    }

    /// Goes on without merging, from a level that has just counted the nodes `entered`, and whose bound is enough.
    fn add_up(&mut self, entered: &[Node], free: usize, bound: u32) -> Result<()> {
        let Some(cell) = free.checked_sub(1) else { return (self.reach)(&self.board) };
        for &child in entered.iter().flat_map(|&node| self.forest.children(node)) {
            self.waiting[child.demand()].push(child);
        }
        let without_cell = bound - self.levels[free].highest[cell];
        for (choice, symbol) in self.class[cell].iter().enumerate() {
            let demand = Node::demand_for(cell, choice);
            let mut bound = without_cell + self.levels[free].sums[demand];
            if bound < self.threshold {
                continue;
            }
            let [next, level] = self.levels.get_disjoint_mut([cell, free]).expect("each has a level");
            next.highest = level.highest;
            next.sums[..cell * MAX_LETTERS].copy_from_slice(&level.sums[..cell * MAX_LETTERS]);
            // Most choices fall short long before their last node is counted.
            let is_enough = self.waiting[demand].iter().all(|&node| {
                bound -= next.enter(node, self.forest);
                bound >= self.threshold
            });
            if is_enough {
                self.board[cell] = symbol;
                let met = std::mem::take(&mut self.waiting[demand]);
                self.add_up(&met, cell, bound)?;
                self.waiting[demand] = met;
            }
        }
        for child in entered.iter().flat_map(|&node| self.forest.children(node)) {
            self.waiting[child.demand()].pop();
        }
        Ok(())
    }
}
