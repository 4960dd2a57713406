//! Steps from die to die, as right and wrong solvers take them.

use crate::board::{Cell, Size};
use crate::phrase::Phrase;

/// A step of so many rows down and columns to the right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Direction(isize, isize);

/// The order in which a solver tries the eight directions.
pub(super) type Order = [Direction; 8];

impl Direction {
    /// The step that a solver takes if its two loops do not leave out the middle.
    pub(super) const STAY: Self = Self(0, 0);
    /// Row by row, as two nested loops give them.
    pub(super) const ALL: Order =
        [Self(-1, -1), Self(-1, 0), Self(-1, 1), Self(0, -1), Self(0, 1), Self(1, -1), Self(1, 0), Self(1, 1)];

    /// The orders that people write: by rows, by columns or round the clock, turned and mirrored in every way.
    pub(super) fn usual_orders() -> Vec<Order> {
        let from_a_corner = [0, 1, 2, 4, 7, 6, 5, 3].map(|place| Self::ALL[place]);
        let from_the_top = [1, 2, 4, 7, 6, 5, 3, 0].map(|place| Self::ALL[place]);
        let mut orders = Vec::new();
        for order in [Self::ALL, from_a_corner, from_the_top] {
            for (vertical, sideways) in [(1, 1), (1, -1), (-1, 1), (-1, -1)] {
                let mirrored = order.map(|Self(down, right)| Self(down * vertical, right * sideways));
                orders.push(mirrored);
                orders.push(mirrored.map(|Self(down, right)| Self(right, down)));
            }
        }
        orders
    }

    /// Whether it goes from corner to corner.
    pub(super) fn is_diagonal(self) -> bool {
        self.0 != 0 && self.1 != 0
    }

    /// Which way it goes, in words.
    pub(super) fn phrase(self) -> Phrase {
        match self {
            Self(-1, -1) => Phrase::UpLeft,
            Self(-1, 0) => Phrase::StraightUp,
            Self(-1, _) => Phrase::UpRight,
            Self(0, -1) => Phrase::StraightLeft,
            Self(0, _) => Phrase::StraightRight,
            Self(_, -1) => Phrase::DownLeft,
            Self(_, 0) => Phrase::StraightDown,
            Self(..) => Phrase::DownRight,
        }
    }
}

/// How a solver steps across the edge of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Wrap {
    /// The row and the column are both taken modulo the size.
    BothWays,
    /// Only the column is.
    Sideways,
    /// Only the row is.
    Vertically,
    /// The board is one flat list, in which the end of a row leads to the start of the next.
    FlatList,
    /// Nothing refuses an index below zero, which in Python counts from the end.
    NegativeIndex,
}

impl Wrap {
    /// Every way.
    pub(super) const ALL: [Self; 5] =
        [Self::BothWays, Self::Sideways, Self::Vertically, Self::FlatList, Self::NegativeIndex];
}

/// A row and a column as a solver has them. One below zero counts from the end.
#[derive(Clone, Copy, Debug)]
pub(super) struct Place(isize, isize);

impl Place {
    /// The place of a cell.
    pub(super) fn of(cell: Cell) -> Self {
        Self(cell.row() as isize, cell.column() as isize)
    }

    /// The cell that it stands for.
    pub(super) fn cell(self, size: Size) -> Cell {
        let inside = |at: isize, count: usize| if at < 0 { count - at.unsigned_abs() } else { at.unsigned_abs() };
        Cell::new(inside(self.0, size.rows()), inside(self.1, size.columns()))
    }

    /// Where a step leads, unless the solver takes that to be off the board.
    pub(super) fn step(self, Direction(down, right): Direction, size: Size, wrap: Option<Wrap>) -> Option<Self> {
        let (rows, columns) = (size.rows() as isize, size.columns() as isize);
        let (row, column) = (self.0 + down, self.1 + right);
        let (row, column) = match wrap {
            Some(Wrap::BothWays) => (row.rem_euclid(rows), column.rem_euclid(columns)),
            Some(Wrap::Sideways) => (row, column.rem_euclid(columns)),
            Some(Wrap::Vertically) => (row.rem_euclid(rows), column),
            Some(Wrap::FlatList) => (row + column.div_euclid(columns), column.rem_euclid(columns)),
            Some(Wrap::NegativeIndex) | None => (row, column),
        };
        let (top, left) = if wrap == Some(Wrap::NegativeIndex) { (-rows, -columns) } else { (0, 0) };
        ((top..rows).contains(&row) && (left..columns).contains(&column)).then_some(Self(row, column))
    }
}
