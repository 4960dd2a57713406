//! What a word is worth.

use std::str::FromStr;

use crate::error::{Error, Result, choose};
use crate::words::{Entry, Language};

/// A way to score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Scoring {
    pub(super) name: &'static str,
    /// The points for three letters, four letters and so on.
    table: &'static [u32],
    /// What each letter past the table adds to its last value.
    each_further_letter: u32,
    /// Whether each letter adds points of its own. A word then earns 255 at most.
    is_by_letter: bool,
}

impl Scoring {
    pub(super) const CLASSIC: Self = Self::by_length("classic", &[1, 1, 2, 3, 5, 11], 0);
    pub(super) const SOLO: Self = Self::by_length("solo", &[1], 0);
    pub(super) const SUPER_BIG: Self = Self::by_length("super-big", &[1, 1, 2, 3, 5, 11, 18], 2);
    pub(super) const STANFORD: Self = Self::by_length("stanford", &[1, 1], 1);
    pub(super) const WORD_HUNT: Self = Self::by_length("word-hunt", &[100, 400, 800, 1400, 1800], 400);
    const LETTERS: Self = Self { is_by_letter: true, ..Self::by_length("letters", &[0, 0, 3, 6, 10], 5) };

    /// Each under the name of every rule set that has it.
    const NAMED: [(&str, Self); 8] = [
        ("solo", Self::SOLO),
        ("classic", Self::CLASSIC),
        ("big", Self::CLASSIC),
        ("super-big", Self::SUPER_BIG),
        ("stanford", Self::STANFORD),
        ("word-hunt", Self::WORD_HUNT),
        ("puzzle", Self::SOLO),
        ("letters", Self::LETTERS),
    ];

    /// A way in which only the length counts.
    const fn by_length(name: &'static str, table: &'static [u32], each_further_letter: u32) -> Self {
        Self { name, table, each_further_letter, is_by_letter: false }
    }

    /// The points for a word's length.
    pub(super) fn for_length(self, letters: usize) -> u32 {
        let step = letters.saturating_sub(3);
        let last = self.table.len() - 1;
        let further = u32::try_from(step.saturating_sub(last)).unwrap_or(u32::MAX);
        self.table[step.min(last)].saturating_add(further.saturating_mul(self.each_further_letter))
    }

    /// The points of some folded letters themselves, if letters have any.
    pub(crate) fn for_letters(self, letters: &str, language: Language) -> Option<u32> {
        self.is_by_letter.then(|| letters.chars().map(|letter| language.points_of(letter)).sum())
    }

    /// The one byte that a word's points follow from, which is all that the fast search keeps. It is never zero.
    pub(crate) fn grade(self, entry: Entry<'_>, language: Language) -> u8 {
        let points = self.for_letters(entry.letters, language).map(|own| own + self.for_length(entry.length()));
        u8::try_from(points.map_or(entry.length(), |points| points as usize)).unwrap_or(u8::MAX)
    }

    /// The points of a word.
    pub(crate) fn for_word(self, entry: Entry<'_>, language: Language) -> u32 {
        self.for_grade(self.grade(entry, language))
    }

    /// The points of a word with some grade.
    pub(crate) fn for_grade(self, grade: u8) -> u32 {
        if self.is_by_letter { grade.into() } else { self.for_length(grade.into()) }
    }
}

impl FromStr for Scoring {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        choose("scoring", name, Self::NAMED)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::Lexicon;

    /// A digit for each letter: 1 for the commonest in the common words, and 3 more for each fourfold fall.
    fn derived_points(lexicon: &Lexicon) -> String {
        let common = lexicon.entries().filter(|entry| entry.level.is_common() && entry.length() <= 7);
        let text: String = common.map(|entry| entry.letters).collect();
        let counts: Vec<f64> = lexicon.language().letters().iter().map(|&c| text.matches(c).count() as f64).collect();
        let most = counts.iter().copied().fold(0.0, f64::max);
        counts.iter().map(|count| (1.0 + 1.5 * (most / count).log2()).min(9.0).floor().to_string()).collect()
    }

    /// The points stay as they are when a list changes a little, or stored games would lose their scores.
    #[test]
    fn the_points_of_each_letter_are_within_one_of_what_its_frequency_gives() {
        let wrong = Language::all().filter_map(|language| {
            let (derived, set) =
                (derived_points(&Lexicon::built_in(language)?), language.setting("points").unwrap_or(""));
            let is_near =
                set.len() == derived.len() && set.bytes().zip(derived.bytes()).all(|(a, b)| a.abs_diff(b) <= 1);
            (!is_near).then(|| format!("{}: points {derived}", language.code()))
        });
        assert_eq!(wrong.collect::<Vec<_>>(), [""; 0], "put these lines in each language.txt");
    }
}
