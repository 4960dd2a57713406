//! One round: who sits at it, and what each has found.

use std::collections::HashSet;
use std::time::Duration;

use super::{Refusal, Verdict};
use crate::board::Board;
use crate::rules::Rules;
use crate::solve::{Solution, Trace, Word};
use crate::text::is_blank;
use crate::words::Lexicon;

/// A seat's place at its round, in the order of sitting down.
pub(crate) type SeatId = usize;

/// A word that a seat found.
#[derive(Clone, Debug)]
pub(crate) struct Find {
    pub(crate) word: Word,
    /// The time since the round began.
    #[expect(dead_code, reason = "no front end shows it")]
    pub(crate) at: Duration,
}

/// One player, human or not.
#[derive(Clone, Debug, Default)]
pub(crate) struct Seat {
    is_computer: bool,
    /// Keeps shared words, and may play words one letter shorter.
    has_handicap: bool,
    finds: Vec<Find>,
    /// The letters of each find, for look-up.
    found: HashSet<Box<str>>,
}

impl Seat {
    /// A seat for a person.
    pub(crate) fn person(has_handicap: bool) -> Self {
        Self { has_handicap, ..Self::default() }
    }

    /// A seat for the computer, with all that it will find.
    pub(crate) fn computer(finds: impl IntoIterator<Item = Find>) -> Self {
        let mut seat = Self { is_computer: true, ..Self::default() };
        finds.into_iter().for_each(|find| seat.add(find));
        seat
    }

    /// Whether the computer sits here.
    pub(crate) fn is_computer(&self) -> bool {
        self.is_computer
    }

    /// Whether it keeps shared words and may play shorter ones.
    pub(crate) fn has_handicap(&self) -> bool {
        self.has_handicap
    }

    /// Its words, in the order found.
    pub(crate) fn words(&self) -> impl DoubleEndedIterator<Item = &Word> + ExactSizeIterator {
        self.finds.iter().map(|find| &find.word)
    }

    /// Whether it found this word.
    pub(crate) fn has(&self, word: &Word) -> bool {
        self.found.contains(word.letters())
    }

    /// The points of its words, before any cancel.
    pub(crate) fn score(&self) -> u64 {
        self.words().map(|word| u64::from(word.points())).sum()
    }

    /// Adds a new word.
    fn add(&mut self, find: Find) {
        self.found.insert(find.word.letters().into());
        self.finds.push(find);
    }
}

/// One board being played. It reads no clock: each guess comes with its time, so replaying the guesses restores it.
#[derive(Clone, Debug)]
pub(crate) struct Round {
    solution: Solution,
    lexicon: Lexicon,
    rules: Rules,
    seats: Vec<Seat>,
}

impl Round {
    /// A round with no seats yet, on a board that was solved with this lexicon and these rules.
    pub(crate) fn new(solution: Solution, lexicon: Lexicon, rules: Rules) -> Self {
        Self { solution, lexicon, rules, seats: Vec::new() }
    }

    /// Adds a seat.
    pub(crate) fn sit(&mut self, seat: Seat) -> SeatId {
        self.seats.push(seat);
        self.seats.len() - 1
    }

    /// The board.
    pub(crate) fn board(&self) -> &Board {
        self.solution.board()
    }

    /// Every word on the board.
    pub(crate) fn solution(&self) -> &Solution {
        &self.solution
    }

    /// The rules.
    pub(crate) fn rules(&self) -> Rules {
        self.rules
    }

    /// The seats, by [`SeatId`].
    pub(crate) fn seats(&self) -> &[Seat] {
        &self.seats
    }

    /// Judges a guess, and gives the seat the word if it is good.
    pub(crate) fn guess(&mut self, seat: SeatId, typed: &str, elapsed: Duration) -> Verdict {
        let word = self.judge(seat, typed, elapsed)?;
        self.seats[seat].add(Find { word: word.clone(), at: elapsed });
        Ok(word)
    }

    /// Judges a guess and changes nothing. The refusals are tried in the order that players are promised.
    pub(crate) fn judge(&self, seat: SeatId, typed: &str, elapsed: Duration) -> Verdict {
        let seat = &self.seats[seat];
        if self.rules.time_limit().is_some_and(|limit| elapsed >= limit) {
            return Err(Refusal::TimeIsUp);
        }
        let typed = typed.replace(is_blank, "");
        let letters = self.lexicon.language().fold(&typed);
        let min_length = self.min_length(seat);
        if letters.as_ref().unwrap_or(&typed).chars().count() < min_length {
            return Err(Refusal::TooShort { min_length });
        }
        let entry = letters.and_then(|letters| self.lexicon.entry(&letters)).ok_or(Refusal::NotInDictionary)?;
        if seat.found.contains(entry.letters) {
            return Err(Refusal::AlreadyFound);
        }
        if let Some(position) = self.solution.position(entry.letters) {
            return Ok(self.solution.words()[position].clone());
        }
        // A handicap allows words that are too short for the solution, and those trace to their end.
        let trace = Trace::furthest(self.board(), entry.letters);
        if trace.spelled == entry.letters.len() {
            return Ok(Word::new(entry, trace.path, self.rules));
        }
        Err(Refusal::not_on_board(self.board(), entry.letters, &trace))
    }

    /// The fewest letters that a seat may play. A handicap takes one off, down to two.
    pub(crate) fn min_length(&self, seat: &Seat) -> usize {
        let usual = self.rules.min_length();
        usual - usize::from(seat.has_handicap && usual > 2)
    }
}
