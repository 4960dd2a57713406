//! Many different boards from one seed, on any number of threads.

use std::collections::{HashSet, VecDeque};
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::thread;

use crate::board::Board;
use crate::error::{Problem, Result};
use crate::generate::{Generated, Generator, SEARCH_EFFORT};

/// The most cells of all the boards, which are held until the last is made.
const MAX_TOTAL_CELLS: usize = 100_000_000;
/// How many boards in a row may be repeats before there are taken to be no more.
const MAX_REPEATS: usize = 2000;
/// The effort that repeats may cost before drawing is given up. Plain rolls cost none.
const WASTED_EFFORT: u64 = SEARCH_EFFORT / 10;
/// How many drawn boards the hunt for further ones starts from.
const STARTING_POINTS: usize = 20_000;
/// The effort of that hunt, besides a little for each board that it finds.
const NEARBY_EFFORT: u64 = SEARCH_EFFORT;

/// As [`Generator::boards`], but fewer once they are no longer wanted.
pub fn boards_while(
    generator: &Generator,
    seed: u64,
    count: usize,
    threads: NonZeroUsize,
    are_wanted: impl Fn() -> bool,
) -> Result<Vec<Generated>> {
    let mut boards = Vec::new();
    generator.for_each_board(seed, count, threads, |generated| {
        boards.push(generated);
        if are_wanted() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    })?;
    Ok(boards)
}

impl Generator {
    /// So many different boards. A seed gives the same ones, whatever the number of threads.
    pub fn boards(&self, seed: u64, count: usize, threads: NonZeroUsize) -> Result<Vec<Generated>> {
        boards_while(self, seed, count, threads, || true)
    }

    /// As [`Self::boards`], passing each on as it is made, until the taker breaks.
    pub(crate) fn for_each_board(
        &self,
        seed: u64,
        count: usize,
        threads: NonZeroUsize,
        mut take: impl FnMut(Generated) -> ControlFlow<()>,
    ) -> Result<()> {
        if count.saturating_mul(self.size().area()) > MAX_TOTAL_CELLS {
            return Err(Problem::TooManyCellsInAll { limit: MAX_TOTAL_CELLS }.into());
        }
        let (mut seen, mut found) = (HashSet::new(), Vec::new());
        let (mut next, mut repeats, mut wasted) = (0, 0, 0);
        while seen.len() < count {
            // Shares grow slowly, so that little is lost if a board fails or the different ones run out.
            let share = ((count - seen.len()).div_ceil(threads.get())).min(1 + seen.len() / 8).min(256) as u64;
            let make = |first: u64| {
                let mut has_failed = false;
                let made = (first..first + share).map_while(|number| {
                    (!has_failed).then(|| self.numbered(seed, number)).inspect(|made| has_failed = made.is_err())
                });
                made.collect::<Vec<_>>()
            };
            let made = thread::scope(|scope| {
                let spawn = |index| thread::Builder::new().spawn_scoped(scope, move || make(next + index * share));
                let helpers =
                    (1..threads.get().min(count - seen.len()) as u64).map(spawn).collect::<Result<Vec<_>, _>>()?;
                let mut made = make(next);
                made.extend(helpers.into_iter().flat_map(|helper| helper.join().expect("no thread panics")));
                Ok::<_, std::io::Error>(made)
            })?;
            next += made.len() as u64;
            for generated in made {
                if seen.len() == count {
                    break;
                }
                let generated = generated?;
                if seen.insert(generated.board().to_string()) {
                    repeats = 0;
                    if generated.effort > 0 && found.len() < STARTING_POINTS {
                        found.push(generated.board().clone());
                    }
                    if take(generated).is_break() {
                        return Ok(());
                    }
                } else if repeats < MAX_REPEATS && wasted < WASTED_EFFORT {
                    (repeats, wasted) = (repeats + 1, wasted + generated.effort);
                } else {
                    return self.finish_nearby(found, seen, count, take);
                }
            }
        }
        Ok(())
    }

    /// Makes the rest of a series from boards next to those that were found, once drawing mostly repeats itself.
    fn finish_nearby(
        &self,
        found: Vec<Board>,
        mut seen: HashSet<String>,
        count: usize,
        mut take: impl FnMut(Generated) -> ControlFlow<()>,
    ) -> Result<()> {
        let (mut open, mut tried, mut effort) = (VecDeque::from(found), HashSet::new(), 0);
        while let Some(board) = open.pop_front().filter(|_| effort < NEARBY_EFFORT + 1000 * seen.len() as u64) {
            for generated in self.nearby(&board, &mut tried, &mut effort)? {
                open.push_back(generated.board().clone());
                let is_stopped = seen.insert(generated.board().to_string()) && take(generated).is_break();
                if is_stopped || seen.len() == count {
                    return Ok(());
                }
            }
        }
        Err(Problem::TooFewBoards { found: seen.len() }.into())
    }
}
