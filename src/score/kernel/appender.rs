//! Filling a queue with no check of its bounds.

use super::lanes::{Chosen, Lanes};
use crate::score::paths::Queue;

/// Refills a queue a vector at a time, and sets its length when dropped.
pub(super) struct Appender<'a, L, const LISTS: usize> {
    lanes: L,
    lists: [*mut u32; LISTS],
    length: usize,
    queue: &'a mut Queue<LISTS>,
}

impl<'a, L: Lanes, const LISTS: usize> Appender<'a, L, LISTS> {
    /// Empties a queue, and makes room in it for so many pushes.
    #[inline(always)]
    pub(super) fn new(lanes: L, queue: &'a mut Queue<LISTS>, pushes: usize) -> Self {
        let room = pushes.checked_mul(L::COUNT).expect("queues are bounded");
        queue.make_room(room);
        Self { lanes, lists: queue.lists.each_mut().map(|list| list[..room].as_mut_ptr()), length: 0, queue }
    }

    /// Appends the chosen lanes. All are stored, and the next push overwrites those that were not chosen.
    ///
    /// # Safety
    ///
    /// There may be no more pushes than [`Self::new`] was told of.
    #[inline(always)]
    pub(super) unsafe fn push(&mut self, chosen: Chosen, vectors: [L::Vector; LISTS]) {
        let mut list = 0;
        // An iterator is a call each time where the code is optimised for size, as in the WebAssembly.
        while list < LISTS {
            // SAFETY: each earlier push added at most one vector to the length, so one more fits.
            unsafe { self.lanes.store_chosen(self.lists[list].add(self.length), chosen, vectors[list]) };
            list += 1;
        }
        self.length += chosen.count_ones() as usize;
    }

    /// Appends so many paths, and says where in each list the caller must store them.
    ///
    /// # Safety
    ///
    /// This counts as one push for each vector that they need.
    #[cfg(target_arch = "x86_64")]
    #[inline(always)]
    pub(super) unsafe fn claim(&mut self, count: usize) -> [*mut u32; LISTS] {
        // SAFETY: as in `push`.
        let ends = self.lists.map(|list| unsafe { list.add(self.length) });
        self.length += count;
        ends
    }
}

impl<L, const LISTS: usize> Drop for Appender<'_, L, LISTS> {
    #[inline(always)]
    fn drop(&mut self) {
        self.queue.length = self.length;
    }
}
