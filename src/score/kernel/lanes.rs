//! The thin layer that each processor implements.

/// Some of a vector's lanes, a bit each.
pub(super) type Chosen = u32;

/// Operations on a vector of 32-bit lanes. A value of the type shows that the processor has them.
///
/// Each must be `#[inline(always)]`, since only the caller is compiled with the instructions turned on.
pub(super) trait Lanes: Copy {
    /// How many lanes a vector has.
    const COUNT: usize;
    /// A vector.
    type Vector: Copy;

    /// The first [`Self::COUNT`] numbers of a slice.
    fn load(self, numbers: &[u32]) -> Self::Vector;

    /// One number in every lane.
    fn spread(self, number: u32) -> Self::Vector;

    /// The sums, which wrap round.
    fn add(self, one: Self::Vector, other: Self::Vector) -> Self::Vector;

    /// The differences, which wrap round.
    fn subtract(self, one: Self::Vector, other: Self::Vector) -> Self::Vector;

    /// The bits that both have.
    fn and(self, one: Self::Vector, other: Self::Vector) -> Self::Vector;

    /// Each lane rotated right by its own count, from 0 to 32.
    fn rotate_right(self, vector: Self::Vector, counts: Self::Vector) -> Self::Vector;

    /// In each lane, the one bit whose number is that lane's count, below 32.
    #[inline(always)]
    fn bits(self, counts: Self::Vector) -> Self::Vector {
        self.rotate_right(self.spread(1), self.subtract(self.spread(u32::BITS), counts))
    }

    /// Each lane shifted right by one count, below 32.
    fn shift_right(self, vector: Self::Vector, count: u32) -> Self::Vector;

    /// The lanes in which two vectors have a bit in common.
    fn overlap(self, one: Self::Vector, other: Self::Vector) -> Chosen;

    /// The items of a table for the first [`Self::COUNT`] keys, each shifted right by `shift`.
    ///
    /// # Safety
    ///
    /// Each shifted key must be an index into the table.
    unsafe fn gather(self, table: &[u32], keys: &[u32], shift: u32) -> Self::Vector;

    /// The same for items of two numbers: the first of each, and the second of each.
    ///
    /// # Safety
    ///
    /// Each shifted key must be the index of a readable item.
    unsafe fn gather_pairs(self, table: *const [u32; 2], keys: &[u32], shift: u32) -> [Self::Vector; 2];

    /// Stores a vector with its chosen lanes moved to the front. The others may then hold anything.
    ///
    /// # Safety
    ///
    /// There must be room for a whole vector.
    unsafe fn store_chosen(self, to: *mut u32, chosen: Chosen, vector: Self::Vector);
}
