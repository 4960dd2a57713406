//! `boggle grade`

mod process;
mod report;
#[cfg(target_os = "linux")]
mod strays;

use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;
use std::time::Duration;

use clap::Args;

use self::process::Solver;
use self::report::{Report, Trial};
use super::options::{RuleOptions, parse_seconds};
use super::output::{Format, write_json};
use super::progress;
use super::words::WordOptions;
use crate::console::Look;
use crate::grade::{Marked, telling_boards};

/// The options of `grade`.
#[derive(Debug, Args)]
#[command(after_help = "Examples:\n  boggle grade --dictionary words.txt -- python3 solver.py words.txt\n  \
                        boggle grade --dictionary words.txt --rules stanford --size 4 --format json -- ./solver")]
pub(super) struct Grade {
    /// The solver and its arguments. It reads a board, one row a line with q for the Q tile, and prints the words
    #[arg(required = true, last = true)]
    command: Vec<OsString>,
    /// Give the solver this many seconds for each board
    #[arg(long, value_name = "N", value_parser = parse_seconds, default_value = "10")]
    seconds: Duration,
    /// Choose how to show the result
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    #[command(flatten)]
    rules: RuleOptions,
    #[command(flatten)]
    words: WordOptions,
}

impl Grade {
    /// Runs the solver on each test board, and says what is wrong with it.
    pub(super) fn run(self) -> anyhow::Result<ExitCode> {
        let (vocabulary, rules) = (self.words.vocabulary()?, self.rules.rules());
        let boards = telling_boards(&vocabulary, rules, self.rules.size)?;
        let solver = Solver::new(&self.command, self.seconds)?;
        let progress = progress::line("{pos} of {len} boards");
        progress.set_length(boards.len() as u64);
        let mut trials = Vec::new();
        for board in &boards {
            let (printed, failure) = solver.run(board).inspect_err(|_| progress.finish_and_clear())?;
            let is_past_a_limit = failure.as_ref().is_some_and(|failure| failure.is_past_a_limit());
            trials.push(Trial { marked: Marked::new(board, &printed, &vocabulary, rules)?, failure });
            progress.inc(1);
            // The boards that follow are no smaller, so each would only cost the whole limit again.
            if is_past_a_limit {
                break;
            }
        }
        let report = Report::new(trials, boards.len(), vocabulary.lexicon(), rules);
        progress.finish_and_clear();

        let mut out = anstream::stdout().lock();
        let written = match self.format {
            Format::Text => report.write_text(&mut out, Look::of_stdout()),
            Format::Json => write_json(&mut out, &report.json()),
        };
        // The status is the verdict, even if the reader has gone, as after `| head`.
        match written.and_then(|()| out.flush()) {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
            _ if report.has_passed() => Ok(ExitCode::SUCCESS),
            _ => Ok(ExitCode::FAILURE),
        }
    }
}
