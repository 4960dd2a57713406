//! Which missed words to bring back, and when.
//!
//! A missed word is due at once. Each time that it is found when due, it rests for longer, and in the end for good. A
//! miss starts that again, but never within a day of a find, since the next board may hold the word by chance. The
//! schedule is worked out from the games each time, so a history needs nothing else to carry it.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::Game;
use super::endings::{HABIT_GAMES, ending_of, overlooked};
use crate::generate::DRILL_CANDIDATES;
use crate::words::{Lexicon, Vocabulary};

const DAY: u64 = 24 * 60 * 60;
/// How long a word rests after its first find, its second and its third.
const RESTS: [u64; 3] = [DAY, 4 * DAY, 14 * DAY];
/// How many words of an overlooked ending lead a drill, and how many that were in an earlier one.
const OF_EACH_KIND: usize = 2;
/// The letters of the words that are most worth drilling.
const BEST_LENGTHS: std::ops::RangeInclusive<usize> = 4..=7;

/// Where a missed word stands.
#[derive(Default)]
struct Card {
    misses: usize,
    /// How often it has been found when due, since it was last missed.
    streak: usize,
    /// In seconds since 1970.
    due: u64,
    /// The end of the day's rest after its last find, which no miss cuts short.
    rests_until: u64,
    is_drilled: bool,
}

/// The folded letters of the words to drill at some time, the most wanted first, given the games from the oldest on.
pub fn words_to_drill(games: &[Game], vocabulary: &Vocabulary, now: u64) -> Vec<String> {
    let (lexicon, language) = (vocabulary.lexicon(), vocabulary.lexicon().language());
    let games: Vec<&Game> = games.iter().filter(|game| game.spec.board.language() == language).collect();
    let cards = cards(&games, lexicon);
    let due = cards.iter().filter(|(_, card)| card.rests_until <= now && (card.streak == 0 || card.due <= now));
    let mut due: Vec<_> = due.filter_map(|(letters, card)| Some((lexicon.entry(letters)?, card))).collect();
    due.sort_by_key(|(entry, card)| {
        (
            !BEST_LENGTHS.contains(&entry.length()),
            card.is_drilled,
            Reverse(card.misses),
            entry.level,
            Reverse(card.due),
            entry.letters,
        )
    });

    let weak = overlooked(games.iter().rev().take(HABIT_GAMES).copied(), language).first().map(|&(ending, _)| ending);
    let with_ending = due.iter().filter(|(entry, _)| weak.is_some() && ending_of(entry.letters, language) == weak);
    let mut again: Vec<_> = due.iter().filter(|(_, card)| card.is_drilled).collect();
    again.sort_by_key(|(_, card)| card.due);
    let mut words: Vec<String> = Vec::new();
    for (entry, _) in with_ending.take(OF_EACH_KIND).chain(again.into_iter().take(OF_EACH_KIND)).chain(&due) {
        if words.len() < DRILL_CANDIDATES && words.iter().all(|word| word != entry.letters) {
            words.push(entry.letters.into());
        }
    }
    words
}

/// A card for each fair word of a lexicon that was ever missed, by its folded letters.
fn cards(games: &[&Game], lexicon: &Lexicon) -> HashMap<String, Card> {
    let fold = |word: &str| lexicon.language().fold(word);
    let mut cards = HashMap::<String, Card>::new();
    for game in games {
        for letters in game.missed.iter().chain(game.hinted.iter()).filter_map(fold) {
            if cards.contains_key(&letters) || lexicon.entry(&letters).is_some_and(|entry| entry.level.is_fair()) {
                let card = cards.entry(letters).or_default();
                card.misses += 1;
                card.streak = 0;
                card.due = game.started.max(card.rests_until);
            }
        }
        for letters in game.own_words().filter_map(fold) {
            let Some(card) = cards.get_mut(&letters) else { continue };
            card.rests_until = game.started + DAY;
            if card.due <= game.started {
                card.due = RESTS.get(card.streak).map_or(u64::MAX, |rest| game.started + rest);
                card.streak += 1;
            }
        }
        for letters in &game.spec.drill {
            if let Some(card) = cards.get_mut(letters) {
                card.is_drilled = true;
            }
        }
    }
    cards
}
