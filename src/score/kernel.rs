//! The hot loops of the level-by-level search, in AVX2. This is the only unsafe code in the crate.
//!
//! Safety rests on four invariants, all kept within this file:
//!
//! 1. A [`Kernel`] exists only on a processor that has the instructions.
//! 2. Node ids are checked against the trie's length, eight at a time, before they are used.
//! 3. A slot is the top bits of a place, and [`slot_shift`] leaves no more of them than the map has slots for.
//! 4. An [`Appender`] is given room for all the vectors that will be pushed through it.

#![allow(unsafe_code)]

use std::arch::asm;
use std::arch::x86_64::*;

use super::grid::Symbol;
use super::paths::{LANES, Map, Queue, SMALL_BOARD};
use super::trie::{BASE_BITS, DEAD, Node};

/// For each set of lanes, the permutation that moves those lanes to the front.
static COMPRESS: Aligned<[[u32; LANES]; 256]> = {
    let mut table = [[0; LANES]; 256];
    let mut set = 0;
    while set < 256 {
        let (mut left, mut front) = (set as u32, 0);
        while left != 0 {
            table[set][front] = left.trailing_zeros();
            (left, front) = (left & (left - 1), front + 1);
        }
        set += 1;
    }
    Aligned(table)
};

/// For each of the four bytes of a lane, the shuffle that keeps that one alone. A byte of 0x80 asks for zero.
static PICK: Aligned<[[u32; LANES]; 4]> = {
    let mut table = [[0; LANES]; 4];
    let mut at = 0;
    while at < 4 * LANES {
        table[at % 4][at / 4] = 0x8080_8000 | (at as u32 % 16);
        at += 1;
    }
    Aligned(table)
};

/// Keeps each vector of a table within one cache line.
#[repr(align(32))]
struct Aligned<T>(T);

/// Proof that this processor has AVX2 and the bit instructions that came with it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Kernel(());

impl Kernel {
    /// The kernel, if it can run here.
    pub(super) fn detect() -> Option<Self> {
        let can_run =
            is_x86_feature_detected!("avx2") && is_x86_feature_detected!("bmi2") && is_x86_feature_detected!("popcnt");
        can_run.then_some(Self(()))
    }

    /// Fills `live` with the paths that a neighbouring letter could go on from, and `words` with those that are words.
    pub(super) fn sift(
        self,
        nodes: &[Node],
        map: &Map,
        paths: &mut Queue<2>,
        live: &mut Queue<3>,
        words: &mut Queue<2>,
    ) {
        paths.pad(DEAD);
        // SAFETY: invariant 1.
        unsafe { sift(nodes, map, paths, live, words) }
    }

    /// Fills `longer` with every way to add one tile to a live path.
    pub(super) fn extend(self, map: &Map, live: &mut Queue<3>, longer: &mut Queue<2>) {
        live.pad(0);
        // SAFETY: invariant 1.
        unsafe { extend(map, live, longer) }
    }

    /// Sets the slots from `first` on to a small board. `around` has the cell in each direction from each cell.
    pub(super) fn chart(self, map: &mut Map, first: usize, board: &[Symbol; SMALL_BOARD], around: &[[u8; LANES]]) {
        // SAFETY: invariant 1.
        unsafe { chart(&mut map.neighbours[first..], &mut map.nearby[first..], board, around) }
    }
}

/// The right shift that turns a place into its slot.
fn slot_shift(map: &Map) -> u32 {
    let slots = map.nearby.len();
    assert!(slots > 1 && slots.is_power_of_two() && slots == map.neighbours.len());
    u32::BITS.checked_sub(slots.ilog2()).expect("a slot fits into a place")
}

