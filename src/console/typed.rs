//! What the player types.

/// What came of waiting for a line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Typed {
    Line(String),
    /// The wait ran out. What is half typed stays for the next.
    NothingYet,
    EndOfInput,
    /// Ctrl-C.
    Interrupt,
}
