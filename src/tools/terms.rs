//! What the tools share: the rules and the words of a request, and the text that was typed into it.

use crate::board::{Board, SavedBoards, foreign_letter};
use crate::deal::{Choices, Dealer, Settings};
use crate::decode::pasted;
use crate::error::Result;
use crate::phrase::Phrase;
use crate::session::OrRefused;
use crate::words::Vocabulary;

/// The choices of a request, and the words that count under them.
pub(super) fn terms<'a>(settings: &Settings, dealer: &'a Dealer) -> OrRefused<(Choices, &'a Vocabulary)> {
    let choices = settings.choices(dealer.usual_language())?;
    let vocabulary = dealer.vocabulary(choices.language, choices.is_clean)?;
    Ok((choices, vocabulary))
}

/// The one board of a text, with Q as the rules read it, and what the user should know of it.
pub(super) fn board_in(text: &str, &Choices { language, rules, size, .. }: &Choices) -> Result<(Board, Vec<Phrase>)> {
    // That is how the page writes a die of its grid that has not been filled in.
    if text.split_whitespace().any(|die| die == "?") {
        return Err(Phrase::EmptyDie.into());
    }
    let SavedBoards { boards, mut notes } = SavedBoards::parse(&pasted(text)?, language, size)?;
    if let Some((letter, folded)) = foreign_letter(text, language) {
        notes.push(Phrase::FoldedLetter { letter: letter.to_string(), letters: folded.to_string() });
    }
    let board = SavedBoards::only(boards)?;
    board.size().playable()?;
    notes.extend(board.uneven_note().filter(|note| size.is_none() && !notes.contains(note)));
    Ok((board.with_plain_q(rules.plain_q()), notes))
}
