//! Sixteen lanes, for x86 processors with the AVX-512 of Ice Lake, Zen 4 and later.

use std::arch::asm;
use std::arch::x86_64::*;

use super::appender::Appender;
use super::avx2::Avx2;
use super::lanes::{Chosen, Lanes};
use super::mover::{Live, Mover};
use crate::score::paths::Moves;

super::kernel!(
    "avx512",
    Avx512,
    #[target_feature(enable = "avx512f,avx512bw,avx512dq,avx512vbmi,avx512vbmi2,avx512bitalg,bmi2,popcnt")]
);

/// Whether this processor has the parts of AVX-512 that are used. Those that lack them gain nothing over AVX2.
pub(super) fn can_run() -> bool {
    is_x86_feature_detected!("avx512f")
        && is_x86_feature_detected!("avx512bw")
        && is_x86_feature_detected!("avx512dq")
        && is_x86_feature_detected!("avx512vbmi")
        && is_x86_feature_detected!("avx512vbmi2")
        && is_x86_feature_detected!("avx512bitalg")
        && super::avx2::can_run()
}

/// The number of each lane.
const IN_ORDER: [u32; 16] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];
/// The lowest byte of each lane.
const LOWEST_BYTES: __mmask64 = 0x1111_1111_1111_1111;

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
        let even = self.add(self.load(&IN_ORDER), self.load(&IN_ORDER));
        let odd = self.add(even, self.spread(1));
        unsafe {
            let [low, high] = sixteen_pairs(table, keys, shift);
            [_mm512_permutex2var_epi32(low, even, high), _mm512_permutex2var_epi32(low, odd, high)]
        }
    }

    #[inline(always)]
    unsafe fn store_chosen(self, to: *mut u32, chosen: Chosen, vector: __m512i) {
        // The instruction that compresses straight to memory is very slow on Zen 4.
        unsafe { _mm512_storeu_si512(to.cast(), _mm512_mask_compress_epi32(vector, chosen as u16, vector)) }
    }
}

impl Mover for Avx512 {
    /// Each vector has all directions of eight paths.
    #[inline(always)]
    unsafe fn symbols_round(self, neighbours: *const [u32; 2], places: &[u32], shift: u32) -> [__m512i; 2] {
        // SAFETY: invariant 1, and the caller vouches for the slots.
        unsafe { sixteen_pairs(neighbours, places, shift) }
    }

    #[inline(always)]
    unsafe fn push_moves(self, live: Live<__m512i>, moves: &Moves, longer: &mut Appender<Self, 2>) {
        // SAFETY: invariant 1. Each half makes at most four vectors of moves, and the caller vouches for eight.
        unsafe {
            push_moves_of_half::<0>(&live, moves, longer);
            push_moves_of_half::<1>(&live, moves, longer);
        }
    }
}

