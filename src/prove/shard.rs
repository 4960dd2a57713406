//! One machine's share of a proof.

use std::fmt;
use std::str::FromStr;

use super::classes::Classes;
use crate::error::{Error, Problem, Result};
use crate::random::Random;
use crate::text::excerpt;

/// The most shards.
const MAX_SHARDS: usize = 100_000;
/// How many classes each shard is dealt at a time.
const HAND: usize = 32;

/// One of some equal parts of a proof. It reads from `3/8`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    /// From zero.
    index: usize,
    count: usize,
}

impl Shard {
    /// The one part of a proof that is not split.
    pub const WHOLE: Self = Self { index: 0, count: 1 };

    /// Its classes, in an order that makes any stretch a fair sample.
    ///
    /// They are dealt in order of weight, to and fro, so that each shard gets as many heavy ones as any other.
    pub(super) fn classes(self, classes: &Classes) -> impl Iterator<Item = u64> {
        let (mut distinct, mut random) = (classes.distinct(), Random::new(0));
        let next_hand = move || {
            let mut deck: Vec<u64> = distinct.by_ref().take(HAND * self.count).collect();
            deck.sort_by_cached_key(|&class| std::cmp::Reverse(classes.weight(class)));
            let card = |(round, cards): (usize, &[u64])| match round % 2 == 1 && cards.len() == self.count {
                true => Some(cards[self.count - 1 - self.index]),
                false => cards.get(self.index).copied(),
            };
            let mut hand: Vec<u64> = deck.chunks(self.count).enumerate().filter_map(card).collect();
            random.shuffle(&mut hand);
            (!deck.is_empty()).then_some(hand)
        };
        std::iter::from_fn(next_hand).flatten()
    }

    /// How many [`Self::classes`] gives.
    pub(super) fn class_count(self, classes: &Classes) -> u64 {
        classes.count().saturating_sub(self.index as u64).div_ceil(self.count as u64)
    }
}

impl FromStr for Shard {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match text.split_once('/').map(|(number, count)| (number.trim().parse(), count.trim().parse())) {
            Some((Ok(number @ 1..), Ok(count @ ..=MAX_SHARDS))) if number <= count => {
                Ok(Self { index: number - 1, count })
            }
            _ => Err(Problem::BadShard { found: excerpt(text), limit: MAX_SHARDS }.into()),
        }
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.index + 1, self.count)
    }
}
