//! Merges two trees, but only as far as it takes to lower their bound to a goal.
//!
//! The sum of two bounds holds for the terms of both trees. The merged tree's bound is mostly far lower, since the two
//! seldom want the same letters. Only the highest child for each cell counts in a bound, so the others can wait.

use std::cell::Cell;
use std::hint::select_unpredictable;
use std::ops::Range;

use super::TooLarge;
use super::forest::{Forest, Merge};
use super::node::{MAX_CHILDREN, MergeId, Node};
use super::zipper::Zipper;

/// How much of the excess over a goal the children for one cell are asked to shed.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Ask {
    /// Their share by their bound. The first points that they shed are by far the cheapest.
    TheirShare,
    /// All of it, or else all that they can.
    Everything,
}

impl Forest {
    /// A node for the same terms. Either its bound is at most `goal`, or it is not loose.
    #[inline(always)]
    pub(super) fn tighten(&mut self, node: Node, goal: u32) -> Result<Node, TooLarge> {
        if node.is_loose() && node.bound() > goal { self.tighten_loose(node, goal) } else { Ok(node) }
    }

    /// The same for a loose node. The merge keeps what is gained, since other trees may hold the node too.
    fn tighten_loose(&mut self, node: Node, goal: u32) -> Result<Node, TooLarge> {
        if let Merge::Done(merged) = *self.merge(node.merge()) {
            return Ok(merged.demanding(node.demand()));
        }
        let merged = self.expand(node)?;
        let merged = self.lower(merged, goal, Ask::TheirShare)?;
        let merged = self.lower(merged, goal, Ask::Everything)?;
        if merged.bound() <= goal {
            *self.merge(node.merge()) = Merge::Begun(merged);
            Ok(node.bounded(merged.bound()))
        } else {
            *self.merge(node.merge()) = Merge::Done(merged);
            Ok(merged.demanding(node.demand()))
        }
    }

    /// Tightens the children of a node, cell by cell, until its bound is at most `goal`.
    #[inline(always)]
    fn lower(&mut self, parent: Node, goal: u32, ask: Ask) -> Result<Node, TooLarge> {
        let (mut children, mut bound, mut unasked) = (parent.children(), parent.bound(), parent.bound());
        while !children.is_empty() && bound > goal {
            let (rivals, best) = self.last_rivals(children.clone());
            let highest = self.nodes[best].bound();
            if self.nodes[best].is_loose() {
                let excess = bound - goal;
                let asked = match ask {
                    Ask::TheirShare => (excess as f32 * highest as f32 / unasked as f32) as u32,
                    Ask::Everything => excess,
                };
                bound -= highest - self.lower_rivals(rivals.clone(), best, highest.saturating_sub(asked))?;
            }
            unasked -= highest;
            children.end = rivals.start;
        }
        Ok(parent.bounded(bound))
    }

    /// Those of some children that make demands of the same cell as the last one, and the one with the highest bound.
    #[inline(always)]
    fn last_rivals(&self, children: Range<usize>) -> (Range<usize>, usize) {
        let nodes = &self.nodes[children.clone()];
        let cell = nodes[nodes.len() - 1].cell();
        let (mut start, mut best, mut highest) = (nodes.len(), 0, 0);
        while start > 0 && nodes[start - 1].cell() == cell {
            start -= 1;
            best = select_unpredictable(nodes[start].bound() >= highest, start, best);
            highest = highest.max(nodes[start].bound());
        }
        (children.start + start..children.end, children.start + best)
    }

    /// Tightens the children for one cell towards a goal, the best first, and gives their highest bound.
    #[inline(always)]
    fn lower_rivals(&mut self, rivals: Range<usize>, best: usize, goal: u32) -> Result<u32, TooLarge> {
        self.nodes[best] = self.tighten(self.nodes[best], goal)?;
        let mut highest = self.nodes[best].bound();
        for index in rivals {
            // To go below a rival would gain nothing.
            self.nodes[index] = self.tighten(self.nodes[index], goal.max(highest))?;
            highest = highest.max(self.nodes[index].bound());
        }
        Ok(highest)
    }

    /// A node for the same terms that links to its children.
    #[inline(always)]
    fn expand(&mut self, node: Node) -> Result<Node, TooLarge> {
        if !node.is_loose() {
            return Ok(node);
        }
        match *self.merge(node.merge()) {
            Merge::Waiting(one, other) => self.begin(node.merge(), one, other),
            Merge::Begun(merged) | Merge::Done(merged) => Ok(merged),
        }
    }

    /// Begins a merge: lists the children of both nodes, and joins those that make the same demand.
    fn begin(&mut self, id: MergeId, one: Node, other: Node) -> Result<Node, TooLarge> {
        let (one, other) = (self.expand(one)?, self.expand(other)?);
        let first = self.room(id.cell)?;
        let nodes = Cell::from_mut(self.nodes.as_mut_slice()).as_slice_of_cells();
        let mut zipper = Zipper::new(&nodes[first..=first + MAX_CHILDREN], id.cell, &mut self.shelves[id.cell].merges);
        zipper.zip(&nodes[one.children()], &nodes[other.children()]);
        let (count, saving) = (zipper.count(), zipper.saving());
        self.take(id.cell, count);
        let merged = Node::parent(one.bound() + other.bound() - saving, first..first + count);
        *self.merge(id) = Merge::Begun(merged);
        Ok(merged)
    }
}
