//! One line of a word list: its fields, and what it looks like.

use crate::text::{is_blank, is_quote, lines};

/// What parts the cells of a table.
pub(super) const DELIMITERS: [char; 4] = ['\t', ';', '|', ','];
/// Small words that no definition does without.
const LINKING_WORDS: [&str; 16] =
    ["a", "an", "the", "of", "to", "or", "in", "un", "une", "de", "la", "le", "ein", "eine", "der", "di"];

/// What a line looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    /// `cat`
    Word,
    /// `CAT;50` or `12 cat`
    NumberedWord,
    /// `cat: a small animal`, or the like with a clear break after the word
    Defined,
    /// `cat dog`, which may be two words, a phrase, or a word and its meaning
    Several,
    /// A comment, a number or a rule
    NoWord,
}

/// A line that is not empty, without its padding.
#[derive(Clone, Copy, Debug)]
pub(super) struct Line<'a> {
    /// From 1.
    pub(super) number: usize,
    pub(super) text: &'a str,
    /// The line with its padding, in which empty cells keep their places.
    pub(super) padded: &'a str,
}

/// Whether a character parts fields. An apostrophe or a hyphen does not, so `don't` stays whole and is skipped.
pub(super) fn is_separator(c: char) -> bool {
    is_blank(c) || is_quote(c) || matches!(c, ',' | ';' | ':' | '|' | '=')
}

/// A field without single quotes round it, or `None` for a number or a bullet.
fn text_of(field: &str) -> Option<&str> {
    let unquoted = field.strip_prefix(['\'', '‘']).and_then(|rest| rest.strip_suffix(['\'', '’']));
    let is_number = field.starts_with(|c: char| c.is_ascii_digit()) && field.parse::<f64>().is_ok();
    (field.contains(char::is_alphabetic) && !is_number).then(|| unquoted.unwrap_or(field))
}

impl<'a> Line<'a> {
    /// Takes the padding off a line.
    fn new(number: usize, padded: &'a str) -> Self {
        Self { number, text: padded.trim_matches(is_separator), padded }
    }

    /// The lines of a list that are not empty.
    pub(super) fn all(text: &'a str) -> impl Iterator<Item = Self> {
        lines(text).zip(1..).map(|(text, number)| Self::new(number, text)).filter(|line| !line.text.is_empty())
    }

    /// What stands before the first tab.
    pub(super) fn first_cell(self) -> Self {
        Self::new(self.number, self.padded.split('\t').next().unwrap_or_default())
    }

    /// Whether a delimiter, and not just a space, follows the first field.
    pub(super) fn has_break(self) -> bool {
        self.after_first_field().0.contains(DELIMITERS)
    }

    /// Whether the line is one run of ASCII letters, as nearly all are.
    pub(super) fn is_bare(self) -> bool {
        self.text.bytes().all(|byte| byte.is_ascii_alphabetic())
    }

    /// The fields that are not numbers. A comment has none.
    pub(super) fn fields(self) -> impl DoubleEndedIterator<Item = &'a str> {
        let comment = ["#", "//"].iter().find_map(|mark| self.padded.trim_start().strip_prefix(mark));
        let is_comment = comment.is_some_and(|rest| !rest.starts_with(|c: char| c.is_ascii_digit()));
        (if is_comment { "" } else { self.text }).split(is_separator).filter_map(text_of)
    }

    /// The last field that is a number.
    pub(super) fn count(self) -> Option<f64> {
        self.text
            .rsplit(is_separator)
            .find_map(|field| field.parse().ok().filter(|_| field.starts_with(|c: char| c.is_ascii_digit())))
    }

    /// The text between the first field and the next letter or bracket, and all that follows it.
    pub(super) fn after_first_field(self) -> (&'a str, &'a str) {
        let after = self.fields().next().and_then(|first| self.text.split_once(first)).map_or("", |(_, after)| after);
        after.split_at(after.find(|c: char| c.is_alphabetic() || "([{<".contains(c)).unwrap_or(after.len()))
    }

    /// Whether what follows the first field reads like prose.
    pub(super) fn has_linking_word(self) -> bool {
        self.fields().skip(1).any(|field| LINKING_WORDS.contains(&field))
    }

    /// What the line looks like.
    pub(super) fn shape(self) -> Shape {
        let mut fields = self.fields();
        let Some(first) = fields.next() else { return Shape::NoWord };
        if fields.next().is_none() {
            let is_numbered = self.text.len() > first.len() && self.text.contains(|c: char| c.is_ascii_digit());
            return if is_numbered { Shape::NumberedWord } else { Shape::Word };
        }
        let (gap, rest) = self.after_first_field();
        let has_phrase = rest.split(DELIMITERS).any(|part| part.trim().contains(' '));
        let is_defined = gap.contains([':', '=', '-', '–', '—'])
            || gap.contains(DELIMITERS) && has_phrase
            || rest.starts_with(['(', '[', '{', '<'])
            || rest.ends_with([']', '}'])
            || first.len() > 1 && !first.contains(char::is_lowercase) && rest.starts_with(char::is_lowercase);
        if is_defined { Shape::Defined } else { Shape::Several }
    }
}
