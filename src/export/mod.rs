//! Our SVG as pixels, PNG and PDF.

#[cfg(feature = "cli")]
pub(crate) mod document;
mod raster;

pub(crate) use raster::{paint, parse_svg};
