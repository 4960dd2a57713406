//! Boards that the user gives, in an argument or in a file.

use std::fs::File;
use std::io;
use std::path::Path;

use super::options::{MAX_BOARD_MIB, read_input};
use super::words::note_on_file;
use crate::board::{SavedBoards, board_on, foreign_letter};
use crate::console::note;
use crate::decode::{Decoded, LineBlocks};
use crate::error::Problem;
use crate::text::{is_separator, lines};
use crate::{Board, Error, Language, Result, Size};

/// What to say of board text with a letter that has no tile, if it has one.
pub(super) fn folding_note(text: &str, language: Language) -> Option<String> {
    let (letter, folded) = foreign_letter(text, language)?;
    Some(format!("{letter} is read as {folded}; if the board is not {}, add --language", language.name()))
}

/// The board of an argument.
pub(super) fn parse(text: &str, language: Language, size: Option<Size>) -> Result<Board> {
    let board = Board::parse(text, language, size)?;
    if let Some(folding) = folding_note(text, language) {
        note(folding);
    }
    Ok(board)
}

/// The boards of a file, or of stdin for `-`. `take` may refuse them.
pub(super) fn read<T>(
    path: &Path,
    limit_mib: usize,
    (language, size): (Language, Option<Size>),
    take: impl FnOnce(Vec<Board>) -> Result<T>,
) -> Result<T> {
    read_input(path, limit_mib, language, |Decoded { text, .. }| {
        let SavedBoards { boards, notes } = SavedBoards::parse(text, language, size)?;
        note_on_file(path, notes);
        note_on_file(path, folding_note(text, language));
        take(boards)
    })
}

/// Starts to read a file of one board a line, or stdin if there is none.
pub(super) fn open_lines(file: Option<&Path>, language: Language) -> Result<LineBlocks> {
    let blocks = match file.map(File::open) {
        None => LineBlocks::new(io::stdin(), MAX_BOARD_MIB, language.code()),
        Some(Ok(source)) => LineBlocks::new(source, MAX_BOARD_MIB, language.code()),
        Some(Err(error)) => Err(Problem::Unreadable(error).into()),
    };
    let blocks = blocks.map_err(|error| locate(error, file))?;
    note_on_file(file.unwrap_or("-".as_ref()), blocks.note.clone());
    Ok(blocks)
}

/// The board text on one of those lines, unless it is empty.
pub(super) fn board_of_line(line: &str) -> Option<&str> {
    // Nearly every line ends with a letter, and has nothing to take off.
    let is_bare = line.ends_with(|c: char| c.is_ascii_alphabetic());
    if is_bare {
        return Some(line);
    }
    let board = (!line.chars().all(is_separator)).then(|| board_on(line))?;
    // `score` echoes this, and an open quote would swallow the columns behind it.
    let closing = board.matches('"').count() % 2 == 1 && line[board.len()..].starts_with('"');
    Some(&line[..board.len() + usize::from(closing)])
}

/// Says so if all the input is four lines of four tiles, which may have been meant as one board.
pub(super) fn note_grid(first_block: &str, size: Option<Size>) {
    let is_row = |line: &str| line.chars().filter(|c| c.is_alphabetic()).count() <= 5 && !line.contains('/');
    let rows: Vec<&str> = lines(first_block).filter_map(board_of_line).take(5).collect();
    if size.is_none() && rows.len() == 4 && rows.into_iter().all(is_row) {
        note("each line is read as a board of its own; for one board, put its rows on one line with / between them");
    }
}

/// Names the file in an error, if there is one.
pub(super) fn locate(error: Error, file: Option<&Path>) -> Error {
    match file {
        Some(path) => error.in_file(path),
        None => error,
    }
}
