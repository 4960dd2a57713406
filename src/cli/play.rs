//! `boggle play`

use std::process::ExitCode;
use std::time::Duration;

use anyhow::Context;
use clap::Args;

use super::conditions::{ConditionOptions, DiceOptions};
use super::options::{RuleOptions, Seed};
use super::words::{self, WordOptions, note_common_words};
use super::{boards, signals};
use crate::play::{Storage, play_rounds};
use crate::store::{History, Setup, data_folder};
use crate::system::WordFiles;
use crate::words::HouseWords;
use crate::{Board, Boggle, BoggleBuilder, Opponent, Rules, console};

/// The status of a program that Ctrl-C ended.
const INTERRUPTED: u8 = 130;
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

/// A game that is ready to be played.
struct Game {
    builder: BoggleBuilder<'static>,
    house: HouseWords,
    files: WordFiles,
    storage: Storage,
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
        let Game { builder, house, files, storage } = if self.resume { self.resumed_game()? } else { self.new_game()? };
        // A signal would otherwise leave the terminal raw.
        signals::on_stop(|| {
            console::restore_terminal();
            std::process::exit(INTERRUPTED.into());
        })?;
        let outcome = play_rounds(builder.seed(self.seed.or_fresh()).window(!self.no_window), house, &files, storage)?;
        Ok(if outcome.was_interrupted() { INTERRUPTED.into() } else { ExitCode::SUCCESS })
    }

    /// Sets up the game that the options ask for.
    fn new_game(&self) -> anyhow::Result<Game> {
        let (list, house) = self.words.load()?;
        note_common_words(&list);
        let conditions = self.conditions.conditions(list.language())?;
        let rules = self.rules.rules_or(Rules::SOLO, self.time);
        let mut builder = Boggle::builder().lexicon(list).rules(rules).conditions(conditions);
        if let Some(opponent) = self.opponent {
            builder = builder.opponent(opponent);
        }
        if let Some(size) = self.rules.size {
            builder = builder.size(size);
        }
        let board = self.board.as_ref().map(|text| boards::parse(text, self.words.language(), self.rules.size));
        let board = board.transpose()?;
        let size = board.as_ref().map(Board::size).or(self.rules.size);
        match board {
            Some(board) => builder = builder.board(board),
            None => self.dice.note_unused_file(),
        }
        if let Some(dice) = self.dice.named(self.words.language(), size, rules.size())? {
            builder = builder.dice(dice);
        }
        let storage = if self.no_history { Storage::Nowhere } else { Storage::Folder(data_folder()) };
        Ok(Game { builder, house, files: self.words.files(), storage })
    }

    /// Sets up the last unfinished game. Word options that are given again replace the stored ones.
    fn resumed_game(&self) -> anyhow::Result<Game> {
        const NONE: &str = "there is no unfinished game; leave out --resume to start one";
        let mut history = History::open_existing(&data_folder()?)?.context(NONE)?;
        let saved = history.take_unfinished().map_err(|error| error.in_file(history.path()))?.context(NONE)?;
        let Setup { spec, files } = saved.setup.clone();
        let given = (self.words.files(), self.words.clean);
        let (files, is_clean) = if given == Default::default() { (files, spec.is_clean) } else { given };
        let (list, house) = words::load(&files, spec.board.language(), is_clean)
            .context("the game's words cannot be loaded; give their options again with --resume")?;
        note_common_words(&list);
        // Any further round is like this one.
        let opponent = spec.players.iter().find_map(|player| player.opponent).unwrap_or(Opponent::None);
        let builder = Boggle::builder().lexicon(list).rules(spec.rules).opponent(opponent).board(spec.board);
        Ok(Game { builder, house, files, storage: Storage::Resuming(history, saved.into()) })
    }
}
