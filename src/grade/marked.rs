//! What a solver printed for one board, held against the game's own search.

use std::collections::BTreeSet;

use super::imitator::check_size;
use crate::board::Board;
use crate::error::Result;
use crate::rules::Rules;
use crate::solve::{Solution, find_words};
use crate::text::{excerpt, is_blank, is_quote};
use crate::words::Vocabulary;

/// One board, with what is wrong in a solver's words for it. Each list is sorted, and safe to show.
#[derive(Clone, Debug)]
pub struct Marked {
    /// The board and its right words.
    pub solution: Solution,
    /// The letters of the right words that were not printed.
    pub missing: Vec<String>,
    /// What was printed, and does not count.
    pub extra: Vec<String>,
    /// The words of the list that were printed more than once.
    pub repeated: Vec<String>,
}

impl Marked {
    /// Marks what a solver printed. A word that the house bars is neither asked for nor held against it.
    pub fn new(board: &Board, printed: &str, vocabulary: &Vocabulary, rules: Rules) -> Result<Self> {
        check_size(board.size())?;
        let solution = find_words(board, vocabulary.lexicon(), rules)?;
        let language = board.language();
        let (mut spellings, mut repeated) = (BTreeSet::new(), BTreeSet::new());
        for word in words_in(printed) {
            // Two spellings with the same letters, such as `côte` and `côté`, are two words of a list.
            repeated.extend(spellings.replace(language.lower(word)));
        }
        let letters_of = |spelling: String| language.fold(&spelling).unwrap_or(spelling);
        // A score or a label beside each word is extra, but is no sign that words are kept twice.
        repeated.retain(|spelling| vocabulary.lexicon().contains(&letters_of(spelling.clone())));
        let mut unmatched: BTreeSet<String> = spellings.into_iter().map(letters_of).collect();
        let mut missing = Vec::new();
        for word in solution.words() {
            if !unmatched.remove(word.letters()) {
                missing.push(word.letters().to_owned());
            }
        }
        let shown = |words: BTreeSet<String>| -> Vec<String> {
            let judged = words.into_iter().filter(|word| !vocabulary.bars(word));
            judged.map(|word| if vocabulary.lexicon().contains(&word) { word } else { excerpt(&word) }).collect()
        };
        Ok(Self { solution, missing, extra: shown(unmatched), repeated: shown(repeated) })
    }

    /// Whether nothing is wrong.
    pub fn is_right(&self) -> bool {
        self.missing.is_empty() && self.extra.is_empty() && self.repeated.is_empty()
    }
}

/// The words of some output, which may be written as a language prints a list, such as `['cat', 'dog']`.
fn words_in(printed: &str) -> impl Iterator<Item = &str> {
    let pieces = printed.split(|c| is_blank(c) || matches!(c, ',' | ';'));
    let words = pieces.map(|piece| piece.trim_matches(|c| is_quote(c) || "'()[]{}".contains(c)));
    words.filter(|word| !word.is_empty())
}
