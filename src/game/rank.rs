//! How far a seat has come on a board, and which of its words stand out.

use serde::Serialize;

use super::{Round, SeatId};
use crate::solve::Word;

/// How many ranks there are above the start.
const RANKS: usize = 5;
/// What each takes, in percent of the common words. In a game, few find more than a fifth of them in the time.
const GAME_STEPS: [usize; RANKS] = [3, 8, 15, 25, 40];
const PUZZLE_STEPS: [usize; RANKS] = [10, 30, 55, 80, 100];
/// The letters of a long word.
const LONG_WORD: usize = 6;
/// The fewest letters of a best word. A poor board has a dozen that tie with four.
const SHORTEST_BEST: usize = 5;

/// Where a seat stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Rank {
    /// From 0 at the start to 5.
    pub level: usize,
    /// How many more words the next rank takes, if there is one.
    pub to_next: Option<usize>,
}

/// What is special about a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Feat {
    /// It has six letters or more.
    Long,
    /// No common word of the board is worth more. In a puzzle it is the showpiece: the longest that is required.
    Best,
}

/// What the words of one board are measured against.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Feats {
    is_puzzle: bool,
    best: (u32, usize),
}

impl Feats {
    /// Those of a round's board.
    pub(crate) fn of(round: &Round) -> Self {
        let mut feats = Self { is_puzzle: round.rules().is_puzzle(), best: (0, 0) };
        for word in round.solution().words().iter().filter(|word| word.is_common()) {
            feats.best = feats.best.max(feats.worth(word));
        }
        feats
    }

    /// What is special about a word, if anything is.
    pub(crate) fn of_word(self, word: &Word) -> Option<Feat> {
        let can_be_best = word.length() >= SHORTEST_BEST && (word.is_common() || !self.is_puzzle);
        if can_be_best && self.worth(word) >= self.best {
            Some(Feat::Best)
        } else {
            (word.length() >= LONG_WORD).then_some(Feat::Long)
        }
    }

    /// What words are compared by.
    fn worth(self, word: &Word) -> (u32, usize) {
        (if self.is_puzzle { 0 } else { word.points() }, word.length())
    }
}

impl Round {
    /// A seat's rank. In a game every word counts towards it, and in a puzzle only those that are required.
    pub(crate) fn rank(&self, id: SeatId) -> Rank {
        let (words, is_puzzle) = (self.solution().words(), self.rules().is_puzzle());
        let counts = |word: &&Word| word.is_common() || !is_puzzle;
        let found: usize = self.side(id).map(|seat| seat.words().filter(counts).count()).sum();
        let common = words.iter().filter(|word| word.is_common()).count();
        let within_reach = words.iter().filter(counts).count().max(1);
        for (level, percent) in if is_puzzle { PUZZLE_STEPS } else { GAME_STEPS }.into_iter().enumerate() {
            // Each rank takes a word more than the last, as long as the board has one.
            let needed = (common * percent).div_ceil(100).max(level + 1).min(within_reach);
            if found < needed {
                return Rank { level, to_next: Some(needed - found) };
            }
        }
        Rank { level: RANKS, to_next: None }
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::{Lexicon, Rules};

    fn round(board: &str, rules: Rules) -> (Round, SeatId) {
        let mut round = Round::new(&board.parse().unwrap(), &Lexicon::english(), rules).unwrap();
        let seat = round.seat_player();
        (round, seat)
    }

    #[test]
    fn the_rank_rises_just_when_it_said_it_would_and_reaches_the_top_on_any_board() {
        for board in ["stng/eiae/drls/sepo", "euir/panv/lmet/outw", "ca/ts", "xcat/xxxs"] {
            for rules in [Rules::CLASSIC, Rules::PUZZLE] {
                let (mut round, seat) = round(board, rules);
                assert_eq!(round.rank(seat).level, 0);
                for word in round.solution().words().to_vec() {
                    let before = round.rank(seat);
                    round.guess(seat, word.text(), Duration::ZERO).unwrap();
                    let counts = word.is_common() || !rules.is_puzzle();
                    assert_eq!(round.rank(seat).level > before.level, counts && before.to_next == Some(1), "{board}");
                    let is_cleared = round.puzzle(seat).map(|puzzle| puzzle.left.is_empty());
                    assert!(is_cleared.is_none_or(|is_cleared| is_cleared == (round.rank(seat).level == RANKS)));
                }
                assert_eq!(round.rank(seat), Rank { level: RANKS, to_next: None }, "{board}");
            }
        }
    }

    #[test]
    fn a_long_word_and_the_best_one_stand_out_but_none_on_a_poor_board() {
        let feat = |board, word| {
            let (round, _) = round(board, Rules::CLASSIC);
            Feats::of(&round).of_word(round.solution().get(word).unwrap())
        };
        let feats = ["plan", "planet", "planets"].map(|word| feat("planets/", word));
        assert_eq!(feats, [None, Some(Feat::Long), Some(Feat::Best)]);
        assert_eq!(feat("ca/ts", "cats"), None);
    }
}
