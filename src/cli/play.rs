//! `boggle play`

use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, ensure};
use clap::Args;

use super::conditions::{ConditionOptions, DiceOptions};
use super::options::{RuleOptions, Seed};
use super::words::{self, WordOptions, note_common_words};
use super::{boards, signals};
use crate::console::note;
use crate::deal::{Dealer, Purpose, built_in_puzzles};
use crate::game::Spec;
use crate::play::{Series, Storage, play_rounds};
use crate::rules::Clock;
use crate::store::{History, SavedGame, Setup, calendar, data_folder};
use crate::system::WordFiles;
use crate::words::{HouseWords, Vocabulary};
use crate::{Board, Boggle, BoggleBuilder, Lexicon, Opponent, Rules, console};

/// The status of a program that Ctrl-C ended.
const INTERRUPTED: u8 = 130;
/// The longest round.
const MAX_TIME: Duration = Duration::from_secs(24 * 60 * 60);

/// The options of `play`.
#[derive(Debug, Args)]
#[command(
    after_help = "Examples:\n  boggle play --rules classic --time 2:00\n  boggle play --language fr --opponent casual\n  \
                  boggle play --rules puzzle --daily"
)]
pub(super) struct Play {
    /// Play this board; write it row by row, such as euir/panv/lmet/outw
    #[arg(long, conflicts_with_all = ["ConditionOptions", "resume"])]
    board: Option<String>,
    /// Play today's board, which is the same for everyone. Add --rules puzzle for today's puzzle
    #[arg(long, conflicts_with_all = ["board", "resume", "dice", "seed", "dictionary", "ConditionOptions"])]
    #[arg(conflicts_with_all = ["size", "min_length", "scoring", "plain_q", "time", "clock"])]
    daily: bool,
    /// Save nothing, and ignore words that you allowed or banned in earlier games
    #[arg(long, conflicts_with = "resume")]
    no_history: bool,
    #[command(flatten)]
    game: GameOptions,
}

/// The options of `drill`, which `play` has too.
#[derive(Debug, Args)]
pub(super) struct GameOptions {
    /// Choose how well the computer plays: beginner, casual, expert, perfect, matched (about as well as you), or none
    /// to play alone [default: perfect with solo or stanford rules, otherwise casual]
    #[arg(long, value_name = "NAME")]
    opponent: Option<Opponent>,
    /// Set the time limit, such as 90 or 2:30; 0 means no limit [default: set by --rules]
    #[arg(long, value_name = "SECONDS", value_parser = parse_time)]
    time: Option<Duration>,
    /// Choose how the clock works: steady (it counts down), bonus (each word adds time), refill (each word resets it)
    /// or strikes (three wrong guesses end your turn)
    #[arg(long, value_name = "NAME")]
    clock: Option<Clock>,
    /// Continue your last unfinished game. Add --rules to pick the last one with those rules
    #[arg(long, conflicts_with_all = ["opponent", "time", "clock", "language"])]
    #[arg(conflicts_with_all = ["size", "min_length", "scoring", "plain_q", "ConditionOptions"])]
    resume: bool,
    /// Show the board here as text, without opening a window
    #[arg(long)]
    no_window: bool,
    /// Play any roll, and show every meaning. Otherwise the dice are shaken again until no rude word can be spelled
    #[arg(long, conflicts_with = "clean")]
    no_clean: bool,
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
    time.filter(|&time| time <= MAX_TIME).ok_or("write seconds, such as 90 or 1:30, up to a day; 0 means no time limit")
}

impl Play {
    /// Plays, and on a terminal offers further rounds.
    pub(super) fn run(self) -> anyhow::Result<ExitCode> {
        if self.game.resume {
            return self.game.resume();
        }
        if self.daily {
            let day = calendar::today();
            let daily = self.daily_round(day)?;
            return self.game.play(self.daily_game(&daily, day)?, Series::Daily { day, required: daily.required });
        }
        self.game.play(self.game.new_game(self.board.as_deref(), self.storage())?, Series::Shaken)
    }

    /// Where the games are kept.
    fn storage(&self) -> Storage {
        if self.no_history { Storage::Nowhere } else { Storage::Folder(data_folder()) }
    }

    /// Deals the board or the puzzle of a day.
    fn daily_round(&self, day: u64) -> anyhow::Result<Spec> {
        let chosen = self.game.rules.rules;
        ensure!(
            chosen.is_none_or(|rules| rules == Rules::PUZZLE),
            "today's board has its own rules; leave out --rules, or use --rules puzzle"
        );
        let list = Lexicon::built_in(self.game.words.language())
            .context("this language has no daily board; leave out --daily, or choose another --language")?;
        // The player's own words must not change the board, which is the same for everyone.
        let dealer = Dealer::new(Vocabulary::new(&list, HouseWords::default())).with_puzzles(built_in_puzzles);
        Ok(dealer.daily(chosen.unwrap_or_default(), list.language(), day)?.spec)
    }

