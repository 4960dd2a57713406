//! The verdicts on a round that was played with real dice.

use serde::{Deserialize, Serialize};

use super::notes::Notes;
use super::terms::{board_in, terms};
use crate::deal::{Dealer, Settings};
use crate::decode::pasted;
use crate::game::{Answer, Report, TypedList, answer, faces, who_won};
use crate::phrase::Phrase;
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
    /// Its number in the game, for the outcome to name.
    round: Option<u32>,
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
    /// Who won, if there were several players.
    outcome: Option<Phrase>,
    /// The report's `rule`, for a page to translate.
    rule_phrase: Phrase,
    faces: Vec<Vec<String>>,
    /// Every word of the board, with its path. With a handicap, those a letter too short are here too.
    answers: Vec<Answer>,
    #[serde(flatten)]
    notes: Notes,
}

/// Judges it.
pub(super) fn judge(request: RefereeRequest, dealer: &Dealer) -> OrRefused<Refereed> {
    let (choices, vocabulary) = terms(&request.settings, dealer)?;
    let (board, mut notes) = board_in(&request.board, &choices)?;
    let mut lists = Vec::new();
    for TypedPlayer { name, handicap, words } in request.players {
        let (name, typed) = (excerpt(&name), TypedWords::parse(&pasted(&words)?)?);
        if let Some(reason) = typed.report.phrase() {
            notes.push(Phrase::OfPlayer { name: name.clone(), reason: reason.into() });
        }
        lists.push(TypedList { name, handicap, guesses: typed.entries.into_iter().map(|(word, _)| word).collect() });
    }
    if let Some(table) = request.table {
        let (more, more_notes) = TypedList::of_table(&pasted(&table)?, &board, vocabulary)?;
        lists.extend(more);
        notes.extend(more_notes);
    }
    Cause::BadRequest.unless(!lists.is_empty(), Phrase::NoPlayersWords)?;
    let rules = choices.rules.among(lists.len(), choices.sharing);
    let shortest = rules.min_length() - usize::from(lists.iter().any(|list| list.handicap));
    let answers =
        solve_once(&board, vocabulary.lexicon(), rules.with_min_length(shortest))?.words().iter().map(answer).collect();
    let faces = faces(&board);
    let report = Report::new(board, vocabulary, rules, &lists)?;
    let winners = report.winners.iter().map(|name| name.as_str().into()).collect();
    let outcome = (lists.len() > 1).then(|| who_won(winners, request.round));
    Ok(Refereed { faces, report, outcome, rule_phrase: rules.sharing().sentence(), answers, notes: notes.into() })
}
