//! Eight lanes, for x86 processors since about 2013.

use std::arch::asm;
use std::arch::x86_64::*;

use super::fronts::Fronts;
use super::lanes::{Chosen, Lanes};
use super::mover::ByDirection;

super::kernel!("avx2", Avx2, #[target_feature(enable = "avx2,bmi2,popcnt")]);

/// Whether this processor has AVX2 and the bit instructions that came with it.
pub(super) fn can_run() -> bool {
    is_x86_feature_detected!("avx2") && is_x86_feature_detected!("bmi2") && is_x86_feature_detected!("popcnt")
}

static FRONTS: Fronts<256, 32> = Fronts::new(false);

/// AVX2.
#[derive(Clone, Copy)]
pub(super) struct Avx2;

// SAFETY: each block rests on invariant 1, on the bounds check before a load, or on what the caller vouches for.
impl Lanes for Avx2 {
    const COUNT: usize = 8;
    type Vector = __m256i;

    #[inline(always)]
    fn load(self, numbers: &[u32]) -> __m256i {
        unsafe { _mm256_loadu_si256(numbers[..8].as_ptr().cast()) }
    }

    #[inline(always)]
    fn spread(self, number: u32) -> __m256i {
        unsafe { _mm256_set1_epi32(number as i32) }
    }

    #[inline(always)]
    fn add(self, one: __m256i, other: __m256i) -> __m256i {
        unsafe { _mm256_add_epi32(one, other) }
    }

    #[inline(always)]
    fn subtract(self, one: __m256i, other: __m256i) -> __m256i {
        unsafe { _mm256_sub_epi32(one, other) }
    }

    #[inline(always)]
    fn and(self, one: __m256i, other: __m256i) -> __m256i {
        unsafe { _mm256_and_si256(one, other) }
    }

    #[inline(always)]
    fn rotate_right(self, vector: __m256i, counts: __m256i) -> __m256i {
        unsafe {
            _mm256_or_si256(
                _mm256_srlv_epi32(vector, counts),
                shift_left(vector, self.subtract(self.spread(32), counts)),
            )
        }
    }

    #[inline(always)]
    fn bits(self, counts: __m256i) -> __m256i {
        unsafe { shift_left(self.spread(1), counts) }
    }

    #[inline(always)]
    fn shift_right(self, vector: __m256i, count: u32) -> __m256i {
        unsafe { _mm256_srlv_epi32(vector, self.spread(count)) }
    }

    #[inline(always)]
    fn overlap(self, one: __m256i, other: __m256i) -> Chosen {
        unsafe { signs(_mm256_cmpeq_epi32(self.and(one, other), self.spread(0))) ^ 0xff }
    }

    #[inline(always)]
    unsafe fn gather(self, table: &[u32], keys: &[u32], shift: u32) -> __m256i {
        unsafe { gather(table, keys.first_chunk().expect("a whole vector"), shift) }
    }

    #[inline(always)]
    unsafe fn gather_pairs(self, table: *const [u32; 2], keys: &[u32], shift: u32) -> [__m256i; 2] {
        unsafe { gather_pairs(table, keys.first_chunk().expect("a whole vector"), shift) }
    }

    #[inline(always)]
    unsafe fn store_chosen(self, to: *mut u32, chosen: Chosen, vector: __m256i) {
        unsafe {
            let order = _mm256_loadu_si256(FRONTS.0[chosen as usize % 256].as_ptr().cast());
            _mm256_storeu_si256(to.cast(), permute(order, vector));
        }
    }
}

// SAFETY: each block rests on invariant 1.
impl ByDirection for Avx2 {
    #[inline(always)]
    fn byte(self, vector: __m256i, which: usize) -> __m256i {
        // In a shuffle, a byte of 0x80 asks for zero.
        let order = self.add(self.load(&[0, 4, 8, 12, 0, 4, 8, 12]), self.spread(0x8080_8000 + which as u32));
        unsafe { _mm256_shuffle_epi8(vector, order) }
    }

    #[inline(always)]
    fn open(self, children: __m256i, symbols: __m256i, barred: __m256i, bar: u32) -> Chosen {
        let to_top = self.spread(bar.leading_zeros());
        unsafe { signs(_mm256_andnot_si256(shift_left(barred, to_top), shift_left(children, symbols))) }
    }
}

/// The lanes whose top bit is set.
#[inline]
#[target_feature(enable = "avx2")]
fn signs(vector: __m256i) -> Chosen {
    _mm256_movemask_ps(_mm256_castsi256_ps(vector)) as Chosen
}

// The helpers below name their instructions, since the compiler rewrites the intrinsics into slower sequences. The
// gather instruction is slower than plain loads on many processors, so the gathers broadcast and blend.

/// The first and the second halves of eight items of eight bytes.
///
/// # Safety
///
/// Each key, shifted right by `shift`, must be an index into `table`.
#[inline]
#[target_feature(enable = "avx2,bmi2")]
unsafe fn gather_pairs(table: *const [u32; 2], keys: &[u32; 8], shift: u32) -> [__m256i; 2] {
    macro_rules! item {
        ($lane:literal) => {{
            let item: __m256;
            // SAFETY: it reads the item that the caller vouches for.
            unsafe {
                asm!(
                    "vpbroadcastq {item}, [{table} + 8 * {index}]",
                    table = in(reg) table, index = in(reg) (keys[$lane] >> shift) as usize, item = lateout(ymm_reg) item,
                    options(pure, readonly, nostack, preserves_flags),
                );
            }
            item
        }};
    }
    let four = |a, b, c, d| _mm256_blend_ps::<0xf0>(_mm256_blend_ps::<0xcc>(a, b), _mm256_blend_ps::<0xcc>(c, d));
    let (first, second) = (four(item!(0), item!(1), item!(4), item!(5)), four(item!(2), item!(3), item!(6), item!(7)));
    let (low, high) = (_mm256_shuffle_ps::<0x88>(first, second), _mm256_shuffle_ps::<0xdd>(first, second));
    [_mm256_castps_si256(low), _mm256_castps_si256(high)]
}

/// Eight items of four bytes.
///
/// # Safety
///
/// Each key, shifted right by `shift`, must be an index into `table`.
#[inline]
#[target_feature(enable = "avx2,bmi2")]
unsafe fn gather(table: &[u32], keys: &[u32; 8], shift: u32) -> __m256i {
    macro_rules! item {
        ($lane:literal) => {{
            let item: __m256i;
            // SAFETY: it reads one key, and the item that the caller vouches for.
            unsafe {
                asm!(
                    "shrx {index:e}, [{keys} + 4 * {lane}], {shift:e}",
                    "vpbroadcastd {item}, [{table} + 4 * {index}]",
                    keys = in(reg) keys, lane = const $lane, shift = in(reg) shift,
                    table = in(reg) table.as_ptr(), index = out(reg) _, item = out(ymm_reg) item,
                    options(pure, readonly, nostack, preserves_flags),
                );
            }
            item
        }};
    }
    let four =
        |a, b, c, d| _mm256_blend_epi32::<0xcc>(_mm256_blend_epi32::<0xaa>(a, b), _mm256_blend_epi32::<0xaa>(c, d));
    _mm256_blend_epi32::<0xf0>(
        four(item!(0), item!(1), item!(2), item!(3)),
        four(item!(4), item!(5), item!(6), item!(7)),
    )
}

/// Defines a function that is one instruction on two vectors.
macro_rules! instruction {
    ($(#[$doc:meta])* fn $name:ident($first:ident, $second:ident) = $template:literal) => {
        $(#[$doc])*
        #[inline]
        #[target_feature(enable = "avx2")]
        fn $name($first: __m256i, $second: __m256i) -> __m256i {
            let result;
            // SAFETY: it touches only registers.
            unsafe {
                asm!(
                    $template, lateout(ymm_reg) result, in(ymm_reg) $first, in(ymm_reg) $second,
                    options(pure, nomem, nostack, preserves_flags),
                );
            }
            result
        }
    };
}

instruction! {
    /// Each lane shifted left by its own count. A count of 32 gives zero.
    fn shift_left(vector, counts) = "vpsllvd {}, {}, {}"
}

instruction! {
    /// The lanes of a vector in another order.
    fn permute(order, vector) = "vpermd {}, {}, {}"
}
