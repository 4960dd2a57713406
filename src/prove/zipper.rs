//! One step of a merge: two lists of children become one.

use std::cell::Cell;
use std::hint::select_unpredictable;

use super::forest::Merge;
use super::letters::ones;
use super::node::{MAX_CHILDREN, MergeId, Node};

/// A node for the terms of two that make the same demand, with the sum of their bounds.
///
/// `merges` are those of the `cell` that is being fixed.
#[inline(always)]
pub(super) fn join(one: Node, other: Node, cell: usize, merges: &mut Vec<Merge>) -> Node {
    let (bound, index) = (one.bound() + other.bound(), merges.len());
    // A leaf has only points, which raise the other's bound and leave its children as they are.
    let is_done = (one.is_leaf() | other.is_leaf()) & !(one.is_loose() | other.is_loose());
    // Taking the merge back is quicker than a branch, which would often be guessed wrong.
    merges.push(Merge::Waiting(one, other));
    merges.truncate(index + usize::from(!is_done));
    let done = select_unpredictable(one.is_leaf(), other, one).bounded(bound);
    select_unpredictable(is_done, done, Node::loose(bound, MergeId { cell, index }).demanding(one.demand()))
}

/// The highest bounds among the children for one cell.
#[derive(Clone, Copy, Default)]
struct Highest {
    long: u32,
    short: u32,
    /// Among the merged children that the short list has a part in.
    merged: u32,
}

/// Writes the merged list. The lists are cells, since all three lie in one forest.
pub(super) struct Zipper<'a> {
    /// Room for [`MAX_CHILDREN`] and one more, so that a mask spares the checks of bounds.
    merged: &'a [Cell<Node>],
    count: usize,
    /// The cell that is being fixed, and its merges.
    fixing: usize,
    merges: &'a mut Vec<Merge>,
    highest: [Highest; u32::BITS as usize],
    /// A bit for each cell that the short list makes demands of.
    short_cells: u32,
}

impl<'a> Zipper<'a> {
    /// Starts a list in some room, for a cell that is being fixed.
    pub(super) fn new(room: &'a [Cell<Node>], fixing: usize, merges: &'a mut Vec<Merge>) -> Self {
        Self { merged: room, count: 0, fixing, merges, highest: Default::default(), short_cells: 0 }
    }

    /// Lists the children of two nodes in order, and joins those that make the same demand.
    #[inline(always)]
    pub(super) fn zip(&mut self, one: &[Cell<Node>], other: &[Cell<Node>]) {
        // One list is often much longer, and most of it is only copied.
        let (short, mut long) = select_unpredictable(one.len() < other.len(), (one, other), (other, one));
        for child in short.iter().map(Cell::get) {
            long = self.copy_before(child.demand(), long);
            let mut merged = child;
            if let [twin, later @ ..] = long
                && twin.get().demand() == child.demand()
            {
                merged = join(child, twin.get(), self.fixing, self.merges);
                long = later;
            }
            let highest = &mut self.highest[child.cell()];
            highest.long = highest.long.max(merged.bound() - child.bound());
            highest.short = highest.short.max(child.bound());
            highest.merged = highest.merged.max(merged.bound());
            self.short_cells |= 1 << child.cell();
            self.push(merged);
        }
        self.copy_before(usize::MAX, long);
    }

    /// How many children the merged list has.
    pub(super) fn count(&self) -> usize {
        self.count
    }

    /// What the sum of the two bounds loses, now that each cell counts one highest child in place of two.
    #[inline(always)]
    pub(super) fn saving(&self) -> u32 {
        let saving = |Highest { long, short, merged }| long + short - merged.max(long);
        ones(self.short_cells).map(|cell| saving(self.highest[cell])).sum()
    }

    /// Copies the children of the long list that come before a demand, and gives the rest.
    #[inline(always)]
    fn copy_before<'b>(&mut self, demand: usize, mut long: &'b [Cell<Node>]) -> &'b [Cell<Node>] {
        while let [child, later @ ..] = long
            && child.get().demand() < demand
        {
            let child = child.get();
            let highest = &mut self.highest[child.cell()];
            highest.long = highest.long.max(child.bound());
            self.push(child);
            long = later;
        }
        long
    }

    /// Adds a child to the merged list.
    #[inline(always)]
    fn push(&mut self, child: Node) {
        self.merged[self.count & MAX_CHILDREN].set(child);
        self.count += 1;
    }
}
