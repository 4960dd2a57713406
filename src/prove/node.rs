//! One node of a tree of terms, packed into a number so that many fit into the processor's caches.

use std::ops::Range;

use super::letters::MAX_LETTERS;

/// The highest bound that a node can hold.
pub(super) const MAX_BOUND: u32 = (1 << BOUND_BITS) - 1;
/// The most children of a node.
pub(super) const MAX_CHILDREN: usize = (1 << COUNT_BITS) - 1;
/// The most nodes that links can tell apart, which is 512 MiB of them.
pub(super) const MAX_NODES: usize = 1 << LINK_BITS;

// The fields, from the lowest bit. The demand takes the ten bits that are left.
const BOUND_BITS: u32 = 18;
const LINK_BITS: u32 = 26;
const COUNT_BITS: u32 = 9;
const COUNT_SHIFT: u32 = BOUND_BITS + LINK_BITS;
const LOOSE_SHIFT: u32 = COUNT_SHIFT + COUNT_BITS;
const DEMAND_SHIFT: u32 = LOOSE_SHIFT + 1;

/// The terms that make the same first demands.
///
/// A node links to its children, or else it is *loose*, and links to a merge that is not finished.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Node(u64);

/// Where a loose node's merge is kept.
#[derive(Clone, Copy, Debug)]
pub(super) struct MergeId {
    /// The cell that was being fixed when the merge was set up.
    pub(super) cell: usize,
    pub(super) index: usize,
}

impl Node {
    /// A node with its children in some stretch of the forest, and no demand yet.
    pub(super) fn parent(bound: u32, children: Range<usize>) -> Self {
        let count = (children.end - children.start) as u64;
        Self(count << COUNT_SHIFT | (children.start as u64) << BOUND_BITS | u64::from(bound))
    }

    /// A loose node, with no demand yet.
    pub(super) fn loose(bound: u32, merge: MergeId) -> Self {
        let link = (merge.cell as u64) << COUNT_SHIFT | (merge.index as u64) << BOUND_BITS;
        Self(1 << LOOSE_SHIFT | link | u64::from(bound))
    }

    /// The number that stands for a cell showing one of its letters.
    pub(super) fn demand_for(cell: usize, choice: usize) -> usize {
        cell * MAX_LETTERS + choice
    }

    /// The same node with another demand.
    pub(super) fn demanding(self, demand: usize) -> Self {
        Self(self.0 & ((1 << DEMAND_SHIFT) - 1) | (demand as u64) << DEMAND_SHIFT)
    }

    /// The same node with another bound.
    pub(super) fn bounded(self, bound: u32) -> Self {
        Self(self.0 & !u64::from(MAX_BOUND) | u64::from(bound))
    }

    /// No board collects more points from its terms than this.
    pub(super) fn bound(self) -> u32 {
        self.0 as u32 & MAX_BOUND
    }

    /// What it demands beyond its parent.
    pub(super) fn demand(self) -> usize {
        (self.0 >> DEMAND_SHIFT) as usize
    }

    /// The cell of its demand.
    pub(super) fn cell(self) -> usize {
        self.demand() / MAX_LETTERS
    }

    /// Which of that cell's letters it demands.
    pub(super) fn choice(self) -> usize {
        self.demand() % MAX_LETTERS
    }

    /// Whether more work on its merge could lower its bound.
    pub(super) fn is_loose(self) -> bool {
        self.0 >> LOOSE_SHIFT & 1 == 1
    }

    /// Whether its terms demand nothing more.
    pub(super) fn is_leaf(self) -> bool {
        !self.is_loose() & (self.count() == 0)
    }

    /// Where its children are, in the order of their demands. It must not be loose.
    pub(super) fn children(self) -> Range<usize> {
        self.link()..self.link() + self.count()
    }

    /// The merge of a loose node.
    pub(super) fn merge(self) -> MergeId {
        MergeId { cell: self.count(), index: self.link() }
    }

    /// The first child, or the index of the merge.
    fn link(self) -> usize {
        (self.0 >> BOUND_BITS) as usize % MAX_NODES
    }

    /// The number of children, or the cell of the merge.
    fn count(self) -> usize {
        (self.0 >> COUNT_SHIFT) as usize & MAX_CHILDREN
    }
}
