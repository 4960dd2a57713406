//! The built-in meanings of a language's words.
//!
//! A pack is a line that names the format, and then a Brotli stream of lines in the order of their folded letters. A
//! line is a word's spelling, and a tab before each of its [`Gloss`]es. The lines are searched as they lie.

use std::fmt;
use std::io::Read;
use std::sync::{LazyLock, OnceLock};

use super::gloss::{Base, Gloss, Part};
use super::{Fitness, Language, Meaning, embedded};

/// The first line of a pack of meanings.
pub const GLOSSARY_HEADING: &[u8] = b"boggle meanings 2\n";
/// That of the first version, which a browser may have kept. Its lines are the same, but none is marked as read.
const FIRST_HEADING: &[u8] = b"boggle meanings 1\n";
/// The most that a pack may unpack to, which is about three times the English one.
const MAX_UNPACKED_BYTES: usize = 32 << 20;
/// The most glosses that a word has.
pub const MAX_GLOSSES: usize = 6;
/// How many senses of their bases the glosses of a word share between them. Each explanation gets at least one.
const BASE_SENSES: usize = 4;
/// How many explanations are followed in a row, as from `repainters` by `repainter` and `repaint` to `paint`.
const MAX_STEPS: usize = 3;

/// Words and their meanings.
pub struct Glossary {
    language: Language,
    lines: String,
}

/// How a gloss was reached from the word that was looked up.
#[derive(Clone, Copy)]
struct Trail {
    /// How many explanations led here.
    steps: usize,
    /// Whether each of them, and this gloss, was the first on offer.
    is_first: bool,
    /// That of the explanation which led here. A sense is hidden whenever that is.
    fitness: Fitness,
}

impl fmt::Debug for Glossary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Glossary").field("language", &self.language).field("bytes", &self.lines.len()).finish()
    }
}

impl Glossary {
    /// A language's built-in meanings, which the first call unpacks. A program that never calls this carries none.
    pub fn built_in(language: Language) -> Option<&'static Self> {
        static UNPACKED: LazyLock<Vec<OnceLock<Glossary>>> =
            LazyLock::new(|| embedded::MEANINGS.iter().map(|_| OnceLock::new()).collect());
        let mut packs = embedded::MEANINGS.iter().zip(&*UNPACKED);
        let ((_, pack), unpacked) = packs.find(|((code, _), _)| *code == language.code())?;
        Some(unpacked.get_or_init(|| Self::unpack(language, pack).expect("the embedded packs are tested")))
    }

    /// Whether [`Self::built_in`] has meanings for a language.
    pub fn is_built_in(language: Language) -> bool {
        embedded::DEFINED.contains(&language.code())
    }

    /// The meanings in a pack, unless it is damaged.
    pub fn unpack(language: Language, pack: &[u8]) -> Option<Self> {
        let stream = pack.strip_prefix(GLOSSARY_HEADING).or_else(|| pack.strip_prefix(FIRST_HEADING))?;
        let stream = brotli_decompressor::Decompressor::new(stream, 1 << 16);
        let mut lines = String::new();
        let size = stream.take(MAX_UNPACKED_BYTES as u64).read_to_string(&mut lines).ok()?;
        (size < MAX_UNPACKED_BYTES).then(|| Self::of_lines(language, lines))
    }

    /// The meanings in the lines of a pack, once uncompressed. What is damaged or out of order is not found.
    pub fn of_lines(language: Language, lines: String) -> Self {
        Self { language, lines }
    }

    /// A word's line in a pack.
    pub fn line(spelling: &str, glosses: &[Gloss]) -> String {
        glosses.iter().fold(spelling.to_owned(), |line, gloss| line + "\t" + &gloss.item(spelling)) + "\n"
    }

    /// The meanings of the words that some folded letters spell. The usual one is first, and offensive ones are last.
    pub fn meanings(&self, letters: &str) -> Vec<Meaning> {
        let mut meanings = Vec::new();
        for (word, items) in self.lines_of(letters) {
            let glosses: Vec<Gloss> = glosses(word, items).collect();
            let base_senses = (BASE_SENSES / glosses.len().max(1)).max(1);
            for (place, gloss) in glosses.iter().enumerate() {
                let trail = Trail { steps: 0, is_first: place == 0, fitness: Fitness::Clean };
                self.follow(word, gloss, base_senses, trail, &mut meanings);
            }
        }
        meanings.sort_by_key(|meaning| meaning.fitness);
        meanings
    }

    /// Adds the meaning that a gloss gives, and then some senses of its base.
    fn follow(&self, word: &str, gloss: &Gloss, senses: usize, trail: Trail, meanings: &mut Vec<Meaning>) {
        let own_fitness = match gloss {
            Gloss { is_offensive: true, .. } => Fitness::Offensive,
            _ if gloss.is_read || trail.is_first => Fitness::Clean,
            _ => Fitness::Unread,
        };
        let fitness = own_fitness.max(trail.fitness);
        let part = (gloss.part != Part::Unstated).then(|| gloss.part.name().into());
        let meaning = Meaning {
            headword: word.into(),
            part,
            text: gloss.full_text(),
            is_inflection: gloss.is_inflection,
            fitness,
        };
        if !meanings.iter().any(|other| other.headword == meaning.headword && other.text == meaning.text) {
            meanings.push(meaning);
        }
        let Some(base) = gloss.base.as_ref().filter(|_| trail.steps < MAX_STEPS) else { return };
        for (place, sense) in self.senses(base).take(senses).enumerate() {
            let trail = Trail { steps: trail.steps + 1, is_first: trail.is_first && place == 0, fitness };
            self.follow(&base.word, &sense, 1, trail, meanings);
        }
    }

    /// A base's own senses as its part of speech.
    fn senses<'a>(&'a self, base: &'a Base) -> impl Iterator<Item = Gloss> {
        let letters = self.language.fold(&base.word).unwrap_or_default();
        let items = self.lines_of(&letters).find(|(word, _)| *word == base.word).map_or("", |(_, items)| items);
        glosses(&base.word, items).filter(|sense| sense.part == base.part && !sense.is_inflection)
    }

    /// The spelling and the items of each line whose word has these folded letters.
    fn lines_of(&self, letters: &str) -> impl Iterator<Item = (&str, &str)> {
        let lines = self.lines[self.start_of(letters)..].lines().map_while(|line| line.split_once('\t'));
        lines.take_while(move |(word, _)| self.language.fold(word).is_some_and(|folded| folded == letters))
    }

    /// Where the first line starts whose word does not come before these folded letters, by binary search.
    fn start_of(&self, letters: &str) -> usize {
        let text = self.lines.as_bytes();
        let (mut low, mut high) = (0, text.len());
        while low < high {
            let start = memchr::memrchr(b'\n', &text[low..low.midpoint(high)]).map_or(low, |end| low + end + 1);
            let line = self.lines[start..].split_inclusive('\n').next().unwrap_or_default();
            let word = line.split('\t').next().unwrap_or_default();
            if self.language.fold(word).is_some_and(|folded| *folded < *letters) {
                low = start + line.len();
            } else {
                high = start;
            }
        }
        low
    }
}

/// The glosses among the items of a word's line.
fn glosses(word: &str, items: &str) -> impl Iterator<Item = Gloss> {
    items.split('\t').take(MAX_GLOSSES).filter_map(|item| Gloss::of_item(item, word))
}

#[cfg(test)]
mod tests;
