//! Numbers that start on a page of memory.
//!
//! A store of a vector across two pages is slow, and a queue is mostly shorter than a page or two. So a list that starts
//! on one seldom has to cross.

use std::ops::{Deref, DerefMut};

/// The bytes of a page.
const PAGE: usize = 4096;

/// One list of a queue.
#[derive(Debug, Default)]
pub(super) struct List {
    room: Vec<u32>,
    /// Where the first page starts in that room.
    start: usize,
}

impl List {
    /// Lengthens it to so many numbers, and keeps those that it has.
    pub(super) fn grow(&mut self, length: usize) {
        let mut room = vec![0; length + PAGE / size_of::<u32>()];
        let start = room.as_ptr().addr().wrapping_neg() % PAGE / size_of::<u32>();
        room.truncate(start + length);
        room[start..start + self.len()].copy_from_slice(self);
        *self = Self { room, start };
    }
}

impl Deref for List {
    type Target = [u32];

    #[inline(always)]
    fn deref(&self) -> &[u32] {
        &self.room[self.start..]
    }
}

impl DerefMut for List {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [u32] {
        &mut self.room[self.start..]
    }
}
