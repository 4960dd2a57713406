//! A board as SVG, and from that pixels.

mod canvas;
mod raster;
mod tray;

pub(crate) use raster::{paint, parse_svg};
pub(crate) use tray::Scene;
