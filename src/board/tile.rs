//! What one cell shows.

use arrayvec::ArrayString;

use crate::error::Result;
use crate::phrase::Phrase;
use crate::text::excerpt;
use crate::words::Language;

/// How many faces a die has.
pub(super) const FACES: usize = 6;
/// The most letters on one tile.
pub(crate) const MAX_TILE_LETTERS: usize = 8;

/// The faces of one die.
pub(super) type Die = [Tile; FACES];

/// What one cell shows: a run of up to eight letters, or nothing, which blocks the cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tile(
    // No alphabet has a letter of more than two bytes.
    ArrayString<{ 2 * MAX_TILE_LETTERS }>,
);

impl Tile {
    /// The tile that no path may cross.
    pub(crate) const BLOCKED: Self = Self(ArrayString::new_const());

    /// The tile that a piece of board or dice text stands for. `q` and `qu` are both the Q tile.
    pub(crate) fn parse(text: &str, language: Language) -> Result<Self> {
        if let Some(letter) = language.plain_letter(text) {
            return Ok(Self::of_letter(letter));
        }
        if matches!(text, "." | "#" | "_") {
            return Ok(Self::BLOCKED);
        }
        let Some(letters) = language.fold(text).filter(|letters| !letters.is_empty()) else {
            let stranger = text.chars().map(String::from).find(|c| language.fold(c).is_none());
            let found = excerpt(stranger.as_deref().unwrap_or(text));
            return Err(Phrase::NotALetter { text: found, language: language.into() }.into());
        };
        if letters.chars().count() > MAX_TILE_LETTERS {
            return Err(Phrase::TileTooLong { limit: MAX_TILE_LETTERS }.into());
        }
        Ok(Self::of(&letters).with_plain_q(false))
    }

    /// The tile of one letter of an alphabet.
    pub(crate) fn of_letter(letter: char) -> Self {
        Self::of(letter.encode_utf8(&mut [0; 4])).with_plain_q(false)
    }

    /// The tile with these folded letters, which must fit.
    fn of(letters: &str) -> Self {
        Self(ArrayString::from(letters).expect("the length was checked"))
    }

    /// The letters that it adds to a word, in lower case: `qu` for the Q tile, and none for a blocked cell.
    pub fn letters(&self) -> &str {
        &self.0
    }

    /// Whether no path may cross it.
    pub fn is_blocked(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether it is the Q tile, plain or not.
    pub(crate) fn is_q(&self) -> bool {
        matches!(self.letters(), "q" | "qu")
    }

    /// The same tile, where Q is plain or is Qu.
    pub(crate) fn with_plain_q(self, plain: bool) -> Self {
        if self.is_q() { Self::of(if plain { "q" } else { "qu" }) } else { self }
    }

    /// The tile in board text.
    pub(crate) fn written(&self) -> &str {
        match self.letters() {
            "" => ".",
            "qu" => "q",
            letters => letters,
        }
    }
}
