//! A whole game, from the shake to the scores.

use std::fmt;
use std::io::{self, Write};
use std::path::Path;

use super::Outcome;
use super::desk::{Afterwards, Desk};
use super::seats::COMPUTER;
use super::shaker::Shaker;
use crate::board::{Board, Dice, Size};
use crate::error::{Problem, Result};
use crate::game::{Opponent, Player, Spec, opponent_seed};
use crate::learn::rating;
use crate::score::solve_once;
use crate::solve::Solution;
use crate::words::Vocabulary;

/// A game of Boggle against the computer, with the board in a window and the typing in the console.
///
/// ```no_run
/// let mut boggle = boggle::Boggle::new();
/// boggle.play_game();
/// ```
///
/// [`Boggle::builder`] sets the board, the words, the dice and the streams. `'io` is how long the output lives.
pub struct Boggle<'io> {
    /// How the next game is set up, but for its players.
    pub(super) next: Spec,
    /// Its words, once the computer has had its turn.
    pub(super) solution: Option<Solution>,
    pub(super) vocabulary: Vocabulary,
    pub(super) opponent: Opponent,
    pub(super) shaker: Shaker,
    pub(super) desk: Desk<'io>,
}

impl Boggle<'_> {
    /// Plays one game, and shakes the dice for the next. Any failure is printed on stderr.
    pub fn play_game(&mut self) {
        if let Err(error) = self.try_play_game()
            && !matches!(&*error.problem, Problem::Io(error) if error.kind() == io::ErrorKind::BrokenPipe)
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

    /// The board of the next game.
    pub fn board(&self) -> &Board {
        &self.next.board
    }

    /// The computer's turn: finds every word on the board with [`find_words`](crate::find_words), and prints nothing.
    ///
    /// Where that gives up, as on one letter everywhere, a [`Scorer`](crate::Scorer) has a try.
    pub fn computer_turn(&mut self) -> Result<&Solution> {
        let solution = match self.solution.take() {
            Some(solution) => solution,
            None => solve_once(self.board(), self.vocabulary.lexicon(), self.next.rules)?,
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
        let dice = Dice::read_from(path, self.board().language())?;
        let size = dice.size().and_then(Size::playable).map_err(|error| error.in_file(path))?;
        (self.next.rules, self.shaker.dice) = (self.next.rules.with_size(size), dice);
        self.roll_dice_configuration();
        Ok(())
    }

    /// Shakes the dice for the next game, and gives the letters row by row: sixteen capitals, with `Q` for Qu.
    ///
    /// A blocked cell is `.`, and if another tile has several letters, spaces part the tiles. From here on, boards
    /// are plain rolls, whatever board or conditions the builder was given.
    pub fn roll_dice_configuration(&mut self) -> String {
        (self.shaker.given, self.shaker.generator) = (None, None);
        self.shake().expect("a plain roll cannot fail");
        let tiles: Vec<&str> = self.board().tiles().iter().map(|tile| tile.written()).collect();
        let separator = if tiles.iter().all(|tile| tile.chars().count() == 1) { "" } else { " " };
        self.board().language().upper(&tiles.join(separator))
    }

    /// Sets out the next board.
    pub(super) fn shake(&mut self) -> Result<()> {
        (self.next.board, self.solution) = (self.shaker.shake(self.next.rules)?, None);
        self.next.drill.clear();
        Ok(())
    }

    /// Plays a round, and says whether the player wants another.
    pub(super) fn play_round(&mut self, afterwards: Afterwards) -> Result<(Outcome, bool)> {
        let seed = opponent_seed(self.shaker.seed, self.shaker.shakes - 1, COMPUTER.0);
        // Only the matched opponent is worth reading the whole history for, before the first prompt.
        let rating = (self.opponent == Opponent::Matched).then(|| rating(&self.desk.diary.games())).flatten();
        let players = vec![Player::person(false), Player::computer(self.opponent, seed).facing(rating)];
        let (mut round, elapsed) = self.desk.diary.begin(Spec { players, ..self.next.clone() }, &self.vocabulary)?;
        let played = self.desk.play(&mut round, elapsed, afterwards);
        // What was allowed or banned in this round holds for the next.
        self.next.included.retain(|word| round.vocabulary.lexicon().contains(word));
        (self.solution, self.vocabulary) = (Some(round.solution().clone()), round.vocabulary);
        Ok(played?)
    }
}

impl fmt::Debug for Boggle<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Boggle").field("board", self.board()).field("rules", &self.next.rules).finish_non_exhaustive()
    }
}
