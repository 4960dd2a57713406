//! The names and abbreviations that players try, so that the game can say why they do not count.

use std::collections::BTreeMap;

use super::scowl::CHECKER_SIZE;
use super::sources::Sources;
use crate::frequency::Zipf;

/// The least frequency of an entry that a spelling checker would know.
const LEAST_CHECKED: Zipf = 150;
/// The least frequency of any other entry.
const LEAST_OBSCURE: Zipf = 250;
/// An obscure entry shorter than this is more often a slip or a fragment than what SCOWL takes it for.
const SHORTEST_OBSCURE: usize = 5;

/// Why some letters are not a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Name,
    Abbreviation,
    /// A misspelling, a fragment or a foreign word. The game need not know these.
    Other,
}

impl Kind {
    /// The labels of `non-words.txt`.
    pub const LABELS: [(&str, Self); 3] =
        [("name", Self::Name), ("abbreviation", Self::Abbreviation), ("other", Self::Other)];
}

/// SCOWL's names and abbreviations that are often written. Letters that are both take the better-known kind.
pub fn find(sources: &Sources) -> BTreeMap<String, Kind> {
    let mut found = Vec::new();
    for (sizes, kind) in [(&sources.scowl.names, Kind::Name), (&sources.scowl.abbreviations, Kind::Abbreviation)] {
        let tried = sizes.iter().filter(|&(letters, &size)| is_tried(letters, size, sources));
        found.extend(tried.map(|(letters, &size)| (size, kind, letters)));
    }
    found.sort();
    found.into_iter().rev().map(|(_, kind, letters)| (letters.clone(), kind)).collect()
}

/// Whether a player who types these letters is likely to mean SCOWL's entry.
fn is_tried(letters: &str, size: u8, sources: &Sources) -> bool {
    let zipf = sources.zipf(letters);
    if size <= CHECKER_SIZE {
        zipf >= LEAST_CHECKED
    } else {
        zipf >= LEAST_OBSCURE && letters.len() >= SHORTEST_OBSCURE
    }
}

/// The text of `non-words.tsv`: some letters, a tab and their kind on each line.
pub fn to_tsv(kinds: &BTreeMap<String, Kind>) -> String {
    let line = |(letters, kind): (&String, &Kind)| match kind {
        Kind::Name => Some(format!("{letters}\tname\n")),
        Kind::Abbreviation => Some(format!("{letters}\tabbreviation\n")),
        Kind::Other => None,
    };
    kinds.iter().filter_map(line).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_better_known_kind_wins() {
        let sources = Sources::of(&[("Ada", 50, 350), ("ADA", 60, 350), ("Nato", 60, 400), ("NATO", 40, 400)]);
        assert_eq!(to_tsv(&find(&sources)), "ada\tname\nnato\tabbreviation\n");
    }

    #[test]
    fn an_obscure_name_must_be_long_and_frequent() {
        let sources = Sources::of(&[("Teh", 95, 300), ("Abbeville", 80, 200), ("Swindon", 80, 300), ("Oort", 50, 100)]);
        assert_eq!(to_tsv(&find(&sources)), "swindon\tname\n");
    }
}
