//! Cuts a text into rows of cells. It goes by punctuation alone, and knows nothing of words.

use crate::text::{is_blank, is_quote, lines, without_numbering};

/// What parts the cells of a table.
pub(crate) const DELIMITERS: [char; 4] = ['\t', ';', '|', ','];
/// What parts a word from its clue, or a label from what it labels.
const BREAKS: [&str; 7] = [" - ", "–", "—", "→", "=", ":", " ("];
/// How many rows decide how a long text is read.
pub(crate) const SAMPLE_ROWS: usize = 2000;

/// How a row came apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cut {
    /// `cat,dog`, as a spreadsheet saves it, or a single cell
    Cells,
    /// `cat, dog`, as a person types it
    Typed,
    /// `cat - a small animal`
    Pair,
    /// `The cat sat, and purred.`, which stays whole
    Sentence,
    /// `# exported today`
    Comment,
    /// The keys of some JSON objects
    Keys,
}

/// A line that is not empty, or several if a quoted cell spans them.
#[derive(Clone, Debug)]
pub(crate) struct Row<'a> {
    /// From 1.
    pub(crate) line: usize,
    /// As it stands in the text. A row of JSON has none.
    pub(crate) source: &'a str,
    /// Without their padding, and the first without its bullet. Empty ones keep their places.
    pub(crate) cells: Vec<String>,
    pub(crate) cut: Cut,
}

impl Row<'_> {
    /// The cell in a column, which is empty past the end.
    pub(crate) fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    /// The cells that have letters.
    pub(crate) fn texts(&self) -> impl DoubleEndedIterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| has_letters(cell))
    }

    /// The first of those.
    pub(crate) fn first_text(&self) -> &str {
        self.texts().next().unwrap_or_default()
    }

    /// All of it on one line.
    pub(crate) fn text(&self) -> String {
        let filled: Vec<&str> = self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty()).collect();
        match filled.len() == 1 || self.source.is_empty() {
            true => filled.join(", "),
            false => tidy(self.source.trim_matches(|c| is_blank(c) || DELIMITERS.contains(&c))),
        }
    }

    /// Whether it starts with a number or a bullet.
    pub(crate) fn is_numbered(&self) -> bool {
        without_numbering(without_bullet(self.source)).len() < self.source.len()
    }

    /// Whether it is a label and some words, as `Extra: pig, hen` is.
    pub(crate) fn is_run_behind_label(&self) -> bool {
        let run =
            self.texts().nth(1).filter(|_| self.cut == Cut::Pair && self.source.contains(':')).unwrap_or_default();
        let is_entry = |part: &str| words(part).nth(2).is_none() && !part.trim().starts_with('-');
        is_capitalised(self.first_text()) && run.contains(',') && run.split(',').all(is_entry) && !is_sentence(run)
    }
}

/// Whether a text has any letter.
pub(crate) fn has_letters(text: &str) -> bool {
    text.contains(char::is_alphabetic)
}

/// Whether the first letter of a text is a capital.
pub(crate) fn is_capitalised(text: &str) -> bool {
    text.chars().find(|c| c.is_alphabetic()).is_some_and(char::is_uppercase)
}

/// The runs of a text that have letters, between its spaces.
pub(crate) fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(is_blank).filter(|word| has_letters(word))
}

/// Whether a text has several words, a capital at its start and a stop at its end.
pub(crate) fn is_sentence(text: &str) -> bool {
    let is_closed = text.trim_end_matches(|c| is_quote(c) || ") '’".contains(c)).ends_with(['.', '!', '?']);
    is_closed && is_capitalised(text) && words(text).nth(1).is_some()
}

/// A text on one line, with single spaces, and with no padding or quotes round it.
pub(crate) fn tidy(text: &str) -> String {
    let text = text.split(is_blank).filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ");
    let inner = text.strip_prefix(is_quote).and_then(|rest| rest.strip_suffix(is_quote));
    inner.filter(|inner| !inner.contains(is_quote)).unwrap_or(&text).trim().into()
}

