//! Builds the pack of English meanings from WordNet and the edit files in `data/meanings`.

mod affixes;
mod build;
mod edits;
mod entries;
mod forms;
mod order;
mod screen;
mod spelling;
mod wordnet;

use std::collections::HashSet;
use std::io::{self, BufWriter, Write};

use anyhow::{Context, Result, ensure};
use boggle::Language;
use boggle::internal::{Fitness, GLOSSARY_HEADING, Glossary};

use self::build::Sources;
use self::entries::Entries;
use crate::generated::{self, Generated, read};

/// The share of all words that must have a meaning.
const LEAST_PERCENTAGE: usize = 70;

/// Writes the pack, if it is out of date.
pub fn rebuild() -> Result<()> {
    generated::write(&[pack()?])
}

/// Fails if the pack is out of date.
pub fn check() -> Result<()> {
    generated::check(&[pack()?], "meanings")
}

/// Prints every word that the pack would have, with its level and the meanings that a player would see.
pub fn list() -> Result<()> {
    let entries = explained()?;
    let glossary = Glossary::of_lines(Language::default(), lines(&entries));
    let mut out = BufWriter::new(io::stdout().lock());
    for word in entries.sorted_words() {
        write!(out, "{word}\t{}", entries.levels[word])?;
        for meaning in glossary.meanings(word) {
            let mark = match meaning.fitness {
                Fitness::Clean => "",
                Fitness::Unread => "?",
                Fitness::Offensive => "!",
            };
            write!(out, "\t{mark}{meaning}")?;
        }
        writeln!(out)?;
    }
    Ok(out.flush()?)
}

/// The pack, if it covers enough of the words. Prints how many it covers.
fn pack() -> Result<Generated> {
    let entries = explained()?;
    let mut missing = entries.sorted_words();
    missing.retain(|word| entries.is_common(word) && entries.of(word).is_empty());
    ensure!(missing.is_empty(), "add these common words to data/meanings/written.txt: {}", missing.join(" "));

    let (words, covered) = (entries.levels.len(), entries.glosses.len());
    let defined = entries.glosses.values().filter(|glosses| glosses.iter().any(|gloss| gloss.base.is_none())).count();
    println!("{covered} of {words} words have a meaning: {defined} their own, and the rest by another word");
    ensure!(covered * 100 >= words * LEAST_PERCENTAGE, "fewer than {LEAST_PERCENTAGE}% of the words have a meaning");
    Ok(Generated::compressed("data/languages/en/meanings.pack", GLOSSARY_HEADING, lines(&entries).into()))
}

/// The words that `plain.txt` defines.
pub fn plainly_defined() -> Result<HashSet<String>> {
    Ok(edits::read_by_word("plain.txt", edits::plain)?.into_keys().collect())
}

/// The English words with their glosses.
fn explained() -> Result<Entries> {
    let mut entries = Entries::default();
    for line in read("data/words/english.tsv")?.lines() {
        let mut fields = line.split('\t');
        let (word, level) = fields.next().zip(fields.next()).with_context(|| format!("`{line}` has no level"))?;
        entries.levels.insert(word.into(), level.parse()?);
    }
    entries.rude.extend(read("data/words/rude.txt")?.lines().map(String::from));
    Sources::read()?.explain(&mut entries)?;
    Ok(entries)
}

/// The pack's lines, before they are compressed.
fn lines(entries: &Entries) -> String {
    let words = entries.sorted_words().into_iter().filter(|word| !entries.of(word).is_empty());
    words.map(|word| Glossary::line(word, entries.of(word))).collect()
}
