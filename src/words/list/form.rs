//! The forms that a user can say a list has.

use std::str::FromStr;

use crate::error::{Error, Result, choose};

/// Which fields of a line are words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ListForm {
    /// Every field.
    Words,
    /// The first; the rest is its meaning.
    First,
    /// The last.
    Last,
}

impl ListForm {
    /// Each form with its name.
    pub(crate) const NAMED: [(&str, Self); 3] = [("words", Self::Words), ("first", Self::First), ("last", Self::Last)];
}

impl FromStr for ListForm {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        choose("list form", name, Self::NAMED)
    }
}
