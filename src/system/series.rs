//! Many different boards from one seed, on any number of threads.

use std::collections::HashSet;
use std::num::NonZeroUsize;
use std::thread;

use crate::error::{Problem, Result};
use crate::generate::{Generated, Generator, SEARCH_EFFORT};

/// How many boards in a row may be repeats before there are taken to be no more.
const MAX_REPEATS: usize = 2000;
/// The effort of shaking a board and comparing it with the others.
const DRAW_EFFORT: u64 = 32;

impl Generator {
    /// So many different boards. A seed gives the same ones, whatever the number of threads.
    pub fn boards(&self, seed: u64, count: usize, threads: NonZeroUsize) -> Result<Vec<Generated>> {
        let mut boards = Vec::new();
        self.for_each_board(seed, count, threads, |generated| boards.push(generated)).map(|()| boards)
    }

    /// As [`Self::boards`], passing each on as it is made.
    pub(crate) fn for_each_board(
        &self,
        seed: u64,
        count: usize,
        threads: NonZeroUsize,
        mut take: impl FnMut(Generated),
    ) -> Result<()> {
        let mut seen = HashSet::new();
        // Repeats may cost one search more than the new boards did, so the hunt for the last few ends soon.
        let (mut next, mut repeats, mut spare_effort) = (0, 0, SEARCH_EFFORT);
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
                let effort = DRAW_EFFORT + generated.effort;
                if seen.insert(generated.board().to_string()) {
                    (repeats, spare_effort) = (0, spare_effort + effort);
                    take(generated);
                } else if repeats < MAX_REPEATS && effort <= spare_effort {
                    (repeats, spare_effort) = (repeats + 1, spare_effort - effort);
                } else {
                    return Err(Problem::TooFewBoards { found: seen.len() }.into());
                }
            }
        }
        Ok(())
    }
}
