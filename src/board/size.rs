//! The shape of a board, and a place on it.

use std::fmt;
use std::str::FromStr;

use crate::error::{Error, Problem, Result};
use crate::phrase::Phrase;
use crate::text::excerpt;

/// The most cells on a board.
pub(crate) const MAX_CELLS: usize = 4_000_000;

/// The most rows or columns of a board that people play on.
pub(crate) const MAX_SIDE: usize = 12;

/// A place on a board, counted from zero at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    row: u32,
    column: u32,
}

impl Cell {
    /// The cell in this row and column.
    pub fn new(row: usize, column: usize) -> Self {
        let narrow = |number: usize| number.try_into().unwrap_or(u32::MAX);
        Self { row: narrow(row), column: narrow(column) }
    }

    /// Its row, from the top.
    pub fn row(self) -> usize {
        self.row as usize
    }

    /// Its column, from the left.
    pub fn column(self) -> usize {
        self.column as usize
    }

    /// Whether the two are side by side or corner to corner.
    pub fn touches(self, other: Self) -> bool {
        self.row.abs_diff(other.row).max(self.column.abs_diff(other.column)) == 1
    }
}

/// The rows and columns of a board: at least one cell and at most 4,000,000. It reads from `4` or `4x5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    rows: usize,
    columns: usize,
}

impl Size {
    /// A size, if it is within the limits.
    pub fn new(rows: usize, columns: usize) -> Result<Self> {
        match rows.saturating_mul(columns) {
            0 => Err(Problem::BadSize { found: format!("{rows}x{columns}") }.into()),
            1..=MAX_CELLS => Ok(Self { rows, columns }),
            _ => Err(Self::too_large()),
        }
    }

    /// The refusal of a board past [`MAX_CELLS`].
    pub(super) fn too_large() -> Error {
        Phrase::TooManyCells { limit: MAX_CELLS }.into()
    }

    /// A square whose side is known to be small.
    pub(crate) const fn square(side: usize) -> Self {
        Self { rows: side, columns: side }
    }

    /// The square with this many cells, if there is one.
    pub(crate) fn square_of(cells: usize) -> Option<Self> {
        Self::new(cells.isqrt(), cells.isqrt()).ok().filter(|size| size.area() == cells)
    }

    /// How many rows.
    pub fn rows(self) -> usize {
        self.rows
    }

    /// How many columns.
    pub fn columns(self) -> usize {
        self.columns
    }

    /// How many cells.
    pub fn area(self) -> usize {
        self.rows * self.columns
    }

    /// Refuses a size with more than `limit` rows or columns, for a use that needs a small board.
    pub(crate) fn at_most(self, limit: usize, what: &'static str) -> Result<Self> {
        if self.rows.max(self.columns) > limit {
            return Err(Phrase::BoardTooWide { detail: what, limit }.into());
        }
        Ok(self)
    }

    /// Refuses a size too large to play on.
    pub(crate) fn playable(self) -> Result<Self> {
        self.at_most(MAX_SIDE, "a board to play on")
    }

    /// A cell's place when the cells are counted row by row.
    pub(crate) fn index(self, cell: Cell) -> usize {
        cell.row() * self.columns + cell.column()
    }

    /// The cell at a place, row by row.
    pub(crate) fn cell(self, index: usize) -> Cell {
        Cell::new(index / self.columns, index % self.columns)
    }

    /// Every cell, row by row.
    pub(crate) fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.rows).flat_map(move |row| (0..self.columns).map(move |column| Cell::new(row, column)))
    }

    /// The up to eight cells that touch one. Nothing wraps round an edge.
    pub(crate) fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> {
        let around = |at: usize, count: usize| at.saturating_sub(1)..(at + 2).min(count);
        around(cell.row(), self.rows)
            .flat_map(move |row| around(cell.column(), self.columns).map(move |column| Cell::new(row, column)))
            .filter(move |&other| other != cell)
    }

    /// The eight ways to turn or mirror a board. Each gives the new size, and lists where every tile comes from.
    pub(crate) fn images(self) -> impl Iterator<Item = (Self, Vec<usize>)> {
        let flip = |at: usize, count: usize, is_flipped: bool| if is_flipped { count - 1 - at } else { at };
        (0..8_u8).map(move |way| {
            let image = if way & 4 == 0 { self } else { Self { rows: self.columns, columns: self.rows } };
            let source = |cell: Cell| {
                let (row, column) =
                    (flip(cell.row(), image.rows, way & 1 != 0), flip(cell.column(), image.columns, way & 2 != 0));
                self.index(if way & 4 == 0 { Cell::new(row, column) } else { Cell::new(column, row) })
            };
            (image, image.cells().map(source).collect())
        })
    }

    /// The four or eight of those that keep the size.
    pub(crate) fn symmetries(self) -> Vec<Vec<usize>> {
        self.images().filter(|&(image, _)| image == self).map(|(_, sources)| sources).collect()
    }
}

impl FromStr for Size {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (rows, columns) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        match (rows.trim().parse(), columns.trim().parse()) {
            (Ok(rows), Ok(columns)) => Self::new(rows, columns),
            _ => Err(Problem::BadSize { found: excerpt(text) }.into()),
        }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.columns)
    }
}
