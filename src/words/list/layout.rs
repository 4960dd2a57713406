//! Works out where a list's words are: which fields, and from which line on.

use std::borrow::Cow;

use unicode_normalization::char::is_combining_mark;

use super::form::ListForm;
use super::heading::{heading_length, named_column, table_heading, title_length};
use super::line::{Line, Shape, is_separator};
use super::report::{ListReport, Skip};
use super::{json, table};
use crate::error::{Error, Problem, Result};
use crate::text::excerpt;

/// How many lines decide the layout.
const SAMPLE_LINES: usize = 2000;
/// The most entries in a word list.
const MAX_ENTRIES: usize = 5_000_000;

/// What a list is read for.
#[derive(Clone, Copy, Debug)]
pub(super) enum Purpose {
    /// All the words of a game, in the form that the user says, if they do.
    Dictionary(Option<ListForm>),
    /// A few words that someone typed.
    Typed,
}

/// Which fields of a line are words.
#[derive(Clone, Copy, Debug)]
enum Pick {
    /// The one word of the line, or the one before a clear break. A line of several is a phrase, and is skipped.
    Lone,
    /// The first cell, where a table or JSON has its words once it is rewritten.
    Cell,
    /// Every word, however they are parted, unless the line is a word with its meaning.
    Typed {
        is_mostly_defined: bool,
    },
    Form(ListForm),
}

/// Where a list's words are.
#[derive(Clone, Copy, Debug)]
pub(super) struct Layout {
    pick: Pick,
    /// The first line below any title or header.
    pub(super) first_line: usize,
    /// Whether the words stand beside counts that fall from the top, and so come commonest first.
    pub(super) is_by_frequency: bool,
    /// In a long list, a stop or a dash marks an abbreviation or an ending. In a short one it is punctuation.
    is_long: bool,
    is_hunspell: bool,
}

impl Layout {
    /// Looks at the top of a list. Fails where only the user can say what the fields mean.
    ///
    /// It also gives the text to read, in which a table or JSON has become lines that start with their words.
    pub(super) fn detect(text: &str, purpose: Purpose) -> Result<(Self, Cow<'_, str>)> {
        let cells = Self { pick: Pick::Cell, first_line: 0, is_by_frequency: false, is_long: true, is_hunspell: false };
        if let Some(lines) = json::as_lines(text)? {
            return Ok((cells, lines.into()));
        }
        let shaped = Line::all(text).map(|line| (line, line.shape()));
        let sample: Vec<_> = shaped.filter(|(_, shape)| *shape != Shape::NoWord).take(SAMPLE_LINES).collect();
        let (heading, body) = sample.split_at(table_heading(&sample).unwrap_or_else(|| match purpose {
            Purpose::Dictionary(form) => heading_length(&sample, form),
            Purpose::Typed => title_length(&sample),
        }));
        let first_line =
            body.first().map_or(heading.last().map_or(0, |(line, _)| line.number + 1), |(line, _)| line.number);
        let counts: Option<Vec<f64>> = body.iter().map(|(line, _)| line.count()).collect();
        let is_by_frequency = counts
            .is_some_and(|counts| counts.is_sorted_by(|one, other| one >= other) && counts.first() > counts.last());
        // Such a file starts with the number of its stems, and has their flags behind a slash.
        let is_hunspell = Line::all(text).next().is_some_and(|line| line.text.parse::<u32>().is_ok())
            && body.iter().any(|(line, _)| line.text.contains('/'));
        let layout = Self { first_line, is_by_frequency, is_long: sample.len() == SAMPLE_LINES, is_hunspell, ..cells };

        let column = heading.last().zip(body.first()).and_then(|(header, row)| named_column(header.0, row.0));
        let defined = body.iter().filter(|(_, shape)| *shape == Shape::Defined).count();
        let pick = match (purpose, column) {
            (Purpose::Dictionary(Some(form)), _) => Pick::Form(form),
            (_, Some((delimiter, column))) => {
                return Ok((layout, table::by_column(text, first_line, delimiter, column).into()));
            }
            (Purpose::Dictionary(None), None) => detect_pick(body)?,
            (Purpose::Typed, None) => Pick::Typed { is_mostly_defined: defined > 1 && defined * 2 > body.len() },
        };
        Ok((Self { pick, ..layout }, text.into()))
    }

