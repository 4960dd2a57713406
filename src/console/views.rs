//! Boards and lists of words, laid out as text.

use std::collections::BTreeMap;

use unicode_width::UnicodeWidthStr;

use super::{Look, Tone};
use crate::board::{Board, Cell, SmallPrint};
use crate::rules::Rules;
use crate::solve::Word;
use crate::text::counted;
use crate::words::Definition;

/// The room for the label before a block of columns.
const LABEL_WIDTH: usize = 10;

impl Look {
    /// A board in a frame, with the dice of a path lit.
    pub(crate) fn board(self, board: &Board, lit: &[Cell]) -> String {
        self.marked_board(board, lit, &[])
    }

    /// The same with small print: points below the line, starts above it, and a spent die in small letters.
    pub(crate) fn marked_board(self, board: &Board, lit: &[Cell], marks: &[SmallPrint]) -> String {
        let size = board.size();
        let mark = |cell| marks.get(size.index(cell)).copied().unwrap_or_default();
        let face = |cell| match mark(cell) {
            _ if board.tile(cell).is_blocked() => "·".into(),
            SmallPrint { points, starts, is_spent } => {
                let letters = if is_spent { board.tile(cell).letters().into() } else { board.face(cell) };
                letters + &in_digits(points, "₀₁₂₃₄₅₆₇₈₉") + &in_digits(starts, "⁰¹²³⁴⁵⁶⁷⁸⁹")
            }
        };
        let widest = board.cells().map(|cell| face(cell).width()).max().unwrap_or(0).max(2);
        let die = |cell| {
            let unlit = if mark(cell).is_spent { Tone::Faint } else { Tone::Strong };
            self.paint(if lit.contains(&cell) { Tone::Good } else { unlit }, format_args!("  {:widest$}", face(cell)))
        };
        let edge = self.paint(Tone::Faint, "│");
        let rule = |left, right| {
            self.paint(Tone::Faint, format_args!("  {left}{}{right}", "─".repeat(size.columns() * (widest + 2) + 1)))
        };
        let row = |row| {
            format!(
                "  {edge}{} {edge}\n",
                (0..size.columns()).map(|column| die(Cell::new(row, column))).collect::<String>()
            )
        };
        format!("{}\n{}{}", rule('╭', '╮'), (0..size.rows()).map(row).collect::<String>(), rule('╰', '╯'))
    }

    /// Words grouped by length, common before rare, each followed by any mark that `mark` gives it.
    ///
    /// The longest come last, where they stay on the screen beside the scores.
    pub(crate) fn words_by_length<'a>(
        self,
        words: impl IntoIterator<Item = &'a Word>,
        rules: Rules,
        mark: impl Fn(&Word) -> Option<(char, Tone)>,
    ) -> String {
        let mut groups: BTreeMap<usize, Vec<&Word>> = BTreeMap::new();
        for word in words {
            groups.entry(word.length()).or_default().push(word);
        }
        let mut lines = Vec::new();
        for (length, words) in groups {
            let heading = self.paint(Tone::Accent, counted(length, "letter"));
            lines.push(format!("{heading} {}", self.paint(Tone::Faint, format_args!("({})", words.len()))));
            let widest = words.iter().map(|word| word.text().width()).max().unwrap_or(0);
            for (label, is_common, tone) in [("common", true, Tone::Plain), (uncommon_label(rules), false, Tone::Faint)]
            {
                let item = |word: &&Word| match mark(word) {
                    Some((mark, tone)) => (format!("{}{mark}", word.text()), tone),
                    None => (word.text().to_owned(), tone),
                };
                let items: Vec<_> = words.iter().filter(|word| word.is_common() == is_common).map(item).collect();
                lines.extend(self.columns(label, &items, widest + 2));
            }
        }
        lines.join("\n")
    }

    /// A label and its items as a sentence, wrapped to the width.
    pub(crate) fn listed(self, label: &str, items: impl IntoIterator<Item = impl ToString>) -> String {
        let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
        self.hanging(&[if items.is_empty() { format!("{label}.") } else { format!("{label}: {}", items.join(", ")) }])
    }

    /// A ruling, with the meanings below it.
    pub(crate) fn definition(self, Definition { word, counts, ruling, meanings, .. }: &Definition) -> String {
        let word = self.paint(if *counts { Tone::Good } else { Tone::Bad }, format_args!("\"{word}\""));
        format!("{word} {ruling}.\n{}", self.hanging(meanings)).trim_end().into()
    }

    /// A text wrapped to the width.
    pub(crate) fn wrapped(self, text: &str) -> String {
        textwrap::fill(text, self.prose_width())
    }

    /// Each text wrapped to the width, with its further lines indented.
    pub(crate) fn hanging(self, texts: &[impl ToString]) -> String {
        let options = textwrap::Options::new(self.prose_width()).subsequent_indent("  ");
        texts.iter().map(|text| textwrap::fill(&text.to_string(), &options)).collect::<Vec<_>>().join("\n")
    }

    /// Lines of items in columns that fit the width, with a label before the first.
    pub(crate) fn columns(self, label: &str, items: &[(String, Tone)], column_width: usize) -> Vec<String> {
        let per_line = (self.width().saturating_sub(LABEL_WIDTH) / column_width).max(1);
        let line = |(index, items): (usize, &[(String, Tone)])| {
            let label = format!("  {:1$}", if index == 0 { label } else { "" }, LABEL_WIDTH - 2);
            let padded = |(text, tone): &(String, Tone)| {
                self.paint(*tone, text) + &" ".repeat(column_width.saturating_sub(text.width()))
            };
            self.paint(Tone::Faint, label) + items.iter().map(padded).collect::<String>().trim_end()
        };
        items.chunks(per_line).enumerate().map(line).collect()
    }
}

/// A number, if there is one, in other digits.
fn in_digits(number: Option<impl ToString>, digits: &str) -> String {
    let number = number.map(|number| number.to_string()).unwrap_or_default();
    number.bytes().filter_map(|digit| digits.chars().nth(usize::from(digit - b'0'))).collect()
}

/// A bar for each of some values, as high as its share of the greatest.
pub(crate) fn bars(values: &[f64]) -> String {
    let top = values.iter().copied().fold(1.0, f64::max);
    values.iter().filter_map(|value| "▁▂▃▄▅▆▇█".chars().nth((value / top * 7.0).round() as usize)).collect()
}

/// A path for people, as `1,1 1,2 2,2`: each row and column, counted from 1.
pub(crate) fn places(path: &[Cell]) -> String {
    path.iter().map(|cell| format!("{},{}", cell.row() + 1, cell.column() + 1)).collect::<Vec<_>>().join(" ")
}

/// What to call the words that are not common. In a puzzle, some of them are well known, and only not required.
pub fn uncommon_label(rules: Rules) -> &'static str {
    if rules.is_puzzle() { "bonus" } else { "rare" }
}
