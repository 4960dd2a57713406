//! The verdicts on a round that was played with real dice.

use serde::{Deserialize, Serialize};

use super::terms::{board_in, terms};
use crate::deal::{Dealer, Settings};
use crate::decode::pasted;
use crate::game::{Answer, Report, TypedList, answer, faces};
use crate::score::solve_once;
use crate::session::{Cause, OrRefused};
use crate::text::excerpt;
use crate::words::TypedWords;

/// A round to judge.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub(super) struct RefereeRequest {
    /// In any way of typing one.
    board: String,
    players: Vec<TypedPlayer>,
    /// More players, as a spreadsheet with a row or a column for each.
    table: Option<String>,
    #[serde(default)]
    settings: Settings,
}

/// One player, with their words as they were typed up.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct TypedPlayer {
    name: String,
    #[serde(default)]
    handicap: bool,
    words: String,
}

/// A round that has been judged.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Refereed {
    report: Report,
    faces: Vec<Vec<String>>,
    /// Every word of the board, with its path. With a handicap, those a letter too short are here too.
    answers: Vec<Answer>,
    notes: Vec<String>,
}

/// Judges it.
pub(super) fn judge(request: RefereeRequest, dealer: &Dealer) -> OrRefused<Refereed> {
    let (choices, vocabulary) = terms(&request.settings, dealer)?;
    let (board, mut notes) = board_in(&request.board, &choices)?;
    let mut lists = Vec::new();
    for TypedPlayer { name, handicap, words } in request.players {
        let (name, typed) = (excerpt(&name), TypedWords::parse(&pasted(&words)?)?);
        if typed.report.skipped() > 0 {
            notes.push(format!("{name}: {}", typed.report));
        }
        lists.push(TypedList { name, handicap, guesses: typed.entries.into_iter().map(|(word, _)| word).collect() });
    }
    if let Some(table) = request.table {
        let (more, more_notes) = TypedList::of_table(&pasted(&table)?, &board, vocabulary)?;
        lists.extend(more);
        notes.extend(more_notes);
    }
    Cause::BadRequest.unless(!lists.is_empty(), "Give the words of at least one player.")?;
    let rules = choices.rules.among(lists.len(), choices.sharing);
    let shortest = rules.min_length() - usize::from(lists.iter().any(|list| list.handicap));
    let answers =
        solve_once(&board, vocabulary.lexicon(), rules.with_min_length(shortest))?.words().iter().map(answer).collect();
    Ok(Refereed { faces: faces(&board), report: Report::new(board, vocabulary, rules, &lists)?, answers, notes })
}
