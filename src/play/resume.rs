//! Puts a stored game back as it was.

use std::time::Duration;

use super::PLAYER;
use crate::error::Result;
use crate::game::Round;
use crate::history::{Move, MoveKind, SavedGame};

/// Replays the moves on a fresh round. A confirmed word stays, even if the word list has since lost it.
pub(super) fn replay(round: &mut Round, SavedGame { moves, setup, .. }: &SavedGame) -> Result<()> {
    let language = round.board().language();
    let is_banned_since = |index: usize, word: &str| {
        moves[index..]
            .iter()
            .any(|later| later.kind == MoveKind::Ban && language.fold(&later.word) == language.fold(word))
    };
    let stands = |&(index, made): &(usize, &Move)| made.kind == MoveKind::Word && !is_banned_since(index, &made.word);
    let words: Vec<&String> = moves.iter().enumerate().filter(stands).map(|(_, made)| &made.word).collect();
    let included = setup.included.iter().filter(|word| !is_banned_since(0, word));
    round.change_lexicon(round.lexicon().with_words(included.chain(words.iter().copied())))?;
    for word in words {
        // Each was in time when it was confirmed, and only a word that was stored twice can be refused now.
        let _ = round.guess(PLAYER, word, Duration::ZERO);
    }
    moves.iter().filter(|made| made.kind == MoveKind::Hint).for_each(|hint| round.count_hint(PLAYER, &hint.word));
    Ok(())
}
