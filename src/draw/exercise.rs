//! What a sheet sets: a board, its words, and how much help there is.

use std::str::FromStr;

use super::clue::clue;
use crate::board::{Board, Cell, MAX_SIDE};
use crate::error::{Error, Result, choose};
use crate::generate::{Difficulty, SpellingBoard};
use crate::rules::Rules;
use crate::score::solve_once;
use crate::solve::{Solution, paths_of};
use crate::words::{Lexicon, Meaning};

/// What a sheet says of its spelling words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hints {
    /// The words themselves.
    Bank,
    /// A clue to each.
    Clues,
    /// Only how many there are.
    None,
}

impl FromStr for Hints {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        choose("kind of hint", name, [("bank", Self::Bank), ("clues", Self::Clues), ("none", Self::None)])
    }
}

/// One version of a spelling sheet.
#[derive(Clone, Copy, Debug)]
pub struct Level {
    /// How many stars mark it, from 1 to 3, if a level was chosen.
    pub(super) stars: Option<usize>,
    pub(super) hints: Hints,
}

impl Level {
    /// All three levels, or else the one of a difficulty. The hardest has clues, unless the hints are chosen.
    pub fn chosen(all: bool, difficulty: Option<Difficulty>, hints: Option<Hints>) -> Vec<Self> {
        let stars = difficulty.map(|difficulty| match difficulty {
            Difficulty::Easy => 1,
            Difficulty::Medium => 2,
            Difficulty::Hard => 3,
        });
        let level =
            |stars| Self { stars, hints: hints.unwrap_or(if stars == Some(3) { Hints::Clues } else { Hints::Bank }) };
        if all { (1..=3).map(Some).map(level).collect() } else { vec![level(stars)] }
    }

    /// Whether it needs clues, and so perhaps the meanings.
    pub fn has_clues(self) -> bool {
        self.hints == Hints::Clues
    }

    /// Whether the first tile of each word is shaded.
    pub(super) fn shades_starts(self) -> bool {
        self.stars == Some(1)
    }
}

/// A spelling word on its board.
#[derive(Clone, Debug)]
pub(super) struct Placed {
    pub(super) written: String,
    pub(super) letters: String,
    pub(super) path: Vec<Cell>,
    pub(super) clue: String,
}

/// A board with its answers.
#[derive(Clone, Debug)]
pub struct Exercise {
    pub(super) solution: Solution,
    pub(super) spelling: Vec<Placed>,
}

impl Exercise {
    /// Finding any words on a board.
    pub fn open(board: &Board, lexicon: &Lexicon, rules: Rules) -> Result<Self> {
        board.size().at_most(MAX_SIDE, "a board to print")?;
        Ok(Self { solution: solve_once(board, lexicon, rules)?, spelling: Vec::new() })
    }

    /// Finding the spelling words first. `meanings_of` is asked for the folded letters of each that has no sentence.
    pub fn spelling(
        SpellingBoard { board, words }: &SpellingBoard,
        lexicon: &Lexicon,
        rules: Rules,
        meanings_of: impl Fn(&str) -> Vec<Meaning>,
    ) -> Result<Self> {
        let mut exercise = Self::open(board, lexicon, rules)?;
        for word in words {
            let path = paths_of(exercise.solution.board(), &word.letters).into_iter().next().unwrap_or_default();
            let clue = clue(word, || meanings_of(&word.letters));
            exercise.spelling.push(Placed { written: word.written.clone(), letters: word.letters.clone(), path, clue });
        }
        Ok(exercise)
    }

    /// The board.
    pub fn board(&self) -> &Board {
        self.solution.board()
    }

    /// Whether some folded letters are one of the spelling words.
    pub(super) fn asks_for(&self, letters: &str) -> bool {
        self.spelling.iter().any(|word| word.letters == letters)
    }

    /// How many words a pupil can be expected to know: the spelling words, and the other common ones.
    pub(super) fn known_words(&self) -> usize {
        let others = self.solution.words().iter().filter(|word| word.is_common() && !self.asks_for(word.letters()));
        self.spelling.len() + others.count()
    }
}
