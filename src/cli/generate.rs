//! `boggle generate`

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::ensure;
use clap::Args;
use clap::builder::RangedU64ValueParser;

use super::conditions::{ConditionOptions, DiceOptions};
use super::options::{RuleOptions, Seed, Threads};
use super::progress;
use super::words::{WordOptions, note_common_words};
use crate::board::dice_and_size;
use crate::console::note;
use crate::words::Vocabulary;
use crate::{Board, Conditions, Generator};

/// The most boards of one request.
const MAX_COUNT: u64 = 1_000_000;
/// The most cells of all of them, which are held until the last is made.
const MAX_TOTAL_CELLS: usize = 100_000_000;

/// Which boards to make.
#[derive(Debug, Args)]
#[command(after_help = "Examples:\n  boggle generate --count 10 --words 80..120 --clean\n  \
                        boggle generate --size 5 --include planet,garden,window")]
pub(super) struct Generate {
    /// Make this many different boards [default: 1]
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<usize>::from(1..=MAX_COUNT))]
    pub(super) count: Option<usize>,
    #[command(flatten)]
    dice: DiceOptions,
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    pub(super) rules: RuleOptions,
    #[command(flatten)]
    pub(super) words: WordOptions,
    #[command(flatten)]
    pub(super) conditions: ConditionOptions,
}

impl Generate {
    /// Prints the boards, or none if they cannot all be made.
    pub(super) fn run(self) -> anyhow::Result<ExitCode> {
        let (vocabulary, conditions) = (self.words.vocabulary()?, self.conditions.conditions(self.words.language())?);
        if self.conditions.counts_common_words() {
            note_common_words(vocabulary.lexicon());
        }
        let mut lines = String::new();
        self.make(&vocabulary, &conditions, |board| lines += &format!("{board}\n"))?;
        io::stdout().write_all(lines.as_bytes())?;
        Ok(ExitCode::SUCCESS)
    }

    /// Makes the boards in order, with a note if any is not a roll.
    pub(super) fn make(
        &self,
        vocabulary: &Vocabulary,
        conditions: &Conditions,
        mut take: impl FnMut(&Board),
    ) -> anyhow::Result<()> {
        let (lexicon, rules, count) = (vocabulary.lexicon(), self.rules.rules(), self.count.unwrap_or(1));
        let dice = self.dice.named(lexicon.language(), self.rules.size, rules.size())?;
        let (dice, size) = dice_and_size(dice, self.rules.size, rules.size(), lexicon)?;
        ensure!(
            count.saturating_mul(size.area()) <= MAX_TOTAL_CELLS,
            "the boards are past the limit of {MAX_TOTAL_CELLS} cells in all; use a lower --count or a smaller --size"
        );
        let generator = Generator::with_vocabulary(vocabulary, rules.with_size(size), &dice, conditions)?;
        let (progress, mut searched) = (progress::line("{human_pos} boards"), 0);
        let made = generator.for_each_board(self.seed.or_fresh(), count, self.threads.count(), |generated| {
            searched += usize::from(!generated.is_roll());
            progress.inc(1);
            take(generated.board());
        });
        progress.finish_and_clear();
        made?;
        match searched {
            0 => {}
            _ if count == 1 => note(crate::generate::NOT_A_ROLL),
            _ => note(format_args!("dice seldom meet these conditions, so each of {searched} boards is not a roll")),
        }
        Ok(())
    }
}
