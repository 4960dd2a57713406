//! Explains a word from its parts, by the rules in `affixes.txt`.

use anyhow::{Result, bail};
use boggle::internal::{Gloss, Part};

use super::entries::{Entries, explanation};
use super::forms::is_verb;
use super::{edits, spelling};

/// A shorter base is too often there by chance. A common word may be one letter shorter.
const SHORTEST_BASE: usize = 5;

/// How a word differs from its base.
enum Change {
    Prefix(String),
    Suffix(String),
    /// The word has one ending where the base has another.
    Ending {
        of_word: String,
        of_base: String,
    },
    /// The word has some letters, after its first, where the base has others.
    Letters {
        of_word: String,
        of_base: String,
    },
}

/// A way to form one word from another.
pub struct Affix {
    change: Change,
    base_part: Part,
    part: Part,
    text: String,
}

impl Affix {
    /// Reads `CHANGE BASE_PART PART TEXT`.
    pub fn parse(line: &str) -> Result<Self> {
        let [change, base_part, part, text] = edits::fields(line);
        let change = match (change.split_once('/'), change.split_once('-')) {
            (Some((of_word, of_base)), _) => match of_word.strip_prefix('-') {
                Some(of_word) => Change::Ending { of_word: of_word.into(), of_base: of_base.into() },
                None => Change::Letters { of_word: of_word.into(), of_base: of_base.into() },
            },
            (None, Some(("", suffix))) => Change::Suffix(suffix.into()),
            (None, Some((prefix, ""))) => Change::Prefix(prefix.into()),
            _ => bail!("`{change}` is not like re-, -ness, -ation/ate or ae/e"),
        };
        Ok(Self { change, base_part: edits::part(base_part)?, part: edits::part(part)?, text: text.into() })
    }

    /// The explanation of a word by this rule, if it has a base to suit.
    pub fn explain(&self, word: &str, entries: &Entries) -> Option<Gloss> {
        let fits = |base: &String| {
            let is_participle = || {
                (base.ends_with("ed") || base.ends_with("ing"))
                    && entries.of(base).iter().any(|gloss| gloss.is_inflection && gloss.part == Part::Verb)
            };
            let is_part = entries.is(base, self.base_part) || self.base_part == Part::Adjective && is_participle();
            is_part && base.len() + usize::from(entries.is_common(base)) >= SHORTEST_BASE
        };
        let base = self.bases(word)?.into_iter().filter(fits).min_by_key(|base| entries.levels[base])?;
        self.suits(word, entries).then(|| explanation(self.part, &self.text, &base, self.base_part))
    }

    /// Whether the word's other forms agree with the part of speech that this rule gives it.
    fn suits(&self, word: &str, entries: &Entries) -> bool {
        let has = |stem: &str, ending| entries.is_word(&format!("{stem}{ending}"));
        match self.part {
            Part::Verb => is_verb(word, entries),
            // An adjective may have a plural as well, but the rule for the noun gets the first try.
            Part::Noun if matches!(self.change, Change::Prefix(_)) => {
                has(word, "s") || has(word, "es") || has(word.trim_end_matches('y'), "ies")
            }
            _ => true,
        }
    }

    /// The spellings that the base may have.
    fn bases(&self, word: &str) -> Option<Vec<String>> {
        Some(match &self.change {
            Change::Prefix(prefix) => vec![word.strip_prefix(prefix)?.into()],
            Change::Suffix(suffix) => spelling::bases(word, suffix),
            Change::Ending { of_word, of_base } => vec![[word.strip_suffix(of_word)?, of_base].concat()],
            Change::Letters { of_word, of_base } => {
                let (before, after) = word.rsplit_once(of_word).filter(|(_, after)| !after.is_empty())?;
                vec![[before, of_base, after].concat()]
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn explained(rule: &str, word: &str, words: &[&str]) -> Option<String> {
        Affix::parse(rule).unwrap().explain(word, &Entries::sample(words)).map(|gloss| gloss.full_text())
    }

    #[test]
    fn each_kind_of_change_finds_its_base() {
        assert_eq!(explained("re- v v re- + *", "repaint", &["paint v x", "repainting"]).unwrap(), "re- + paint");
        assert_eq!(explained("-ness adj n * + -ness", "icky", &["icky adj x"]), None);
        assert_eq!(explained("-ness adj n being *", "ickiness", &["icky adj x"]).unwrap(), "being icky");
        assert_eq!(explained("-ation/ate v n * + -ion", "lunation", &["lunate v x"]).unwrap(), "lunate + -ion");
        assert_eq!(explained("ae/e n n as *", "haemin", &["hemin n x"]).unwrap(), "as hemin");
    }

    #[test]
    fn a_split_needs_a_long_enough_base_and_forms_that_agree() {
        assert_eq!(explained("re- v v re- + *", "really", &["ally v x"]), None);
        assert_eq!(explained("re- v v re- + *", "rebid", &["bid v x", "rebidding"]), None);
        assert_eq!(explained("-er v n * + -er", "corner", &["corn n x"]), None);
    }

    #[test]
    fn a_participle_serves_as_an_adjective() {
        let words = ["painted v~ past tense of {paint}"];
        assert_eq!(explained("un- adj adj not *", "unpainted", &words).unwrap(), "not painted");
    }
}
