//! Where each game's board comes from.

use crate::board::{Board, Dice};
use crate::console::note;
use crate::error::Result;
use crate::generate::{Generator, NOT_A_ROLL};
use crate::random::Random;
use crate::rules::Rules;

/// Sets out one board after another.
#[derive(Debug)]
pub(super) struct Shaker {
    /// The board of every game, if one was given.
    pub(super) given: Option<Board>,
    /// Makes boards that meet the builder's conditions, until the dice are taken over by hand.
    pub(super) generator: Option<Generator>,
    pub(super) dice: Dice,
    pub(super) seed: u64,
    /// How many boards have been set out.
    pub(super) shakes: u64,
}

impl Shaker {
    /// The next board.
    pub(super) fn shake(&mut self, rules: Rules) -> Result<Board> {
        let board = match (&self.given, &self.generator) {
            (Some(board), _) => board.clone(),
            (None, Some(generator)) => {
                let generated = generator.numbered(self.seed, self.shakes)?;
                if !generated.is_roll() && !rules.is_puzzle() {
                    note(NOT_A_ROLL);
                }
                generated.board().clone()
            }
            (None, None) => self.dice.shake(rules.size(), &mut Random::stream(self.seed, self.shakes)),
        };
        self.shakes += 1;
        Ok(board)
    }
}
