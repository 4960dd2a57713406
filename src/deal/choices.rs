//! What is asked of the dealer.

use crate::board::{Board, Dice, Size};
use crate::game::{Opponent, Player};
use crate::generate::Conditions;
use crate::rules::{Rules, Sharing};
use crate::words::Language;

/// The choices for a round, which have been checked.
///
/// The board comes from the first of these that there is: `board`, `spelling`, `drill`, and the dice.
#[derive(Clone, Debug)]
pub struct Choices {
    pub(crate) rules: Rules,
    pub(crate) language: Language,
    /// The size, if one was chosen.
    pub(crate) size: Option<Size>,
    pub(crate) sharing: Option<Sharing>,
    /// Whether rude words are kept off the board, and do not count.
    pub(crate) is_clean: bool,
    /// Whether clean only means shaking again until no rude word can be spelled, as it does for the plain game. A given
    /// board then keeps all its words, and a banned word may lie on a board.
    pub(crate) screens_only_rolls: bool,
    pub(crate) board: Option<Board>,
    /// The words of a spelling list that have yet to be played, as they are written.
    pub(crate) spelling: Vec<String>,
    /// The words to drill, the most wanted first.
    pub(crate) drill: Vec<String>,
    /// The dice, unless they are those that suit the language and the size.
    pub(crate) dice: Option<Dice>,
    pub(crate) conditions: Conditions,
    /// Whether the board is the day's, whose seed is its date.
    pub(crate) is_daily: bool,
    /// Who plays against a lone player, if that was chosen.
    pub(crate) opponent: Option<Opponent>,
    /// What makes that opponent find the words that it found before.
    pub(crate) opponent_seed: Option<u64>,
    /// The rating that the matched opponent follows.
    pub(crate) rating: Option<u32>,
}

impl Choices {
    /// A clean roll of the usual dice, against the usual opponent.
    pub fn new(rules: Rules, language: Language) -> Self {
        Self {
            rules,
            language,
            size: None,
            sharing: None,
            is_clean: true,
            screens_only_rolls: false,
            board: None,
            spelling: Vec::new(),
            drill: Vec::new(),
            dice: None,
            conditions: Conditions::new(),
            is_daily: false,
            opponent: None,
            opponent_seed: None,
            rating: None,
        }
    }

    /// The computer at some level, in a game with some seed, by its round and its seat, both counted from zero.
    pub fn computer(&self, level: Opponent, seed: u64, round: u64, seat: usize) -> Player {
        let own_seed = seed.wrapping_add(round).wrapping_add(seat as u64);
        Player::computer(level, self.opponent_seed.unwrap_or(own_seed)).facing(self.rating)
    }
}
