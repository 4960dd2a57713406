//! Text that turns out to be JSON.

use serde_json::Value;

use crate::error::Result;
use crate::phrase::Phrase;
use crate::text::{excerpt, is_blank};

/// The value that a text holds, if it is an array or an object in JSON, or as Python prints one.
pub(crate) fn json_in(text: &str) -> Result<Option<Value>> {
    let text = without_wrapping(text);
    let inside = text.trim_start_matches(|c| is_blank(c) || c == '[' || c == '{');
    // Without a quote, as in "[Animals]", a bracket is only a bracket.
    if !text.starts_with(['[', '{']) || !inside.starts_with(['"', '\'']) {
        return Ok(None);
    }
    let parsed = match inside.starts_with('"') {
        true => serde_json::from_str(text),
        false => serde_json::from_str(&with_double_quotes(text)),
    };
    Ok(Some(parsed.map_err(|error| Phrase::BadJson { detail: excerpt(&error.to_string()) })?))
}

/// A text without the comments above it, and without the fence of a code block.
fn without_wrapping(text: &str) -> &str {
    let mut text = text.trim_matches(is_blank);
    while ["```", "#", "//"].iter().any(|mark| text.starts_with(mark)) {
        text = text.split_once('\n').map_or("", |(_, rest)| rest.trim_start_matches(is_blank));
    }
    text.strip_suffix("```").unwrap_or(text)
}

/// Python's strings as JSON has them. Python itself uses double quotes for a string with an apostrophe.
fn with_double_quotes(text: &str) -> String {
    let piece = |(index, piece): (usize, &str)| if index % 2 == 0 { piece.replace('\'', "\"") } else { piece.into() };
    text.split('"').enumerate().map(piece).collect::<Vec<_>>().join("\"")
}
