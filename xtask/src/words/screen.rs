//! The two screening lists, grown from their stems.

use std::collections::BTreeSet;

use anyhow::{Result, bail, ensure};

use super::edits::{self, Entry};
use super::inflect;

/// Anything shorter can be traced on so many boards that few would be clean.
const MIN_LETTERS: usize = 3;

/// Rude words and slurs, with no word in both.
pub struct Screen {
    pub rude: BTreeSet<String>,
    pub slurs: BTreeSet<String>,
}

impl Screen {
    /// Pairs the lists, or names the words that they share.
    pub fn new(rude: BTreeSet<String>, slurs: BTreeSet<String>) -> Result<Self> {
        let shared: Vec<&str> = rude.intersection(&slurs).map(String::as_str).collect();
        ensure!(
            shared.is_empty(),
            "rude-stems.txt and slur-stems.txt both give these words, so take them out of one: {}",
            shared.join(" ")
        );
        Ok(Self { rude, slurs })
    }
}

/// Every form of every stem in a file whose labels are `noun`, `verb`, `adjective` and `exact`.
pub fn expand(text: &str) -> Result<BTreeSet<String>> {
    let mut words = BTreeSet::new();
    for Entry { line, label, word } in edits::parse(text)? {
        ensure!(word.len() >= MIN_LETTERS, "line {line}: `{word}` has fewer than {MIN_LETTERS} letters");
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

/// The text of a screening list: one word a line.
pub fn to_lines(words: &BTreeSet<String>) -> String {
    words.iter().map(|word| format!("{word}\n")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_label_limits_the_forms() {
        let words = expand("noun: butt\nexact: butt poopy").unwrap();
        assert_eq!(to_lines(&words), "butt\nbutts\npoopy\n");
    }

    #[test]
    fn short_words_and_unknown_labels_are_refused() {
        assert!(expand("exact: ho").is_err());
        assert!(expand("adverb: rudely").is_err());
    }

    #[test]
    fn a_word_cannot_be_in_both_lists() {
        let (rude, slurs) = (expand("noun: cat").unwrap(), expand("exact: cats dog").unwrap());
        let error = Screen::new(rude, slurs).err().unwrap();
        assert!(error.to_string().ends_with(": cats"));
    }
}
