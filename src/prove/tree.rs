//! The terms of a class as a tree, in which each node bounds the points of the terms below it.

use super::letters::MAX_LETTERS;

/// The terms that make the same first demands.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Node {
    /// The points of those that demand nothing more.
    pub(super) points: u32,
    /// Those points, plus the highest bound among its children for each cell, since a cell shows only one letter.
    pub(super) bound: u32,
    /// Where its children start. They are in the order of their demands.
    first: u32,
    children: u16,
    /// What it demands beyond its parent: a cell, and which of that cell's letters.
    demand: u16,
}

impl Node {
    /// The number of a demand.
    pub(super) fn demand_for(cell: usize, choice: usize) -> usize {
        cell * MAX_LETTERS + choice
    }

    /// The number of its demand.
    pub(super) fn demand(self) -> usize {
        self.demand.into()
    }

    /// The cell of its demand.
    pub(super) fn cell(self) -> usize {
        self.demand() / MAX_LETTERS
    }

    /// Where its children are.
    fn range(self) -> std::ops::Range<usize> {
        self.first as usize..self.first as usize + usize::from(self.children)
    }
}

/// The nodes of a tree, and of the trees that are merged from it.
#[derive(Debug, Default)]
pub(super) struct Forest {
    pub(super) nodes: Vec<Node>,
    /// Children whose parents are not finished.
    pending: Vec<Node>,
}

/// Sorted terms that are being read into a tree.
struct Reading<'a> {
    terms: &'a [u64],
    /// The points of each kind of word.
    points: &'a [u32],
    /// For each bit of a digit, its cell and where the digit starts.
    digits: [(usize, u32); u64::BITS as usize],
    kind_bits: u32,
    most_nodes: usize,
}

impl Forest {
    /// Starts again with the tree of some sorted terms. `None` if it needs too many nodes, or its bound overflows.
    pub(super) fn plant(&mut self, terms: &[u64], shifts: &[u32], points: &[u32], most_nodes: usize) -> Option<Node> {
        let digits = std::array::from_fn(|bit| {
            let cell = shifts.partition_point(|&shift| shift <= bit as u32).saturating_sub(1);
            (cell, shifts[cell])
        });
        let mut reading = Reading { terms, points, digits, kind_bits: shifts[0], most_nodes };
        self.nodes.clear();
        let root = self.read(&mut reading, 0, u64::BITS - 1);
        (reading.terms.is_empty() && root.bound < u32::MAX).then_some(root)
    }

    /// Makes a node of the next terms, as long as they agree with `start` from the bit `agreed` up.
    fn read(&mut self, reading: &mut Reading<'_>, start: u64, agreed: u32) -> Node {
        let (first_child, mut points) = (self.pending.len(), 0_u32);
        while let Some(&term) = reading.terms.first()
            && (term ^ start) >> agreed == 0
            && self.nodes.len() < reading.most_nodes
        {
            let rest = term & ((1 << agreed) - 1);
            if rest >> reading.kind_bits == 0 {
                points = points.saturating_add(reading.points[rest as usize]);
                reading.terms = &reading.terms[1..];
            } else {
                let (cell, shift) = reading.digits[rest.ilog2() as usize];
                let demand = Node::demand_for(cell, (rest >> shift) as usize - 1) as u16;
                let child = self.read(reading, term, shift);
                self.pending.push(Node { demand, ..child });
            }
        }
        self.finish(first_child, points)
    }

    /// A node's children.
    pub(super) fn children(&self, node: Node) -> &[Node] {
        &self.nodes[node.range()]
    }

    /// A root without its children for the top cell, and where those children are.
    pub(super) fn split(&self, root: Node, cell: usize) -> (Node, std::ops::Range<usize>) {
        let kept = self.children(root).partition_point(|child| child.cell() < cell);
        let bound = bound_of(root.points, &self.children(root)[..kept]);
        (Node { bound, children: kept as u16, ..root }, root.range().start + kept..root.range().end)
    }

    /// The tree of the terms of two trees. Its bound is at most the sum of theirs, and mostly far less.
    pub(super) fn merge(&mut self, one: Node, other: Node) -> Node {
        if one.children == 0 || other.children == 0 {
            let parent = if one.children == 0 { other } else { one };
            return Node { points: one.points + other.points, bound: one.bound + other.bound, ..parent };
        }
        let (first_child, mut ones, mut others) = (self.pending.len(), one.range(), other.range());
        while !ones.is_empty() && !others.is_empty() {
            let (one, other) = (self.nodes[ones.start], self.nodes[others.start]);
            ones.start += usize::from(one.demand <= other.demand);
            others.start += usize::from(other.demand <= one.demand);
            let child = match one.demand == other.demand {
                true => self.merge(one, other),
                false => std::cmp::min_by_key(one, other, |child| child.demand),
            };
            self.pending.push(child);
        }
        self.pending.extend_from_slice(&self.nodes[if ones.is_empty() { others } else { ones }]);
        Node { demand: one.demand, ..self.finish(first_child, one.points + other.points) }
    }

    /// Makes a parent for the pending nodes from `first_child` on.
    fn finish(&mut self, first_child: usize, points: u32) -> Node {
        let (first, children) = (self.nodes.len() as u32, &self.pending[first_child..]);
        let node =
            Node { points, bound: bound_of(points, children), first, children: children.len() as u16, demand: 0 };
        self.nodes.extend_from_slice(children);
        self.pending.truncate(first_child);
        node
    }
}

/// Some points, plus the highest bound among some children for each cell.
fn bound_of(points: u32, children: &[Node]) -> u32 {
    let (mut sum, mut highest, mut cell) = (u64::from(points), 0, 0);
    for child in children {
        let so_far = if child.cell() == cell { highest } else { 0 };
        (highest, cell) = (so_far.max(child.bound), child.cell());
        sum += u64::from(highest - so_far);
    }
    sum.try_into().unwrap_or(u32::MAX)
}
