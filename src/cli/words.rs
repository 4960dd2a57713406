//! The options that say which words count.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use clap::Args;

use crate::console::note;
use crate::reading::{Corrections, LineRole};
use crate::system::{Meanings, WordFiles};
use crate::text::printable;
use crate::words::{HouseWords, Vocabulary, is_screened, list_notes, ranking_note};
use crate::{Language, Lexicon, ListForm, ListReport, Result};

/// What messages call stdin.
pub(super) const STDIN_NAME: &str = "the input";

/// Which words count.
#[derive(Clone, Debug, Args)]
#[command(next_help_heading = "Words")]
pub(super) struct WordOptions {
    /// Choose the language, such as fr or es; `boggle languages` lists them [default: en]
    #[arg(long, value_name = "CODE")]
    language: Option<Language>,
    /// Use this word list instead of the built-in one
    #[arg(long, value_name = "FILE")]
    dictionary: Option<PathBuf>,
    /// Say what to take from a --dictionary line with several words: words (all of them), first or last
    #[arg(long, value_name = "FORM")]
    dictionary_form: Option<ListForm>,
    /// Say which column of a list or a class table holds the words: its number from 1, its name, or all
    #[arg(long, value_name = "N|NAME")]
    column: Option<String>,
    /// Say what the first line of a list or a class table is
    #[arg(long, value_name = "title|header|data")]
    first_line: Option<LineRole>,
    /// Also count the words in this file
    #[arg(long, value_name = "FILE")]
    allow: Vec<PathBuf>,
    /// Do not count the words in this file
    #[arg(long, value_name = "FILE")]
    ban: Vec<PathBuf>,
    /// Leave out rude words, and make only boards on which no rude or banned word can be spelled
    #[arg(long)]
    pub(super) clean: bool,
}

/// Whether a file's name stands for stdin.
pub(super) fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

/// Whether an argument that may be a name or some words is written as a file's path is.
pub(super) fn looks_like_path(given: &str) -> bool {
    given.contains(['.', '/', '\\'])
}

/// Says some things of a file.
pub(super) fn note_on_file(path: &Path, notes: impl IntoIterator<Item = impl Display>) {
    let name = if is_stdin(path) { STDIN_NAME.into() } else { printable(&path.to_string_lossy()) };
    for text in notes {
        note(format_args!("{name}: {text}"));
    }
}

/// Says what the user should know of a list.
pub(super) fn note_report(path: &Path, report: &ListReport) {
    note_on_file(path, list_notes(report));
}

/// Says what "common" means, where the words do not.
pub(super) fn note_common_words(lexicon: &Lexicon) {
    if let Some(text) = ranking_note(lexicon) {
        note(text);
    }
}

/// Loads a word list, and a house's changes to it.
pub(super) fn load(files: &WordFiles, language: Language, is_clean: bool) -> Result<(Lexicon, HouseWords)> {
    if is_clean && !is_screened(language) {
        note(format_args!(
            "there is no list of rude words in {}, so only the words in a --ban file are left out",
            language.name()
        ));
    }
    let house = files.house(language, is_clean, note_report)?;
    Ok((files.list(language, note_report)?, house))
}

impl WordOptions {
    /// The language.
    pub(super) fn language(&self) -> Language {
        self.language.unwrap_or_default()
    }

    /// Whether a language or a word list was asked for.
    pub(super) fn sets_language(&self) -> bool {
        self.language.is_some() || self.dictionary.is_some()
    }

    /// The files that are named.
    pub(super) fn files(&self) -> WordFiles {
        let Self { dictionary, dictionary_form: form, allow, ban, .. } = self.clone();
        WordFiles { dictionary, form, allow, ban, corrections: self.corrections() }
    }

    /// What is said of how to read a list.
    pub(super) fn corrections(&self) -> Corrections {
        Corrections { column: self.column.clone(), first_line: self.first_line, ..Corrections::default() }
    }

    /// The same options for a command with a list of its own, which is then what the corrections are about.
    pub(super) fn uncorrected(&self) -> Self {
        Self { column: None, first_line: None, ..self.clone() }
    }

    /// Loads the word list, and the house's changes to it.
    pub(super) fn load(&self) -> Result<(Lexicon, HouseWords)> {
        load(&self.files(), self.language(), self.clean)
    }

    /// Loads the words that count.
    pub(super) fn vocabulary(&self) -> Result<Vocabulary> {
        self.load().map(|(list, house)| Vocabulary::new(&list, house))
    }

    /// The same, to search with.
    pub(super) fn lexicon(&self) -> Result<Lexicon> {
        Ok(self.vocabulary()?.lexicon().clone())
    }

    /// Where to look up meanings.
    pub(super) fn meanings(&self) -> Meanings {
        Meanings::new(self.language(), &self.files())
    }
}
