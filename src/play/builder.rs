//! Sets up a game that differs from the plain one.

use std::fmt;
use std::io::{Read, Write};
use std::path::PathBuf;

use super::Boggle;
use super::boggle::WordSources;
use super::diary::Diary;
use crate::board::{Board, Dice, Size};
use crate::console::Console;
use crate::error::Result;
use crate::game::{Opponent, playable};
use crate::generate::{Conditions, Generator};
use crate::history::SavedGame;
use crate::meanings::Meanings;
use crate::random::Random;
use crate::rules::Rules;
use crate::words::{HouseWords, Lexicon};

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
    rules: Option<Rules>,
    size: Option<Size>,
    opponent: Option<Opponent>,
    conditions: Conditions,
    sources: Option<WordSources>,
    /// Opens the history, once the settings are known to be good.
    diary: Option<Box<dyn FnOnce() -> Diary + Send>>,
    saved: Option<SavedGame>,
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

    /// Sets the rules, with their clock. The plain game's are [`Rules::SOLO`].
    pub fn rules(self, rules: Rules) -> Self {
        Self { rules: Some(rules), ..self }
    }

    /// Sets the size of the board, whatever the rules and the dice. A given board must have it.
    pub fn size(self, size: Size) -> Self {
        Self { size: Some(size), ..self }
    }

    /// Sets how well the computer plays, and not [`Opponent::usual_for`] the rules.
    pub fn opponent(self, opponent: Opponent) -> Self {
        Self { opponent: Some(opponent), ..self }
    }

    /// Plays only boards that meet conditions. Words that they include count in the game.
    pub fn conditions(self, conditions: Conditions) -> Self {
        Self { conditions, ..self }
    }

    /// Keeps the games and the house words in a folder, as the `boggle` program does. Otherwise nothing is stored.
    pub fn history(self, folder: impl Into<PathBuf>) -> Self {
        let folder = folder.into();
        self.diary(|| Diary::open(Ok(folder)))
    }

    /// Sets how the history is opened.
    pub(crate) fn diary(self, open: impl FnOnce() -> Diary + Send + 'static) -> Self {
        Self { diary: Some(Box::new(open)), ..self }
    }

    /// Sets the house words, where meanings are, and the arguments that load the same words again.
    #[cfg(feature = "cli")]
    pub(crate) fn word_sources(self, house: HouseWords, meanings: Meanings, options: Vec<String>) -> Self {
        Self { sources: Some(WordSources { house, meanings, options, included: Vec::new() }), ..self }
    }

    /// Makes the first round go on from a stored game.
    #[cfg(feature = "cli")]
    pub(crate) fn resume(self, saved: SavedGame) -> Self {
        Self { saved: Some(saved), ..self }
    }

    /// Sets the dice, which must fill a square unless the size is set.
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
        let (rules, language) = (self.rules.unwrap_or(Rules::SOLO), self.lexicon.language());
        let given_board = self.board.map(|text| Board::parse(&text, language, self.size)).transpose()?;
        let size = given_board.as_ref().map(Board::size).or(self.size);
        let (dice, size) = Dice::settle(self.dice, size, rules.size(), &self.lexicon)?;
        let rules = rules.with_size(playable(size)?);

        let sources =
            self.sources.unwrap_or(WordSources { meanings: Meanings::new(language, None), ..WordSources::default() });
        let mut diary = self.diary.map(|open| open()).unwrap_or_default();
        let remembered = diary.house_words(language);
        let lexicon = sources.house.apply(&remembered.apply(&self.lexicon));
        let remembered = HouseWords { is_clean: sources.house.is_clean, ..remembered };
        let conditions = self.conditions.screened_by(&sources.house).screened_by(&remembered);
        let seed = self.seed.unwrap_or_else(Random::fresh_seed);
        let mut boggle = Boggle {
            board: dice.roll(size, seed),
            solution: None,
            generator: Some(Generator::new(&lexicon, rules, &dice, &conditions)?),
            lexicon: lexicon.with_words(&conditions.included),
            opponent: self.opponent.unwrap_or(Opponent::usual_for(rules)),
            console: Console::new(self.input, self.output),
            wants_window: !self.is_windowless,
            saved: self.saved,
            shakes: 0,
            rules,
            dice,
            seed,
            sources: WordSources { included: conditions.included, ..sources },
            diary,
            given_board,
        };
        boggle.shake()?;
        Ok(boggle)
    }
}

impl fmt::Debug for BoggleBuilder<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("BoggleBuilder").field("board", &self.board).field("seed", &self.seed).finish_non_exhaustive()
    }
}
