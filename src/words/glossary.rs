//! The built-in meanings of English words.
//!
//! A pack is a line that names the format, and then a Brotli stream of sorted lines. A line is a word's letters, and a
//! tab before each of its [`Gloss`]es. The lines are searched as they lie.

use std::fmt;
use std::io::Read;
use std::sync::OnceLock;

use super::gloss::{Base, Gloss};
use crate::text::printable;

/// The first line of a pack of meanings.
pub const GLOSSARY_HEADING: &[u8] = b"boggle meanings 1\n";
/// The most that a pack may unpack to, which is about three times the English one.
const MAX_UNPACKED_BYTES: usize = 32 << 20;
/// The most glosses that a word has.
pub const MAX_GLOSSES: usize = 6;
/// How many senses of their bases the glosses of a word share between them. Each explanation gets at least one.
const BASE_SENSES: usize = 4;
/// How many explanations are followed in a row, as from `repainters` by `repainter` and `repaint` to `paint`.
const MAX_STEPS: usize = 3;

/// One meaning of a word. It displays as one line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Meaning {
    /// The word, or one that it is formed from.
    pub headword: String,
    /// Such as `noun`, where the source says.
    pub part: Option<String>,
    /// The definition.
    pub text: String,
    /// Whether a clean game hides it.
    pub is_offensive: bool,
}

impl fmt::Display for Meaning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let part = self.part.as_ref().map(|part| format!(" ({part})")).unwrap_or_default();
        f.write_str(&printable(&format!("{}{part}: {}", self.headword, self.text.replace('\t', " "))))
    }
}

/// Words and their meanings.
pub struct Glossary {
    lines: String,
}

impl fmt::Debug for Glossary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Glossary").field("bytes", &self.lines.len()).finish()
    }
}

impl Glossary {
    /// The built-in meanings, which the first call unpacks. A program that never calls this does not carry them.
    pub fn english() -> &'static Self {
        static ENGLISH: OnceLock<Glossary> = OnceLock::new();
        let unpack = || Self::unpack(include_bytes!("../../data/meanings/english.pack"));
        ENGLISH.get_or_init(|| unpack().expect("the embedded pack is tested"))
    }

    /// The meanings in a pack, unless it is damaged.
    pub fn unpack(pack: &[u8]) -> Option<Self> {
        let stream = brotli_decompressor::Decompressor::new(pack.strip_prefix(GLOSSARY_HEADING)?, 1 << 16);
        let mut lines = String::new();
        let size = stream.take(MAX_UNPACKED_BYTES as u64).read_to_string(&mut lines).ok()?;
        (size < MAX_UNPACKED_BYTES).then(|| Self::of_lines(lines))
    }

    /// The meanings in the lines of a pack, once uncompressed. What is damaged or out of order is not found.
    pub fn of_lines(lines: String) -> Self {
        Self { lines }
    }

    /// A word's line in a pack.
    pub fn line(letters: &str, glosses: &[Gloss]) -> String {
        glosses.iter().fold(letters.to_owned(), |line, gloss| line + "\t" + &gloss.item(letters)) + "\n"
    }

    /// The meanings of a word, given as folded letters. The usual one is first, and offensive ones are last.
    pub fn meanings(&self, letters: &str) -> Vec<Meaning> {
        let glosses: Vec<Gloss> = self.glosses(letters).collect();
        let base_senses = (BASE_SENSES / glosses.len().max(1)).max(1);
        let mut meanings = Vec::new();
        for gloss in glosses {
            self.follow(letters, &gloss, base_senses, MAX_STEPS, &mut meanings);
        }
        meanings.sort_by_key(|meaning| meaning.is_offensive);
        meanings
    }

    /// Adds the meaning that a gloss gives, and then some senses of its base, which are hidden whenever it is.
    fn follow(&self, word: &str, gloss: &Gloss, senses: usize, steps: usize, meanings: &mut Vec<Meaning>) {
        let meaning = Meaning {
            headword: word.into(),
            part: Some(gloss.part.name().into()),
            text: gloss.full_text(),
            is_offensive: gloss.is_offensive,
        };
        if !meanings.contains(&meaning) {
            meanings.push(meaning);
        }
        let Some(Base { word, part }) = gloss.base.as_ref().filter(|_| steps > 0) else { return };
        for sense in self.glosses(word).filter(|sense| sense.part == *part && !sense.is_inflection).take(senses) {
            let sense = Gloss { is_offensive: sense.is_offensive || gloss.is_offensive, ..sense };
            self.follow(word, &sense, 1, steps - 1, meanings);
        }
    }

    /// The glosses on a word's line.
    fn glosses<'a>(&'a self, word: &'a str) -> impl Iterator<Item = Gloss> {
        let items = self.items(word).unwrap_or_default().split('\t');
        items.take(MAX_GLOSSES).filter_map(|item| Gloss::of_item(item, word))
    }

    /// What follows a word on its line, by binary search.
    fn items(&self, word: &str) -> Option<&str> {
        let mut lines = self.lines.as_str();
        loop {
            let start = memchr::memrchr(b'\n', &lines.as_bytes()[..lines.len() / 2]).map_or(0, |end| end + 1);
            let (line, after) = lines[start..].split_once('\n')?;
            let (letters, items) = line.split_once('\t')?;
            lines = match word.cmp(letters) {
                std::cmp::Ordering::Less => &lines[..start],
                std::cmp::Ordering::Equal => return Some(items),
                std::cmp::Ordering::Greater => after,
            };
        }
    }
}

#[cfg(test)]
mod tests;
