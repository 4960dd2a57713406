//! Every word of a board that someone typed.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::notes::Notes;
use super::terms::{board_in, terms};
use crate::board::Board;
use crate::deal::{Dealer, Settings};
use crate::game::{Answer, answer, faces, path};
use crate::score::solve_once;
use crate::session::OrRefused;
use crate::solve::{Word, find_words, paths_of, sort_best_first};

/// A board to solve.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct SolveRequest {
    /// In any way of typing one.
    board: String,
    #[serde(default)]
    settings: Settings,
}

/// A board with its words.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Solved {
    /// In the written form.
    board: String,
    faces: Vec<Vec<String>>,
    /// Whether no rude word can be spelled on it.
    clean: bool,
    points: u64,
    /// The common words first, and of each kind those with the most points.
    words: Vec<SolvedWord>,
    #[serde(flatten)]
    notes: Notes,
}

/// A word of a solved board.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct SolvedWord {
    #[serde(flatten)]
    answer: Answer,
    /// As many more paths as it takes to pass through every tile that the word can use.
    other_paths: Vec<Vec<[usize; 2]>>,
}

/// Solves it.
pub(super) fn solve(request: SolveRequest, dealer: &Dealer) -> OrRefused<Solved> {
    let (choices, vocabulary) = terms(&request.settings, dealer)?;
    let (board, notes) = board_in(&request.board, &choices)?;
    let solution = solve_once(&board, vocabulary.lexicon(), choices.rules)?;
    let mut words: Vec<&Word> = solution.words().iter().collect();
    sort_best_first(&mut words);
    let words = words.into_iter().map(|word| solved(&board, word)).collect();
    let screened = dealer.vocabulary(choices.language, true)?.screened();
    let clean = find_words(&board, &screened, choices.rules.with_min_length(1))?.words().is_empty();
    Ok(Solved {
        board: board.to_string(),
        faces: faces(&board),
        clean,
        points: solution.points(),
        words,
        notes: notes.into(),
    })
}

/// A word with its other paths.
fn solved(board: &Board, word: &Word) -> SolvedWord {
    let mut used: HashSet<_> = word.path().iter().copied().collect();
    let mut others = paths_of(board, word.letters());
    others.retain(|other| other.iter().filter(|&&cell| used.insert(cell)).count() > 0);
    SolvedWord { answer: answer(word), other_paths: others.iter().map(|cells| path(cells)).collect() }
}
