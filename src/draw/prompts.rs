//! The part of a sheet that asks for the spelling words.

use super::canvas::{Canvas, Type};
use super::exercise::{Hints, Placed};

/// The paint of a line to write on.
pub(super) const RULE: &str = "stroke='#555' stroke-width='.5'";
/// The share of the width that clues take. The lines for their answers have the rest.
const CLUE_SHARE: f32 = 0.66;

/// The spelling words of a sheet, and what it says of them.
pub(super) struct Prompts<'a> {
    pub(super) heading: &'a str,
    pub(super) words: &'a [Placed],
    pub(super) hints: Hints,
}

impl Prompts<'_> {
    /// Draws them from a corner, in type that is made smaller until they fit the room. Gives their height, and that type.
    pub(super) fn draw(
        &self,
        canvas: &mut Canvas,
        corner: [f32; 2],
        [width, height]: [f32; 2],
        mut text: Type,
    ) -> (f32, Type) {
        while text.size > 2.0 && self.draw_in(&mut Canvas::new(0.0, 0.0), corner, width, text) > height {
            text.size *= 0.95;
        }
        (self.draw_in(canvas, corner, width, text), text)
    }

    /// Draws them in some type, and gives the height that they took.
    fn draw_in(&self, canvas: &mut Canvas, [left, top]: [f32; 2], width: f32, text: Type) -> f32 {
        let (em, heading) = (text.size, format!("{}: {}", self.heading, self.words.len()));
        let mut y = top + em * 1.6;
        canvas.text([left, y], text.bold().fitted(&heading, width), &heading);
        match self.hints {
            Hints::Bank => {
                let (items, style) =
                    (self.words.iter().map(|word| format!("☐ {}", word.written)), Type { size: em * 1.1, ..text });
                let items: Vec<String> = items.collect();
                let widest = items.iter().map(|item| style.width(item)).fold(0.0, f32::max);
                let columns = ((width / (widest + em)) as usize).clamp(1, 5);
                for row in items.chunks(columns) {
                    y += em * 1.75;
                    for (column, item) in row.iter().enumerate() {
                        canvas.text(
                            [left + column as f32 * width / columns as f32, y],
                            style.fitted(item, width),
                            item,
                        );
                    }
                }
            }
            Hints::Clues => {
                let (indent, room) = (em * 2.0, width * CLUE_SHARE - em * 2.0);
                for (word, number) in self.words.iter().zip(1..) {
                    y += em * 0.65;
                    canvas.text([left, y + em * 1.2], text, &format!("{number}."));
                    for line in text.wrap(&word.clue, room) {
                        y += em * 1.2;
                        canvas.text([left + indent, y], text.fitted(&line, room), &line);
                    }
                    let start = left + width * CLUE_SHARE + em;
                    canvas.text([start, y], text, &word.article);
                    canvas.line([start + text.width(&word.article), y + 2.0], [left + width, y + 2.0], RULE);
                }
            }
            Hints::None => {}
        }
        y + em * 0.4 - top
    }
}
