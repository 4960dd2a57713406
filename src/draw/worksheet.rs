//! The pages that pupils write on. All lengths are in points.

use std::str::FromStr;

use super::canvas::{Anchor, Canvas, Type};
use super::exercise::{Exercise, Hints, Level};
use super::goals::{open_goals, spelling_goals};
use super::grid::{self, Case, Marks};
use super::prompts::{Prompts, RULE};
use crate::error::{Error, Result, choose};
use crate::phrase::Phrase;
use crate::words::Language;

/// Clear of what office printers cannot reach.
pub(super) const MARGIN: f32 = 36.0;
/// Sheets that share a page are cut apart, so each keeps a margin of its own.
const GUTTER: f32 = 40.0;
/// The most characters of a title.
const MAX_TITLE: usize = 100;
/// The type of a page with 1, 2 and 4 boards.
const TYPE_SIZES: [f32; 3] = [12.0, 10.5, 8.0];
/// No word or clue is smaller than this, if fewer boards on a page can help it.
const SMALLEST_TYPE: f32 = 7.0;
/// How much larger all of that is in large print.
const LARGE_PRINT: f32 = 1.5;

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
    /// The letters on the tiles.
    pub case: Case,
    /// Whether the type is larger.
    pub is_large_print: bool,
    /// The title of a sheet with no word bank, if the usual one would give an answer away.
    pub bare_title: Option<String>,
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

    /// Puts fewer boards on a page until every word and clue is large enough, and says if that was needed.
    pub fn fit(&mut self) -> Option<Phrase> {
        let asked = self.per_page;
        let is_too_small = |sheets: &Self| {
            let size = |index, level| sheets.draw_sheet(&mut Canvas::new(0.0, 0.0), index, level, sheets.sheet_size());
            let mut with_words =
                (0..sheets.exercises.len()).filter(|&index| !sheets.exercises[index].spelling.is_empty());
            with_words
                .any(|index| sheets.levels.iter().any(|&level| size(index, level) < SMALLEST_TYPE * sheets.scale()))
        };
        while self.per_page > 1 && is_too_small(self) {
            self.per_page /= 2;
        }
        (self.per_page < asked).then_some(Phrase::FewerOnPage { count: self.per_page })
    }

    /// How much larger than usual the type is.
    fn scale(&self) -> f32 {
        if self.is_large_print { LARGE_PRINT } else { 1.0 }
    }

    /// How many sheets a page has side by side, and one below the other.
    fn sheets_across_and_down(&self) -> [usize; 2] {
        [if self.per_page == 4 { 2 } else { 1 }, self.per_page.min(2)]
    }

    /// The width and the height of one sheet.
    fn sheet_size(&self) -> [f32; 2] {
        let (Paper(page), counts) = (self.paper, self.sheets_across_and_down());
        [0, 1].map(|axis| (page[axis] - 2.0 * MARGIN + GUTTER) / counts[axis] as f32 - GUTTER)
    }

    /// The pages as SVG, a level at a time.
    pub fn pages(&self) -> impl Iterator<Item = String> {
        let (Paper([width, height]), count) = (self.paper, self.exercises.len() * self.levels.len());
        let [across, down] = self.sheets_across_and_down();
        let size = self.sheet_size();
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
                    .map(|(at, length)| MARGIN + at as f32 * (length + GUTTER));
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

    /// One pupil's sheet, from the origin. Gives the size of the type that its words or clues have.
    fn draw_sheet(&self, canvas: &mut Canvas, index: usize, level: Level, [width, height]: [f32; 2]) -> f32 {
        let (exercise, text) = (&self.exercises[index], Type::new(TYPE_SIZES[self.per_page / 2] * self.scale()));
        let (board, words, em) = (exercise.board(), &exercise.spelling, text.size);
        let (top, bottom) = (self.draw_heading(canvas, index, level, width, text), height - em * 2.2);
        let starts = words.iter().filter(|_| level.shades_starts()).filter_map(|word| word.path.first().copied());
        let example = exercise.examples.first().filter(|_| level.has_example).map_or(&[][..], |word| word.path());
        let marks = Marks { shaded: &starts.collect::<Vec<_>>(), path: &[], example, case: self.case };
        let mut smallest = text;

        // A wide, low sheet has the lines beside the board, and a tall one below it.
        let [left, mut y] = if self.per_page == 2 {
            [grid::draw(canvas, board, [0.0, top], [width * 0.44, bottom - top], marks)[0] + em * 1.5, top - em]
        } else {
            let share = match (level.has_clues(), self.is_large_print) {
                (true, _) => 0.4,
                (false, false) => 0.48,
                (false, true) => 0.64,
            };
            let room = [width, (bottom - top) * share];
            let left = (width - grid::extent(board, room)[0]) / 2.0;
            [0.0, top + grid::draw(canvas, board, [left, top], room, marks)[1] + em * 0.3]
        };
        if !words.is_empty() {
            let prompts =
                Prompts { heading: phrases::<1>(board.language(), "sheet-spelling")[0], words, hints: level.hints };
            // Large print leaves no lines for further words before it lets its type shrink.
            let (share, taken) = (if self.is_large_print { 1.0 } else { 0.78 }, y);
            (y, smallest) = prompts.draw(canvas, [left, y], [width - left, (bottom - y) * share], text);
            y += taken;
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
        smallest.size
    }

    /// The title, the line for a name, and the rules. Gives the height that they took.
    fn draw_heading(&self, canvas: &mut Canvas, index: usize, level: Level, width: f32, text: Type) -> f32 {
        let (language, em) = (self.exercises[index].board().language(), text.size);
        let stars = level.stars.map(|stars| "★".repeat(stars) + &"☆".repeat(3 - stars));
        let label = self.board_label(index).into_iter().chain(stars).collect::<Vec<_>>().join("\u{2003}");
        let mut y = em * 1.6;
        let title = self.bare_title.as_deref().filter(|_| level.hints != Hints::Bank).unwrap_or(self.title());
        canvas.text([0.0, y], Type::new(em * 1.9).bold().fitted(title, width - text.width(&label) - em), title);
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
        if let Some(word) = self.exercises[index].examples.first().filter(|_| level.has_example) {
            let word =
                if self.case == Case::Lower { format!("“{}”", word.text()) } else { language.upper(word.text()) };
            rules = format!("{rules} {}", phrases::<1>(language, "sheet-example")[0].replace("{}", &word));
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
            let all = [&all[..], &phrases::<2>(language, "sheet-spelling"), &phrases::<1>(language, "sheet-example")]
                .concat();
            assert!(rules.contains("{}") && !all.contains(&""), "{language:?}");
            assert_eq!(super::super::missing_from_font(&(all.concat() + language.setting("capitals").unwrap())), None);
        }
    }
}
