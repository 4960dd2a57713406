//! What one thread keeps from class to class, and how large a class it takes.

use super::TooLarge;
use super::class::Class;
use super::forest::Forest;
use super::node::{MAX_CHILDREN, MAX_NODES, Node};
use super::order::fixing_order;
use super::patterns::Patterns;
use super::plant::plant;
use super::terms::{Digits, list_terms};
use super::words::Words;

/// How large a class may be.
#[derive(Clone, Copy, Debug)]
pub(super) struct Limits {
    pub(super) term_bytes: usize,
    pub(super) nodes: usize,
    pub(super) merges: usize,
    /// The fewest bits that a term gives each cell. Tests raise it, to make the terms of small classes wide.
    pub(super) digit_bits: u32,
}

impl Limits {
    /// At most 256 MiB of terms, 512 MiB of nodes and 144 MiB of merges, which keeps a thread under 1 GiB.
    pub(super) const FULL: Self = Self { term_bytes: 256 << 20, nodes: MAX_NODES, merges: 6 << 20, digit_bits: 1 };
}

/// The memory that one thread of a proof works in.
#[derive(Debug, Default)]
pub struct ProverMemory {
    narrow_terms: Vec<u64>,
    pub(super) forest: Forest,
}

impl ProverMemory {
    /// Starts the forest with the tree of a class. Gives the class with its cells in the tree's order, and the root.
    pub(super) fn plant(&mut self, words: &Words, class: &Class, limits: Limits) -> Result<(Class, Node), TooLarge> {
        // A merged node can have a child for each letter of each cell.
        if class.letters.iter().map(|letters| letters.count()).sum::<usize>() > MAX_CHILDREN {
            return Err(TooLarge);
        }
        let patterns = Patterns::new(words, class);
        let survey = patterns.survey(class, &words.points)?;
        let class = class.reordered(&fixing_order(class, &survey.points_through));
        let digits = Digits::new(&class, words.points.len(), limits.digit_bits);

        let nodes = &mut self.forest.nodes;
        let root = if digits.width() <= u64::BITS && survey.spellings <= limits.term_bytes / size_of::<u64>() {
            list_terms(&patterns, &class, &digits, &mut self.narrow_terms)?;
            plant(&self.narrow_terms, &digits, &words.points, nodes, limits.nodes)?
        } else if digits.width() <= u128::BITS && survey.spellings <= limits.term_bytes / size_of::<u128>() {
            // There is room for only one list of terms.
            self.narrow_terms = Vec::new();
            let mut wide_terms: Vec<u128> = Vec::new();
            list_terms(&patterns, &class, &digits, &mut wide_terms)?;
            plant(&wide_terms, &digits, &words.points, nodes, limits.nodes)?
        } else {
            return Err(TooLarge);
        };
        self.forest.start(limits.nodes, limits.merges);
        Ok((class, root))
    }
}
