//! What a solver printed, in the form in which imitations are held against it.

use std::collections::BTreeSet;

use super::Marked;
use super::imitation::Imitation;
use super::imitator::{Found, Imitator};
use super::trie::Node;
use crate::board::Board;
use crate::words::Lexicon;

/// One board, and the words of the list that a solver printed for it.
pub(super) struct Evidence<'a> {
    pub(super) board: &'a Board,
    pub(super) right: Found,
    pub(super) printed: BTreeSet<Node>,
}

impl<'a> Evidence<'a> {
    /// The evidence of a board that has been marked.
    pub(super) fn new(marked: &'a Marked, lexicon: &Lexicon, imitator: &mut Imitator<'_>) -> Self {
        let right = marked.solution.words().iter().map(|word| word.letters());
        let found = right.filter(|letters| marked.missing.binary_search_by_key(letters, String::as_str).is_err());
        let listed = marked.extra.iter().map(String::as_str).filter(|letters| lexicon.contains(letters));
        let trie = &mut imitator.trie;
        let printed = found.chain(listed).map(|letters| trie.follow(Node::ROOT, &trie.spell(letters))).collect();
        let board = marked.solution.board();
        Self { board, right: imitator.run(&Imitation::RIGHT, board), printed }
    }

    /// The words that were printed, but that some search does not find.
    pub(super) fn unforeseen(&self, found: &Found) -> impl Iterator<Item = Node> {
        self.printed.iter().copied().filter(|word| !found.contains_key(word))
    }

    /// The words in which some search differs from what was printed, either way.
    pub(super) fn differences(&self, found: &Found) -> impl Iterator<Item = Node> {
        let unprinted = found.keys().copied().filter(|word| !self.printed.contains(word));
        self.unforeseen(found).chain(unprinted)
    }
}
