//! The rules for a word that several players find.

use std::str::FromStr;

use crate::error::{Error, Result, choose};
use crate::phrase::Phrase;

/// What happens to a word that several players find.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Sharing {
    /// Nobody scores it.
    Cancels,
    /// The same, unless it is a word of the spelling list, which all are meant to find.
    CancelsButSpelling,
    /// People keep it, and the computer scores only what they left.
    ComputerTakesTheRest,
    /// Everyone keeps it.
    AllKeep,
    /// Everyone keeps it, and a word that no rival found scores double.
    UniqueDoubles,
}

/// The most players among whom shared words cancel by default. Among more, nearly every word is shared.
pub(super) const MOST_WHO_CANCEL: usize = 8;

impl Sharing {
    /// Those that a host or a referee can choose.
    pub(crate) const CHOICES: [Self; 3] = [Self::Cancels, Self::AllKeep, Self::UniqueDoubles];

    /// Each with its name.
    const NAMED: [(&str, Self); 5] = [
        ("cancel", Self::Cancels),
        ("double", Self::UniqueDoubles),
        ("keep", Self::AllKeep),
        ("people-keep", Self::ComputerTakesTheRest),
        ("cancel-but-spelling", Self::CancelsButSpelling),
    ];

    /// The name that options and stored games know it by.
    pub(crate) fn name(self) -> &'static str {
        Self::NAMED.iter().find(|(_, other)| *other == self).map_or("", |(name, _)| name)
    }

    /// The rule as a sentence.
    pub(crate) fn sentence(self) -> Phrase {
        match self {
            Self::Cancels => Phrase::SharedCancels,
            Self::CancelsButSpelling => Phrase::SharedCancelsButSpelling,
            Self::ComputerTakesTheRest => Phrase::ComputerTakesTheRest,
            Self::AllKeep => Phrase::AllKeep,
            Self::UniqueDoubles => Phrase::UniqueDoubles,
        }
    }
}

impl FromStr for Sharing {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        choose("rule for shared words", name, Self::NAMED)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_rule_reads_back_from_its_name() {
        for (_, rule) in Sharing::NAMED {
            assert_eq!(rule.name().parse::<Sharing>().unwrap(), rule);
        }
    }
}
