//! One player at a round, and what they have found.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use super::Opponent;
use crate::rules::Rules;
use crate::solve::{Solution, Word};

/// A seat's place at its round, in the order of sitting down.
pub(crate) type SeatId = usize;

/// One player, human or not.
#[derive(Clone, Debug, Default)]
pub(crate) struct Seat {
    /// How the computer plays here, and its seed.
    computer: Option<(Opponent, u64)>,
    has_handicap: bool,
    /// Each word with the time since the round began.
    finds: Vec<(Duration, Word)>,
    /// The letters of each find, for look-up.
    found: HashSet<Box<str>>,
    /// How many hints it has had of each word.
    pub(super) hints: HashMap<Box<str>, usize>,
}

impl Seat {
    /// A seat for a person. With a handicap it keeps shared words, and may play words one letter shorter.
    pub(crate) fn person(has_handicap: bool) -> Self {
        Self { has_handicap, ..Self::default() }
    }

    /// A seat for the computer.
    pub(crate) fn computer(opponent: Opponent, seed: u64) -> Self {
        Self { computer: Some((opponent, seed)), ..Self::default() }
    }

    /// How the computer plays here, if it does.
    pub(crate) fn opponent(&self) -> Option<Opponent> {
        self.computer.map(|(opponent, _)| opponent)
    }

    /// Whether it keeps shared words and may play shorter ones.
    pub(crate) fn has_handicap(&self) -> bool {
        self.has_handicap
    }

    /// Its words, in the order found. The computer's are all that it will find by the end.
    pub(crate) fn words(&self) -> impl DoubleEndedIterator<Item = &Word> + ExactSizeIterator {
        self.finds.iter().map(|(_, word)| word)
    }

    /// How many words it had found by some time.
    pub(crate) fn count_at(&self, elapsed: Duration) -> usize {
        self.finds.iter().filter(|(at, _)| *at <= elapsed).count()
    }

    /// Whether it found the word with these letters.
    pub(crate) fn has(&self, letters: &str) -> bool {
        self.found.contains(letters)
    }

    /// Whether it had a hint of this word.
    pub(crate) fn had_hint_of(&self, word: &Word) -> bool {
        self.hints.contains_key(word.letters())
    }

    /// Whether it had any hint.
    pub(crate) fn had_hints(&self) -> bool {
        !self.hints.is_empty()
    }

    /// The points of its words, before any cancel.
    pub(crate) fn score(&self) -> u64 {
        self.words().map(|word| u64::from(word.points())).sum()
    }

    /// Adds a new word.
    pub(super) fn add(&mut self, at: Duration, word: Word) {
        self.found.insert(word.letters().into());
        self.finds.push((at, word));
    }

    /// Brings its words into line with the board's: the computer plans anew, and a person loses what no longer counts.
    pub(super) fn refresh(&mut self, solution: &Solution, rules: Rules, counts: impl Fn(&Word) -> bool) {
        let mut finds = std::mem::take(&mut self.finds);
        if let Some((opponent, seed)) = self.computer {
            finds = opponent.plan(solution, rules, seed).into_iter().map(|(at, word)| (at, word.clone())).collect();
        }
        self.found.clear();
        finds.into_iter().filter(|(_, word)| counts(word)).for_each(|(at, word)| self.add(at, word));
    }
}