/// Takes eight paths at a time. Nearly half of all paths end here, at a fraction of the cost of extending them.
#[target_feature(enable = "avx2,bmi2,popcnt")]
fn sift(nodes: &[Node], map: &Map, paths: &Queue<2>, live: &mut Queue<3>, words: &mut Queue<2>) {
    assert!(nodes.len().is_power_of_two());
    let (past_the_trie, slot_shift) = (spread(!(nodes.len() - 1) as u32), slot_shift(map));
    let (base_bits, nearby) = (spread((1 << BASE_BITS) - 1), map.nearby.as_slice());
    let [ids, places] = paths.lists.each_ref().map(|list| list[..paths.length].as_chunks::<LANES>().0);
    let (mut live, mut words) = (Appender::new(live, ids.len()), Appender::new(words, ids.len()));
    for (ids, places) in ids.iter().zip(places) {
        // 1. Fetch the eight nodes, and the letters round the eight last cells.
        assert!(_mm256_testz_si256(load(ids), past_the_trie) == 1);
        // SAFETY: invariants 2 and 3.
        let ([children, links], around) =
            unsafe { (gather_pairs(nodes, ids, 0), gather_slots(nearby, places, slot_shift)) };

        // 2. A path is live if its node has a child among those letters, and a word if it has a grade above its base.
        let is_live = !signs(_mm256_cmpeq_epi32(_mm256_and_si256(children, around), _mm256_setzero_si256()));
        let bases = _mm256_and_si256(links, base_bits);
        let is_word = !signs(_mm256_cmpeq_epi32(links, bases));
        let ids_with_lengths = _mm256_or_si256(load(ids), _mm256_xor_si256(links, bases));

        // SAFETY: invariant 4, with one push each for each chunk of `ids`.
        unsafe {
            live.push(is_live, [children, bases, load(places)]);
            words.push(is_word, [ids_with_lengths, load(places)]);
        }
    }
}

/// Takes eight paths at a time, and tries each direction on all of them at once.
#[target_feature(enable = "avx2,bmi2,popcnt")]
fn extend(map: &Map, live: &Queue<3>, longer: &mut Queue<2>) {
    let (slot_shift, neighbours, moves) = (slot_shift(map), map.neighbours.as_slice(), &map.moves);
    let (to_sign, change) = (moves.barred_by.map(|bit| spread(31 - bit)), moves.change.map(|change| spread(change)));
    let [children, bases, places] = live.lists.each_ref().map(|list| list[..live.length].as_chunks::<LANES>().0);
    let mut longer = Appender::new(longer, live.length);
    for ((children, bases), places) in children.iter().zip(bases).zip(places) {
        // 1. Fetch the symbols round the eight last cells, four directions to a vector.
        // SAFETY: invariant 3.
        let symbols = unsafe { gather_pairs(neighbours, places, slot_shift) };
        let [children, bases, places] = [load(children), load(bases), load(places)];

        // 2. Rotate each place so that its last cell has bit 0, which puts each neighbour's bit at a fixed spot.
        let cells = _mm256_and_si256(_mm256_srlv_epi32(places, spread(slot_shift)), spread(moves.cell_mask));
        let barred =
            _mm256_or_si256(_mm256_srlv_epi32(places, cells), shift_left(places, _mm256_sub_epi32(spread(32), cells)));
        // A path that leaves its cell takes on that cell's bit.
        let left = _mm256_or_si256(_mm256_and_si256(places, spread(moves.kept)), shift_left(spread(1), cells));

        let mut go = |direction: usize| {
            // 3. Shift the bit of each child, and the bit that bars each move, into the sign.
            let symbols = _mm256_shuffle_epi8(symbols[direction / 4], load(&PICK.0[direction % 4]));
            let (has_child, is_barred) = (shift_left(children, symbols), shift_left(barred, to_sign[direction]));

            // 4. Make the eight moves, and keep the open ones.
            let made = [_mm256_add_epi32(bases, symbols), _mm256_add_epi32(left, change[direction])];
            // SAFETY: invariant 4, with eight pushes for each eight live paths.
            unsafe { longer.push(signs(_mm256_andnot_si256(is_barred, has_child)), made) };
        };
        // The compiler would not unroll this as a loop, and only unrolled are the directions constants.
        let _ = [go(0), go(1), go(2), go(3), go(4), go(5), go(6), go(7)];
    }
}

/// Takes one cell at a time, and picks its neighbours out of the two halves of the board.
#[target_feature(enable = "avx2")]
fn chart(
    neighbours: &mut [[Symbol; LANES]],
    nearby: &mut [u32],
    board: &[Symbol; SMALL_BOARD],
    around: &[[u8; LANES]],
) {
    let eight = |bytes: &[u8; LANES]| i64::from_le_bytes(*bytes);
    let quarters = board.as_chunks().0;
    let [low, high] = [0, 2].map(|first| _mm_set_epi64x(eight(&quarters[first + 1]), eight(&quarters[first])));
    for ((neighbours, nearby), cells) in neighbours.iter_mut().zip(nearby).zip(around) {
        let cells = _mm_cvtsi64_si128(eight(cells));
        let symbols =
            _mm_blendv_epi8(_mm_shuffle_epi8(low, cells), _mm_shuffle_epi8(high, cells), _mm_slli_epi16::<3>(cells));
        *neighbours = _mm_cvtsi128_si64(symbols).to_le_bytes();
        let bits = _mm256_srlv_epi32(spread(1 << 31), _mm256_cvtepu8_epi32(symbols));
        let bits = _mm_or_si128(_mm256_castsi256_si128(bits), _mm256_extracti128_si256::<1>(bits));
        let bits = _mm_cvtsi128_si64(_mm_or_si128(bits, _mm_unpackhi_epi64(bits, bits)));
        *nearby = (bits | bits >> 32) as u32;
    }
}

