//! Boards that hold the words which the player has missed.

use super::Boggle;
use crate::error::Result;
use crate::generate::{Conditions, Generator, fitting_words};
use crate::learn::words_to_drill;
use crate::store::Calendar;

impl Boggle<'_> {
    /// Sets out a drill that also meets some conditions, and says whether any word was due for one.
    pub(super) fn shake_drill(&mut self, conditions: &Conditions) -> Result<bool> {
        let due = words_to_drill(&self.desk.diary.games(), &self.vocabulary, Calendar::new()?.now()?);
        let words = fitting_words(&due, &self.vocabulary, self.next.rules)?;
        if words.is_empty() {
            return Ok(false);
        }
        let conditions = conditions.clone().for_drill(&words);
        let generator = Generator::with_vocabulary(&self.vocabulary, self.next.rules, &self.shaker.dice, &conditions)?;
        self.shaker.given = Some(generator.numbered(self.shaker.seed, self.shaker.shakes)?.board().clone());
        self.shake()?;
        self.next.drill = words;
        Ok(true)
    }
}
