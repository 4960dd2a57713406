//! The fast search, kept for many boards.

use std::sync::Arc;

use boggle::internal::{failure, score_texts};
use boggle::{Board, Language, Scorer};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;

use crate::terms::{Found, Terms, found};
use crate::work::interruptible;

/// About so many bytes of boards are scored between two looks at whether the caller has left.
const BYTES_AT_ONCE: usize = 1 << 16;

/// The indexed words.
#[pyclass(frozen, module = "boggle._engine")]
pub struct Index {
    scorer: Arc<Scorer>,
    language: Language,
}

#[pymethods]
impl Index {
    /// Indexes the words.
    #[new]
    fn new(py: Python<'_>, terms: &Terms) -> PyResult<Self> {
        let (lexicon, rules) = (terms.lexicon.clone(), terms.rules);
        interruptible(py, move |_| {
            Ok(Self { scorer: Scorer::new(&lexicon, rules)?.into(), language: lexicon.language() })
        })
    }

    /// The words and the points of each board. An error counts the boards from those that came before.
    fn score(&self, py: Python<'_>, boards: Vec<PyBackedStr>, before: usize) -> PyResult<Vec<(usize, u64)>> {
        let scorer = self.scorer.clone();
        interruptible(py, move |caller| {
            let longest = boards.iter().map(|board| board.len()).max().unwrap_or_default();
            let mut scores = Vec::with_capacity(boards.len());
            for some in boards.chunks(BYTES_AT_ONCE / (longest + 1) + 1).take_while(|_| !caller.has_left()) {
                for score in score_texts(&scorer, some.iter().map(|board| board.trim())) {
                    let score =
                        score.map_err(|error| failure(format!("boards[{}]: {error}", before + scores.len())))?;
                    scores.push((score.words(), score.points()));
                }
            }
            Ok(scores)
        })
    }

    /// Every word of a board.
    fn solve(&self, py: Python<'_>, board: String) -> PyResult<Found> {
        let (scorer, language) = (self.scorer.clone(), self.language);
        interruptible(py, move |_| Ok(found(&scorer.solve(&Board::parse(&board, language, None)?)?)))
    }
}
