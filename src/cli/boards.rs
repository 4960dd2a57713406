//! Boards that the user gives, in an argument or in a file.

use std::path::Path;

use super::options::read_input;
use super::words::note_on_file;
use crate::board::{SavedBoards, foreign_letter};
use crate::console::note;
use crate::{Board, Language, Result, Size};

/// What to say of board text with a letter that has no tile, if it has one.
pub(super) fn folding_note(text: &str, language: Language) -> Option<String> {
    let (letter, folded) = foreign_letter(text, language)?;
    Some(format!("{letter} is read as {folded}; if the board is not {}, add --language", language.name()))
}

/// The board of an argument.
pub(super) fn parse(text: &str, language: Language, size: Option<Size>) -> Result<Board> {
    Board::parse(text, language, size).inspect(|_| folding_note(text, language).into_iter().for_each(note))
}

/// The boards of a file, or of stdin for `-`. `take` may refuse them.
pub(super) fn read<T>(
    path: &Path,
    limit_mib: usize,
    (language, size): (Language, Option<Size>),
    take: impl FnOnce(Vec<Board>) -> Result<T>,
) -> Result<T> {
    read_input(path, limit_mib, language, |text| {
        let SavedBoards { boards, notes } = SavedBoards::parse(text, language, size)?;
        note_on_file(path, notes.into_iter().chain(folding_note(text, language)));
        take(boards)
    })
}
