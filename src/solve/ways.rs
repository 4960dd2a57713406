//! Every path that spells one word.

use crate::board::{Board, Cell};

/// When to settle for the paths so far. Only a board of few different letters gets near it.
const MAX_STEPS: usize = 20_000;

/// The paths that spell some folded letters.
pub(crate) fn paths_of(board: &Board, letters: &str) -> Vec<Vec<Cell>> {
    let mut walk = Walk { board, path: Vec::new(), found: Vec::new(), steps: 0 };
    for cell in board.cells() {
        walk.through(cell, letters);
    }
    walk.found
}

/// A search for those paths.
struct Walk<'a> {
    board: &'a Board,
    path: Vec<Cell>,
    found: Vec<Vec<Cell>>,
    steps: usize,
}

impl Walk<'_> {
    /// Goes on through a cell, if it shows the start of the letters that are left.
    fn through(&mut self, cell: Cell, left: &str) {
        let tile = self.board.tile(cell);
        let Some(left) = left.strip_prefix(tile.letters()).filter(|_| !tile.is_blocked()) else { return };
        if self.steps > MAX_STEPS || self.path.contains(&cell) {
            return;
        }
        self.steps += 1;
        self.path.push(cell);
        match left {
            "" => self.found.push(self.path.clone()),
            left => self.board.neighbours(cell).for_each(|next| self.through(next, left)),
        }
        self.path.pop();
    }
}
