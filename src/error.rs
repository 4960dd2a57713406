//! The library's one error type, and the sentence for each thing that can go wrong.

use std::fmt;
use std::io;
use std::path::{Path, PathBuf};

use crate::phrase::Phrase;
use crate::text::{counted, excerpt, printable};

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
    pub(crate) problem: Box<Problem>,
    kind: ErrorKind,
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
    /// One that a page can meet too, and so has to translate. The rest concern only a terminal or a program.
    #[error("{0}")]
    Phrased(Phrase),

    #[error("cannot be read: {0}; check the name and the permissions")]
    Unreadable(io::Error),
    #[error("{0}")]
    Io(io::Error),
    #[error("is a damaged gzip file ({0}); download or compress it again")]
    BadGzip(io::Error),
    #[error("{what} is past the limit of {limit} {unit}; use a smaller one")]
    TooLarge { what: &'static str, limit: usize, unit: &'static str },
    #[error("more than {} reach that score; ask for more points", counted(*limit, "board"))]
    TooManyBoards { limit: usize },
    #[error(
        "the boards would have more than the limit of {limit} cells in all; ask for fewer boards or a smaller size"
    )]
    TooManyCellsInAll { limit: usize },

    #[error("a ? cannot share a tile with letters; give it a cell of its own")]
    JoinedFreeCell,
    #[error("found {found} tiles, but a {rows}x{columns} board has {}; correct the tiles or the size", rows * columns)]
    WrongTileCount { found: usize, rows: usize, columns: usize },
    #[error("found {found} rows, but the size says {expected}; correct the rows or the size")]
    WrongRowCount { found: usize, expected: usize },

    #[error("holds no dice; write one die on each line, such as AAEEGN")]
    NoDice,
    #[error("this die has {found} faces; a die needs six, such as AAEEGN or HIMNQuU")]
    WrongFaceCount { found: usize },
    #[error("{found} dice do not fill a square board; use 16, 25 or 36, or set the size")]
    DiceNotSquare { found: usize },
    #[error("holds sets of {counts} dice, and none fills a {size} board; choose a size that one of them fills")]
    NoFittingDice { counts: String, size: String },

    #[error(
        "cannot tell whether \"{sample}\" is several words or a word with its meaning; \
         set the form of the list to words, first or last"
    )]
    AmbiguousList { sample: String },

    #[error("it is not a Boggle history; choose a file that the game exported")]
    ForeignHistory,
    #[error("it is from a newer version of the game; get that version to use it")]
    NewerHistory,

    #[error("the {language} words are damaged; load the game again")]
    DamagedPack { language: &'static str },
    #[error("no word in the list can be played under these rules; use other words, or allow shorter ones")]
    NoPlayableWords,

    #[error("no {size} board was found that {unmet}")]
    NoSuchBoard { size: String, unmet: Unmet },
    #[error("\"{word}\" cannot be included: {why}")]
    CannotInclude { word: String, why: Misfit },
    #[error(
        "only {} could be found; ask for fewer boards, a larger size or fewer conditions",
        counted(*found, "different board")
    )]
    TooFewBoards { found: usize },

    #[error("there is no {language} word list built in; give one of your own")]
    NoList { language: &'static str },
    /// A failure outside the engine, which words it itself.
    #[error("{0}")]
    Outside(String),

    #[error("\"{found}\" is not a board size; write a number from 1 up, such as 4, or rows and columns, such as 4x5")]
    BadSize { found: String },
    #[error("\"{found}\" is not a shard; write I/N, such as 3/8, with I from 1 to N and N at most {limit}")]
    BadShard { found: String, limit: usize },
}

/// The condition that no board met. A range is as it is written, such as `80..120`.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Unmet {
    #[error("holds the words to include; try a larger size, or fewer or shorter words")]
    Include,
    #[error("holds the words to include, with those dice or that template; try fewer or shorter words")]
    IncludeBeside,
    #[error("fits both the dice and the template; put ? in more cells, or use other dice")]
    Dice,
    #[error("has a common word of {0} letters; try a shorter length or a larger size")]
    Longest(usize),
    #[error("has a common word of {0} letters; try a shorter length, since no common word is that long")]
    NoWordSoLong(usize),
    #[error("is free of rude and banned words; try fewer conditions, other words to include, or fewer banned words")]
    Clean,
    #[error("has {0} common words; try a wider range, another size or fewer conditions")]
    CommonWords(String),
    #[error("has {0} words; try a wider range, another size or fewer conditions")]
    Words(String),
    #[error("has {0} points; try a wider range, another size or fewer conditions")]
    Points(String),
    #[error("uses every tile; try more words or a larger size, or allow shorter words")]
    NoDeadTiles,
    #[error("has that difficulty; try another, another size or fewer conditions")]
    Difficulty,
    #[error("makes a puzzle; try another difficulty, another size or fewer conditions")]
    Puzzle,
}

