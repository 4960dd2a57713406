//! The page's `text` tool. Its tables of encodings are large and few players open a file, so it is a module of its own.

use wasm_bindgen::JsValue;
use wasm_bindgen::prelude::wasm_bindgen;

/// The text of a file, as JSON. It throws the sentence of a refusal.
#[wasm_bindgen]
pub fn file_text(request: &str) -> Result<String, JsValue> {
    boggle::internal::file_text(request.as_bytes(), Default::default()).map_err(|refused| refused.message.into())
}
