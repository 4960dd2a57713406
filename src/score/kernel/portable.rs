//! One lane, in plain Rust, for any processor.

use super::lanes::{Chosen, Lanes};
use super::mover::ByDirection;
use crate::score::grid::Symbol;
use crate::score::trie::symbol_bit;

super::kernel!("portable", Portable);

/// Plain numbers.
#[derive(Clone, Copy)]
struct Portable;

impl Lanes for Portable {
    const COUNT: usize = 1;
    type Vector = u32;

    #[inline(always)]
    fn load(self, numbers: &[u32]) -> u32 {
        numbers[0]
    }

    #[inline(always)]
    fn spread(self, number: u32) -> u32 {
        number
    }

    #[inline(always)]
    fn add(self, one: u32, other: u32) -> u32 {
        one.wrapping_add(other)
    }

    #[inline(always)]
    fn subtract(self, one: u32, other: u32) -> u32 {
        one.wrapping_sub(other)
    }

    #[inline(always)]
    fn and(self, one: u32, other: u32) -> u32 {
        one & other
    }

    #[inline(always)]
    fn rotate_right(self, vector: u32, counts: u32) -> u32 {
        vector.rotate_right(counts)
    }

    #[inline(always)]
    fn shift_right(self, number: u32, count: u32) -> u32 {
        number >> count
    }

    #[inline(always)]
    fn overlap(self, one: u32, other: u32) -> Chosen {
        Chosen::from(one & other != 0)
    }

    #[inline(always)]
    unsafe fn gather(self, table: &[u32], keys: &[u32], shift: u32) -> u32 {
        // SAFETY: the caller vouches for the index.
        unsafe { *table.get_unchecked((keys[0] >> shift) as usize) }
    }

    #[inline(always)]
    unsafe fn gather_pairs(self, table: *const [u32; 2], keys: &[u32], shift: u32) -> [u32; 2] {
        // SAFETY: the caller vouches for the index.
        unsafe { *table.add((keys[0] >> shift) as usize) }
    }

    #[inline(always)]
    unsafe fn store_chosen(self, to: *mut u32, _: Chosen, number: u32) {
        // SAFETY: the caller vouches for the room.
        unsafe { *to = number };
    }
}

impl ByDirection for Portable {
    #[inline(always)]
    fn open(self, children: u32, symbols: u32, barred: u32, bar: u32) -> Chosen {
        // A product, since the compiler would turn two comparisons into slow vector code.
        Chosen::from(u64::from(children & symbol_bit(symbols as Symbol)) * u64::from(!barred & bar) != 0)
    }
}
