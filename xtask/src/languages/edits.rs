//! A language's `edits.txt`: its screening lists, and corrections to its source.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result, bail, ensure};

use super::tiles::Tiles;
use crate::labelled;

/// What a line says of its items.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Label {
    Rude,
    Slur,
    Innocent,
    Name,
    Abbreviation,
    Remove,
    Add,
    Rare,
}

impl Label {
    /// The labels that keep a word off clean boards.
    pub const SCREENING: [Self; 2] = [Self::Rude, Self::Slur];

    /// The label that starts a line.
    fn parse(text: &str) -> Result<Self> {
        Ok(match text {
            "rude" => Self::Rude,
            "slur" => Self::Slur,
            "innocent" => Self::Innocent,
            "name" => Self::Name,
            "abbreviation" => Self::Abbreviation,
            "remove" => Self::Remove,
            "add" => Self::Add,
            "rare" => Self::Rare,
            _ => bail!("`{text}` is not a label"),
        })
    }
}

/// The items of one label, by their tile letters.
#[derive(Default)]
struct Items {
    /// Each with its spellings as written.
    words: BTreeMap<String, Vec<String>>,
    stems: BTreeSet<String>,
}

/// The items of every label.
#[derive(Default)]
pub struct Edits(BTreeMap<Label, Items>);

impl Edits {
    /// Reads lines of `label: word stem* ...`. An item that the tiles cannot spell can be on no board, and is skipped.
    pub fn parse(text: &str, tiles: &Tiles) -> Result<Self> {
        let mut edits = Self::default();
        for (number, label, written) in labelled::lines(text)? {
            edits.add(label, written, tiles).with_context(|| format!("line {number}"))?;
        }
        Ok(edits)
    }

    /// Adds the items of a line.
    fn add(&mut self, label: &str, written: &str, tiles: &Tiles) -> Result<()> {
        let label = Label::parse(label)?;
        let items = self.0.entry(label).or_default();
        for item in written.split_whitespace() {
            match item.strip_suffix('*') {
                Some(stem) => {
                    ensure!(label != Label::Add && !stem.is_empty(), "`{item}` cannot be used here");
                    items.stems.extend(tiles.spell(stem));
                }
                None => {
                    if let Some(letters) = tiles.spell(item) {
                        items.words.entry(letters).or_default().push(item.into());
                    }
                }
            }
        }
        Ok(())
    }

    /// The plain items of a label: their tile letters, and their spellings.
    pub fn words(&self, label: Label) -> impl Iterator<Item = (&String, &Vec<String>)> {
        self.0.get(&label).into_iter().flat_map(|items| &items.words)
    }

    /// Whether some tile letters have a label. Where it screens, `innocent` wins, but as a stem only over a stem.
    pub fn has(&self, label: Label, letters: &str) -> bool {
        let Some(items) = self.0.get(&label) else { return false };
        let screens = Label::SCREENING.contains(&label);
        if items.words.contains_key(letters) {
            return !(screens && self.has_plain(Label::Innocent, letters));
        }
        let mut starts = letters.char_indices().map(|(at, c)| &letters[..at + c.len_utf8()]);
        starts.any(|start| items.stems.contains(start)) && !(screens && self.has(Label::Innocent, letters))
    }

    /// Whether a label screens the forms of a base word. It may though the base is innocent, as *baiser* is.
    ///
    /// A plain item must have the base's very accents, or the forms of *coco* would follow *cocô*.
    pub fn screens_forms_of(&self, label: Label, base: &str, tiles: &Tiles) -> bool {
        let Some(letters) = tiles.spell(base) else { return false };
        match self.0.get(&label).and_then(|items| items.words.get(&letters)) {
            Some(spellings) => spellings.iter().any(|spelling| tiles.lower(spelling) == tiles.lower(base)),
            None => self.has(label, &letters),
        }
    }

    /// Whether some tile letters are a plain item of a label.
    pub fn has_plain(&self, label: Label, letters: &str) -> bool {
        self.0.get(&label).is_some_and(|items| items.words.contains_key(letters))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mistake_is_reported_with_its_line() {
        let error = |text| format!("{:#}", Edits::parse(text, &Tiles::of("fr")).err().unwrap());
        assert_eq!(error("\nrued: zut"), "line 2: `rued` is not a label");
        assert_eq!(error("zut"), "line 1: expected `label: word word ...`");
        assert_eq!(error("add: zut*"), "line 1: `zut*` cannot be used here");
        assert_eq!(error("remove: *"), "line 1: `*` cannot be used here");
    }
}
