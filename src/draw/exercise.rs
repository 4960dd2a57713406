//! What a sheet sets: a board, its words, and how much help there is.

use std::str::FromStr;

use super::clue::Clues;
use crate::board::{Board, Cell, MAX_SIDE};
use crate::error::{Error, Result, choose};
use crate::generate::{Difficulty, SpellingBoard};
use crate::rules::Rules;
use crate::score::solve_once;
use crate::solve::{Solution, Word, paths_of};
use crate::words::Lexicon;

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
    /// Whether one word is traced, to show how it is done.
    pub(super) has_example: bool,
}

impl Level {
    /// All three levels, or else the one of a difficulty. The hardest has clues, unless the hints are chosen.
    pub fn chosen(all: bool, difficulty: Option<Difficulty>, hints: Option<Hints>) -> Vec<Self> {
        let stars = difficulty.map(|difficulty| match difficulty {
            Difficulty::Easy => 1,
            Difficulty::Medium => 2,
            Difficulty::Hard => 3,
        });
        let level = |stars| Self {
            stars,
            has_example: stars == Some(1),
            hints: hints.unwrap_or(if stars == Some(3) { Hints::Clues } else { Hints::Bank }),
        };
        if all { (1..=3).map(Some).map(level).collect() } else { vec![level(stars)] }
    }

    /// The one version of a sheet with no spelling words, whose board has some difficulty.
    pub fn open(difficulty: Option<Difficulty>) -> Vec<Self> {
        vec![Self { stars: None, hints: Hints::Bank, has_example: difficulty == Some(Difficulty::Easy) }]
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
    /// What stands before the word and is not on the board, such as `le`.
    pub(super) article: String,
}

/// A board with its answers.
#[derive(Clone, Debug)]
pub struct Exercise {
    pub(super) solution: Solution,
    pub(super) spelling: Vec<Placed>,
    /// Well-known words that could be traced as an example, the best first. None gives a spelling word away.
    pub(super) examples: Vec<Word>,
}

impl Exercise {
    /// Finding any words on a board.
    pub fn open(board: &Board, lexicon: &Lexicon, rules: Rules) -> Result<Self> {
        board.size().at_most(MAX_SIDE, "a board to print")?;
        let solution = solve_once(board, lexicon, rules)?;
        let mut examples: Vec<Word> = solution.words().iter().filter(|word| word.is_common()).cloned().collect();
        examples
            .sort_by_key(|word| (lexicon.entry(word.letters()).map(|entry| entry.level), word.length().abs_diff(4)));
        examples.truncate(20);
        Ok(Self { solution, spelling: Vec::new(), examples })
    }

    /// Finding the spelling words first.
    pub fn spelling(made: &SpellingBoard, lexicon: &Lexicon, rules: Rules, clues: &Clues<'_>) -> Result<Self> {
        let mut exercise = Self::open(&made.board, lexicon, rules)?;
        exercise.examples.retain(|word| clues.hidden(word.text()) == word.text());
        for word in &made.words {
            let path = paths_of(exercise.solution.board(), &word.letters).into_iter().next().unwrap_or_default();
            let (written, article) = (word.written.clone(), lexicon.language().article_of(&word.written).into());
            exercise.spelling.push(Placed {
                written,
                letters: word.letters.clone(),
                path,
                clue: clues.clue(word),
                article,
            });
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
