//! The level-by-level search: its steps. [`super::kernel`] has their hot loops.
//!
//! A depth-first search spends most of its time on mispredicted branches. This one keeps all the paths of one length
//! in a flat queue, and makes from it the queue of the paths one tile longer, with no branch that depends on a letter.
//! Several boards share the queue, so that it stays long enough to hide the wait for each trie node.
//!
//! The site's WebAssembly is optimised for size, where no loop is unrolled, and most closures and iterator adapters stay
//! calls. So what runs for each path or cell is written out, with plain loops and `#[inline(always)]`.

use super::grid::Symbol;
use super::kernel::{Kernel, Queues};
use super::paths::{Map, Place, Queue};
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
    /// Adds a path of one tile for each of some symbols, which are in the slots from `first_slot` on.
    pub(super) fn start(&mut self, nodes: &[Node], map: &Map, first_slot: usize, symbols: &[Symbol]) {
        let (root, slot_shift) = (nodes[ROOT as usize], Map::slot_shift(map.nearby.len()));
        let [ids, places] = self.queues.paths.append(symbols.len());
        let mut path = 0;
        while path < symbols.len() {
            ids[path] = root.child(symbols[path]).unwrap_or(DEAD);
            places[path] = ((first_slot + path) as Place) << slot_shift;
            path += 1;
        }
    }

    /// Adds some paths. One with no node is dead.
    pub(super) fn add(&mut self, more: impl ExactSizeIterator<Item = (Option<NodeId>, Place)>) {
        let [ids, places] = self.queues.paths.append(more.len());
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
    pub(super) fn words(&self) -> Words<'_> {
        let Queue { lists: [ids, places], length } = &self.queues.words;
        Words { ids: &ids[..*length], places: &places[..*length] }
    }
}

/// What [`Walk::words`] gives.
pub(super) struct Words<'a> {
    ids: &'a [u32],
    places: &'a [Place],
}

impl Iterator for Words<'_> {
    type Item = (usize, u8, Place);

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        let ([id, ids @ ..], [place, places @ ..]) = (self.ids, self.places) else { return None };
        *self = Self { ids, places };
        Some(((*id % (1 << BASE_BITS)) as usize, (*id >> BASE_BITS) as u8, *place))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.ids.len(), Some(self.ids.len()))
    }
}
