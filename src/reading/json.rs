//! Text that turns out to be JSON.

use serde_json::Value;

use super::rows::{Cut, Row, tidy};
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

/// The rows of some JSON, if it has a shape that a table could have.
pub(crate) fn json_rows(value: &Value) -> Option<Vec<Row<'static>>> {
    let mut rows: Vec<(Vec<Option<String>>, Cut)> = Vec::new();
    match value {
        Value::Array(items) if items.iter().all(Value::is_object) => {
            let keys: Vec<&String> = items.first()?.as_object()?.keys().collect();
            rows.push((keys.iter().map(|key| Some(tidy(key))).collect(), Cut::Keys));
            for item in items {
                let cell = |key: &&String| Some(item.get(key).and_then(cell_of).unwrap_or_default());
                rows.push((keys.iter().map(cell).collect(), Cut::Cells));
            }
        }
        Value::Array(items) => {
            for item in items {
                let cells = item.as_array().map_or(std::slice::from_ref(item), Vec::as_slice);
                rows.push((cells.iter().map(cell_of).collect(), Cut::Cells));
            }
        }
        Value::Object(fields) => {
            let lists: Vec<&Value> = fields.values().filter(|value| value.is_array()).collect();
            if let [list] = lists[..] {
                return json_rows(list);
            }
            // In {"pets": ["cat", "dog"], …}, either the keys or the arrays could be meant.
            let is_word = |item: &Value| item.as_str().is_some_and(|text| !text.contains(' '));
            if lists.iter().filter_map(|list| list.as_array()).flatten().any(is_word) {
                return None;
            }
            for (key, value) in fields {
                rows.push((vec![Some(tidy(key)), Some(cell_of(value).unwrap_or_default())], Cut::Pair));
            }
        }
        _ => return None,
    }
    let row = |((cells, cut), line): ((Vec<_>, _), _)| {
        Some(Row { line, source: "", cells: cells.into_iter().collect::<Option<_>>()?, cut })
    };
    rows.into_iter().zip(1..).map(row).collect()
}

/// The text of a string or a number.
fn cell_of(value: &Value) -> Option<String> {
    value.as_str().map(tidy).or_else(|| value.as_number().map(ToString::to_string))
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
