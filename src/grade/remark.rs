//! What is said of a solver.

use super::flaw::Mistake;
use crate::board::{Board, Cell};
use crate::phrase::Phrase;

/// One thing that is said of a solver.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    /// The mistake that it names, unless it is about what no mistake explains.
    pub mistake: Option<Mistake>,
    /// What is wrong, and where to look.
    pub phrase: Phrase,
    /// The smallest case of it.
    pub example: Example,
}

/// A remark, after the number of wrong words that it accounts for.
pub(super) type Weighed = (usize, Remark);

/// A wrong word on a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Example {
    /// The board.
    pub board: Board,
    /// Names the word, and says whether it is missing, extra or repeated.
    pub phrase: Phrase,
    /// The dice that spell it, rightly or as the solver does. It is empty if that is not known.
    pub path: Vec<Cell>,
}
