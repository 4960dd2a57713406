//! One call of the recursive function, and what it finds.

use serde::Serialize;

use crate::board::Cell;
use crate::phrase::Phrase;

/// What one call finds in its cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Finding {
    /// There is no die, so the call returns.
    Blocked,
    /// The path has used the die, so the call returns.
    Used,
    /// No word starts this way, so the call returns.
    Pruned,
    /// No word starts this way, but pruning is off.
    DeadPrefix,
    /// Some word starts this way.
    Prefix,
    /// A word with too few letters.
    ShortWord,
    /// A word that was found before.
    OldWord,
    /// A word to keep.
    NewWord,
}

/// One call of the recursive function.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// The cell of each call on the stack, with this call's last.
    pub stack: Vec<Cell>,
    /// For each of those calls that has a free die, how many words start with the letters up to it.
    pub word_counts: Vec<usize>,
    /// What this call finds.
    pub finding: Finding,
}

impl Step {
    /// What the call finds, and why it goes on or returns.
    pub fn phrase(&self) -> Phrase {
        let count = self.word_counts.last().copied().unwrap_or_default();
        let begun = Phrase::WordsBeginSo { count };
        match self.finding {
            Finding::Blocked => Phrase::StepToNoDie,
            Finding::Used => Phrase::StepToUsedDie,
            Finding::Pruned => Phrase::StepIsPruned,
            Finding::DeadPrefix => Phrase::StepIsNotPruned,
            Finding::Prefix => begun,
            Finding::ShortWord => Phrase::StepToShortWord.and(begun),
            Finding::OldWord => Phrase::StepToOldWord.and(begun),
            Finding::NewWord => Phrase::StepToNewWord.and(begun),
        }
    }
}
