//! What a die shows besides its letters.

/// The small print on one die.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct SmallPrint {
    /// What it is worth, if letters score.
    pub(crate) points: Option<u32>,
    /// How many of a puzzle's words are left that start on it, if there are any and that is shown.
    pub(crate) starts: Option<usize>,
    /// Whether a puzzle needs it no more.
    pub(crate) is_spent: bool,
}
