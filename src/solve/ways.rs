//! The paths that spell one word.

use std::ops::ControlFlow::{self, Break, Continue};

use crate::board::{Board, Cell};

/// When to settle for the paths so far. Only a board of few different letters gets near it.
const MAX_STEPS_FOR_ALL: usize = 20_000;
/// When to settle for the furthest path so far. Only a board of one repeated letter gets near it.
const MAX_STEPS_FOR_FURTHEST: usize = 2_000_000;

/// The paths that spell some folded letters.
pub(crate) fn paths_of(board: &Board, letters: &str) -> Vec<Vec<Cell>> {
    let mut found = Vec::new();
    walk(board, letters, MAX_STEPS_FOR_ALL, |path, left| {
        if left.is_empty() {
            found.push(path.to_vec());
        }
        Continue(())
    });
    found
}

/// The first path that spells as many of them as any does, and the letters that it leaves.
pub(super) fn furthest_path<'a>(board: &Board, letters: &'a str) -> (Vec<Cell>, &'a str) {
    let (mut furthest, mut fewest_left) = (Vec::new(), letters);
    walk(board, letters, MAX_STEPS_FOR_FURTHEST, |path, left| {
        if left.len() < fewest_left.len() {
            (furthest, fewest_left) = (path.to_vec(), left);
        }
        if left.is_empty() { Break(()) } else { Continue(()) }
    });
    (furthest, fewest_left)
}

/// The letters that are left after a cell, if its die shows their start.
pub(super) fn left_after<'a>(board: &Board, cell: Cell, letters: &'a str) -> Option<&'a str> {
    let tile = board.tile(cell);
    letters.strip_prefix(tile.letters()).filter(|_| !tile.is_blocked())
}

/// Shows `visit` each path that spells a start of some letters, with those that are left, until it has seen enough.
fn walk<'a>(board: &Board, letters: &'a str, steps: usize, visit: impl FnMut(&[Cell], &'a str) -> ControlFlow<()>) {
    let mut walk = Walk { board, path: Vec::new(), steps_left: steps, visit };
    let _ = board.cells().try_for_each(|cell| walk.through(cell, letters));
}

/// A search for those paths.
struct Walk<'a, F> {
    board: &'a Board,
    path: Vec<Cell>,
    steps_left: usize,
    visit: F,
}

impl<'a, F: FnMut(&[Cell], &'a str) -> ControlFlow<()>> Walk<'_, F> {
    /// Goes on through a cell, if it is unused and shows the start of the letters.
    fn through(&mut self, cell: Cell, letters: &'a str) -> ControlFlow<()> {
        let Some(left) = left_after(self.board, cell, letters).filter(|_| !self.path.contains(&cell)) else {
            return Continue(());
        };
        if self.steps_left == 0 {
            return Break(());
        }
        self.steps_left -= 1;
        self.path.push(cell);
        (self.visit)(&self.path, left)?;
        self.board.neighbours(cell).try_for_each(|next| self.through(next, left))?;
        self.path.pop();
        Continue(())
    }
}
