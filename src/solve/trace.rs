//! How far one word can be traced, and what stops it.

use crate::board::{Board, Cell};

/// When to settle for the furthest path so far. Only a board of one repeated letter gets near it.
const MAX_STEPS: usize = 2_000_000;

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
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Trace {
    pub(crate) path: Vec<Cell>,
    /// The bytes of the word that the path spells.
    pub(crate) spelled: usize,
}

impl Trace {
    /// Traces as much of these folded letters as the board allows.
    pub(crate) fn furthest(board: &Board, letters: &str) -> Self {
        let mut tracer = Tracer { board, letters, path: Vec::new(), furthest: Self::default(), steps: 0 };
        for cell in board.cells() {
            tracer.explore(cell, 0);
        }
        tracer.furthest
    }

    /// What keeps the path from spelling more of the letters.
    pub(crate) fn obstacle(&self, board: &Board, letters: &str) -> Obstacle {
        let rest = &letters[self.spelled..];
        let fitting: Vec<Cell> = board.cells().filter(|&cell| fits(board, cell, rest)).collect();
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

/// Whether the die in a cell shows the start of `rest`.
fn fits(board: &Board, cell: Cell, rest: &str) -> bool {
    !board.tile(cell).is_blocked() && rest.starts_with(board.tile(cell).letters())
}

/// A search for one word.
struct Tracer<'a> {
    board: &'a Board,
    letters: &'a str,
    path: Vec<Cell>,
    furthest: Trace,
    steps: usize,
}

impl Tracer<'_> {
    /// Goes on through `cell`, from a path that spells the first `spelled` bytes.
    fn explore(&mut self, cell: Cell, spelled: usize) {
        let is_over = self.furthest.spelled == self.letters.len() || self.steps > MAX_STEPS;
        if is_over || !fits(self.board, cell, &self.letters[spelled..]) || self.path.contains(&cell) {
            return;
        }
        self.steps += 1;
        let spelled = spelled + self.board.tile(cell).letters().len();
        self.path.push(cell);
        if spelled > self.furthest.spelled {
            self.furthest = Trace { path: self.path.clone(), spelled };
        }
        for neighbour in self.board.neighbours(cell) {
            self.explore(neighbour, spelled);
        }
        self.path.pop();
    }
}
