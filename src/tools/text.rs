//! The text of a file that was opened in the page, however it was saved.

use serde::{Deserialize, Serialize};

use super::notes::Notes;
use crate::deal::Settings;
use crate::decode::read_all;
use crate::session::OrRefused;
use crate::words::Language;

/// A file to read.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct TextRequest {
    bytes: Vec<u8>,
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
pub(super) fn read(TextRequest { bytes, settings }: TextRequest, usual_language: Language) -> OrRefused<FileText> {
    let file = read_all(&bytes[..], 1, settings.choices(usual_language)?.language.code())?;
    Ok(FileText { notes: Vec::from_iter(file.note()).into(), text: file.text })
}
