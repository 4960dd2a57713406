//! A line that a player typed, which may hold several guesses.

use super::{Round, SeatId};
use crate::board::groups;

/// The guesses on a line. Pieces that are no words themselves but join into one, such as `s t i n g`, are one guess.
pub fn guesses_on<'a>(line: &'a str, round: &Round, seat: SeatId) -> Vec<&'a str> {
    let (pieces, lexicon): (Vec<&str>, _) = (groups(line).collect(), round.vocabulary.lexicon());
    let is_word = |piece: &&str| piece.chars().count() >= round.min_length(seat) && lexicon.contains(piece);
    let is_spread = pieces.len() > 1 && !line.contains([',', ';']) && !pieces.iter().all(is_word);
    if pieces.is_empty() || is_spread && lexicon.contains(&pieces.concat()) { vec![line] } else { pieces }
}
