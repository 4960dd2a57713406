//! Four lanes, for WebAssembly that is compiled with `simd128`.

use std::arch::wasm32::*;

use super::fronts::Fronts;
use super::lanes::{Chosen, Lanes};
use super::mover::ByDirection;

super::kernel!("wasm", Simd128);

static FRONTS: Fronts<16, 16> = Fronts::new(true);

/// WebAssembly's vectors. An engine that lacks them refuses the whole module.
#[derive(Clone, Copy)]
struct Simd128;

// SAFETY: each block rests on the bounds check before a load, or on what the caller vouches for.
impl Lanes for Simd128 {
    const COUNT: usize = 4;
    type Vector = v128;

    #[inline(always)]
    fn load(self, numbers: &[u32]) -> v128 {
        unsafe { v128_load(numbers[..4].as_ptr().cast()) }
    }

    #[inline(always)]
    fn spread(self, number: u32) -> v128 {
        u32x4_splat(number)
    }

    #[inline(always)]
    fn add(self, one: v128, other: v128) -> v128 {
        u32x4_add(one, other)
    }

    #[inline(always)]
    fn subtract(self, one: v128, other: v128) -> v128 {
        u32x4_sub(one, other)
    }

    #[inline(always)]
    fn and(self, one: v128, other: v128) -> v128 {
        v128_and(one, other)
    }

    #[inline(always)]
    fn rotate_right(self, vector: v128, counts: v128) -> v128 {
        let lane = |number: u32, count| number.rotate_right(count);
        u32x4(
            lane(u32x4_extract_lane::<0>(vector), u32x4_extract_lane::<0>(counts)),
            lane(u32x4_extract_lane::<1>(vector), u32x4_extract_lane::<1>(counts)),
            lane(u32x4_extract_lane::<2>(vector), u32x4_extract_lane::<2>(counts)),
            lane(u32x4_extract_lane::<3>(vector), u32x4_extract_lane::<3>(counts)),
        )
    }

    #[inline(always)]
    fn shift_right(self, vector: v128, count: u32) -> v128 {
        u32x4_shr(vector, count)
    }

    #[inline(always)]
    fn overlap(self, one: v128, other: v128) -> Chosen {
        u32x4_bitmask(u32x4_ne(v128_and(one, other), self.spread(0))).into()
    }

    #[inline(always)]
    unsafe fn gather(self, table: &[u32], keys: &[u32], shift: u32) -> v128 {
        let item = |lane: usize| unsafe { *table.get_unchecked((keys[lane] >> shift) as usize) };
        u32x4(item(0), item(1), item(2), item(3))
    }

    #[inline(always)]
    unsafe fn gather_pairs(self, table: *const [u32; 2], keys: &[u32], shift: u32) -> [v128; 2] {
        let item = |lane: usize| unsafe { table.add((keys[lane] >> shift) as usize).cast::<u64>().read_unaligned() };
        let (low, high) = (u64x2(item(0), item(1)), u64x2(item(2), item(3)));
        [u32x4_shuffle::<0, 2, 4, 6>(low, high), u32x4_shuffle::<1, 3, 5, 7>(low, high)]
    }

    #[inline(always)]
    unsafe fn store_chosen(self, to: *mut u32, chosen: Chosen, vector: v128) {
        unsafe {
            let order = v128_load(FRONTS.0[chosen as usize % 16].as_ptr().cast());
            v128_store(to.cast(), u8x16_swizzle(vector, order));
        }
    }
}

impl ByDirection for Simd128 {
    #[inline(always)]
    fn open(self, children: v128, symbols: v128, barred: v128, bar: u32) -> Chosen {
        // There is no shift by a count for each lane, so the bit of each symbol is looked up, a byte at a time.
        let symbols = u8x16_shuffle::<0, 0, 0, 0, 4, 4, 4, 4, 8, 8, 8, 8, 12, 12, 12, 12>(symbols, symbols);
        let bits = u8x16_swizzle(u64x2(0x0102_0408_1020_4080, 0), u8x16_sub(symbols, self.spread(0x0008_1018)));
        let is_free = u32x4_eq(v128_and(barred, self.spread(bar)), self.spread(0));
        self.overlap(v128_and(children, bits), is_free)
    }
}
