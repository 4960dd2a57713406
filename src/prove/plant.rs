//! Folds the sorted terms of a class into a tree, in which each node bounds the points of the terms below it.
//!
//! A term's demands, from the last cell down, are the way from the root to the node that gets its points.

use std::hint::select_unpredictable;

use super::letters::MAX_LETTERS;
use super::node::{MAX_BOUND, MAX_CHILDREN, Node};
use super::terms::{Digits, Term};
use super::{MAX_CELLS, TooLarge};

/// So many children are copied at once, whether the node has them or not, since few have more.
const FEW: usize = 4;
/// The cell that stands for the root, which demands nothing.
const ROOT: usize = MAX_CELLS;

/// A node that is still gaining points and children.
#[derive(Clone, Copy, Debug, Default)]
struct Growing {
    /// Its own points, plus the highest bound among its children for each cell, since a cell shows only one letter.
    bound: u64,
    children: usize,
    /// The cell of its last child.
    cell: usize,
    /// The highest bound among its children for that cell.
    highest: u32,
}

/// One cell's digit in the terms.
#[derive(Clone, Copy, Debug)]
struct Digit<T> {
    cell: usize,
    shift: u32,
    mask: T,
}

/// The nodes that are finished.
struct Finished<'a> {
    /// Those whose parents are finished too.
    nodes: &'a mut Vec<Node>,
    /// The others, as a stack with room to spare.
    orphans: Vec<Node>,
    orphan_count: usize,
}

/// Replaces `nodes` with the tree of some sorted terms, and gives its root. `points` has those of each grade.
pub(super) fn plant<T: Term>(
    terms: &[T],
    digits: &Digits,
    points: &[u32],
    nodes: &mut Vec<Node>,
    most_nodes: usize,
) -> Result<Node, TooLarge> {
    let mut digit_at = [Digit { cell: ROOT, shift: 0, mask: T::default() }; u128::BITS as usize + 1];
    for (cell, bits) in digits.shifts.windows(2).enumerate() {
        let mask = T::from((1 << (bits[1] - bits[0])) - 1) << bits[0];
        digit_at[bits[0] as usize..bits[1] as usize].fill(Digit { cell, shift: bits[0], mask });
    }
    let grade_mask = T::from((1 << digits.shifts[0]) - 1);
    // The nodes on the way to the present term, each under the cell of its demand.
    let mut growing = [Growing::default(); ROOT + 1];
    nodes.clear();
    let orphans = vec![Node::default(); MAX_CELLS * MAX_CELLS * MAX_LETTERS];
    let mut finished = Finished { nodes, orphans, orphan_count: 0 };

    for (index, &term) in terms.iter().enumerate() {
        let differences = term ^ terms.get(index + 1).copied().unwrap_or_default();
        let grade = term & grade_mask;
        let mut demands = term ^ grade;
        let mut digit = digit_at[demands.lowest_bit()];
        let mut node = std::mem::take(&mut growing[digit.cell]);
        node.bound += u64::from(points[grade.into() as usize]);
        // Each node that the next term does not pass through is finished.
        while (digit.cell != ROOT) & (differences >> digit.shift != T::default()) {
            let demand = demands & digit.mask;
            let choice = (demand >> digit.shift).into() as usize - 1;
            let child = finished.add(node, Node::demand_for(digit.cell, choice))?;
            demands = demands ^ demand;
            digit = digit_at[demands.lowest_bit()];
            node = std::mem::take(&mut growing[digit.cell]);
            node.adopt(child);
        }
        growing[digit.cell] = node;
        if finished.nodes.len() + MAX_CHILDREN > most_nodes {
            return Err(TooLarge);
        }
    }
    finished.add(growing[ROOT], 0)
}

impl Growing {
    /// Counts a child.
    fn adopt(&mut self, child: Node) {
        let so_far = select_unpredictable(child.cell() == self.cell, self.highest, 0);
        self.cell = child.cell();
        self.highest = so_far.max(child.bound());
        self.bound += u64::from(self.highest - so_far);
        self.children += 1;
    }
}

impl Finished<'_> {
    /// Finishes a node, whose children are the last orphans.
    #[inline(always)]
    fn add(&mut self, node: Growing, demand: usize) -> Result<Node, TooLarge> {
        if node.bound > u64::from(MAX_BOUND) {
            return Err(TooLarge);
        }
        let (first, start) = (self.nodes.len(), self.orphan_count - node.children);
        self.nodes.extend_from_slice(&self.orphans[start..start + FEW]);
        if node.children > FEW {
            self.nodes.extend_from_slice(&self.orphans[start + FEW..self.orphan_count]);
        }
        self.nodes.truncate(first + node.children);
        let finished = Node::parent(node.bound as u32, first..first + node.children).demanding(demand);
        self.orphans[start] = finished;
        self.orphan_count = start + 1;
        Ok(finished)
    }
}