/// Why no board can hold a word.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Misfit {
    #[error("it has characters that are not letters; take it out")]
    NotLetters,
    #[error("its Q has no U; set the Q tile to mean Q alone")]
    BareQ,
    #[error("it is longer than the board; use a larger size")]
    TooLong,
    #[error("it is rude or banned; take it out, or do not ask for a clean board")]
    Screened,
}

impl Problem {
    /// The public category.
    fn kind(&self) -> ErrorKind {
        use Problem::*;
        match self {
            Phrased(phrase) => kind_of(phrase),
            Unreadable(_) | Io(_) | BadGzip(_) | ForeignHistory | NewerHistory => ErrorKind::Io,
            NoList { .. } | Outside(_) => ErrorKind::Io,
            NoSuchBoard { .. } | CannotInclude { .. } | TooFewBoards { .. } => ErrorKind::Conditions,
            TooLarge { .. } | TooManyBoards { .. } | TooManyCellsInAll { .. } => ErrorKind::Limit,
            JoinedFreeCell | WrongTileCount { .. } | WrongRowCount { .. } => ErrorKind::Board,
            NoDice | WrongFaceCount { .. } | DiceNotSquare { .. } | NoFittingDice { .. } => ErrorKind::Dice,
            DamagedPack { .. } | NoPlayableWords | AmbiguousList { .. } => ErrorKind::WordList,
            BadSize { .. } | BadShard { .. } => ErrorKind::Setting,
        }
    }
}

/// The public category of an error that is a phrase.
fn kind_of(phrase: &Phrase) -> ErrorKind {
    use Phrase::*;
    match phrase {
        NoRoomForWords { .. } => ErrorKind::Conditions,
        TileTooLong { .. } | TooManyCells { .. } | BoardTooWide { .. } | TooManyPaths { .. } => ErrorKind::Limit,
        TooManyWords { .. } | TooManyLines { .. } | LineTooLong { .. } | TitleTooLong { .. } => ErrorKind::Limit,
        TooManyGuesses { .. } | TooManyPlayers { .. } | TableTooLarge { .. } | RoundTooLong { .. } => ErrorKind::Limit,
        EmptyBoard | SeveralBoards { .. } | NotALetter { .. } | EmptyCell { .. } => ErrorKind::Board,
        NotSquare { .. } | RaggedRow { .. } | OddTile { .. } | EmptyDie => ErrorKind::Board,
        NoWords { .. } | NoWordsKept { .. } | NoPlayers | NoSuchColumn { .. } => ErrorKind::WordList,
        AsksFirstLine { .. } | AsksColumn { .. } | AsksSpaces { .. } | AmbiguousTable => ErrorKind::WordList,
        UnknownName { .. } | BadOpponentSeed | NoShelf { .. } => ErrorKind::Setting,
        _ => ErrorKind::Io,
    }
}

impl Error {
    /// What the error is about.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// The file at fault, if there is one.
    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    /// The line at fault, from 1, if there is one.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// Says what was being read, for a problem that any kind of text can have. A limit stays a limit.
    pub(crate) fn about(self, kind: ErrorKind) -> Self {
        if self.kind == ErrorKind::Limit { self } else { Self { kind, ..self } }
    }

    /// Names the file at fault.
    pub(crate) fn in_file(self, path: &Path) -> Self {
        Self { path: Some(path.to_owned()), ..self }
    }

    /// Writes a sentence about the problem, behind the file and the line at fault.
    pub(crate) fn locate(&self, sentence: impl fmt::Display) -> String {
        let path = self.path.as_ref().map(|path| printable(&path.to_string_lossy()));
        match (path, self.line) {
            (Some(path), Some(line)) => format!("{path}, line {line}: {sentence}"),
            (Some(path), None) => format!("{path}: {sentence}"),
            (None, Some(line)) => format!("line {line}: {sentence}"),
            (None, None) => sentence.to_string(),
        }
    }

    /// The problem, behind any line at fault.
    pub(crate) fn phrase(&self) -> Phrase {
        let reason = match &*self.problem {
            Problem::Phrased(phrase) => phrase.clone(),
            other => Phrase::unforeseen(other.to_string()),
        };
        match self.line {
            Some(line) => Phrase::OnLine { line, reason: reason.into() },
            None => reason,
        }
    }

    /// Names the line at fault.
    pub(crate) fn on_line(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }
}

impl From<Problem> for Error {
    fn from(problem: Problem) -> Self {
        Self { kind: problem.kind(), problem: Box::new(problem), path: None, line: None }
    }
}

impl From<Phrase> for Error {
    fn from(phrase: Phrase) -> Self {
        Problem::Phrased(phrase).into()
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Problem::Io(error).into()
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.locate(&self.problem))
    }
}

impl std::error::Error for Error {}

/// A failure outside the engine, such as one of storage, in a sentence that names the cause and the cure.
pub fn failure(sentence: impl Into<String>) -> Error {
    Problem::Outside(sentence.into()).into()
}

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
    Err(Phrase::UnknownName { detail: what, found: excerpt(name), choices: names.join(", ") }.into())
}
