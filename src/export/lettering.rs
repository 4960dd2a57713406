//! Sets the plain texts of our SVG in a PDF.
//!
//! For each text, `usvg` reads the font again and outlines the letters, and `krilla_svg` writes each letter by itself. An
//! answer key has thousands of words, so that would be most of the time and the size of a PDF. Whatever is not plain,
//! such as a title that runs from right to left, is still left to them.

use std::collections::HashMap;

use krilla::color::rgb;
use krilla::geom::Point;
use krilla::paint::Fill;
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph};
use resvg::usvg::roxmltree::{Document, Node};
use rustybuzz::{Direction, Face, Script, ShapePlan, UnicodeBuffer};

/// The first character of the scripts that run from right to left.
const RIGHT_TO_LEFT: char = '\u{590}';

/// One weight of the font.
struct Typeface {
    embedded: Font,
    face: Face<'static>,
    /// How each script that has come up is shaped.
    plans: HashMap<Script, ShapePlan>,
}

impl Typeface {
    /// Reads one of the built-in files.
    fn new(file: &'static [u8]) -> Self {
        let (embedded, face) = Font::new(file.into(), 0).zip(Face::from_slice(file, 0)).expect("the font is sound");
        Self { embedded, face, plans: HashMap::new() }
    }

    /// The glyphs of a text, in shares of the type's size, if the font has them and they only follow one another.
    fn glyphs(&mut self, text: &str) -> Option<Vec<KrillaGlyph>> {
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(text);
        buffer.guess_segment_properties();
        let script = buffer.script();
        let plan = || ShapePlan::new(&self.face, Direction::LeftToRight, Some(script), None, &[]);
        let shaped = rustybuzz::shape_with_plan(&self.face, self.plans.entry(script).or_insert_with(plan), buffer);
        let infos = shaped.glyph_infos();
        let glyphs = infos.iter().zip(shaped.glyph_positions()).enumerate().map(|(place, (info, position))| {
            let letters = info.cluster as usize..infos.get(place + 1).map_or(text.len(), |next| next.cluster as usize);
            let is_plain =
                info.glyph_id != 0 && !letters.is_empty() && (position.x_offset, position.y_offset) == (0, 0);
            let advance = position.x_advance as f32 / self.face.units_per_em() as f32;
            is_plain.then(|| KrillaGlyph::new(GlyphId::new(info.glyph_id), advance, 0.0, 0.0, 0.0, letters, None))
        });
        glyphs.collect()
    }
}

/// A line of text that is ready to draw.
pub(super) struct Line {
    text: String,
    glyphs: Vec<KrillaGlyph>,
    font: Font,
    size: f32,
    colour: rgb::Color,
    /// The left end of its baseline.
    start: Point,
}

impl Line {
    /// Draws it on a page.
    pub(super) fn draw(self, surface: &mut Surface<'_>) {
        surface.set_fill(Some(Fill { paint: self.colour.into(), ..Fill::default() }));
        surface.draw_glyphs(self.start, &self.glyphs, self.font, &self.text, self.size, false);
    }
}

/// Sets the texts of all the pages of a document.
pub(super) struct Typesetter {
    regular: Typeface,
    bold: Typeface,
}

impl Typesetter {
    /// One with the built-in font.
    pub(super) fn new() -> Self {
        Self { regular: Typeface::new(dejavu::sans::regular()), bold: Typeface::new(dejavu::sans::bold()) }
    }

    /// Parts a page into its plain texts, and the SVG of all else. The texts are to be drawn over that.
    pub(super) fn take_lines(&mut self, svg: &str) -> (Vec<Line>, String) {
        let page = Document::parse(svg).expect("the canvas writes sound SVG");
        let (mut lines, mut rest, mut copied) = (Vec::new(), String::new(), 0);
        for element in page.descendants().filter(|node| node.has_tag_name("text")) {
            if let Some(line) = self.line(element) {
                lines.push(line);
                rest += &svg[copied..element.range().start];
                copied = element.range().end;
            }
        }
        (lines, rest + &svg[copied..])
    }

