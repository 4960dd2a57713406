//! What words mean: from the user's own list where it says, and else from WordNet.

mod wordnet;

use std::collections::HashMap;
use std::fmt;
use std::path::PathBuf;
use std::sync::OnceLock;

use self::wordnet::{Sense, WordNet};
use crate::error::{Result, failure};
use crate::system::{MAX_LIST_MIB, WordFiles, read_file};
use crate::text::printable;
use crate::words::{Language, ListReader, meanings_in, rude_words};

const NO_WORDNET: &str = "there are no meanings to look in; install WordNet (on Debian, the package wordnet-base), \
                          name its folder in WNSEARCHDIR, or give a --dictionary that has definitions";

/// One meaning of a word. It displays as one line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Meaning {
    /// The word, or the form that it is inflected from.
    headword: String,
    /// Such as `noun`, where the source says.
    part: Option<&'static str>,
    text: String,
}

/// Where to look words up. Nothing is read until a word is.
#[derive(Clone, Debug, Default)]
pub struct Meanings {
    language: Language,
    list: Option<(PathBuf, ListReader)>,
    /// The spelling and the meaning of each word of the list, by its letters.
    own: OnceLock<HashMap<String, (String, String)>>,
}

impl Meanings {
    /// The sources for a language, with the user's word list if there is one.
    pub fn new(language: Language, files: &WordFiles) -> Self {
        let list = files.dictionary.clone().map(|path| (path, files.reader(language)));
        Self { language, list, own: OnceLock::new() }
    }

    /// The meanings of a word or of its base form, which may be none. It fails if there is nowhere to look.
    pub fn of(&self, word: &str) -> Result<Vec<Meaning>> {
        let letters = self.language.fold(word.trim()).unwrap_or_default();
        let wordnet = WordNet::find().filter(|_| self.language.is_english());
        let unread = self.list.as_ref().filter(|_| self.own.get().is_none());
        let read = unread
            .map(|(path, reader)| read_file(path, MAX_LIST_MIB, self.language, |file| meanings_in(&file.text, *reader)))
            .transpose()?;
        let own = self.own.get_or_init(|| read.unwrap_or_default());

        let mut forms = vec![letters.clone()];
        if self.language.is_english() && !own.is_empty() {
            forms.extend(wordnet::base_forms(&letters, wordnet.as_ref(), |form| own.contains_key(form)));
        }
        if let Some((headword, text)) = forms.iter().find_map(|form| own.get(form)).cloned() {
            return Ok(vec![Meaning { headword, part: None, text }]);
        }
        match wordnet {
            Some(wordnet) => {
                let meaning = |Sense { headword, part, text }| Meaning { headword, part: Some(part), text };
                Ok(wordnet.senses(&letters)?.into_iter().map(meaning).collect())
            }
            None if !own.is_empty() => Ok(Vec::new()),
            None if self.language.is_english() => Err(failure(NO_WORDNET)),
            None => {
                let name = self.language.name();
                Err(failure(format!(
                    "there are no {name} meanings to look in; give a --dictionary that has definitions"
                )))
            }
        }
    }
}

impl Meaning {
    /// Whether the source marks this sense as rude, or uses a rude word to give it.
    pub fn is_offensive(&self) -> bool {
        const MARKS: [&str; 6] = ["offensive", "obscene", "vulgar", "slur", "derogatory", "slang"];
        let is_rude = |word: &str| rude_words(Language::default()).chain(MARKS).any(|rude| rude == word);
        self.text.split(|c: char| !c.is_alphabetic()).any(is_rude)
    }
}

impl fmt::Display for Meaning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let part = self.part.map(|part| format!(" ({part})")).unwrap_or_default();
        f.write_str(&printable(&format!("{}{part}: {}", self.headword, self.text.replace('\t', " "))))
    }
}
