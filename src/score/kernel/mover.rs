//! Making the moves of a vector of paths. Most kernels try one direction at a time, and some all eight at once.

use super::appender::Appender;
use super::lanes::{Chosen, Lanes};
use crate::score::paths::Moves;

/// A vector of paths that are about to move.
pub(super) struct Live<Vector> {
    /// What [`Mover::symbols_round`] gave.
    pub(super) symbols: [Vector; 2],
    /// The children of their nodes.
    pub(super) children: Vector,
    /// The bases of their nodes. A move adds its symbol.
    pub(super) bases: Vector,
    /// Their places, as [`Moves::barred_by`] reads them.
    pub(super) barred: Vector,
    /// Their places once they have left their cells. A move adds its [`Moves::change`].
    pub(super) left: Vector,
}

/// Lanes that can move paths.
pub(super) trait Mover: Lanes {
    /// The symbols round the last cell of each path, a byte each, in the order that [`Self::push_moves`] wants.
    ///
    /// # Safety
    ///
    /// As for [`Lanes::gather_pairs`].
    unsafe fn symbols_round(self, neighbours: *const [u32; 2], places: &[u32], shift: u32) -> [Self::Vector; 2];

    /// Appends the node and the place after each move that leads to a child and is not barred.
    ///
    /// # Safety
    ///
    /// There must be room for one push for each direction.
    unsafe fn push_moves(self, live: Live<Self::Vector>, moves: &Moves, longer: &mut Appender<Self, 2>);
}

/// What it takes to try one direction at a time.
pub(super) trait ByDirection: Lanes {
    /// One of the four bytes of each lane, counted from the lowest.
    #[inline(always)]
    fn byte(self, vector: Self::Vector, which: usize) -> Self::Vector {
        self.and(self.shift_right(vector, 8 * which as u32), self.spread(0xff))
    }

    /// The lanes in which a node has a child by a symbol, which may be blocked, and `barred` lacks the one bit `bar`.
    fn open(self, children: Self::Vector, symbols: Self::Vector, barred: Self::Vector, bar: u32) -> Chosen;
}

impl<L: ByDirection> Mover for L {
    /// Each vector has four directions of every path.
    #[inline(always)]
    unsafe fn symbols_round(self, neighbours: *const [u32; 2], places: &[u32], shift: u32) -> [L::Vector; 2] {
        // SAFETY: the caller vouches for the slots.
        unsafe { self.gather_pairs(neighbours, places, shift) }
    }

    #[inline(always)]
    unsafe fn push_moves(self, live: Live<L::Vector>, moves: &Moves, longer: &mut Appender<L, 2>) {
        // The compiler would not unroll a loop, nor give a closure the instructions.
        macro_rules! go {
            ($($direction:literal)*) => {$(
                let symbol = self.byte(live.symbols[$direction / 4], $direction % 4);
                let open = self.open(live.children, symbol, live.barred, moves.barred_by[$direction]);
                let made = [self.add(live.bases, symbol), self.add(live.left, self.spread(moves.change[$direction]))];
                // SAFETY: the caller vouches for the room.
                unsafe { longer.push(open, made) };
            )*};
        }
        go!(0 1 2 3 4 5 6 7);
    }
}
