//! Turns our SVG into shapes and pixels, with the embedded font and no other.

use std::sync::{Arc, LazyLock};

use resvg::tiny_skia::{Color, Pixmap, Transform};
use resvg::usvg::{self, fontdb};

/// Lays out an SVG that we drew.
pub(crate) fn parse_svg(svg: &str) -> usvg::Tree {
    static FONTS: LazyLock<Arc<fontdb::Database>> = LazyLock::new(|| {
        let mut fonts = fontdb::Database::new();
        for file in [dejavu::sans::regular(), dejavu::sans::bold()] {
            fonts.load_font_source(fontdb::Source::Binary(Arc::new(file)));
        }
        Arc::new(fonts)
    });
    let options = usvg::Options { fontdb: FONTS.clone(), ..usvg::Options::default() };
    usvg::Tree::from_str(svg, &options).expect("the canvas writes sound SVG")
}

/// Paints a picture as large as fits, centred on a background. `None` if there is no such area.
pub(crate) fn paint(picture: &usvg::Tree, width: u32, height: u32, [red, green, blue]: [u8; 3]) -> Option<Pixmap> {
    let mut pixels = Pixmap::new(width, height)?;
    pixels.fill(Color::from_rgba8(red, green, blue, u8::MAX));
    let (width, height, size) = (width as f32, height as f32, picture.size());
    let scale = (width / size.width()).min(height / size.height());
    let (left, top) = ((width - size.width() * scale) / 2.0, (height - size.height() * scale) / 2.0);
    resvg::render(picture, Transform::from_scale(scale, scale).post_translate(left, top), &mut pixels.as_mut());
    Some(pixels)
}
