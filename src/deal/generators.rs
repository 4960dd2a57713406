//! The generators that were made last, since making one takes longer than making a board.

use std::sync::{Arc, Mutex, PoisonError};

use crate::board::Dice;
use crate::error::Result;
use crate::generate::{Conditions, Generator};
use crate::rules::Rules;
use crate::words::Language;

/// How many are kept for use again.
const KEPT: usize = 12;

/// What tells one generator from another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Recipe {
    pub(super) language: Language,
    pub(super) is_clean: bool,
    pub(super) rules: Rules,
    pub(super) dice: Option<Dice>,
    pub(super) conditions: Conditions,
}

/// The latest first.
#[derive(Debug, Default)]
pub(super) struct Generators(Mutex<Vec<(Recipe, Arc<Generator>)>>);

impl Generators {
    /// The generator of a recipe. A new one is made outside the lock, so that nobody waits for another's.
    pub(super) fn get(
        &self,
        recipe: Recipe,
        make: impl FnOnce(&Recipe) -> Result<Generator>,
    ) -> Result<Arc<Generator>> {
        let kept = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, generator)) = kept().iter().find(|(other, _)| *other == recipe) {
            return Ok(generator.clone());
        }
        let generator = Arc::new(make(&recipe)?);
        let mut kept = kept();
        kept.retain(|(other, _)| *other != recipe);
        kept.insert(0, (recipe, generator.clone()));
        kept.truncate(KEPT);
        Ok(generator)
    }
}
