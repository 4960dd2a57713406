//! How far one word can be traced, and what stops it.

use super::ways::{furthest_path, left_after};
use crate::board::{Board, Cell};

/// Why a path cannot go on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Obstacle {
    /// No die shows the next letter.
    Absent,
    /// The next letter is only on a tile of several letters, which does not fit the word.
    OnlyWithin(String),
    /// Dice show it, but the path has used all that it could reach.
    Used,
    /// Dice show it, but none touches the end of the path.
    Apart,
}

/// The furthest that a word can be traced.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Trace {
    pub(crate) path: Vec<Cell>,
    /// The bytes of the word that the path spells.
    pub(crate) spelled: usize,
}

impl Trace {
    /// Traces as much of these folded letters as the board allows.
    pub(crate) fn furthest(board: &Board, letters: &str) -> Self {
        let (path, left) = furthest_path(board, letters);
        Self { path, spelled: letters.len() - left.len() }
    }

    /// What keeps the path from spelling more of the letters.
    pub(crate) fn obstacle(&self, board: &Board, letters: &str) -> Obstacle {
        let rest = &letters[self.spelled..];
        let fitting: Vec<Cell> = board.cells().filter(|&cell| left_after(board, cell, rest).is_some()).collect();
        if fitting.is_empty() {
            let holds_next =
                |&cell: &Cell| rest.chars().next().is_some_and(|next| board.tile(cell).letters().contains(next));
            return board
                .cells()
                .find(holds_next)
                .map_or(Obstacle::Absent, |cell| Obstacle::OnlyWithin(board.face(cell)));
        }
        let is_in_reach = |cell: &Cell| self.path.last().is_some_and(|end| end.touches(*cell));
        let is_used = |cell: &Cell| self.path.contains(cell);
        if fitting.iter().any(is_in_reach) || fitting.iter().all(is_used) { Obstacle::Used } else { Obstacle::Apart }
    }
}
