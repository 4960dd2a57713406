//! A rectangle of tiles.

use std::fmt;

use super::{Cell, Size, Tile};
use crate::words::Language;

/// A rectangle of tiles.
///
/// It reads from most ways of typing a board, and displays in the written form, which reads back as the same board.
///
/// ```
/// use boggle::{Board, Cell};
///
/// let board: Board = "A TH E / Qu I T / S # R".parse()?;
/// assert_eq!(board.to_string(), "a,th,e/q,i,t/s,.,r");
/// assert_eq!(board.get(Cell::new(1, 0)).unwrap().letters(), "qu");
/// # Ok::<(), boggle::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    size: Size,
    language: Language,
    tiles: Vec<Tile>,
}

impl Board {
    /// A board of tiles given row by row.
    pub(crate) fn from_tiles(size: Size, language: Language, tiles: Vec<Tile>) -> Self {
        assert_eq!(tiles.len(), size.area());
        Self { size, language, tiles }
    }

    /// Its rows and columns.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The language of its letters.
    pub fn language(&self) -> Language {
        self.language
    }

    /// The tile in a cell, or `None` outside the board.
    pub fn get(&self, cell: Cell) -> Option<&Tile> {
        (cell.row() < self.size.rows() && cell.column() < self.size.columns()).then(|| self.tile(cell))
    }

    /// The tiles, a row at a time.
    pub fn rows(&self) -> impl Iterator<Item = &[Tile]> {
        self.tiles.chunks(self.size.columns())
    }

    /// The tiles, row by row.
    pub(crate) fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    /// The tile in a cell of this board.
    pub(crate) fn tile(&self, cell: Cell) -> &Tile {
        &self.tiles[self.size.index(cell)]
    }

    /// What the die in a cell shows, such as `Qu`.
    pub(crate) fn face(&self, cell: Cell) -> String {
        self.language.capitalise(self.tile(cell).letters())
    }

    /// Every cell, row by row.
    pub(crate) fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        self.size.cells()
    }

    /// The up to eight cells that touch one.
    pub(crate) fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<> {
        self.size.neighbours(cell)
    }

    /// The same board, where Q is plain or is Qu.
    pub(crate) fn with_plain_q(&self, plain: bool) -> Self {
        Self { tiles: self.tiles.iter().map(|tile| tile.with_plain_q(plain)).collect(), ..*self }
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_long = |tile: &Tile| tile.written().chars().nth(1).is_some();
        let separator = if self.tiles.iter().any(is_long) { "," } else { "" };
        let write_row = |row: &[Tile]| match row {
            [lone] if is_long(lone) => format!("{},", lone.written()),
            _ => row.iter().map(Tile::written).collect::<Vec<_>>().join(separator),
        };
        f.write_str(&self.rows().map(write_row).collect::<Vec<_>>().join("/"))?;
        f.write_str(if self.size.rows() == 1 { "/" } else { "" })
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({self})")
    }
}
