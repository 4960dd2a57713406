//! Gives each word its level, by its rank in frequency and then by its verdict.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use boggle::internal::Standing;

use super::kind::Kind;
use super::list::List;
use super::tiles::length;
use super::usage::Usage;
use crate::frequency::Zipf;
use crate::verdicts::{BONUS, Verdicts};

/// The levels of common words, each with the rank at which it ends.
const COMMON_LEVELS: [(u8, usize); 3] = [(10, 3_000), (20, 10_000), (35, 40_000)];
/// The level of all other words.
pub const RARE: u8 = 99;
/// From this frequency on, a further spelling of a common word is common too.
const FREQUENT_SPELLING: Zipf = 300;

/// The standing and the spellings for each run of tile letters.
pub type Standings<'a> = BTreeMap<&'a str, (Standing, Vec<&'a str>)>;

/// The standing of everything in a list.
pub fn standings<'a>(list: &'a List, verdicts: &Verdicts) -> Standings<'a> {
    let mut standings = Standings::new();
    let mut ranked = Vec::new();
    for (letters, entry) in &list.0 {
        let standing = match entry.kind {
            Kind::Word => Standing::Word(RARE),
            Kind::Name => Standing::Name,
            Kind::Abbreviation => Standing::Abbreviation,
        };
        standings.insert(letters, (standing, entry.spellings.iter().map(|(spelling, _)| spelling.as_str()).collect()));
        if entry.kind == Kind::Word && !entry.has_borrowed_frequency && entry.zipf() >= rarest_common(letters) {
            ranked.push((Reverse(entry.zipf()), letters.as_str()));
        }
    }
    ranked.sort_unstable();
    for (rank, (_, letters)) in ranked.into_iter().enumerate() {
        let level = COMMON_LEVELS.iter().find(|(_, end)| rank < *end).map_or(RARE, |(level, _)| *level);
        standings.entry(letters).and_modify(|(standing, _)| *standing = Standing::Word(level));
    }
    for (letters, (standing, _)) in &mut standings {
        if let Standing::Word(level) = standing {
            *level = verdicts.level(letters, *level);
        }
    }
    standings
}

/// The first spelling of each common word, and those others that are frequent too, as *côte* is beside *côté*.
pub fn common_spellings<'a>(standings: &Standings<'a>, usage: &Usage) -> Vec<&'a str> {
    let mut common = Vec::new();
    for (_, spellings) in standings.values().filter(|(standing, _)| *standing <= Standing::Word(BONUS)) {
        common.push(spellings[0]);
        common.extend(spellings[1..].iter().filter(|other| usage.zipf(other) >= FREQUENT_SPELLING));
    }
    common
}

/// The frequency below which a word is rare, whatever its rank.
///
/// It is higher for short words, as short strings are also initials, slips and scraps of other languages.
fn rarest_common(letters: &str) -> Zipf {
    match length(letters) {
        ..=3 => 340,
        4 => 290,
        _ => 250,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::languages::recipe::Recipe;
    use crate::languages::sources::{Form, Role};
    use crate::languages::tiles::Tiles;

    /// The standings of some French spellings with these frequencies, in the same order.
    fn of(frequencies: &[(&str, Zipf)]) -> Vec<Standing> {
        let tiles = Tiles::of("fr");
        let forms = frequencies.iter().map(|&(word, _)| Form { spelling: word.into(), role: Role::Base }).collect();
        let list = List::new(forms, &Recipe::default(), &tiles, &Usage::of(frequencies, &tiles));
        let common = frequencies.iter().filter(|&&(word, zipf)| zipf >= rarest_common(word)).take(40_000);
        let passed: String = common.map(|(word, _)| format!("fair: {word}\n")).collect();
        let standings = standings(&list, &Verdicts::parse(&passed, "fr".parse().unwrap()).unwrap());
        frequencies.iter().map(|(word, _)| standings[word].0).collect()
    }

    #[test]
    fn a_short_word_must_be_more_frequent_to_be_common() {
        let levels = of(&[("aux", 340), ("ays", 339), ("dahu", 289), ("dahus", 250), ("ahans", 249)]);
        assert_eq!(levels, [10, RARE, RARE, 10, RARE].map(Standing::Word));
    }

    #[test]
    fn a_level_ends_at_its_rank() {
        let letter = |number: usize| char::from(b'a' + (number % 26) as u8);
        let word =
            |rank: usize| format!("mo{}", String::from_iter([17_576, 676, 26, 1].map(|unit| letter(rank / unit))));
        let words: Vec<String> = (0..=40_000).map(word).collect();
        let levels = of(&Vec::from_iter(words.iter().map(|word| (word.as_str(), 400))));
        let at_the_ends = [2_999, 3_000, 9_999, 10_000, 39_999, 40_000].map(|rank| levels[rank]);
        assert_eq!(at_the_ends, [10, 20, 20, 35, 35, RARE].map(Standing::Word));
    }
}
