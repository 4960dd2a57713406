//! Tiles, the grid, dice and board text.

mod dice;
mod fair;
mod grid;
mod read;
mod size;
mod tile;

pub use dice::Dice;
pub use grid::Board;
pub(crate) use read::{groups, is_separator};
pub use size::{Cell, Size};
pub(crate) use tile::MAX_TILE_LETTERS;
pub use tile::Tile;
