//! A player's words, as they were typed up after a game at the table.

use unicode_normalization::char::is_combining_mark;

use crate::board::is_separator;

/// The guesses in a text, whatever parts or numbers them. `don't` stays whole, to be refused and not cut into words.
pub fn guesses_in(text: &str) -> impl Iterator<Item = &str> {
    let parts = |c: char| is_separator(c) || c.is_control() || "/|:.()[]、，".contains(c);
    let is_padding = |c: char| !c.is_alphabetic() && !is_combining_mark(c);
    text.split(parts).map(move |piece| piece.trim_matches(is_padding)).filter(|guess| !guess.is_empty())
}
