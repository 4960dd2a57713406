//! A whole game, from the shake to the scores.

use std::fmt;
use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use super::diary::Diary;
use super::turn::{Clock, End, Turn};
use super::{BoggleBuilder, Outcome, open_window, resume, screens};
use crate::board::{Board, Dice};
use crate::console::{Console, note};
use crate::error::Result;
use crate::game::{Opponent, Round, Seat, playable};
use crate::generate::{Generator, NOT_A_ROLL};
use crate::history::{SavedGame, Setup, StoredRules};
use crate::meanings::Meanings;
use crate::random::Random;
use crate::rules::Rules;
use crate::score::solve_once;
use crate::solve::Solution;
use crate::words::{HouseWords, Lexicon};

/// What follows the player's turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Afterwards {
    Nothing,
    Answers,
    AnswersAndOffer,
}

/// Where a game's words came from.
#[derive(Debug, Default)]
pub(super) struct WordSources {
    pub(super) house: HouseWords,
    pub(super) meanings: Meanings,
    /// The command-line arguments that load the same words again.
    pub(super) options: Vec<String>,
    /// The words that the conditions add.
    pub(super) included: Vec<String>,
}

/// A game of Boggle against the computer, with the board in a window and the typing in the console.
///
/// ```no_run
/// let mut boggle = boggle::Boggle::new();
/// boggle.play_game();
/// ```
///
/// [`Boggle::builder`] sets the board, the words, the dice and the streams. `'io` is how long the output lives.
pub struct Boggle<'io> {
    pub(super) lexicon: Lexicon,
    pub(super) rules: Rules,
    pub(super) opponent: Opponent,
    pub(super) dice: Dice,
    /// Makes boards that meet the builder's conditions, until the dice are taken over by hand.
    pub(super) generator: Option<Generator>,
    pub(super) seed: u64,
    /// How many boards have been set out.
    pub(super) shakes: u64,
    pub(super) sources: WordSources,
    pub(super) diary: Diary,
    /// A stored game that the next round goes on with.
    pub(super) saved: Option<SavedGame>,
    pub(super) console: Console<'io>,
    pub(super) wants_window: bool,
    /// The board of every game, if one was given.
    pub(super) given_board: Option<Board>,
    /// The board of the next game.
    pub(super) board: Board,
    /// Its words, once the computer has had its turn.
    pub(super) solution: Option<Solution>,
}

impl<'io> Boggle<'io> {
    /// The plain game: sixteen real dice, the embedded English words, and the standard input and output.
    pub fn new() -> Self {
        Self::builder().build().expect("the defaults are valid")
    }

