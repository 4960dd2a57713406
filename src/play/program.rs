//! The game as the `boggle` program plays it.

use super::desk::Afterwards;
use super::{BoggleBuilder, Outcome, Storage};
use crate::error::{Result, failure};
use crate::generate::Conditions;
use crate::system::WordFiles;
use crate::words::HouseWords;

/// Where the boards of some rounds come from.
#[derive(Debug)]
pub enum Series {
    /// The builder's board if it has one, and then the dice.
    Shaken,
    /// The same, where the builder's board is that of a day since 1970.
    Daily(u64),
    /// The words that the player has missed. Each board also meets some conditions.
    Drills(Conditions),
}

/// Plays one game, and on a terminal as many more as the player wants, each on a new board.
///
/// The files are those that the builder's words and the house words were read from.
pub fn play_rounds(
    builder: BoggleBuilder<'_>,
    house: HouseWords,
    files: &WordFiles,
    storage: Storage,
    series: &Series,
) -> Result<Outcome> {
    let mut boggle = builder.with_sources(house, files.absolute(), storage).build()?;
    match series {
        Series::Daily(day) => boggle.desk.diary.day = Some(*day),
        Series::Drills(conditions) if !boggle.shake_drill(conditions)? => {
            return Err(failure("no missed word is due for a drill; play a round first, with: boggle"));
        }
        _ => {}
    }
    loop {
        let (outcome, wants_another) = boggle.play_round(Afterwards::AnswersAndOffer)?;
        if !wants_another {
            return Ok(outcome);
        }
        (boggle.shaker.given, boggle.desk.diary.day) = (None, None);
        match series {
            Series::Drills(conditions) if boggle.shake_drill(conditions)? => {}
            _ => boggle.shake()?,
        }
    }
}
