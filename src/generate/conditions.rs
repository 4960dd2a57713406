//! What a board must be like.

use std::fmt;
use std::ops::{Bound, RangeBounds};
use std::str::FromStr;

use crate::board::Size;
use crate::error::{Error, Result, choose};
use crate::words::{Language, Lexicon};

/// The letters of the word that a puzzle gives to aim for.
const PUZZLE_LONG_WORD: usize = 7;

/// A preset for the number of common words, measured against rolls of the same dice at the same size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Difficulty {
    /// As many common words as the richest fifth of rolls.
    Easy,
    /// As many as the middle third.
    Medium,
    /// Fewer than four rolls in five, but more than the poorest twentieth.
    Hard,
}

impl Difficulty {
    /// The percentiles of rolls that it lies between. Easy has no upper end.
    pub(super) fn percentiles(self) -> (usize, Option<usize>) {
        match self {
            Self::Easy => (80, None),
            Self::Medium => (33, Some(67)),
            Self::Hard => (5, Some(20)),
        }
    }
}

impl FromStr for Difficulty {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        choose("difficulty", name, [("easy", Self::Easy), ("medium", Self::Medium), ("hard", Self::Hard)])
    }
}

/// A range that holds both its ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Span {
    pub(super) least: u64,
    pub(super) most: u64,
}

impl Span {
    /// The same numbers as a Rust range.
    fn of(range: impl RangeBounds<u64>) -> Self {
        let least = match range.start_bound() {
            Bound::Included(&least) => least,
            Bound::Excluded(&below) => below.saturating_add(1),
            Bound::Unbounded => 0,
        };
        match range.end_bound() {
            Bound::Included(&most) => Self { least, most },
            Bound::Excluded(0) => Self { least: least.max(1), most: 0 },
            Bound::Excluded(&above) => Self { least, most: above - 1 },
            Bound::Unbounded => Self { least, most: u64::MAX },
        }
    }
}

impl fmt::Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.least, self.most) {
            (least, u64::MAX) => write!(f, "{least}.."),
            (0, most) => write!(f, "..{most}"),
            (least, most) => write!(f, "{least}..{most}"),
        }
    }
}

/// What a [`Generator`](crate::Generator)'s boards must be like. The conditions combine; the default has none.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct Conditions {
    pub(super) words: Option<Span>,
    pub(super) common_words: Option<Span>,
    pub(super) points: Option<Span>,
    pub(crate) difficulty: Option<Difficulty>,
    pub(super) longest: Option<usize>,
    pub(super) no_dead_tiles: bool,
    pub(super) uses_every_tile: bool,
    /// Whether no time is spent on rolls, which would hardly ever do.
    pub(super) is_made: bool,
    pub(super) is_clean: bool,
    pub(super) avoided: Vec<String>,
    pub(crate) included: Vec<String>,
    /// The cells that are blocked, counted row by row.
    pub(super) holes: Vec<usize>,
}

impl Conditions {
    /// No conditions.
    pub fn new() -> Self {
        Self::default()
    }

    /// Has a number of words in this range.
    pub fn words(self, range: impl RangeBounds<u64>) -> Self {
        Self { words: Some(Span::of(range)), ..self }
    }

    /// Has a number of common words in this range.
    pub fn common_words(self, range: impl RangeBounds<u64>) -> Self {
        Self { common_words: Some(Span::of(range)), ..self }
    }

    /// Has points in this range.
    pub fn points(self, range: impl RangeBounds<u64>) -> Self {
        Self { points: Some(Span::of(range)), ..self }
    }

    /// Has the common words of a preset, unless [`Self::common_words`] gives their range.
    pub fn difficulty(self, difficulty: Difficulty) -> Self {
        Self { difficulty: Some(difficulty), ..self }
    }

    /// Has a common word of at least so many letters.
    pub fn longest(self, letters: usize) -> Self {
        Self { longest: Some(letters), ..self }
    }

    /// Uses each tile in some common word.
    pub fn no_dead_tiles(self) -> Self {
        Self { no_dead_tiles: true, ..self }
    }

    /// What a daily board is like: easy, clean, with a long word, and with each tile in a word, if only a rare one.
    pub(crate) fn daily(language: Language) -> Self {
        // A list that does not rank its words has no common one of over five letters.
        let longest = if language.is_english() { 7 } else { 5 };
        Self { uses_every_tile: true, ..Self::new() }.difficulty(Difficulty::Easy).longest(longest).clean()
    }

    /// These with what a puzzle adds: every tile is used, one word is long, and the task fits the difficulty.
    pub(super) fn for_puzzle(self, lexicon: &Lexicon, size: Size) -> Self {
        let (least, most) = match self.difficulty.unwrap_or(Difficulty::Medium) {
            Difficulty::Easy => (12, 20),
            Difficulty::Medium => (24, 36),
            Difficulty::Hard => (45, 65),
        };
        let scaled = |words: u64| (words * size.area() as u64).div_ceil(16);
        let task = Span { least: scaled(least), most: scaled(most) };
        let wanted = PUZZLE_LONG_WORD.min(size.area() * 2 / 3);
        let has_common = |length| lexicon.entries().any(|entry| entry.level.is_fair() && entry.length() >= length);
        let is_counted = self.words.is_some() || self.points.is_some();
        Self {
            common_words: self.common_words.or((!is_counted).then_some(task)),
            longest: self.longest.or_else(|| (1..=wanted).rfind(|&length| has_common(length))),
            difficulty: None,
            is_made: true,
            ..self.no_dead_tiles().clean()
        }
    }

    /// These with the words of a drill.
    pub(crate) fn for_drill(self, words: &[String]) -> Self {
        Self { is_made: true, ..self.include(words) }
    }

    /// Cannot trace a rude word or a slur.
    pub fn clean(self) -> Self {
        Self { is_clean: true, ..self }
    }

    /// Cannot trace any of these words.
    pub fn avoid(mut self, words: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        self.avoided.extend(words.into_iter().map(|word| word.as_ref().trim().to_owned()));
        self
    }

    /// Can trace all these words. Those that the lexicon lacks do not count towards the other conditions.
    ///
    /// A rude or avoided word that lies within one of them, as in `class`, is excused there and nowhere else.
    pub fn include(mut self, words: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        self.included.extend(words.into_iter().map(|word| word.as_ref().trim().to_owned()));
        self
    }
}

/// The conditions of a puzzle, with some cells blocked. Those are counted row by row.
pub fn with_holes(conditions: Conditions, holes: Vec<usize>) -> Conditions {
    Conditions { holes, ..conditions }
}
