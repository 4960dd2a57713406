//! Sets homework, hands it in, and opens the links of both.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Toolbox;
use super::notes::Notes;
use super::spelling::list_in;
use super::terms::terms;
use crate::deal::Settings;
use crate::draw::{Clues, checked_title};
use crate::game::{faces, path};
use crate::generate::{Speller, SpellingBoard};
use crate::homework::{HandIn, Help, Homework, MAX_NAME, Sent, SetBoard, SetWord};
use crate::phrase::Phrase;
use crate::reading::Corrections;
use crate::session::{Cause, OrRefused};
use crate::text::printable;
use crate::words::{Language, SpellingWord};

/// Homework to set.
#[derive(Debug, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default)]
pub(super) struct HomeworkRequest {
    /// A spelling list, as a teacher keeps it.
    list: String,
    corrections: Corrections,
    /// For a list that has no title of its own.
    title: String,
    help: Help,
    lower_case: bool,
    large_print: bool,
    settings: Settings,
}

/// Homework that has been set.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct SetHomework {
    id: u32,
    title: String,
    /// Those that are on its boards, as they are written.
    words: Vec<String>,
    /// What its link carries.
    data: String,
    #[serde(flatten)]
    notes: Notes,
}

/// What a link carries.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct LinkData {
    data: String,
}

/// What a link turns out to be.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(super) enum OpenedLink {
    Homework(Practice),
    HandIn(HandIn),
}

/// Homework as a pupil's page needs it.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Practice {
    id: u32,
    title: String,
    language: String,
    /// For each run of letters, the characters that stand for it.
    folding: BTreeMap<String, String>,
    help: Help,
    lower_case: bool,
    large_print: bool,
    boards: Vec<PracticeBoard>,
}

/// One of its boards.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct PracticeBoard {
    faces: Vec<Vec<String>>,
    words: Vec<PracticeWord>,
}

/// A word to find.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct PracticeWord {
    /// In the list, from zero.
    place: usize,
    written: String,
    article: String,
    letters: String,
    clue: String,
    path: Vec<[usize; 2]>,
}

/// Puts a list on clean boards, and those into a link.
pub(super) fn set(request: HomeworkRequest, tools: &Toolbox<'_>) -> OrRefused<SetHomework> {
    let (choices, vocabulary) = terms(&Settings { clean: Some(true), ..request.settings }, tools.dealer)?;
    let (list, language, help) =
        (list_in(&request.list, &request.corrections, vocabulary)?, choices.language, request.help);
    let speller = Speller::new(&list, vocabulary, choices.rules, None)?;
    let boards = speller.boards(tools.seed, 1)?;
    let is_placed = |word: &&SpellingWord| boards.iter().any(|board| board.words.contains(word));
    let words: Vec<String> = list.words.iter().filter(is_placed).map(|word| word.written.clone()).collect();

    let meanings_of =
        |letters: &str| if help == Help::Clues { (tools.meanings_of)(letters, language) } else { Vec::new() };
    let clues = Clues::new(&list.words, language, &meanings_of);
    let set_word = |word: &SpellingWord| {
        let place = words.iter().position(|written| *written == word.written).unwrap_or_default();
        SetWord(place, word.written.clone(), if help == Help::Clues { clues.clue(word) } else { String::new() })
    };
    let set_board = |made: &SpellingBoard| SetBoard(made.board.to_string(), made.words.iter().map(set_word).collect());
    let title = list.title.clone().map_or_else(|| checked_title(&printable(&request.title)), Ok)?;
    let id = (tools.seed ^ (tools.seed >> 32)) as u32;
    let homework = Homework {
        id,
        title: if matches!(help, Help::Starts | Help::Bank) { title.clone() } else { clues.hidden(&title) },
        language: language.code().into(),
        help,
        lower_case: request.lower_case,
        large_print: request.large_print,
        plain_q: speller.rules.plain_q(),
        boards: boards.iter().map(set_board).collect(),
    };
    // No link is given out that a pupil could not open.
    Cause::BadRequest.unless(homework.laid_out().is_some(), Phrase::NoFittingBoard)?;
    let data = Sent::Homework(homework).encode().map_err(|why| Cause::TooLarge.because(why))?;
    Ok(SetHomework { id, title, words, data, notes: speller.notes.into() })
}

/// Puts what a pupil found into a link.
pub(super) fn hand_in(hand_in: HandIn) -> OrRefused<LinkData> {
    let hand_in = hand_in.tidied();
    Cause::BadRequest.unless(hand_in.is_sound(), Phrase::NameLength { count: MAX_NAME })?;
    Ok(LinkData { data: Sent::HandIn(hand_in).encode().map_err(|why| Cause::TooLarge.because(why))? })
}

/// Reads a link of either kind.
pub(super) fn open(LinkData { data }: LinkData) -> OrRefused<OpenedLink> {
    Ok(match Sent::decode(&data).map_err(|why| Cause::BadRequest.because(why))? {
        Sent::HandIn(hand_in) => OpenedLink::HandIn(hand_in),
        Sent::Homework(homework) => OpenedLink::Homework(practice(homework)?),
    })
}

/// Homework with its faces and its paths.
fn practice(homework: Homework) -> OrRefused<Practice> {
    let laid_out = homework.laid_out().ok_or(Cause::BadRequest.because(Phrase::DamagedLink))?;
    let Homework { id, title, language: code, help, lower_case, large_print, boards, .. } = homework;
    let language: Language = code.parse()?;
    let mut practice = Practice {
        id,
        title,
        language: code,
        folding: language.folding(),
        help,
        lower_case,
        large_print,
        boards: Vec::new(),
    };
    for (SetBoard(_, words), (board, paths)) in boards.into_iter().zip(laid_out) {
        let word = |(SetWord(place, written, clue), (letters, cells)): (SetWord, (String, Vec<_>))| {
            let article = language.article_of(&written).into();
            PracticeWord { place, written, article, letters, clue, path: path(&cells) }
        };
        practice
            .boards
            .push(PracticeBoard { faces: faces(&board), words: words.into_iter().zip(paths).map(word).collect() });
    }
    Ok(practice)
}
