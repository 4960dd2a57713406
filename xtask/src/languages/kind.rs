//! Tells words from names and abbreviations by how they are written.

use unicode_normalization::UnicodeNormalization;

use super::tiles::length;

/// The vowels of the Latin, Greek and Cyrillic scripts, without their accents.
const VOWELS: &str = "aeiouyæøœıαεηιουωаеиоуыэюяєі";

/// What a spelling is. Where tiles spell several alike, the first kind here wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Word,
    Name,
    Abbreviation,
}

impl Kind {
    /// The kind of a spelling. The `syllabic` consonants can stand for a vowel, as in Croatian *prst*.
    pub fn of(spelling: &str, nouns_have_capitals: bool, syllabic: &str) -> Self {
        let capitals = spelling.chars().filter(|c| c.is_uppercase()).count();
        let is_capitalised = capitals == 1 && spelling.starts_with(char::is_uppercase);
        let has_vowel = spelling.nfkd().flat_map(char::to_lowercase).any(|c| VOWELS.contains(c));
        let mut inside = spelling.chars().skip(1).take(length(spelling).saturating_sub(2));
        if spelling.ends_with('.') || !(has_vowel || inside.any(|c| syllabic.contains(c))) {
            Self::Abbreviation
        } else if capitals == 0 || is_capitalised && nouns_have_capitals {
            Self::Word
        } else if is_capitalised || capitals * 3 < length(spelling) {
            Self::Name
        } else {
            Self::Abbreviation
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn capitals_dots_and_missing_vowels_mark_what_is_no_word() {
        let kind = |spelling| Kind::of(spelling, false, "");
        assert_eq!(["été", "ёж", "ως", "wĳn"].map(kind), [Kind::Word; 4]);
        assert_eq!(["Paris", "Io", "iPhone", "McDonald"].map(kind), [Kind::Name; 4]);
        assert_eq!(["ONU", "eV", "etc.", "km", "кг", "Mr"].map(kind), [Kind::Abbreviation; 6]);
    }

    #[test]
    fn a_language_may_capitalise_its_nouns() {
        assert_eq!(["Haus", "EU"].map(|spelling| Kind::of(spelling, true, "")), [Kind::Word, Kind::Abbreviation]);
    }

    #[test]
    fn a_syllabic_consonant_stands_between_others() {
        assert_eq!(["prst", "npr"].map(|spelling| Kind::of(spelling, false, "r")), [Kind::Word, Kind::Abbreviation]);
    }
}
