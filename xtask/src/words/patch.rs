//! Corrections to the merged list: words to remove, to add, and to move to another level.

use std::collections::BTreeMap;

use anyhow::{Result, bail, ensure};

use super::Levels;
use super::edits::{self, Entry};

/// What the patch does to one word.
#[derive(Clone, Copy, Debug)]
enum Change {
    /// Takes the word out.
    Remove,
    /// Gives the word this level, adding it if the sources lack it.
    Level(u8),
}

/// The parsed `patch.txt`: at most one change for each word.
#[derive(Debug)]
pub struct Patch(BTreeMap<String, Change>);

impl Patch {
    /// Parses lines labelled `remove` or with a level.
    pub fn parse(text: &str) -> Result<Self> {
        let mut changes = BTreeMap::new();
        for Entry { line, label, word } in edits::parse(text)? {
            let change = match (label, label.parse()) {
                ("remove", _) => Change::Remove,
                (_, Ok(level @ 10..=99)) => Change::Level(level),
                _ => bail!("line {line}: expected `remove` or a level from 10 to 99, found `{label}`"),
            };
            let earlier = changes.insert(word.to_owned(), change);
            ensure!(earlier.is_none(), "line {line}: `{word}` is already patched");
        }
        Ok(Self(changes))
    }

    /// Makes the changes. One that does nothing is an error: it is a typo, or the sources have moved on.
    pub fn apply(self, words: &mut Levels) -> Result<()> {
        let mut idle = Vec::new();
        for (word, change) in self.0 {
            let changed = match change {
                Change::Remove => words.remove(&word).is_some(),
                Change::Level(level) => words.insert(word.clone(), level) != Some(level),
            };
            if !changed {
                idle.push(word);
            }
        }
        ensure!(idle.is_empty(), "these entries change nothing, so correct or delete them: {}", idle.join(" "));
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::english::to_tsv;

    /// The result of patching a list that holds `app` and `dna`.
    fn patched(text: &str) -> Result<String> {
        let mut words = Levels::from([("app".into(), 99), ("dna".into(), 99)]);
        Patch::parse(text)?.apply(&mut words)?;
        Ok(to_tsv(&words))
    }

    #[test]
    fn removes_adds_and_moves() {
        assert_eq!(patched("remove: dna\n35: app zen").unwrap(), "app\t35\nzen\t35\n");
    }

    #[test]
    fn entries_that_change_nothing_are_all_named() {
        let error = patched("remove: html\n99: app").unwrap_err();
        assert!(error.to_string().ends_with(": app html"));
    }

    #[test]
    fn bad_labels_and_repeats_are_refused() {
        for text in ["add: zen", "5: zen", "100: zen", "35: dna\nremove: dna"] {
            assert!(patched(text).is_err(), "{text}");
        }
    }
}
