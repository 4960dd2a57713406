//! The words that count.

use std::borrow::Cow;
use std::collections::HashMap;
use std::fmt;
use std::sync::Arc;

use super::{Entry, Language, Level, Prefix, Ruling};

const ENGLISH: &str = include_str!("../../data/words/english.tsv");
const ENGLISH_NON_WORDS: &str = include_str!("../../data/words/non-words.tsv");

/// Outside English, a word of up to this many letters counts as common.
const SHORT_WORD_LETTERS: usize = 5;

/// Up to so many words, looking each one up in the English is quicker than reading through all of it.
const FEW_WORDS: usize = 2000;

/// The words that count, with how common each is. Clones share the words.
///
/// A look-up is a binary search, and takes any letter case.
///
/// ```
/// let lexicon = boggle::Lexicon::english();
/// assert!(lexicon.contains("Party"));
/// assert!(lexicon.contains_prefix("PAR"));
/// assert!(!lexicon.contains_prefix("PZX"));
/// ```
#[derive(Clone)]
pub struct Lexicon {
    language: Language,
    /// Sorted lines, in the form that [`Prefix`] searches.
    lines: Arc<Cow<'static, str>>,
    /// The names and abbreviations that people try, as sorted lines of the letters, a tab and the kind.
    non_words: Arc<Cow<'static, str>>,
    /// Whether, for want of better, short words stand in for common ones.
    is_ranked_by_length: bool,
}

impl Lexicon {
    /// The embedded English words, US and UK. This costs no time and no memory.
    pub fn english() -> Self {
        Self::of_lines(Language::default(), ENGLISH.into(), ENGLISH_NON_WORDS.into())
    }

    /// A lexicon of texts that are in its own form already.
    pub(super) fn of_lines(language: Language, lines: Cow<'static, str>, non_words: Cow<'static, str>) -> Self {
        Self { language, lines: Arc::new(lines), non_words: Arc::new(non_words), is_ranked_by_length: false }
    }

    /// A lexicon of these words, less any that hold something other than the language's letters.
    pub fn from_words(language: Language, words: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        Self::ranked(language, unranked_entries(&folded(language, words)), false)
    }

    /// The same with no levels, for a set that is only looked in. It does not bring the English words into a program.
    pub(crate) fn unranked(language: Language, words: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        Self::of_entries(language, unranked_entries(&folded(language, words)), |_| None)
    }

    /// A lexicon of entries in any order, which are given levels here unless they have them.
    pub(super) fn ranked(language: Language, entries: Vec<Entry<'_>>, has_levels: bool) -> Self {
        let (is_ranked_by_length, are_few) = (!has_levels && !language.is_english(), entries.len() <= FEW_WORDS);
        let english = Self::english();
        let mut known = english.entries().peekable();
        let level_of = |letters: &str| {
            if has_levels {
                return None;
            }
            if is_ranked_by_length {
                // The shortest stand in for the everyday words, which a weak opponent knows best.
                return match letters.chars().count() {
                    ..SHORT_WORD_LETTERS => Some(Level::EVERYDAY),
                    length => (length == SHORT_WORD_LETTERS).then_some(Level::COMMON),
                };
            }
            if are_few {
                return english.entry(letters).map(|entry| entry.level);
            }
            while let Some(entry) = known.next_if(|entry| entry.letters <= letters) {
                if entry.letters == letters {
                    return Some(entry.level);
                }
            }
            None
        };
        Self { is_ranked_by_length, ..Self::of_entries(language, entries, level_of) }
    }

    /// A lexicon of entries in any order. `level_of` is asked of each word in turn, and may overrule its level.
    ///
    /// Of several spellings of a word the commonest comes first, or else the best.
    fn of_entries(
        language: Language,
        mut entries: Vec<Entry<'_>>,
        mut level_of: impl FnMut(&str) -> Option<Level>,
    ) -> Self {
        let rank = |entry: &Entry<'_>| (entry.level, spelling_rank(entry));
        entries.sort_by(|one, other| one.letters.cmp(other.letters).then_with(|| rank(one).cmp(&rank(other))));
        entries.dedup_by_key(|entry| (entry.letters, entry.spelling));
        let groups = entries.chunk_by(|one, other| one.letters == other.letters).filter(|group| group.len() > 1);
        let others: HashMap<&str, String> = groups
            .map(|group| {
                (group[0].letters, group[1..].iter().map(|entry| entry.spelling).collect::<Vec<_>>().join("\t"))
            })
            .collect();
        entries.dedup_by_key(|entry| entry.letters);
        let ranked = entries.iter().map(|&entry| Entry {
            level: level_of(entry.letters).unwrap_or(entry.level),
            others: others.get(entry.letters).map_or("", String::as_str),
            ..entry
        });
        Self::of_lines(language, "".into(), "".into()).with_entries(ranked)
    }

