//! One round: who sits at it, and what each has found.

use std::time::Duration;

use super::{Refusal, Seat, SeatId, Verdict};
use crate::board::{Board, Cell};
use crate::error::Result;
use crate::rules::Rules;
use crate::score::solve_once;
use crate::solve::{Solution, Trace, Word};
use crate::text::is_blank;
use crate::words::Lexicon;

/// One board being played. It reads no clock: each guess comes with its time, so replaying the guesses restores it.
#[derive(Clone, Debug)]
pub(crate) struct Round {
    solution: Solution,
    lexicon: Lexicon,
    rules: Rules,
    seats: Vec<Seat>,
    /// Whether all the seats fill one list.
    is_cooperative: bool,
}

impl Round {
    /// A round with no seats yet, on a board that was solved with this lexicon and these rules.
    pub(crate) fn new(solution: Solution, lexicon: Lexicon, rules: Rules) -> Self {
        Self { solution, lexicon, rules, seats: Vec::new(), is_cooperative: false }
    }

    /// The same round for a team: a word that anyone has found is found for all.
    pub(crate) fn cooperative(self) -> Self {
        Self { is_cooperative: true, ..self }
    }

    /// How many words a team aims for: half the common ones, or as many as its players can type.
    pub(crate) fn team_goal(&self) -> Option<usize> {
        let common = self.solution.words().iter().filter(|word| word.is_common()).count();
        self.is_cooperative.then(|| common.div_ceil(2).min(5 + 10 * self.seats.len()).max(1))
    }

    /// Whether hints are fair, which they are unless people play against each other.
    pub(crate) fn allows_hints(&self) -> bool {
        self.is_cooperative || self.seats.iter().filter(|seat| seat.opponent().is_none()).count() == 1
    }

    /// Adds a seat.
    pub(crate) fn sit(&mut self, mut seat: Seat) -> SeatId {
        seat.refresh(&self.solution, self.rules, |_| true);
        self.seats.push(seat);
        self.seats.len() - 1
    }

    /// Changes the words that count, in mid-round. A word that no longer counts leaves every seat.
    pub(crate) fn change_lexicon(&mut self, lexicon: Lexicon) -> Result<()> {
        self.solution = solve_once(self.board(), &lexicon, self.rules)?;
        for seat in &mut self.seats {
            seat.refresh(&self.solution, self.rules, |word| lexicon.entry(word.letters()).is_some());
        }
        self.lexicon = lexicon;
        Ok(())
    }

    /// The board.
    pub(crate) fn board(&self) -> &Board {
        self.solution.board()
    }

    /// Every word on the board.
    pub(crate) fn solution(&self) -> &Solution {
        &self.solution
    }

    /// The words that count.
    pub(crate) fn lexicon(&self) -> &Lexicon {
        &self.lexicon
    }

    /// The rules.
    pub(crate) fn rules(&self) -> Rules {
        self.rules
    }

    /// The seats, by [`SeatId`].
    pub(crate) fn seats(&self) -> &[Seat] {
        &self.seats
    }

    /// One seat, to change.
    pub(super) fn seat_mut(&mut self, id: SeatId) -> &mut Seat {
        &mut self.seats[id]
    }

    /// The time that remains, or `None` if there is no clock.
    pub(crate) fn time_left(&self, elapsed: Duration) -> Option<Duration> {
        self.rules.time_limit().map(|limit| limit.saturating_sub(elapsed))
    }

    /// Whether a word is no longer new to a seat.
    pub(super) fn is_taken(&self, id: SeatId, letters: &str) -> bool {
        self.seats[id].has(letters) || self.is_cooperative && self.seats.iter().any(|seat| seat.has(letters))
    }

    /// Judges a guess, and gives the seat the word if it is good.
    pub(crate) fn guess(&mut self, id: SeatId, typed: &str, elapsed: Duration) -> Verdict {
        self.judge(id, typed, elapsed).inspect(|word| self.seats[id].add(elapsed, word.clone()))
    }

    /// Judges a guess and changes nothing. The refusals are tried in the order that players are promised.
    pub(crate) fn judge(&self, id: SeatId, typed: &str, elapsed: Duration) -> Verdict {
        if self.time_left(elapsed) == Some(Duration::ZERO) {
            return Err(Refusal::TimeIsUp);
        }
        let typed = typed.replace(is_blank, "");
        let letters = self.lexicon.language().fold(&typed);
        let min_length = self.min_length(id);
        if letters.as_ref().unwrap_or(&typed).chars().count() < min_length {
            return Err(Refusal::TooShort { min_length });
        }
        let entry = letters.and_then(|letters| self.lexicon.entry(&letters)).ok_or(Refusal::NotInDictionary)?;
        if self.is_taken(id, entry.letters) {
            return Err(Refusal::AlreadyFound);
        }
        Ok(match self.solution.position(entry.letters) {
            Some(position) => self.solution.words()[position].clone(),
            // A handicap allows words that are too short for the solution, and those trace to their end.
            None => Word::new(entry, self.trace(entry.letters).map_err(|(_, refusal)| refusal)?, self.rules),
        })
    }

    /// A path that spells some folded letters, or else the furthest path and what stops it.
    pub(crate) fn trace(&self, letters: &str) -> Result<Vec<Cell>, (Vec<Cell>, Refusal)> {
        let trace = Trace::furthest(self.board(), letters);
        if trace.spelled == letters.len() {
            return Ok(trace.path);
        }
        let refusal = Refusal::not_on_board(self.board(), letters, &trace);
        Err((trace.path, refusal))
    }

    /// The fewest letters that a seat may play. A handicap takes one off, down to two.
    pub(crate) fn min_length(&self, id: SeatId) -> usize {
        let usual = self.rules.min_length();
        usual - usize::from(self.seats[id].has_handicap() && usual > 2)
    }
}