    /// Sets up that round, or goes on with it if it is unfinished.
    fn daily_game(&self, daily: &Spec, day: u64) -> anyhow::Result<Game> {
        if !self.no_history
            && let Some((history, saved)) = unfinished(Some(daily.rules), Some(day))?
            && saved.setup.spec.board == daily.board
        {
            return self.game.resumed_game(history, saved);
        }
        let game = self.game.new_game(None, self.storage())?;
        let opponent = self.game.opponent.unwrap_or(Opponent::None);
        Ok(Game { builder: game.builder.rules(daily.rules).board(daily.board.clone()).opponent(opponent), ..game })
    }
}

/// Takes up the last unfinished game that has any rules and day that are given.
fn unfinished(rules: Option<Rules>, day: Option<u64>) -> anyhow::Result<Option<(History, SavedGame)>> {
    let Some(mut history) = History::open_existing(&data_folder()?)? else { return Ok(None) };
    let saved = history.take_unfinished(rules.map(Rules::name), day).map_err(|error| error.in_file(history.path()))?;
    Ok(saved.map(|saved| (history, saved)))
}

impl GameOptions {
    /// Plays boards that hold the words which the player has missed.
    pub(super) fn drill(self) -> anyhow::Result<ExitCode> {
        if self.resume {
            return self.resume();
        }
        if self.conditions.difficulty.is_some() && !Purpose::DRILL.has_difficulty {
            note("a drill's board is made for your missed words, so --difficulty has no effect");
        }
        self.play(self.new_game(None, Storage::Folder(data_folder()))?, Series::Drills)
    }

    /// Goes on with the last unfinished game.
    fn resume(&self) -> anyhow::Result<ExitCode> {
        let (history, saved) = unfinished(self.rules.rules, None)?
            .context("there is no unfinished game; leave out --resume to start one")?;
        self.play(self.resumed_game(history, saved)?, Series::Shaken)
    }

    /// Plays a game that is set up.
    fn play(&self, Game { builder, house, files, storage }: Game, series: Series) -> anyhow::Result<ExitCode> {
        // A signal would otherwise leave the terminal raw.
        signals::on_stop(|| {
            console::restore_terminal();
            std::process::exit(INTERRUPTED.into());
        })?;
        let builder = builder.seed(self.seed.or_fresh()).window(!self.no_window).clean(!self.no_clean);
        let outcome = play_rounds(builder, house, &files, storage, series)?;
        Ok(if outcome.was_interrupted() { INTERRUPTED.into() } else { ExitCode::SUCCESS })
    }

    /// Sets up the game that the options ask for, on a board if one is given.
    fn new_game(&self, board: Option<&str>, storage: Storage) -> anyhow::Result<Game> {
        let (list, house) = self.words.load()?;
        note_common_words(&list);
        let conditions = self.conditions.conditions(&self.words)?;
        let rules = self.rules.rules_or(Rules::SOLO, self.clock, self.time);
        let mut builder = Boggle::builder().lexicon(list).rules(rules).conditions(conditions);
        if let Some(opponent) = self.opponent {
            builder = builder.opponent(opponent);
        }
        if let Some(size) = self.rules.size {
            builder = builder.size(size);
        }
        let board = board.map(|text| boards::parse(text, self.words.language(), self.rules.size));
        let board = board.transpose()?;
        let size = board.as_ref().map(Board::size).or(self.rules.size);
        match board {
            Some(board) => builder = builder.board(board),
            None => self.dice.note_unused_file(),
        }
        if let Some(dice) = self.dice.named(self.words.language(), size, rules.size())? {
            builder = builder.dice(dice);
        }
        Ok(Game { builder, house, files: self.words.files(), storage })
    }

    /// Sets up an unfinished game. Word options that are given again replace the stored ones.
    fn resumed_game(&self, history: History, saved: SavedGame) -> anyhow::Result<Game> {
        let Setup { spec, files, .. } = saved.setup.clone();
        let given = self.words.files();
        let files = if given == WordFiles::default() { files } else { given };
        let (list, house) = words::load(&files, spec.board.language(), self.words.clean)
            .context("the game's words cannot be loaded; repeat its --dictionary, --allow or --ban with --resume")?;
        note_common_words(&list);
        // Any further round is like this one, but only today's options say whether it is clean.
        let opponent = spec.players.iter().find_map(|player| player.opponent).unwrap_or(Opponent::None);
        let builder = Boggle::builder().lexicon(list).rules(spec.rules).opponent(opponent).board(spec.board);
        Ok(Game { builder, house, files, storage: Storage::Resuming(history, saved.into()) })
    }
}
