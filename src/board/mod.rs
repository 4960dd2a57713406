//! Tiles, the grid, dice and board text.

mod dice;
mod grid;
mod read;
mod size;
mod tile;

pub use dice::Dice;
pub use grid::Board;
pub use size::{Cell, Size};
pub use tile::Tile;
