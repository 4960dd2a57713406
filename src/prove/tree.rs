//! The terms of a class as a tree, in which each node bounds the points of the terms below it.

use std::hint::select_unpredictable;
use std::ops::Range;

use super::letters::MAX_LETTERS;

/// The terms that make the same first demands. It is two whole numbers, so that it travels in two registers.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Node {
    /// Its bound above its points, in 32 bits each.
    values: u64,
    /// Its demand in 16 bits, above the number of its children in 16, above where they start in 32.
    links: u64,
}

impl Node {
    /// A node with no demand yet.
    fn new(points: u32, bound: u32, children: Range<usize>) -> Self {
        let links = (children.end - children.start) as u64;
        Self { values: u64::from(bound) << 32 | u64::from(points), links: links << 32 | children.start as u64 }
    }

    /// The same node with another demand.
    fn demanding(self, demand: usize) -> Self {
        Self { links: self.links & (u64::MAX >> 16) | (demand as u64) << 48, ..self }
    }

    /// The points of the terms that demand nothing more.
    pub(super) fn points(self) -> u32 {
        self.values as u32
    }

    /// Its points, plus the highest bound among its children for each cell, since a cell shows only one letter.
    pub(super) fn bound(self) -> u32 {
        (self.values >> 32) as u32
    }

    /// The number that stands for a cell showing one of its letters.
    pub(super) fn demand_for(cell: usize, choice: usize) -> usize {
        cell * MAX_LETTERS + choice
    }

    /// What it demands beyond its parent.
    pub(super) fn demand(self) -> usize {
        (self.links >> 48) as usize
    }

    /// The cell of its demand.
    pub(super) fn cell(self) -> usize {
        self.demand() / MAX_LETTERS
    }

    /// Where its children are, in the order of their demands.
    fn range(self) -> Range<usize> {
        let first = self.links as u32 as usize;
        first..first + usize::from((self.links >> 32) as u16)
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
        (reading.terms.is_empty() && root.bound() < u32::MAX).then_some(root)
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
                let demand = Node::demand_for(cell, (rest >> shift) as usize - 1);
                let child = self.read(reading, term, shift);
                self.pending.push(child.demanding(demand));
            }
        }
        self.finish(first_child, points)
    }

    /// A node's children.
    pub(super) fn children(&self, node: Node) -> &[Node] {
        &self.nodes[node.range()]
    }

    /// A root without its children for the top cell, and where those children are.
    pub(super) fn split(&self, root: Node, cell: usize) -> (Node, Range<usize>) {
        let Range { start, end } = root.range();
        let middle = start + self.children(root).partition_point(|child| child.cell() < cell);
        let highest = self.nodes[middle..end].iter().map(|child| child.bound()).max().unwrap_or(0);
        (Node::new(root.points(), root.bound() - highest, start..middle), middle..end)
    }

    /// The tree of the terms of two trees. Its bound is at most the sum of theirs, and mostly far less.
    #[inline]
    pub(super) fn merge(&mut self, one: Node, other: Node) -> Node {
        match (one.range().is_empty(), other.range().is_empty()) {
            (false, false) => self.merge_parents(one, other),
            (is_leaf, _) => Node { values: one.values + other.values, ..if is_leaf { other } else { one } },
        }
    }

    /// The same for two nodes that have children.
    fn merge_parents(&mut self, one: Node, other: Node) -> Node {
        let (first_child, mut ones, mut others) = (self.pending.len(), one.range(), other.range());
        while !ones.is_empty() && !others.is_empty() {
            let (one, other) = (self.nodes[ones.start], self.nodes[others.start]);
            ones.start += usize::from(one.demand() <= other.demand());
            others.start += usize::from(other.demand() <= one.demand());
            let child = match one.demand() == other.demand() {
                true => self.merge(one, other),
                false => select_unpredictable(one.demand() < other.demand(), one, other),
            };
            self.pending.push(child);
        }
        for index in if ones.is_empty() { others } else { ones } {
            self.pending.push(self.nodes[index]);
        }
        self.finish(first_child, one.points() + other.points()).demanding(one.demand())
    }

    /// Makes a parent for the pending nodes from `first_child` on.
    #[inline(always)]
    fn finish(&mut self, first_child: usize, points: u32) -> Node {
        let (first, mut bound, mut highest, mut cell) = (self.nodes.len(), u64::from(points), 0, 0);
        for &child in &self.pending[first_child..] {
            let so_far = select_unpredictable(child.cell() == cell, highest, 0);
            (highest, cell) = (so_far.max(child.bound()), child.cell());
            bound += u64::from(highest - so_far);
            self.nodes.push(child);
        }
        self.pending.truncate(first_child);
        Node::new(points, bound.try_into().unwrap_or(u32::MAX), first..self.nodes.len())
    }
}
