//! Reads WordNet's files, as its manual pages wndb(5) and cntlist(5) describe them.

use std::collections::HashMap;
use std::fs;

use anyhow::{Context, Result};
use boggle::internal::Part;

use crate::packages;

/// Each part of speech, with the name of its files and its digits in a sense key.
const PARTS: [(Part, &str, &str); 4] =
    [(Part::Noun, "noun", "1"), (Part::Verb, "verb", "2"), (Part::Adjective, "adj", "35"), (Part::Adverb, "adv", "4")];
/// The usage domains "disparagement" and "ethnic slur".
const SLUR_DOMAINS: [&str; 2] = ["06717170", "06718862"];
/// The usage domain "obscenity".
const OBSCENITY_DOMAIN: &str = "07124340";
/// What leads up to an example, and means nothing without it.
const LEAD_INS: [&str; 5] = [" e.g.", " as in the expression", " as in", " especially in the phrase", " as"];

/// How fit a sense is to be shown, and to come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tone {
    Innocent,
    /// Innocent, but seldom the one that is meant, such as a tree's wood.
    Minor,
    /// Obscene, sexual or insulting.
    Offensive,
    /// An insult to a whole group of people.
    Slur,
}

impl Tone {
    /// Whether a clean game hides it.
    pub fn is_offensive(self) -> bool {
        self >= Self::Offensive
    }
}

/// One sense of a word.
#[derive(Clone, Debug)]
pub struct Sense {
    pub part: Part,
    pub definition: String,
    /// How often the word had this sense in the texts that WordNet's makers tagged.
    pub count: u32,
    pub tone: Tone,
}

/// What WordNet says of the words that it spells in lower case.
#[derive(Default)]
pub struct WordNet {
    /// Each word's senses, with the commonest first within each part of speech.
    pub senses: HashMap<String, Vec<Sense>>,
    /// The bases of each irregular form. A word that only looks like a form is its own base.
    pub irregular: HashMap<String, Vec<(Part, String)>>,
}

impl WordNet {
    /// Fetches and reads it.
    pub fn read() -> Result<Self> {
        let folder = packages::wordnet()?;
        let read = |name: String| fs::read_to_string(folder.join(&name)).with_context(|| format!("cannot read {name}"));
        let counts = read("cntlist.rev".into())?;
        let mut wordnet = Self::default();
        for (part, name, digits) in PARTS {
            let (index, data) = (read(format!("index.{name}"))?, read(format!("data.{name}"))?);
            let counts: HashMap<_, _> = counts.lines().filter_map(|line| count(line, digits)).collect();
            for line in index.lines().filter(|line| !line.starts_with(' ')) {
                let (word, offsets) = index_entry(line).with_context(|| format!("index.{name} has `{line}`"))?;
                let senses = offsets.into_iter().zip(1..).filter_map(|(offset, number)| {
                    let count = counts.get(&(word, number)).copied().unwrap_or(0);
                    sense(data.get(offset..)?.lines().next()?, word, part, count)
                });
                wordnet.senses.entry(word.into()).or_default().extend(senses);
            }
            for (form, bases) in read(format!("{name}.exc"))?.lines().filter_map(|line| line.split_once(' ')) {
                let bases = bases.split_whitespace().map(|base| (part, base.to_owned()));
                wordnet.irregular.entry(form.into()).or_default().extend(bases);
            }
        }
        Ok(wordnet)
    }
}