/// Eight numbers as a vector.
#[target_feature(enable = "avx2")]
fn load(lanes: &[u32; LANES]) -> __m256i {
    // SAFETY: the array is 32 readable bytes, and the load needs no alignment.
    unsafe { _mm256_loadu_si256(lanes.as_ptr().cast()) }
}

/// One number in every lane.
#[target_feature(enable = "avx2")]
fn spread(number: u32) -> __m256i {
    _mm256_set1_epi32(number as i32)
}

/// The set of lanes whose sign is set.
#[target_feature(enable = "avx2")]
fn signs(vector: __m256i) -> u8 {
    _mm256_movemask_ps(_mm256_castsi256_ps(vector)) as u8
}

// The helpers below name their instructions, since the compiler rewrites the intrinsics into slower sequences. The
// gather instruction is slower than plain loads on many processors, so the gathers broadcast and blend.

/// The first and the second halves of eight items of eight bytes.
///
/// # Safety
///
/// Each key, shifted right by `shift`, must be an index into `table`, whose items must have no padding.
#[target_feature(enable = "avx2,bmi2")]
unsafe fn gather_pairs<T>(table: &[T], keys: &[u32; LANES], shift: u32) -> [__m256i; 2] {
    const { assert!(size_of::<T>() == 8) };
    macro_rules! item {
        ($lane:literal) => {{
            let item: __m256;
            // SAFETY: it reads one key, and the item that the caller vouches for.
            unsafe {
                asm!(
                    "shrx {index:e}, [{keys} + 4 * {lane}], {shift:e}",
                    "vpbroadcastq {item}, [{table} + 8 * {index}]",
                    keys = in(reg) keys, lane = const $lane, shift = in(reg) shift,
                    table = in(reg) table.as_ptr(), index = out(reg) _, item = out(ymm_reg) item,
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

/// What a table holds for the slots of eight places.
///
/// # Safety
///
/// Any place, shifted right by `slot_shift`, must be an index into `table`.
#[target_feature(enable = "avx2,bmi2")]
unsafe fn gather_slots(table: &[u32], places: &[u32; LANES], slot_shift: u32) -> __m256i {
    macro_rules! item {
        ($lane:literal) => {{
            let item: __m256i;
            // SAFETY: it reads one place, and the item that the caller vouches for.
            unsafe {
                asm!(
                    "shrx {slot:e}, [{places} + 4 * {lane}], {shift:e}",
                    "vpbroadcastd {item}, [{table} + 4 * {slot}]",
                    places = in(reg) places, lane = const $lane, shift = in(reg) slot_shift,
                    table = in(reg) table.as_ptr(), slot = out(reg) _, item = out(ymm_reg) item,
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

/// Refills a queue a vector at a time, and sets its length when dropped.
struct Appender<'a, const LISTS: usize> {
    lists: [*mut u32; LISTS],
    length: usize,
    queue: &'a mut Queue<LISTS>,
}

impl<'a, const LISTS: usize> Appender<'a, LISTS> {
    /// Empties a queue, and makes room in it for so many pushes.
    fn new(queue: &'a mut Queue<LISTS>, pushes: usize) -> Self {
        let room = pushes.checked_mul(LANES).expect("queues are bounded");
        queue.make_room(room);
        Self { lists: queue.lists.each_mut().map(|list| list[..room].as_mut_ptr()), length: 0, queue }
    }

    /// Appends the chosen lanes. All eight are stored, and the next push overwrites those that were not chosen.
    ///
    /// # Safety
    ///
    /// There may be no more pushes than [`Self::new`] was told of.
    #[target_feature(enable = "avx2,popcnt")]
    unsafe fn push(&mut self, chosen: u8, vectors: [__m256i; LISTS]) {
        let order = load(&COMPRESS.0[usize::from(chosen)]);
        for (list, vector) in self.lists.into_iter().zip(vectors) {
            // SAFETY: each earlier push added at most eight to the length, so eight more fit.
            unsafe { _mm256_storeu_si256(list.add(self.length).cast(), permute(order, vector)) };
        }
        self.length += chosen.count_ones() as usize;
    }
}

impl<const LISTS: usize> Drop for Appender<'_, LISTS> {
    fn drop(&mut self) {
        self.queue.length = self.length;
    }
}
