//! Worksheets for the page to show and to print.

use serde::{Deserialize, Serialize};

use super::notes::Notes;
use super::spelling::list_in;
use super::terms::terms;
use crate::deal::{Choices, Dealer, Settings};
use crate::draw::{Clues, Exercise, Level, Worksheets, checked_title};
use crate::generate::Speller;
use crate::phrase::Phrase;
use crate::reading::Corrections;
use crate::session::{Cause, OrRefused};
use crate::words::{Language, Meaning};

/// The most boards that have no spelling list.
const MAX_BOARDS: usize = 40;

/// Which sheets to make. The keys mean what the options of `print` do.
#[derive(Debug, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(default)]
pub(super) struct SheetsRequest {
    /// A spelling list, as a teacher keeps it.
    list: Option<String>,
    corrections: Option<Corrections>,
    /// Their `difficulty` is that of the boards, or with a list, the level of the sheets.
    settings: Settings,
    /// How many boards, if there is no list.
    count: Option<usize>,
    /// Whether to make a list's sheets at all three levels.
    levels: Option<bool>,
    /// `bank`, `clues` or `none`.
    hints: Option<String>,
    title: Option<String>,
    /// `a4` or `letter`.
    paper: Option<String>,
    /// 1, 2 or 4.
    per_page: Option<usize>,
    /// `lower` or `upper`.
    case: Option<String>,
    large_print: Option<bool>,
}

/// Pages as SVG, whose units are points.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Sheets {
    title: String,
    pages: Vec<String>,
    /// The pages of the answer key.
    key: Vec<String>,
    /// In the written form.
    boards: Vec<String>,
    #[serde(flatten)]
    notes: Notes,
}

/// Draws them, from the seed of the settings or else a fresh one.
pub(super) fn draw(
    request: SheetsRequest,
    dealer: &Dealer,
    meanings_of: &dyn Fn(&str, Language) -> Vec<Meaning>,
    fresh_seed: u64,
) -> OrRefused<Sheets> {
    let (choices, vocabulary) = terms(&request.settings, dealer)?;
    let (language, lexicon, seed) =
        (choices.language, vocabulary.lexicon(), request.settings.seed.unwrap_or(fresh_seed));
    let (count, per_page) = (request.count.unwrap_or(1), request.per_page.unwrap_or(1));
    Cause::TooLarge
        .unless((1..=MAX_BOARDS).contains(&count), Phrase::unforeseen(format!("Ask for 1 to {MAX_BOARDS} boards.")))?;
    Cause::BadRequest.unless([1, 2, 4].contains(&per_page), Phrase::unforeseen("A page holds 1, 2 or 4 boards."))?;
    let mut sheets = Worksheets {
        exercises: Vec::new(),
        levels: Level::open(choices.conditions.difficulty),
        title: request.title.as_deref().map(checked_title).transpose()?.filter(|title| !title.is_empty()),
        paper: request.paper.as_deref().unwrap_or("a4").parse()?,
        per_page,
        min_length: choices.rules.min_length(),
        included: Vec::new(),
        case: request.case.as_deref().unwrap_or("upper").parse()?,
        is_large_print: request.large_print == Some(true),
        bare_title: None,
    };

    let mut notes = Vec::new();
    if let Some(list) = request.list {
        let list = list_in(&list, &request.corrections.unwrap_or_default(), vocabulary)?;
        let hints = request.hints.as_deref().map(str::parse).transpose()?;
        sheets.levels = Level::chosen(request.levels == Some(true), choices.conditions.difficulty, hints);
        let has_clues = sheets.levels.iter().any(|level| level.has_clues());
        let meanings_of = |letters: &str| if has_clues { meanings_of(letters, language) } else { Vec::new() };
        let speller = Speller::new(&list, vocabulary, choices.rules, choices.size)?;
        let clues = Clues::new(&list.words, language, &meanings_of);
        for made in speller.boards(seed, 1)? {
            sheets.exercises.push(Exercise::spelling(&made, lexicon, speller.rules, &clues)?);
        }
        (sheets.title, notes) = (sheets.title.or(list.title), [list.notes, speller.notes].concat());
        sheets.bare_title = sheets.title.as_deref().map(|title| clues.hidden(title));
        notes.extend(sheets.fit());
    } else {
        let rolled = Choices { board: None, drill: Vec::new(), ..choices.clone() };
        for number in 0..count as u64 {
            let board = dealer.deal(&rolled, seed, number)?.spec.board;
            sheets.exercises.push(Exercise::open(&board, lexicon, choices.rules)?);
        }
    }
    let boards = sheets.exercises.iter().map(|exercise| exercise.board().to_string()).collect();
    Ok(Sheets {
        title: sheets.title().into(),
        pages: sheets.pages().collect(),
        key: sheets.key_pages(),
        boards,
        notes: notes.into(),
    })
}
