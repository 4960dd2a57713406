//! Takes up a puzzle that was begun in another room, as on another device.

use std::time::Duration;

use super::limits;
use super::protocol::{Cause, Kind, NewRoom, OrRefused, Resumed};
use super::record::Move;
use super::table::MAKER;
use crate::game::{Action, Event};
use crate::phrase::Phrase;
use crate::rules::Rules;
use crate::words::Language;

impl NewRoom {
    /// Refuses to take up anything but a lone player's puzzle.
    pub(super) fn check_resumed(&self) -> OrRefused<()> {
        let Some(Resumed { id, words, hinted }) = &self.resume else { return Ok(()) };
        let is_puzzle = self.settings.rules.as_deref() == Some(Rules::PUZZLE.name()) && self.settings.board.is_some();
        let only_puzzles = Phrase::unforeseen("Only a lone player's puzzle can be taken up, and it needs its board.");
        Cause::BadRequest.unless(is_puzzle && self.kind != Kind::Room, only_puzzles)?;
        let fits = words.len().max(hinted.len()) <= limits::RESUMED_WORDS && id.len() <= limits::GAME_ID_BYTES;
        let (words, bytes) = (limits::RESUMED_WORDS, limits::GAME_ID_BYTES);
        let too_large = format!("A puzzle that is taken up may have {words} words, and an id of {bytes} bytes.");
        Cause::TooLarge.unless(fits, Phrase::unforeseen(too_large))
    }
}

impl Resumed {
    /// Its hints and its words, as the first moves of a round. A word that is not on the board earns nothing.
    pub(super) fn moves(&self, language: Language) -> Vec<Move> {
        let made =
            |guess, action, word: &str| Move { member: MAKER, guess, event: Event::new(action, word, Duration::ZERO) };
        let hinted = self.hinted.iter().filter_map(|word| language.fold_word(word));
        let mut moves: Vec<Move> = hinted.map(|letters| made(None, Action::Hint, &letters)).collect();
        // A word's move has the id of a guess. These count down from the highest, which no page will reach.
        for (word, id) in self.words.iter().filter(|word| language.fold_word(word).is_some()).zip((0..=u64::MAX).rev())
        {
            moves.push(made(Some(id), Action::Word, word));
        }
        moves
    }
}
