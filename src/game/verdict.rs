//! What a guess comes to, and the sentence that tells the player why.

use std::fmt;

use crate::board::Board;
use crate::solve::{Obstacle, Trace, Word};
use crate::text::counted;

/// The word that a guess earned, or why it earned nothing.
pub(crate) type Verdict = Result<Word, Refusal>;

/// Why a guess adds nothing. It displays as a sentence that starts with its fixed phrase.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    TimeIsUp,
    TooShort {
        min_length: usize,
    },
    NotInDictionary,
    AlreadyFound,
    NotOnBoard {
        /// As much of the word as can be traced, in capitals.
        traced: String,
        /// The letter after that, as a capital.
        next: String,
        obstacle: Obstacle,
    },
}

impl Refusal {
    /// The refusal of a word whose trace stops short.
    pub(super) fn not_on_board(board: &Board, letters: &str, trace: &Trace) -> Self {
        let (traced, rest) = letters.split_at(trace.spelled);
        let next: String = rest.chars().take(1).collect();
        let upper = |text: &str| board.language().upper(text);
        Self::NotOnBoard { traced: upper(traced), next: upper(&next), obstacle: trace.obstacle(board, letters) }
    }

    /// The words that scripts match on.
    pub(crate) fn phrase(&self) -> &'static str {
        match self {
            Self::TimeIsUp => "time is up",
            Self::TooShort { .. } => "too short",
            Self::NotInDictionary => "not in the dictionary",
            Self::AlreadyFound => "already found",
            Self::NotOnBoard { .. } => "not on the board",
        }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.phrase())?;
        match self {
            Self::TooShort { min_length } => write!(f, "; a word needs {} or more", counted(*min_length, "letter")),
            Self::NotOnBoard { traced, next, obstacle } => {
                f.write_str("; ")?;
                if !traced.is_empty() {
                    write!(f, "you can trace {traced}, but ")?;
                }
                match obstacle {
                    Obstacle::Absent => write!(f, "no die shows {next}"),
                    Obstacle::OnlyWithin(face) => write!(f, "{next} comes only as {face}"),
                    Obstacle::Used => write!(f, "the {next} is used already"),
                    Obstacle::Apart => write!(f, "no {next} touches its end"),
                }
            }
            Self::TimeIsUp | Self::NotInDictionary | Self::AlreadyFound => Ok(()),
        }
    }
}
