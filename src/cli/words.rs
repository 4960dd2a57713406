//! The options that say which words count.

use std::path::{Path, PathBuf};

use anyhow::bail;
use clap::Args;

use crate::console::note;
use crate::meanings::Meanings;
use crate::text::printable;
use crate::words::HouseWords;
use crate::{Language, Lexicon, ListForm, ListReader, ListReport};

/// Which words count.
#[derive(Clone, Debug, Args)]
#[command(next_help_heading = "Words")]
pub(super) struct WordOptions {
    /// en, fr, de, es, it, nl, tr or ru [default: en]
    #[arg(long, value_name = "CODE")]
    language: Option<Language>,
    /// Use this word list and not the embedded English or the system's list
    #[arg(long, value_name = "FILE")]
    dictionary: Option<PathBuf>,
    /// Which fields of the list's lines are words, where that is in doubt: words (all), first or last
    #[arg(long, value_name = "FORM")]
    dictionary_form: Option<ListForm>,
    /// Count the words of this file too
    #[arg(long, value_name = "FILE")]
    allow: Vec<PathBuf>,
    /// Do not count the words of this file
    #[arg(long, value_name = "FILE")]
    ban: Vec<PathBuf>,
    /// Leave out rude words, and choose only boards that cannot trace a rude or banned one
    #[arg(long)]
    pub(super) clean: bool,
}

/// Says what a file held that is not a word.
pub(super) fn note_skipped(path: &Path, report: &ListReport) {
    if report.skipped() > 0 {
        note(format_args!("{}: {report}", printable(&path.to_string_lossy())));
    }
}

/// Says what "common" means, where the words do not.
pub(super) fn note_common_words(lexicon: &Lexicon) {
    if lexicon.is_ranked_by_length() {
        note("the list does not rank its words, so up to five letters counts as common");
    }
}

/// Every word in some files.
pub(super) fn read_words(paths: &[PathBuf], language: Language) -> crate::Result<Vec<String>> {
    let mut words = Vec::new();
    for path in paths {
        let (more, report) = ListReader::new().language(language).every_word(path)?;
        note_skipped(path, &report);
        if more.is_empty() {
            note(format_args!("{}: holds no words", printable(&path.to_string_lossy())));
        }
        words.extend(more);
    }
    Ok(words)
}

impl WordOptions {
    /// The language.
    pub(super) fn language(&self) -> Language {
        self.language.unwrap_or_default()
    }

    /// Loads the words that count.
    pub(super) fn lexicon(&self) -> anyhow::Result<Lexicon> {
        Ok(self.house_words()?.apply(&self.base_lexicon()?))
    }

    /// Loads the words, before any house changes.
    pub(super) fn base_lexicon(&self) -> anyhow::Result<Lexicon> {
        let path = match &self.dictionary {
            Some(path) => path.clone(),
            None if self.language().is_english() => return Ok(Lexicon::english()),
            None => system_list(self.language())?,
        };
        let (lexicon, report) = self.reader().read(&path)?;
        // What the system's list holds besides words is no news that the user can act on.
        if self.dictionary.is_some() {
            note_skipped(&path, &report);
        }
        Ok(lexicon)
    }

    /// Loads the house changes.
    pub(super) fn house_words(&self) -> crate::Result<HouseWords> {
        let language = self.language();
        if self.clean && !language.is_english() {
            note(format_args!("there is no list of rude words in {}, so only --ban is screened", language.name()));
        }
        Ok(HouseWords {
            allowed: read_words(&self.allow, language)?,
            banned: read_words(&self.ban, language)?,
            is_clean: self.clean,
        })
    }

    /// Where to look up meanings.
    pub(super) fn meanings(&self) -> Meanings {
        Meanings::new(self.language(), self.dictionary.clone().map(|path| (path, self.reader())))
    }

    /// These options again, in a form that works from any folder.
    pub(super) fn arguments(&self) -> Vec<String> {
        let file =
            |flag, path: &PathBuf| format!("--{flag}={}", std::path::absolute(path).as_ref().unwrap_or(path).display());
        (self.language.iter().map(|language| format!("--language={}", language.code())))
            .chain(self.dictionary.iter().map(|path| file("dictionary", path)))
            .chain(self.dictionary_form.iter().map(|form| format!("--dictionary-form={form:?}").to_lowercase()))
            .chain(self.allow.iter().map(|path| file("allow", path)))
            .chain(self.ban.iter().map(|path| file("ban", path)))
            .chain(self.clean.then(|| "--clean".into()))
            .collect()
    }

    /// The reader of the list.
    fn reader(&self) -> ListReader {
        let reader = ListReader::new().language(self.language());
        self.dictionary_form.map_or(reader, |form| reader.form(form))
    }
}

/// The system's word list for a language, or how to get one.
fn system_list(language: Language) -> anyhow::Result<PathBuf> {
    let name = language.name();
    match (language.system_list(), language.setting("package")) {
        (Some(path), _) => Ok(path),
        (None, None) => bail!("there is no {name} word list built in; give one with --dictionary FILE"),
        (None, Some(package)) => {
            bail!("no {name} word list is installed; install the package {package}, or give one with --dictionary FILE")
        }
    }
}
