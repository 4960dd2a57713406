//! Sixteen lanes, for x86 processors with AVX-512.

use std::arch::asm;
use std::arch::x86_64::*;

use super::avx2::Avx2;
use super::lanes::{Chosen, Lanes};

super::kernel!("avx512", Avx512, #[target_feature(enable = "avx512f,avx512bw,avx512dq,bmi2,popcnt")]);

/// Whether this processor has the parts of AVX-512 that are used.
pub(super) fn can_run() -> bool {
    is_x86_feature_detected!("avx512f")
        && is_x86_feature_detected!("avx512bw")
        && is_x86_feature_detected!("avx512dq")
        && super::avx2::can_run()
}

/// Whether it keeps its clock speed on wide vectors. The first processors with AVX-512, which lack VBMI2, slow down by
/// more than the lanes gain.
pub(super) fn is_quick() -> bool {
    is_x86_feature_detected!("avx512vbmi2")
}

/// AVX-512.
#[derive(Clone, Copy)]
struct Avx512;

// SAFETY: each block rests on invariant 1, on the bounds check before a load, or on what the caller vouches for.
impl Lanes for Avx512 {
    const COUNT: usize = 16;
    type Vector = __m512i;

    #[inline(always)]
    fn load(self, numbers: &[u32]) -> __m512i {
        unsafe { _mm512_loadu_si512(numbers[..16].as_ptr().cast()) }
    }

    #[inline(always)]
    fn spread(self, number: u32) -> __m512i {
        unsafe { _mm512_set1_epi32(number as i32) }
    }

    #[inline(always)]
    fn add(self, one: __m512i, other: __m512i) -> __m512i {
        unsafe { _mm512_add_epi32(one, other) }
    }

    #[inline(always)]
    fn subtract(self, one: __m512i, other: __m512i) -> __m512i {
        unsafe { _mm512_sub_epi32(one, other) }
    }

    #[inline(always)]
    fn byte(self, vector: __m512i, which: usize) -> __m512i {
        // In a shuffle, a byte of 0x80 asks for zero.
        unsafe {
            _mm512_shuffle_epi8(
                vector,
                self.add(_mm512_set4_epi32(12, 8, 4, 0), self.spread(0x8080_8000 + which as u32)),
            )
        }
    }

    #[inline(always)]
    fn and(self, one: __m512i, other: __m512i) -> __m512i {
        unsafe { _mm512_and_si512(one, other) }
    }

    #[inline(always)]
    fn rotate_right(self, vector: __m512i, counts: __m512i) -> __m512i {
        unsafe { _mm512_rorv_epi32(vector, counts) }
    }

    #[inline(always)]
    fn shift_right(self, vector: __m512i, count: u32) -> __m512i {
        unsafe { _mm512_srlv_epi32(vector, self.spread(count)) }
    }

    #[inline(always)]
    fn overlap(self, one: __m512i, other: __m512i) -> Chosen {
        unsafe { _mm512_test_epi32_mask(one, other).into() }
    }

    #[inline(always)]
    fn open(self, children: __m512i, symbols: __m512i, barred: __m512i, bar: u32) -> Chosen {
        unsafe {
            let free = _mm512_testn_epi32_mask(barred, self.spread(bar));
            _mm512_mask_test_epi32_mask(free, _mm512_sllv_epi32(children, symbols), self.spread(1 << 31)).into()
        }
    }

    #[inline(always)]
    unsafe fn gather(self, table: &[u32], keys: &[u32], shift: u32) -> __m512i {
        if let Ok(table) = table.try_into() {
            return unsafe { look_up(table, self.shift_right(self.load(keys), shift)) };
        }
        unsafe {
            let (low, high) = (Avx2.gather(table, keys, shift), Avx2.gather(table, &keys[8..], shift));
            _mm512_inserti64x4::<1>(_mm512_castsi256_si512(low), high)
        }
    }

    #[inline(always)]
    unsafe fn gather_pairs(self, table: *const [u32; 2], keys: &[u32], shift: u32) -> [__m512i; 2] {
        let (keys, even) =
            (keys.as_chunks().0, self.load(&[0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30]));
        let odd = self.add(even, self.spread(1));
        unsafe {
            let (low, high) = (eight_pairs(table, &keys[0], shift), eight_pairs(table, &keys[1], shift));
            [_mm512_permutex2var_epi32(low, even, high), _mm512_permutex2var_epi32(low, odd, high)]
        }
    }

    #[inline(always)]
    unsafe fn store_chosen(self, to: *mut u32, chosen: Chosen, vector: __m512i) {
        // The instruction that compresses straight to memory is very slow on Zen 4.
        unsafe { _mm512_storeu_si512(to.cast(), _mm512_mask_compress_epi32(vector, chosen as u16, vector)) }
    }
}

/// Sixteen items of a table that fits into eight registers, as the map of a batch does.
#[inline]
#[target_feature(enable = "avx512f")]
fn look_up(table: &[u32; 128], indices: __m512i) -> __m512i {
    let part = |first: usize| Avx512.load(&table[first..]);
    let quarter = |first: usize| _mm512_permutex2var_epi32(part(first), indices, part(first + 16));
    let by_bit =
        |bit, low, high| _mm512_mask_blend_epi32(_mm512_test_epi32_mask(indices, _mm512_set1_epi32(bit)), low, high);
    by_bit(64, by_bit(32, quarter(0), quarter(32)), by_bit(32, quarter(64), quarter(96)))
}

/// Eight items of eight bytes. The gather instruction is slower than plain loads on many processors.
///
/// # Safety
///
/// Each key, shifted right by `shift`, must be an index into `table`.
#[inline]
#[target_feature(enable = "avx512f,avx512dq,bmi2")]
unsafe fn eight_pairs(table: *const [u32; 2], keys: &[u32; 8], shift: u32) -> __m512i {
    let mut items = _mm512_setzero_si512();
    macro_rules! fetch {
        ($($lane:literal)*) => {$(
            // SAFETY: it reads one key, and the item that the caller vouches for.
            unsafe {
                asm!(
                    "shrx {index:e}, [{keys} + 4 * {lane}], {shift:e}",
                    "vpbroadcastq {items} {{{mask}}}, [{table} + 8 * {index}]",
                    keys = in(reg) keys, lane = const $lane, shift = in(reg) shift, table = in(reg) table,
                    mask = in(kreg) 1_u8 << $lane, index = out(reg) _, items = inout(zmm_reg) items,
                    options(pure, readonly, nostack, preserves_flags),
                );
            }
        )*};
    }
    fetch!(0 1 2 3 4 5 6 7);
    items
}
