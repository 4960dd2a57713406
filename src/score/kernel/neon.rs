//! Four lanes, for 64-bit ARM.

use std::arch::aarch64::*;

use super::fronts::Fronts;
use super::lanes::{Chosen, Lanes};
use super::mover::ByDirection;

super::kernel!("neon", Neon);

static FRONTS: Fronts<16, 16> = Fronts::new(true);

/// NEON, which the whole program is compiled for.
#[derive(Clone, Copy)]
struct Neon;

impl Neon {
    /// The lanes that are all ones, of a vector whose others are zero.
    #[inline(always)]
    fn chosen(self, mask: uint32x4_t) -> Chosen {
        // SAFETY: invariant 1.
        unsafe { vaddvq_u32(self.and(mask, self.load(&[1, 2, 4, 8]))) }
    }
}

// SAFETY: each block rests on invariant 1, on the bounds check before a load, or on what the caller vouches for.
impl Lanes for Neon {
    const COUNT: usize = 4;
    type Vector = uint32x4_t;

    #[inline(always)]
    fn load(self, numbers: &[u32]) -> uint32x4_t {
        unsafe { vld1q_u32(numbers[..4].as_ptr()) }
    }

    #[inline(always)]
    fn spread(self, number: u32) -> uint32x4_t {
        unsafe { vdupq_n_u32(number) }
    }

    #[inline(always)]
    fn add(self, one: uint32x4_t, other: uint32x4_t) -> uint32x4_t {
        unsafe { vaddq_u32(one, other) }
    }

    #[inline(always)]
    fn subtract(self, one: uint32x4_t, other: uint32x4_t) -> uint32x4_t {
        unsafe { vsubq_u32(one, other) }
    }

    #[inline(always)]
    fn and(self, one: uint32x4_t, other: uint32x4_t) -> uint32x4_t {
        unsafe { vandq_u32(one, other) }
    }

    #[inline(always)]
    fn rotate_right(self, vector: uint32x4_t, counts: uint32x4_t) -> uint32x4_t {
        // A count below zero shifts to the right.
        let left = |counts| unsafe { vshlq_u32(vector, vreinterpretq_s32_u32(counts)) };
        self.add(left(self.subtract(self.spread(0), counts)), left(self.subtract(self.spread(32), counts)))
    }

    #[inline(always)]
    fn shift_right(self, vector: uint32x4_t, count: u32) -> uint32x4_t {
        unsafe { vshlq_u32(vector, vdupq_n_s32(-(count as i32))) }
    }

    #[inline(always)]
    fn overlap(self, one: uint32x4_t, other: uint32x4_t) -> Chosen {
        self.chosen(unsafe { vtstq_u32(one, other) })
    }

    #[inline(always)]
    unsafe fn gather(self, table: &[u32], keys: &[u32], shift: u32) -> uint32x4_t {
        let item = |lane: usize| unsafe { *table.get_unchecked((keys[lane] >> shift) as usize) };
        self.load(&[item(0), item(1), item(2), item(3)])
    }

    #[inline(always)]
    unsafe fn gather_pairs(self, table: *const [u32; 2], keys: &[u32], shift: u32) -> [uint32x4_t; 2] {
        unsafe {
            let item = |lane: usize| vld1_u32(table.add((keys[lane] >> shift) as usize).cast());
            let (low, high) = (vcombine_u32(item(0), item(1)), vcombine_u32(item(2), item(3)));
            [vuzp1q_u32(low, high), vuzp2q_u32(low, high)]
        }
    }

    #[inline(always)]
    unsafe fn store_chosen(self, to: *mut u32, chosen: Chosen, vector: uint32x4_t) {
        unsafe {
            let order = vld1q_u8(FRONTS.0[chosen as usize % 16].as_ptr());
            vst1q_u8(to.cast(), vqtbl1q_u8(vreinterpretq_u8_u32(vector), order));
        }
    }
}

// SAFETY: each block rests on invariant 1.
impl ByDirection for Neon {
    #[inline(always)]
    fn open(self, children: uint32x4_t, symbols: uint32x4_t, barred: uint32x4_t, bar: u32) -> Chosen {
        unsafe {
            let has_child = vcltzq_s32(vreinterpretq_s32_u32(vshlq_u32(children, vreinterpretq_s32_u32(symbols))));
            self.chosen(vbicq_u32(has_child, vtstq_u32(barred, self.spread(bar))))
        }
    }
}
