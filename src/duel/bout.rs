//! One board that both have played, and its scores. No word list has a say in them.

use std::collections::HashSet;

use serde::Serialize;

use crate::board::{Board, Cell};
use crate::rules::Rules;
use crate::solve::{Trace, Word};
use crate::words::Lexicon;

/// One player's words, as their paths.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Finds(pub(super) Vec<Vec<Cell>>);

impl Finds {
    /// Those of some words that a board can spell.
    pub(crate) fn of(board: &Board, words: &[String]) -> Self {
        let path = |word: &String| {
            let letters = board.language().fold_word(word)?;
            let trace = Trace::furthest(board, &letters);
            (trace.spelled == letters.len()).then_some(trace.path)
        };
        Self(words.iter().filter_map(path).collect())
    }

    /// Those that are long enough, each once.
    fn words(&self, board: &Board, rules: Rules) -> Vec<Word> {
        let spelled = |path: &Vec<Cell>| path.iter().map(|&cell| board.tile(cell).letters()).collect::<String>();
        let list = Lexicon::unranked(board.language(), self.0.iter().map(spelled));
        let (mut words, mut seen) = (Vec::new(), HashSet::new());
        for path in &self.0 {
            if let Some(entry) = list.entry(&spelled(path))
                && entry.length() >= rules.min_length()
                && seen.insert(entry.letters)
            {
                words.push(Word::new(entry, path.clone(), rules, board.language()));
            }
        }
        words
    }
}

/// A board, and the words of both.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Bout {
    pub(crate) board: Board,
    /// One's own, and the other's.
    pub(crate) finds: [Finds; 2],
}

/// What one of the two made of a bout.
#[derive(Clone, Debug)]
pub(crate) struct Side {
    /// The words that only they found.
    pub(crate) kept: Vec<Word>,
    /// Those that both found, which score for neither.
    pub(crate) cancelled: Vec<Word>,
    pub(crate) points: u64,
}

impl Bout {
    /// The same, as the other sees it.
    pub(crate) fn turned(mut self) -> Self {
        self.finds.reverse();
        self
    }

    /// One's own side, and the other's.
    pub(crate) fn sides(&self, rules: Rules) -> [Side; 2] {
        let [own, theirs] = self.finds.each_ref().map(|finds| finds.words(&self.board, rules));
        [(&own, &theirs), (&theirs, &own)].map(|(words, others)| {
            let others: HashSet<&str> = others.iter().map(Word::letters).collect();
            let (cancelled, kept): (Vec<Word>, _) =
                words.iter().cloned().partition(|word| others.contains(word.letters()));
            Side { points: kept.iter().map(|word| u64::from(word.points())).sum(), kept, cancelled }
        })
    }
}

/// How many bouts one has won, lost and drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Tally {
    pub(crate) won: u64,
    pub(crate) lost: u64,
    pub(crate) drawn: u64,
}

impl Tally {
    /// The same, as the other sees it.
    pub(crate) fn turned(self) -> Self {
        Self { won: self.lost, lost: self.won, ..self }
    }

    /// The same after one more bout, if there was one.
    pub(crate) fn after(self, bout: Option<&Bout>, rules: Rules) -> Self {
        match bout.map(|bout| bout.sides(rules)) {
            None => self,
            Some([own, theirs]) if own.points > theirs.points => Self { won: self.won + 1, ..self },
            Some([own, theirs]) if own.points < theirs.points => Self { lost: self.lost + 1, ..self },
            Some(_) => Self { drawn: self.drawn + 1, ..self },
        }
    }
}
