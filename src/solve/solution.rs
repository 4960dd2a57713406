//! What a search finds.

use std::cmp::Reverse;

use crate::board::{Board, Cell};
use crate::rules::Rules;
use crate::words::{Entry, Language, Level};

/// A word on a board, with its points and one path that spells it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Word {
    letters: Box<str>,
    spelling: Box<str>,
    level: Level,
    is_common: bool,
    points: u32,
    path: Vec<Cell>,
}

impl Word {
    /// A lexicon's word, found along a path.
    pub(crate) fn new(entry: Entry<'_>, path: Vec<Cell>, rules: Rules, language: Language) -> Self {
        let Entry { letters, spelling, level, .. } = entry;
        let points = rules.scoring().for_word(entry, language);
        Self {
            letters: letters.into(),
            spelling: spelling.into(),
            level,
            is_common: rules.is_common(level),
            points,
            path,
        }
    }

    /// The word as people write it, such as `été` or `Straße`.
    pub fn text(&self) -> &str {
        &self.spelling
    }

    /// The word as the tiles spell it, in lower case, such as `ete` or `strasse`.
    pub fn letters(&self) -> &str {
        &self.letters
    }

    /// How many letters the tiles spell. Qu counts as two.
    pub fn length(&self) -> usize {
        self.letters.chars().count()
    }

    /// Its points, under the rules of the search.
    pub fn points(&self) -> u32 {
        self.points
    }

    /// The cells that spell it, in order.
    pub fn path(&self) -> &[Cell] {
        &self.path
    }

    /// Makes it common just if it is among some folded letters, unless there are none.
    pub(crate) fn require_if_among(&mut self, required: &[String]) {
        if !required.is_empty() {
            self.is_common = required.iter().any(|letters| letters == self.letters());
        }
    }

    /// How common it is.
    pub(crate) fn level(&self) -> Level {
        self.level
    }

    /// Whether most players know it. Under the rules of a puzzle, whether it must be found.
    pub fn is_common(&self) -> bool {
        self.is_common
    }
}

/// Puts the common words first, and of each kind the most valuable and then the longest.
pub(crate) fn sort_best_first(words: &mut [&Word]) {
    words.sort_by_key(|word| Reverse((word.is_common(), word.points(), word.length())));
}

/// Every word on one board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    board: Board,
    words: Vec<Word>,
}

impl Solution {
    /// Joins a board to its words, which are sorted by their letters.
    pub(crate) fn new(board: Board, words: Vec<Word>) -> Self {
        Self { board, words }
    }

    /// The same, in which only the words with some folded letters are common, unless there are none.
    pub(crate) fn requiring(mut self, required: &[String]) -> Self {
        for word in &mut self.words {
            word.require_if_among(required);
        }
        self
    }

    /// The board, with Q as the rules read it.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The words, each once, sorted by their letters.
    pub fn words(&self) -> &[Word] {
        &self.words
    }

    /// The points of all the words.
    pub fn points(&self) -> u64 {
        self.words.iter().map(|word| u64::from(word.points)).sum()
    }

    /// Looks a word up, in any letter case.
    pub fn get(&self, word: &str) -> Option<&Word> {
        Some(&self.words[self.position(&self.board.language().fold(word)?)?])
    }

    /// Where the word with these folded letters stands in [`Self::words`].
    pub(crate) fn position(&self, letters: &str) -> Option<usize> {
        self.words.binary_search_by(|word| word.letters().cmp(letters)).ok()
    }
}
