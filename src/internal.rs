//! What the `boggle` program and the fuzzers need beyond the public API. None of it is promised.

use std::time::Duration;

#[cfg(feature = "cli")]
pub use crate::cli::main;
use crate::game::{Round, Seat, guesses_in};
#[cfg(feature = "cli")]
pub use crate::server::Rehearsal;
use crate::{Board, Language, Lexicon, Rules, find_words, text};

/// Reads bytes as a file is read, in the language that the first of them picks.
pub fn text_in_some_language(bytes: &[u8]) -> Option<(String, Language)> {
    let (&choice, file) = bytes.split_first()?;
    let language = Language::all().nth(usize::from(choice) % Language::all().count())?;
    Some((text::read_all(file, 1, language.code()).ok()?, language))
}

/// Panics if a message could steer a terminal.
pub fn assert_printable(message: impl ToString) {
    assert_eq!(text::printable(&message.to_string()), message.to_string());
}

/// Judges a player's list on a small board, and panics if a verdict is unsound.
pub fn judge_list(list: &str, language: Language) {
    let row: String = language.letters()[..4].iter().collect();
    let board = Board::parse(&format!("{row}/{row}"), language, None).expect("these are letters");
    // Half of the guesses are words, so that every refusal is reached.
    let lexicon = Lexicon::from_words(language, guesses_in(list).step_by(2));
    let all = find_words(&board, &lexicon, Rules::CLASSIC.with_min_length(2)).expect("the board is small");
    let mut round =
        Round::new(find_words(&board, &lexicon, Rules::CLASSIC).expect("as above"), lexicon, Rules::CLASSIC);
    let seat = round.sit(Seat::person(true));
    for guess in guesses_in(list).chain(guesses_in(list)) {
        if let Err(refusal) = round.guess(seat, guess, Duration::ZERO) {
            assert_printable(refusal);
        }
    }
    assert_eq!(round.standing(seat).points, all.points());
}
