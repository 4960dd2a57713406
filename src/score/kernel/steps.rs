//! The two loops that make all the paths one tile longer, with no branch that depends on a letter.

use super::appender::Appender;
use super::lanes::Lanes;
use super::mover::{Live, Mover};
use super::reader::Reader;
use crate::score::paths::{AROUND, Map, Queue};
use crate::score::trie::{BASE_BITS, DEAD, Node};

/// The paths of a search.
#[derive(Debug, Default)]
pub(in crate::score) struct Queues {
    /// The node and the place of each path of the current length.
    pub(in crate::score) paths: Queue<2>,
    /// The children, the base and the place of those that can go on.
    pub(in crate::score) live: Queue<3>,
    /// The node, with its word's grade above it, and the place of those that spell a word.
    pub(in crate::score) words: Queue<2>,
}

/// The right shift that turns a place into its slot.
fn slot_shift(map: &Map) -> u32 {
    let slots = map.nearby.len();
    assert!(slots > 1 && slots.is_power_of_two() && slots == map.neighbours.len());
    u32::BITS.checked_sub(slots.ilog2()).expect("a slot fits into a place")
}

/// Fills `live` and `words` from `paths`. Nearly half of all paths end here, at a fraction of the cost of extending them.
#[inline(always)]
pub(super) fn sift<L: Lanes>(lanes: L, nodes: &[Node], map: &Map, Queues { paths, live, words }: &mut Queues) {
    assert!(nodes.len().is_power_of_two());
    let (past_the_trie, slot_shift) = (lanes.spread(!(nodes.len() - 1) as u32), slot_shift(map));
    let (grade_bits, nearby) = (lanes.spread(u32::MAX << BASE_BITS), map.nearby.as_slice());
    let mut paths = Reader::<L, 2>::new(paths, DEAD);
    let mut live = Appender::new(lanes, live, paths.vectors());
    let mut words = Appender::new(lanes, words, paths.vectors());
    assert!(lanes.overlap(lanes.load(paths.vector(0)), past_the_trie) == 0);
    loop {
        // 1. Fetch the nodes, and the letters round the last cells.
        let (ids, places) = (paths.vector(0), paths.vector(1));
        // SAFETY: invariants 2 and 3. A node is two numbers.
        let ([children, links], around) =
            unsafe { (lanes.gather_pairs(nodes.as_ptr().cast(), ids, 0), lanes.gather(nearby, places, slot_shift)) };
        let (ids, places, grades) = (lanes.load(ids), lanes.load(places), lanes.and(links, grade_bits));

        // 2. A path is live if its node has a child among those letters, and a word if its node has a grade.
        // SAFETY: invariant 4, with one push each for each vector of paths.
        unsafe {
            live.push(lanes.overlap(children, around), [children, lanes.subtract(links, grades), places]);
            words.push(lanes.overlap(links, grade_bits), [lanes.add(ids, grades), places]);
        }
        if !paths.advance() {
            break;
        }
        assert!(lanes.overlap(lanes.load(paths.vector(0)), past_the_trie) == 0);
    }
}

/// Fills `paths` from `live`, a whole vector of paths at a time.
#[inline(always)]
pub(super) fn extend<L: Mover>(lanes: L, map: &Map, Queues { paths, live, .. }: &mut Queues) {
    let (slot_shift, neighbours, moves) = (slot_shift(map), map.neighbours.as_ptr().cast(), map.moves);
    let mut live = Reader::<L, 3>::new(live, 0);
    let mut longer = Appender::new(lanes, paths, live.vectors() * AROUND);
    loop {
        // 1. Fetch the symbols round the last cells.
        let (children, bases, keys) = (live.vector(0), live.vector(1), live.vector(2));
        // SAFETY: invariant 3. The neighbours of a slot are two numbers.
        let symbols = unsafe { lanes.symbols_round(neighbours, keys, slot_shift) };
        let [children, bases, places] = [lanes.load(children), lanes.load(bases), lanes.load(keys)];

        // 2. Rotate each place so that its last cell has bit 0, which puts each neighbour's bit at a fixed spot.
        let cells = lanes.and(lanes.shift_right(places, slot_shift), lanes.spread(moves.cell_mask));
        let barred = lanes.rotate_right(places, cells);
        // A path that leaves its cell takes on that cell's bit.
        let left = lanes.add(lanes.and(places, lanes.spread(moves.kept)), lanes.bits(cells));

        // 3. Make every move that is open.
        // SAFETY: invariant 4, with one push for each direction and each vector of live paths.
        unsafe { lanes.push_moves(Live { symbols, children, bases, barred, left }, &moves, &mut longer) };
        if !live.advance() {
            break;
        }
    }
}
