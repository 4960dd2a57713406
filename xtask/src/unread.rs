//! The `unread` task: says what players meet on rolled boards that nobody has read, the most frequent first.

use std::cmp::Reverse;
use std::collections::HashMap;

use anyhow::{Context, Result};
use boggle::internal::{Glossary, HouseWords, Meaning, Vocabulary};
use boggle::{Conditions, Dice, Generator, Language, Lexicon, Rules, Scorer};

use crate::meanings;
use crate::verdicts::Verdicts;

const BOARDS: usize = 10_000;
/// How many of the words that are left are printed.
const LISTED: usize = 100;

/// How often each word lies on some boards, by its tile letters.
type Counts = HashMap<String, usize>;

/// The words of some clean boards.
#[derive(Default)]
struct Met {
    common: Counts,
    rare: Counts,
}

/// How far one kind of work has come.
struct Progress {
    done: &'static str,
    /// By occurrence.
    percent: f64,
    /// The words that are left, the most frequent first.
    left: Vec<String>,
}

/// Prints how far the languages with these codes have come, or all if there are none.
pub fn report(codes: &[&str]) -> Result<()> {
    let chosen = codes.iter().map(|code| code.parse()).collect::<Result<Vec<Language>, _>>()?;
    for language in Language::all().filter(|language| chosen.is_empty() || chosen.contains(language)) {
        for Progress { done, percent, left } in measure(language, BOARDS)? {
            println!("{}: {percent:.1}% of the {done}; {} words are left", language.code(), left.len());
            if !chosen.is_empty() && !left.is_empty() {
                println!("{}\n", textwrap::fill(&left[..left.len().min(LISTED)].join(" "), 120));
            }
        }
    }
    Ok(())
}

/// The progress of each kind of work that a language has, on so many boards.
fn measure(language: Language, boards: usize) -> Result<Vec<Progress>> {
    let (met, verdicts) = (Met::on_rolls(language, boards)?, Verdicts::read(language)?);
    let mut all = vec![Progress::of("common words met are read", &met.common, |word| verdicts.has(word))];
    let Some(glossary) = Glossary::built_in(language) else { return Ok(all) };
    if language == Language::default() {
        let plain = meanings::plainly_defined()?;
        let is_plain = |word: &str| definition(glossary, word).is_some_and(|sense| plain.contains(&sense.headword));
        all.push(Progress::of("common words met have a plain meaning", &met.common, is_plain));
        all.push(Progress::of("rare words met have a meaning", &met.rare, |word| definition(glossary, word).is_some()));
    } else {
        let is_defined = |word: &str| definition(glossary, word).is_some();
        all.push(Progress::of("common words met have a meaning", &met.common, is_defined));
    }
    Ok(all)
}

/// A word's first meaning that says more than "plural of doll" does.
fn definition(glossary: &Glossary, letters: &str) -> Option<Meaning> {
    glossary.meanings(letters).into_iter().find(|meaning| meaning.is_clean() && !meaning.is_inflection)
}

impl Met {
    /// Rolls and solves so many clean boards, which are the same each time.
    fn on_rolls(language: Language, boards: usize) -> Result<Self> {
        let list = Lexicon::built_in(language).context("the language has no words yet")?;
        let vocabulary = Vocabulary::new(&list, HouseWords { is_clean: true, ..HouseWords::default() });
        let (lexicon, rules) = (vocabulary.lexicon(), Rules::CLASSIC);
        let dice = Dice::suited_to(rules.size(), lexicon);
        let generator = Generator::new(lexicon, rules, &dice, &Conditions::new().clean())?;
        let scorer = Scorer::new(lexicon, rules)?;
        let mut met = Self::default();
        for seed in 0..boards as u64 {
            for word in scorer.solve(generator.board(seed)?.board())?.words() {
                let counts = if word.is_common() { &mut met.common } else { &mut met.rare };
                *counts.entry(word.letters().into()).or_default() += 1;
            }
        }
        Ok(met)
    }
}

impl Progress {
    /// The share of some words that pass a test.
    fn of(done: &'static str, counts: &Counts, is_done: impl Fn(&str) -> bool) -> Self {
        let mut left: Vec<_> = counts.iter().filter(|(word, _)| !is_done(word)).collect();
        left.sort_by_key(|&(word, &count)| (Reverse(count), word));
        let (missing, total): (usize, usize) = (left.iter().map(|(_, count)| *count).sum(), counts.values().sum());
        let percent = 100.0 * (total - missing) as f64 / total as f64;
        Self { done, percent, left: left.into_iter().map(|(word, _)| word.clone()).collect() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn progress_goes_by_occurrence() {
        let counts = Counts::from([("tea".into(), 6), ("auk".into(), 1), ("ret".into(), 3)]);
        let progress = Progress::of("", &counts, |word| word == "tea");
        assert_eq!((progress.percent, progress.left.join(" ")), (60.0, "ret auk".into()));
    }

    #[test]
    fn what_players_meet_has_been_read_and_has_a_meaning() {
        for language in Language::all() {
            for Progress { done, percent, .. } in measure(language, 100).unwrap() {
                let least = match done {
                    "rare words met have a meaning" => 75.0,
                    "common words met have a meaning" => 85.0,
                    _ => 95.0,
                };
                assert!(percent >= least, "{}: {percent}% of the {done}", language.code());
            }
        }
    }
}
