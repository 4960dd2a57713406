//! `boggle generate`

use std::io::{self, Write};
use std::ops::ControlFlow;
use std::process::ExitCode;

use anyhow::ensure;
use clap::Args;
use clap::builder::RangedU64ValueParser;

use super::conditions::{ConditionOptions, DiceOptions};
use super::options::{RuleOptions, Seed, Threads};
use super::words::{WordOptions, note_common_words};
use super::{progress, spelling};
use crate::board::dice_and_size;
use crate::console::note;
use crate::generate::{Speller, SpellingBoard};
use crate::words::{SpellingWord, Vocabulary};
use crate::{Board, Conditions, Generator, Rules};

/// The most boards of one request.
const MAX_COUNT: u64 = 1_000_000;
/// The most words of all the sets of boards for a spelling list.
const MAX_SPELLED: usize = 2000;
/// The options that have no bearing on the boards of a spelling list.
const NOT_FOR_SPELLING: [&str; 7] = ["dice", "words", "common_words", "points", "longest", "no_dead_tiles", "include"];

/// The boards of a spelling list.
pub(super) struct Lesson {
    pub(super) title: Option<String>,
    pub(super) words: Vec<SpellingWord>,
    pub(super) rules: Rules,
    pub(super) boards: Vec<SpellingBoard>,
}

/// Which boards to make.
#[derive(Debug, Args)]
#[command(after_help = "Examples:\n  boggle generate --count 10 --words 80..120 --clean\n  \
                        boggle generate --size 5 --include planet,garden,window\n  \
                        boggle generate --spelling week-6.txt")]
pub(super) struct Generate {
    /// Make this many different boards [default: 1]
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<usize>::from(1..=MAX_COUNT))]
    pub(super) count: Option<usize>,
    /// Fit a spelling list on as few boards as possible. With --count, make that many sets of boards
    #[arg(long, value_name = "FILE|WORD,WORD", conflicts_with_all = NOT_FOR_SPELLING)]
    pub(super) spelling: Option<String>,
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
    pub(super) fn run(mut self) -> anyhow::Result<ExitCode> {
        self.words.clean |= self.spelling.is_some();
        let (vocabulary, conditions) = (self.vocabulary()?, self.conditions.conditions(&self.words)?);
        if self.spelling.is_some() && self.conditions.difficulty.is_some() {
            note("these boards are made for your spelling list, so --difficulty has no effect");
        } else if self.conditions.counts_common_words() {
            note_common_words(vocabulary.lexicon());
        }
        let mut lines = String::new();
        let mut take = |board: &Board| lines += &format!("{board}\n");
        match self.lesson(&vocabulary)? {
            Some(lesson) => lesson.boards.iter().for_each(|made| take(&made.board)),
            None => self.make(&vocabulary, &conditions, take)?,
        }
        io::stdout().write_all(lines.as_bytes())?;
        Ok(ExitCode::SUCCESS)
    }

    /// Loads the words that count.
    pub(super) fn vocabulary(&self) -> crate::Result<Vocabulary> {
        if self.spelling.is_some() { self.words.uncorrected().vocabulary() } else { self.words.vocabulary() }
    }

    /// Makes the boards of the spelling list, if there is one.
    pub(super) fn lesson(&self, vocabulary: &Vocabulary) -> anyhow::Result<Option<Lesson>> {
        let Some(given) = &self.spelling else { return Ok(None) };
        let (list, sets) =
            (spelling::read(given, vocabulary.lexicon(), &self.words.corrections())?, self.count.unwrap_or(1));
        ensure!(
            sets * list.words.len() <= MAX_SPELLED,
            "the sets would have more than the limit of {MAX_SPELLED} words in all; use a lower --count"
        );
        let speller = Speller::new(&list, vocabulary, self.rules.rules(), self.rules.size)?;
        for text in &speller.notes {
            note(text);
        }
        Ok(Some(Lesson {
            title: list.title,
            words: list.words,
            rules: speller.rules,
            boards: speller.boards(self.seed.or_fresh(), sets)?,
        }))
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
        let generator = Generator::with_vocabulary(vocabulary, rules.with_size(size), &dice, conditions)?;
        let (progress, mut searched) = (progress::line("{human_pos} boards"), 0);
        let made = generator.for_each_board(self.seed.or_fresh(), count, self.threads.count(), |generated| {
            searched += usize::from(!generated.is_roll());
            progress.inc(1);
            take(generated.board());
            ControlFlow::Continue(())
        });
        progress.finish_and_clear();
        made?;
        match searched {
            0 => {}
            _ if count == 1 => note(crate::generate::NOT_A_ROLL),
            _ => note(format_args!(
                "dice seldom meet these conditions, so each of {searched} boards was arranged, and is not a roll"
            )),
        }
        Ok(())
    }
}
