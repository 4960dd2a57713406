//! A board or a worksheet as SVG, and from that pixels, PNG and PDF.

mod canvas;
#[cfg(feature = "cli")]
mod export;
#[cfg(feature = "cli")]
mod grid;
#[cfg(feature = "cli")]
mod key;
mod raster;
mod tray;
#[cfg(feature = "cli")]
mod worksheet;

pub(crate) use raster::{paint, parse_svg};
pub(crate) use tray::Scene;
#[cfg(feature = "cli")]
pub(crate) use {
    export::{pdf, png},
    grid::board_svg,
    raster::missing_from_font,
    worksheet::Worksheets,
};
