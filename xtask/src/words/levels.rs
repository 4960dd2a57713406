//! Gives each word a level from 10 to 99. A lower level is a better-known word.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use anyhow::{Result, ensure};

use super::family::{self, Base};
use super::sources::Sources;
use crate::frequency::Zipf;

/// Words with their levels, in byte order.
pub type Levels<'a> = BTreeMap<&'a str, u8>;

/// The lowest level of a rare word.
const RARE: u8 = 40;
/// The least familiarity of a common word.
const COMMON: i32 = 200;
/// The least familiarity of each level, for a word of up to five letters.
const STEPS: [(i32, u8); 5] = [(550, 10), (470, 15), (405, 20), (330, 25), (270, 30)];
/// What each further letter costs, since a child learns short words before long ones that are as frequent.
const LETTER_COST: i32 = 15;

/// How widely a word is known.
#[derive(Clone, Copy, PartialEq)]
pub enum Band {
    Everyday,
    Common,
    Rare,
}

impl Band {
    /// The labels of `levels.txt`.
    pub const LABELS: [(&str, Self); 3] =
        [("everyday", Self::Everyday), ("common", Self::Common), ("rare", Self::Rare)];

    /// The band that a level lies in.
    fn of(level: u8) -> Self {
        match level {
            ..=20 => Self::Everyday,
            21..RARE => Self::Common,
            RARE.. => Self::Rare,
        }
    }

    /// The level of a word that is moved into this band.
    fn level(self) -> u8 {
        match self {
            Self::Everyday => 20,
            Self::Common => 35,
            Self::Rare => 50,
        }
    }
}

/// The level of each word, by rule or else by `moves`. A move that does nothing is an error, as it may be a typo.
pub fn assign<'a>(
    words: &'a BTreeSet<String>,
    sources: &Sources,
    mut moves: BTreeMap<String, Band>,
) -> Result<Levels<'a>> {
    let bases = family::bases(words, sources);
    let family_zipfs = family_zipfs(&bases, sources);
    // Each base must have its level before its inflections do.
    let mut shortest_first: Vec<&str> = words.iter().map(String::as_str).collect();
    shortest_first.sort_by_key(|word| word.len());

    let mut levels = Levels::new();
    for word in shortest_first {
        let own = own_level(word, sources.zipf(word).max(family_zipfs.get(word).copied().unwrap_or(0)), sources);
        let mut level = bases.get(word).map_or(own, |bases| inflected_level(word, own, bases, &levels, sources));
        if let Some(&band) = moves.get(word).filter(|&&band| band != Band::of(level)) {
            level = band.level();
            moves.remove(word);
        }
        levels.insert(word, level);
    }
    let idle = Vec::from_iter(moves.into_keys());
    ensure!(idle.is_empty(), "these entries change nothing, so correct or delete them: {}", idle.join(" "));
    Ok(levels)
}

/// For each base, the frequency of its commonest inflection, since people who write mystified know mystify.
fn family_zipfs<'a>(bases: &HashMap<&str, Vec<Base<'a>>>, sources: &Sources) -> HashMap<&'a str, Zipf> {
    let mut zipfs = HashMap::new();
    for (form, bases) in bases {
        // A form that has another base, or that SCOWL ranks apart, may owe its frequency to another sense.
        if let [Base { word, .. }] = bases[..]
            && sources.size(word) == sources.size(form)
            && !sources.is_name_or_abbreviation(form)
        {
            let best = zipfs.entry(word).or_default();
            *best = sources.zipf(form).max(*best);
        }
    }
    zipfs
}

/// The level that a word earns by its familiarity: its frequency, raised or lowered by its size in SCOWL.
fn own_level(word: &str, zipf: Zipf, sources: &Sources) -> u8 {
    let size = sources.size(word);
    let zipf = i32::from(zipf);
    // wordfreq counts Peter as peter, so its figure can be trusted only as far as SCOWL bears it out.
    let is_inflated = sources.is_name_or_abbreviation(word);
    let familiarity = match size {
        ..=20 => zipf + 50,
        21..=40 if is_inflated => zipf.min(320),
        21..=40 => zipf,
        41..=55 if !is_inflated => zipf - 50,
        56..=60 if !is_inflated => zipf - 90,
        _ => return size,
    };
    if familiarity < COMMON {
        return size.max(RARE);
    }
    let ease = familiarity - LETTER_COST * word.chars().skip(5).count() as i32;
    STEPS.iter().find(|&&(least, _)| ease >= least).map_or(Band::Common.level(), |&(_, level)| level)
}

/// The level of an inflection: that of its best-known base, unless nobody uses it or it is a word in its own right.
fn inflected_level(form: &str, own: u8, bases: &[Base], levels: &Levels, sources: &Sources) -> u8 {
    let stands_alone =
        sources.wordnet.words.contains(form) || bases.iter().all(|base| sources.zipf(form) > sources.zipf(base.word));
    let inherited =
        bases.iter().map(|base| if base.is_used { levels[base.word] } else { levels[base.word].max(own).max(RARE) });
    inherited.chain(stands_alone.then_some(own)).min().unwrap_or(own)
}

/// The text of `english.tsv`: a word, a tab and a two-digit level on each line.
pub fn to_tsv(levels: &Levels) -> String {
    levels.iter().map(|(word, level)| format!("{word}\t{level}\n")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::edits;

    /// The levels of some entries, in byte order, after the moves in `text`.
    fn levels(entries: &[(&str, u8, Zipf)], text: &str) -> Result<Vec<u8>> {
        let sources = Sources::of(entries);
        let words = sources.scowl.words.keys().cloned().collect();
        Ok(assign(&words, &sources, edits::labelled(text, &Band::LABELS)?)?.into_values().collect())
    }

    #[test]
    fn frequency_and_scowl_both_count() {
        let entries = [("dorm", 50, 350), ("tea", 10, 500), ("ure", 80, 280), ("wist", 35, 170)];
        assert_eq!(levels(&entries, "").unwrap(), [30, 10, 80, 40]);
    }

    #[test]
    fn a_long_word_is_harder_than_a_short_one() {
        assert_eq!(levels(&[("bilateral", 35, 410), ("zoo", 35, 410)], "").unwrap(), [25, 20]);
    }

    #[test]
    fn a_name_lends_no_frequency_to_a_word() {
        assert_eq!(levels(&[("Sally", 50, 400), ("sally", 50, 400)], "").unwrap(), [50]);
    }

    #[test]
    fn a_base_is_as_well_known_as_its_inflection() {
        assert_eq!(levels(&[("mystified", 35, 250), ("mystify", 35, 180)], "").unwrap(), [35, 35]);
    }

    #[test]
    fn an_inflection_follows_its_base_even_when_that_is_moved() {
        let entries = [("pub", 20, 430), ("pubs", 40, 360)];
        assert_eq!(levels(&entries, "").unwrap(), [15, 15]);
        assert_eq!(levels(&entries, "rare: pub").unwrap(), [50, 50]);
    }

    #[test]
    fn an_unused_inflection_is_rare() {
        assert_eq!(levels(&[("music", 10, 550), ("musics", 35, 200)], "").unwrap(), [10, 40]);
    }

    #[test]
    fn a_word_that_only_looks_like_an_inflection_keeps_its_own_level() {
        assert_eq!(levels(&[("ye", 50, 240), ("yes", 10, 550)], "").unwrap(), [50, 10]);
    }

    #[test]
    fn moves_that_change_nothing_are_all_named() {
        let error = levels(&[("zoa", 70, 0)], "rare: zoa\ncommon: html").unwrap_err();
        assert!(error.to_string().ends_with(": html zoa"));
    }
}
