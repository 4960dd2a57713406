//! Whether a board can trace a word that it should not.
//!
//! A word that was asked for may hold a screened one, as `class` does. A path is excused only if it is a stretch of that
//! word's own path, forwards or backwards.

use std::collections::HashSet;
use std::sync::Arc;

use crate::board::Board;
use crate::error::Result;
use crate::rules::Rules;
use crate::score::Scorer;
use crate::solve::paths_of;
use crate::words::Lexicon;

/// The words that a board may not trace.
#[derive(Debug)]
pub struct Screen {
    /// Finds those that nothing excuses, if there are any.
    pub(super) scorer: Option<Arc<Scorer>>,
    /// Each of the others, with the asked words that hold it.
    held: Vec<(String, Vec<String>)>,
    plain_q: bool,
}

impl Screen {
    /// A screen of some words, given the folded letters of those that were asked for.
    pub fn new(screened: &Lexicon, asked: &[String], rules: Rules) -> Result<Self> {
        // The Qu tile reads the same in both directions.
        let backwards = |word: &String| {
            word.chars().rev().collect::<String>().replace("uq", if rules.plain_q() { "uq" } else { "qu" })
        };
        let both_ways: Vec<_> = asked.iter().map(|word| (word, backwards(word))).collect();
        let holders = |letters: &str| -> Vec<String> {
            let holding = both_ways.iter().filter(|(word, back)| word.contains(letters) || back.contains(letters));
            holding.map(|&(word, _)| word.clone()).collect()
        };
        let mut held: Vec<_> =
            screened.entries().map(|entry| (entry.letters.to_owned(), holders(entry.letters))).collect();
        held.retain(|(_, holders)| !holders.is_empty());
        let rest = screened.without_words(held.iter().map(|(letters, _)| letters));
        let scorer = rest.words().next().map(|_| Scorer::new(&rest, rules.with_min_length(1))).transpose()?;
        Ok(Self { scorer: scorer.map(Arc::new), held, plain_q: rules.plain_q() })
    }

    /// Finds the words that nothing excuses, if there are any.
    pub(crate) fn scorer(&self) -> Option<&Scorer> {
        self.scorer.as_deref()
    }

    /// Whether some asked word holds a screened one.
    pub(super) fn has_excuses(&self) -> bool {
        !self.held.is_empty()
    }

    /// Whether it lets every board through.
    pub(super) fn is_empty(&self) -> bool {
        self.scorer.is_none() && self.held.is_empty()
    }

    /// The screened words that asked ones hold, and that a board can trace outside those.
    pub(super) fn strays(&self, board: &Board) -> Vec<&str> {
        if self.held.is_empty() {
            return Vec::new();
        }
        let board = board.with_plain_q(self.plain_q);
        let strays = |letters: &str, holders: &[String]| {
            let paths = paths_of(&board, letters);
            let Some(length) = paths.first().map(Vec::len) else { return false };
            let mut own: Vec<_> = holders.iter().flat_map(|holder| paths_of(&board, holder)).collect();
            own.extend(own.iter().map(|path| path.iter().rev().copied().collect()).collect::<Vec<_>>());
            let stretches: HashSet<_> = own.iter().flat_map(|path| path.windows(length)).collect();
            paths.iter().any(|path| !stretches.contains(&path[..]))
        };
        self.held.iter().filter(|(letters, holders)| strays(letters, holders)).map(|(letters, _)| &**letters).collect()
    }

    /// Whether a board can trace nothing that it should not.
    pub(crate) fn passes(&self, board: &Board) -> bool {
        let has_none = |scorer: &Arc<Scorer>| scorer.score(board).is_ok_and(|score| score.words() == 0);
        self.scorer.as_ref().is_none_or(has_none) && self.strays(board).is_empty()
    }

    /// The words that a board can trace, and should not.
    pub fn faults(&self, board: &Board) -> Result<Vec<String>> {
        let found = self.scorer.as_ref().map(|scorer| scorer.solve(board)).transpose()?;
        let words = found.iter().flat_map(|found| found.words()).map(|word| word.text());
        Ok(words.chain(self.strays(board)).map(String::from).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::Language;

    #[test]
    fn only_a_stretch_of_an_asked_word_is_excused() {
        let screened = Lexicon::unranked(Language::default(), ["ass", "rat", "hits", "bum"]);
        let screen = Screen::new(&screened, &["class", "start", "this"].map(String::from), Rules::CLASSIC).unwrap();
        for (board, faults) in [
            ("class/", ""),
            ("start/", ""),
            ("lass/", "ass"),
            ("classa/", "ass"),
            ("classbum/", "bum"),
            ("th/si", "hits"),
        ] {
            let board = board.parse().unwrap();
            assert_eq!(
                (screen.faults(&board).unwrap().join(" "), screen.passes(&board)),
                (faults.into(), faults.is_empty())
            );
        }
    }
}
