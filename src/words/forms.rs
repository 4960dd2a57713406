//! Finds a word in a sentence in any of its forms, so that a clue does not give it away.

use std::ops::Range;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::Language;

/// A word of fewer letters is not looked for within a longer one, as `go` would be found in `good`.
const TELLING_LETTERS: usize = 4;
/// The most letters that an ending adds to a stem, where the language does not list it.
const ENDING_LETTERS: usize = 3;

/// The forms that one word can take.
#[derive(Clone, Debug)]
pub(crate) struct Forms {
    /// As [`plain`] gives it.
    word: String,
    /// What an ending may be added to: `baby` and `babi`, `run` and `runn`, `make` and `mak`.
    stems: Vec<String>,
    endings: Vec<&'static str>,
}

/// The letters of a text, small and without their accents.
pub(crate) fn plain(text: &str) -> String {
    text.nfd().filter(|c| c.is_alphabetic() && !is_combining_mark(*c)).flat_map(char::to_lowercase).collect()
}

/// Where each word of a text is, with its [`plain`] letters.
pub(crate) fn words_of(text: &str) -> Vec<(Range<usize>, String)> {
    let (mut words, mut start) = (Vec::new(), None);
    for (at, c) in text.char_indices().chain([(text.len(), ' ')]) {
        if c.is_alphabetic() {
            start.get_or_insert(at);
        } else if let Some(start) = start.take() {
            words.push((start..at, plain(&text[start..at])));
        }
    }
    words
}

impl Forms {
    /// The forms of an entry of a spelling list, without its article.
    pub(crate) fn of(written: &str, language: Language) -> Self {
        let word = plain(language.after_article(written));
        let endings: Vec<&str> = ["endings", "more-endings"]
            .iter()
            .filter_map(|key| language.setting(key))
            .flat_map(|all| all.split(' '))
            .collect();
        let mut stems = vec![word.clone()];
        if let Some((at, last)) = word.char_indices().next_back() {
            let start = &word[..at];
            stems.push(format!("{word}{last}"));
            stems.extend((last == 'y').then(|| format!("{start}i")));
            stems.extend((last == 'f').then(|| format!("{start}v")));
            stems.extend((language.is_vowel(last) && at > 1).then(|| start.to_owned()));
        }
        let bases = endings.iter().filter_map(|ending| word.strip_suffix(ending));
        stems.extend(bases.filter(|base| base.chars().count() >= TELLING_LETTERS - 1).map(String::from));
        Self { word, stems, endings }
    }

    /// The word itself, as [`plain`] gives it.
    pub(crate) fn word(&self) -> &str {
        &self.word
    }

    /// Whether some plain letters are the word, hold it, or are its stem with another ending.
    pub(crate) fn include(&self, letters: &str) -> bool {
        let is_telling = |part: &str| part.chars().count() >= TELLING_LETTERS;
        let is_stem = |stem: &String| match letters.strip_prefix(stem.as_str()) {
            Some(ending) if is_telling(stem) => ending.chars().count() <= ENDING_LETTERS,
            Some("") => self.word.strip_prefix(letters).is_some_and(|ending| ending.len() > 1 || ending == "s"),
            Some(ending) => self.endings.contains(&ending) && self.word.chars().count() > 1,
            None => false,
        };
        letters == self.word || is_telling(&self.word) && letters.contains(&self.word) || self.stems.iter().any(is_stem)
    }

    /// How many of some words, from the first on, spell the word between them, as in `un + happy` or `don't`.
    pub(crate) fn run_in(&self, words: &[(Range<usize>, String)]) -> Option<usize> {
        let mut joined = String::new();
        for (count, (_, letters)) in (1..).zip(words) {
            joined += letters;
            if joined == self.word || count > 1 && joined.starts_with(&self.word) && self.is_inflected(&joined) {
                return Some(count);
            } else if !self.word.starts_with(&joined) {
                break;
            }
        }
        words.first().filter(|(_, letters)| self.include(letters)).map(|_| 1)
    }

    /// Whether some letters are the whole word with one of the language's endings.
    fn is_inflected(&self, letters: &str) -> bool {
        letters.strip_prefix(&self.word).is_some_and(|ending| self.endings.contains(&ending))
    }

    /// Whether the words of a text have any of them.
    pub(crate) fn are_in(&self, words: &[(Range<usize>, String)]) -> bool {
        (0..words.len()).any(|at| self.run_in(&words[at..]).is_some())
    }
}