/// The rows of a text.
pub(crate) fn rows(text: &str) -> impl Iterator<Item = Row<'_>> {
    let delimiter = delimiter_of(text);
    // A quote that is never closed would swallow all the rows below it.
    let are_quotes_paired = memchr::memchr_iter(b'"', text.as_bytes()).count().is_multiple_of(2);
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(delimiter as u8).has_headers(false).flexible(true).quoting(are_quotes_paired);
    let (mut reader, mut record) = (builder.from_reader(text.as_bytes()), csv::StringRecord::new());
    let (mut start, mut line) = (0, 1);
    let line_ends = |text: &str| text.bytes().filter(|&byte| byte == b'\n').count();
    let all = std::iter::from_fn(move || {
        reader.read_record(&mut record).ok().filter(|&has_read| has_read)?;
        let end = reader.position().byte() as usize;
        let (span, first_line) = (&text[start..end], line);
        let source = span.trim_start_matches(['\n', '\r']);
        (start, line) = (end, line + line_ends(span));
        let row_line = first_line + line_ends(&span[..span.len() - source.len()]);
        let source = source.trim_end_matches(['\n', '\r']);
        let (cells, cut) = cells_of(source, &record, delimiter);
        Some(Row { line: row_line, source, cells, cut })
    });
    all.filter(|row| row.cells.iter().any(|cell| !cell.is_empty()))
}

/// The delimiter that the most lines have with no space behind it. A tie goes to the tab, or else to the earliest.
fn delimiter_of(text: &str) -> char {
    let sample = || lines(text).take(SAMPLE_ROWS);
    let merit = |&delimiter: &char| {
        let is_bare = |line: &&str| line.split(delimiter).skip(1).any(|rest| !rest.starts_with(' '));
        let is_first = |line: &&str| line.chars().find(|c| DELIMITERS.contains(c)) == Some(delimiter);
        let bare = sample().filter(is_bare).count();
        (bare, bare > 0 && delimiter == '\t', sample().filter(is_first).count())
    };
    DELIMITERS.into_iter().max_by_key(merit).unwrap_or(',')
}

/// A text without a bullet, or a number such as `1.` or `a)`. A bare number may be part of a name, as in `4 Aces`.
fn without_bullet(text: &str) -> &str {
    let (mark, behind) = text.trim_start().split_once(' ').unwrap_or_default();
    let is_sign =
        mark.chars().count() == 1 && !mark.starts_with(|c: char| c.is_ascii() || c.is_alphanumeric() || is_quote(c));
    if is_sign || matches!(mark.as_bytes(), [b'a'..=b'z', b'.' | b')'] | [b'A'..=b'Z', b')']) {
        return behind;
    }
    let after_digits = text.trim_start().trim_start_matches(|c: char| c.is_ascii_digit());
    let is_bullet = after_digits.starts_with(['.', ')', ':', '•', '-', '*']);
    let rest = without_numbering(text);
    if is_bullet && !rest.starts_with(|c: char| c.is_ascii_digit()) { rest } else { text }
}

/// The cells of one row, given those that its delimiter makes.
fn cells_of(source: &str, record: &csv::StringRecord, delimiter: char) -> (Vec<String>, Cut) {
    // Nearly every line of a dictionary is one run of letters.
    if source.chars().all(char::is_alphabetic) {
        return (vec![source.into()], Cut::Cells);
    }
    let mut cells: Vec<String> = record.iter().map(tidy).collect();
    let comment = ["#", "//"].iter().find_map(|mark| cells[0].strip_prefix(mark));
    if source.starts_with("```")
        || comment.is_some_and(|rest| has_letters(rest) && !rest.starts_with(|c: char| c.is_ascii_digit()))
    {
        return (cells, Cut::Comment);
    }
    cells[0] = without_bullet(&cells[0]).into();
    let is_typed = delimiter != '\t' && record.get(1).is_some_and(|cell| cell.starts_with(' '));
    let first_text = cells.iter().position(|cell| has_letters(cell)).unwrap_or(0);
    // A spreadsheet's row is cut further only if all its text is in one cell.
    let (first, text) = if cells.iter().filter(|cell| has_letters(cell)).count() == 1 {
        (first_text, &record[first_text])
    } else if delimiter == '\t' || source.trim_start().starts_with('"') {
        return (cells, Cut::Cells);
    } else {
        (0, source)
    };
    let text = without_bullet(text).trim();
    let (parts, cut) = match pair_in(text, is_typed) {
        _ if is_whole_sentence(text) => (vec![text], Cut::Sentence),
        _ if text.split(" - ").nth(2).is_some() && words(text).count() == text.split(" - ").count() => {
            (text.split(" - ").collect(), Cut::Typed)
        }
        Some(pair) => (pair.into(), Cut::Pair),
        None if record.len() == 1 => (text.split("  ").filter(|part| !part.trim().is_empty()).collect(), Cut::Cells),
        None => return (cells, if is_typed { Cut::Typed } else { Cut::Cells }),
    };
    cells.truncate(first);
    cells.extend(parts.into_iter().map(tidy));
    (cells, cut)
}

