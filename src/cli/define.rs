//! `boggle define`

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::ensure;
use clap::Args;

use super::words::WordOptions;
use crate::console::Look;
use crate::text::excerpt;

/// The options of `define`.
#[derive(Debug, Args)]
#[command(after_help = "Example:\n  boggle define geese")]
pub(super) struct Define {
    /// The word, which may be inflected
    word: String,
    #[command(flatten)]
    words: WordOptions,
}

impl Define {
    /// Prints the word's meanings.
    pub(super) fn run(self) -> anyhow::Result<ExitCode> {
        let meanings = self.words.meanings().of(&self.word)?;
        ensure!(
            !meanings.is_empty(),
            "no meaning of \"{}\" was found; check the spelling, or give a --dictionary that defines it",
            excerpt(&self.word)
        );
        writeln!(io::stdout(), "{}", Look::of_stdout().hanging(&meanings))?;
        Ok(ExitCode::SUCCESS)
    }
}
