//! A language's list while it is being built: what is kept of the source, and the edits to it.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use unicode_normalization::UnicodeNormalization;

use super::edits::{Edits, Label};
use super::kind::Kind;
use super::recipe::Recipe;
use super::sources::{Form, Role};
use super::tiles::{Tiles, length};
use super::usage::Usage;
use crate::frequency::Zipf;

const SHORTEST: usize = 2;
/// A frequency that no name reaches, and few nouns.
const FUNCTION_WORD: Zipf = 560;
/// How much rarer than a word its next most frequent form may be.
const FORM_MARGIN: Zipf = 110;
/// How many names and abbreviations a pack keeps, besides those of the edits.
const MOST_NON_WORDS: usize = 3000;

/// All that tiles spell with the same letters.
#[derive(Debug)]
pub struct Entry {
    pub kind: Kind,
    /// The spellings of that kind, each with its frequency, the best first.
    pub spellings: Vec<(String, Zipf)>,
    /// Whether it stays however rare it is.
    is_protected: bool,
    /// Whether its frequency is that of a name or a foreign word.
    pub has_borrowed_frequency: bool,
}

impl Entry {
    /// The frequency of its best spelling.
    pub fn zipf(&self) -> Zipf {
        self.spellings[0].1
    }
}

/// The entries, by their tile letters.
#[derive(Default)]
pub struct List(pub BTreeMap<String, Entry>);

impl List {
    /// Those forms of a source that are attested or everyday, or else short and not doubtful.
    pub fn new(forms: Vec<Form>, recipe: &Recipe, tiles: &Tiles, usage: &Usage) -> Self {
        let (mut list, mut names) = (Self::default(), Vec::new());
        for Form { spelling, role } in forms {
            let kind = match role {
                Role::Symbol => Kind::Abbreviation,
                Role::Base | Role::Inflected => Kind::of(&spelling, tiles.nouns_have_capitals, &recipe.syllabic),
            };
            // NFKC takes apart such ligatures as the Dutch ĳ.
            let spelling: String = spelling.trim_end_matches('.').nfkc().collect();
            let longest = if role == Role::Base { recipe.longest_base } else { recipe.longest };
            let is_doubtful = recipe.doubtful.iter().any(|run| spelling.contains(run));
            let is_short = length(&spelling) <= longest && !is_doubtful;
            let is_protected = kind == Kind::Word && (is_short || usage.everyday_forms.contains(&spelling));
            let zipf = usage.zipf(&spelling);
            if kind == Kind::Name && zipf > 0 {
                names.push(spelling.clone());
            }
            if is_protected || zipf > 0 {
                list.insert(spelling, kind, zipf, is_protected, tiles);
            }
        }
        list.mark_homographs(names.iter().filter(|name| usage.is_international(name)), tiles);
        if tiles.nouns_have_capitals {
            list.put_nouns_first(tiles);
        }
        list
    }

    /// Adds a spelling, unless the tiles cannot spell it or a better kind has its letters.
    fn insert(&mut self, spelling: String, kind: Kind, zipf: Zipf, is_protected: bool, tiles: &Tiles) {
        let is_whole = spelling.starts_with(char::is_alphabetic) && spelling.ends_with(char::is_alphabetic);
        let Some(letters) = tiles.spell(&spelling).filter(|letters| is_whole && length(letters) >= SHORTEST) else {
            return;
        };
        let empty = || Entry { kind, spellings: Vec::new(), is_protected, has_borrowed_frequency: false };
        let entry = self.0.entry(letters).or_insert_with(empty);
        if kind < entry.kind {
            *entry = empty();
        }
        if kind == entry.kind {
            entry.is_protected |= is_protected;
            entry.spellings.push((spelling, zipf));
            entry.spellings.sort_by(|one, other| (Reverse(one.1), &one.0).cmp(&(Reverse(other.1), &other.0)));
            entry.spellings.dedup_by(|next, kept| next.0 == kept.0);
        }
    }

