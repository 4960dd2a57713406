//! A solver, described by its flaws.

use std::collections::BTreeSet;

use super::flaw::{Flaw, Mistake};
use super::moves::{Direction, Order};

/// A solver that is right but for some flaws.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Imitation {
    pub(super) flaws: Vec<Flaw>,
    /// It decides which words are lost where a die stays marked.
    pub(super) order: Order,
    /// Whether it first drops the words that the board lacks a letter for. That too decides which dice stay marked.
    pub(super) sifts: bool,
}

impl Imitation {
    /// The solver with no flaw.
    pub(super) const RIGHT: Self = Self { flaws: Vec::new(), order: Direction::ALL, sifts: false };

    /// The solver with one flaw.
    pub(super) fn of(flaw: Flaw) -> Self {
        Self::RIGHT.toggled(flaw)
    }

    /// The same without a flaw if it has that, and else with it.
    pub(super) fn toggled(&self, flaw: Flaw) -> Self {
        let mut others = self.keeping(|other| other != flaw && other.goes_with(flaw));
        if !self.flaws.contains(&flaw) {
            others.flaws.push(flaw);
        }
        others
    }

    /// The same with only the flaws that pass a test.
    pub(super) fn keeping(&self, keep: impl Fn(Flaw) -> bool) -> Self {
        Self { flaws: self.flaws.iter().copied().filter(|&flaw| keep(flaw)).collect(), ..*self }
    }

    /// The same with the direction in one place of its order moved to another.
    pub(super) fn reordered(&self, from: usize, to: usize) -> Self {
        let mut order = self.order;
        if from < to {
            order[from..=to].rotate_left(1);
        } else {
            order[to..=from].rotate_right(1);
        }
        Self { order, ..self.clone() }
    }

    /// The mistakes that its flaws are forms of.
    pub(super) fn mistakes(&self) -> BTreeSet<Mistake> {
        self.flaws.iter().map(|flaw| flaw.mistake()).collect()
    }
}
