//! Sets up a game that differs from the plain one.

use std::fmt;
use std::io::{Read, Write};

use super::Boggle;
use super::boggle::playable;
use crate::board::{Board, Dice};
use crate::console::Console;
use crate::error::Result;
use crate::random::Random;
use crate::rules::Rules;
use crate::words::Lexicon;

/// Sets up a [`Boggle`]. Whatever is left unset is as in the plain game.
///
/// ```
/// let mut transcript = Vec::new();
/// let outcome = boggle::Boggle::builder()
///     .board("STNGEIAEDRLSSEPO")
///     .input("sting\nzzz\n\n".as_bytes())
///     .output(&mut transcript)
///     .window(false)
///     .build()?
///     .try_play_game()?;
/// assert_eq!(outcome.player_score(), 1);
/// assert!(String::from_utf8_lossy(&transcript).contains("not in the dictionary"));
/// # Ok::<(), boggle::Error>(())
/// ```
#[derive(Default)]
#[must_use]
pub struct BoggleBuilder<'io> {
    board: Option<String>,
    lexicon: Lexicon,
    dice: Option<Dice>,
    seed: Option<u64>,
    input: Option<Box<dyn Read + Send>>,
    output: Option<Box<dyn Write + Send + 'io>>,
    is_windowless: bool,
}

impl<'io> BoggleBuilder<'io> {
    /// Plays every game on this board, given as a [`Board`] or as its text, of at most 12 rows and columns.
    pub fn board(self, board: impl ToString) -> Self {
        Self { board: Some(board.to_string()), ..self }
    }

    /// Sets the words that count.
    pub fn lexicon(self, lexicon: Lexicon) -> Self {
        Self { lexicon, ..self }
    }

    /// Sets the dice, which must fill a square.
    pub fn dice(self, dice: Dice) -> Self {
        Self { dice: Some(dice), ..self }
    }

    /// Makes the boards repeatable.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed: Some(seed), ..self }
    }

    /// Reads guesses from here, one a line, and not from stdin.
    pub fn input(self, input: impl Read + Send + 'static) -> Self {
        Self { input: Some(Box::new(input)), ..self }
    }

    /// Writes the game here, as plain text 80 columns wide, and not to stdout.
    pub fn output(self, output: impl Write + Send + 'io) -> Self {
        Self { output: Some(Box::new(output)), ..self }
    }

    /// Sets whether to show the board in a window too, as the plain game does.
    pub fn window(self, is_wanted: bool) -> Self {
        Self { is_windowless: !is_wanted, ..self }
    }

    /// Checks the settings, and shakes the first board.
    pub fn build(self) -> Result<Boggle<'io>> {
        let rules = Rules::SOLO;
        let language = self.lexicon.language();
        let given_board = self.board.map(|text| Board::parse(&text, language, None)).transpose()?;
        let size = match (&given_board, &self.dice) {
            (Some(board), _) => board.size(),
            (None, Some(dice)) => dice.size()?,
            (None, None) => rules.size(),
        };
        let size = playable(size)?;
        let dice = self.dice.or_else(|| Dice::published_for(size, language)).unwrap_or_default();
        let mut random = Random::new(self.seed.unwrap_or_else(Random::fresh_seed));
        Ok(Boggle {
            board: given_board.clone().unwrap_or_else(|| dice.shake(size, &mut random)),
            solution: None,
            lexicon: self.lexicon,
            console: Console::new(self.input, self.output),
            wants_window: !self.is_windowless,
            rules,
            dice,
            size,
            random,
            given_board,
        })
    }
}

impl fmt::Debug for BoggleBuilder<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("BoggleBuilder").field("board", &self.board).field("seed", &self.seed).finish_non_exhaustive()
    }
}
