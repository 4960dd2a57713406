//! The widths of DejaVu Sans, which all text is measured in. `build.rs` takes them from the font.

use crate::text::printable;

/// How wide the characters are.
struct Widths {
    /// How many of the font's units make up its size.
    em: u16,
    /// Runs of characters, in order: the first of each, and the regular and the bold width of all.
    runs: &'static [(u32, &'static [[u16; 2]])],
}

static FONT: Widths = include!(concat!(env!("OUT_DIR"), "/font"));

/// The width of a character as a share of the type's size, if the font has it.
pub(super) fn width(c: char, is_bold: bool) -> Option<f32> {
    let (first, run) = FONT.runs[..FONT.runs.partition_point(|&(first, _)| first <= c as u32)].last()?;
    Some(f32::from(run.get((c as u32 - first) as usize)?[usize::from(is_bold)]) / f32::from(FONT.em))
}

/// The first character of a text that the font cannot draw.
pub fn missing_from_font(text: &str) -> Option<char> {
    printable(text).chars().find(|&c| width(c, true).is_none())
}
