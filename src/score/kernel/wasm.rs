//! Four lanes, for WebAssembly that is compiled with `simd128`.

use std::arch::wasm32::*;
use std::sync::LazyLock;

use super::appender::Appender;
use super::fronts::Fronts;
use super::lanes::{Chosen, Lanes};
use super::mover::{Live, Mover};
use crate::score::paths::Moves;

super::kernel!("wasm", Simd128 { fronts: &FRONTS });

/// For sets of eight lanes, which is two vectors. It is made on first use, since that is less to download.
static FRONTS: LazyLock<Box<Fronts<256, 32>>> = LazyLock::new(|| Box::new(Fronts::new(true)));
/// A table of the eight bits of a byte. A lookup past the end of a vector gives zero.
const BITS_OF_A_BYTE: v128 = u64x2(0x8040_2010_0804_0201, 0);
/// What a byte is multiplied by to fill a lane.
const EACH_BYTE: u32 = 0x0101_0101;

/// WebAssembly's vectors. An engine that lacks them refuses the whole module.
#[derive(Clone, Copy)]
struct Simd128 {
    fronts: &'static Fronts<256, 32>,
}

impl Simd128 {
    /// The bytes of the first four of some chosen lanes, or of the second four.
    #[inline(always)]
    fn front(self, chosen: Chosen, half: usize) -> v128 {
        // SAFETY: a row of the table is two vectors.
        unsafe { v128_load(self.fronts.0[chosen as usize % 256].as_ptr().cast::<v128>().add(half % 2)) }
    }
}

// SAFETY: each block rests on the bounds check before a load, or on what the caller vouches for.
impl Lanes for Simd128 {
    const COUNT: usize = 4;
    type Vector = v128;

    #[inline(always)]
    fn load(self, numbers: &[u32]) -> v128 {
        assert!(numbers.len() >= Self::COUNT);
        unsafe { v128_load(numbers.as_ptr().cast()) }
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
        // There is no shift by a count for each lane. A product shifts left, and its high half has the bits that fell off.
        let factors = self.bits(self.and(self.subtract(self.spread(0), counts), self.spread(u32::BITS - 1)));
        let (low, high) = (u64x2_extmul_low_u32x4(vector, factors), u64x2_extmul_high_u32x4(vector, factors));
        v128_or(u32x4_shuffle::<0, 2, 4, 6>(low, high), u32x4_shuffle::<1, 3, 5, 7>(low, high))
    }

    #[inline(always)]
    fn bits(self, counts: v128) -> v128 {
        let within_each_byte = u8x16_sub(u32x4_mul(counts, self.spread(EACH_BYTE)), self.spread(0x1810_0800));
        u8x16_swizzle(BITS_OF_A_BYTE, within_each_byte)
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
        let table = table.as_ptr();
        unsafe {
            let (first, second) = (item(table, keys[0], shift), item(table, keys[1], shift));
            u32x4(first, second, item(table, keys[2], shift), item(table, keys[3], shift))
        }
    }

    #[inline(always)]
    unsafe fn gather_pairs(self, table: *const [u32; 2], keys: &[u32], shift: u32) -> [v128; 2] {
        let [low, high] = unsafe { four_pairs(table, keys, shift) };
        [u32x4_shuffle::<0, 2, 4, 6>(low, high), u32x4_shuffle::<1, 3, 5, 7>(low, high)]
    }

    #[inline(always)]
    unsafe fn store_chosen(self, to: *mut u32, chosen: Chosen, vector: v128) {
        unsafe { v128_store(to.cast(), u8x16_swizzle(vector, self.front(chosen, 0))) }
    }
}

/// The item of a table for a key that is shifted right by `shift`.
///
/// # Safety
///
/// The shifted key must be the index of a readable item.
#[inline(always)]
unsafe fn item<T>(table: *const T, key: u32, shift: u32) -> T {
    // SAFETY: the caller vouches for the index.
    unsafe { table.add((key >> shift) as usize).read_unaligned() }
}

/// Four items of eight bytes, in order.
///
/// # Safety
///
/// Each of the first four keys, shifted right by `shift`, must be an index into `table`.
#[inline(always)]
unsafe fn four_pairs(table: *const [u32; 2], keys: &[u32], shift: u32) -> [v128; 2] {
    let table = table.cast::<u64>();
    // SAFETY: the caller vouches for the keys.
    unsafe {
        let low = u64x2(item(table, keys[0], shift), item(table, keys[1], shift));
        [low, u64x2(item(table, keys[2], shift), item(table, keys[3], shift))]
    }
}

