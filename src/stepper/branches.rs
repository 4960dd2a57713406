//! How large a branch of the search is when nothing prunes it.
//!
//! That depends only on where the path is and on which dice it has used, and not on their order. So each such branch is
//! measured once, and the twelve million paths of a 4x4 board are counted in a moment.

use std::collections::HashMap;
use std::ops::AddAssign;

use crate::board::{Board, Cell};

/// The counting stops at this many paths. A 5x5 board has thousands of times as many.
pub(super) const MOST_PATHS: u64 = 20_000_000;

/// How much a search does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Work {
    /// The calls of the recursive function.
    pub(super) steps: u64,
    /// Those of them that reach a free die, and so spell something.
    pub(super) paths: u64,
}

impl Work {
    /// A call that finds no free die.
    pub(super) const NO_DIE: Self = Self { steps: 1, paths: 0 };
    /// A call that finds one.
    pub(super) const DIE: Self = Self { steps: 1, paths: 1 };
}

impl AddAssign for Work {
    fn add_assign(&mut self, more: Self) {
        self.steps += more.steps;
        self.paths += more.paths;
    }
}

/// The branches of one board of at most 56 cells. A set of cells has a bit for each.
pub(super) struct Branches {
    blocked: u64,
    neighbours: Vec<Vec<usize>>,
    measured: HashMap<u64, Work>,
}

impl Branches {
    /// None of them is measured yet.
    pub(super) fn new(board: &Board) -> Self {
        let size = board.size();
        let blocked = board.cells().filter(|&cell| board.tile(cell).is_blocked());
        let around = |cell| board.neighbours(cell).map(|other| size.index(other)).collect();
        Self {
            blocked: blocked.map(|cell| 1 << size.index(cell)).sum(),
            neighbours: board.cells().map(around).collect(),
            measured: HashMap::new(),
        }
    }

    /// The work of the call for a cell after a path, and of all the calls below it.
    pub(super) fn work(&mut self, board: &Board, path: &[Cell], cell: Cell) -> Work {
        let used: u64 = path.iter().map(|&cell| 1 << board.size().index(cell)).sum();
        self.measure(used | self.blocked, board.size().index(cell))
    }

    /// The same, by the cell's index and the set of those that are not free.
    fn measure(&mut self, taken: u64, index: usize) -> Work {
        if taken & (1 << index) != 0 {
            return Work::NO_DIE;
        }
        let key = taken << 8 | index as u64;
        if let Some(&work) = self.measured.get(&key) {
            return work;
        }
        let mut work = Work::DIE;
        for place in 0..self.neighbours[index].len() {
            if work.paths < MOST_PATHS {
                work += self.measure(taken | 1 << index, self.neighbours[index][place]);
            }
        }
        self.measured.insert(key, work);
        work
    }
}
