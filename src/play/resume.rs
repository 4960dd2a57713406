//! Puts a stored game back as it was.

use std::time::Duration;

use super::PLAYER;
use crate::error::Result;
use crate::game::Round;
use crate::history::{Move, MoveKind};

/// Replays the moves on a fresh round. A confirmed word stays, even if the word list has since lost it.
pub(super) fn replay(round: &mut Round, moves: &[Move]) -> Result<()> {
    let language = round.board().language();
    let is_banned_later = |index: usize| {
        moves[index..]
            .iter()
            .any(|later| later.kind == MoveKind::Ban && language.fold(&later.word) == language.fold(&moves[index].word))
    };
    let words: Vec<&Move> = moves
        .iter()
        .enumerate()
        .filter(|&(index, made)| made.kind == MoveKind::Word && !is_banned_later(index))
        .map(|(_, made)| made)
        .collect();
    round.change_lexicon(round.lexicon().with_words(words.iter().map(|made| &made.word)))?;
    for made in words {
        // The time is stored to the millisecond and is of no more use, so a word cannot come too late a second time.
        let _ = round.guess(PLAYER, &made.word, Duration::ZERO);
    }
    moves.iter().filter(|made| made.kind == MoveKind::Hint).for_each(|hint| round.count_hint(PLAYER, &hint.word));
    Ok(())
}