/// Which of sixteen bits are clear, as bytes of all ones. Eight are of one lane, and eight of the lane after it.
///
/// `spots` has the number of each bit. Bit 63, which a blocked symbol asks for, is always clear.
#[inline(always)]
fn are_clear(vector: v128, first_lane: u64, spots: v128) -> v128 {
    const STARTS_OF_A_LANE: u64 = 0x0404_0404_0404_0404;
    let lanes = u64x2(first_lane * STARTS_OF_A_LANE, (first_lane + 1) * STARTS_OF_A_LANE);
    let bytes = u8x16_swizzle(vector, v128_or(lanes, v128_and(u16x8_shr(spots, 3), u8x16_splat(3))));
    let bits = u8x16_swizzle(BITS_OF_A_BYTE, v128_and(spots, u8x16_splat(32 | 7)));
    u8x16_eq(v128_and(bytes, bits), u8x16_splat(0))
}

/// The directions in which two paths can move, eight bits for each. `pair` says which two of the four.
#[inline(always)]
fn open_moves(live: &Live<v128>, pair: usize, moves: &Moves) -> Chosen {
    macro_rules! bars {
        ($($direction:literal)*) => { [$(moves.barred_by[$direction].trailing_zeros() as u8),*] };
    }
    let is_free = are_clear(live.barred, 2 * pair as u64, u64x2_splat(u64::from_le_bytes(bars!(0 1 2 3 4 5 6 7))));
    let has_no_child = are_clear(live.children, 2 * pair as u64, v128_xor(live.symbols[pair], u8x16_splat(31)));
    u8x16_bitmask(v128_andnot(is_free, has_no_child)).into()
}

impl Mover for Simd128 {
    /// Each vector has all directions of two paths.
    #[inline(always)]
    unsafe fn symbols_round(self, neighbours: *const [u32; 2], places: &[u32], shift: u32) -> [v128; 2] {
        // SAFETY: the caller vouches for the slots.
        unsafe { four_pairs(neighbours, places, shift) }
    }

    #[inline(always)]
    unsafe fn push_moves(self, live: Live<v128>, moves: &Moves, longer: &mut Appender<Self, 2>) {
        let (first, second) = (open_moves(&live, 0, moves), open_moves(&live, 1, moves));
        // SAFETY: each path makes at most two vectors of moves, and the caller vouches for eight.
        unsafe {
            self.push_moves_of_path::<0>(&live, first & 0xff, moves, longer);
            self.push_moves_of_path::<1>(&live, first >> 8, moves, longer);
            self.push_moves_of_path::<2>(&live, second & 0xff, moves, longer);
            self.push_moves_of_path::<3>(&live, second >> 8, moves, longer);
        }
    }
}

impl Simd128 {
    /// Appends the open moves of the path in one lane. Nearly always they fit into one vector.
    ///
    /// # Safety
    ///
    /// There must be room for two pushes, and `open` must be below 256.
    #[inline(always)]
    unsafe fn push_moves_of_path<const LANE: usize>(
        self,
        live: &Live<v128>,
        open: Chosen,
        moves: &Moves,
        longer: &mut Appender<Self, 2>,
    ) {
        let count = open.count_ones() as usize;
        // SAFETY: the caller vouches for the room.
        unsafe {
            let [nodes, places] = longer.claim(count);
            let [first_nodes, first_places] = self.four_moves::<LANE>(live, self.front(open, 0), moves);
            v128_store(nodes.cast(), first_nodes);
            v128_store(places.cast(), first_places);
            if count > Self::COUNT {
                let [more_nodes, more_places] = self.four_moves::<LANE>(live, self.front(open, 1), moves);
                v128_store(nodes.add(Self::COUNT).cast(), more_nodes);
                v128_store(places.add(Self::COUNT).cast(), more_places);
            }
        }
    }

    /// The nodes and the places after four moves of one path. `front` has the bytes of their [`Moves::change`].
    #[inline(always)]
    fn four_moves<const LANE: usize>(self, live: &Live<v128>, front: v128, moves: &Moves) -> [v128; 2] {
        let [a, b, c, d, e, f, g, h] = moves.change;
        let in_second_half = v128_xor(front, u8x16_splat(16));
        let changes =
            v128_or(u8x16_swizzle(u32x4(a, b, c, d), front), u8x16_swizzle(u32x4(e, f, g, h), in_second_half));
        // A byte's number over four is its direction. The ones ask for zeros above the symbol.
        let directions = self.shift_right(front, 24 + 2);
        let symbols = u8x16_swizzle(
            live.symbols[LANE / 2],
            v128_or(directions, self.spread(0xffff_ff00 | (8 * (LANE % 2)) as u32)),
        );
        let base = u32x4_shuffle::<LANE, LANE, LANE, LANE>(live.bases, live.bases);
        let left = u32x4_shuffle::<LANE, LANE, LANE, LANE>(live.left, live.left);
        [self.add(base, symbols), self.add(left, changes)]
    }
}
