//! The search for the highest-scoring board: numbered runs, shared out among threads.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{self, SyncSender};
use std::thread;

use super::fresh_seed;
use crate::board::{Board, Size};
use crate::error::{Problem, Result, Unmet};
use crate::generate::{Brief, Goal, Judges, POPULATION, Run, Scored, Screen, Space};
use crate::random::Random;
use crate::score::{Score, Scorer};

/// The best board that a search has seen. That is no proof that there is none better.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Best {
    board: Board,
    score: Score,
    boards_tried: u64,
}

impl Best {
    /// The board.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Its words and points.
    pub fn score(&self) -> Score {
        self.score
    }

    /// How many boards the search has tried.
    pub fn boards_tried(&self) -> u64 {
        self.boards_tried
    }
}

/// A search for the highest-scoring board of a size, by simulated annealing from random boards.
///
/// ```
/// use std::ops::ControlFlow;
///
/// use boggle::{BestSearch, Lexicon, Rules, Scorer};
///
/// let scorer = Scorer::new(&Lexicon::english(), Rules::CLASSIC)?;
/// let best = BestSearch::new(&scorer, "3x3".parse()?).seed(1).target(400).run(|_| ControlFlow::Continue(()))?;
/// assert!(best.score().points() >= 400);
/// # Ok::<(), boggle::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct BestSearch<'a> {
    judges: Judges<'a>,
    brief: Option<&'a Brief>,
    size: Size,
    seed: u64,
    target: u64,
    threads: NonZeroUsize,
}

/// What a thread tells of one generation.
struct Report {
    run: u64,
    best: Scored,
}

/// Which runs are still to be made.
struct Runs {
    next: AtomicU64,
    /// The runs from this one on are not wanted.
    end: AtomicU64,
}

/// A search among the boards that meet a brief and pass a screen. Its target counts what the goal counts.
pub fn briefed_search<'a>(
    scorer: &'a Scorer,
    size: Size,
    goal: Goal,
    brief: &'a Brief,
    screen: Option<&'a Screen>,
) -> BestSearch<'a> {
    BestSearch { judges: Judges { scorer, goal, screen }, brief: Some(brief), ..BestSearch::new(scorer, size) }
}

impl<'a> BestSearch<'a> {
    /// A search on one thread, with no target, among boards of at most 32 rows and columns.
    pub fn new(scorer: &'a Scorer, size: Size) -> Self {
        let judges = Judges { scorer, goal: Goal::Points, screen: None };
        Self { judges, brief: None, size, seed: fresh_seed(), target: u64::MAX, threads: NonZeroUsize::MIN }
    }

    /// Makes the search repeatable: a seed and a target give the same board, whatever the number of threads.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Ends the search at a board with so many points.
    pub fn target(self, points: u64) -> Self {
        Self { target: points, ..self }
    }

    /// Shares the work among threads.
    pub fn threads(self, threads: NonZeroUsize) -> Self {
        Self { threads, ..self }
    }

    /// Searches until the target is met or `watch` breaks. It is called often, on this thread, with the best so far.
    pub fn run(self, mut watch: impl FnMut(&Best) -> ControlFlow<()>) -> Result<Best> {
        let space = Space::new(self.judges.scorer, self.size, self.brief.unwrap_or(&Brief::default()))?;
        let runs = Runs { next: 0.into(), end: u64::MAX.into() };
        let (sender, reports) = mpsc::sync_channel(self.threads.get());
        thread::scope(|scope| {
            for sender in vec![sender; self.threads.get()] {
                let (space, runs) = (&space, &runs);
                let work = move || self.work(space, runs, &sender).map_err(|error| sender.send(Err(error)).is_ok());
                thread::Builder::new().spawn_scoped(scope, work)?;
            }
            let (mut leader, mut boards_tried): (Option<(_, Best)>, _) = (None, 0);
            // The threads end when `reports` is dropped, on any way out of this loop.
            for report in reports {
                let Report { run, best: Scored { tiles, score, unwanted } } = report?;
                boards_tried += POPULATION as u64;
                // Of the boards that meet the target, that of the earliest run wins, however the threads race.
                let rank = (unwanted == 0, self.judges.goal.of(score).min(self.target), std::cmp::Reverse(run));
                leader.take_if(|(leading, _)| rank > *leading);
                let best = || Best { board: space.board(&tiles), score, boards_tried };
                let (_, best) = leader.get_or_insert_with(|| (rank, best()));
                best.boards_tried = boards_tried;
                if watch(best).is_break() {
                    break;
                }
            }
            let ((is_clean, ..), best) = leader.expect("a run has at least one generation");
            let unclean = || Problem::NoSuchBoard { size: self.size.to_string(), unmet: Unmet::Clean }.into();
            is_clean.then_some(best).ok_or_else(unclean)
        })
    }

    /// Makes runs until they are no longer wanted.
    fn work(self, space: &Space<'_>, runs: &Runs, reports: &SyncSender<Result<Report>>) -> Result<()> {
        loop {
            let number = runs.next.fetch_add(1, Relaxed);
            let mut run = Run::new(space, self.judges, Random::stream(self.seed, number));
            while let Some(best) = run.next_generation()? {
                let is_hit = best.unwanted == 0 && self.judges.goal.of(best.score) >= self.target;
                let report = Report { run: number, best };
                if number >= runs.end.load(Relaxed) || reports.send(Ok(report)).is_err() {
                    return Ok(());
                }
                if is_hit {
                    runs.end.fetch_min(number, Relaxed);
                    return Ok(());
                }
            }
        }
    }
}
