//! Folds the sorted terms of a class into a tree, in which each node bounds the points of the terms below it.
//!
//! A term's demands, from the last cell down, are the way from the root to the node that gets its points. A node is
//! finished once the next term does not pass through it.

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
    bound: u32,
    children: u32,
    /// The cell of its last child.
    cell: u32,
    /// The highest bound among its children for that cell.
    highest: u32,
}

/// One cell's digit in the terms.
#[derive(Clone, Copy, Debug)]
struct Digit<T> {
    cell: usize,
    shift: u32,
    /// The bits of all higher digits.
    above: T,
    /// Those, and its own.
    from_here: T,
}

/// A tree that is being made.
struct Planting<'a> {
    nodes: &'a mut Vec<Node>,
    /// The nodes on the way to the present term, each under the cell of its demand.
    growing: [Growing; ROOT + 1],
    /// Their children so far, as a stack with room to spare.
    children: Vec<Node>,
    child_count: usize,
}

/// Replaces `nodes` with the tree of some sorted terms, and gives its root. `points` has those of each grade.
pub(super) fn plant<T: Term>(
    terms: &[T],
    digits: &Digits,
    points: &[u32],
    nodes: &mut Vec<Node>,
    most_nodes: usize,
) -> Result<Node, TooLarge> {
    let (digit_at, grade_mask) = (Digit::of_each_bit(digits), T::from((1 << digits.shifts[0]) - 1));
    let children = vec![Node::default(); MAX_CELLS * MAX_CELLS * MAX_LETTERS];
    nodes.clear();
    let mut tree = Planting { nodes, growing: Default::default(), children, child_count: 0 };

    for (index, &term) in terms.iter().enumerate() {
        let differences = term ^ terms.get(index + 1).copied().unwrap_or_default();
        let is_finished = |digit: Digit<T>| differences & digit.from_here != T::default();
        let grade = term & grade_mask;
        let mut demands = term ^ grade;
        let mut digit = digit_at[demands.lowest_bit()];
        let bound = &mut tree.growing[digit.cell].bound;
        *bound = bound.saturating_add(points[grade.into() as usize]);
        if *bound > MAX_BOUND || tree.nodes.len() + MAX_CHILDREN > most_nodes {
            return Err(TooLarge);
        }
        if !is_finished(digit) {
            continue;
        }
        // Terms that demand more would come after this one, so its node has no children.
        let mut child = Node::parent(std::mem::take(bound), 0..0);
        loop {
            child = child.demanding(digit.demand_in(demands));
            demands = demands & digit.above;
            digit = digit_at[demands.lowest_bit()];
            let mut parent = std::mem::take(&mut tree.growing[digit.cell]);
            parent.adopt(child)?;
            if !is_finished(digit) {
                tree.keep(parent, digit.cell, child);
                break;
            }
            child = tree.finish(parent, child);
        }
    }
    let first = tree.nodes.len();
    tree.nodes.extend_from_slice(&tree.children[..tree.child_count]);
    if tree.nodes.len() > most_nodes {
        return Err(TooLarge);
    }
    Ok(Node::parent(tree.growing[ROOT].bound, first..tree.nodes.len()))
}

impl<T: Term> Digit<T> {
    /// The digit that each bit of a term is in, and then one for the root, which is never finished.
    fn of_each_bit(digits: &Digits) -> [Self; u128::BITS as usize + 1] {
        let mut above = T::default();
        let mut all = [Self { cell: ROOT, shift: 0, above, from_here: above }; _];
        for (cell, bits) in digits.shifts.windows(2).enumerate().rev() {
            let from_here = above | T::from((1 << (bits[1] - bits[0])) - 1) << bits[0];
            all[bits[0] as usize..bits[1] as usize].fill(Self { cell, shift: bits[0], above, from_here });
            above = from_here;
        }
        all
    }

    /// What a term whose lowest digit this is demands of its cell.
    fn demand_in(self, demands: T) -> usize {
        let digit = (demands ^ (demands & self.above)) >> self.shift;
        Node::demand_for(self.cell, digit.into() as usize - 1)
    }
}

impl Growing {
    /// Counts a child.
    fn adopt(&mut self, child: Node) -> Result<(), TooLarge> {
        let so_far = select_unpredictable(child.cell() as u32 == self.cell, self.highest, 0);
        self.cell = child.cell() as u32;
        self.highest = so_far.max(child.bound());
        self.bound += self.highest - so_far;
        self.children += 1;
        if self.bound > MAX_BOUND { Err(TooLarge) } else { Ok(()) }
    }
}

impl Planting<'_> {
    /// Puts back a node that is not finished, with its new child.
    #[inline(always)]
    fn keep(&mut self, node: Growing, cell: usize, child: Node) {
        self.growing[cell] = node;
        self.children[self.child_count] = child;
        self.child_count += 1;
    }

    /// Finishes a node that has just gained its last child.
    #[inline(always)]
    fn finish(&mut self, node: Growing, last: Node) -> Node {
        let (first, earlier) = (self.nodes.len(), node.children as usize - 1);
        let start = self.child_count - earlier;
        self.nodes.extend_from_slice(&self.children[start..start + FEW]);
        if earlier > FEW {
            self.nodes.extend_from_slice(&self.children[start + FEW..self.child_count]);
        }
        self.nodes.truncate(first + earlier);
        self.nodes.push(last);
        self.child_count = start;
        Node::parent(node.bound, first..first + earlier + 1)
    }
}