/// Tries the 64 moves of eight paths at once, a byte for each, and widens only the open ones to whole lanes.
///
/// # Safety
///
/// There must be room for four pushes.
#[inline]
#[target_feature(enable = "avx512f,avx512bw,avx512dq,avx512vbmi,avx512vbmi2,avx512bitalg,popcnt")]
unsafe fn push_moves_of_half<const HALF: usize>(live: &Live<__m512i>, moves: &Moves, longer: &mut Appender<Avx512, 2>) {
    // 1. Give each path 64 bits, from which each of its eight bytes picks one. A blocked symbol picks the last, a zero.
    let lanes = _mm512_add_epi64(_mm512_setr_epi64(0, 1, 2, 3, 4, 5, 6, 7), _mm512_set1_epi64(8 * HALF as i64));
    let widen = |vector| _mm512_maskz_permutexvar_epi32(0x5555, lanes, vector);
    let bars = _mm512_set1_epi64(i64::from_le_bytes(moves.barred_by.map(|bar| bar.trailing_zeros() as u8)));
    let free = _mm512_bitshuffle_epi64_mask(widen(_mm512_xor_si512(live.barred, Avx512.spread(u32::MAX))), bars);
    let child_bits = _mm512_xor_si512(live.symbols[HALF], _mm512_set1_epi8(31));
    let open = _mm512_mask_bitshuffle_epi64_mask(free, widen(live.children), child_bits);

    // 2. Pack the symbols of the open moves, and their tags: a direction in the high four bits, and a lane in the low.
    let tags =
        _mm512_add_epi8(_mm512_mullo_epi64(lanes, _mm512_set1_epi8(1)), _mm512_set1_epi64(0x7060_5040_3020_1000));
    let [symbols, tags] = [live.symbols[HALF], tags].map(|bytes| _mm512_mask_compress_epi8(bytes, open, bytes));

    // 3. Make them, sixteen at a time. A permutation reads only the low four bits of a lane.
    let changes = _mm512_zextsi256_si512(Avx2.load(&moves.change));
    let (count, mut made) = (open.count_ones() as usize, 0);
    // SAFETY: there are at most 64.
    let [nodes, places] = unsafe { longer.claim(count) };
    loop {
        let next = Avx512.add(Avx512.load(&IN_ORDER), Avx512.spread(made as u32));
        let [symbol, tag] = [symbols, tags].map(|bytes| _mm512_maskz_permutexvar_epi8(LOWEST_BYTES, next, bytes));
        let change = _mm512_permutexvar_epi32(Avx512.shift_right(tag, 4), changes);
        // SAFETY: `made` is at most 48, so this is within the four vectors.
        unsafe {
            _mm512_storeu_si512(nodes.add(made).cast(), Avx512.add(_mm512_permutexvar_epi32(tag, live.bases), symbol));
            _mm512_storeu_si512(places.add(made).cast(), Avx512.add(_mm512_permutexvar_epi32(tag, live.left), change));
        }
        made += Avx512::COUNT;
        if made >= count {
            break;
        }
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

/// Sixteen items of eight bytes, in order. The gather instruction is slower than plain loads on many processors.
///
/// # Safety
///
/// Each of the first sixteen keys, shifted right by `shift`, must be an index into `table`.
#[inline(always)]
unsafe fn sixteen_pairs(table: *const [u32; 2], keys: &[u32], shift: u32) -> [__m512i; 2] {
    let keys = keys.as_chunks().0;
    // SAFETY: invariant 1, and the caller vouches for the keys.
    unsafe { [eight_pairs(table, &keys[0], shift), eight_pairs(table, &keys[1], shift)] }
}

/// Half of [`sixteen_pairs`], on the same terms.
#[inline]
#[target_feature(enable = "avx512f,avx512dq,bmi2")]
unsafe fn eight_pairs(table: *const [u32; 2], keys: &[u32; 8], shift: u32) -> __m512i {
    // SAFETY: it reads from a reference. Plain reads would become one vector, which is slow to take apart.
    let index = |lane: usize| (unsafe { std::ptr::read_volatile(&keys[lane]) } >> shift) as usize;
    // Two at a time take three masks in all, where one at a time would take more than there are registers for.
    let two = |first: usize| {
        let items;
        // SAFETY: it reads two items that the caller vouches for.
        unsafe {
            asm!(
                "vpbroadcastq {items}, [{table} + 8 * {first}]",
                "vpbroadcastq {items} {{{odd}}}, [{table} + 8 * {second}]",
                table = in(reg) table, first = in(reg) index(first), second = in(reg) index(first + 1),
                odd = in(kreg) 0xaa_u8, items = out(zmm_reg) items,
                options(pure, readonly, nostack, preserves_flags),
            );
        }
        items
    };
    let four = |first: usize| _mm512_mask_blend_epi64(0xcc, two(first), two(first + 2));
    _mm512_mask_blend_epi64(0xf0, four(0), four(4))
}
