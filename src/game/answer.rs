//! Words, paths and boards as plain data, for a page or a program.

use serde::Serialize;

use crate::board::{Board, Cell};
use crate::solve::Word;

/// A word on the board.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Word"))]
pub struct Answer {
    pub word: String,
    /// As the tiles spell it, which is the same for `côte` and `côté`.
    pub letters: String,
    pub points: u32,
    /// Each cell as its row and its column.
    pub path: Vec<[usize; 2]>,
    pub common: bool,
}

/// A path as `[row, column]` pairs.
pub(crate) fn path(cells: &[Cell]) -> Vec<[usize; 2]> {
    cells.iter().map(|cell| [cell.row(), cell.column()]).collect()
}

/// What each die shows, row by row.
pub(crate) fn faces(board: &Board) -> Vec<Vec<String>> {
    let faces: Vec<String> = board.cells().map(|cell| board.face(cell)).collect();
    faces.chunks(board.size().columns()).map(Vec::from).collect()
}

/// A word with its points and its path.
pub(crate) fn answer(word: &Word) -> Answer {
    Answer {
        word: word.text().into(),
        letters: word.letters().into(),
        points: word.points(),
        path: path(word.path()),
        common: word.is_common(),
    }
}