    /// The line of a `text` element, if it is plain.
    fn line(&mut self, element: Node<'_, '_>) -> Option<Line> {
        // SVG drops the spaces at the ends, and joins those in a row.
        let text = element.text()?.split_ascii_whitespace().collect::<Vec<_>>().join(" ");
        if text.is_empty() || text.chars().any(|c| c >= RIGHT_TO_LEFT) {
            return None;
        }
        let number = |name| element.attribute(name)?.parse::<f32>().ok();
        let typeface = if element.attribute("font-weight")? == "bold" { &mut self.bold } else { &mut self.regular };
        let (glyphs, size) = (typeface.glyphs(&text)?, number("font-size")?);
        let width = glyphs.iter().map(|glyph| glyph.x_advance).sum::<f32>() * size;
        let before_anchor = match element.attribute("text-anchor")? {
            "middle" => width / 2.0,
            "end" => width,
            _ => 0.0,
        };
        let [left, top] = origin(element)?;
        let start = Point::from_xy(left + number("x")? - before_anchor, top + number("y")?);
        let colour = grey(element.attribute("fill")?)?;
        (size > 0.0).then(|| Line { text, glyphs, font: typeface.embedded.clone(), size, colour, start })
    }
}

/// Where on the page an element's coordinates start, if its groups are only moved.
fn origin(element: Node<'_, '_>) -> Option<[f32; 2]> {
    element.ancestors().filter_map(|group| group.attribute("transform")).try_fold([0.0; 2], |[left, top], transform| {
        let (x, y) = transform.strip_prefix("translate(")?.strip_suffix(')')?.split_once(' ')?;
        Some([left + x.parse::<f32>().ok()?, top + y.parse::<f32>().ok()?])
    })
}

/// A colour such as `#555`. The sheets have no others.
fn grey(colour: &str) -> Option<rgb::Color> {
    let digits = colour.strip_prefix('#').filter(|digits| digits.len() == 3)?;
    let level = u8::from_str_radix(digits.get(..1)?, 16).ok()? * 0x11;
    digits.bytes().all(|digit| digit == digits.as_bytes()[0]).then(|| rgb::Color::new(level, level, level))
}

#[cfg(test)]
mod tests {
    use resvg::usvg;

    use super::*;
    use crate::export::parse_svg;

    /// A page with one text, in a group that is moved.
    fn page(text: &str, weight: &str, anchor: &str) -> String {
        format!(
            "<svg xmlns='http://www.w3.org/2000/svg' width='500' height='500' font-family='DejaVu Sans'>\
             <g transform='translate(30 40)'><text x='200' y='50' font-size='12' font-weight='{weight}' fill='#555' \
             text-anchor='{anchor}'>{text}</text></g></svg>"
        )
    }

    /// The number of each glyph of that page, and where `usvg` puts it.
    fn as_usvg_sets(svg: &str) -> Vec<(u32, f32, f32)> {
        let picture = parse_svg(svg);
        let [usvg::Node::Group(group)] = picture.root().children() else { panic!("there is one group") };
        let [usvg::Node::Text(text)] = group.children() else { panic!("there is one text") };
        let glyphs = text.layouted().iter().flat_map(|span| &span.positioned_glyphs);
        let placed = glyphs.map(|glyph| (glyph.id.0, group.transform().pre_concat(glyph.transform())));
        placed.map(|(id, place)| (id.into(), place.tx, place.ty)).collect()
    }

    #[test]
    fn a_plain_text_has_the_glyphs_and_the_places_that_usvg_gives_it() {
        let mut typesetter = Typesetter::new();
        for text in ["AVATAR To", " office  fly ", "&lt;Week&amp;3&gt;", "12", "Ёлка", "Όνομα:", "Straße · côté"]
        {
            for (weight, anchor) in [("normal", "start"), ("bold", "middle"), ("normal", "end")] {
                let svg = page(text, weight, anchor);
                let (lines, rest) = typesetter.take_lines(&svg);
                let ([line], expected) = (&lines[..], as_usvg_sets(&svg)) else { panic!("{text} is not plain") };
                assert!(!rest.contains("<text") && line.glyphs.len() == expected.len(), "{text}");
                let mut left = line.start.x;
                for (glyph, (id, x, y)) in line.glyphs.iter().zip(expected) {
                    assert!(glyph.glyph_id.to_u32() == id && (left - x).hypot(line.start.y - y) < 0.01, "{text}");
                    left += glyph.x_advance * line.size;
                }
            }
        }
    }

    #[test]
    fn any_other_text_stays_in_the_svg() {
        let mut typesetter = Typesetter::new();
        let mut pages = Vec::from(["a שלום", "漢", "q\u{301}", "\u{378}", " "].map(|text| page(text, "bold", "start")));
        pages.push(page("turned", "bold", "start").replace("translate(30 40)", "rotate(90)"));
        pages.push(page("red", "bold", "start").replace("#555", "#f00"));
        for svg in pages {
            let (lines, rest) = typesetter.take_lines(&svg);
            assert_eq!((lines.len(), &rest), (0, &svg));
        }
    }
}
