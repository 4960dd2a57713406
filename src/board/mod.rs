//! Tiles, the grid, dice and board text.

mod dice;
mod fair;
mod grid;
mod read;
mod size;
mod tile;

pub use dice::{Dice, dice_and_size};
pub use grid::Board;
pub use read::{groups, is_separator};
pub(crate) use size::MAX_SIDE;
pub use size::{Cell, Size};
pub(crate) use tile::MAX_TILE_LETTERS;
pub use tile::Tile;
