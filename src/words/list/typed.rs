//! A short list that someone typed: words to include, allow or ban, or a player's.

use super::heading::name_on;
use super::layout::{Layout, Purpose, pieces};
use super::line::{Line, is_separator};
use super::report::ListReport;
use crate::error::Result;

/// What a typed list holds.
#[derive(Clone, Debug)]
pub struct TypedWords {
    /// Each entry as it was written, with the number of its line. `don't` stays whole.
    pub entries: Vec<(String, usize)>,
    /// Whose it is, if a line such as `Name: Sal` says.
    pub name: Option<String>,
    /// What else it held.
    pub report: ListReport,
}

impl TypedWords {
    /// Reads a list in any form that a word list may have. But here a line of several words is just that.
    pub fn parse(text: &str) -> Result<Self> {
        let ((layout, text), mut entries) = (Layout::detect(text, Purpose::Typed)?, Vec::new());
        let report = layout.read(&text, |word, line| entries.push((word.to_owned(), line)))?;
        let name = Line::all(&text).take_while(|line| line.number < layout.first_line).find_map(name_on);
        Ok(Self { entries, name: name.map(String::from), report })
    }

    /// The words of a text that holds nothing else, however they are parted.
    pub(super) fn on_line(text: &str) -> impl Iterator<Item = &str> {
        text.split(is_separator).flat_map(pieces)
    }
}