/// The word, the sense number and the count in a line of `cntlist.rev`, if its part of speech has one of these digits.
fn count<'a>(line: &'a str, digits: &str) -> Option<((&'a str, u32), u32)> {
    let (word, rest) = line.split_once('%').filter(|(_, key)| key.starts_with(|digit| digits.contains(digit)))?;
    let mut numbers = rest.split(' ').skip(1).map(|number| number.parse().ok());
    Some(((word, numbers.next()??), numbers.next()??))
}

/// A word of the index, and where its senses are. The line ends with those, and its third field counts them.
fn index_entry(line: &str) -> Option<(&str, Vec<usize>)> {
    let fields: Vec<&str> = line.split_whitespace().collect();
    let offsets = &fields[fields.len().checked_sub(fields.get(2)?.parse().ok()?)?..];
    Some((fields[0], offsets.iter().map(|offset| offset.parse().ok()).collect::<Option<_>>()?))
}

/// The sense in a line of data, unless the word has a capital there, as names and acronyms do.
fn sense(line: &str, word: &str, part: Part, count: u32) -> Option<Sense> {
    let (fields, gloss) = line.split_once(" | ")?;
    let fields: Vec<&str> = fields.split(' ').collect();
    let (spellings, pointers) = fields.get(4..)?.split_at(2 * usize::from_str_radix(fields[3], 16).ok()?);
    // An adjective may be written as `word(p)`.
    spellings.iter().step_by(2).find(|spelling| spelling.split('(').next() == Some(word))?;
    let tones = pointers.windows(2).map(|pointer| match pointer {
        [";u", domain] if SLUR_DOMAINS.contains(domain) => Tone::Slur,
        [";u", OBSCENITY_DOMAIN] => Tone::Offensive,
        _ => Tone::Innocent,
    });
    Some(Sense { part, definition: definition(gloss), count, tone: tones.max().unwrap_or(Tone::Innocent) })
}

/// A gloss without its examples, which start at the first quotation mark outside brackets.
fn definition(gloss: &str) -> String {
    let mut depth = 0;
    let examples = gloss.find(|c| {
        depth += i32::from(c == '(') - i32::from(c == ')');
        c == '"' && depth <= 0
    });
    let (mut text, examples) = gloss.split_at(examples.unwrap_or(gloss.len()));
    if examples.trim() == "\"" {
        // The only example lacks its opening mark.
        text = text.rsplit_once(';').map_or(text, |(text, _)| text);
    }
    let is_gap = |c| " ,;:".contains(c);
    if !examples.is_empty() && !text.trim_end().ends_with([';', ':']) {
        text = LEAD_INS.iter().fold(text, |text, lead_in| text.trim_end_matches(is_gap).trim_end_matches(lead_in));
    }
    let text = text.trim_matches(is_gap).trim_end_matches(" e.g.").trim_end_matches(is_gap);
    text.split_whitespace().collect::<Vec<_>>().join(" ").replace('`', "'")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_definition_loses_its_examples_and_nothing_else() {
        for (gloss, expected) in [
            (r#"for (usually as "on behalf of"); "on his behalf";  "#, r#"for (usually as "on behalf of")"#),
            (r#"one; or another; "an example""#, "one; or another"),
            (r#"a summary list; as in e.g. "a news roundup""#, "a summary list"),
            (r#"known as; "an example""#, "known as"),
            (r#"close in; darkness enclosed him""#, "close in"),
            ("the sound of `a'  ", "the sound of 'a'"),
        ] {
            assert_eq!(definition(gloss), expected);
        }
    }

    #[test]
    fn a_capitalised_sense_is_left_out() {
        let line = "09141526 15 n 02 Texas 0 tx(p) 0 000 | a state";
        assert!(sense(line, "texas", Part::Noun, 0).is_none());
        assert_eq!(sense(line, "tx", Part::Noun, 0).unwrap().definition, "a state");
    }

    #[test]
    fn a_usage_domain_sets_the_tone() {
        let tone =
            |pointer| sense(&format!("1 18 n 01 a 0 001 {pointer} n 0000 | b"), "a", Part::Noun, 0).unwrap().tone;
        assert_eq!(
            [";u 06718862", ";u 07124340", "@ 07124340"].map(tone),
            [Tone::Slur, Tone::Offensive, Tone::Innocent]
        );
    }

    #[test]
    fn a_count_belongs_to_one_part_of_speech() {
        assert_eq!(count("big%5:00:00:large:00 2 31", "35"), Some((("big", 2), 31)));
        assert_eq!(count("big%4:02:00:: 1 3", "35"), None);
    }
}
