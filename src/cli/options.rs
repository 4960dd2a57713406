//! Options that mean the same on every command that takes them.

use std::path::PathBuf;

use clap::Args;

use crate::console::note;
use crate::text::printable;
use crate::{Lexicon, ListForm, ListReader, Result};

/// Which words count.
#[derive(Debug, Args)]
#[command(next_help_heading = "Words")]
pub(super) struct WordOptions {
    /// Use this word list and not the embedded English
    #[arg(long, value_name = "FILE")]
    dictionary: Option<PathBuf>,
    /// Which fields of the list's lines are words, where that is in doubt: words (all), first or last
    #[arg(long, value_name = "FORM")]
    dictionary_form: Option<ListForm>,
}

impl WordOptions {
    /// Loads the words, with a note on any entries that were skipped.
    pub(super) fn lexicon(&self) -> Result<Lexicon> {
        let Some(path) = &self.dictionary else { return Ok(Lexicon::english()) };
        let reader = self.dictionary_form.into_iter().fold(ListReader::new(), ListReader::form);
        let (lexicon, report) = reader.read(path)?;
        if report.skipped() > 0 {
            note(format_args!("{}: {report}", printable(&path.to_string_lossy())));
        }
        Ok(lexicon)
    }
}
