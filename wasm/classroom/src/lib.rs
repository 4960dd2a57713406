//! The tools of teachers and referees, and the import. Most players never use them, so they are a module of their own.

#[path = "../../src/words.rs"]
mod words;

use boggle::internal::Toolbox;
use wasm_bindgen::JsValue;
use wasm_bindgen::prelude::wasm_bindgen;

use self::words::{DEALER, meanings_of, thrown};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = Math)]
    fn random() -> f64;
}

/// The answer of one of those tools.
#[wasm_bindgen]
pub fn tool(name: &str, request: &str) -> Result<String, JsValue> {
    let tools = Toolbox { dealer: &DEALER, meanings_of: &meanings_of, seed: random().to_bits() };
    thrown(tools.teachers_answer(name, request.as_bytes()))
}
