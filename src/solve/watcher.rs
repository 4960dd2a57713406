//! How the recursive search is watched. Each of its steps tells the watcher one thing.

use crate::board::Cell;
use crate::words::Prefix;

/// What a path spells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Spelled {
    NoWord,
    /// A word with too few letters to count.
    TooShort,
    /// A word that an earlier path has spelled.
    FoundBefore,
    NewWord,
}

/// Sees each step of the search.
pub(crate) trait Watcher {
    /// The path cannot go on through a cell, which is blocked or used.
    fn no_free_die(&mut self, path: &[Cell], cell: Cell);

    /// No word starts with the path and the cell. The search turns back if this is true, and else goes on regardless.
    fn lets_prune(&mut self, path: &[Cell], cell: Cell) -> bool;

    /// The path has taken one more die.
    fn chosen(&mut self, path: &[Cell], prefix: Prefix<'_>, spelled: Spelled);
}

/// The watcher of a search that nobody watches.
pub(crate) struct Nobody;

impl Watcher for Nobody {
    fn no_free_die(&mut self, _: &[Cell], _: Cell) {}

    fn lets_prune(&mut self, _: &[Cell], _: Cell) -> bool {
        true
    }

    fn chosen(&mut self, _: &[Cell], _: Prefix<'_>, _: Spelled) {}
}
