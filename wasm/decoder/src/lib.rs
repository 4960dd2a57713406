//! The page's `text` tool. Its tables of encodings are large and few players open a file, so it is a module of its own.

use boggle::internal::Message;
use wasm_bindgen::JsValue;
use wasm_bindgen::prelude::wasm_bindgen;

/// The text of a file, as JSON. It throws a refusal as JSON.
#[wasm_bindgen]
pub fn file_text(request: &str) -> Result<String, JsValue> {
    let text = boggle::internal::file_text(request.as_bytes(), Default::default());
    text.map_err(|refused| Message::Error(refused).to_json().into())
}
