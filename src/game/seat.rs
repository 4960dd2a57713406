//! One player at a round, and what they have found.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use super::{Opponent, Player};
use crate::rules::Rules;
use crate::solve::{Solution, Word};

/// Names a seat at a [`Round`](crate::Round).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SeatId(pub(crate) usize);

/// One player, human or not.
#[derive(Clone, Debug)]
pub struct Seat {
    player: Player,
    /// Each word with the time since the round began.
    finds: Vec<(Duration, Word)>,
    /// The letters of each find, for look-up.
    found: HashSet<Box<str>>,
    /// How many hints it has had of each word.
    hints: HashMap<Box<str>, usize>,
    /// Its wrong guesses, where those are counted.
    pub(super) strikes: HashSet<Box<str>>,
}

impl Seat {
    /// A seat at a board. The computer plans all its words at once.
    pub(super) fn new(player: Player, solution: &Solution, rules: Rules) -> Self {
        let mut seat =
            Self { player, finds: Vec::new(), found: HashSet::new(), hints: HashMap::new(), strikes: HashSet::new() };
        seat.refresh(solution, rules, |_| true);
        seat
    }

    /// How the computer plays here, if it does.
    pub fn opponent(&self) -> Option<Opponent> {
        self.player.opponent
    }

    /// Whether it keeps shared words and may play shorter ones.
    pub fn has_handicap(&self) -> bool {
        self.player.handicap
    }

    /// The team that it plays for, if there are teams.
    pub fn team(&self) -> Option<usize> {
        self.player.team
    }

    /// Its words, in the order found. The computer's are all that it will find by the end.
    pub fn words(&self) -> impl DoubleEndedIterator<Item = &Word> + ExactSizeIterator {
        self.finds.iter().map(|(_, word)| word)
    }

    /// When it found each word.
    pub fn times(&self) -> impl Iterator<Item = Duration> {
        self.finds.iter().map(|&(at, _)| at)
    }

    /// How many words it had found by some time.
    pub fn count_at(&self, elapsed: Duration) -> usize {
        self.times().filter(|&at| at <= elapsed).count()
    }

    /// Whether it found the word with these letters.
    pub fn has(&self, letters: &str) -> bool {
        self.found.contains(letters)
    }

    /// How many hints it had of a word.
    pub(super) fn hints_of(&self, word: &Word) -> usize {
        self.hints.get(word.letters()).copied().unwrap_or(0)
    }

    /// Counts one more hint of the word with these letters.
    pub(super) fn count_hint(&mut self, letters: &str) {
        *self.hints.entry(letters.into()).or_default() += 1;
    }

    /// Whether it had a hint of this word.
    pub fn had_hint_of(&self, word: &Word) -> bool {
        self.hints.contains_key(word.letters())
    }

    /// Whether it had any hint.
    pub fn had_hints(&self) -> bool {
        !self.hints.is_empty()
    }

    /// The points of its words, before any cancel.
    pub fn points(&self) -> u64 {
        self.words().map(|word| u64::from(word.points())).sum()
    }

    /// Adds a new word.
    pub(super) fn add(&mut self, at: Duration, word: Word) {
        self.found.insert(word.letters().into());
        self.finds.push((at, word));
    }

    /// Takes all its words away.
    pub(super) fn clear(&mut self) {
        self.finds.clear();
        self.found.clear();
    }

    /// Brings its words into line with the board's: the computer plans anew, and a person loses what no longer counts.
    pub(super) fn refresh(&mut self, solution: &Solution, rules: Rules, counts: impl Fn(&Word) -> bool) {
        let mut finds = std::mem::take(&mut self.finds);
        if let Player { opponent: Some(opponent), seed, rating, .. } = self.player {
            finds =
                opponent.plan(solution, rules, seed, rating).into_iter().map(|(at, word)| (at, word.clone())).collect();
        }
        self.found.clear();
        for (at, word) in finds.into_iter().filter(|(_, word)| counts(word)) {
            self.add(at, word);
        }
    }
}
