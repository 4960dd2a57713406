//! The game as the `boggle` program plays it.

use super::desk::Afterwards;
use super::{BoggleBuilder, Outcome, Storage};
use crate::error::Result;
use crate::system::WordFiles;
use crate::words::HouseWords;

/// Plays one game, and on a terminal as many more as the player wants, each on a new board.
///
/// The files are those that the builder's words and the house words were read from.
pub fn play_rounds(
    builder: BoggleBuilder<'_>,
    house: HouseWords,
    files: &WordFiles,
    storage: Storage,
) -> Result<Outcome> {
    let mut boggle = builder.with_sources(house, files.absolute(), storage).build()?;
    loop {
        let (outcome, wants_another) = boggle.play_round(Afterwards::AnswersAndOffer)?;
        if !wants_another {
            return Ok(outcome);
        }
        boggle.shaker.given = None;
        boggle.shake()?;
    }
}
