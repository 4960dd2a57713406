//! Sets of dice: the published ones, reading others, and shaking them onto a board.

use unicode_normalization::UnicodeNormalization;

use super::read::{characters, groups, is_separator, join_qu};
use super::tile::FACES;
use super::{Board, Size, Tile};
use crate::error::{Problem, Result, choose};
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
    dice: Vec<[Tile; FACES]>,
}

impl Dice {
    /// A published set: `new-4x4`, `classic-4x4`, `big-5x5`, `master-5x5`, `super-big-6x6`, `french-german-4x4` or
    /// `italian-4x4`.
    pub fn named(name: &str, language: Language) -> Result<Self> {
        Self::parse(choose("set of dice", name, PUBLISHED)?, language)
    }

    /// Reads the text of a dice file.
    pub fn parse(text: &str, language: Language) -> Result<Self> {
        let text: String = text.nfc().collect();
        let lines = text.lines().map(|line| line.trim_matches(is_separator)).zip(1..);
        let dice = lines
            .filter(|(line, _)| !line.is_empty())
            .map(|(line, number)| parse_die(line, language).map_err(|error| error.on_line(number)))
            .collect::<Result<Vec<_>>>()?;
        if dice.is_empty() {
            return Err(Problem::NoDice.into());
        }
        Ok(Self { language, dice })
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
        let mut drawn: Vec<&[Tile; FACES]> = Vec::with_capacity(size.area() + self.dice.len());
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

/// Reads one line: faces between separators, six characters, or capitals that each may have a small letter.
fn parse_die(line: &str, language: Language) -> Result<[Tile; FACES]> {
    let has_long_faces = line.chars().count() != FACES && line.chars().filter(|c| !c.is_lowercase()).nth(1).is_some();
    let faces: Vec<&str> = if line.contains(is_separator) {
        groups(line).collect()
    } else if has_long_faces {
        let mut rest = line;
        let next_face = || {
            let end = rest.char_indices().skip(1).find(|(_, c)| !c.is_lowercase()).map_or(rest.len(), |(end, _)| end);
            let face;
            (face, rest) = rest.split_at(end);
            (!face.is_empty()).then_some(face)
        };
        std::iter::from_fn(next_face).collect()
    } else {
        characters(line).collect()
    };
    let mut tiles = faces.iter().map(|face| Tile::parse(face, language)).collect::<Result<Vec<_>>>()?;
    if join_qu(&tiles).count() == FACES {
        tiles = join_qu(&tiles).collect();
    }
    tiles.try_into().map_err(|tiles: Vec<_>| Problem::WrongFaceCount { found: tiles.len() }.into())
}
