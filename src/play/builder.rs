//! Sets up a game that differs from the plain one.

use std::fmt;
use std::io::{Read, Write};
use std::path::PathBuf;

use super::Boggle;
use super::desk::Desk;
use super::diary::{Diary, Storage};
use crate::board::{Board, Dice, Size, dice_and_size};
use crate::console::Console;
use crate::deal::{Choices, Dealer};
use crate::error::Result;
use crate::game::Opponent;
use crate::generate::Conditions;
use crate::rules::Rules;
use crate::system::{Meanings, WordFiles, fresh_seed};
use crate::words::{HouseWords, Lexicon, Vocabulary};

impl<'io> Boggle<'io> {
    /// The plain game: sixteen real dice, the embedded English words, and the standard input and output.
    ///
    /// It is [clean](BoggleBuilder::clean): the dice are shaken again until no rude word can be spelled.
    pub fn new() -> Self {
        Self::builder().build().expect("the defaults are valid")
    }

    /// Starts to set up a game that differs from the plain one.
    pub fn builder() -> BoggleBuilder<'io> {
        BoggleBuilder::default()
    }
}

impl Default for Boggle<'_> {
    fn default() -> Self {
        Self::new()
    }
}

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
    house: HouseWords,
    files: WordFiles,
    storage: Storage,
    input: Option<Box<dyn Read + Send>>,
    output: Option<Box<dyn Write + Send + 'io>>,
    is_windowless: bool,
    allows_rude_words: bool,
    is_drill: bool,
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

    /// Sets whether the game is clean, as the plain game is: no rude word can be spelled on a board that it picks,
    /// and no offensive meaning is shown. A board that you give keeps all its words either way.
    pub fn clean(self, is_wanted: bool) -> Self {
        Self { allows_rude_words: !is_wanted, ..self }
    }

    /// Makes the first board hold words that the player has missed, if any are due.
    pub(super) fn drill(self, is_drill: bool) -> Self {
        Self { is_drill, ..self }
    }

    /// Keeps the games and the house words in a folder, as the `boggle` program does. Otherwise nothing is stored.
    pub fn history(self, folder: impl Into<PathBuf>) -> Self {
        Self { storage: Storage::Folder(Ok(folder.into())), ..self }
    }

    /// Sets the house words, the files that all the words came from, and where games are kept.
    pub(super) fn with_sources(self, house: HouseWords, files: WordFiles, storage: Storage) -> Self {
        Self { house, files, storage, ..self }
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
        let given = self.board.map(|text| Board::parse(&text, language, self.size)).transpose()?;
        let size = given.as_ref().map(Board::size).or(self.size);
        let (dice, size) = dice_and_size(self.dice, size, rules.size(), &self.lexicon)?;
        let rules = rules.with_size(size.playable()?);

        let meanings = Meanings::new(language, &self.files);
        let mut diary = Diary::open(self.storage, self.files);
        let vocabulary = Vocabulary::remembering(&self.lexicon, diary.house_words(language), self.house);
        let is_clean = !self.allows_rude_words || vocabulary.is_clean();
        let dealer = Dealer::new(vocabulary);
        let mut choices = Choices {
            is_clean,
            screens_only_rolls: true,
            board: given,
            dice: Some(dice),
            conditions: self.conditions,
            opponent: self.opponent,
            ..Choices::new(rules, language)
        };
        if self.is_drill {
            choices.drill = diary.words_to_drill(dealer.vocabulary(language, is_clean)?);
        }
        let seed = self.seed.unwrap_or_else(fresh_seed);
        let next = dealer.deal(&choices, seed, 0)?;
        let meanings = if is_clean { meanings.cleaned() } else { meanings };
        let console = Console::new(self.input, self.output);
        let desk = Desk { console, wants_window: !self.is_windowless, diary, meanings };
        Ok(Boggle { dealer, choices, seed, next, number: 0, solution: None, desk })
    }
}

impl fmt::Debug for BoggleBuilder<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("BoggleBuilder").field("board", &self.board).field("seed", &self.seed).finish_non_exhaustive()
    }
}
