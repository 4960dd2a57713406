//! What stands for the kernel on processors that have none. There, every board is searched depth first.

use super::grid::Symbol;
use super::paths::{LANES, Map, Queue, SMALL_BOARD};
use super::trie::Node;

/// There is no value of this type.
#[derive(Clone, Copy, Debug)]
pub(super) enum Kernel {}

impl Kernel {
    /// Nothing.
    pub(super) fn detect() -> Option<Self> {
        None
    }

    /// Cannot be called.
    pub(super) fn sift(self, _: &[Node], _: &Map, _: &mut Queue<2>, _: &mut Queue<3>, _: &mut Queue<2>) {
        match self {}
    }

    /// Cannot be called.
    pub(super) fn extend(self, _: &Map, _: &mut Queue<3>, _: &mut Queue<2>) {
        match self {}
    }

    /// Cannot be called.
    pub(super) fn chart(self, _: &mut Map, _: usize, _: &[Symbol; SMALL_BOARD], _: &[[u8; LANES]]) {
        match self {}
    }
}
