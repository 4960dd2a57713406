//! Works out where a list's words are: which fields, and from which line on.

use std::borrow::Cow;

use super::form::ListForm;
use super::line::{DELIMITERS, Line, Shape, is_separator};
use super::table;
use crate::error::{Error, Problem, Result};
use crate::text::excerpt;

/// How many lines decide the layout.
const SAMPLE_LINES: usize = 2000;
/// The most lines that a title and a header take.
const HEADING_LINES: usize = 5;
/// What people call the column of words.
const COLUMN_NAMES: [&str; 16] = [
    "word",
    "words",
    "wordlist",
    "term",
    "entry",
    "lemma",
    "headword",
    "mot",
    "mots",
    "wort",
    "wörter",
    "palabra",
    "parola",
    "woord",
    "kelime",
    "слово",
];

/// Which fields of a line are words.
#[derive(Clone, Copy, Debug)]
enum Pick {
    /// The one word of the line, or the one before a clear break. A line of several is a phrase, and is skipped.
    Lone,
    /// The column that the header names, between these delimiters.
    Column(char, usize),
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
}

impl Layout {
    /// Looks at the top of a list. Fails where only the user can say what the fields mean.
    ///
    /// It also gives the text to read, in which a table has its column of words first.
    pub(super) fn detect(text: &str, form: Option<ListForm>) -> Result<(Self, Cow<'_, str>)> {
        let shaped = Line::all(text).map(|line| (line, line.shape()));
        let sample: Vec<_> = shaped.filter(|(_, shape)| *shape != Shape::NoWord).take(SAMPLE_LINES).collect();
        let (heading, body) = sample.split_at(heading_length(&sample, form));
        let first_line = body.first().map_or(0, |(line, _)| line.number);
        let stated = form.map(Pick::Form).or_else(|| named_column(heading.last()?.0, body.first()?.0));
        let counts: Option<Vec<f64>> = body.iter().map(|(line, _)| line.count()).collect();
        let is_by_frequency = counts
            .is_some_and(|counts| counts.is_sorted_by(|one, other| one >= other) && counts.first() > counts.last());
        let pick = stated.map_or_else(|| detect_pick(body), Ok)?;
        let text = match pick {
            Pick::Column(delimiter, column) => table::by_column(text, first_line, delimiter, column).into(),
            Pick::Lone | Pick::Form(_) => text.into(),
        };
        Ok((Self { pick, first_line, is_by_frequency }, text))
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
    pub(super) fn for_each_word<'a>(self, line: Line<'a>, mut visit: impl FnMut(&'a str)) -> bool {
        let lone = |line: Line<'a>| line.fields().next().filter(|_| line.shape() != Shape::Several || line.has_break());
        let word = match self.pick {
            Pick::Column(..) => lone(line.first_cell()),
            _ if line.is_bare() => Some(line.text),
            Pick::Lone => lone(line),
            Pick::Form(ListForm::Words) => return line.fields().map(visit).count() > 0,
            Pick::Form(ListForm::First) => line.fields().next(),
            Pick::Form(ListForm::Last) => line.fields().next_back(),
        };
        word.map(&mut visit).is_some()
    }
}

/// Whether a field is what people call the column of words.
fn is_column_name(field: &str) -> bool {
    COLUMN_NAMES.contains(&field.to_lowercase().as_str())
}

/// The column of words, where a table's header names it.
fn named_column(header: Line, first_row: Line) -> Option<Pick> {
    let delimiter = DELIMITERS.into_iter().find(|&c| header.text.contains(c) && first_row.padded.contains(c))?;
    Some(Pick::Column(
        delimiter,
        table::cells(header.padded, delimiter)
            .iter()
            .position(|cell| is_column_name(cell.trim_matches(is_separator)))?,
    ))
}

/// The shape of more than half of the lines, if there is one.
fn usual_shape(lines: &[(Line, Shape)]) -> Option<Shape> {
    let is_usual = |&shape: &Shape| lines.iter().filter(|(_, other)| *other == shape).count() * 2 > lines.len();
    [Shape::Word, Shape::NumberedWord, Shape::Defined, Shape::Several].into_iter().find(is_usual)
}

/// How many lines at the top are a title or a header.
fn heading_length(lines: &[(Line, Shape)], form: Option<ListForm>) -> usize {
    let usual = usual_shape(lines);
    let first_word = |line: Line| line.fields().next().unwrap_or_default().to_lowercase();

    let is_heading = |index: usize| {
        let [(line, shape), (next, _), ..] = lines[index..] else { return false };
        // The row below a header is data, whatever its other cells hold.
        if index > 0 && named_column(lines[index - 1].0, line).is_some() {
            return false;
        }
        let is_out_of_order = first_word(line) > first_word(next);
        let stands_apart = next.number > line.number + 1;
        let rest_is_sorted =
            || lines.len() > 5 && lines[index + 1..].iter().map(|&(line, _)| first_word(line)).is_sorted();
        let is_odd_one_out = match usual {
            _ if form == Some(ListForm::Words) => false,
            Some(Shape::Word) => matches!(shape, Shape::Defined | Shape::Several) && form.is_none(),
            Some(Shape::NumberedWord) => shape != Shape::NumberedWord && (shape != Shape::Word || stands_apart),
            Some(Shape::Defined) => {
                shape == Shape::Several && (stands_apart || is_out_of_order && line.text.contains(' '))
            }
            _ => false,
        };
        let names_columns = line.fields().take(2).any(is_column_name) && line.fields().nth(5).is_none();
        is_odd_one_out
            || names_columns && (is_out_of_order || usual.is_some_and(|usual| usual != shape))
            || stands_apart && is_out_of_order && rest_is_sorted()
    };
    (0..lines.len().min(HEADING_LINES)).take_while(|&index| is_heading(index)).count()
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
