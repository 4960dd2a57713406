//! One thread's use of a scorer: boards go in, each takes the way that suits it, and scores come out in order.

use std::sync::{Mutex, PoisonError};

use super::batch::{Batch, Counted};
use super::grid::{Grid, Symbol};
use super::index::Index;
use super::sweep::{Scratch, sweep};
use super::walk::Walk;
use super::{Score, Tally};
use crate::board::{Board, Cell, Size};
use crate::error::Result;
use crate::solve::find_words;

/// The memory that one thread's searches need. It goes back to the scorer for the next pass.
#[derive(Debug, Default)]
pub(super) struct Workspace {
    grid: Grid,
    batch: Option<Batch>,
    counted: Counted,
    scratch: Scratch,
    walk: Walk,
}

/// Boards that are being scored.
pub struct Pass<'a> {
    index: &'a Index,
    /// Where the workspace came from, and goes back to.
    spares: &'a Mutex<Vec<Workspace>>,
    space: Workspace,
    scores: Vec<Result<Score>>,
}

impl<'a> Pass<'a> {
    /// A pass with no boards yet, in a spare workspace or else a new one.
    pub(super) fn new(index: &'a Index, spares: &'a Mutex<Vec<Workspace>>) -> Self {
        let spare = spares.lock().unwrap_or_else(PoisonError::into_inner).pop();
        let mut space = spare.unwrap_or_default();
        space.walk.kernel = index.kernel;
        Self { index, spares, space, scores: Vec::new() }
    }

    /// Adds a board.
    pub(crate) fn add(&mut self, board: &Board) {
        match self.space.grid.set_board(board, &self.index.symbols) {
            Some(()) => self.add_grid(),
            None => {
                self.add_score(find_words(board, &self.index.lexicon, self.index.rules).map(|words| (&words).into()))
            }
        }
    }

    /// Adds a board of one symbol a tile.
    pub(crate) fn add_symbols(&mut self, size: Size, symbols: &[Symbol]) {
        self.space.grid.set(size, symbols);
        self.add_grid();
    }

    /// Adds a board as text. If it is none, its score is the error.
    pub fn add_text(&mut self, text: &str, size: Option<Size>) {
        if self.space.grid.set_plain_text(text.as_bytes(), size, &self.index.symbols).is_some() {
            return self.add_grid();
        }
        match Board::parse(text, self.index.lexicon.language(), size) {
            Ok(board) => self.add(&board),
            Err(error) => self.add_score(Err(error)),
        }
    }

    /// The scores of the boards that were added since the last call, in order.
    pub(crate) fn scores(&mut self) -> impl Iterator<Item = Result<Score>> {
        self.flush();
        self.scores.drain(..)
    }

    /// One path for each word on a board. `None` if only the recursive search can spell its tiles.
    pub(super) fn paths(&mut self, board: &Board, may_use_kernel: bool) -> Option<Result<Vec<Vec<Cell>>>> {
        let Workspace { grid, scratch, walk, .. } = &mut self.space;
        grid.set_board(board, &self.index.symbols)?;
        let mut paths = Vec::new();
        let walk = may_use_kernel.then_some(walk);
        let swept = sweep(grid, &self.index.trie, scratch, walk, |_, path| paths.push(path.collect()));
        Some(swept.map(|()| paths))
    }

    /// Adds the board in the workspace's grid.
    fn add_grid(&mut self) {
        let Workspace { grid, scratch, walk, .. } = &mut self.space;
        if !Batch::suits(grid) {
            let score = score_alone(self.index, grid, scratch, Some(walk));
            return self.add_score(score);
        }
        let size = grid.size;
        if self.space.batch.as_ref().is_some_and(|batch| batch.is_full() || batch.size() != size) {
            self.flush();
            self.space.batch.take_if(|batch| batch.size() != size);
        }
        self.space.batch.get_or_insert_with(|| Batch::new(size)).push(&self.space.grid.firsts);
    }

    /// Adds a score that is known already, behind those of the boards that wait.
    fn add_score(&mut self, score: Result<Score>) {
        self.flush();
        self.scores.push(score);
    }

    /// Scores the boards that wait in the batch.
    fn flush(&mut self) {
        let Workspace { batch: Some(batch), walk, counted, scratch, .. } = &mut self.space else { return };
        let (index, size) = (self.index, batch.size());
        match batch.score(&index.trie, &index.values, walk, counted) {
            Ok(tallies) => self.scores.extend(batch.drain().zip(tallies).map(|(_, tally)| Ok(Score::of(tally)))),
            Err(_) => self.scores.extend(batch.drain().map(|symbols| {
                let mut grid = Grid::default();
                grid.set(size, &symbols[..size.area()]);
                score_alone(index, &grid, scratch, None)
            })),
        }
    }
}

/// Scores one board of any kind.
fn score_alone(index: &Index, grid: &Grid, scratch: &mut Scratch, walk: Option<&mut Walk>) -> Result<Score> {
    let mut tally = Tally::default();
    sweep(grid, &index.trie, scratch, walk, |grade, _| tally += index.values.of(grade))?;
    Ok(Score::of(tally))
}

impl Drop for Pass<'_> {
    fn drop(&mut self) {
        // A search that was cut short may have left paths in its queues.
        if !std::thread::panicking() {
            if let Some(batch) = &mut self.space.batch {
                batch.drain().for_each(drop);
            }
            self.spares.lock().unwrap_or_else(PoisonError::into_inner).push(std::mem::take(&mut self.space));
        }
    }
}
