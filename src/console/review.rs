//! A game's review, laid out as text.

use super::{Look, Tone, bars, places};
use crate::board::{Board, Cell};
use crate::learn::{Lesson, Review};

impl Look {
    /// The board, the lessons and the pace.
    pub(crate) fn review(self, board: &Board, review: &Review) -> String {
        let mut parts = vec![self.board(board, &[])];
        parts.extend(review.lessons.iter().map(|lesson| self.lesson(board, lesson)));
        if review.lessons.is_empty() {
            parts.push("You missed no common word.".into());
        }
        parts.extend(review.pace.iter().map(|pace| {
            let heights = pace.words.map(|words| words as f64);
            self.hanging(&[format!("{} {}  {}", self.paint(Tone::Accent, "Pace"), bars(&heights), pace.text)])
        }));
        parts.join("\n\n")
    }

    /// A lesson, with the path and the meaning of each word.
    fn lesson(self, board: &Board, lesson: &Lesson) -> String {
        let options = textwrap::Options::new(self.prose_width()).initial_indent("    ").subsequent_indent("    ");
        let mut lines = vec![self.paint(Tone::Accent, self.wrapped(&lesson.text))];
        for example in &lesson.words {
            let path: Vec<Cell> = example.answer.path.iter().map(|&[row, column]| Cell::new(row, column)).collect();
            let word = self.paint(Tone::Strong, board.language().upper(&example.answer.word));
            let from = example.from.as_ref().map(|own| format!(", from your {}", board.language().upper(own)));
            lines.push(format!("  {word}{}  {}", from.unwrap_or_default(), self.paint(Tone::Faint, places(&path))));
            lines.extend(example.meaning.iter().map(|meaning| textwrap::fill(meaning, &options)));
        }
        lines.join("\n")
    }
}
