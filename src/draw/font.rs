//! The embedded font, which all text is measured in.

use std::sync::LazyLock;

use ttf_parser::Face;

use crate::text::printable;

/// The regular and the bold font file.
pub fn font_files() -> [&'static [u8]; 2] {
    [dejavu::sans::regular(), dejavu::sans::bold()]
}

/// One of the two.
pub(super) fn font(is_bold: bool) -> &'static Face<'static> {
    static FACES: LazyLock<[Face; 2]> =
        LazyLock::new(|| font_files().map(|file| Face::parse(file, 0).expect("the embedded font is sound")));
    &FACES[usize::from(is_bold)]
}

/// The first character of a text that the font cannot draw.
pub fn missing_from_font(text: &str) -> Option<char> {
    printable(text).chars().find(|&c| font(true).glyph_index(c).is_none())
}
