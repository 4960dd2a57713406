//! The text of a file that was opened in the page, however it was saved.

use serde::{Deserialize, Serialize};

use super::notes::Notes;
use crate::deal::Settings;
use crate::decode::read_all;
use crate::session::OrRefused;
use crate::words::Language;

/// The largest file, after unpacking.
const MAX_FILE_MIB: usize = 4;

/// A file to read.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct TextRequest {
    bytes: Vec<u8>,
    /// Whether it is a spelling list, which is refused if a guessed code page gives it letters of another language.
    #[serde(default)]
    is_list: bool,
    /// Their language helps to tell one code page from another.
    #[serde(default)]
    settings: Settings,
}

/// What a file says.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct FileText {
    text: String,
    #[serde(flatten)]
    notes: Notes,
}

/// Reads it.
pub(super) fn read(request: TextRequest, usual_language: Language) -> OrRefused<FileText> {
    let language = request.settings.choices(usual_language)?.language;
    let file = read_all(&request.bytes[..], MAX_FILE_MIB, language.code())?;
    language.check_guess(&file, request.is_list.then_some(file.text.as_str()))?;
    Ok(FileText { notes: Vec::from_iter(file.note()).into(), text: file.text })
}
