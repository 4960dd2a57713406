//! The memory of one class's tree, and of the trees that are merged from it.

use super::node::{MAX_CHILDREN, MergeId, Node};
use super::{MAX_CELLS, TooLarge};

/// How many nodes a cell is given room for at a time.
const PAGE: usize = 16 * (MAX_CHILDREN + 1);

/// How far the merge of two nodes has come.
#[derive(Clone, Copy, Debug)]
pub(super) enum Merge {
    /// Nothing is done yet.
    Waiting(Node, Node),
    /// This node has the children of both, and tightening them could lower its bound.
    Begun(Node),
    /// The same, but it could not.
    Done(Node),
}

/// What fixing one cell has made. It is all dropped when the cell gets its next letter.
#[derive(Debug, Default)]
pub(super) struct Shelf {
    pub(super) merges: Vec<Merge>,
    /// Where each of its pages of nodes starts.
    pages: Vec<usize>,
    /// How much of those pages is in use, as if they were end to end.
    used: usize,
}

/// All nodes and merges.
#[derive(Debug, Default)]
pub(super) struct Forest {
    /// The planted tree, and then the pages of the shelves.
    pub(super) nodes: Vec<Node>,
    pub(super) shelves: [Shelf; MAX_CELLS],
    most_nodes: usize,
    most_merges: usize,
}

impl Forest {
    /// Empties the shelves for a newly planted tree, and sets how far the forest may grow.
    pub(super) fn start(&mut self, most_nodes: usize, most_merges: usize) {
        self.shelves = Default::default();
        self.most_nodes = most_nodes;
        self.most_merges = most_merges;
    }

    /// Drops what fixing a cell has made.
    pub(super) fn clear(&mut self, cell: usize) {
        self.shelves[cell].merges.clear();
        self.shelves[cell].used = 0;
    }

    /// A merge that is kept here.
    pub(super) fn merge(&mut self, id: MergeId) -> &mut Merge {
        &mut self.shelves[id.cell].merges[id.index]
    }

    /// Where a cell has room for the children of any node, and one more. [`Self::take`] then says how many there were.
    pub(super) fn room(&mut self, cell: usize) -> Result<usize, TooLarge> {
        let shelf = &mut self.shelves[cell];
        if shelf.used % PAGE + MAX_CHILDREN >= PAGE {
            shelf.used = shelf.used.next_multiple_of(PAGE);
        }
        let (page, offset) = (shelf.used / PAGE, shelf.used % PAGE);
        if page == shelf.pages.len() {
            self.add_page(cell)?;
        }
        Ok(self.shelves[cell].pages[page] + offset)
    }

    /// Takes the first places of a cell's [`Self::room`].
    pub(super) fn take(&mut self, cell: usize, count: usize) {
        self.shelves[cell].used += count;
    }

    /// Gives a cell one more page.
    #[cold]
    fn add_page(&mut self, cell: usize) -> Result<(), TooLarge> {
        let merges: usize = self.shelves.iter().map(|shelf| shelf.merges.capacity()).sum();
        if self.nodes.len() + PAGE > self.most_nodes || merges > self.most_merges {
            return Err(TooLarge);
        }
        self.shelves[cell].pages.push(self.nodes.len());
        self.nodes.resize(self.nodes.len() + PAGE, Node::default());
        Ok(())
    }
}
