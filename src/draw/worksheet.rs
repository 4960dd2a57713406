//! The pages that pupils write on. All lengths are in points.

use std::str::FromStr;

use super::canvas::{Anchor, Canvas, Type};
use super::exercise::{Exercise, Level};
use super::goals::{open_goals, spelling_goals};
use super::grid::{self, Marks};
use super::prompts::{Prompts, RULE};
use crate::error::{Error, Result, choose};
use crate::phrase::Phrase;
use crate::words::Language;

/// Clear of what office printers cannot reach.
pub(super) const MARGIN: f32 = 36.0;
/// The most characters of a title.
const MAX_TITLE: usize = 100;

/// The width and the height of a page.
#[derive(Clone, Copy, Debug)]
pub struct Paper(pub(super) [f32; 2]);

impl FromStr for Paper {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        choose("size of paper", name, [("a4", Self([595.28, 841.89])), ("letter", Self([612.0, 792.0]))])
    }
}

/// A set of worksheets.
#[derive(Clone, Debug)]
pub struct Worksheets {
    /// The boards.
    pub exercises: Vec<Exercise>,
    /// The versions in which each is printed. Only spelling sheets tell them apart.
    pub levels: Vec<Level>,
    /// The heading of each sheet, if not the game's name.
    pub title: Option<String>,
    /// The size of the pages.
    pub paper: Paper,
    /// 1, 2 or 4.
    pub per_page: usize,
    /// The fewest letters in a word.
    pub min_length: usize,
    /// The folded words that the key marks.
    pub included: Vec<String>,
}

/// A title on one line, unless it is too long.
pub fn checked_title(title: &str) -> Result<String> {
    let title = title.split_whitespace().collect::<Vec<_>>().join(" ");
    let too_long = Phrase::TitleTooLong { limit: MAX_TITLE };
    if title.chars().count() <= MAX_TITLE { Ok(title) } else { Err(too_long.into()) }
}

/// The phrases of a line of a language's data file.
pub(super) fn phrases<const COUNT: usize>(language: Language, key: &str) -> [&'static str; COUNT] {
    let mut phrases = language.setting(key).unwrap_or_default().split('|');
    std::array::from_fn(|_| phrases.next().unwrap_or_default())
}

impl Worksheets {
    /// The heading of each sheet.
    pub fn title(&self) -> &str {
        self.title.as_deref().unwrap_or("Boggle")
    }

    /// The pages as SVG, a level at a time.
    pub fn pages(&self) -> impl Iterator<Item = String> {
        let (Paper([width, height]), count) = (self.paper, self.exercises.len() * self.levels.len());
        let (across, down) = (if self.per_page == 4 { 2 } else { 1 }, self.per_page.min(2));
        // Sheets that share a page are cut apart, so each keeps a margin of its own.
        let gutter = 40.0;
        let size = [(width, across), (height, down)]
            .map(|(length, count)| (length - 2.0 * MARGIN + gutter) / count as f32 - gutter);
        (0..count).step_by(self.per_page).map(move |first| {
            let mut canvas = Canvas::new(width, height);
            let cut = "stroke='#777' stroke-width='.5' stroke-dasharray='3 4'";
            if down > 1 {
                canvas.line([MARGIN / 2.0, height / 2.0], [width - MARGIN / 2.0, height / 2.0], cut);
            }
            if across > 1 {
                canvas.line([width / 2.0, MARGIN / 2.0], [width / 2.0, height - MARGIN / 2.0], cut);
            }
            for (place, index) in (first..count).take(self.per_page).enumerate() {
                let [x, y] = [(place % across, size[0]), (place / across, size[1])]
                    .map(|(at, length)| MARGIN + at as f32 * (length + gutter));
                canvas.markup(format_args!("<g transform='translate({x} {y})'>"));
                let boards = self.exercises.len();
                self.draw_sheet(&mut canvas, index % boards, self.levels[index / boards], size);
                canvas.markup(format_args!("</g>"));
            }
            canvas.finish()
        })
    }

    /// What tells one board from the others, if there are others.
    pub(super) fn board_label(&self, index: usize) -> Option<String> {
        let [board] = phrases(self.exercises[index].board().language(), "sheet-board");
        (self.exercises.len() > 1).then(|| format!("{board} {}", index + 1))
    }

