//! All that there is to say of a solver's words.

use std::cmp::Reverse;

use super::Marked;
use super::flaw::Mistake;
use super::inquiry::Inquiry;
use super::remark::{Example, Remark, Weighed};
use crate::phrase::Phrase;
use crate::rules::Rules;
use crate::words::Lexicon;

/// The remarks on a solver, with the likeliest mistake first. The boards come smallest first.
pub fn diagnose(boards: &[Marked], lexicon: &Lexicon, rules: Rules) -> Vec<Remark> {
    if boards.iter().all(Marked::is_right) {
        return Vec::new();
    }
    let (mut named, unexplained) = Inquiry::new(boards, lexicon, rules).findings();
    named.extend(repeats(boards));
    named.sort_by_key(|&(words, _)| Reverse(words));
    named.into_iter().map(|(_, remark)| remark).chain(non_words(boards, lexicon)).chain(unexplained).collect()
}

/// The remark on words that were printed more than once.
fn repeats(boards: &[Marked]) -> Option<Weighed> {
    let marked = boards.iter().find(|marked| !marked.repeated.is_empty())?;
    let word = marked.repeated.iter().min_by_key(|word| word.len())?;
    let path = marked.solution.get(word).map(|word| word.path().to_vec()).unwrap_or_default();
    let phrase = Phrase::RepeatedWord { word: word.clone() };
    let example = Example { board: marked.solution.board().clone(), phrase, path };
    let count = boards.iter().map(|marked| marked.repeated.len()).sum();
    Some((count, Remark { mistake: Some(Mistake::Repeats), phrase: Phrase::SolverRepeats, example }))
}

/// The remark on what was printed and is not in the list at all.
fn non_words(boards: &[Marked], lexicon: &Lexicon) -> Option<Remark> {
    boards.iter().find_map(|marked| {
        let word = marked.extra.iter().find(|word| !lexicon.contains(word))?;
        let phrase = Phrase::ExtraWord { word: word.clone() };
        let example = Example { board: marked.solution.board().clone(), phrase, path: Vec::new() };
        Some(Remark { mistake: None, phrase: Phrase::SolverPrintsNonWords, example })
    })
}
