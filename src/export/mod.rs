//! Our SVG as pixels, PNG and PDF.

#[cfg(feature = "cli")]
pub(crate) mod document;
#[cfg(feature = "cli")]
mod lettering;
mod raster;

pub(crate) use raster::{paint, parse_svg};
