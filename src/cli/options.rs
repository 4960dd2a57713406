//! Options that mean the same on every command that takes them.

use std::io;
use std::num::NonZeroUsize;
use std::path::Path;
use std::time::Duration;

use clap::Args;
use clap::builder::RangedU64ValueParser;

use super::words::{STDIN_NAME, is_stdin, note_on_file};
use crate::decode::{Decoded, read_all};
use crate::rules::{Clock, RuleChanges, Scoring};
use crate::system::{fresh_seed, read_file};
use crate::words::MAX_WORD_LETTERS;
use crate::{Language, Result, Rules, Size};

/// The largest board file, and the longest line of a file of boards.
pub(super) const MAX_BOARD_MIB: usize = 32;
/// The most threads.
const MAX_THREADS: u64 = 1024;

/// Reads and parses a file, or stdin for `-`. An error names the file.
pub(super) fn read_input<T>(
    path: &Path,
    limit_mib: usize,
    language: Language,
    parse: impl FnOnce(&Decoded) -> Result<T>,
) -> Result<T> {
    let parse = |file: &Decoded| {
        note_on_file(path, file.note());
        parse(file)
    };
    match is_stdin(path) {
        true => read_all(io::stdin(), limit_mib, language.code())
            .and_then(|input| parse(&input))
            .map_err(|error| error.in_file(Path::new(STDIN_NAME))),
        false => read_file(path, limit_mib, language, parse),
    }
}

/// Reads a time such as `5` or `0.5`.
pub(super) fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.ok_or("write a number of seconds, such as 5 or 0.5")
}

/// How many threads share the work.
#[derive(Debug, Args)]
pub(super) struct Threads {
    /// Do this many parts of the work at once [default: one for each processor core]
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<usize>::from(1..=MAX_THREADS))]
    threads: Option<usize>,
}

impl Threads {
    /// The number to use.
    pub(super) fn count(&self) -> NonZeroUsize {
        self.threads
            .and_then(NonZeroUsize::new)
            .or(std::thread::available_parallelism().ok())
            .unwrap_or(NonZeroUsize::MIN)
    }
}

/// Where chance starts from.
#[derive(Debug, Args)]
pub(super) struct Seed {
    /// Repeat the same random choices: pick any whole number, and use it again next time
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl Seed {
    /// The seed that was given, or else a new one.
    pub(super) fn or_fresh(&self) -> u64 {
        self.seed.unwrap_or_else(fresh_seed)
    }
}

/// The rules, and the size of the board.
#[derive(Debug, Args)]
#[command(next_help_heading = "Rules")]
pub(super) struct RuleOptions {
    /// Choose the rules: solo, classic, big, super-big, stanford, word-hunt or puzzle [default: solo when you play,
    /// otherwise classic]
    #[arg(long, value_name = "NAME")]
    pub(super) rules: Option<Rules>,
    /// Set the board's size: 5 means 5 by 5, and 3x4 means 3 rows of 4
    #[arg(long, value_name = "N|RxC")]
    pub(super) size: Option<Size>,
    /// Count only words with at least this many letters
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<usize>::from(1..=MAX_WORD_LETTERS as u64))]
    min_length: Option<usize>,
    /// Score words as other rules do (any name from --rules), or use `letters` to give each letter its own value
    #[arg(long, value_name = "NAME")]
    scoring: Option<Scoring>,
    /// Read the Q tile as Q alone, and not as Qu
    #[arg(long)]
    plain_q: bool,
}

impl RuleOptions {
    /// The rules of any command but a game.
    pub(super) fn rules(&self) -> Rules {
        self.rules_or(Rules::CLASSIC, None, None)
    }

    /// The rules, starting from `default` if no set is named, and with another clock if there is one.
    pub(super) fn rules_or(&self, default: Rules, clock: Option<Clock>, time_limit: Option<Duration>) -> Rules {
        let Self { rules, size, min_length, scoring, plain_q } = *self;
        let plain_q = plain_q.then_some(true);
        rules.unwrap_or(default).changed(RuleChanges { size, min_length, scoring, clock, plain_q, time_limit })
    }
}
