//! Whether a string counts as a word, and why.

use std::fmt;

use crate::phrase::Phrase;

/// Whether a string counts, on any board that spells it. It displays as the rest of a sentence about the string.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ruling {
    /// It is a word that most players know.
    Common,
    /// It is a word, though few know it.
    Rare,
    /// It has fewer letters than this.
    TooShort(usize),
    /// It is the name of a person, a place or a product.
    Name,
    /// It is an abbreviation.
    Abbreviation,
    /// Its main sense is a slur.
    Slur,
    /// The house or the player has taken it out.
    Banned,
    /// The game is clean, and it is rude.
    Rude,
    /// Nothing is known of it.
    Unknown,
}

impl Ruling {
    /// Whether the string is a word.
    pub fn counts(self) -> bool {
        matches!(self, Self::Common | Self::Rare)
    }

    /// The name that programs know it by.
    pub(crate) fn code(self) -> &'static str {
        match self {
            Self::Common => "common",
            Self::Rare => "rare",
            Self::TooShort(_) => "too_short",
            Self::Name => "name",
            Self::Abbreviation => "abbreviation",
            Self::Slur => "slur",
            Self::Banned => "banned",
            Self::Rude => "rude",
            Self::Unknown => "unknown",
        }
    }

    /// What decides it, in a few words.
    pub(crate) fn ground(self) -> Phrase {
        match self {
            Self::Common => Phrase::CountsAsCommon,
            Self::Rare => Phrase::CountsAsRare,
            Self::TooShort(count) => Phrase::IsTooShort { count },
            Self::Name => Phrase::IsName,
            Self::Abbreviation => Phrase::IsAbbreviation,
            Self::Slur => Phrase::IsSlur,
            Self::Banned => Phrase::IsBanned,
            Self::Rude => Phrase::IsRude,
            Self::Unknown => Phrase::IsUnknown,
        }
    }

    /// The rest of a sentence about the string.
    pub(crate) fn phrase(self) -> Phrase {
        if self.counts() { self.ground() } else { Phrase::DoesNotCount { reason: self.ground().into() } }
    }
}

impl fmt::Display for Ruling {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.phrase().fmt(f)
    }
}
