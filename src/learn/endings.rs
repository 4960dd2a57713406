//! The endings that a player overlooks.

use super::Game;
use crate::words::Language;

/// How many of the latest games show a habit.
pub(super) const HABIT_GAMES: usize = 30;
/// A shorter word is seen whole, and not as a stem with an ending.
const SHORTEST: usize = 4;
/// Longer words are so few that they are counted with those of this length.
const LONGEST: usize = 7;
/// An ending is overlooked if its words are found this much less often than others of their length.
const OVERLOOKED: f64 = 1.0 / 3.0;
/// With fewer finds to expect, to have none is no news.
const LEAST_EXPECTED: f64 = 0.6;

/// The longest of a language's endings that some folded letters have.
pub(super) fn ending_of(letters: &str, language: Language) -> Option<&'static str> {
    let endings = language.setting("endings").filter(|_| letters.chars().count() >= SHORTEST)?.split(' ');
    endings.filter(|ending| letters.ends_with(ending)).max_by_key(|ending| ending.len())
}

/// The endings that were overlooked in some games of a language, each with how far that is from chance, worst first.
///
/// Long words are found less often whatever their ending, so each word is compared with the others of its length.
pub(super) fn overlooked<'a>(
    games: impl IntoIterator<Item = &'a Game>,
    language: Language,
) -> Vec<(&'static str, f64)> {
    let mut words = Vec::new();
    for game in games.into_iter().filter(|game| game.spec.board.language() == language) {
        let outcomes = game.own_words().map(|word| (word, true)).chain(game.missed.iter().map(|word| (word, false)));
        for (letters, is_found) in outcomes.filter_map(|(word, is_found)| Some((language.fold(word)?, is_found))) {
            words.push((ending_of(&letters, language), letters.chars().count().min(LONGEST), f64::from(is_found)));
        }
    }
    let surprise = |ending: &'static str| {
        let (with, without): (Vec<_>, Vec<_>) = words.iter().partition(|(other, ..)| *other == Some(ending));
        let mut rates =
            [without.iter().map(|word: &&(_, _, f64)| word.2).sum::<f64>() / without.len().max(1) as f64; LONGEST + 1];
        for length in 1..=LONGEST {
            // One word's worth of the rate for a letter fewer steadies a length that has few words.
            let same = without.iter().filter(|word| word.1 == length);
            rates[length] =
                (same.clone().map(|word| word.2).sum::<f64>() + rates[length - 1]) / (same.count() + 1) as f64;
        }
        let (expected, found) =
            with.iter().fold((0.0, 0.0), |(expected, found), word| (expected + rates[word.1], found + word.2));
        // This is the logarithm of how unlikely so few finds are, by Poisson's law.
        let surprise = expected - found * (1.0 + (expected / found.max(1.0)).ln());
        (expected >= LEAST_EXPECTED && found < expected * OVERLOOKED).then_some((ending, surprise))
    };
    let mut endings: Vec<_> =
        language.setting("endings").into_iter().flat_map(|all| all.split(' ')).filter_map(surprise).collect();
    endings.sort_by(|one, other| other.1.total_cmp(&one.1));
    endings
}
