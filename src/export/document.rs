//! Our SVG as PDF and as PNG.

use std::io;

use krilla::Document;
use krilla::geom::Size;
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla_svg::{SurfaceExt, SvgSettings};

use super::lettering::Typesetter;
use super::raster::{paint, parse_svg};
use crate::text::printable;

/// The pixels of a PNG for each unit of its SVG: a board 10 cm wide prints at 300 dpi.
const PIXELS_PER_UNIT: f32 = 3.0;

/// A PDF of pages whose units are points. The font is embedded, and the text stays text.
pub(crate) fn pdf(title: &str, pages: impl Iterator<Item = String>) -> io::Result<Vec<u8>> {
    let mut document = Document::new();
    document.set_metadata(Metadata::new().title(printable(title)).creator("boggle".into()));
    let mut typesetter = Typesetter::new();
    for svg in pages {
        let (lines, rest) = typesetter.take_lines(&svg);
        let picture = parse_svg(&rest);
        let size = Size::from_wh(picture.size().width(), picture.size().height()).expect("a picture has an area");
        let mut page = document.start_page_with(PageSettings::new(size));
        let mut surface = page.surface();
        surface.draw_svg(&picture, size, SvgSettings::default());
        lines.into_iter().for_each(|line| line.draw(&mut surface));
    }
    document.finish().map_err(|error| io::Error::other(format!("{error:?}")))
}

/// A PNG of a picture, on white.
pub(crate) fn png(svg: &str) -> io::Result<Vec<u8>> {
    let picture = parse_svg(svg);
    let [width, height] =
        [picture.size().width(), picture.size().height()].map(|length| (length * PIXELS_PER_UNIT) as u32);
    paint(&picture, width, height, [u8::MAX; 3]).expect("a picture has an area").encode_png().map_err(io::Error::other)
}
