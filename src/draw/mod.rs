//! Boards and worksheets as SVG.

mod canvas;
mod clue;
mod exercise;
mod font;
mod goals;
mod grid;
mod key;
mod prompts;
mod tray;
mod worksheet;

pub use clue::Clues;
pub use exercise::{Exercise, Hints, Level};
pub use font::missing_from_font;
pub use grid::{Case, board_svg};
pub use tray::Scene;
pub use worksheet::{Paper, Worksheets, checked_title};
