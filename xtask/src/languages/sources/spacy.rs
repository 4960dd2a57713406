//! Reads the lemmatizer tables of `spacy-lookups-data`.

use std::collections::BTreeMap;

use anyhow::Result;
use serde_json::{Map, Value};

use super::lemmas::Pair;

/// A key that only a table by part of speech has with such a value.
const NOUN: &str = "noun";

/// The pairs of a table. It maps each form to its lemmas, or each part of speech to such a map or to a list of lemmas.
pub fn read(json: &[u8]) -> Result<Vec<Pair>> {
    let table: BTreeMap<String, Value> = serde_json::from_slice(json)?;
    let is_by_part = [NOUN, "verb", "adj"].iter().all(|part| table.get(*part).is_some_and(|value| !value.is_string()));
    let pair = |form: &str, lemma: &str, is_no_noun| Pair { form: mend(form), lemma: mend(lemma), is_no_noun };
    let mut pairs = Vec::new();
    for (key, value) in &table {
        if is_by_part {
            pairs.extend(strings(value).map(|lemma| pair(lemma, lemma, key != NOUN)));
            for (form, lemmas) in value.as_object().into_iter().flat_map(Map::iter) {
                pairs.extend(strings(lemmas).map(|lemma| pair(form, lemma, key != NOUN)));
            }
        } else {
            pairs.extend(strings(value).map(|lemma| pair(key, lemma, false)));
        }
    }
    Ok(pairs)
}

/// A string, or the strings of an array.
fn strings(value: &Value) -> impl Iterator<Item = &str> {
    value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice).iter().filter_map(Value::as_str)
}

/// Undoes the reading of UTF-8 as Latin-1, from which the Italian tables have *cittÃ* for *città*.
fn mend(text: &str) -> String {
    let bytes: Option<Vec<u8>> = text.chars().map(|c| u8::try_from(c).ok()).collect();
    bytes.and_then(|bytes| String::from_utf8(bytes).ok()).unwrap_or_else(|| text.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each pair of a table as `form lemma`, with `!` if it is no noun.
    fn pairs(json: &str) -> Vec<String> {
        let show = |pair: Pair| format!("{} {}{}", pair.form, pair.lemma, if pair.is_no_noun { "!" } else { "" });
        read(json.as_bytes()).unwrap().into_iter().map(show).collect()
    }

    #[test]
    fn each_shape_of_table_is_read() {
        assert_eq!(pairs(r#"{"ali": ["ala", "alare"], "case": "casa"}"#), ["ali ala", "ali alare", "case casa"]);
        let by_part = r#"{"adj": ["bo"], "noun": {"cases": ["casa"]}, "verb": []}"#;
        assert_eq!(pairs(by_part), ["bo bo!", "cases casa"]);
    }

    #[test]
    fn only_garbled_text_is_mended() {
        assert_eq!(["perchÃ©", "perché", "žena"].map(mend), ["perché", "perché", "žena"]);
    }
}
