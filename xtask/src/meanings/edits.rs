//! Reads the edit files in `data/meanings`. Each starts with a comment that gives its format.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail, ensure};
use boggle::internal::{Base, Gloss, Part};

use crate::generated;

const MOST_PLAIN_WORDS: usize = 15;

/// Parses each line of an edit file that is neither blank nor a comment.
pub fn read<T>(name: &str, parse: impl Fn(&str) -> Result<T>) -> Result<Vec<T>> {
    let path = format!("data/meanings/{name}");
    let text = generated::read(&path)?;
    let lines = text.lines().zip(1..).filter(|(line, _)| !line.is_empty() && !line.starts_with('#'));
    lines.map(|(line, number)| parse(line).with_context(|| format!("{path}:{number}"))).collect()
}

/// As [`read`], for a file whose lines each start with a word. It gives the rest of them by that word.
pub fn read_by_word<T>(name: &str, parse: impl Fn(&str) -> Result<T>) -> Result<BTreeMap<String, Vec<T>>> {
    let lines = read(name, |line| {
        let [word, rest] = fields(line);
        Ok((word.to_owned(), parse(rest)?))
    })?;
    let mut by_word = BTreeMap::<_, Vec<_>>::new();
    for (word, item) in lines {
        by_word.entry(word).or_default().push(item);
    }
    Ok(by_word)
}

/// Splits a line at its first spaces. The last field has the rest of the line, and missing fields are empty.
pub fn fields<const N: usize>(line: &str) -> [&str; N] {
    let mut fields = line.splitn(N, ' ');
    std::array::from_fn(|_| fields.next().unwrap_or_default())
}

/// The part of speech that an abbreviation stands for.
pub fn part(abbreviation: &str) -> Result<Part> {
    Ok(match abbreviation {
        "n" => Part::Noun,
        "v" => Part::Verb,
        "adj" => Part::Adjective,
        "adv" => Part::Adverb,
        "pron" => Part::Pronoun,
        "prep" => Part::Preposition,
        "conj" => Part::Conjunction,
        "det" => Part::Determiner,
        "int" => Part::Interjection,
        _ => bail!("`{abbreviation}` is none of n, v, adj, adv, pron, prep, conj, det and int"),
    })
}

/// Reads `PART TEXT`. A `!` after the part marks it offensive, and a `~` an inflection. A word in braces is its base.
pub fn written(line: &str) -> Result<Gloss> {
    let [marked, text] = fields(line);
    if text.is_empty() || text.contains(['|', '*', '\t']) {
        bail!("a meaning needs a text, without `|`, `*` or a tab");
    }
    let mut gloss = Gloss { is_read: true, ..Gloss::new(part(marked.trim_end_matches(['!', '~']))?, text) };
    (gloss.is_offensive, gloss.is_inflection) = (marked.contains('!'), marked.contains('~'));
    if let Some((before, rest)) = text.split_once('{') {
        let (word, after) = rest.split_once('}').context("a brace is not closed")?;
        gloss.text = format!("{before}*{after}");
        gloss.base = Some(Base { word: word.into(), part: gloss.part });
    }
    Ok(gloss)
}

/// As [`written`], for a meaning that a child must be able to read.
pub fn plain(line: &str) -> Result<Gloss> {
    let gloss = written(line)?;
    ensure!(gloss.text.split(' ').count() <= MOST_PLAIN_WORDS, "a plain meaning has at most {MOST_PLAIN_WORDS} words");
    Ok(gloss)
}

/// Picks out glosses of a word, by their part of speech and a piece of their text.
#[derive(Debug)]
pub struct Selector {
    part: Part,
    fragment: String,
}

impl Selector {
    /// Reads `PART` or `PART FRAGMENT`.
    pub fn parse(line: &str) -> Result<Self> {
        let [abbreviation, fragment] = fields(line);
        Ok(Self { part: part(abbreviation)?, fragment: fragment.into() })
    }

    /// Whether it picks this gloss.
    pub fn picks(&self, gloss: &Gloss) -> bool {
        gloss.part == self.part && gloss.full_text().contains(&self.fragment)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_written_meaning_may_point_to_a_base() {
        let gloss = written("v~ past tense of {be}, as in \"I was\"").unwrap();
        assert_eq!(gloss.full_text(), "past tense of be, as in \"I was\"");
        assert_eq!(gloss.base, Some(Base { word: "be".into(), part: Part::Verb }));
        assert!(gloss.is_inflection && !gloss.is_offensive);
        assert!(written("n! a rude thing").unwrap().is_offensive);
    }

    #[test]
    fn a_malformed_meaning_is_refused() {
        for line in ["n", "noun a thing", "n a|b", "n of {be"] {
            assert!(written(line).is_err(), "{line}");
        }
    }

    #[test]
    fn a_plain_meaning_is_short() {
        assert_eq!([15, 16].map(|words| plain(&format!("n{}", " la".repeat(words))).is_ok()), [true, false]);
    }

    #[test]
    fn a_selector_needs_both_its_part_and_its_fragment() {
        let gloss = Gloss::new(Part::Noun, "a small rodent");
        let picks = |line| Selector::parse(line).unwrap().picks(&gloss);
        assert_eq!(["n", "n small", "v small", "n large"].map(picks), [true, true, false, false]);
    }
}
