//! Changes to whole rows or columns.
//!
//! Most tiles keep their neighbours, and so most words stay. That lets a search leap between rich boards that no chain
//! of good small changes joins.

use std::ops::Range;

use super::palette::TileId;
use crate::board::Size;
use crate::random::Random;

/// Some rows or columns that lie side by side.
pub(super) struct Lines {
    /// Which of the board's lines they are.
    chosen: Range<usize>,
    /// How many cells each has.
    length: usize,
    /// How far apart the cells of a line are, among a board's tiles.
    along: usize,
    /// How far apart the lines are.
    across: usize,
}

impl Lines {
    /// All the rows, or all the columns.
    pub(super) fn all(size: Size, random: &mut Random) -> Self {
        let (rows, columns) = (size.rows(), size.columns());
        match random.below(2) {
            0 => Self { chosen: 0..rows, length: columns, along: 1, across: columns },
            _ => Self { chosen: 0..columns, length: rows, along: columns, across: 1 },
        }
    }

    /// One row or column.
    pub(super) fn one(size: Size, random: &mut Random) -> Self {
        let all = Self::all(size, random);
        let line = random.below(all.chosen.end);
        Self { chosen: line..line + 1, ..all }
    }

    /// Those on one side of a cut through the board.
    pub(super) fn side(size: Size, random: &mut Random) -> Self {
        let all = Self::all(size, random);
        let cut = 1 + random.below(all.chosen.end - 1);
        Self { chosen: if random.below(2) == 0 { 0..cut } else { cut..all.chosen.end }, ..all }
    }

    /// Reverses each.
    pub(super) fn mirror(&self, tiles: &mut [TileId]) {
        for position in 0..self.length / 2 {
            self.swap(tiles, position, self.length - 1 - position);
        }
    }

    /// Moves each along by one cell, all the same way. The tile that falls off one end comes in at the other.
    pub(super) fn roll(&self, tiles: &mut [TileId], random: &mut Random) {
        match random.below(2) {
            0 => (1..self.length).for_each(|position| self.swap(tiles, position - 1, position)),
            _ => (1..self.length).rev().for_each(|position| self.swap(tiles, position - 1, position)),
        }
    }

    /// Swaps the tiles at two positions in each.
    fn swap(&self, tiles: &mut [TileId], one: usize, other: usize) {
        for start in self.chosen.clone().map(|line| line * self.across) {
            tiles.swap(start + one * self.along, start + other * self.along);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    /// All that a change makes of a board with the rows `abc` and `def`.
    fn outcomes(change: impl Fn(Size, &mut [TileId], &mut Random)) -> String {
        let outcome = |seed| {
            let mut tiles = b"abcdef".to_vec();
            change(Size::new(2, 3).unwrap(), &mut tiles, &mut Random::new(seed));
            String::from_utf8(tiles).unwrap()
        };
        Vec::from_iter((0..100).map(outcome).collect::<BTreeSet<_>>()).join(" ")
    }

    #[test]
    fn rows_and_columns_are_mirrored_and_rolled_on_a_board_that_is_not_square() {
        let mirror_one = outcomes(|size, tiles, random| Lines::one(size, random).mirror(tiles));
        assert_eq!(mirror_one, "abcfed abfdec aecdbf cbadef dbcaef");
        let mirror_side = outcomes(|size, tiles, random| Lines::side(size, random).mirror(tiles));
        assert_eq!(mirror_side, "abcfed abfdec aefdbc cbadef dbcaef decabf");
        assert_eq!(
            outcomes(|size, tiles, random| Lines::all(size, random).roll(tiles, random)),
            "bcaefd cabfde defabc"
        );
    }
}
