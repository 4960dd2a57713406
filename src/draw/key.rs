//! The answer key: each board's words, running on from page to page.

use super::canvas::{Canvas, Type};
use super::exercise::Exercise;
use super::grid::{self, Marks};
use super::worksheet::{MARGIN, Worksheets, phrases};
use crate::solve::Word;

/// The side of the small board beside each heading.
const THUMBNAIL: f32 = 76.0;
/// How many spelling words stand side by side, each with its path.
const PATHS_ACROSS: usize = 4;
/// The room for the length at the left of a row of words.
const INDENT: f32 = 20.0;

/// Pages that are being filled from the top.
struct Flow {
    paper: [f32; 2],
    finished: Vec<String>,
    canvas: Canvas,
    y: f32,
    /// What heads a page that goes on with the same board.
    running_head: Option<String>,
}

impl Flow {
    /// Moves down by a line, onto a new page unless there is that much room and `more` besides.
    fn advance(&mut self, line: f32, more: f32) {
        let [width, height] = self.paper;
        if self.y + line + more > height - MARGIN {
            self.finished.push(std::mem::replace(&mut self.canvas, Canvas::new(width, height)).finish());
            self.y = MARGIN;
            if let Some(head) = &self.running_head {
                self.canvas.text(
                    [MARGIN, MARGIN + 8.0],
                    Type::new(9.0).bold().fitted(head, width - 2.0 * MARGIN),
                    head,
                );
                self.y += 16.0;
            }
        }
        self.y += line;
    }

    /// A heading, and each spelling word over a small board with its path.
    fn paths(&mut self, heading: &str, exercise: &Exercise) {
        let pitch = (self.paper[0] - 2.0 * MARGIN + 16.0) / PATHS_ACROSS as f32;
        let [_, height] = grid::extent(exercise.board(), [pitch - 26.0; 2]);
        self.running_head = None;
        self.advance(if self.y > MARGIN { 30.0 } else { 14.0 }, height + 26.0);
        self.y = if self.y <= MARGIN + 30.0 { MARGIN + 14.0 } else { self.y };
        self.canvas.text(
            [MARGIN, self.y],
            Type::new(15.0).bold().fitted(heading, self.paper[0] - 2.0 * MARGIN),
            heading,
        );
        self.running_head = Some(format!("{heading} …"));
        for (at, word) in exercise.spelling.iter().enumerate() {
            if at % PATHS_ACROSS == 0 {
                self.advance(height + 26.0, 0.0);
            }
            let ([x, y], label) = (
                [MARGIN + (at % PATHS_ACROSS) as f32 * pitch, self.y - height],
                format!("{}. {}", at + 1, word.written),
            );
            self.canvas.text([x, y - 5.0], Type::new(11.0).bold().fitted(&label, pitch - 16.0), &label);
            grid::draw(
                &mut self.canvas,
                exercise.board(),
                [x, y],
                [pitch - 26.0; 2],
                Marks { path: &word.path, ..Marks::default() },
            );
        }
    }

    /// A heading, and words in columns for each length. A marked word is bold, with a star.
    fn section(&mut self, heading: &str, mut words: Vec<&Word>, style: Type, is_marked: impl Fn(&Word) -> bool) {
        if words.is_empty() {
            return;
        }
        self.advance(19.0, 18.0);
        self.canvas.text([MARGIN, self.y], Type::new(10.5).bold(), &format!("{heading} ({})", words.len()));
        words.sort_by_key(|word| word.length());
        let room = self.paper[0] - 2.0 * MARGIN - INDENT;
        for group in words.chunk_by(|one, other| one.length() == other.length()) {
            let item = |word: &&Word| match is_marked(word) {
                true => (format!("{}*", word.text()), style.bold()),
                false => (word.text().to_owned(), style),
            };
            let items: Vec<_> = group.iter().map(item).collect();
            let widest = items.iter().map(|(text, style)| style.width(text)).fold(0.0, f32::max);
            let columns = ((room / (widest + style.size)) as usize).max(1);
            self.y += 3.0;
            for (index, row) in items.chunks(columns).enumerate() {
                self.advance(style.size * 1.3, 0.0);
                if index == 0 {
                    self.canvas.text([MARGIN, self.y], style.coloured("#555"), &group[0].length().to_string());
                }
                for (column, (text, style)) in row.iter().enumerate() {
                    let x = MARGIN + INDENT + column as f32 * room / columns as f32;
                    self.canvas.text([x, self.y], style.fitted(text, room), text);
                }
            }
        }
    }
}

impl Worksheets {
    /// The pages of the answer key as SVG. The spelling words of all the boards come first.
    pub fn key_pages(&self) -> Vec<String> {
        let paper @ [width, height] = self.paper.0;
        let mut flow =
            Flow { paper, finished: Vec::new(), canvas: Canvas::new(width, height), y: MARGIN, running_head: None };
        for (index, exercise) in self.exercises.iter().enumerate().filter(|(_, exercise)| !exercise.spelling.is_empty())
        {
            let ([key], [words]) =
                ["sheet-key", "sheet-spelling"].map(|line| phrases(exercise.board().language(), line)).into();
            let heading = [format!("{key}: {words}")].into_iter().chain(self.board_label(index)).collect::<Vec<_>>();
            flow.paths(&heading.join(" · "), exercise);
        }
        for (index, exercise) in self.exercises.iter().enumerate() {
            let (solution, board) = (&exercise.solution, exercise.board());
            let [key, common, rare, included] = phrases(board.language(), "sheet-key");
            let heading = self.board_label(index).map_or(key.to_owned(), |label| format!("{key}: {label}"));
            flow.running_head = None;
            flow.advance(26.0, THUMBNAIL + 110.0);
            flow.y = if flow.y <= MARGIN + 26.0 { MARGIN } else { flow.y };

            let [board_width, board_height] =
                grid::draw(&mut flow.canvas, board, [MARGIN, flow.y], [THUMBNAIL; 2], Marks::default());
            let left = MARGIN + board_width + 12.0;
            let room = width - MARGIN - left;
            flow.canvas.text([left, flow.y + 16.0], Type::new(15.0).bold(), &heading);
            flow.canvas.text([left, flow.y + 33.0], Type::new(10.5).fitted(self.title(), room), self.title());
            let written = board.to_string();
            flow.canvas.text([left, flow.y + 48.0], Type::new(8.5).coloured("#555").fitted(&written, room), &written);
            let is_included = |word: &Word| self.included.iter().any(|letters| letters == word.letters());
            if solution.words().iter().any(is_included) {
                flow.canvas.text([left, flow.y + 66.0], Type::new(9.5).bold(), &format!("* {included}"));
            }
            flow.y += board_height.max(THUMBNAIL - 6.0);
            flow.running_head = Some(format!("{heading} …"));

            let others = solution.words().iter().filter(|word| !exercise.asks_for(word.letters()));
            let (first, rest) = others.partition(|word| word.is_common() || is_included(word));
            flow.section(common, first, Type::new(9.5), is_included);
            flow.section(rare, rest, Type::new(8.0), is_included);
        }
        flow.finished.push(flow.canvas.finish());
        flow.finished
    }
}
