//! Writes SVG. All text goes through here, so a user's text stays text.

use std::fmt::{self, Write};

use super::font;
use crate::text::printable;

/// Which part of a text stands at its position.
#[derive(Clone, Copy, Debug)]
pub(super) enum Anchor {
    Start,
    Middle,
    End,
}

/// How a text looks.
#[derive(Clone, Copy, Debug)]
pub(super) struct Type {
    pub(super) size: f32,
    pub(super) is_bold: bool,
    pub(super) colour: &'static str,
    pub(super) anchor: Anchor,
}

impl Type {
    /// Regular black type that starts at its position.
    pub(super) const fn new(size: f32) -> Self {
        Self { size, is_bold: false, colour: "#000", anchor: Anchor::Start }
    }

    /// The same in bold.
    pub(super) const fn bold(self) -> Self {
        Self { is_bold: true, ..self }
    }

    /// The same in another colour.
    pub(super) const fn coloured(self, colour: &'static str) -> Self {
        Self { colour, ..self }
    }

    /// The same with another anchor.
    pub(super) const fn anchored(self, anchor: Anchor) -> Self {
        Self { anchor, ..self }
    }

    /// How wide a text is, but for kerning.
    pub(super) fn width(self, text: &str) -> f32 {
        // What the font lacks is drawn as a box, or by a browser in another font.
        text.chars().map(|c| font::width(c, self.is_bold).unwrap_or(1.0)).sum::<f32>() * self.size
    }

    /// A text broken at its spaces into lines that fit a width.
    pub(super) fn wrap(self, text: &str, width: f32) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for word in text.split(' ') {
            match lines.last_mut().filter(|line| self.width(&format!("{line} {word}")) <= width) {
                Some(line) => *line += &format!(" {word}"),
                None => lines.push(word.into()),
            }
        }
        lines
    }

    /// The same, made smaller if that is what fits a text into a width.
    pub(super) fn fitted(self, text: &str, width: f32) -> Self {
        Self { size: self.size * (width / self.width(text)).min(1.0), ..self }
    }
}

/// An SVG document being written.
pub(super) struct Canvas(String);

impl Canvas {
    /// An empty picture.
    pub(super) fn new(width: f32, height: f32) -> Self {
        Self(format!(
            "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' viewBox='0 0 {width} {height}' \
             font-family='DejaVu Sans, Verdana, sans-serif'>\n"
        ))
    }

    /// Adds markup, which must hold no text from outside.
    pub(super) fn markup(&mut self, markup: fmt::Arguments<'_>) {
        let _ = writeln!(self.0, "{markup}");
    }

    /// Adds a rectangle of `[x, y, width, height]`.
    pub(super) fn rectangle(&mut self, [x, y, width, height]: [f32; 4], radius: f32, paint: &str) {
        self.markup(format_args!("<rect x='{x}' y='{y}' width='{width}' height='{height}' rx='{radius}' {paint}/>"));
    }

    /// Adds a straight line.
    pub(super) fn line(&mut self, [from_x, from_y]: [f32; 2], [to_x, to_y]: [f32; 2], paint: &str) {
        self.markup(format_args!("<path d='M{from_x} {from_y}L{to_x} {to_y}' {paint}/>"));
    }

    /// Adds a line of text on a baseline.
    pub(super) fn text(&mut self, [x, y]: [f32; 2], style: Type, text: &str) {
        let text = printable(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
        let Type { size, colour, .. } = style;
        let weight = if style.is_bold { "bold" } else { "normal" };
        let anchor = match style.anchor {
            Anchor::Start => "start",
            Anchor::Middle => "middle",
            Anchor::End => "end",
        };
        self.markup(format_args!(
            "<text x='{x}' y='{y}' font-size='{size}' font-weight='{weight}' fill='{colour}' \
             text-anchor='{anchor}'>{text}</text>"
        ));
    }

    /// Adds text whose capitals are centred on a point.
    pub(super) fn centred(&mut self, [x, y]: [f32; 2], style: Type, text: &str) {
        const CAPITAL_HEIGHT: f32 = 0.73;
        self.text([x, y + style.size * CAPITAL_HEIGHT / 2.0], style.anchored(Anchor::Middle), text);
    }

    /// The finished document.
    pub(super) fn finish(self) -> String {
        self.0 + "</svg>\n"
    }
}
