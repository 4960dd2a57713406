//! One meaning of a word, as a player is shown it.

use std::fmt;

use crate::text::printable;

/// One meaning of a word. It displays as one line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Meaning {
    /// The word, or one that it is formed from.
    pub headword: String,
    /// Such as `noun`, where the source says.
    pub part: Option<String>,
    /// The definition.
    pub text: String,
    /// Whether it only says what the word is a form of, as "plural of doll" does.
    pub is_inflection: bool,
    /// Who may be shown it.
    pub fitness: Fitness,
}

/// How far a meaning is known to be fit for a child. The best is first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fitness {
    /// It is the word's first sense, or it has been read.
    Clean,
    /// It is a later sense that nobody has read. A search for rude words would miss too many of these.
    Unread,
    /// It is known to offend.
    Offensive,
}

impl Meaning {
    /// Whether a clean game shows it.
    pub fn is_clean(&self) -> bool {
        self.fitness == Fitness::Clean
    }
}

impl fmt::Display for Meaning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let part = self.part.as_ref().map(|part| format!(" ({part})")).unwrap_or_default();
        f.write_str(&printable(&format!("{}{part}: {}", self.headword, self.text.replace('\t', " "))))
    }
}