    /// Starts to set up a game that differs from the plain one.
    pub fn builder() -> BoggleBuilder<'io> {
        BoggleBuilder::default()
    }

    /// Plays one game, and shakes the dice for the next. Any failure is printed on stderr.
    pub fn play_game(&mut self) {
        if let Err(error) = self.try_play_game()
            && !error.is_closed_pipe()
        {
            let _ = writeln!(io::stderr(), "error: {error}");
        }
    }

    /// As [`Self::play_game`], with the scores or the failure as a value.
    pub fn try_play_game(&mut self) -> Result<Outcome> {
        let (outcome, _) = self.play_round(Afterwards::Answers)?;
        self.shake()?;
        Ok(outcome)
    }

    /// Plays one game, and on a terminal as many more as the player wants, each on a new board.
    #[cfg(feature = "cli")]
    pub(crate) fn play_rounds(&mut self) -> Result<Outcome> {
        loop {
            let (outcome, wants_another) = self.play_round(Afterwards::AnswersAndOffer)?;
            if !wants_another {
                return Ok(outcome);
            }
            self.given_board = None;
            self.shake()?;
        }
    }

    /// The board of the next game.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The computer's turn: finds every word on the board with [`find_words`](crate::find_words), and prints nothing.
    ///
    /// Where that gives up, as on one letter everywhere, a [`Scorer`](crate::Scorer) has a try.
    pub fn computer_turn(&mut self) -> Result<&Solution> {
        let solution = match self.solution.take() {
            Some(solution) => solution,
            None => solve_once(&self.board, &self.lexicon, self.rules)?,
        };
        Ok(self.solution.insert(solution))
    }

    /// The player's turn: shows the board, and judges guesses until an empty line or the end of input.
    ///
    /// The computer takes its turn first, if it has not yet. Its words are not printed.
    pub fn user_turn(&mut self) -> Result<Outcome> {
        self.play_round(Afterwards::Nothing).map(|(outcome, _)| outcome)
    }

    /// Takes the dice from a file of one die a line, and shakes them. They must fill a square, as sixteen do.
    pub fn read_dice_file(&mut self, path: impl AsRef<Path>) -> Result<()> {
        let path = path.as_ref();
        let dice = Dice::read_from(path, self.lexicon.language())?;
        self.rules = self.rules.with_size(dice.size().and_then(playable).map_err(|error| error.in_file(path))?);
        self.dice = dice;
        self.roll_dice_configuration();
        Ok(())
    }

    /// Shakes the dice for the next game, and gives the letters row by row: sixteen capitals, with `Q` for Qu.
    ///
    /// A blocked cell is `.`, and if another tile has several letters, spaces part the tiles. From here on, boards
    /// are plain rolls, whatever board or conditions the builder was given.
    pub fn roll_dice_configuration(&mut self) -> String {
        (self.given_board, self.generator) = (None, None);
        self.shake().expect("a plain roll cannot fail");
        let tiles: Vec<&str> = self.board.tiles().iter().map(|tile| tile.written()).collect();
        let separator = if tiles.iter().all(|tile| tile.chars().count() == 1) { "" } else { " " };
        self.board.language().upper(&tiles.join(separator))
    }

    /// Sets out the next board.
    pub(super) fn shake(&mut self) -> Result<()> {
        self.board = match (&self.given_board, &self.generator) {
            (Some(board), _) => board.clone(),
            (None, Some(generator)) => {
                let generated = generator.numbered(self.seed, self.shakes)?;
                if !generated.is_roll() {
                    note(NOT_A_ROLL);
                }
                generated.board().clone()
            }
            (None, None) => self.dice.shake(self.rules.size(), &mut Random::stream(self.seed, self.shakes)),
        };
        (self.solution, self.shakes) = (None, self.shakes + 1);
        Ok(())
    }

    /// Seats the player and the computer, and gives the time that has been played already.
    fn begin_round(&mut self) -> Result<(Round, Duration)> {
        let mut round = Round::new(self.computer_turn()?.clone(), self.lexicon.clone(), self.rules);
        let saved = self.saved.take();
        let opponent_seed =
            saved.as_ref().map_or(self.seed.wrapping_add(self.shakes), |saved| saved.setup.opponent_seed);
        round.sit(Seat::person(false));
        round.sit(Seat::computer(self.opponent, opponent_seed));
        if let Some(saved) = saved {
            resume::replay(&mut round, &saved)?;
            return Ok((round, saved.elapsed));
        }
        let (language, opponent) = (self.lexicon.language().code().into(), self.opponent.name().into());
        let (rules, WordSources { options, included, .. }) = (StoredRules::of(self.rules), &self.sources);
        let (word_options, included) = (options.clone(), included.clone());
        self.diary.begin(&round, &Setup { language, rules, opponent, opponent_seed, word_options, included });
        Ok((round, Duration::ZERO))
    }

    /// Plays a round, and says whether the player wants another.
    fn play_round(&mut self, afterwards: Afterwards) -> Result<(Outcome, bool)> {
        let (mut round, elapsed) = self.begin_round()?;
        if afterwards != Afterwards::Nothing {
            self.console.say(screens::title(self.console.look(), self.rules, self.opponent))?;
        }
        let has_words = !round.solution().words().is_empty();
        let wants_window = self.wants_window && has_words;
        let window = wants_window.then(|| open_window(screens::scene(&round, elapsed))).flatten();
        // One note is enough for all the games to come.
        self.wants_window &= window.is_some() || !wants_window;
        let mut turn = Turn {
            round: &mut round,
            console: &mut self.console,
            window: window.as_ref(),
            diary: &mut self.diary,
            meanings: &self.sources.meanings,
            house: &self.sources.house,
            clock: Clock::stopped(elapsed),
            lit: None,
            is_paused: false,
            is_over: false,
        };
        let mut play = || -> io::Result<_> {
            let end = turn.play()?;
            let outcome = Outcome::new(turn.round, end == End::Interrupted);
            if end == End::Interrupted {
                if turn.diary.is_kept() && afterwards == Afterwards::AnswersAndOffer {
                    note("to go on with this game: boggle play --resume");
                }
                return Ok((outcome, false));
            }
            let is_record = turn.diary.finish(turn.round);
            if afterwards != Afterwards::Nothing && has_words {
                turn.console.say(screens::ending(turn.console.look(), turn.round, is_record))?;
            }
            let can_offer = afterwards == Afterwards::AnswersAndOffer && turn.console.is_terminal() && has_words;
            Ok((outcome, can_offer && turn.ask_for_another(end)?))
        };
        let played = match &window {
            Some(window) => window.attend(play),
            None => play(),
        };
        (self.lexicon, self.solution) = (round.lexicon().clone(), Some(round.solution().clone()));
        Ok(played?)
    }
}

impl Default for Boggle<'_> {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Boggle<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Boggle").field("board", &self.board).field("rules", &self.rules).finish_non_exhaustive()
    }
}
