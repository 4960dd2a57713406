//! Tells a list's title and header from its words.

use super::form::ListForm;
use super::line::{DELIMITERS, Line, Shape, is_separator};
use super::table;

/// The most lines that a title and a header take.
const HEADING_LINES: usize = 5;
/// What people call the column of words.
const COLUMN_NAMES: [&str; 19] = [
    "word",
    "words",
    "wordlist",
    "spelling",
    "spellings",
    "vocabulary",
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
/// What people call the other columns.
const LABELS: &str = "id no number rank level week count frequency score points type kind definition meaning sentence example clue note notes";
/// The words of a title that is written in small letters.
const TITLE_WORDS: &str =
    "my our the this of for to word words list spelling spellings week vocabulary unit banned allowed";
/// What stands before a player's name.
const NAME_LABELS: &str = "name player nom nombre nome naam ad имя";
/// What else heads a column of names.
const PUPIL_LABELS: &str = "names players pupil pupils student students surname";

/// Whether a field is one of some words, which spaces part.
fn is_among(words: &str, field: &str) -> bool {
    words.split(' ').any(|word| word == field.to_lowercase())
}

/// Whether a cell heads a column of players' names, such as `Name` or `Pupil's first name`.
pub(super) fn is_name_label(cell: &str) -> bool {
    cell.split(|c: char| !c.is_alphabetic()).any(|field| is_among(NAME_LABELS, field) || is_among(PUPIL_LABELS, field))
}

/// Whether a text speaks of words as a heading does, such as `Word 2` or `Bonus words`.
pub(super) fn is_words_label(text: &str) -> bool {
    text.split(|c: char| !c.is_alphabetic()).any(is_column_name)
}

/// The name on a line such as `Name: Sal`.
pub(super) fn name_on(line: Line<'_>) -> Option<&str> {
    let (label, name) = line.padded.split_once(':')?;
    is_among(NAME_LABELS, label.trim_matches(is_separator)).then(|| name.trim_matches(is_separator))
}

/// How many lines there are down to the header of a table, if it has one that cannot be a row of words.
pub(super) fn table_heading(lines: &[(Line, Shape)]) -> Option<usize> {
    let is_header = |pair: &[(Line, Shape)]| {
        let Some((delimiter, column)) = named_column(pair[0].0, pair[1].0) else { return false };
        let [header, row] = [0, 1].map(|index| table::cells(pair[index].0.padded, delimiter));
        let is_capitalised = |cell: &String| cell.trim().starts_with(char::is_uppercase);
        header.iter().any(|cell| is_among(LABELS, cell.trim()))
            || header.iter().all(|cell| is_capitalised(cell) || cell.is_empty())
                && !row.get(column).is_some_and(is_capitalised)
    };
    Some(lines.windows(2).take(HEADING_LINES).position(is_header)? + 1)
}

/// Whether a line holds only the names of columns, as a table does that nobody has filled in.
pub(super) fn could_be_header(line: Line<'_>) -> bool {
    line.fields().any(is_column_name) && line.fields().all(|field| is_column_name(field) || is_among(LABELS, field))
}

/// How many lines at the top of a typed list are a name or a title. A line of plain words is never one.
pub(super) fn title_length(lines: &[(Line, Shape)]) -> usize {
    let is_title = |index: usize| {
        let ((line, shape), rest) = (lines[index], &lines[index + 1..]);
        let Some(&(next, _)) = rest.first().filter(|_| name_on(line).is_none()) else { return name_on(line).is_some() };
        let is_capitalised =
            |line: Line| line.text.starts_with(char::is_uppercase) && line.text.contains(char::is_lowercase);
        let is_numbered =
            |&(line, _): &(Line, Shape)| line.text.starts_with(|c: char| c.is_ascii_digit() || "-*•".contains(c));
        let has_no_gaps = rest.windows(2).all(|pair| pair[0].0.number + 1 == pair[1].0.number);
        let stands_apart =
            rest.len() > 1 && (next.number > line.number + 1 && has_no_gaps || rest.iter().all(is_numbered));
        let has_single_words =
            rest[rest.len().min(2) - 1..].iter().all(|&(_, shape)| matches!(shape, Shape::Word | Shape::NumberedWord));
        let is_label = |word| {
            is_column_name(word) && (is_capitalised(line) && !is_capitalised(next) || is_among("word words", word))
        };
        line.padded.trim_end().ends_with(':')
            || is_capitalised(line) && stands_apart && !line.text.contains(DELIMITERS)
            || match shape {
                Shape::Word => is_label(line.text),
                _ if line.text.contains(DELIMITERS) => false,
                Shape::NumberedWord => is_capitalised(line) && line.fields().all(|field| is_among(TITLE_WORDS, field)),
                _ => {
                    line.fields().all(|field| is_among(TITLE_WORDS, field)) || is_capitalised(line) && has_single_words
                }
            }
    };
    (0..lines.len().min(HEADING_LINES)).take_while(|&index| is_title(index)).count()
}

/// Whether a field is what people call the column of words.
pub(super) fn is_column_name(field: &str) -> bool {
    COLUMN_NAMES.contains(&field.to_lowercase().as_str())
}

/// The delimiter and the column of words, where a table's header names it.
pub(super) fn named_column(header: Line, first_row: Line) -> Option<(char, usize)> {
    let delimiter = DELIMITERS.into_iter().find(|&c| header.text.contains(c) && first_row.padded.contains(c))?;
    Some((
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

/// How many lines at the top of a word list are a title or a header.
pub(super) fn heading_length(lines: &[(Line, Shape)], form: Option<ListForm>) -> usize {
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
