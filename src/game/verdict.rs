//! Why a guess earns nothing, and the sentence that tells the player.

use std::fmt;

use crate::board::Board;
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
    pub(crate) fn phrase(self) -> &'static str {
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
    detail: Option<String>,
}

impl Refusal {
    /// What is wrong, for programs.
    pub fn kind(&self) -> RefusalKind {
        self.kind
    }

    /// A refusal that needs no more said.
    pub(crate) fn new(kind: RefusalKind) -> Self {
        Self { kind, detail: None }
    }

    /// The refusal of what is no word here.
    pub(super) fn no_word(ruling: Ruling) -> Self {
        let kind =
            if matches!(ruling, Ruling::TooShort(_)) { RefusalKind::TooShort } else { RefusalKind::NotInDictionary };
        Self { kind, detail: (ruling != Ruling::Unknown).then(|| ruling.ground()) }
    }

    /// The refusal of a word whose trace stops short.
    pub(super) fn not_on_board(board: &Board, letters: &str, trace: &Trace) -> Self {
        let (traced, rest) = letters.split_at(trace.spelled);
        let next = board.language().upper(&rest.chars().take(1).collect::<String>());
        let obstacle = match trace.obstacle(board, letters) {
            Obstacle::Absent => format!("no die shows {next}"),
            Obstacle::OnlyWithin(face) => format!("{next} comes only as {face}"),
            Obstacle::Used => format!("the {next} is used already"),
            Obstacle::Apart => format!("no {next} touches its end"),
        };
        let detail = match traced {
            "" => obstacle,
            traced => format!("you can trace {}, but {obstacle}", board.language().upper(traced)),
        };
        Self { kind: RefusalKind::NotOnBoard, detail: Some(detail) }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.kind.phrase())?;
        self.detail.iter().try_for_each(|detail| write!(f, "; {detail}"))
    }
}

impl std::error::Error for Refusal {}
