//! The files that a game's words come from.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::{MAX_LIST_MIB, read_file};
use crate::error::{Problem, Result};
use crate::reading::Corrections;
use crate::words::{HouseWords, Language, Lexicon, ListForm, ListReader, ListReport};

/// Where the words come from. A stored game keeps this, to load the same words again.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct WordFiles {
    /// The word list, in place of the built-in words.
    pub dictionary: Option<PathBuf>,
    /// Which fields of its lines are words.
    #[serde(with = "form_by_name")]
    pub form: Option<ListForm>,
    /// Files of words to add.
    pub allow: Vec<PathBuf>,
    /// Files of words to take out.
    pub ban: Vec<PathBuf>,
    /// What the user has said of how to read them.
    #[serde(default, skip_serializing_if = "Corrections::is_empty")]
    pub corrections: Corrections,
}

impl WordFiles {
    /// Loads the word list. `tell` hears of whatever the user should know of a file.
    pub fn list(&self, language: Language, tell: fn(&Path, &ListReport)) -> Result<Lexicon> {
        let Some(path) = &self.dictionary else {
            return Ok(Lexicon::built_in(language).ok_or(Problem::NoList { language: language.name() })?);
        };
        self.reader(language)
            .read_corrected(path, &self.corrections)
            .inspect(|(_, report)| tell(path, report))
            .map(|(lexicon, _)| lexicon)
    }

    /// Loads the words to add and to take out.
    pub fn house(&self, language: Language, is_clean: bool, tell: fn(&Path, &ListReport)) -> Result<HouseWords> {
        let read = |paths: &[PathBuf]| {
            paths.iter().map(|path| self.words_of(path, language, tell)).collect::<Result<Vec<_>>>()
        };
        Ok(HouseWords { allowed: read(&self.allow)?.concat(), banned: read(&self.ban)?.concat(), is_clean })
    }

    /// Every word of a short file, as it is written.
    pub fn words_of(&self, path: &Path, language: Language, tell: fn(&Path, &ListReport)) -> Result<Vec<String>> {
        read_file(path, MAX_LIST_MIB, language, |file| {
            let (words, report) = ListReader::new().language(language).every_word(&file.text, &self.corrections)?;
            language.check_guess(file, words.iter().map(String::as_str))?;
            tell(path, &report.of_file(file));
            Ok(words)
        })
    }

    /// The reader of the word list.
    pub fn reader(&self, language: Language) -> ListReader {
        let reader = ListReader::new().language(language);
        self.form.map_or(reader, |form| reader.form(form))
    }

    /// The same files, named in a way that works from any folder and can be stored as text.
    #[must_use]
    pub fn absolute(&self) -> Self {
        let absolute = |path: &PathBuf| -> PathBuf {
            std::path::absolute(path).as_ref().unwrap_or(path).to_string_lossy().into_owned().into()
        };
        let [allow, ban] = [&self.allow, &self.ban].map(|paths| paths.iter().map(absolute).collect());
        Self { dictionary: self.dictionary.as_ref().map(absolute), allow, ban, ..self.clone() }
    }
}

/// Stores the form of a list as its name.
mod form_by_name {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use crate::words::ListForm;

    /// Writes it.
    pub(super) fn serialize<S: Serializer>(form: &Option<ListForm>, to: S) -> Result<S::Ok, S::Error> {
        ListForm::NAMED.iter().find(|(_, other)| Some(other) == form.as_ref()).map(|(name, _)| name).serialize(to)
    }

    /// Reads it.
    pub(super) fn deserialize<'a, D: Deserializer<'a>>(from: D) -> Result<Option<ListForm>, D::Error> {
        Option::<String>::deserialize(from)?.map(|name| name.parse().map_err(Error::custom)).transpose()
    }
}