    /// One pupil's sheet, from the origin.
    fn draw_sheet(&self, canvas: &mut Canvas, index: usize, level: Level, [width, height]: [f32; 2]) {
        let (exercise, text) = (&self.exercises[index], Type::new([12.0, 10.5, 8.0][self.per_page / 2]));
        let (board, words, em) = (exercise.board(), &exercise.spelling, text.size);
        let (top, bottom) = (self.draw_heading(canvas, index, level, width, text), height - em * 2.2);
        let starts = words.iter().filter(|_| level.shades_starts()).filter_map(|word| word.path.first().copied());
        let marks = Marks { shaded: &starts.collect::<Vec<_>>(), path: &[] };

        // A wide, low sheet has the lines beside the board, and a tall one below it.
        let [left, mut y] = if self.per_page == 2 {
            [grid::draw(canvas, board, [0.0, top], [width * 0.44, bottom - top], marks)[0] + em * 1.5, top - em]
        } else {
            let room = [width, (bottom - top) * if level.has_clues() { 0.4 } else { 0.48 }];
            let left = (width - grid::extent(board, room)[0]) / 2.0;
            [0.0, top + grid::draw(canvas, board, [left, top], room, marks)[1] + em * 0.3]
        };
        if !words.is_empty() {
            let prompts =
                Prompts { heading: phrases::<1>(board.language(), "sheet-spelling")[0], words, hints: level.hints };
            y += prompts.draw(canvas, [left, y], [width - left, (bottom - y) * 0.78], text);
        }
        let lines = draw_lines(
            canvas,
            [left, y],
            [width, bottom],
            em,
            if words.is_empty() || self.per_page == 2 { 3 } else { 4 },
        );

        if exercise.known_words() > 0 {
            let goals = match words.len() {
                0 => open_goals(exercise.known_words(), lines),
                count => spelling_goals(count, exercise.known_words(), level.stars.unwrap_or(2)),
            };
            let [label, names @ ..] = phrases::<4>(board.language(), "sheet-goals");
            let goals = names.iter().zip(goals).map(|(name, goal)| format!("☐ {name} {goal}"));
            let line = format!("{label}:\u{2003}{}", goals.collect::<Vec<_>>().join("\u{2003}"));
            canvas.text([0.0, height], text.fitted(&line, width), &line);
        }
    }

    /// The title, the line for a name, and the rules. Gives the height that they took.
    fn draw_heading(&self, canvas: &mut Canvas, index: usize, level: Level, width: f32, text: Type) -> f32 {
        let (language, em) = (self.exercises[index].board().language(), text.size);
        let stars = level.stars.map(|stars| "★".repeat(stars) + &"☆".repeat(3 - stars));
        let label = self.board_label(index).into_iter().chain(stars).collect::<Vec<_>>().join("\u{2003}");
        let mut y = em * 1.6;
        canvas.text(
            [0.0, y],
            Type::new(em * 1.9).bold().fitted(self.title(), width - text.width(&label) - em),
            self.title(),
        );
        canvas.text([width, y], text.anchored(Anchor::End), &label);

        y += em * 2.7;
        let name = format!("{}:", phrases::<1>(language, "sheet-name")[0]);
        canvas.text([0.0, y], text, &name);
        canvas.line([text.width(&name) + em / 2.0, y + 2.0], [width.min(em * 30.0), y + 2.0], RULE);
        y += em * 0.8;
        let mut rules = phrases::<1>(language, "sheet-rules")[0].replace("{}", &self.min_length.to_string());
        if level.shades_starts() {
            rules = format!("{rules} {}", phrases::<2>(language, "sheet-spelling")[1]);
        }
        for line in text.wrap(&rules, width) {
            y += em * 1.35;
            canvas.text([0.0, y], text, &line);
        }
        y + em * 1.2
    }
}

/// Fills the room between two corners with lines to write on, and gives their number.
fn draw_lines(canvas: &mut Canvas, [left, top]: [f32; 2], [right, bottom]: [f32; 2], em: f32, columns: usize) -> usize {
    let (rows, pitch) = (((bottom - top) / (em * 2.25)) as usize, (right - left + em * 1.2) / columns as f32);
    for (row, column) in (1..=rows).flat_map(|row| (0..columns).map(move |column| (row, column))) {
        let [x, y] = [left + column as f32 * pitch, top + (bottom - top) * row as f32 / rows as f32];
        canvas.line([x, y], [x + pitch - em * 1.2, y], RULE);
    }
    rows * columns
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_language_has_every_phrase_in_letters_that_the_font_has() {
        for language in Language::all() {
            let ([name], [board], [rules]) =
                (phrases(language, "sheet-name"), phrases(language, "sheet-board"), phrases(language, "sheet-rules"));
            let all = [[name, board, rules, "☐★☆"], phrases(language, "sheet-goals"), phrases(language, "sheet-key")]
                .concat();
            let all = [&all[..], &phrases::<2>(language, "sheet-spelling")].concat();
            assert!(rules.contains("{}") && !all.contains(&""), "{language:?}");
            assert_eq!(super::super::missing_from_font(&(all.concat() + language.setting("capitals").unwrap())), None);
        }
    }
}
