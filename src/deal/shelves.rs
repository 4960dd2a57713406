//! The words of each language that can be dealt in.

use std::sync::OnceLock;

use crate::error::Result;
use crate::phrase::Phrase;
use crate::words::{HouseWords, Language, Lexicon, Vocabulary};

/// Gives the word list of a language, if it can just now.
pub(super) type Loader = fn(Language) -> Option<Lexicon>;

/// The words of one language, which are loaded when they are first wanted.
#[derive(Debug, Default)]
struct Shelf {
    language: Language,
    words: OnceLock<Vocabulary>,
    clean_words: OnceLock<Vocabulary>,
}

/// A shelf for each language. The first has the usual one.
#[derive(Debug)]
pub(super) struct Shelves {
    shelves: Vec<Shelf>,
    load: Loader,
    /// Whether the house keeps every round clean, whatever its settings.
    pub(super) is_always_clean: bool,
}

impl Shelves {
    /// No language yet.
    pub(super) fn empty() -> Self {
        Self { shelves: Vec::new(), load: |_| None, is_always_clean: false }
    }

    /// The words of one language.
    pub(super) fn of(words: Vocabulary) -> Self {
        let is_always_clean = words.is_clean();
        let shelf = Shelf { language: words.lexicon().language(), words: words.into(), ..Shelf::default() };
        Self { shelves: vec![shelf], is_always_clean, ..Self::empty() }
    }

    /// Adds those of some languages that are new, and the way to load their lists.
    pub(super) fn add(&mut self, languages: impl Iterator<Item = Language>, load: Loader) {
        self.load = load;
        for language in languages {
            if !self.has(language) {
                self.shelves.push(Shelf { language, ..Shelf::default() });
            }
        }
    }

    /// The language of a round that names none.
    pub(super) fn usual_language(&self) -> Language {
        self.shelves[0].language
    }

    /// Whether a language has a shelf.
    pub(super) fn has(&self, language: Language) -> bool {
        self.shelves.iter().any(|shelf| shelf.language == language)
    }

    /// The words that count. A list that fails to load is tried again the next time.
    pub(super) fn vocabulary(&self, language: Language, is_clean: bool) -> Result<&Vocabulary> {
        let missing = || Phrase::NoShelf { language: language.into() };
        let shelf = self.shelves.iter().find(|shelf| shelf.language == language).ok_or_else(missing)?;
        let words = match shelf.words.get() {
            Some(words) => words,
            None => {
                let list = (self.load)(language).ok_or_else(missing)?;
                let house = HouseWords { is_clean: self.is_always_clean, ..HouseWords::default() };
                shelf.words.get_or_init(|| Vocabulary::new(&list, house))
            }
        };
        Ok(if is_clean { shelf.clean_words.get_or_init(|| words.cleaned()) } else { words })
    }
}
