//! Reads the files in `data/words/edits`.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, bail, ensure};

use super::{inflect, is_word};

/// One word of an edit file, with the label and the number of its line.
#[derive(Debug, PartialEq)]
struct Entry<'a> {
    line: usize,
    label: &'a str,
    word: &'a str,
}

/// Lists the words of an edit file in order.
fn parse(text: &str) -> Result<Vec<Entry<'_>>> {
    let mut entries = Vec::new();
    for (line, label, words) in crate::labelled::lines(text)? {
        for word in words.split_whitespace() {
            ensure!(is_word(word), "line {line}: `{word}` is not two or more of the letters a to z");
            entries.push(Entry { line, label, word });
        }
    }
    Ok(entries)
}

/// Each word of a file with what its label means. A word may be listed only once.
pub fn labelled<T: Copy>(text: &str, meanings: &[(&str, T)]) -> Result<BTreeMap<String, T>> {
    let mut words = BTreeMap::new();
    for Entry { line, label, word } in parse(text)? {
        let Some(&(_, meaning)) = meanings.iter().find(|(known, _)| *known == label) else {
            let known: Vec<&str> = meanings.iter().map(|&(known, _)| known).collect();
            bail!("line {line}: expected one of `{}`, found `{label}`", known.join("`, `"));
        };
        ensure!(words.insert(word.to_owned(), meaning).is_none(), "line {line}: `{word}` is listed already");
    }
    Ok(words)
}

/// Every form of every stem in a file whose labels are `noun`, `verb`, `adjective` and `exact`.
pub fn inflected(text: &str) -> Result<BTreeSet<String>> {
    let mut words = BTreeSet::new();
    for Entry { line, label, word } in parse(text)? {
        words.extend(match label {
            "noun" => inflect::noun(word),
            "verb" => inflect::verb(word),
            "adjective" => inflect::adjective(word),
            "exact" => vec![word.to_owned()],
            _ => bail!("line {line}: expected `noun`, `verb`, `adjective` or `exact`, found `{label}`"),
        });
    }
    Ok(words)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_and_blank_lines_are_skipped_but_counted() {
        let entries = parse("# gaps: none\n\n35: zen # a note\n").unwrap();
        assert_eq!(entries, [Entry { line: 3, label: "35", word: "zen" }]);
    }

    #[test]
    fn errors_name_the_line() {
        for text in ["\nzen", "\n35: Zen", "\n35: don't"] {
            assert!(parse(text).unwrap_err().to_string().starts_with("line 2:"));
        }
    }

    #[test]
    fn unknown_labels_and_repeats_are_refused() {
        let read = |text| labelled(text, &[("yes", true), ("no", false)]);
        assert_eq!(read("no: zen").unwrap(), BTreeMap::from([("zen".to_owned(), false)]));
        assert!(read("maybe: zen").is_err());
        assert!(read("yes: zen\nno: zen").is_err());
    }

    #[test]
    fn the_label_limits_the_forms() {
        assert_eq!(Vec::from_iter(inflected("noun: cat\nexact: cat dog").unwrap()), ["cat", "cats", "dog"]);
        assert!(inflected("adverb: rudely").is_err());
    }
}
