//! The names and abbreviations that players try, so that the game can say why they do not count.

use std::collections::BTreeMap;

use super::is_word;
use super::scowl::CHECKER_SIZE;
use super::sources::Sources;
use crate::frequency::Zipf;

/// The least frequency of an entry that a spelling checker would know.
const LEAST_CHECKED: Zipf = 100;
/// The least frequency of any other entry.
const LEAST_OBSCURE: Zipf = 200;
/// An obscure entry shorter than this is more often a slip or a fragment than what SCOWL takes it for.
const SHORTEST_OBSCURE: usize = 5;
/// The least frequency at which letters with no vowel are taken for initials.
const LEAST_INITIALS: Zipf = 250;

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

/// The names and abbreviations that are often written. Letters that are both take the kind that SCOWL ranks higher.
pub fn find(sources: &Sources) -> BTreeMap<String, Kind> {
    let mut found = Vec::new();
    for (sizes, kind) in [(&sources.scowl.names, Kind::Name), (&sources.scowl.abbreviations, Kind::Abbreviation)] {
        let tried = sizes.iter().filter(|&(letters, &size)| is_tried(letters, size, sources));
        found.extend(tried.map(|(letters, &size)| (size, kind, letters)));
    }
    let initials =
        sources.frequencies.iter().filter(|&(letters, &zipf)| zipf >= LEAST_INITIALS && is_initials(letters));
    found.extend(initials.map(|(letters, _)| (CHECKER_SIZE, Kind::Abbreviation, letters)));
    found.sort();
    found.into_iter().rev().map(|(_, kind, letters)| (letters.clone(), kind)).collect()
}

/// Whether these letters have no vowel, and are not a drawn-out noise such as hmmm.
fn is_initials(letters: &str) -> bool {
    let is_drawn_out = letters.as_bytes().windows(3).any(|run| run[0] == run[1] && run[1] == run[2]);
    is_word(letters) && !letters.contains(['a', 'e', 'i', 'o', 'u', 'y']) && !is_drawn_out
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
        let sources = Sources::of(&[
            ("Teh", 95, 300),
            ("Azle", 80, 300),
            ("Lapwai", 80, 150),
            ("Swindon", 80, 300),
            ("Turkics", 60, 0),
        ]);
        assert_eq!(to_tsv(&find(&sources)), "swindon\tname\n");
    }

    #[test]
    fn frequent_letters_with_no_vowel_are_initials() {
        let frequencies = [("nhs", 400), ("hmmm", 400), ("qzx", 110), ("gym", 400), ("00", 600)];
        let frequencies = frequencies.map(|(letters, zipf)| (letters.to_owned(), zipf)).into();
        assert_eq!(to_tsv(&find(&Sources { frequencies, ..Sources::default() })), "nhs\tabbreviation\n");
    }
}
