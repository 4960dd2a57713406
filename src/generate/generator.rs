//! Boards to order: rolled where rolls can meet the conditions, and else searched for.

use std::sync::OnceLock;

use super::Conditions;
use super::judge::Judge;
use super::place::tiles_of;
use super::search::{BATCH, LongWords, Search};
use super::variety::freshest;
use crate::board::{Board, Dice, MAX_SIDE, Size};
use crate::error::{Misfit, Problem, Result};
use crate::random::Random;
use crate::rules::Rules;
use crate::text::excerpt;
use crate::words::{Language, Lexicon, Vocabulary};

// Effort is counted and not timed, so that a seed gives the same boards on any machine. A unit is about 15 ns.

/// The effort of finding out whether rolls can meet the conditions at all.
const PROBE_EFFORT: u64 = 8_000_000;
/// The effort of rolling for one board, if they can.
const ROLL_EFFORT: u64 = 6 * PROBE_EFFORT;
/// The most words to include.
const MAX_INCLUDED: usize = 1000;

/// A board that meets some conditions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Generated {
    pub(super) board: Board,
    pub(super) is_roll: bool,
    pub(crate) effort: u64,
}

impl Generated {
    /// The board.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Whether it is a roll of the dice, and not the result of a search.
    pub fn is_roll(&self) -> bool {
        self.is_roll
    }
}

/// Makes boards that meet [`Conditions`]. The solver checks each one.
///
/// ```
/// use boggle::{Conditions, Dice, Generator, Lexicon, Rules, find_words};
///
/// let (lexicon, rules) = (Lexicon::english(), Rules::CLASSIC);
/// let conditions = Conditions::new().words(80..=120).clean().include(["planet"]);
/// let generated = Generator::new(&lexicon, rules, &Dice::default(), &conditions)?.board(7)?;
/// assert!(find_words(generated.board(), &lexicon, rules)?.get("planet").is_some());
/// # Ok::<(), boggle::Error>(())
/// ```
///
/// A request that cannot be met fails within seconds, and names the condition that the nearest board missed.
#[derive(Debug)]
pub struct Generator {
    pub(super) language: Language,
    rules: Rules,
    pub(super) dice: Dice,
    pub(super) judge: Judge,
    included: Vec<Vec<char>>,
    /// The conditions as they were given, without those that a puzzle adds.
    asked: Conditions,
    can_roll: OnceLock<bool>,
    long_words: OnceLock<LongWords>,
}

impl Generator {
    /// A generator of boards of the rules' size. With any condition, that is at most 12 rows and columns.
    pub fn new(lexicon: &Lexicon, rules: Rules, dice: &Dice, conditions: &Conditions) -> Result<Self> {
        let asked = conditions.clone();
        let conditions =
            &if rules.is_puzzle() { conditions.clone().for_puzzle(lexicon, rules.size()) } else { conditions.clone() };
        if *conditions != Conditions::new() {
            rules.size().at_most(MAX_SIDE, "a board with conditions")?;
        }
        check_count(&conditions.included)?;
        let judge = Judge::new(lexicon, rules, dice, conditions)?;
        check_included(&conditions.included, &judge.screened, rules)?;
        let included = judge.included.iter().filter_map(|letters| tiles_of(letters, rules.plain_q())).collect();
        let can_roll = if conditions.is_made { false.into() } else { OnceLock::new() };
        let (language, long_words) = (lexicon.language(), OnceLock::new());
        Ok(Self { language, rules, dice: dice.clone(), judge, included, asked, can_roll, long_words })
    }

    /// A generator for the words of a vocabulary. If that is clean, so is every board.
    pub(crate) fn with_vocabulary(
        words: &Vocabulary,
        rules: Rules,
        dice: &Dice,
        conditions: &Conditions,
    ) -> Result<Self> {
        let conditions = conditions.clone().avoid(words.avoided());
        Self::new(words.lexicon(), rules, dice, &if words.is_clean() { conditions.clean() } else { conditions })
    }

    /// The board of a seed. With no conditions it is [`Dice::roll`].
    pub fn board(&self, seed: u64) -> Result<Generated> {
        self.numbered(seed, 0)
    }

    /// The size of its boards.
    pub(crate) fn size(&self) -> Size {
        self.rules.size()
    }

    /// One of a seed's many boards.
    pub(crate) fn numbered(&self, seed: u64, number: u64) -> Result<Generated> {
        let mut random = Random::stream(seed, number);
        if self.judge.is_lenient() {
            return Ok(Generated { board: self.dice.shake(self.rules.size(), &mut random), is_roll: true, effort: 0 });
        }
        let probe = || matches!(self.roll(&mut Random::stream(0, u64::MAX), PROBE_EFFORT), Ok(Some(_)));
        let rolled = if *self.can_roll.get_or_init(probe) { self.roll(&mut random, ROLL_EFFORT)? } else { None };
        rolled.map_or_else(|| self.search(&mut random), Ok)
    }

    /// Searches for a board that meets the conditions.
    fn search(&self, random: &mut Random) -> Result<Generated> {
        let Self { language, rules, ref dice, ref judge, ref included, ref asked, .. } = *self;
        let long_words = self.long_words.get_or_init(|| LongWords::new(judge, rules));
        let search = Search { language, rules, dice, judge, included, long_words, asked };
        let (board, effort) = match &judge.required {
            Some(required) => freshest(&search, required, random)?,
            None => search.run(random)?,
        };
        Ok(Generated { board, is_roll: false, effort })
    }

    /// Rolls until a board meets the conditions, or the effort is spent.
    fn roll(&self, random: &mut Random, limit: u64) -> Result<Option<Generated>> {
        let mut effort = 0;
        while effort < limit {
            let mut boards: Vec<_> = (0..BATCH).map(|_| self.dice.shake(self.rules.size(), random)).collect();
            if let Some(hit) = self.judge.judge(&boards, true, &mut effort)?.iter().position(|short| short.total == 0.0)
            {
                return Ok(Some(Generated { board: boards.swap_remove(hit), is_roll: true, effort }));
            }
        }
        Ok(None)
    }
}

/// Refuses too many words to include.
fn check_count(words: &[String]) -> Result<()> {
    let too_many = Problem::TooLarge { what: "the list to include", limit: MAX_INCLUDED, unit: "words" };
    if words.len() > MAX_INCLUDED { Err(too_many.into()) } else { Ok(()) }
}

/// Refuses at once the words to include, if no board can hold them.
pub fn check_included(words: &[String], screened: &Lexicon, rules: Rules) -> Result<()> {
    check_count(words)?;
    words.iter().try_for_each(|word| check_word(word, screened, rules))
}

/// The same for one word.
fn check_word(word: &str, screened: &Lexicon, rules: Rules) -> Result<()> {
    let refuse = |why| Err(Problem::CannotInclude { word: excerpt(word), why }.into());
    let Some(letters) = screened.language().fold(word).filter(|letters| !letters.is_empty()) else {
        return refuse(Misfit::NotLetters);
    };
    let Some(tiles) = tiles_of(&letters, rules.plain_q()) else { return refuse(Misfit::BareQ) };
    if tiles.len() > rules.size().area() {
        return refuse(Misfit::TooLong);
    }
    if screened.entry(&letters).is_some() { refuse(Misfit::Screened) } else { Ok(()) }
}
