//! The tools for a course on recursion: the steps of the search, and the test of a student's words.

use serde::{Deserialize, Serialize};

use super::notes::Notes;
use super::terms::{board_in, terms};
use crate::deal::{Dealer, Settings};
use crate::decode::pasted;
use crate::game::{faces, path};
use crate::grade::{Marked, Mistake, Remark, diagnose};
use crate::phrase::Phrase;
use crate::session::OrRefused;
use crate::stepper::{Finding, Pruning, Step, step_through};
use crate::words::{HouseWords, ListReader, Vocabulary};

/// How many steps one answer has.
const STEPS_AT_ONCE: u64 = 1000;

/// A part of a search to show.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct SearchRequest {
    /// In any way of typing one.
    board: String,
    #[serde(default)]
    settings: Settings,
    /// Whether the search abandons a dead prefix.
    prunes: bool,
    /// The number of the first step that is wanted, from zero.
    #[serde(default)]
    from: u32,
}

/// Some steps of a search, and what all of it comes to.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Stepped {
    /// In the written form.
    board: String,
    faces: Vec<Vec<String>>,
    step_count: u64,
    path_count: u64,
    /// Whether the counts and the words are those of its start alone, since it is too long to count.
    is_cut: bool,
    /// Each word, after the number of the step that finds it.
    words: Vec<(u64, String)>,
    /// The number of the first of the steps.
    from: u32,
    steps: Vec<ShownStep>,
    #[serde(flatten)]
    notes: Notes,
}

/// One call of the recursive function.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ShownStep {
    /// The cell of each call on the stack, with this call's last.
    stack: Vec<[usize; 2]>,
    /// For each of those that has a free die, how many words start with the letters up to it.
    word_counts: Vec<usize>,
    finding: Finding,
    phrase: Phrase,
}

/// Runs the search, and keeps the steps that are wanted.
pub(super) fn search(request: SearchRequest, dealer: &Dealer) -> OrRefused<Stepped> {
    let (choices, vocabulary) = terms(&request.settings, dealer)?;
    let (board, notes) = board_in(&request.board, &choices)?;
    let pruning = if request.prunes { Pruning::On } else { Pruning::Off };
    let wanted = u64::from(request.from)..u64::from(request.from) + STEPS_AT_ONCE;
    let mut steps = Vec::new();
    let keep = |step: Step| {
        let phrase = step.phrase();
        steps.push(ShownStep {
            stack: path(&step.stack),
            word_counts: step.word_counts,
            finding: step.finding,
            phrase,
        });
    };
    let counts = step_through(&board, vocabulary.lexicon(), choices.rules, pruning, wanted, keep)?;
    Ok(Stepped {
        board: board.to_string(),
        faces: faces(&board),
        step_count: counts.steps,
        path_count: counts.paths,
        is_cut: counts.is_cut,
        words: counts.words,
        from: request.from,
        steps,
        notes: notes.into(),
    })
}

/// What a student's solver printed for a board.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct GradeRequest {
    /// In any way of typing one.
    board: String,
    #[serde(default)]
    settings: Settings,
    printed: String,
    /// The text of the course's word list, in place of the built-in words.
    list: Option<String>,
}

/// What is wrong with it.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Graded {
    faces: Vec<Vec<String>>,
    /// How many words the board has.
    word_count: usize,
    missing: Vec<String>,
    extra: Vec<String>,
    repeated: Vec<String>,
    /// The likeliest mistake first. There are none if all is right.
    remarks: Vec<ShownRemark>,
    #[serde(flatten)]
    notes: Notes,
}

/// One thing that is said of a solver, with its example.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ShownRemark {
    cause: Option<Mistake>,
    phrase: Phrase,
    example: Phrase,
    path: Vec<[usize; 2]>,
}

/// Marks and diagnoses it.
pub(super) fn grade(request: GradeRequest, dealer: &Dealer) -> OrRefused<Graded> {
    let (choices, built_in) = terms(&request.settings, dealer)?;
    let (board, mut notes) = board_in(&request.board, &choices)?;
    let mut vocabulary = built_in.clone();
    if let Some(text) = request.list {
        let (list, report) = ListReader::new().language(choices.language).unranked(&pasted(text)?)?;
        notes.extend(report.phrase());
        vocabulary = Vocabulary::new(&list, HouseWords { is_clean: built_in.is_clean(), ..HouseWords::default() });
    }
    let marked = Marked::new(&board, &request.printed, &vocabulary, choices.rules)?;
    let shown = |Remark { mistake, phrase, example }| ShownRemark {
        cause: mistake,
        phrase,
        example: example.phrase,
        path: path(&example.path),
    };
    let remarks = diagnose(std::slice::from_ref(&marked), vocabulary.lexicon(), choices.rules);
    Ok(Graded {
        faces: faces(&board),
        word_count: marked.solution.words().len(),
        missing: marked.missing,
        extra: marked.extra,
        repeated: marked.repeated,
        remarks: remarks.into_iter().map(shown).collect(),
        notes: notes.into(),
    })
}
