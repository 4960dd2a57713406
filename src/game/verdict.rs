//! Why a guess earns nothing, and the sentence that tells the player.

use std::fmt;

use crate::board::Board;
use crate::phrase::Phrase;
use crate::solve::{Obstacle, Trace};
use crate::words::Ruling;

/// What is wrong with a guess. Where several things are, it is the first of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RefusalKind {
    /// The round's clock has run out.
    TimeIsUp,
    /// It has too few letters.
    TooShort,
    /// It is not one of the words that count.
    NotInDictionary,
    /// The seat has it already.
    AlreadyFound,
    /// No path spells it.
    NotOnBoard,
}

impl RefusalKind {
    /// The words that scripts match on.
    pub(crate) fn label(self) -> &'static str {
        match self {
            Self::TimeIsUp => "time is up",
            Self::TooShort => "too short",
            Self::NotInDictionary => "not in the dictionary",
            Self::AlreadyFound => "already found",
            Self::NotOnBoard => "not on the board",
        }
    }
}

/// Why a guess earns nothing. It displays as the reason for the player, such as `too short; a word needs 3 letters or
/// more`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal {
    kind: RefusalKind,
    phrase: Box<Phrase>,
}

impl Refusal {
    /// What is wrong, for programs.
    pub fn kind(&self) -> RefusalKind {
        self.kind
    }

    /// The reason for the player.
    pub(crate) fn phrase(&self) -> Phrase {
        (*self.phrase).clone()
    }

    /// The refusal of a guess that comes too late.
    pub(crate) fn time_is_up() -> Self {
        Self { kind: RefusalKind::TimeIsUp, phrase: Phrase::TimeIsUp.into() }
    }

    /// The refusal of a word that is not new.
    pub(super) fn already_found() -> Self {
        Self { kind: RefusalKind::AlreadyFound, phrase: Phrase::AlreadyFound.into() }
    }

    /// The refusal of what is no word here.
    pub(super) fn no_word(ruling: Ruling) -> Self {
        let (kind, phrase) = match ruling {
            Ruling::TooShort(count) => (RefusalKind::TooShort, Phrase::TooShort { count }),
            Ruling::Unknown => (RefusalKind::NotInDictionary, Phrase::NotInDictionary),
            _ => (RefusalKind::NotInDictionary, Phrase::NotAWord { reason: ruling.ground().into() }),
        };
        Self { kind, phrase: phrase.into() }
    }

    /// The refusal of a word whose trace stops short.
    pub(super) fn not_on_board(board: &Board, letters: &str, trace: &Trace) -> Self {
        let (traced, rest) = letters.split_at(trace.spelled);
        let letter = board.language().upper(&rest.chars().take(1).collect::<String>());
        let mut reason = Box::new(match trace.obstacle(board, letters) {
            Obstacle::Absent => Phrase::NoSuchDie { letter },
            Obstacle::OnlyWithin(face) => Phrase::OnlyWithinFace { letter, face: face.to_string() },
            Obstacle::Used => Phrase::DieIsUsed { letter },
            Obstacle::Apart => Phrase::DieIsApart { letter },
        });
        if !traced.is_empty() {
            reason = Phrase::TracedSoFar { letters: board.language().upper(traced), reason }.into();
        }
        Self { kind: RefusalKind::NotOnBoard, phrase: Phrase::NotOnBoard { reason }.into() }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.phrase.fmt(f)
    }
}

impl std::error::Error for Refusal {}
