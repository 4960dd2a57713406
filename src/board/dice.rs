//! Sets of dice: the published ones, reading others, and shaking them onto a board.

use std::collections::BTreeSet;

use super::dice_text::read_dice;
use super::tile::{Die, FACES};
use super::{Board, Size, Tile};
use crate::error::{ErrorKind, Problem, Result, choose};
use crate::random::Random;
use crate::words::{Language, Lexicon};

/// Pairs each name with its data file.
macro_rules! dice_files {
    ($($name:literal),*) => {
        [$(($name, include_str!(concat!("../../data/dice/", $name, ".txt")))),*]
    };
}

const PUBLISHED: [(&str, &str); 7] =
    dice_files!["new-4x4", "classic-4x4", "big-5x5", "master-5x5", "super-big-6x6", "french-german-4x4", "italian-4x4"];

/// A set of six-sided dice. The default is the sixteen of today's English game.
///
/// ```
/// let dice = boggle::Dice::default();
/// let board = dice.roll(dice.size()?, 7);
/// assert_eq!(board.size().to_string(), "4x4");
/// assert_eq!(board, dice.roll(board.size(), 7));
/// # Ok::<(), boggle::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dice {
    language: Language,
    dice: Vec<Die>,
}

impl Dice {
    /// A published set: `new-4x4`, `classic-4x4`, `big-5x5`, `master-5x5`, `super-big-6x6`, `french-german-4x4` or
    /// `italian-4x4`.
    pub fn named(name: &str, language: Language) -> Result<Self> {
        Self::parse(choose("set of dice", name, PUBLISHED)?, language)
    }

    /// Reads the text of a dice file. If it has several sets, this is the one of sixteen.
    pub fn parse(text: &str, language: Language) -> Result<Self> {
        dice_in(text, language, Size::square(4)).map(|(dice, _)| dice)
    }

    /// The dice for a size in a lexicon's language: the published set that fits, or else the usual one, to be drawn
    /// repeatedly. A language with no published set gets sixteen dice that follow the letters of the lexicon.
    pub fn suited_to(size: Size, lexicon: &Lexicon) -> Self {
        let language = lexicon.language();
        let sets = || language.setting("dice").into_iter().flat_map(|names| names.split(' '));
        let sets = || sets().filter_map(|name| Self::named(name, language).ok());
        let published = sets().find(|set| set.dice.len() == size.area()).or_else(|| sets().next());
        published.unwrap_or_else(|| Self { language, dice: super::fair::dice_for(lexicon) })
    }

    /// The different faces of the dice, up to 200 of them.
    pub(crate) fn faces(&self) -> Vec<Tile> {
        self.dice.iter().flatten().copied().collect::<BTreeSet<_>>().into_iter().take(200).collect()
    }

    /// The faces of each die.
    pub(crate) fn each(&self) -> std::slice::Iter<'_, Die> {
        self.dice.iter()
    }

    /// Rolls one of the dice.
    pub(crate) fn any_face(&self, random: &mut Random) -> Tile {
        self.dice[random.below(self.dice.len())][random.below(FACES)]
    }

    /// The square that these dice fill, or an error if they fill none.
    pub fn size(&self) -> Result<Size> {
        Ok(Size::square_of(self.dice.len()).ok_or(Problem::DiceNotSquare { found: self.dice.len() })?)
    }

    /// Shuffles the dice over the cells and rolls each. A seed gives the same board in every release.
    ///
    /// A board with more cells than there are dice draws the whole set again, as often as it needs.
    pub fn roll(&self, size: Size, seed: u64) -> Board {
        self.shake(size, &mut Random::new(seed))
    }

    /// As [`Self::roll`], from a generator that goes on.
    pub(crate) fn shake(&self, size: Size, random: &mut Random) -> Board {
        let mut drawn: Vec<&Die> = Vec::with_capacity(size.area() + self.dice.len());
        while drawn.len() < size.area() {
            let start = drawn.len();
            drawn.extend(&self.dice);
            random.shuffle(&mut drawn[start..]);
        }
        let tiles = drawn[..size.area()].iter().map(|die| die[random.below(FACES)]).collect();
        Board::from_tiles(size, self.language, tiles)
    }
}

impl Default for Dice {
    fn default() -> Self {
        Self::parse(PUBLISHED[0].1, Language::default()).expect("the embedded dice are tested")
    }
}

/// The dice and the size to shake, from those that were asked for. Dice alone fill their own square.
pub fn dice_and_size(dice: Option<Dice>, size: Option<Size>, usual: Size, lexicon: &Lexicon) -> Result<(Dice, Size)> {
    let size = size.map_or_else(|| dice.as_ref().map_or(Ok(usual), Dice::size), Ok)?;
    let dice = dice.unwrap_or_else(|| Dice::suited_to(size, lexicon));
    Ok((Dice { language: lexicon.language(), ..dice }, size))
}

/// The dice of a text, and what the user should know of it. Of several sets, it gives the one for a size.
pub fn dice_in(text: &str, language: Language, size: Size) -> Result<(Dice, Vec<String>)> {
    let (dice, notes) = read_dice(text, language, size).map_err(|error| error.about(ErrorKind::Dice))?;
    Ok((Dice { language, dice }, notes))
}
