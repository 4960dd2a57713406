//! Reading a queue with no check of its bounds.

use std::marker::PhantomData;

use super::lanes::Lanes;
use crate::score::paths::Queue;

/// Goes through a queue a vector at a time.
///
/// It always has a vector in hand, so that a loop can have all its tests at its end. V8 moves the constants out of no
/// other kind of loop.
pub(super) struct Reader<'a, L, const LISTS: usize> {
    /// Where the vector in hand starts in each list. An index beside them would take a register that the loops need.
    lists: [*const u32; LISTS],
    /// How many vectors each list has from there on, which is at least one.
    vectors: usize,
    queue: PhantomData<(L, &'a Queue<LISTS>)>,
}

impl<'a, L: Lanes, const LISTS: usize> Reader<'a, L, LISTS> {
    /// Starts at the first vector. The last is filled up with paths that have `filler` in the first list.
    #[inline(always)]
    pub(super) fn new(queue: &'a mut Queue<LISTS>, filler: u32) -> Self {
        let end = queue.length.max(1).next_multiple_of(L::COUNT);
        queue.make_room(end);
        queue.lists[0][queue.length..end].fill(filler);
        let lists = queue.lists.each_ref().map(|list| list[..end].as_ptr());
        Self { lists, vectors: end / L::COUNT, queue: PhantomData }
    }

    /// How many vectors are left in each list, with the one in hand.
    #[inline(always)]
    pub(super) fn vectors(&self) -> usize {
        self.vectors
    }

    /// The vector in hand, of one of the lists.
    #[inline(always)]
    pub(super) fn vector(&self, list: usize) -> &'a [u32] {
        // SAFETY: at least one whole vector is left, and the queue is borrowed.
        unsafe { std::slice::from_raw_parts(self.lists[list], L::COUNT) }
    }

    /// Goes on to the next vector, and says whether there is one.
    #[inline(always)]
    pub(super) fn advance(&mut self) -> bool {
        const { assert!(LISTS == 2 || LISTS == 3) };
        let has_next = self.vectors > 1;
        if has_next {
            self.vectors -= 1;
            self.lists[0] = self.lists[0].wrapping_add(L::COUNT);
            self.lists[1] = self.lists[1].wrapping_add(L::COUNT);
            if LISTS == 3 {
                self.lists[LISTS - 1] = self.lists[LISTS - 1].wrapping_add(L::COUNT);
            }
        }
        has_next
    }
}
