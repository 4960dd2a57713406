//! `boggle play`

use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, bail};
use clap::{Args, Parser};

use super::INTERRUPTED;
use super::conditions::{ConditionOptions, DiceOptions};
use super::options::{RuleOptions, Seed};
use super::words::{WordOptions, note_common_words};
use crate::history::{History, data_folder};
use crate::play::Diary;
use crate::{Board, Boggle, BoggleBuilder, Opponent, Rules, console};

/// The longest round.
const MAX_TIME: Duration = Duration::from_secs(24 * 60 * 60);

/// The options of a game.
#[derive(Debug, Args)]
#[command(
    after_help = "Examples:\n  boggle play --rules classic --time 2:00\n  boggle play --language fr --opponent casual"
)]
pub(super) struct Play {
    /// Play this board, row by row, such as stng/eiae/drls/sepo
    #[arg(long, conflicts_with = "ConditionOptions")]
    board: Option<String>,
    /// none, beginner, casual, expert or perfect [default: perfect under solo and stanford, else casual]
    #[arg(long, value_name = "NAME")]
    opponent: Option<Opponent>,
    /// The clock, in seconds or as 2:30; 0 is untimed [default: the rule set's]
    #[arg(long, value_name = "SECONDS", value_parser = parse_time)]
    time: Option<Duration>,
    /// Go on with the last unfinished game
    #[arg(long, conflicts_with_all = ["board", "opponent", "time", "no_history", "language"])]
    #[arg(conflicts_with_all = ["RuleOptions", "ConditionOptions"])]
    resume: bool,
    /// Show the board in the console only
    #[arg(long)]
    no_window: bool,
    /// Store nothing, and use no remembered house words
    #[arg(long)]
    no_history: bool,
    #[command(flatten)]
    dice: DiceOptions,
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    rules: RuleOptions,
    #[command(flatten)]
    words: WordOptions,
    #[command(flatten)]
    conditions: ConditionOptions,
}

/// The word options that a stored game was started with.
#[derive(Debug, Parser)]
#[command(no_binary_name = true)]
struct StoredWords {
    #[command(flatten)]
    words: WordOptions,
}

/// Reads `90`, `90s`, `3m` or `1:30`.
fn parse_time(text: &str) -> Result<Duration, &'static str> {
    let number = |text: &str| text.trim().parse::<f64>().ok().filter(|&number| number >= 0.0);
    let seconds = match (text.split_once(':'), text.strip_suffix('m')) {
        (Some((minutes, seconds)), _) => {
            number(minutes).zip(number(seconds)).map(|(minutes, seconds)| minutes * 60.0 + seconds)
        }
        (_, Some(minutes)) => number(minutes).map(|minutes| minutes * 60.0),
        _ => number(text.trim_end_matches('s')),
    };
    let time = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|&time| time <= MAX_TIME).ok_or("write seconds, such as 90 or 1:30, up to a day; 0 is untimed")
}

impl Play {
    /// Plays, and on a terminal offers further rounds.
    pub(super) fn run(self) -> anyhow::Result<ExitCode> {
        let builder = if self.resume { self.resumed_game()? } else { self.new_game()? };
        let mut boggle = builder.seed(self.seed.or_fresh()).window(!self.no_window).build()?;
        // A signal would otherwise leave the terminal raw.
        ctrlc::set_handler(|| {
            console::restore_terminal();
            std::process::exit(INTERRUPTED.into());
        })?;
        Ok(if boggle.play_rounds()?.was_interrupted() { INTERRUPTED.into() } else { ExitCode::SUCCESS })
    }

    /// Sets up the game that the options ask for.
    fn new_game(&self) -> anyhow::Result<BoggleBuilder<'static>> {
        let rules = self.rules.rules_or(Rules::SOLO);
        let rules = self.time.map_or(rules, |time| rules.with_time_limit(time));
        let mut builder =
            with_words(&self.words)?.rules(rules).conditions(self.conditions.conditions(self.words.language())?);
        if let Some(opponent) = self.opponent {
            builder = builder.opponent(opponent);
        }
        if let Some(size) = self.rules.size {
            builder = builder.size(size);
        }
        if let Some(board) = &self.board {
            builder = builder.board(board);
        }
        let has_size = self.rules.size.is_some() || self.board.is_some();
        if let Some(dice) = self.dice.named(self.words.language(), has_size)? {
            builder = builder.dice(dice);
        }
        Ok(if self.no_history { builder } else { builder.diary(|| Diary::open(data_folder())) })
    }

    /// Sets up the last unfinished game. Word options that are given again replace the stored ones.
    fn resumed_game(&self) -> anyhow::Result<BoggleBuilder<'static>> {
        let history = History::open_existing(&data_folder()?)?;
        let saved = history.as_ref().map(|history| history.unfinished().map_err(|error| error.in_file(history.path())));
        let (Some(saved), Some(history)) = (saved.transpose()?.flatten(), history) else {
            bail!("there is no unfinished game; leave out --resume to start one");
        };
        let setup = &saved.setup;
        let given = self.words.arguments();
        let mut arguments = if given.is_empty() { setup.word_options.clone() } else { given };
        if !arguments.iter().any(|argument| argument.starts_with("--language")) {
            arguments.push(format!("--language={}", setup.language));
        }
        let words = StoredWords::try_parse_from(arguments).context("the stored game is damaged")?.words;
        let builder =
            with_words(&words).context("the game's words cannot be loaded; give their options again with --resume")?;
        let board = Board::parse(&saved.board, words.language(), None)?;
        let builder = builder.rules(setup.rules.rules(board.size())?).opponent(setup.opponent.parse()?).board(board);
        let diary = Diary::resuming(history, saved.id);
        Ok(builder.diary(|| diary).resume(saved))
    }
}

/// Starts a game with the words of some options.
fn with_words(options: &WordOptions) -> anyhow::Result<BoggleBuilder<'static>> {
    let lexicon = options.base_lexicon()?;
    note_common_words(&lexicon);
    Ok(Boggle::builder().lexicon(lexicon).word_sources(options.house_words()?, options.meanings(), options.arguments()))
}
