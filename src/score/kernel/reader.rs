//! Reading a queue with no check of its bounds.

use std::marker::PhantomData;

use super::lanes::Lanes;
use crate::score::paths::Queue;

/// Goes through a queue a vector at a time.
///
/// It always has a vector in hand, so that a loop can have all its tests at its end. V8 moves the constants out of no
/// other kind of loop.
pub(super) struct Reader<'a, L, const LISTS: usize> {
    lists: [*const u32; LISTS],
    /// Where the vector in hand starts. It is below `end`, and both are whole numbers of vectors.
    start: usize,
    /// Every list is at least this long.
    end: usize,
    queue: PhantomData<(L, &'a Queue<LISTS>)>,
}

impl<'a, L: Lanes, const LISTS: usize> Reader<'a, L, LISTS> {
    /// Starts at the first vector. The last is filled up with paths that have `filler` in the first list.
    #[inline(always)]
    pub(super) fn new(queue: &'a mut Queue<LISTS>, filler: u32) -> Self {
        let end = queue.length.max(1).next_multiple_of(L::COUNT);
        queue.make_room(end);
        queue.lists[0][queue.length..end].fill(filler);
        Self { lists: queue.lists.each_ref().map(|list| list[..end].as_ptr()), start: 0, end, queue: PhantomData }
    }

    /// How many vectors there are in each list.
    #[inline(always)]
    pub(super) fn vectors(&self) -> usize {
        self.end / L::COUNT
    }

    /// The vector in hand, of one of the lists.
    #[inline(always)]
    pub(super) fn vector(&self, list: usize) -> &'a [u32] {
        // SAFETY: a whole vector lies between `start` and `end`, and the queue is borrowed.
        unsafe { std::slice::from_raw_parts(self.lists[list].add(self.start), L::COUNT) }
    }

    /// Goes on to the next vector, and says whether there is one.
    #[inline(always)]
    pub(super) fn advance(&mut self) -> bool {
        let has_next = self.start + L::COUNT < self.end;
        if has_next {
            self.start += L::COUNT;
        }
        has_next
    }
}
