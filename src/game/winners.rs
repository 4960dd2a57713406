//! Who has won, or leads, in a few words.

use crate::phrase::{Phrase, Value};

/// The most names in one line.
const MOST_NAMED: usize = 4;

/// How a round came out, given its winners, and its number if that is worth saying.
pub(crate) fn who_won(names: Vec<Value>, round: Option<u32>) -> Phrase {
    let count = names.len();
    match round {
        Some(round) if count > MOST_NAMED => Phrase::ManyTieInRound { count, round },
        Some(round) if count > 1 => Phrase::TieInRound { names, round },
        Some(round) => Phrase::WinsRound { names, round },
        None if count > MOST_NAMED => Phrase::ManyTie { count },
        None if count > 1 => Phrase::Tie { names },
        None => Phrase::Wins { names },
    }
}

/// Who leads, given the leaders and how many take part.
pub(crate) fn who_leads(names: Vec<Value>, contenders: usize) -> Phrase {
    match names.len() {
        count if count == contenders => Phrase::AllAreLevel,
        count if count > MOST_NAMED => Phrase::ManyLead { count },
        count => Phrase::Lead { names, count },
    }
}

/// The place of a score among all the scores, from one. Those who are level share a place.
pub(crate) fn place_of(score: u64, all: impl IntoIterator<Item = u64>) -> usize {
    1 + all.into_iter().filter(|&other| other > score).count()
}
