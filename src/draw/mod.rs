//! Boards and worksheets as SVG.

mod canvas;
mod font;
mod grid;
mod key;
mod tray;
mod worksheet;

pub use font::{font_files, missing_from_font};
pub use grid::board_svg;
pub use tray::Scene;
pub use worksheet::Worksheets;
