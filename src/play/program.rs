//! The game as the `boggle` program plays it.

use super::desk::Afterwards;
use super::{BoggleBuilder, Outcome, Storage};
use crate::error::{Result, failure};
use crate::system::WordFiles;
use crate::words::HouseWords;

/// Where the boards of some rounds come from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Series {
    /// The builder's board if it has one, and then the dice.
    Shaken,
    /// The same, where the builder's board is that of a day.
    Daily {
        /// Since 1970.
        day: u64,
        /// The words that its puzzle requires, if it was dealt ahead.
        required: Vec<String>,
    },
    /// The words that the player has missed.
    Drills,
}

/// Plays one game, and on a terminal as many more as the player wants, each on a new board.
///
/// The files are those that the builder's words and the house words were read from.
pub fn play_rounds(
    builder: BoggleBuilder<'_>,
    house: HouseWords,
    files: &WordFiles,
    storage: Storage,
    series: Series,
) -> Result<Outcome> {
    let mut boggle = builder.with_sources(house, files.absolute(), storage).drill(series == Series::Drills).build()?;
    match series.clone() {
        Series::Daily { day, required } => {
            boggle.desk.diary.day = Some(day);
            boggle.next.spec.required = required;
        }
        Series::Drills if boggle.next.spec.drill.is_empty() => {
            return Err(failure("no missed word is due for a drill; play a round first, with: boggle"));
        }
        Series::Drills | Series::Shaken => {}
    }
    loop {
        let (outcome, wants_another) = boggle.play_round(Afterwards::AnswersAndOffer)?;
        if !wants_another {
            return Ok(outcome);
        }
        boggle.choices.board = None;
        boggle.desk.diary.day = None;
        if series == Series::Drills {
            // When no word is due any more, the rounds go on against the same opponent, or none.
            boggle.choices.opponent = Some(boggle.next.opponent);
            let words = boggle.dealer.vocabulary(boggle.choices.language, boggle.choices.is_clean)?;
            boggle.choices.drill = boggle.desk.diary.words_to_drill(words);
        }
        boggle.shake()?;
    }
}
