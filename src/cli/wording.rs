//! The library's errors in the program's own terms: where a flag is the cure, the message names it.

use std::io::{self, Write};

use crate::error::{Error, Misfit, Problem, Unmet};
use crate::phrase::Phrase;
use crate::text::counted;

/// The message of an error, with its file and its line.
pub(super) fn message(error: &Error) -> String {
    with_flags(&error.problem).map_or_else(|| error.to_string(), |sentence| error.locate(sentence))
}

/// Tells of an error after which the work goes on.
pub(super) fn report(error: &Error) {
    let _ = io::stderr().write_all(format!("error: {}\n", message(error)).as_bytes());
}

/// The message of an error and of its causes.
pub(super) fn full_message(error: &anyhow::Error) -> String {
    let parts = error.chain().map(|part| part.downcast_ref().map_or_else(|| part.to_string(), message));
    parts.collect::<Vec<_>>().join(": ")
}

/// Whether the reader of our output has gone, as after `| head`.
pub(super) fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let ours = error.downcast_ref().and_then(|error: &Error| match &*error.problem {
        Problem::Io(error) => Some(error),
        _ => None,
    });
    ours.or(error.downcast_ref()).is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

/// The sentence for a problem that a flag causes or cures.
fn with_flags(problem: &Problem) -> Option<String> {
    Some(match problem {
        Problem::Phrased(Phrase::NotSquare { count: found, smaller, larger }) => format!(
            "found {found} tiles, which do not fill a square; give {smaller} or {larger} tiles, \
             separate the rows with /, or give the size with --size"
        ),
        Problem::Phrased(Phrase::SeveralBoards { count: found }) => format!(
            "holds {found} boards, but only one was expected; use boggle solve --each to list the words of each, \
             boggle score to count them, or --size if these are the rows of one board"
        ),
        Problem::Phrased(question @ Phrase::AsksFirstLine { .. }) => {
            format!("{question} Say which with --first-line title, header or data")
        }
        Problem::Phrased(question @ Phrase::AsksColumn { .. }) => {
            format!("{question} Say which with --column and its number or name, or with --column all")
        }
        Problem::Phrased(question @ Phrase::AsksSpaces { .. }) => {
            format!("{question} Add --column 1 for one entry a line, or --column all for every word")
        }
        Problem::Phrased(question @ Phrase::AmbiguousTable) => {
            format!("{question} Say which with --players rows or columns")
        }
        Problem::DiceNotSquare { found } => {
            format!("{found} dice do not fill a square board; use 16, 25 or 36, or give the size with --size")
        }
        Problem::AmbiguousList { sample } => format!(
            "cannot tell whether \"{sample}\" is several words or a word with its meaning; \
             say which with --dictionary-form words, first or last"
        ),
        Problem::NoPlayableWords => {
            "no word in the list can be played under these rules; use other words, or a lower --min-length".into()
        }
        Problem::NoList { language } => {
            format!("there is no {language} word list built in; give one with --dictionary FILE")
        }
        Problem::NoSuchBoard { size, unmet } => format!("no {size} board was found that meets {}", condition(unmet)),
        Problem::CannotInclude { word, why } => format!("--include cannot use \"{word}\": {}", misfit(why)),
        Problem::TooManyCellsInAll { limit } => format!(
            "the boards would have more than the limit of {limit} cells in all; use a lower --count or a smaller --size"
        ),
        Problem::TooFewBoards { found } => format!(
            "only {} could be found; use a lower --count, a larger --size or fewer conditions",
            counted(*found, "different board")
        ),
        _ => return None,
    })
}

/// The flag that no board met, and what to try.
fn condition(unmet: &Unmet) -> String {
    const WIDER: &str = "try a wider range, another --size or fewer conditions";
    match unmet {
        Unmet::Include => "--include; try a larger --size, or fewer or shorter words".into(),
        Unmet::IncludeBeside => "--include together with --dice or --template; try fewer or shorter words".into(),
        Unmet::Dice => "both --dice and --template; put ? in more cells, or use other dice".into(),
        Unmet::Longest(letters) => format!("--longest {letters}; try a shorter length or a larger --size"),
        Unmet::NoWordSoLong(letters) => {
            format!("--longest {letters}; try a shorter length, since no common word is that long")
        }
        Unmet::Clean => "--clean; try fewer conditions, other dice or words to include, or a shorter --ban list. \
                         Games and sheets are clean unless you add --no-clean"
            .into(),
        Unmet::Difficulty => "--difficulty; try another, another --size or fewer conditions".into(),
        Unmet::Puzzle => "--rules puzzle; try another --difficulty, another --size or fewer conditions".into(),
        Unmet::CommonWords(range) => format!("--common-words {range}; {WIDER}"),
        Unmet::Words(range) => format!("--words {range}; {WIDER}"),
        Unmet::Points(range) => format!("--points {range}; {WIDER}"),
        Unmet::NoDeadTiles => "--no-dead-tiles; try more words, a larger --size or a lower --min-length".into(),
    }
}

/// Why a word cannot be included, and what to do.
fn misfit(why: &Misfit) -> String {
    match why {
        Misfit::NotLetters => why.to_string(),
        Misfit::BareQ => "its Q has no U; add --plain-q".into(),
        Misfit::TooLong => "it is longer than the board; use a larger --size".into(),
        Misfit::Screened => {
            "it is rude or banned; take it out, leave out --clean (to play or print, add --no-clean), or use --spelling"
                .into()
        }
    }
}
