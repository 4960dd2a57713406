//! The library's one error type, and the sentence for each thing that can go wrong.

use std::fmt;
use std::io;
use std::path::{Path, PathBuf};

use crate::text::counted;

/// The result of anything in this crate that can fail.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Something went wrong. The message names the cause and the cure, with the file and line where there is one.
///
/// ```
/// use boggle::{Board, ErrorKind};
///
/// let error = "STNGEIAEDRLSSEP".parse::<Board>().unwrap_err();
/// assert_eq!(error.kind(), ErrorKind::Board);
/// assert!(error.to_string().contains("15 tiles"));
/// ```
#[derive(Debug)]
pub struct Error {
    problem: Box<Problem>,
    path: Option<PathBuf>,
    line: Option<usize>,
}

/// What an [`Error`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// Reading or writing failed, or a file is not text.
    Io,
    /// The text is not a board.
    Board,
    /// The text is not a set of dice.
    Dice,
    /// The text is not a word list.
    WordList,
    /// A name, size or other setting is not one that exists.
    Setting,
    /// The input is past one of the stated limits.
    Limit,
    /// No board meets the conditions.
    Conditions,
}

/// Each way to fail, with what was expected and what was found. Text from the user is already printable.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Problem {
    #[error("cannot be read: {0}; check the name and the permissions")]
    Unreadable(io::Error),
    #[error("{0}")]
    Io(io::Error),
    #[error("is not a text file; save it as plain text or CSV")]
    NotText,
    #[error("is a damaged gzip file ({0}); fetch or pack it again")]
    BadGzip(io::Error),
    #[error("{what} is past the limit of {limit} {unit}; use a smaller one")]
    TooLarge { what: &'static str, limit: usize, unit: &'static str },
    #[error(
        "this board has too many paths that begin words, so the search gave up after {steps} steps; \
         use more varied letters, a smaller board or a list without long runs of one letter"
    )]
    TooManyPaths { steps: u64 },

    #[error("the board is empty; give its letters row by row, such as stng/eiae/drls/sepo")]
    EmptyBoard,
    #[error("'{found}' is not a letter in {language}; use its letters, and . for a blocked cell")]
    NotALetter { found: String, language: &'static str },
    #[error("row {row} has an empty cell; write . for a blocked cell")]
    EmptyCell { row: usize },
    #[error(
        "found {found} tiles, which do not fill a square; give {smaller} or {larger} tiles, \
         part the rows with /, or give the size with --size"
    )]
    NotSquare { found: usize, smaller: usize, larger: usize },
    #[error("found {found} tiles, but a {rows}x{columns} board has {}; correct the tiles or the size", rows * columns)]
    WrongTileCount { found: usize, rows: usize, columns: usize },
    #[error("found {found} rows, but the size says {expected}; correct the rows or the size")]
    WrongRowCount { found: usize, expected: usize },
    #[error(
        "row {row} has {}, not {expected}; make all rows as long, with . for a blocked cell",
        counted(*found, "tile")
    )]
    RaggedRow { row: usize, found: usize, expected: usize },

    #[error("holds no dice; write one die a line, such as AAEEGN")]
    NoDice,
    #[error("this die has {found} faces; a die needs six, such as AAEEGN or HIMNQuU")]
    WrongFaceCount { found: usize },
    #[error("{found} dice do not fill a square board; use 16, 25 or 36, or give the size with --size")]
    DiceNotSquare { found: usize },

    #[error("holds no words{skipped}; write one {language} word a line")]
    NoWords { language: &'static str, skipped: String },
    #[error(
        "cannot tell whether \"{sample}\" is several words or a word with its meaning; \
         say which with --dictionary-form words, first or last"
    )]
    AmbiguousList { sample: String },

    #[error("no word of the list can be played under these rules; use other words, or a lower --min-length")]
    NoPlayableWords,

    #[error("no {size} board was found that meets {condition}; try {cure}")]
    NoSuchBoard { size: String, condition: String, cure: &'static str },
    #[error("--include cannot have \"{word}\": {why}")]
    CannotInclude { word: String, why: String },
    #[error(
        "only {} turned up; use a lower --count, a larger --size or fewer conditions",
        counted(*found, "different board")
    )]
    TooFewBoards { found: usize },

    #[error(
        "there are no meanings to look in; install WordNet (on Debian, the package wordnet-base), \
         name its folder in WNSEARCHDIR, or give a --dictionary that has definitions"
    )]
    NoWordNet,
    #[error("there are no {language} meanings to look in; give a --dictionary that has definitions")]
    NoMeanings { language: &'static str },
    #[error("{0}")]
    Storage(String),

    #[error("there is no {what} called \"{found}\"; choose from {choices}")]
    UnknownName { what: &'static str, found: String, choices: String },
    #[error("\"{found}\" is not a board size; write one number or ROWSxCOLUMNS, from 1 up, such as 4 or 4x5")]
    BadSize { found: String },
}

impl Problem {
    /// The public category.
    fn kind(&self) -> ErrorKind {
        use Problem::*;
        match self {
            Unreadable(_) | Io(_) | NotText | BadGzip(_) => ErrorKind::Io,
            NoWordNet | NoMeanings { .. } | Storage(_) => ErrorKind::Io,
            NoSuchBoard { .. } | CannotInclude { .. } | TooFewBoards { .. } => ErrorKind::Conditions,
            TooLarge { .. } | TooManyPaths { .. } => ErrorKind::Limit,
            EmptyBoard | NotALetter { .. } | EmptyCell { .. } | NotSquare { .. } => ErrorKind::Board,
            WrongTileCount { .. } | WrongRowCount { .. } | RaggedRow { .. } => ErrorKind::Board,
            NoDice | WrongFaceCount { .. } | DiceNotSquare { .. } => ErrorKind::Dice,
            NoWords { .. } | NoPlayableWords | AmbiguousList { .. } => ErrorKind::WordList,
            UnknownName { .. } | BadSize { .. } => ErrorKind::Setting,
        }
    }
}

impl Error {
    /// What the error is about.
    pub fn kind(&self) -> ErrorKind {
        self.problem.kind()
    }

    /// The file at fault, if there is one.
    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    /// The line at fault, from 1, if there is one.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// Names the file at fault.
    pub(crate) fn in_file(self, path: &Path) -> Self {
        Self { path: Some(path.to_owned()), ..self }
    }

    /// Names the line at fault.
    pub(crate) fn on_line(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }

    /// Whether the reader of our output has gone, which is no fault of anyone's.
    #[cfg(feature = "play")]
    pub(crate) fn is_closed_pipe(&self) -> bool {
        matches!(&*self.problem, Problem::Io(error) if error.kind() == io::ErrorKind::BrokenPipe)
    }
}

impl From<Problem> for Error {
    fn from(problem: Problem) -> Self {
        Self { problem: Box::new(problem), path: None, line: None }
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Problem::Io(error).into()
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let path = self.path.as_ref().map(|path| crate::text::printable(&path.to_string_lossy()));
        match (path, self.line) {
            (Some(path), Some(line)) => write!(f, "{path}, line {line}: ")?,
            (Some(path), None) => write!(f, "{path}: ")?,
            (None, Some(line)) => write!(f, "line {line}: ")?,
            (None, None) => {}
        }
        self.problem.fmt(f)
    }
}

impl std::error::Error for Error {}

/// Picks the choice with this name, in any letter case, or lists the names that there are.
pub(crate) fn choose<'a, T>(
    what: &'static str,
    name: &str,
    choices: impl IntoIterator<Item = (&'a str, T)>,
) -> Result<T> {
    let mut names = Vec::new();
    for (candidate, choice) in choices {
        if candidate.eq_ignore_ascii_case(name.trim()) {
            return Ok(choice);
        }
        names.push(candidate);
    }
    Err(Problem::UnknownName { what, found: crate::text::excerpt(name), choices: names.join(", ") }.into())
}
