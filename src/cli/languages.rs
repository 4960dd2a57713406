//! `boggle languages`

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Args;
use serde::Serialize;

use super::output::{Format, write_json};
use crate::console::Look;
use crate::text::grouped;
use crate::words::{Language, Lexicon, is_built_in, is_screened};

/// The options of `languages`.
#[derive(Debug, Args)]
#[command(after_help = "Example:\n  boggle languages\n  boggle --language es")]
pub(super) struct Languages {
    /// Choose how to show the list
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

/// What there is to play in one language.
#[derive(Debug, Serialize)]
struct Offer {
    code: &'static str,
    name: &'static str,
    words: usize,
    common: usize,
    built_in: bool,
    screened: bool,
    /// Where its words are weak.
    note: Option<&'static str>,
}

impl Offer {
    /// Counts the words that a game in a language would have. With no list, there are none.
    fn of(language: Language) -> Self {
        let list = Lexicon::built_in(language);
        let entries = || list.iter().flat_map(|list| list.entries());
        Self {
            code: language.code(),
            name: language.name(),
            words: entries().count(),
            common: entries().filter(|entry| entry.level.is_common()).count(),
            built_in: is_built_in(language),
            screened: is_screened(language),
            note: language.setting("note"),
        }
    }
}

impl Languages {
    /// Prints every language.
    pub(super) fn run(self) -> anyhow::Result<ExitCode> {
        #[derive(Serialize)]
        struct Listing {
            languages: Vec<Offer>,
        }
        let languages: Vec<Offer> = Language::all().map(Offer::of).collect();
        match self.format {
            Format::Json => write_json(&mut io::stdout(), &Listing { languages })?,
            Format::Text => writeln!(io::stdout(), "{}", table(&languages))?,
        }
        Ok(ExitCode::SUCCESS)
    }
}

/// The languages as a table, with their notes below it.
fn table(offers: &[Offer]) -> String {
    let row = |[code, name, words, common]: [&str; 4]| format!("{code:<6}{name:<12}{words:>9}{common:>9}\n");
    let mut text = row(["Code", "Language", "Words", "Common"]);
    text.extend(
        offers.iter().map(|offer| row([offer.code, offer.name, &grouped(offer.words), &grouped(offer.common)])),
    );
    let notes: Vec<String> =
        offers.iter().filter_map(|offer| Some(format!("{}: {}", offer.name, offer.note?))).collect();
    format!("{text}\n{}\n\nChoose one with --language CODE.", Look::of_stdout().hanging(&notes))
}
