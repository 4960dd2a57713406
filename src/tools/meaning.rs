//! The meaning of a word that was found, while its round goes on.

use std::convert::Infallible;

use serde::{Deserialize, Serialize};

use super::Toolbox;
use super::terms::terms;
use crate::deal::Settings;
use crate::phrase::Phrase;
use crate::score::solve_once;
use crate::session::{Cause, OrRefused};
use crate::words::{Definition, Meaning};

/// Shorter words than this, such as "the", stand in most definitions, and tell nobody where to look.
const TELLING_LETTERS: usize = 4;

/// A word, and how its round stands.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct MeaningRequest {
    word: String,
    /// With the board.
    settings: Settings,
    /// The words so far.
    found: Vec<String>,
}

/// A definition without the senses that name a word which is still to be found.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct SafeDefinition {
    #[serde(flatten)]
    definition: Definition,
    /// Whether that has left none.
    is_withheld: bool,
}

/// Looks the word up.
pub(super) fn define(request: MeaningRequest, tools: &Toolbox<'_>) -> OrRefused<SafeDefinition> {
    let (choices, vocabulary) = terms(&request.settings, tools.dealer)?;
    let board = choices.board.ok_or(Cause::BadRequest.because(Phrase::unforeseen("The settings need a board.")))?;
    let solution = solve_once(&board, vocabulary.lexicon(), choices.rules)?;
    let found: Vec<String> = request.found.iter().filter_map(|word| vocabulary.letters(word)).collect();
    let is_open = |text: &str, least_letters: usize| {
        let word = solution.get(text).filter(|word| word.length() >= least_letters);
        word.is_some_and(|word| !found.iter().any(|letters| letters == word.letters()))
    };
    let gives_away = |meaning: &Meaning| {
        let least_letters = if meaning.is_inflection { 1 } else { TELLING_LETTERS };
        let mut words = meaning.text.split(|c: char| !c.is_alphabetic());
        is_open(&meaning.headword, 1) || words.any(|word| is_open(word, least_letters))
    };
    let mut has_any = false;
    let Ok(definition) = Definition::new(&request.word, vocabulary, 1, |letters| {
        let mut meanings = (tools.meanings_of)(letters, choices.language);
        has_any = meanings.iter().any(|meaning| meaning.is_clean() || !vocabulary.is_clean());
        meanings.retain(|meaning| !gives_away(meaning));
        Ok::<_, Infallible>(meanings)
    });
    Ok(SafeDefinition { is_withheld: has_any && definition.meanings.is_empty(), definition })
}
