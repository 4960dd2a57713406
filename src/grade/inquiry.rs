//! Decides which mistakes in the search may be named, and finds the smallest example of each.

use std::collections::BTreeSet;

use super::evidence::Evidence;
use super::fit::nearest;
use super::flaw::{Flaw, Mistake, Reuse};
use super::imitation::Imitation;
use super::imitator::{Found, Imitator};
use super::leak::shows_a_leak;
use super::moves::Wrap;
use super::remark::{Example, Remark, Weighed};
use super::trie::Node;
use super::{Marked, wording};
use crate::board::Cell;
use crate::phrase::Phrase;
use crate::rules::Rules;
use crate::words::Lexicon;

/// The wrong words that a mistake must account for, if the imitation prints just what the solver did.
const LEAST_IF_EXACT: usize = 2;
/// The same if it does not.
const LEAST_IF_NEAR: usize = 5;
/// The different words that a leak must account for. It has so many forms and orders that one fits any two by chance.
const LEAST_WORDS_OF_LEAK: usize = 3;
/// The share of what a mistake foretells that must have come true, in percent.
const LEAST_PERCENT_TRUE: usize = 90;
/// An imitation is near if it differs in at most one of so many printed words.
const WORDS_PER_DIFFERENCE: usize = 10;

/// A word on one of the boards, by that board's place among them.
type Case = (usize, Node);

/// Holds imitations against what a solver printed.
pub(super) struct Inquiry<'a> {
    evidence: Vec<Evidence<'a>>,
    imitator: Imitator<'a>,
}

impl<'a> Inquiry<'a> {
    /// The inquiry into some boards.
    pub(super) fn new(boards: &'a [Marked], lexicon: &'a Lexicon, rules: Rules) -> Self {
        let mut imitator = Imitator::new(lexicon, rules);
        let evidence = boards.iter().map(|marked| Evidence::new(marked, lexicon, &mut imitator)).collect();
        Self { evidence, imitator }
    }

    /// The mistakes that can be named, and the remark on the wrong words that they leave over.
    pub(super) fn findings(mut self) -> (Vec<Weighed>, Option<Remark>) {
        let imitation = nearest(&self.evidence, &mut self.imitator);
        let named = self.mistakes_of(&imitation);
        if !named.is_empty() {
            let is_named = |flaw: Flaw| named.iter().any(|(_, remark)| remark.mistake == Some(flaw.mistake()));
            let rest = self.left_over(&imitation.keeping(is_named), Phrase::MoreIsWrong);
            return (named, rest);
        }
        // The solver may have a form of some mistake that no imitation has.
        if let Some(leak) = self.leak_in_any_order(&imitation) {
            return (vec![leak], None);
        }
        if let Some((wider, remark)) = self.source_of_every_extra() {
            return (vec![remark], self.left_over(&wider, Phrase::MoreIsWrong));
        }
        let phrase = if self.printed_count() == 0 { Phrase::SolverFindsNothing } else { Phrase::NoMistakeExplains };
        (Vec::new(), self.left_over(&Imitation::RIGHT, phrase))
    }

    /// How many words of the list were printed.
    fn printed_count(&self) -> usize {
        self.evidence.iter().map(|seen| seen.printed.len()).sum()
    }

    /// What an imitation finds on each board.
    fn run(&mut self, imitation: &Imitation) -> Vec<Found> {
        self.evidence.iter().map(|seen| self.imitator.run(imitation, seen.board)).collect()
    }

    /// The cases in which an imitation differs from the solver.
    fn differences(&mut self, imitation: &Imitation) -> BTreeSet<Case> {
        let mut cases = BTreeSet::new();
        for (place, found) in self.run(imitation).iter().enumerate() {
            cases.extend(self.evidence[place].differences(found).map(|word| (place, word)));
        }
        cases
    }

    /// The mistakes of an imitation that the evidence bears out.
    fn mistakes_of(&mut self, imitation: &Imitation) -> Vec<Weighed> {
        let wrong = self.differences(&Imitation::RIGHT).len();
        let left = self.differences(imitation).len();
        let is_near = left * WORDS_PER_DIFFERENCE <= self.printed_count() && left * 2 <= wrong;
        // Any flaw that loses enough would explain a solver that prints next to nothing.
        let needed = match imitation.mistakes().len() {
            0 | 1 => LEAST_IF_EXACT,
            several => imitation.flaws.len().max(LEAST_IF_EXACT * several),
        };
        if !is_near || self.printed_count() < needed {
            return Vec::new();
        }
        let least = if left == 0 { LEAST_IF_EXACT } else { LEAST_IF_NEAR };
        imitation.mistakes().into_iter().filter_map(|mistake| self.borne_out(imitation, mistake, least)).collect()
    }

