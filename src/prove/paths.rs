//! The paths that spell a pattern in a class.

use arrayvec::ArrayVec;

use super::letters::ones;
use super::words::LONG_WORD;
use super::{MAX_CELLS, TooLarge};

/// The most steps that spell one pattern and its prefixes. With the room for more, they take at most 40 MiB.
const MAX_STEPS: usize = 1 << 18;
/// One cell in so many, those that are fixed last, may be left open. The search seldom gets that far.
const CELLS_FOR_EACH_OPEN_ONE: usize = 5;

/// One way to spell a pattern.
#[derive(Clone, Copy, Debug)]
pub(super) struct Path {
    /// The cell of each tile.
    pub(super) cells: [u8; MAX_CELLS],
    /// The tile that is worth leaving open, so that it demands nothing.
    pub(super) open: Option<u8>,
}

/// The last step of a way to spell a prefix.
#[derive(Clone, Copy, Debug, Default)]
struct Step {
    /// The index of the step before.
    before: u32,
    cell: u8,
    /// A bit for each cell so far.
    used: u32,
    /// A bit for each cell that it can go on to.
    onward: u32,
}

/// All ways to spell a pattern and each of its prefixes, which the next pattern can use again.
#[derive(Debug)]
pub(super) struct Paths<'a> {
    /// A bit for each cell that touches each cell.
    neighbours: &'a [u32],
    /// For each tile of the pattern, a bit for each cell that may show it. It ends early if no path is left.
    pattern: ArrayVec<u32, MAX_CELLS>,
    steps: Vec<Step>,
    /// The prefix of length `n` has the steps from `starts[n]` to `starts[n + 1]`.
    starts: [usize; MAX_CELLS + 2],
}

impl<'a> Paths<'a> {
    /// The one way to spell nothing, which can go on to any cell.
    pub(super) fn new(neighbours: &'a [u32]) -> Self {
        let mut starts = [0; _];
        starts[1] = 1;
        Self { neighbours, pattern: ArrayVec::new(), steps: vec![Step { onward: u32::MAX, ..Step::default() }], starts }
    }

    /// Finds the paths of another pattern, which has a bit for each cell that may show each tile.
    pub(super) fn spell(&mut self, pattern: impl Iterator<Item = u32> + Clone) -> Result<(), TooLarge> {
        let shared = pattern.clone().zip(&self.pattern).take_while(|(one, other)| one == *other).count();
        self.pattern.truncate(shared);
        for cells in pattern.skip(shared) {
            if self.count() == 0 {
                break;
            }
            self.extend(cells)?;
        }
        Ok(())
    }

    /// How many there are.
    pub(super) fn count(&self) -> usize {
        self.last_steps().len()
    }

    /// A bit for each cell of each of them.
    pub(super) fn cell_sets(&self) -> impl Iterator<Item = u32> {
        self.last_steps().iter().map(|step| step.used)
    }

    /// Each of them.
    pub(super) fn iter(&self) -> impl Iterator<Item = Path> {
        self.last_steps().iter().map(|last| {
            let (mut cells, mut step) = ([0; MAX_CELLS], last);
            for cell in cells[..self.pattern.len()].iter_mut().rev() {
                *cell = step.cell;
                step = &self.steps[step.before as usize];
            }
            Path { cells, open: self.tile_to_leave_open(&cells[..self.pattern.len()], last.used) }
        })
    }

    /// The tile of a long word that could stand in several cells, of which one is fixed after all its other cells.
    ///
    /// The bound would count the word once for each of those cells. With the tile left open, it counts it once.
    fn tile_to_leave_open(&self, path: &[u8], used: u32) -> Option<u8> {
        if self.pattern.len() < LONG_WORD {
            return None;
        }
        let (mut latest, mut open) = ((self.neighbours.len() / CELLS_FOR_EACH_OPEN_ONE) as u32, None);
        let around = |tile: usize| path.get(tile).map_or(u32::MAX, |&cell| self.neighbours[usize::from(cell)]);
        for (tile, &cells) in self.pattern.iter().enumerate() {
            let others = used & !(1 << path[tile]);
            let in_reach = around(tile.wrapping_sub(1)) & around(tile + 1);
            let places = cells & in_reach & !others;
            let last = places.trailing_zeros();
            if !places.is_power_of_two() & (last < latest.min(others.trailing_zeros())) {
                (latest, open) = (last, Some(tile as u8));
            }
        }
        open
    }

    /// The steps that end the pattern.
    fn last_steps(&self) -> &[Step] {
        &self.steps[self.starts[self.pattern.len()]..self.starts[self.pattern.len() + 1]]
    }

    /// Adds a tile that some cells may show.
    fn extend(&mut self, cells: u32) -> Result<(), TooLarge> {
        let (start, end) = (self.starts[self.pattern.len()], self.starts[self.pattern.len() + 1]);
        if end > MAX_STEPS {
            return Err(TooLarge);
        }
        // A cell has at most eight neighbours, and only the first step can go anywhere.
        let room = end + (end - start) * 8 + MAX_CELLS;
        if self.steps.len() < room {
            self.steps.resize(room, Step::default());
        }
        let (earlier, next) = self.steps.split_at_mut(end);
        let mut count = 0;
        for cell in ones(cells) {
            // Each step is written, and kept only if it is allowed, since a branch here would often be guessed wrong.
            for (step, before) in earlier[start..].iter().zip(start as u32..) {
                let used = step.used | 1 << cell;
                next[count] = Step { before, cell: cell as u8, used, onward: self.neighbours[cell] & !used };
                count += usize::from(step.onward & 1 << cell != 0);
            }
        }
        self.pattern.push(cells);
        self.starts[self.pattern.len() + 1] = end + count;
        Ok(())
    }
}
