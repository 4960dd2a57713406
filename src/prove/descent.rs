//! Fixes the cells of a class one at a time, and gives up wherever the bound falls short.

use super::TooLarge;
use super::class::Class;
use super::forest::Forest;
use super::letters::MAX_LETTERS;
use super::node::Node;
use super::words::Symbols;
use super::zipper::join;
use crate::error::Error;

/// Why a descent ends early.
#[derive(Debug)]
pub(super) enum Stop {
    /// The class has to be halved.
    TooLarge,
    /// The whole proof fails.
    Failed(Error),
}

impl From<TooLarge> for Stop {
    fn from(_: TooLarge) -> Self {
        Self::TooLarge
    }
}

/// A search through one class. The last cell is fixed first.
pub(super) struct Descent<'a, F> {
    forest: &'a mut Forest,
    class: &'a Class,
    symmetries: Vec<Vec<usize>>,
    threshold: u32,
    /// Is given the boards whose bounds reach the threshold, one of each set that turn or mirror into each other.
    reach: F,
    /// The letter of each cell that is fixed.
    symbols: Symbols,
}

impl<'a, F: FnMut(Symbols) -> Result<(), Error>> Descent<'a, F> {
    /// A search in a newly planted forest.
    pub(super) fn new(forest: &'a mut Forest, class: &'a Class, threshold: u32, reach: F) -> Self {
        let symbols = class.letters.iter().map(|_| 0).collect();
        Self { forest, class, symmetries: class.symmetries(), threshold, reach, symbols }
    }

    /// Searches the boards of a tree in which so many cells are still free.
    pub(super) fn search(&mut self, root: Node, free: usize) -> Result<(), Stop> {
        let root = match self.threshold.checked_sub(1) {
            Some(goal) => self.forest.tighten(root, goal)?,
            // Every board reaches a threshold of 0, whatever its terms.
            None => Node::default(),
        };
        if root.bound() < self.threshold {
            return Ok(());
        }
        let Some(cell) = free.checked_sub(1) else {
            return (self.reach)(self.class.board(&self.symbols)).map_err(Stop::Failed);
        };
        let (rest, branches) = self.split(root, cell);
        for (symbol, branch) in self.class.letters[cell].iter().zip(branches) {
            self.symbols[cell] = symbol;
            if self.has_earlier_image(cell) {
                continue;
            }
            self.forest.clear(cell);
            let merged = join(rest, branch, cell, &mut self.forest.shelves[cell].merges);
            self.search(merged, cell)?;
        }
        Ok(())
    }

    /// Whether each board with the fixed letters turns or mirrors into one that the search comes to earlier.
    fn has_earlier_image(&self, free: usize) -> bool {
        self.symmetries.iter().any(|symmetry| {
            let fixed_in_both = (free..symmetry.len()).rev().take_while(|&cell| symmetry[cell] >= free);
            let image = fixed_in_both.clone().map(|cell| self.symbols[symmetry[cell]]);
            image.lt(fixed_in_both.map(|cell| self.symbols[cell]))
        })
    }

    /// The terms of a tree that demand nothing of its last cell, and those that demand each of that cell's letters.
    fn split(&self, root: Node, cell: usize) -> (Node, [Node; MAX_LETTERS]) {
        let (first, children) = (root.children().start, &self.forest.nodes[root.children()]);
        let others = children.partition_point(|child| child.cell() < cell);
        let (mut branches, mut highest) = ([Node::default(); MAX_LETTERS], 0);
        for &child in &children[others..] {
            branches[child.choice()] = child;
            highest = highest.max(child.bound());
        }
        (Node::parent(root.bound() - highest, first..first + others), branches)
    }
}