    /// Marks the words that owe their frequency to one of these names, such as the French *robert*.
    ///
    /// A word such as *main* has earned its own, which shows in another form that is nearly as frequent.
    fn mark_homographs<'a>(&mut self, names: impl Iterator<Item = &'a String>, tiles: &Tiles) {
        let is_word = |letters: &String, name| self.0.get(letters).is_some_and(|entry| entry.spellings[0].0 == name);
        let homographs =
            names.filter_map(|name| tiles.spell(name).filter(|letters| is_word(letters, tiles.lower(name))));
        let homographs: BTreeSet<String> = homographs.collect();
        let has_earned = |letters: &&String| {
            let zipf = self.0[*letters].zipf();
            let mut others = self.likely_forms(letters).filter(|(other, _)| !homographs.contains(*other));
            zipf >= FUNCTION_WORD || others.any(|(_, other)| other.zipf() + FORM_MARGIN >= zipf)
        };
        let unearned: Vec<&String> = homographs.iter().filter(|letters| !has_earned(letters)).collect();
        for letters in unearned {
            self.0.entry(letters.clone()).and_modify(|entry| entry.has_borrowed_frequency = true);
        }
    }

    /// The words that start with these letters, less the last of five or more, and are at most two letters longer.
    fn likely_forms<'a>(&'a self, letters: &'a str) -> impl Iterator<Item = (&'a String, &'a Entry)> {
        let stem =
            if length(letters) < 5 { letters } else { &letters[..letters.floor_char_boundary(letters.len() - 1)] };
        let started = self.0.range(stem.to_owned()..).take_while(move |(other, _)| other.starts_with(stem));
        started.filter(move |(other, entry)| entry.kind == Kind::Word && length(other) <= length(letters) + 2)
    }

    /// Orders such pairs as *Haus* and *haus*, whose frequencies `wordfreq` does not tell apart.
    ///
    /// Any word can be made a noun, so the noun leads only if the other is no function word, infinitive or adjective.
    fn put_nouns_first(&mut self, tiles: &Tiles) {
        let inflects = |letters: &str| ["d", "m", "em"].iter().any(|end| self.0.contains_key(&[letters, end].concat()));
        let pairs = self.0.iter().filter(|(_, entry)| entry.spellings.len() > 1);
        let no_nouns = pairs.filter(|(letters, entry)| entry.zipf() >= FUNCTION_WORD || inflects(letters));
        let no_nouns: Vec<String> = no_nouns.map(|(letters, _)| letters.clone()).collect();
        for (_, entry) in self.0.iter_mut().filter(|(letters, _)| no_nouns.binary_search(letters).is_ok()) {
            entry.spellings.sort_by_key(|(spelling, zipf)| (Reverse(*zipf), tiles.lower(spelling) != *spelling));
        }
    }

    /// Adds those names and abbreviations from elsewhere that are attested in this language, and are nothing else.
    pub fn add_names(&mut self, spellings: Vec<String>, tiles: &Tiles, usage: &Usage) {
        for spelling in spellings {
            let (kind, zipf) = (Kind::of(&spelling, false, ""), usage.zipf(&spelling));
            if kind != Kind::Word && zipf > 0 {
                self.insert(spelling, kind, zipf, false, tiles);
            }
        }
    }

    /// Adds the plain items of the edits that the source may lack.
    pub fn add_words(&mut self, edits: &Edits, tiles: &Tiles, usage: &Usage) {
        let kinds = [(Label::Name, Kind::Name), (Label::Abbreviation, Kind::Abbreviation), (Label::Add, Kind::Word)];
        for (label, kind) in kinds {
            for spelling in edits.words(label).flat_map(|(_, spellings)| spellings) {
                self.insert(spelling.clone(), kind, usage.zipf_with_english(spelling), true, tiles);
            }
        }
    }

    /// The tile letters of the words.
    pub fn letters(&self) -> impl Iterator<Item = &String> {
        self.0.iter().filter(|(_, entry)| entry.kind == Kind::Word).map(|(letters, _)| letters)
    }

    /// Applies the edits that take something away. Only being a slur outweighs `add`.
    pub fn correct(&mut self, edits: &Edits) {
        self.0.retain(|letters, entry| {
            let is_added = edits.has(Label::Add, letters);
            let has = |label| !is_added && edits.has(label, letters);
            for (label, kind) in [(Label::Abbreviation, Kind::Abbreviation), (Label::Name, Kind::Name)] {
                if has(label) {
                    entry.kind = kind;
                    entry.is_protected = edits.has_plain(label, letters);
                }
            }
            entry.has_borrowed_frequency = entry.has_borrowed_frequency && !is_added || edits.has(Label::Rare, letters);
            let is_slur = if entry.kind == Kind::Word { Edits::has } else { Edits::has_plain };
            !has(Label::Remove) && !is_slur(edits, Label::Slur, letters)
        });
    }

    /// Takes out the words among some tile letters. A name with those letters stays a name.
    pub fn remove_words(&mut self, unwanted: &BTreeSet<String>) {
        self.0.retain(|letters, entry| entry.kind != Kind::Word || !unwanted.contains(letters));
    }

    /// Drops long words that are rarer than `rarest`, and all but the most frequent names and abbreviations.
    pub fn prune(&mut self, rarest: Zipf) {
        let non_words = self.0.values().filter(|entry| entry.kind != Kind::Word);
        let mut frequencies: Vec<_> = non_words.map(|entry| Reverse(entry.zipf())).collect();
        frequencies.sort_unstable();
        let Reverse(too_rare) = frequencies.get(MOST_NON_WORDS).copied().unwrap_or_default();
        self.0.retain(|_, entry| {
            entry.is_protected
                || if entry.kind == Kind::Word { entry.zipf() >= rarest } else { entry.zipf() > too_rare }
        });
    }
}

#[cfg(test)]
mod tests;
