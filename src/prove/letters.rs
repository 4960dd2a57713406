//! A set of letters.

use crate::score::Symbol;

/// The most letters in an alphabet.
pub(super) const MAX_LETTERS: usize = 32;

/// The letters that one cell may show, a bit for each symbol.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Letters(u32);

impl Letters {
    /// How many there are.
    pub(super) fn count(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Each of them, in order.
    pub(super) fn iter(self) -> impl Iterator<Item = Symbol> {
        ones(self.0).map(|symbol| symbol as Symbol)
    }

    /// The first half of them, and the rest.
    pub(super) fn halves(self) -> [Self; 2] {
        [self.iter().take(self.count() / 2).collect(), self.iter().skip(self.count() / 2).collect()]
    }
}

impl FromIterator<Symbol> for Letters {
    fn from_iter<T: IntoIterator<Item = Symbol>>(symbols: T) -> Self {
        Self(symbols.into_iter().fold(0, |bits, symbol| bits | 1 << symbol))
    }
}

/// The numbers of the bits that are set, from the lowest.
pub(super) fn ones(mut bits: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(lowest)
    })
}
