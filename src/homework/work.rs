//! What a teacher sets, and what a pupil hands in. Anyone can write a link, so each is checked when it is read.

use serde::{Deserialize, Serialize};

use crate::board::{Board, Cell};
use crate::deal::MAX_BOARD_SIDE;
use crate::solve::paths_of;
use crate::text::printable;
use crate::words::{Language, MAX_SPELLING_WORDS};

/// The most characters of a pupil's name.
pub(crate) const MAX_NAME: usize = 40;
/// The most characters of a title or of a word.
const MAX_TITLE: usize = 300;
/// The most characters of a clue, with its blanks.
const MAX_CLUE: usize = 1500;

/// What a pupil is told of the words.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Help {
    /// The words, and the tiles that they start on.
    Starts,
    /// The words.
    #[default]
    Bank,
    Clues,
    /// Only how long each is.
    None,
}

/// A list on its boards.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Homework {
    /// Tells it from any other, even of the same list.
    pub(crate) id: u32,
    pub(crate) title: String,
    pub(crate) language: String,
    pub(crate) help: Help,
    pub(crate) lower_case: bool,
    pub(crate) large_print: bool,
    pub(crate) plain_q: bool,
    pub(crate) boards: Vec<SetBoard>,
}

/// One of those boards, in the written form, and its words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SetBoard(pub(crate) String, pub(crate) Vec<SetWord>);

/// A word's place in the list, the word as it is written, and its clue, which may be empty.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SetWord(pub(crate) usize, pub(crate) String, pub(crate) String);

/// What one pupil found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct HandIn {
    /// The homework's id, title and words, so that any of the teacher's devices can take it.
    homework: u32,
    title: String,
    words: Vec<String>,
    /// Tells two pupils of one name apart.
    pupil: u32,
    name: String,
    /// The places of the words that were found, in order.
    found: Vec<usize>,
}

/// A board, and the letters and a path for each of its words.
type LaidOut = (Board, Vec<(String, Vec<Cell>)>);

/// Whether a text is safe to show, and has no more than so many characters.
fn fits(text: &str, limit: usize) -> bool {
    text.chars().count() <= limit && printable(text) == text
}

impl Homework {
    /// Its boards, unless anything is amiss.
    pub(crate) fn laid_out(&self) -> Option<Vec<LaidOut>> {
        let language: Language = self.language.parse().ok()?;
        let mut places: Vec<usize> = self.boards.iter().flat_map(|board| &board.1).map(|word| word.0).collect();
        places.sort_unstable();
        let is_whole = (1..=MAX_SPELLING_WORDS).contains(&places.len()) && places.iter().copied().eq(0..places.len());
        let board = |SetBoard(text, words): &SetBoard| {
            let board = Board::from_written(text, language).ok()?.with_plain_q(self.plain_q);
            board.size().at_most(MAX_BOARD_SIDE, "a board").ok().filter(|_| !words.is_empty())?;
            let word = |SetWord(_, written, clue): &SetWord| {
                let letters = language.spelled(language.after_article(written))?;
                let is_sound = fits(written, MAX_TITLE) && fits(clue, MAX_CLUE);
                let path = is_sound.then(|| paths_of(&board, &letters).into_iter().next())??;
                Some((letters, path))
            };
            let words = words.iter().map(word).collect::<Option<_>>()?;
            Some((board, words))
        };
        (is_whole && fits(&self.title, MAX_TITLE)).then(|| self.boards.iter().map(board).collect())?
    }
}

impl HandIn {
    /// The same with a name that is safe to show.
    pub(crate) fn tidied(self) -> Self {
        Self { name: printable(self.name.trim()), ..self }
    }

    /// Whether it is within the limits, and has found only words that it lists.
    pub(crate) fn is_sound(&self) -> bool {
        let has_words = (1..=MAX_SPELLING_WORDS).contains(&self.words.len());
        let has_name = !self.name.is_empty() && fits(&self.name, MAX_NAME);
        let are_found = self.found.is_sorted_by(|one, next| one < next) && self.found.last() < Some(&self.words.len());
        has_words && has_name && are_found && self.words.iter().chain([&self.title]).all(|text| fits(text, MAX_TITLE))
    }
}
