//! Remembers the steps through a lexicon, since thousands of imitations take the same ones.

use std::collections::HashMap;

use crate::words::{Entry, Lexicon, Prefix};

/// A prefix, by its number in a [`Trie`]. That of a word also stands for the word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Node(u32);

impl Node {
    /// Any prefix that no word starts with.
    pub(super) const DEAD: Self = Self(0);
    /// No letters yet.
    pub(super) const ROOT: Self = Self(1);
}

/// The prefixes that have been asked for so far.
pub(super) struct Trie<'a> {
    alphabet: &'static [char],
    prefixes: Vec<Prefix<'a>>,
    words: Vec<Option<Entry<'a>>>,
    /// For each node in turn, what each letter of the alphabet leads to, if that has been looked up.
    children: Vec<Option<Node>>,
    /// The answers of [`Self::ends_within`].
    endings: HashMap<(Node, u64), bool>,
}

impl<'a> Trie<'a> {
    /// Nothing is looked up yet.
    pub(super) fn new(lexicon: &'a Lexicon) -> Self {
        let alphabet = lexicon.language().letters();
        let children = [vec![Some(Node::DEAD); alphabet.len()], vec![None; alphabet.len()]].concat();
        Self {
            alphabet,
            prefixes: vec![lexicon.empty_prefix(); 2],
            words: vec![None; 2],
            children,
            endings: HashMap::new(),
        }
    }

    /// The place of each of some folded letters in the alphabet.
    pub(super) fn spell(&self, letters: &str) -> Vec<usize> {
        letters.chars().filter_map(|letter| self.alphabet.iter().position(|&other| other == letter)).collect()
    }

    /// A prefix with more letters, which are given by those places.
    pub(super) fn follow(&mut self, node: Node, letters: &[usize]) -> Node {
        letters.iter().fold(node, |node, &letter| self.child(node, letter))
    }

    /// The word that a prefix spells, if it spells one.
    pub(super) fn word(&self, node: Node) -> Option<Entry<'a>> {
        self.words[node.0 as usize]
    }

    /// Whether some letters can make a prefix into a word. They have a bit for each place in the alphabet.
    pub(super) fn ends_within(&mut self, node: Node, letters: u64) -> bool {
        if node == Node::DEAD || self.word(node).is_some() {
            return node != Node::DEAD;
        }
        if let Some(&ends) = self.endings.get(&(node, letters)) {
            return ends;
        }
        let ends = (0..self.alphabet.len()).filter(|letter| letters & (1 << letter) != 0).any(|letter| {
            let child = self.child(node, letter);
            self.ends_within(child, letters)
        });
        self.endings.insert((node, letters), ends);
        ends
    }

    /// A prefix with one more letter.
    fn child(&mut self, parent: Node, letter: usize) -> Node {
        let slot = parent.0 as usize * self.alphabet.len() + letter;
        if let Some(child) = self.children[slot] {
            return child;
        }
        let prefix = self.prefixes[parent.0 as usize].followed_by(self.alphabet[letter].encode_utf8(&mut [0; 4]));
        let child = prefix.map_or(Node::DEAD, |prefix| self.add(prefix));
        self.children[slot] = Some(child);
        child
    }

    /// Gives a prefix its number.
    fn add(&mut self, prefix: Prefix<'a>) -> Node {
        self.prefixes.push(prefix);
        self.words.push(prefix.word());
        self.children.resize(self.prefixes.len() * self.alphabet.len(), None);
        Node(self.prefixes.len() as u32 - 1)
    }
}
