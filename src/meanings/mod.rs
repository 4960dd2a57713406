//! What words mean: from the user's own list where it says, and else from WordNet.

mod wordnet;

use std::collections::HashMap;
use std::fmt;
use std::path::PathBuf;
use std::sync::OnceLock;

use self::wordnet::WordNet;
use crate::error::{Problem, Result};
use crate::text::printable;
use crate::words::{Language, ListReader};

/// One meaning of a word. It displays as one line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Meaning {
    /// The word, or the form that it is inflected from.
    headword: String,
    /// Such as `noun`, where the source says.
    part: Option<&'static str>,
    text: String,
}

/// Where to look words up. Nothing is read until a word is.
#[derive(Clone, Debug, Default)]
pub(crate) struct Meanings {
    language: Language,
    list: Option<(PathBuf, ListReader)>,
    /// The spelling and the meaning of each word of the list, by its letters.
    own: OnceLock<HashMap<String, (String, String)>>,
}

impl Meanings {
    /// The sources for a language, with the user's list and its reader if there is one.
    pub(crate) fn new(language: Language, list: Option<(PathBuf, ListReader)>) -> Self {
        Self { language, list, own: OnceLock::new() }
    }

    /// The meanings of a word or of its base form, which may be none. It fails if there is nowhere to look.
    pub(crate) fn of(&self, word: &str) -> Result<Vec<Meaning>> {
        let letters = self.language.fold(word.trim()).unwrap_or_default();
        let wordnet = WordNet::find().filter(|_| self.language.is_english());
        let unread = self.list.as_ref().filter(|_| self.own.get().is_none());
        let read = unread.map(|(path, reader)| reader.meanings(path)).transpose()?;
        let own = self.own.get_or_init(|| read.unwrap_or_default());

        let mut forms = vec![letters.clone()];
        if self.language.is_english() && !own.is_empty() {
            forms.extend(wordnet::base_forms(&letters, wordnet.as_ref(), |form| own.contains_key(form)));
        }
        if let Some((headword, text)) = forms.iter().find_map(|form| own.get(form)).cloned() {
            return Ok(vec![Meaning { headword, part: None, text }]);
        }
        match wordnet {
            Some(wordnet) => wordnet.meanings(&letters),
            None if !own.is_empty() => Ok(Vec::new()),
            None if self.language.is_english() => Err(Problem::NoWordNet.into()),
            None => Err(Problem::NoMeanings { language: self.language.name() }.into()),
        }
    }
}

impl Meaning {
    /// Whether the source marks this sense as rude, or uses a rude word to give it.
    #[cfg(feature = "cli")]
    pub(crate) fn is_offensive(&self) -> bool {
        const MARKS: [&str; 6] = ["offensive", "obscene", "vulgar", "slur", "derogatory", "slang"];
        let is_rude = |word: &str| crate::words::rude_words(Language::default()).chain(MARKS).any(|rude| rude == word);
        self.text.split(|c: char| !c.is_alphabetic()).any(is_rude)
    }
}

impl fmt::Display for Meaning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let part = self.part.map(|part| format!(" ({part})")).unwrap_or_default();
        f.write_str(&printable(&format!("{}{part}: {}", self.headword, self.text.replace('\t', " "))))
    }
}
