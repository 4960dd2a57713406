//! The words as a double-array trie: a node's child by a symbol stands at its base plus that symbol.

use super::grid::{Symbol, Symbols};
use crate::error::{Problem, Result};
use crate::rules::Rules;
use crate::words::Lexicon;

/// A node's place in the array.
pub(super) type NodeId = u32;

/// A node with no children and no word, which pads a queue.
pub(super) const DEAD: NodeId = 0;
/// The node of no letters.
pub(super) const ROOT: NodeId = 1;
/// The bits of a base, and so of a [`NodeId`].
pub(super) const BASE_BITS: u32 = 24;
/// The most distinct prefixes in a word list. Packing them leaves gaps, which the other ids are for.
const MAX_PREFIXES: usize = 12_000_000;
/// How far back from the end of the array a node with several children looks for room.
const PACKING_WINDOW: usize = 128;

/// One prefix.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C, align(8))]
pub(super) struct Node {
    /// The [`symbol_bit`] of each child. Symbol 0 has the top one, so a left shift by a symbol gives the sign.
    pub(super) children: u32,
    /// The base of the children in the low [`BASE_BITS`], and above it the grade of the word that ends here, or 0.
    pub(super) link: u32,
}

/// The bit that stands for a symbol among a node's children. A blocked cell has none.
#[inline(always)]
pub(super) fn symbol_bit(symbol: Symbol) -> u32 {
    // On x86 without BMI2, a lookup is quicker than a shift.
    static BITS: [u32; 256] = {
        let (mut bits, mut symbol) = ([0; 256], 0);
        while symbol < 32 {
            bits[symbol] = 0x8000_0000 >> symbol;
            symbol += 1;
        }
        bits
    };
    BITS[usize::from(symbol)]
}

impl Node {
    /// Where its child by a symbol stands, if it has one.
    #[inline(always)]
    pub(super) fn child(self, symbol: Symbol) -> Option<NodeId> {
        (self.children & symbol_bit(symbol) != 0).then_some(self.base() + NodeId::from(symbol))
    }

    /// Where its child by symbol 0 would stand.
    pub(super) fn base(self) -> NodeId {
        self.link & ((1 << BASE_BITS) - 1)
    }

    /// The grade of the word that ends here, which gives its points, or 0.
    pub(super) fn grade(self) -> u8 {
        (self.link >> BASE_BITS) as u8
    }

    /// Whether no word ends here or below.
    pub(super) fn is_spent(self) -> bool {
        self.children == 0 && self.grade() == 0
    }

    /// Forgets the word that ends here.
    pub(super) fn remove_word(&mut self) {
        self.link = self.base();
    }

    /// Forgets a child.
    pub(super) fn remove_child(&mut self, symbol: Symbol) {
        self.children &= !symbol_bit(symbol);
    }

    /// The symbols of its children, in order.
    pub(super) fn symbols(self) -> impl Iterator<Item = usize> {
        let mut left = self.children.reverse_bits();
        std::iter::from_fn(move || {
            let symbol = (left != 0).then(|| left.trailing_zeros() as usize)?;
            left &= left - 1;
            Some(symbol)
        })
    }
}

/// Every prefix of a lexicon's words, with the short ones, which a search visits most, packed together at the front.
#[derive(Debug)]
pub(super) struct Trie {
    /// A power of two of them, so that a mask keeps any index in range.
    pub(super) nodes: Vec<Node>,
    parents: Vec<NodeId>,
}

impl Trie {
    /// The trie of the words that are long enough for some rules and that tiles can spell.
    pub(super) fn new(lexicon: &Lexicon, symbols: &Symbols, rules: Rules) -> Result<Self> {
        let levels = levels(lexicon, symbols, rules)?;
        let count: usize = levels.iter().map(Vec::len).sum();
        let mut room = Room::new();
        let (mut nodes, mut parents) = (Vec::with_capacity(2 * count), Vec::with_capacity(2 * count));
        // Children are listed in the order of their parents, so the places given out form the next level's queue.
        let mut places = Vec::with_capacity(count);
        places.push(ROOT);
        for (index, &node) in levels.iter().flatten().enumerate() {
            let (place, base) = (places[index], room.take(node));
            if nodes.len() < base + 32 {
                if base + 32 > 1 << BASE_BITS {
                    return Err(too_many_prefixes());
                }
                nodes.resize((base + 32).next_power_of_two(), Node::default());
                parents.resize(nodes.len(), DEAD);
            }
            nodes[place as usize] = Node { link: node.link | base as u32, ..node };
            for symbol in node.symbols() {
                parents[base + symbol] = place;
                places.push((base + symbol) as NodeId);
            }
        }
        Ok(Self { nodes, parents })
    }

