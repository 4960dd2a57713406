//! Knows a solver that frees no die, whatever the order in which it tries its neighbours.
//!
//! No imitation prints the very words of a solver whose order varies, or that has its own way to shorten the list. But
//! any such solver reaches each die only one way from a start, and keeps the words that nothing competes with.

use super::evidence::Evidence;
use super::flaw::{Flaw, Leak, Stuck, Until};
use super::imitation::Imitation;
use super::imitator::Imitator;
use super::moves::Direction;
use crate::board::Cell;
use crate::solve::paths_of;

/// The fewest cases that each of the two signs must rest on.
const LEAST_CASES: usize = 5;
/// One case in so many may go against a sign, since the solver may spell a word along a path that is not foreseen.
const CASES_PER_EXCEPTION: usize = 15;

/// Whether the solver shows both signs of a leak, beside the flaws of some imitation.
pub(super) fn shows_a_leak(evidence: &[Evidence<'_>], imitator: &mut Imitator<'_>, beside: &Imitation) -> bool {
    let leaks = [Leak(Stuck::Chosen, Until::NextStart), Leak(Stuck::Chosen, Until::Never)];
    evidence.iter().all(|seen| seen.unforeseen(&imitator.run(beside, seen.board)).next().is_none())
        && holds(&rivals_exclude_each_other(evidence, imitator))
        && leaks
            .into_iter()
            .any(|leak| holds(&safe_words_are_kept(evidence, imitator, &beside.toggled(Flaw::Leak(leak)))))
}

/// Whether there are enough cases, and nearly all are true.
fn holds(cases: &[bool]) -> bool {
    let exceptions = cases.iter().filter(|&&is_true| !is_true).count();
    cases.len() >= LEAST_CASES && exceptions * CASES_PER_EXCEPTION <= cases.len()
}

/// For each pair of rival words of which one was printed, whether the other was not.
fn rivals_exclude_each_other(evidence: &[Evidence<'_>], imitator: &Imitator<'_>) -> Vec<bool> {
    let mut cases = Vec::new();
    for seen in evidence {
        let has_one_path =
            |word| imitator.trie.word(word).is_some_and(|word| paths_of(seen.board, word.letters).len() == 1);
        let words: Vec<_> = seen.right.iter().filter(|(word, _)| has_one_path(**word)).collect();
        for (place, &(word, path)) in words.iter().enumerate() {
            for (other, _) in words[..place].iter().filter(|(_, other_path)| are_rivals(path, other_path)) {
                let printed = [word, other].map(|word| seen.printed.contains(word));
                if printed.contains(&true) {
                    cases.push(printed.contains(&false));
                }
            }
        }
    }
    cases
}

/// Whether two paths start from one die, part, and meet again.
fn are_rivals(one: &[Cell], other: &[Cell]) -> bool {
    let shared = one.iter().zip(other).take_while(|(its, others)| its == others).count();
    shared > 0 && one[shared..].iter().any(|cell| other.contains(cell))
}

/// For each word that a leaking imitation finds in every usual order, whether it was printed.
fn safe_words_are_kept(evidence: &[Evidence<'_>], imitator: &mut Imitator<'_>, leaking: &Imitation) -> Vec<bool> {
    let mut cases = Vec::new();
    for seen in evidence {
        let mut safe = imitator.run(leaking, seen.board);
        for order in Direction::usual_orders() {
            let found = imitator.run(&Imitation { order, ..leaking.clone() }, seen.board);
            safe.retain(|word, _| found.contains_key(word));
        }
        cases.extend(safe.keys().map(|word| seen.printed.contains(word)));
    }
    cases
}