    /// The same with other entries, which are sorted and distinct.
    fn with_entries<'a>(&self, entries: impl Iterator<Item = Entry<'a>>) -> Self {
        let mut lines = String::new();
        for entry in entries {
            entry.write_line(&mut lines);
        }
        Self { lines: Arc::new(Cow::Owned(lines)), ..self.clone() }
    }

    /// The same with more words, which count as common. A word that it has already stays as it is.
    #[must_use]
    pub fn with_words(&self, words: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let more = Self::unranked(self.language, words);
        let new = more.entries().filter(|entry| self.entry(entry.letters).is_none());
        let mut entries: Vec<_> = new.map(|entry| Entry { level: Level::COMMON, ..entry }).collect();
        if entries.is_empty() {
            return self.clone();
        }
        entries.extend(self.entries());
        entries.sort_by_key(|entry| entry.letters);
        self.with_entries(entries.into_iter())
    }

    /// The same without some words.
    #[must_use]
    pub fn without_words(&self, words: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let unwanted = Self::unranked(self.language, words);
        let prefixes = unwanted.entries().filter_map(|entry| self.empty_prefix().followed_by(entry.letters));
        let mut gaps = prefixes.filter_map(|prefix| prefix.line_within(&self.lines)).peekable();
        if gaps.peek().is_none() {
            return self.clone();
        }
        let (mut lines, mut copied) = (String::with_capacity(self.lines.len()), 0);
        for gap in gaps {
            lines += &self.lines[std::mem::replace(&mut copied, gap.end)..gap.start];
        }
        Self { lines: Arc::new(Cow::Owned(lines + &self.lines[copied..])), ..self.clone() }
    }

    /// The words that pass a test.
    pub(crate) fn filtered(&self, keep: impl FnMut(&Entry<'_>) -> bool) -> Self {
        self.with_entries(self.entries().filter(keep))
    }

    /// Whether this is one of the words.
    pub fn contains(&self, word: &str) -> bool {
        self.language.fold(word).is_some_and(|letters| self.entry(&letters).is_some())
    }

    /// Whether any word starts this way.
    pub fn contains_prefix(&self, prefix: &str) -> bool {
        self.language.fold(prefix).is_some_and(|letters| self.empty_prefix().followed_by(&letters).is_some())
    }

    /// The language of the words.
    pub fn language(&self) -> Language {
        self.language
    }

    /// The words in order, as people write them.
    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.entries().map(|entry| entry.spelling)
    }

    /// Where a search starts: no letters yet.
    pub(crate) fn empty_prefix(&self) -> Prefix<'_> {
        Prefix::empty(&self.lines)
    }

    /// The word that these folded letters spell.
    pub(crate) fn entry(&self, letters: &str) -> Option<Entry<'_>> {
        self.empty_prefix().followed_by(letters)?.word()
    }

    /// Whether these folded letters are known as a name or as an abbreviation.
    pub(super) fn non_word(&self, letters: &str) -> Option<Ruling> {
        let label = Prefix::empty(&self.non_words).followed_by(letters)?.label();
        [Ruling::Name, Ruling::Abbreviation].into_iter().find(|kind| Some(kind.code()) == label)
    }

    /// Every word, in order.
    pub(crate) fn entries(&self) -> impl Iterator<Item = Entry<'_>> {
        let mut rest: &str = &self.lines;
        std::iter::from_fn(move || {
            let entry;
            (entry, rest) = Entry::split_first(rest)?;
            Some(entry)
        })
    }
}

/// The letters and the spelling of each word that a language's tiles can spell.
fn folded(language: Language, words: impl IntoIterator<Item = impl AsRef<str>>) -> Vec<(String, String)> {
    let fold = |word: &str| Some((language.fold_word(word)?, language.lower(word)));
    words.into_iter().filter_map(|word| fold(word.as_ref().trim())).collect()
}

/// Those words as entries.
fn unranked_entries(words: &[(String, String)]) -> Vec<Entry<'_>> {
    words.iter().map(|(letters, spelling)| Entry { letters, spelling, others: "", level: Level::UNRANKED }).collect()
}

/// What the user should know of a lexicon that does not say how common its words are.
pub fn ranking_note(lexicon: &Lexicon) -> Option<&'static str> {
    lexicon.is_ranked_by_length.then_some("the list does not rank its words, so up to five letters counts as common")
}

/// Orders the spellings of one word, best first: `été` before `ete`, but `table` before `tablé`, a mere inflection.
fn spelling_rank(Entry { letters, spelling, .. }: &Entry<'_>) -> u8 {
    const ENDING_LETTERS: usize = 2;
    let length = letters.chars().count();
    match letters.chars().zip(spelling.chars()).position(|(plain, written)| !plain.eq_ignore_ascii_case(&written)) {
        None => 1,
        Some(accent) if accent + ENDING_LETTERS >= length && spelling.chars().count() == length => 2,
        Some(_) => 0,
    }
}

impl Default for Lexicon {
    fn default() -> Self {
        Self::english()
    }
}

impl fmt::Debug for Lexicon {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Lexicon").field("language", &self.language).field("words", &self.entries().count()).finish()
    }
}