    /// Passes on each word of a list with the number of its line, and reports on the rest.
    pub(super) fn read<'a>(self, text: &'a str, mut visit: impl FnMut(&'a str, usize)) -> Result<ListReport> {
        let (mut report, mut count) = (ListReport::new(self.is_hunspell), 0);
        for line in Line::all(text) {
            let counted = |word| {
                count += 1;
                if count <= MAX_ENTRIES {
                    visit(word, line.number);
                }
            };
            if line.number < self.first_line {
                report.skip(Skip::Heading, line.number, line.text);
            } else if !self.for_each_word(line, counted) {
                report.skip(Skip::NotOneWord, line.number, line.text);
            } else if self.has_meaning_left_out(line) {
                report.skip(Skip::Meaning, line.number, line.after_first_field().1);
            }
            if count > MAX_ENTRIES {
                return Err(Problem::TooLarge { what: "the word list", limit: MAX_ENTRIES, unit: "entries" }.into());
            }
        }
        Ok(report)
    }

    /// Whether a typed line is a word with its meaning, and not several words.
    fn has_meaning_left_out(self, line: Line<'_>) -> bool {
        let Pick::Typed { is_mostly_defined } = self.pick else { return false };
        let is_marked = is_mostly_defined && line.after_first_field().0.contains([':', '=', '\t', '-', '–', '—']);
        line.shape() == Shape::Defined && (is_marked || line.has_linking_word())
    }

    /// The word of a line and the rest of it, where that is a meaning and not just a number.
    pub(super) fn meaning(self, line: Line<'_>) -> Option<(&str, String)> {
        let mut word = None;
        if !matches!(self.pick, Pick::Form(ListForm::Words)) {
            self.for_each_word(line, |field| word = Some(field));
        }
        // The word is a slice of the line, so its address gives its place.
        let (before, after) = line.text.split_at(word?.as_ptr().addr().checked_sub(line.text.as_ptr().addr())?);
        let is_padding = |c: char| is_separator(c) || matches!(c, '-' | '–' | '—');
        let sides = [&after[word?.len()..], before].map(|side| side.trim_matches(is_padding));
        Some((word?, sides.into_iter().find(|side| side.contains(char::is_alphabetic))?.replace("\"\"", "\"")))
    }

    /// Passes on each word of a line, and says whether there was any.
    fn for_each_word<'a>(self, line: Line<'a>, mut visit: impl FnMut(&'a str)) -> bool {
        let lone = |line: Line<'a>| line.fields().next().filter(|_| line.shape() != Shape::Several || line.has_break());
        let word = match self.pick {
            Pick::Cell => lone(line.first_cell()),
            _ if line.is_bare() => Some(line.text),
            Pick::Lone => lone(line),
            Pick::Typed { .. } if self.has_meaning_left_out(line) => line.fields().next(),
            Pick::Typed { .. } => return line.fields().flat_map(pieces).map(visit).count() > 0,
            Pick::Form(ListForm::Words) => return line.fields().map(|field| visit(self.bare(field))).count() > 0,
            Pick::Form(ListForm::First) => line.fields().next(),
            Pick::Form(ListForm::Last) => line.fields().next_back(),
        };
        word.map(|field| visit(self.bare(field))).is_some()
    }

    /// A field without a number, a bullet or a final stop.
    fn bare(self, field: &str) -> &str {
        let rest = field.trim_start_matches(|c: char| c.is_ascii_digit());
        let word = rest.strip_prefix(['.', ')']).filter(|_| rest.len() < field.len()).unwrap_or(field);
        if self.is_long { word } else { word.trim_start_matches(['•', '·', '*', '-', '–']).trim_end_matches('.') }
    }
}

/// The words of a typed field, without the marks round and between them.
pub(super) fn pieces(field: &str) -> impl Iterator<Item = &str> {
    let parts = |c: char| c.is_control() || "/.()[]、，".contains(c);
    let is_padding = |c: char| !c.is_alphanumeric() && !is_combining_mark(c);
    field
        .split(parts)
        .map(move |piece| piece.trim_matches(is_padding))
        .filter(|piece| piece.contains(char::is_alphabetic))
}

/// Which fields are words, where no header says.
fn detect_pick(lines: &[(Line, Shape)]) -> Result<Pick> {
    let several: Vec<Line> =
        lines.iter().filter(|(_, shape)| *shape == Shape::Several).map(|&(line, _)| line).collect();
    if several.len() * 2 <= lines.len() {
        return Ok(Pick::Lone);
    }
    let is_one_sorted_run = several.iter().flat_map(|line| line.fields()).map(str::to_lowercase).is_sorted();
    let defined = lines.iter().filter(|(_, shape)| *shape == Shape::Defined).count();
    let prose = defined + several.iter().filter(|line| line.has_linking_word()).count();
    if defined == 0 && (lines.len() == 1 || is_one_sorted_run && lines.len() > 2) {
        Ok(Pick::Form(ListForm::Words))
    } else if prose * 2 >= lines.len() {
        Ok(Pick::Form(ListForm::First))
    } else {
        Err(Error::from(Problem::AmbiguousList { sample: excerpt(several[0].text) }).on_line(several[0].number))
    }
}
