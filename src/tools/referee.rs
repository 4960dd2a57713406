//! The verdicts on a round that was played with real dice.

use serde::{Deserialize, Serialize};

use super::notes::Notes;
use super::terms::{board_in, terms};
use crate::deal::{Dealer, Settings};
use crate::decode::pasted;
use crate::game::{Answer, Report, TypedList, answer, faces, is_on_board, who_won};
use crate::phrase::Phrase;
use crate::reading::{Corrections, Reading};
use crate::score::solve_once;
use crate::session::{Cause, OrRefused};
use crate::text::excerpt;
use crate::words::{ClassTable, TypedWords};

/// A round to judge.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub(super) struct RefereeRequest {
    /// In any way of typing one.
    board: String,
    players: Vec<TypedPlayer>,
    /// More players, as a spreadsheet with a row or a column for each.
    table: Option<String>,
    /// What has been said of that table.
    corrections: Option<Corrections>,
    /// Words that count in this game, whatever the word list says.
    allowed: Option<Vec<String>>,
    /// Its number in the game, for the outcome to name.
    round: Option<u32>,
    #[serde(default)]
    settings: Settings,
}

/// One player, with their words as they were typed up. All of those are judged, since none is a title or a meaning.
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
    let vocabulary = &vocabulary.allowing(request.allowed.unwrap_or_default());
    let mut lists = Vec::new();
    for TypedPlayer { name, handicap, words } in request.players {
        let guesses = TypedWords::all_in(&pasted(words)?).map(String::from).collect();
        lists.push(TypedList { name: excerpt(&name), handicap, guesses });
    }
    if let Some(text) = request.table {
        let corrections = request.corrections.unwrap_or_default();
        let table = ClassTable::parse(&pasted(text)?, &corrections, |word| is_on_board(word, &board, vocabulary))?;
        notes.extend(table.reading.notes().into_iter().chain(table.notes.clone()));
        lists.extend(TypedList::of_table(table)?);
    }
    Cause::BadRequest.unless(!lists.is_empty(), Phrase::NoPlayersWords)?;
    let rules = choices.rules.among(lists.len(), choices.sharing);
    let shortest = rules.min_length_for(lists.iter().any(|list| list.handicap));
    let answers =
        solve_once(&board, vocabulary.lexicon(), rules.with_min_length(shortest))?.words().iter().map(answer).collect();
    let faces = faces(&board);
    let report = Report::new(board, vocabulary, rules, &lists)?;
    let winners = report.winners.iter().map(|name| name.as_str().into()).collect();
    let outcome = (lists.len() > 1).then(|| who_won(winners, request.round));
    Ok(Refereed { faces, report, outcome, rule_phrase: rules.sharing().sentence(), answers, notes: notes.into() })
}

/// A class's table to read.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct TableRequest {
    table: String,
    #[serde(default)]
    corrections: Corrections,
    /// It helps to tell words from names. It need not be a board yet.
    #[serde(default)]
    board: String,
    #[serde(default)]
    settings: Settings,
}

/// How a table is proposed to be read.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct TableProposal {
    reading: Reading,
    /// Each name, which may be empty, with its words.
    players: Vec<(String, Vec<String>)>,
    #[serde(flatten)]
    notes: Notes,
}

/// Proposes a reading of it.
pub(super) fn read_table(request: TableRequest, dealer: &Dealer) -> OrRefused<TableProposal> {
    let (choices, vocabulary) = terms(&request.settings, dealer)?;
    let board = board_in(&request.board, &choices).ok().map(|(board, _)| board);
    let is_word = |word: &str| match &board {
        Some(board) => is_on_board(word, board, vocabulary),
        None => vocabulary.lexicon().contains(word),
    };
    let ClassTable { players, notes, reading } =
        ClassTable::parse(&pasted(request.table)?, &request.corrections, is_word)?;
    Ok(TableProposal { reading, players, notes: notes.into() })
}
