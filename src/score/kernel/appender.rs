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
        const { assert!(LISTS == 2 || LISTS == 3) };
        // SAFETY: each earlier push added at most one vector to the length, so one more fits.
        unsafe {
            self.lanes.store_chosen(self.lists[0].add(self.length), chosen, vectors[0]);
            self.lanes.store_chosen(self.lists[1].add(self.length), chosen, vectors[1]);
            if LISTS == 3 {
                self.lanes.store_chosen(self.lists[LISTS - 1].add(self.length), chosen, vectors[LISTS - 1]);
            }
        }
        self.length += chosen.count_ones() as usize;
    }
}

#[cfg(any(target_arch = "x86_64", all(target_arch = "wasm32", target_feature = "simd128")))]
impl<L> Appender<'_, L, 2> {
    /// Appends so many paths, and says where in each list the caller must store them.
    ///
    /// # Safety
    ///
    /// This counts as one push for each vector that they need.
    #[inline(always)]
    pub(super) unsafe fn claim(&mut self, count: usize) -> [*mut u32; 2] {
        // SAFETY: as in `push`.
        let ends = unsafe { [self.lists[0].add(self.length), self.lists[1].add(self.length)] };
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
