//! A whole game, from the shake to the scores.

use std::fmt;
use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use super::turn::Turn;
use super::{BoggleBuilder, Outcome, open_window, screens};
use crate::board::{Board, Dice, Size};
use crate::console::Console;
use crate::error::Result;
use crate::game::{Find, MAX_SIDE, Round, Seat};
use crate::random::Random;
use crate::rules::Rules;
use crate::solve::{Solution, find_words};
use crate::words::Lexicon;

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
    pub(super) dice: Dice,
    pub(super) size: Size,
    pub(super) random: Random,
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
        self.computer_turn()?;
        self.console.say(screens::title(self.console.look(), self.rules))?;
        let (round, outcome) = self.play_round()?;
        if !outcome.was_interrupted() && !round.solution().words().is_empty() {
            self.console.say(screens::ending(self.console.look(), &round))?;
        }
        self.shake();
        Ok(outcome)
    }

    /// The board of the next game.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The computer's turn: finds every word on the board with [`find_words`], and prints nothing.
    pub fn computer_turn(&mut self) -> Result<&Solution> {
        let solution = match self.solution.take() {
            Some(solution) => solution,
            None => find_words(&self.board, &self.lexicon, self.rules)?,
        };
        Ok(self.solution.insert(solution))
    }

    /// The player's turn: shows the board, and judges guesses until an empty line or the end of input.
    ///
    /// The computer takes its turn first, if it has not yet. Its words are not printed.
    pub fn user_turn(&mut self) -> Result<Outcome> {
        self.play_round().map(|(_, outcome)| outcome)
    }

    /// Takes the dice from a file of one die a line, and shakes them. They must fill a square, as sixteen do.
    pub fn read_dice_file(&mut self, path: impl AsRef<Path>) -> Result<()> {
        let path = path.as_ref();
        let dice = Dice::read_from(path, self.lexicon.language())?;
        self.size = dice.size().and_then(playable).map_err(|error| error.in_file(path))?;
        self.dice = dice;
        self.roll_dice_configuration();
        Ok(())
    }

    /// Shakes the dice for the next game, and gives the letters row by row: sixteen capitals, with `Q` for Qu.
    ///
    /// A blocked cell is `.`, and if another tile has several letters, spaces part the tiles.
    pub fn roll_dice_configuration(&mut self) -> String {
        self.given_board = None;
        self.shake();
        let tiles: Vec<&str> = self.board.tiles().iter().map(|tile| tile.written()).collect();
        let separator = if tiles.iter().all(|tile| tile.chars().count() == 1) { "" } else { " " };
        self.board.language().upper(&tiles.join(separator))
    }

    /// Sets out the next board.
    fn shake(&mut self) {
        self.board = self.given_board.clone().unwrap_or_else(|| self.dice.shake(self.size, &mut self.random));
        self.solution = None;
    }

    /// Seats the player and the computer, and lets the player guess.
    fn play_round(&mut self) -> Result<(Round, Outcome)> {
        let solution = self.computer_turn()?.clone();
        let finds = solution.words().iter().map(|word| Find { word: word.clone(), at: Duration::ZERO });
        let computer = Seat::computer(finds);
        let mut round = Round::new(solution, self.lexicon.clone(), self.rules);
        round.sit(Seat::person(false));
        round.sit(computer);

        let wants_window = self.wants_window && !round.solution().words().is_empty();
        let window = wants_window.then(|| open_window(screens::scene(&round))).flatten();
        // One note is enough for all the games to come.
        self.wants_window &= window.is_some() || !wants_window;
        let turn = Turn::new(&mut round, &mut self.console, window.as_ref());
        let was_interrupted = match &window {
            Some(window) => window.attend(|| turn.play()),
            None => turn.play(),
        }?;
        let outcome = Outcome::new(&round, was_interrupted);
        Ok((round, outcome))
    }
}

/// Refuses a board too large to play on.
pub(super) fn playable(size: Size) -> Result<Size> {
    size.at_most(MAX_SIDE, "a board to play on")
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
