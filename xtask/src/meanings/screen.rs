//! Decides which of WordNet's senses are minor or offensive, where its usage domains do not say.

use std::collections::HashMap;

use anyhow::{Context, Result, bail};

use super::edits;
use super::wordnet::{Tone, WordNet};

/// Raises the tone of each sense that has a phrase of `markers.txt`, and then applies `tones.txt`.
pub fn screen(wordnet: &mut WordNet) -> Result<()> {
    let markers = edits::read("markers.txt", |line| {
        let [name, phrase] = edits::fields(line);
        Ok((tone(name)?, spaced(phrase)))
    })?;
    let reviewed = edits::read("tones.txt", |line| {
        let [name, word, start] = edits::fields(line);
        let sense = wordnet.senses.get(word).into_iter().flatten().find(|sense| sense.definition.starts_with(start));
        Ok((sense.context("WordNet has no such sense")?.definition.clone(), tone(name)?))
    })?;
    let reviewed: HashMap<String, Tone> = reviewed.into_iter().collect();
    for sense in wordnet.senses.values_mut().flatten() {
        let by_rule = sense.tone.max(marked_tone(&sense.definition, &markers));
        sense.tone = reviewed.get(&sense.definition).copied().unwrap_or(by_rule);
    }
    Ok(())
}

/// The worst tone among the markers that a definition has as whole words.
fn marked_tone(definition: &str, markers: &[(Tone, String)]) -> Tone {
    let words = spaced(definition);
    markers.iter().filter(|(_, phrase)| words.contains(phrase)).map(|&(tone, _)| tone).max().unwrap_or(Tone::Innocent)
}

/// The words of a text, with a space on each side of each.
fn spaced(text: &str) -> String {
    let words = text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    words.fold(" ".into(), |all, word| all + word + " ")
}

/// The tone of a name.
fn tone(name: &str) -> Result<Tone> {
    Ok(match name {
        "innocent" => Tone::Innocent,
        "minor" => Tone::Minor,
        "offensive" => Tone::Offensive,
        "slur" => Tone::Slur,
        _ => bail!("`{name}` is none of innocent, minor, offensive and slur"),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_marker_matches_whole_words_and_the_worst_wins() {
        let markers = [(Tone::Offensive, spaced("lust")), (Tone::Slur, spaced("offensive term"))];
        let tone = |definition| marked_tone(definition, &markers);
        assert_eq!(tone("designed to arouse lust"), Tone::Offensive);
        assert_eq!(tone("(offensive) term for lust"), Tone::Slur);
        assert_eq!(tone("a cluster of offensive players"), Tone::Innocent);
    }
}
