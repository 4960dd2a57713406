//! A lexicon, made ready for the fast search.

use super::Values;
use super::grid::Symbols;
use super::kernel::Kernel;
use super::trie::Trie;
use crate::error::Result;
use crate::rules::Rules;
use crate::words::Lexicon;

/// All that a search reads and never changes.
pub(super) struct Index {
    pub(super) lexicon: Lexicon,
    pub(super) rules: Rules,
    pub(super) symbols: Symbols,
    pub(super) trie: Trie,
    pub(super) values: Values,
    pub(super) kernel: Kernel,
}

impl Index {
    /// Indexes the words that some rules allow.
    pub(super) fn new(lexicon: &Lexicon, rules: Rules) -> Result<Self> {
        let symbols = Symbols::new(lexicon.language(), rules.plain_q());
        let trie = Trie::new(lexicon, &symbols, rules)?;
        Ok(Self {
            lexicon: lexicon.clone(),
            rules,
            symbols,
            trie,
            values: Values::new(rules),
            kernel: Kernel::default(),
        })
    }
}
