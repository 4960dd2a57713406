//! What words mean: from the user's own list where it says, and else from the built-in meanings.

use std::collections::HashMap;
use std::sync::OnceLock;

use super::{MAX_LIST_MIB, WordFiles, read_file};
use crate::error::Result;
use crate::words::{Fitness, Glossary, Language, Meaning, rude_words};

/// How dictionaries mark a sense that would offend.
const OFFENSIVE_MARKS: [&str; 5] = ["offensive", "obscene", "vulgar", "slur", "derogatory"];
/// The regular English endings, each with what it replaces, for words that only the user's list knows.
const ENDINGS: [(&str, &str); 7] =
    [("s", ""), ("es", ""), ("ies", "y"), ("ed", "e"), ("ed", ""), ("ing", "e"), ("ing", "")];

/// Where to look words up. Nothing is read until a word is.
#[derive(Clone, Debug, Default)]
pub struct Meanings {
    language: Language,
    files: WordFiles,
    /// The spelling and the meaning of each word of the list, by its letters.
    own: OnceLock<HashMap<String, (String, String)>>,
    is_clean: bool,
}

impl Meanings {
    /// The sources for a language, with the user's word list if there is one.
    pub fn new(language: Language, files: &WordFiles) -> Self {
        Self { language, files: files.clone(), own: OnceLock::new(), is_clean: false }
    }

    /// The same with only the senses that a clean game shows, whichever words count.
    #[must_use]
    pub fn cleaned(self) -> Self {
        Self { is_clean: true, ..self }
    }

    /// The meanings of some folded letters in a language, which may be none. It fails if the list cannot be read.
    pub fn of(&self, letters: &str, language: Language) -> Result<Vec<Meaning>> {
        let mut meanings = self.every_sense(letters, language)?;
        meanings.retain(|meaning| meaning.is_clean() || !self.is_clean);
        Ok(meanings)
    }

    /// The same, clean or not.
    fn every_sense(&self, letters: &str, language: Language) -> Result<Vec<Meaning>> {
        let built_in = Glossary::built_in(language).map(|glossary| glossary.meanings(letters)).unwrap_or_default();
        if language != self.language {
            return Ok(built_in);
        }
        let mut forms = vec![letters.to_owned()];
        forms.extend(built_in.iter().filter_map(|meaning| language.fold(&meaning.headword)));
        if language.is_english() && built_in.is_empty() {
            forms.extend(
                ENDINGS.iter().filter_map(|(ending, base)| Some(letters.strip_suffix(ending)?.to_owned() + base)),
            );
        }
        let own = self.own()?;
        let Some((letters, (headword, text))) = forms.iter().find_map(|form| own.get_key_value(form)) else {
            return Ok(built_in);
        };
        let is_marked =
            text.to_lowercase().split(|c: char| !c.is_alphabetic()).any(|word| OFFENSIVE_MARKS.contains(&word));
        let is_offensive = is_marked || rude_words(language).any(|rude| rude == letters);
        let fitness = if is_offensive { Fitness::Offensive } else { Fitness::Clean };
        Ok(vec![Meaning {
            headword: headword.clone(),
            part: None,
            text: text.replace('\t', " "),
            is_inflection: false,
            fitness,
        }])
    }

    /// The meanings of the user's list.
    fn own(&self) -> Result<&HashMap<String, (String, String)>> {
        let unread = self.files.dictionary.as_ref().filter(|_| self.own.get().is_none());
        let (reader, corrections) = (self.files.reader(self.language), &self.files.corrections);
        let read = |path| read_file(path, MAX_LIST_MIB, self.language, |file| reader.meanings(&file.text, corrections));
        let read = unread.map(|path| read(path)).transpose()?;
        Ok(self.own.get_or_init(|| read.unwrap_or_default()))
    }
}
