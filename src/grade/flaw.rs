//! The classic mistakes, and the forms that each takes in a program.

use serde::Serialize;

use super::moves::{Direction, Wrap};
use crate::board::{Cell, Size};
use crate::rules::Rules;

/// The longest that a solver's shortest word is taken to be, past that of the rules.
const MOST_EXTRA_LETTERS: usize = 3;

/// What a solver does wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Mistake {
    /// It never steps in some direction.
    Direction,
    /// It uses a die twice.
    Reuse,
    /// It does not free a die when it returns.
    NoBacktrack,
    /// It does not go on past a whole word.
    StopsAtWord,
    /// It steps across the edge of the board.
    Wraps,
    /// It does not start from every cell.
    StartCells,
    /// It reads the Q tile in the other way.
    Qu,
    /// It has the wrong shortest length.
    MinLength,
    /// It prints a word more than once.
    Repeats,
    /// It runs out of time.
    TooSlow,
    /// It ends with an error.
    Failed,
}

/// One exact form of a mistake in the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Flaw {
    LostDirection(Direction),
    /// On boards of a size, no path starts in a cell.
    LostStart(Size, Cell),
    Reuse(Reuse),
    Leak(Leak),
    Stop(Stop),
    Wrap(Wrap),
    OtherQ,
    MinLength(usize),
}

/// Which used dice a solver steps on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reuse {
    /// The first, which it forgets to mark.
    First,
    /// Any but the one that it has just left.
    AllButLast,
    /// Any.
    All,
    /// Any, and even the one that it is on.
    AllAndOwn,
}

/// Which dice a solver fails to free, and until when.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Leak(pub(super) Stuck, pub(super) Until);

/// The dice that stay marked as used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stuck {
    /// Each that left the prefix alive.
    Chosen,
    /// Each that the search has started from, since the loop over the cells marks it.
    First,
    /// Each that ended a prefix, since the early return skips the line that frees it.
    Dead,
    /// Each that was tried, whether it left the prefix alive or ended it.
    Tried,
    /// All, in a search that goes on through dead prefixes.
    Unpruned,
    /// Each at which the solver stopped with a word, since that return skips the line that frees it.
    Stopped,
    /// Each chosen one but those, since that return comes before the line that marks it.
    Passed,
}

/// When the marks are wiped after all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Until {
    /// When the search starts from another cell.
    NextStart,
    /// Never.
    Never,
    /// Never, but a path may start on a marked die.
    NeverButStarts,
    /// In a solver that looks for one word after another, when it takes up the next.
    NextWord,
    /// In such a solver, also when it starts from another cell.
    NextWordOrStart,
}

/// At which words a solver returns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stop {
    /// Those that are long enough.
    Long,
    /// Those of them that it has not found before.
    New,
    /// Any.
    Any,
}

impl Flaw {
    /// Every flaw that can show by itself on boards of some sizes. Those that let a solver print more come first.
    pub(super) fn all(sizes: &[Size], rules: Rules) -> Vec<Self> {
        let mut flaws = vec![Self::OtherQ];
        flaws.extend([Reuse::First, Reuse::AllButLast, Reuse::All, Reuse::AllAndOwn].map(Self::Reuse));
        flaws.extend(Wrap::ALL.map(Self::Wrap));
        let lengths = 1..=rules.min_length() + MOST_EXTRA_LETTERS;
        flaws.extend(lengths.filter(|&length| length != rules.min_length()).map(Self::MinLength));
        flaws.extend([Stop::Long, Stop::New, Stop::Any].map(Self::Stop));
        flaws.extend(Direction::ALL.map(Self::LostDirection));
        for &size in sizes {
            flaws.extend(size.cells().map(|cell| Self::LostStart(size, cell)));
        }
        for stuck in [Stuck::Chosen, Stuck::Dead, Stuck::Tried, Stuck::Unpruned] {
            flaws.extend(Self::leaks_of(stuck));
        }
        flaws.extend([Until::Never, Until::NeverButStarts].map(|until| Self::Leak(Leak(Stuck::First, until))));
        flaws.extend([Until::NextWord, Until::NextWordOrStart].map(|until| Self::Leak(Leak(Stuck::Chosen, until))));
        flaws
    }

    /// The ways in which some dice can stay marked, in a solver that looks for all words at once.
    pub(super) fn leaks_of(stuck: Stuck) -> [Self; 3] {
        [Until::NextStart, Until::Never, Until::NeverButStarts].map(|until| Self::Leak(Leak(stuck, until)))
    }

    /// The mistake that it is a form of.
    pub(super) fn mistake(self) -> Mistake {
        match self {
            Self::LostDirection(_) => Mistake::Direction,
            Self::LostStart(..) => Mistake::StartCells,
            Self::Reuse(_) => Mistake::Reuse,
            Self::Leak(_) => Mistake::NoBacktrack,
            Self::Stop(_) => Mistake::StopsAtWord,
            Self::Wrap(_) => Mistake::Wraps,
            Self::OtherQ => Mistake::Qu,
            Self::MinLength(_) => Mistake::MinLength,
        }
    }

    /// Whether one solver can have both. It can lose many directions or starts, but has one form of each other mistake.
    pub(super) fn goes_with(self, other: Self) -> bool {
        self.mistake() != other.mistake() || matches!(self, Self::LostDirection(_) | Self::LostStart(..))
    }
}
