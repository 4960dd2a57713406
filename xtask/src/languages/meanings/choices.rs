//! A language's `senses.txt`: which of Wiktionary's senses a reader chose for each word.

use std::collections::HashMap;

use anyhow::{Context, Result, ensure};

/// What a reader chose for one word.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Choice {
    /// The sense in this place, from 0.
    Sense(usize),
    /// No sense of its own will do.
    None,
}

impl Choice {
    /// The choice that a line's label stands for.
    fn parse(label: &str) -> Option<Self> {
        match label {
            "none" => Some(Self::None),
            number => Some(Self::Sense(number.parse::<usize>().ok()?.checked_sub(1)?)),
        }
    }
}

/// The choices, by spelling.
pub struct Choices(HashMap<String, Choice>);

impl Choices {
    /// Reads lines of a sense's number or `none`, a colon, and words. `#` starts a comment.
    pub fn parse(text: &str) -> Result<Self> {
        let mut choices = HashMap::new();
        for (number, label, words) in crate::labelled::lines(text)? {
            let choice = Choice::parse(label)
                .with_context(|| format!("line {number}: `{label}` is neither a sense's number nor `none`"))?;
            for word in words.split_whitespace() {
                ensure!(choices.insert(word.into(), choice).is_none(), "line {number}: `{word}` is listed already");
            }
        }
        Ok(Self(choices))
    }

    /// The choice for a word, if it has been read.
    pub fn of(&self, word: &str) -> Option<Choice> {
        self.0.get(word).copied()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn senses_are_numbered_from_one_and_a_word_has_one_choice() {
        assert_eq!(Choices::parse("2: côte").unwrap().of("côte"), Some(Choice::Sense(1)));
        for text in ["0: côte", "first: côte", "1: côte\nnone: côte"] {
            assert!(Choices::parse(text).is_err(), "{text}");
        }
    }
}
