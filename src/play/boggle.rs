//! A whole game, from the shake to the scores.

use std::fmt;
use std::io::{self, Write};
use std::path::Path;

use super::Outcome;
use super::desk::{Afterwards, Desk};
use super::seats::COMPUTER;
use crate::board::{Board, Dice, Size};
use crate::console::note;
use crate::deal::{Choices, Dealer, Dealt};
use crate::error::{Problem, Result};
use crate::game::{Action, Opponent, Player, Round, Spec};
use crate::generate::{Conditions, NOT_A_ROLL};
use crate::learn::rating;
use crate::random::Random;
use crate::score::solve_once;
use crate::solve::Solution;

/// A game of Boggle against the computer, with the board in a window and the typing in the console.
///
/// ```no_run
/// let mut boggle = boggle::Boggle::new();
/// boggle.play_game();
/// ```
///
/// [`Boggle::builder`] sets the board, the words, the dice and the streams. `'io` is how long the output lives.
pub struct Boggle<'io> {
    pub(super) dealer: Dealer,
    pub(super) choices: Choices,
    pub(super) seed: u64,
    /// The next game, and how many were dealt before it.
    pub(super) next: Dealt,
    pub(super) number: u64,
    /// Its words, once the computer has had its turn.
    pub(super) solution: Option<Solution>,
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
        &self.next.spec.board
    }

    /// The computer's turn: finds every word on the board with [`find_words`](crate::find_words), and prints nothing.
    ///
    /// Where that gives up, as on one letter everywhere, a [`Scorer`](crate::Scorer) has a try.
    pub fn computer_turn(&mut self) -> Result<&Solution> {
        let solution = match self.solution.take() {
            Some(solution) => solution,
            None => {
                let spec = &self.next.spec;
                solve_once(&spec.board, self.dealer.words_of(spec)?.allowing(&spec.included).lexicon(), spec.rules)?
            }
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
        let rules = self.choices.rules.with_size(size);
        self.deal(Choices { rules, dice: Some(dice), ..self.any_roll() }).map_err(|error| error.in_file(path))
    }

    /// Shakes the dice once for the next game, and gives the letters row by row: sixteen capitals, with `Q` for Qu.
    ///
    /// A blocked cell is `.`, and if another tile has several letters, spaces part the tiles. The roll is taken as it
    /// falls, with all its words. From here on, boards are rolled, whatever board or conditions the builder was given.
    pub fn roll_dice_configuration(&mut self) -> String {
        let dice = self.choices.dice.as_ref().expect("the builder chose the dice");
        let roll = dice.shake(self.choices.rules.size(), &mut Random::stream(self.seed, self.number + 1));
        self.deal(Choices { board: Some(roll), ..self.any_roll() }).expect("a given board needs no search");
        self.choices.board = None;
        let tiles: Vec<&str> = self.board().tiles().iter().map(|tile| tile.written()).collect();
        let separator = if tiles.iter().all(|tile| tile.chars().count() == 1) { "" } else { " " };
        self.board().language().upper(&tiles.join(separator))
    }

    /// The same choices with no board and no conditions.
    fn any_roll(&self) -> Choices {
        Choices { board: None, conditions: Conditions::new(), ..self.choices.clone() }
    }

    /// Sets out the next board.
    pub(super) fn shake(&mut self) -> Result<()> {
        self.deal(self.choices.clone())
    }

    /// Sets out the next board by some choices, which hold from then on. After a failure, nothing has changed.
    fn deal(&mut self, choices: Choices) -> Result<()> {
        self.next = self.dealer.deal(&choices, self.seed, self.number + 1)?;
        self.number += 1;
        self.choices = choices;
        self.solution = None;
        Ok(())
    }

    /// Plays a round, and says whether the player wants another.
    pub(super) fn play_round(&mut self, afterwards: Afterwards) -> Result<(Outcome, bool)> {
        if self.next.is_arranged {
            note(NOT_A_ROLL);
        }
        // Only the matched opponent is worth reading the whole history for, before the first prompt.
        if self.next.opponent == Opponent::Matched {
            self.choices.rating = rating(&self.desk.diary.games());
        }
        let computer = self.choices.computer(self.next.opponent, self.seed, self.number, COMPUTER.0);
        let spec = Spec { players: vec![Player::person(false), computer], ..self.next.spec.clone() };
        let (mut round, elapsed) = self.desk.diary.begin(spec, &self.dealer)?;
        let played = self.desk.play(&mut round, elapsed, afterwards);
        self.solution = Some(round.solution().clone());
        self.keep_house_words(&round)?;
        Ok(played?)
    }

    /// Makes what was allowed or banned in a round hold for the next.
    fn keep_house_words(&mut self, round: &Round) -> Result<()> {
        for (_, event) in round.events() {
            let words = self.dealer.vocabulary(self.choices.language, false)?;
            self.dealer = match event.action {
                Action::Allow => Dealer::new(words.allowing([&event.word])),
                Action::Ban => Dealer::new(words.banning(&event.word)),
                Action::Word | Action::Hint | Action::Strike => continue,
            };
        }
        self.choices.conditions.included.retain(|word| round.vocabulary.lexicon().contains(word));
        self.next.spec.included = self.choices.conditions.included.clone();
        Ok(())
    }
}

impl fmt::Debug for Boggle<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Boggle")
            .field("board", self.board())
            .field("rules", &self.choices.rules)
            .finish_non_exhaustive()
    }
}
