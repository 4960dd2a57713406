//! A language's `edits.txt`: its screening lists, and corrections to its source.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result, bail, ensure};

use super::tiles::{Tiles, length};

/// Shorter words would rule out too many boards.
const SHORTEST_SCREENED: usize = 3;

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
        for (number, line) in (1..).zip(text.lines()) {
            let line = line.split('#').next().unwrap_or_default().trim();
            if !line.is_empty() {
                edits.add_line(line, tiles).with_context(|| format!("line {number}"))?;
            }
        }
        Ok(edits)
    }

    /// Adds the items of a line.
    fn add_line(&mut self, line: &str, tiles: &Tiles) -> Result<()> {
        let (label, written) = line.split_once(':').context("there is no label")?;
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

    /// Whether some tile letters have a label.
    pub fn has(&self, label: Label, letters: &str) -> bool {
        let Some(items) = self.0.get(&label) else { return false };
        let mut starts = letters.char_indices().map(|(at, c)| &letters[..at + c.len_utf8()]);
        let is_exempt = || matches!(label, Label::Rude | Label::Slur) && self.has(Label::Innocent, letters);
        items.words.contains_key(letters) || starts.any(|start| items.stems.contains(start)) && !is_exempt()
    }

    /// The lines of `rude.txt` or `slurs.txt`: the label's plain items, and those of `words` that its stems start.
    pub fn screening_list<'a>(&'a self, label: Label, words: impl Iterator<Item = &'a String>) -> String {
        let plain = self.words(label).map(|(letters, _)| letters);
        let all: BTreeSet<&String> = words.filter(|letters| self.has(label, letters)).chain(plain).collect();
        let is_listed_as_slur = |letters: &str| label == Label::Rude && self.has_plain(Label::Slur, letters);
        let listed = all.into_iter().filter(|letters| length(letters) >= SHORTEST_SCREENED);
        listed.filter(|letters| !is_listed_as_slur(letters)).flat_map(|letters| [letters.as_str(), "\n"]).collect()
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
    fn a_stem_screens_the_words_that_it_starts_except_the_innocent() {
        let text = "# Swearing\nrude: zut* Flûte ah zutiste # mild\ninnocent: zuti*\nrude: vil\nslur: vil";
        let edits = Edits::parse(text, &Tiles::of("fr")).unwrap();
        let words = ["azut", "zut", "zutes", "zutique"].map(String::from);
        assert_eq!(edits.screening_list(Label::Rude, words.iter()), "flute\nzut\nzutes\nzutiste\n");
        assert_eq!(edits.screening_list(Label::Slur, words.iter()), "vil\n");
    }

    #[test]
    fn a_mistake_is_reported_with_its_line() {
        let error = |text| format!("{:#}", Edits::parse(text, &Tiles::of("fr")).err().unwrap());
        assert_eq!(error("\nrued: zut"), "line 2: `rued` is not a label");
        assert_eq!(error("zut"), "line 1: there is no label");
        assert_eq!(error("add: zut*"), "line 1: `zut*` cannot be used here");
        assert_eq!(error("remove: *"), "line 1: `*` cannot be used here");
    }
}
