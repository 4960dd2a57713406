//! The hot loops of the level-by-level search. This is the only unsafe code in the crate.
//!
//! [`steps`] has the loops, written once over [`lanes::Lanes`] and [`mover::Mover`], which each processor's file
//! implements. Safety rests on four invariants, all kept within this folder:
//!
//! 1. A value that implements [`lanes::Lanes`] exists only on a processor that has its instructions.
//! 2. Node ids are checked against the trie's length, a vector at a time, before they are used.
//! 3. A slot is the top bits of a place, and no more of them are taken than the map has slots for.
//! 4. A queue is given room for all the vectors that will be pushed onto it, and is read only in whole vectors.

#![allow(unsafe_code)]

mod appender;
#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
#[cfg(any(
    target_arch = "x86_64",
    all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"),
    all(target_arch = "wasm32", target_feature = "simd128")
))]
mod fronts;
mod lanes;
mod mover;
#[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
mod neon;
// An engine that lacks the vectors refuses the whole module, so a portable kernel would only lengthen the download.
#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
mod portable;
mod reader;
mod steps;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod wasm;

use std::str::FromStr;
use std::sync::OnceLock;

pub(super) use self::steps::Queues;
use super::paths::Map;
use super::trie::Node;
use crate::error::{Error, Result, choose};

/// The kernel that every search uses.
static CHOSEN: OnceLock<Kernel> = OnceLock::new();

/// The loops, compiled for one set of instructions that this processor has.
#[derive(Clone, Copy, Debug)]
pub struct Kernel {
    name: &'static str,
    sift: unsafe fn(&[Node], &Map, &mut Queues),
    extend: unsafe fn(&Map, &mut Queues),
}

/// Defines `KERNEL` for an implementation of [`lanes::Lanes`], with the attribute that turns on its instructions.
macro_rules! kernel {
    ($name:literal, $lanes:expr $(, #[$features:meta])?) => {
        /// Only for a processor that has the instructions.
        pub(super) const KERNEL: super::Kernel = {
            $(#[$features])?
            fn sift(nodes: &[super::Node], map: &super::Map, queues: &mut super::Queues) {
                super::steps::sift($lanes, nodes, map, queues);
            }
            $(#[$features])?
            fn extend(map: &super::Map, queues: &mut super::Queues) {
                super::steps::extend($lanes, map, queues);
            }
            super::Kernel { name: $name, sift, extend }
        };
    };
}
use kernel;

impl Kernel {
    /// Each kernel that can run here, with the fastest first.
    pub fn all() -> impl Iterator<Item = Self> {
        let kernels = [
            #[cfg(target_arch = "x86_64")]
            avx512::can_run().then_some(avx512::KERNEL),
            #[cfg(target_arch = "x86_64")]
            avx2::can_run().then_some(avx2::KERNEL),
            #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
            Some(neon::KERNEL),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Some(wasm::KERNEL),
            #[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
            Some(portable::KERNEL),
        ];
        kernels.into_iter().flatten()
    }

    /// Makes it the one that searches use, if none has been made yet.
    pub fn force(self) {
        CHOSEN.get_or_init(|| self);
    }

    /// Its name, such as `avx2`.
    pub fn name(self) -> &'static str {
        self.name
    }

    /// Sorts out the paths that a neighbouring letter could go on from, and those that are words.
    pub(super) fn sift(self, nodes: &[Node], map: &Map, queues: &mut Queues) {
        // SAFETY: invariant 1, since only `all` gives out kernels.
        unsafe { (self.sift)(nodes, map, queues) }
    }

    /// Replaces the paths with every way to add one tile to a live one.
    pub(super) fn extend(self, map: &Map, queues: &mut Queues) {
        // SAFETY: as above.
        unsafe { (self.extend)(map, queues) }
    }
}

impl Default for Kernel {
    /// The one that searches use: the fastest, unless another was forced.
    fn default() -> Self {
        *CHOSEN.get_or_init(|| Self::all().next().expect("the last kernel always runs"))
    }
}

impl FromStr for Kernel {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        choose("kernel for this processor", name, Self::all().map(|kernel| (kernel.name, kernel)))
    }
}
