//! Tables for the processors that have no instruction to pack some of a vector's lanes together.

/// For each set of lanes, the order of a vector's parts that moves those lanes to the front.
#[repr(align(32))]
pub(super) struct Fronts<const SETS: usize, const BYTES: usize>(pub(super) [[u8; BYTES]; SETS]);

impl<const SETS: usize, const BYTES: usize> Fronts<SETS, BYTES> {
    /// The table for an instruction that moves single bytes, or else whole lanes.
    pub(super) const fn new(moves_bytes: bool) -> Self {
        let (mut table, mut set) = ([[0; BYTES]; SETS], 0);
        while set < SETS {
            let (mut left, mut front) = (set, 0);
            while left != 0 {
                let lane = left.trailing_zeros();
                let order = if moves_bytes { lane * 0x0404_0404 + 0x0302_0100 } else { lane };
                table[set].split_at_mut(front).1.split_at_mut(4).0.copy_from_slice(&order.to_le_bytes());
                (left, front) = (left & (left - 1), front + 4);
            }
            set += 1;
        }
        Self(table)
    }
}
