//! The level-by-level search: its steps. [`super::kernel`] has their hot loops.
//!
//! A depth-first search spends most of its time on mispredicted branches. This one keeps all the paths of one length
//! in a flat queue, and makes from it the queue of the paths one tile longer, with no branch that depends on a letter.
//! Several boards share the queue, so that it stays long enough to hide the wait for each trie node.

use super::grid::Symbol;
use super::kernel::{Kernel, Queues};
use super::paths::{Map, Place};
use super::trie::{BASE_BITS, DEAD, Node, NodeId, ROOT};

/// The most paths that one step extends. Only one letter nearly everywhere makes so many.
const MAX_PATHS: usize = 1 << 16;

/// There were more paths than a queue may hold.
#[derive(Clone, Copy, Debug)]
pub(super) struct Overflow;

/// A search under way.
#[derive(Debug, Default)]
pub(super) struct Walk {
    pub(super) kernel: Kernel,
    queues: Queues,
}

impl Walk {
    /// Adds a path of one tile for each symbol that starts a word.
    pub(super) fn start(&mut self, nodes: &[Node], tiles: impl ExactSizeIterator<Item = (Symbol, Place)>) {
        let root = nodes[ROOT as usize];
        self.add(tiles.map(|(symbol, place)| (root.child(symbol), place)));
    }

    /// Adds some paths. One with no node is dead.
    pub(super) fn add(&mut self, more: impl ExactSizeIterator<Item = (Option<NodeId>, Place)>) {
        let paths = &mut self.queues.paths;
        let start = paths.length;
        paths.length += more.len();
        paths.make_room(paths.length);
        let [ids, places] = paths.lists.each_mut().map(|list| &mut list[start..]);
        for (path, (node, place)) in ids.iter_mut().zip(places).zip(more) {
            (*path.0, *path.1) = (node.unwrap_or(DEAD), place);
        }
    }

    /// Makes every path one tile longer, and says how many there were. It is over when there were none.
    pub(super) fn step(&mut self, nodes: &[Node], map: &Map) -> Result<usize, Overflow> {
        let count = self.queues.paths.length;
        self.kernel.sift(nodes, map, &mut self.queues);
        self.queues.paths.length = 0;
        if self.queues.live.length > MAX_PATHS {
            return Err(Overflow);
        }
        self.kernel.extend(map, &mut self.queues);
        Ok(count)
    }

    /// The node, the grade and the place of each path that spelled a word before the last step.
    pub(super) fn words(&self) -> impl Iterator<Item = (usize, u8, Place)> {
        let [ids, places] = &self.queues.words.lists;
        let word = |(&id, &place): (&u32, &Place)| ((id % (1 << BASE_BITS)) as usize, (id >> BASE_BITS) as u8, place);
        ids[..self.queues.words.length].iter().zip(places).map(word)
    }
}
