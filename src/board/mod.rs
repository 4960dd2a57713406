//! Tiles, the grid, dice and board text.

mod dice;
mod dice_text;
mod fair;
mod grid;
mod read;
mod saved;
mod size;
mod small_print;
mod template;
mod tile;

pub use dice::{Dice, dice_and_size, dice_in};
pub use grid::Board;
pub use read::{board_on, foreign_letter, groups};
pub use saved::SavedBoards;
pub(crate) use size::MAX_SIDE;
pub use size::{Cell, Size};
pub(crate) use small_print::SmallPrint;
pub use template::Template;
pub(crate) use tile::MAX_TILE_LETTERS;
pub use tile::Tile;
