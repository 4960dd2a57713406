//! A word list in JSON.

use serde_json::Value;

use super::heading::is_column_name;
use crate::decode::json_in;
use crate::error::Result;
use crate::phrase::Phrase;

/// If a list is JSON, its entries as lines of a word, a tab and any meaning.
pub(super) fn as_lines(text: &str) -> Result<Option<String>> {
    let Some(value) = json_in(text)? else { return Ok(None) };
    let entries = entries(&value).ok_or(Phrase::UnknownJson { detail: r#"a word list is like ["cat", "dog"]"# })?;
    let plain = |text: &str| text.replace(['\t', '\n'], " ");
    Ok(Some(entries.into_iter().map(|(word, meaning)| format!("{}\t{}\n", plain(word), plain(meaning))).collect()))
}

/// Each word with its meaning, from an array, an object that holds one, or an object whose keys are the words.
fn entries(value: &Value) -> Option<Vec<(&str, &str)>> {
    let object = match value {
        Value::Array(items) => return items.iter().map(entry).collect(),
        value => value.as_object()?,
    };
    let mut arrays = object.iter().filter(|(_, value)| value.is_array());
    if let (Some((key, words)), None) = (arrays.next(), arrays.next())
        && (object.len() == 1 || is_column_name(key))
    {
        return entries(words);
    }
    // In {"pets": ["cat", "dog"], ...}, either the keys or the arrays could be the words.
    let is_word = |item: &Value| item.as_str().is_some_and(|text| !text.contains(' '));
    let has_groups = object.values().filter_map(Value::as_array).any(|items| items.iter().any(is_word));
    (!has_groups).then(|| object.iter().map(|(word, value)| (word.as_str(), value.as_str().unwrap_or(""))).collect())
}

/// An item of an array: a word, an object with a `word` key, or a pair of a word and a count or a meaning.
fn entry(item: &Value) -> Option<(&str, &str)> {
    match item {
        Value::Object(fields) => {
            let (_, word) = fields.iter().find(|(key, _)| is_column_name(key))?;
            let meaning = ["definition", "meaning"].iter().find_map(|key| fields.get(*key)?.as_str());
            Some((word.as_str()?, meaning.unwrap_or("")))
        }
        Value::Array(pair) => match &pair[..] {
            [word] | [word, Value::Number(_)] => Some((word.as_str()?, "")),
            [word, Value::String(meaning)] if meaning.contains(' ') => Some((word.as_str()?, meaning)),
            _ => None,
        },
        word => Some((word.as_str()?, "")),
    }
}
