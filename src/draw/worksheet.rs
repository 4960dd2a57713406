//! The pages that pupils write on. All lengths are in points.

use super::canvas::{Anchor, Canvas, Type};
use super::grid;
use crate::solve::Solution;
use crate::words::Language;

/// Clear of what office printers cannot reach.
pub(super) const MARGIN: f32 = 36.0;
/// Each goal is this share of the common words, but no more than this share of the most that is asked of anyone.
const GOALS: [(f32, f32); 3] = [(0.2, 1.0 / 3.0), (0.35, 2.0 / 3.0), (0.5, 1.0)];
/// The most words that a goal asks for.
const HIGHEST_GOAL: usize = 30;

/// A set of worksheets.
#[derive(Clone, Copy, Debug)]
pub struct Worksheets<'a> {
    pub(crate) solutions: &'a [Solution],
    pub(crate) title: &'a str,
    /// The width and height of the paper.
    pub(crate) paper: [f32; 2],
    /// 1, 2 or 4.
    pub(crate) per_page: usize,
    pub(crate) min_length: usize,
    /// The folded words that the key marks.
    pub(crate) included: &'a [String],
}

/// The phrases of a line of a language's data file.
pub(super) fn phrases<const COUNT: usize>(language: Language, key: &str) -> [&'static str; COUNT] {
    let mut phrases = language.setting(key).unwrap_or_default().split('|');
    std::array::from_fn(|_| phrases.next().unwrap_or_default())
}

/// The three goals of a board with so many common words, on a sheet with so many lines.
fn goals(common_words: usize, lines: usize) -> [usize; 3] {
    let mut below = 0;
    GOALS.map(|(share, of_highest)| {
        let goal = (common_words as f32 * share).min(lines.min(HIGHEST_GOAL) as f32 * of_highest).round() as usize;
        below = goal.max(below + 1).min(common_words);
        below
    })
}

impl Worksheets<'_> {
    /// The pages as SVG.
    pub fn pages(&self) -> impl Iterator<Item = String> {
        let [width, height] = self.paper;
        let (across, down) = (if self.per_page == 4 { 2 } else { 1 }, self.per_page.min(2));
        // Sheets that share a page are cut apart, so each keeps a margin of its own.
        let gutter = 40.0;
        let size = [(width, across), (height, down)]
            .map(|(length, count)| (length - 2.0 * MARGIN + gutter) / count as f32 - gutter);
        (0..self.solutions.len()).step_by(self.per_page).map(move |first| {
            let mut canvas = Canvas::new(width, height);
            let cut = "stroke='#777' stroke-width='.5' stroke-dasharray='3 4'";
            if down > 1 {
                canvas.line([MARGIN / 2.0, height / 2.0], [width - MARGIN / 2.0, height / 2.0], cut);
            }
            if across > 1 {
                canvas.line([width / 2.0, MARGIN / 2.0], [width / 2.0, height - MARGIN / 2.0], cut);
            }
            for (place, index) in (first..self.solutions.len()).take(self.per_page).enumerate() {
                let [x, y] = [(place % across, size[0]), (place / across, size[1])]
                    .map(|(at, length)| MARGIN + at as f32 * (length + gutter));
                canvas.markup(format_args!("<g transform='translate({x} {y})'>"));
                self.draw_sheet(&mut canvas, index, size);
                canvas.markup(format_args!("</g>"));
            }
            canvas.finish()
        })
    }

    /// What tells one board from the others, if there are others.
    pub(super) fn board_label(&self, index: usize) -> Option<String> {
        let [board] = phrases(self.solutions[index].board().language(), "sheet-board");
        (self.solutions.len() > 1).then(|| format!("{board} {}", index + 1))
    }

    /// One pupil's sheet, from the origin.
    fn draw_sheet(&self, canvas: &mut Canvas, index: usize, [width, height]: [f32; 2]) {
        let (solution, text) = (&self.solutions[index], Type::new([12.0, 10.5, 8.0][self.per_page / 2]));
        let (board, em) = (solution.board(), text.size);
        let rule = "stroke='#555' stroke-width='.5'";

        let label = self.board_label(index).unwrap_or_default();
        let heading = Type::new(em * 1.9).bold().fitted(self.title, width - text.width(&label) - em);
        let mut y = em * 1.6;
        canvas.text([0.0, y], heading, self.title);
        canvas.text([width, y], text.anchored(Anchor::End), &label);

        y += em * 2.7;
        let name = format!("{}:", phrases::<1>(board.language(), "sheet-name")[0]);
        canvas.text([0.0, y], text, &name);
        canvas.line([text.width(&name) + em / 2.0, y + 2.0], [width.min(em * 30.0), y + 2.0], rule);
        y += em * 0.8;
        let sentence = phrases::<1>(board.language(), "sheet-rules")[0].replace("{}", &self.min_length.to_string());
        for line in text.wrap(&sentence, width) {
            y += em * 1.35;
            canvas.text([0.0, y], text, &line);
        }
        y += em * 1.2;

        // A wide, low sheet has the lines beside the board, and a tall one below it.
        let bottom = height - em * 2.2;
        let [lines_left, lines_top] = if self.per_page == 2 {
            [grid::draw(canvas, board, [0.0, y], [width * 0.44, bottom - y])[0] + em * 1.5, y - em]
        } else {
            let room = [width, (bottom - y) * 0.48];
            let left = (width - grid::extent(board, room)[0]) / 2.0;
            [0.0, y + grid::draw(canvas, board, [left, y], room)[1] + em * 0.3]
        };
        let (columns, rows) = (3, ((bottom - lines_top) / (em * 2.25)) as usize);
        let column_width = (width - lines_left + em * 1.2) / columns as f32;
        for (row, column) in (1..=rows).flat_map(|row| (0..columns).map(move |column| (row, column))) {
            let [x, y] = [
                lines_left + column as f32 * column_width,
                lines_top + (bottom - lines_top) * row as f32 / rows as f32,
            ];
            canvas.line([x, y], [x + column_width - em * 1.2, y], rule);
        }

        let common_words = solution.words().iter().filter(|word| word.is_common()).count();
        if common_words > 0 {
            let [label, names @ ..] = phrases::<4>(board.language(), "sheet-goals");
            let goals =
                names.iter().zip(goals(common_words, rows * columns)).map(|(name, goal)| format!("☐ {name} {goal}"));
            let line = format!("{label}:\u{2003}{}", goals.collect::<Vec<_>>().join("\u{2003}"));
            canvas.text([0.0, height], text.fitted(&line, width), &line);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn goals_rise_and_fit_the_common_words_and_the_lines() {
        assert_eq!(
            [goals(40, 33), goals(400, 33), goals(400, 21), goals(2, 33)],
            [[8, 14, 20], [10, 20, 30], [7, 14, 21], [1, 2, 2]]
        );
    }

    #[test]
    fn every_language_has_every_phrase_in_letters_that_the_font_has() {
        for language in Language::all() {
            let ([name], [board], [rules]) =
                (phrases(language, "sheet-name"), phrases(language, "sheet-board"), phrases(language, "sheet-rules"));
            let all =
                [[name, board, rules, "☐"], phrases(language, "sheet-goals"), phrases(language, "sheet-key")].concat();
            assert!(rules.contains("{}") && !all.contains(&""), "{language:?}");
            assert_eq!(super::super::missing_from_font(&(all.concat() + language.setting("capitals").unwrap())), None);
        }
    }
}
