//! The words and the meanings, which the worker fetches only when they are wanted.

use std::borrow::Cow;
use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::sync::LazyLock;

use boggle::internal::{
    DAYS_PER_VOLUME, Dealer, Glossary, Meaning, Message, OrRefused, PUZZLES_HEADING, is_built_in, unpack,
};
use boggle::{Language, Lexicon};
use wasm_bindgen::JsValue;
use wasm_bindgen::prelude::wasm_bindgen;

pub static DEALER: LazyLock<Dealer> = LazyLock::new(|| {
    Dealer::loading(Language::all().filter(|&language| is_built_in(language)), lexicon).with_puzzles(puzzles)
});

thread_local! {
    static LEXICONS: RefCell<HashMap<Language, Lexicon>> = RefCell::default();
    /// The language that the dealer has just asked for in vain.
    static WANTED: Cell<Option<Language>> = const { Cell::new(None) };
    static VOLUMES: RefCell<Vec<(u32, String)>> = RefCell::default();
    /// The same for a volume of the daily puzzles.
    static WANTED_VOLUME: Cell<Option<u32>> = const { Cell::new(None) };
    static GLOSSARIES: RefCell<HashMap<Language, Glossary>> = RefCell::default();
    /// The language whose meanings an answer has just lacked.
    static LACKED_MEANINGS: Cell<Option<Language>> = const { Cell::new(None) };
}

/// Is thrown when nothing was done for want of a language. Give [`add_words`] its pack, and ask again.
#[wasm_bindgen(getter_with_clone)]
pub struct NeedsWords {
    /// The language's code.
    pub language: String,
}

/// The same for want of some daily puzzles. Give [`add_puzzles`] their volume.
#[wasm_bindgen]
pub struct NeedsPuzzles {
    /// Its number.
    pub volume: u32,
}

/// The number of the volume that has the puzzle of a day since 1970, if any has.
#[wasm_bindgen]
pub fn volume_of(day: f64) -> u32 {
    (day / DAYS_PER_VOLUME as f64) as u32
}

/// That volume, if it has come.
fn puzzles(day: u64) -> Option<Cow<'static, str>> {
    let volume = volume_of(day as f64);
    let text = VOLUMES.with_borrow(|all| Some(all.iter().find(|(number, _)| *number == volume)?.1.clone()));
    WANTED_VOLUME.set(text.is_none().then_some(volume));
    text.map(Cow::Owned)
}

/// Takes in a volume of puzzles. That of days which were not dealt ahead is empty.
#[wasm_bindgen]
pub fn add_puzzles(volume: u32, text: String) -> Result<(), JsValue> {
    if !(text.is_empty() || text.starts_with(PUZZLES_HEADING) && text.ends_with('\n')) {
        return Err("The puzzles are damaged.".into());
    }
    VOLUMES.with_borrow_mut(|all| all.push((volume, text)));
    Ok(())
}

/// The words of a language, if they have come.
fn lexicon(language: Language) -> Option<Lexicon> {
    let lexicon = LEXICONS.with_borrow(|lexicons| lexicons.get(&language).cloned());
    WANTED.set(lexicon.is_none().then_some(language));
    lexicon
}

/// Fails if the last call to the dealer lacked some words, or some puzzles.
pub fn had_words() -> Result<(), JsValue> {
    if let Some(volume) = WANTED_VOLUME.take() {
        return Err(NeedsPuzzles { volume }.into());
    }
    WANTED.take().map_or(Ok(()), |language| Err(NeedsWords { language: language.code().into() }.into()))
}

/// The result for JavaScript, which throws [`NeedsWords`] or a refusal as JSON.
pub fn thrown<T>(outcome: OrRefused<T>) -> Result<T, JsValue> {
    had_words()?;
    outcome.map_err(|refused| Message::Error(refused).to_json().into())
}

/// Takes in a language's pack.
#[wasm_bindgen]
pub fn add_words(code: &str, pack: &[u8]) -> Result<(), JsValue> {
    let lexicon = thrown(code.parse().and_then(|language| unpack(language, pack)).map_err(Into::into))?;
    LEXICONS.with_borrow_mut(|lexicons| lexicons.insert(lexicon.language(), lexicon));
    Ok(())
}

/// Takes in a language's pack of meanings.
#[wasm_bindgen]
pub fn add_meanings(code: &str, pack: &[u8]) -> Result<(), JsValue> {
    let language = thrown(code.parse::<Language>().map_err(Into::into))?;
    let glossary = Glossary::unpack(language, pack).ok_or("The meanings are damaged.")?;
    GLOSSARIES.with_borrow_mut(|glossaries| glossaries.insert(language, glossary));
    Ok(())
}

/// The meanings of some folded letters, if their language has any and they have come.
pub fn meanings_of(letters: &str, language: Language) -> Vec<Meaning> {
    let meanings = GLOSSARIES.with_borrow(|glossaries| Some(glossaries.get(&language)?.meanings(letters)));
    if meanings.is_none() && Glossary::is_built_in(language) {
        LACKED_MEANINGS.set(Some(language));
    }
    meanings.unwrap_or_default()
}

/// The code of a language whose meanings an answer has lacked since this was last asked.
///
/// Give [`add_meanings`] its pack, and ask again.
#[wasm_bindgen]
pub fn lacked_meanings() -> Option<String> {
    LACKED_MEANINGS.take().map(|language| language.code().into())
}