    /// A node's parent, and the symbol that leads from there.
    pub(super) fn parent(&self, node: NodeId) -> (NodeId, Symbol) {
        let parent = self.parents[node as usize];
        (parent, (node - self.nodes[parent as usize].base()) as Symbol)
    }
}

/// The refusal of a list past [`MAX_PREFIXES`].
fn too_many_prefixes() -> crate::Error {
    Problem::TooLarge { what: "the word list", limit: MAX_PREFIXES, unit: "distinct prefixes" }.into()
}

/// The nodes at each depth, in sorted order and with no base yet.
fn levels(lexicon: &Lexicon, symbols: &Symbols, rules: Rules) -> Result<Vec<Vec<Node>>> {
    let mut levels = vec![vec![Node::default()]];
    let (mut word, mut previous) = (Vec::new(), Vec::new());
    let mut count = 0;
    for entry in lexicon.entries() {
        if entry.length() < rules.min_length() || symbols.spell(entry.letters, &mut word).is_none() {
            continue;
        }
        let shared = word.iter().zip(&previous).take_while(|(one, other)| one == other).count();
        count += word.len() - shared;
        if count > MAX_PREFIXES {
            return Err(too_many_prefixes());
        }
        levels.resize(levels.len().max(word.len() + 1), Vec::new());
        // The words are sorted, so this one parts from the last node of its level, and adds a chain below it.
        if let Some(fork) = levels[shared].last_mut() {
            fork.children |= symbol_bit(word[shared]);
        }
        for (level, &next) in levels[shared + 1..].iter_mut().zip(&word[shared + 1..]) {
            level.push(Node { children: symbol_bit(next), link: 0 });
        }
        let grade = rules.scoring().grade(entry, lexicon.language());
        levels[word.len()].push(Node { children: 0, link: u32::from(grade) << BASE_BITS });
        std::mem::swap(&mut word, &mut previous);
    }
    Ok(levels)
}

/// Which places of the array are taken.
struct Room {
    taken: Vec<u64>,
    /// No word of `taken` before this one has a free place.
    first_open: usize,
    /// The highest base so far.
    last_base: usize,
}

impl Room {
    /// An empty array. The first places are kept back, so that no base is below zero.
    fn new() -> Self {
        Self { taken: vec![u64::from(u32::MAX)], first_open: 0, last_base: 0 }
    }

    /// Finds a base at which all of a node's children fit, and takes their places.
    fn take(&mut self, node: Node) -> usize {
        self.taken.resize(self.taken.len().max(self.last_base / 64 + 5), 0);
        let base = match node.children.count_ones() {
            0 => return 0,
            // Most nodes have one child, and these fill the gaps that the others leave.
            1 => self.first_free() - node.children.leading_zeros() as usize,
            _ => self.first_fit(node),
        };
        node.symbols().for_each(|symbol| self.taken[(base + symbol) / 64] |= 1 << ((base + symbol) % 64));
        self.last_base = self.last_base.max(base);
        base
    }

    /// The first free place.
    fn first_free(&mut self) -> usize {
        while self.taken[self.first_open] == u64::MAX {
            self.first_open += 1;
        }
        self.first_open * 64 + self.taken[self.first_open].trailing_ones() as usize
    }

    /// The first base near the end at which the children fit. Each turn of the loop tries 64 bases at once.
    fn first_fit(&self, node: Node) -> usize {
        let mut word = self.last_base.saturating_sub(PACKING_WINDOW) / 64;
        loop {
            let taken = u128::from(self.taken[word]) | u128::from(self.taken[word + 1]) << 64;
            let clashes = node.symbols().fold(0, |clashes, symbol| clashes | (taken >> symbol) as u64);
            if clashes != u64::MAX {
                return word * 64 + clashes.trailing_ones() as usize;
            }
            word += 1;
        }
    }
}
