//! Watches one whole search, counts its steps, and passes on those that are wanted.

use std::ops::Range;

use super::branches::{Branches, MOST_PATHS, Work};
use super::{Finding, Step};
use crate::board::{Board, Cell};
use crate::error::Result;
use crate::rules::Rules;
use crate::solve::{Search, Spelled, Watcher};
use crate::words::{Lexicon, Prefix};

/// The most rows or columns of a board to step through.
const MAX_SIDE: usize = 6;

/// Whether the search abandons a dead prefix.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pruning {
    On,
    Off,
}

/// What a whole search comes to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Counts {
    /// The calls of the recursive function.
    pub steps: u64,
    /// Those of them that reach a free die, and so spell something.
    pub paths: u64,
    /// Whether these count only its start, since without pruning it is too long to count.
    pub is_cut: bool,
    /// The letters of each word, after the number of the step that finds it. Steps count from zero.
    pub words: Vec<(u64, String)>,
}

/// Runs the search, and gives `show` the steps whose numbers are wanted.
pub fn step_through(
    board: &Board,
    lexicon: &Lexicon,
    rules: Rules,
    pruning: Pruning,
    wanted: Range<u64>,
    show: impl FnMut(Step),
) -> Result<Counts> {
    board.size().at_most(MAX_SIDE, "a board to step through")?;
    let board = &board.with_plain_q(rules.plain_q());
    let unpruned = (pruning == Pruning::Off).then(|| Branches::new(board));
    let mut recorder =
        Recorder { board, unpruned, wanted, show, done: Work::default(), word_counts: Vec::new(), words: Vec::new() };
    Search::run(board, lexicon, rules, &mut recorder)?;
    let Work { steps, paths } = recorder.done;
    Ok(Counts { steps, paths, is_cut: recorder.is_cut(), words: recorder.words })
}

/// The watcher of that search.
struct Recorder<'a, Show> {
    board: &'a Board,
    /// It is there if pruning is off.
    unpruned: Option<Branches>,
    wanted: Range<u64>,
    show: Show,
    /// The work so far, whose steps give the number of the next.
    done: Work,
    /// How many words start with each part of the last path.
    word_counts: Vec<usize>,
    words: Vec<(u64, String)>,
}

impl<Show: FnMut(Step)> Recorder<'_, Show> {
    /// Whether the counting has stopped.
    fn is_cut(&self) -> bool {
        self.done.paths >= MOST_PATHS
    }

    /// Counts the call for a cell after a path, and shows it if it is wanted. A call with a free die has a word count.
    fn record(&mut self, path: &[Cell], cell: Cell, word_count: Option<usize>, finding: Finding) {
        if self.is_cut() {
            return;
        }
        self.word_counts.truncate(path.len());
        self.word_counts.extend(word_count);
        if self.wanted.contains(&self.done.steps) {
            (self.show)(Step { stack: [path, &[cell]].concat(), word_counts: self.word_counts.clone(), finding });
        }
        self.done += if word_count.is_some() { Work::DIE } else { Work::NO_DIE };
    }
}

impl<Show: FnMut(Step)> Watcher for Recorder<'_, Show> {
    fn no_free_die(&mut self, path: &[Cell], cell: Cell) {
        let finding = if self.board.tile(cell).is_blocked() { Finding::Blocked } else { Finding::Used };
        self.record(path, cell, None, finding);
    }

    fn lets_prune(&mut self, path: &[Cell], cell: Cell) -> bool {
        if self.is_cut() {
            return true;
        }
        let Some(branches) = &mut self.unpruned else {
            self.record(path, cell, Some(0), Finding::Pruned);
            return true;
        };
        // A dead branch holds no word. So unless one of its steps is wanted, it is enough to count them.
        let branch = branches.work(self.board, path, cell);
        let is_wanted = self.done.steps < self.wanted.end && self.wanted.start < self.done.steps + branch.steps;
        let reaches_the_limit = self.done.paths + branch.paths >= MOST_PATHS;
        if is_wanted || reaches_the_limit {
            return false;
        }
        self.done += branch;
        true
    }

    fn chosen(&mut self, path: &[Cell], prefix: Prefix<'_>, spelled: Spelled) {
        let finding = match spelled {
            Spelled::NoWord if prefix.is_dead() => Finding::DeadPrefix,
            Spelled::NoWord => Finding::Prefix,
            Spelled::TooShort => Finding::ShortWord,
            Spelled::FoundBefore => Finding::OldWord,
            Spelled::NewWord => Finding::NewWord,
        };
        if let Some(entry) = prefix.word().filter(|_| finding == Finding::NewWord && !self.is_cut()) {
            self.words.push((self.done.steps, entry.letters.into()));
        }
        let (&cell, before) = path.split_last().expect("a die has been chosen");
        self.record(before, cell, Some(prefix.word_count()), finding);
    }
}