    /// The remark on one mistake, if enough of what it adds to the imitation's other mistakes has come true.
    fn borne_out(&mut self, imitation: &Imitation, mistake: Mistake, least: usize) -> Option<Weighed> {
        let with = self.differences(imitation);
        let without = self.differences(&imitation.keeping(|flaw| flaw.mistake() != mistake));
        let come_true = &without - &with;
        let foretold = come_true.len() + with.difference(&without).count();
        if come_true.len() < least || come_true.len() * 100 < foretold * LEAST_PERCENT_TRUE {
            return None;
        }
        let words: BTreeSet<Node> = come_true.iter().map(|&(_, word)| word).collect();
        if mistake == Mistake::NoBacktrack && words.len() < LEAST_WORDS_OF_LEAK {
            return None;
        }
        let remark = self.remark(&imitation.keeping(|flaw| flaw.mistake() == mistake), &come_true)?;
        Some((come_true.len(), remark))
    }

    /// The remark on dice that stay marked, if the signs of that show by themselves or beside one other mistake.
    fn leak_in_any_order(&mut self, nearest: &Imitation) -> Option<Weighed> {
        let others = nearest.mistakes().into_iter().filter(|&mistake| mistake != Mistake::NoBacktrack);
        let others = others.map(|mistake| nearest.keeping(|flaw| flaw.mistake() == mistake));
        let mut besides = [Imitation::RIGHT].into_iter().chain(others);
        let beside = besides.find(|beside| shows_a_leak(&self.evidence, &mut self.imitator, beside))?;
        let lost = &self.differences(&beside) & &self.differences(&Imitation::RIGHT);
        let example = self.example(self.smallest(lost.iter())?, None);
        Some((lost.len(), Remark { mistake: Some(Mistake::NoBacktrack), phrase: Phrase::SolverNeverFrees, example }))
    }

    /// A wrong way to step that spells every one of many extra words, with the remark on it.
    fn source_of_every_extra(&mut self) -> Option<(Imitation, Weighed)> {
        let mut extras = self.differences(&Imitation::RIGHT);
        extras.retain(|(place, word)| self.evidence[*place].printed.contains(word));
        if extras.len() < LEAST_IF_NEAR {
            return None;
        }
        let widest = [Flaw::Reuse(Reuse::AllAndOwn), Flaw::Wrap(Wrap::BothWays), Flaw::Wrap(Wrap::FlatList)];
        widest.map(Imitation::of).into_iter().find_map(|imitation| {
            let found = self.run(&imitation);
            let spells_all = extras.iter().all(|(place, word)| found[*place].contains_key(word));
            let remark = self.remark(&imitation, &extras).filter(|_| spells_all)?;
            Some((imitation, (extras.len(), remark)))
        })
    }

    /// The remark on the one mistake of an imitation, with the smallest of some cases that it alone gets wrong.
    fn remark(&mut self, alone: &Imitation, cases: &BTreeSet<Case>) -> Option<Remark> {
        let found = self.run(alone);
        let shows_it = |(place, word): &&Case| {
            let Evidence { right, printed, .. } = &self.evidence[*place];
            let is_printed = printed.contains(word);
            is_printed != right.contains_key(word) && is_printed == found[*place].contains_key(word)
        };
        let (place, word) = self.smallest(cases.iter().filter(shows_it))?;
        let example = self.example((place, word), found[place].get(&word));
        let phrase = wording::advice(&alone.flaws, &example.path, self.imitator.rules)?;
        Some(Remark { mistake: alone.mistakes().pop_first(), phrase, example })
    }

    /// A remark on the wrong words that some imitation does not account for, if there are any.
    fn left_over(&mut self, imitation: &Imitation, phrase: Phrase) -> Option<Remark> {
        let left = &self.differences(&Imitation::RIGHT) & &self.differences(imitation);
        Some(Remark { mistake: None, phrase, example: self.example(self.smallest(left.iter())?, None) })
    }

    /// The case on the smallest board, and there with the shortest and commonest word.
    fn smallest<'c>(&self, cases: impl Iterator<Item = &'c Case>) -> Option<Case> {
        cases.copied().min_by_key(|&(place, word)| {
            let entry = self.imitator.trie.word(word);
            (self.evidence[place].board.size().area(), entry.map(|entry| (entry.length(), entry.level, entry.letters)))
        })
    }

    /// A case as an example. An extra word has the path that an imitation took, if one found it.
    fn example(&self, (place, word): Case, wrong_path: Option<&Vec<Cell>>) -> Example {
        let Evidence { board, right, .. } = &self.evidence[place];
        let letters = self.imitator.trie.word(word).expect("the evidence holds only words").letters.to_owned();
        let (phrase, path) = match right.get(&word) {
            Some(path) => (Phrase::MissingWord { word: letters }, path.clone()),
            None => (Phrase::ExtraWord { word: letters }, wrong_path.cloned().unwrap_or_default()),
        };
        Example { board: (*board).clone(), phrase, path }
    }
}