/// Whether a line is one sentence, and neither a word with its sentence nor a run of words with a stop.
fn is_whole_sentence(text: &str) -> bool {
    let is_long = |part: &str| words(part).nth(2).is_some();
    let start = text.split(|c| DELIMITERS.contains(&c) || "–—=:(".contains(c)).next().unwrap_or(text);
    let start = start.split(" - ").next().unwrap_or(start);
    let goes_on = text[start.len()..].strip_prefix(", ").is_some_and(|rest| rest.starts_with(char::is_lowercase));
    let is_unbroken = is_long(start) || start == text;
    is_sentence(text) && (is_unbroken && repeat_in(start).is_none() || goes_on && text.split(',').any(is_long))
}

/// The two sides of a line, if it has a break before any delimiter, or if a sentence or a meaning follows a word.
fn pair_in(text: &str, is_typed: bool) -> Option<[&str; 2]> {
    let (start, after) = text.split_once(DELIMITERS).unwrap_or((text, ""));
    let breaks = BREAKS.into_iter().filter_map(|mark| Some((start.find(mark)?, mark)));
    if let Some((at, mark)) = breaks.min() {
        let (left, right) = (&text[..at], &text[at + mark.len()..]);
        let is_time_or_link = mark == ":" && right.starts_with(|c: char| c.is_ascii_digit() || c == '/');
        // In `happy (adj.),glad`, the break lies within a spreadsheet's first cell.
        let is_within_cell = !after.is_empty() && !is_typed && mark != ":";
        let right =
            if mark == " (" { right.strip_suffix(')').filter(|right| right.contains(' ')) } else { Some(right) };
        if let Some(right) = right.filter(|right| !right.trim().is_empty() && !is_time_or_link && !is_within_cell) {
            return has_letters(left).then_some([left, right]);
        }
        return breaks_after_bracket(text, at);
    }
    let is_one_cell = after.split(DELIMITERS).skip(1).all(|part| part.starts_with(' ')) && !after.contains('"');
    if is_one_cell && is_sentence(after) && words(after.split(DELIMITERS).next()?).nth(1).is_some() {
        return has_letters(start).then_some([start, after]);
    }
    let (first, rest) = text.split_once(' ').filter(|(first, _)| first.len() < start.len())?;
    let is_shouted = first.chars().filter(|c| c.is_uppercase()).count() > 1 && !first.contains(char::is_lowercase);
    let changes_case =
        is_shouted && rest.starts_with(char::is_lowercase) || !is_capitalised(first) && is_sentence(rest);
    let at = repeat_in(text).or((changes_case && has_letters(first)).then_some(first.len()))?;
    Some([&text[..at], &text[at..]])
}

/// The two sides of a line such as `happy (adj.) - glad`, whose bracket opens at some place.
fn breaks_after_bracket(text: &str, open: usize) -> Option<[&str; 2]> {
    let close = open + text[open..].strip_prefix(" (")?.find(')')? + " ()".len();
    let rest = text[close..].trim_start();
    let clue =
        rest.strip_prefix(['-', '–', '—', '=', ':']).or((!rest.is_empty() && !rest.contains('(')).then_some(rest))?;
    (!rest.starts_with(DELIMITERS)).then_some([&text[..close], clue])
}

/// Where the word ends in `people People are nice`: before a capital, from which on the word comes again.
fn repeat_in(text: &str) -> Option<usize> {
    text.match_indices(' ').map(|(at, _)| at).take(2).find(|&at| {
        let is_same = |word: &str, other: &str| {
            let letters = |word: &str| word.trim_matches(|c: char| !c.is_alphabetic()).to_lowercase();
            word.chars().nth(1).is_some() && letters(word) == letters(other)
        };
        // In `Team Red, Team Blue`, the word comes again only in another cell.
        let clue = text[at..].split(DELIMITERS).next().filter(|_| !is_sentence(&text[at..])).unwrap_or(&text[at..]);
        let comes_again = |word| words(clue).any(|other| is_same(word, other));
        let has_sentence = is_capitalised(&text[at..]) && words(&text[at..]).nth(1).is_some();
        has_sentence && words(&text[..at]).next_back().is_some_and(comes_again)
    })
}
