//! The two screening lists.

use std::collections::BTreeSet;

use anyhow::{Result, bail, ensure};

/// Anything shorter can be traced on so many boards that few would be clean.
const MIN_LETTERS: usize = 3;

/// Rude words and slurs, with no word in both.
pub struct Screen {
    pub rude: BTreeSet<String>,
    pub slurs: BTreeSet<String>,
}

impl Screen {
    /// Pairs the lists, or names a word that is too short, or the words that they share.
    pub fn new(rude: BTreeSet<String>, slurs: BTreeSet<String>) -> Result<Self> {
        if let Some(word) = rude.union(&slurs).find(|word| word.len() < MIN_LETTERS) {
            bail!("`{word}` cannot be screened: it has fewer than {MIN_LETTERS} letters");
        }
        let shared: Vec<&str> = rude.intersection(&slurs).map(String::as_str).collect();
        ensure!(
            shared.is_empty(),
            "rude-stems.txt and slur-stems.txt both give these words, so take them out of one: {}",
            shared.join(" ")
        );
        Ok(Self { rude, slurs })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::edits::inflected;

    /// Why these two files of stems are refused.
    fn refusal(rude: &str, slurs: &str) -> String {
        Screen::new(inflected(rude).unwrap(), inflected(slurs).unwrap()).err().unwrap().to_string()
    }

    #[test]
    fn short_words_are_refused() {
        assert!(refusal("exact: ho", "").starts_with("`ho`"));
    }

    #[test]
    fn a_word_cannot_be_in_both_lists() {
        assert!(refusal("noun: cat", "exact: cats dog").ends_with(": cats"));
    }
}
