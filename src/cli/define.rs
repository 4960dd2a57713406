//! `boggle define`

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Args;

use super::options::RuleOptions;
use super::output::{Format, write_json};
use super::words::WordOptions;
use crate::console::Look;
use crate::words::Definition;

/// The options of `define`.
#[derive(Debug, Args)]
#[command(after_help = "Examples:\n  boggle define geese\n  boggle define casas --language es --format json")]
pub(super) struct Define {
    /// The word to look up
    word: String,
    /// Choose how to show the answer
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    #[command(flatten)]
    rules: RuleOptions,
    #[command(flatten)]
    words: WordOptions,
}

impl Define {
    /// Prints whether the word counts, and its meanings.
    pub(super) fn run(self) -> anyhow::Result<ExitCode> {
        let (language, min_length) = (self.words.language(), self.rules.rules().min_length());
        let meanings_of = |letters: &str| self.words.meanings().of(letters, language);
        let definition = Definition::new(&self.word, &self.words.vocabulary()?, min_length, meanings_of)?;
        match self.format {
            Format::Json => write_json(&mut io::stdout(), &definition)?,
            Format::Text => writeln!(io::stdout(), "{}", Look::of_stdout().definition(&definition))?,
        }
        Ok(ExitCode::SUCCESS)
    }
}
