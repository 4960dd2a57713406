//! What a history adds up to.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashMap};

use serde::Serialize;

use super::Game;
use super::rating::ratings;
use super::shape::are_fair;
use crate::game::Share;
use crate::phrase::Value;
use crate::words::{Language, rude_words};

/// How many words each list shows.
const WORDS_SHOWN: usize = 10;
/// The most different missed words that are counted. All the common words of a language are a tenth of that.
const MISSED_COUNTED: usize = 500_000;
/// How many of the latest games a trend has.
const TREND_GAMES: usize = 20;

/// The sums of some games.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Stats {
    /// How many there are.
    pub game_count: usize,
    /// How many ended with more points than any rival's.
    pub won: usize,
    /// The rating after each rated game, oldest first.
    pub ratings: Vec<Rated>,
    /// One for each variant of the rules, the most played first.
    pub records: Vec<Record>,
    /// The same.
    pub trends: Vec<Trend>,
    /// Of those found without a hint.
    pub longest_words: Vec<String>,
    /// Of the common words.
    pub most_missed: Vec<Missed>,
    /// For each game, whether it could set a record and move the rating.
    pub are_fair: Vec<bool>,
}

/// The rating after a game.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Rated {
    /// When the game began, in seconds since 1970.
    pub started: u64,
    /// The player's, after it.
    pub rating: u32,
    /// The game's.
    pub id: String,
}

/// The best game of one variant of the rules.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "BestGame"))]
pub struct Record {
    pub rules: String,
    /// The parts of that name, for a page to translate.
    pub variant: Vec<Value>,
    pub points: u64,
    pub started: u64,
    pub board: String,
    /// The game's.
    pub id: String,
}

/// How much of each board was found, in the latest games of one variant.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Trend {
    /// The variant's name.
    pub rules: String,
    /// The parts of that name, for a page to translate.
    pub variant: Vec<Value>,
    /// The percentage of the common words, oldest first.
    pub shares: Vec<f64>,
}

/// A common word, and how often it was missed.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "OftenMissed"))]
pub struct Missed {
    /// As it is spelled.
    pub word: String,
    /// In how many games.
    pub times: usize,
}

impl Stats {
    /// Sums up some games, oldest first.
    pub fn of(games: &[Game]) -> Self {
        let are_fair = are_fair(games);
        let names: Vec<String> = games.iter().map(Game::variant).collect();
        let named = || names.iter().map(String::as_str).zip(games);
        let fair = named().zip(&are_fair).filter_map(|(game, is_fair)| is_fair.then_some(game));
        let variant = |game: &Game| game.variant_parts().into_iter().map(|(_, shown)| shown).collect();
        let record = |(rules, games): (&str, Vec<&Game>)| {
            let best = games.into_iter().min_by_key(|game| Reverse(game.points))?;
            let Game { points, started, .. } = *best;
            Some(Record {
                rules: rules.into(),
                variant: variant(best),
                points,
                started,
                board: best.spec.board.to_string(),
                id: best.id.clone(),
            })
        };
        let trend = |(rules, games): (&str, Vec<&Game>)| {
            let share = |game: &&Game| Share { found: game.common_found, total: game.common_total }.percent() as f64;
            Trend {
                rules: rules.into(),
                variant: variant(games[0]),
                shares: games[games.len().saturating_sub(TREND_GAMES)..].iter().map(share).collect(),
            }
        };
        Self {
            game_count: games.len(),
            won: games.iter().filter(|game| game.opponent_points.is_some_and(|theirs| game.points > theirs)).count(),
            ratings: ratings(games, &are_fair)
                .into_iter()
                .map(|(game, rating)| Rated { started: game.started, rating, id: game.id.clone() })
                .collect(),
            records: by_variant(fair).into_iter().filter_map(record).collect(),
            trends: by_variant(named()).into_iter().map(trend).collect(),
            longest_words: longest_words(games),
            most_missed: most_missed(games),
            are_fair,
        }
    }
}

/// Whether the last of some games beats a record that an earlier one had set.
pub fn beats_record(games: &[Game]) -> bool {
    let (Some((last, earlier)), are_fair) = (games.split_last(), are_fair(games)) else { return false };
    let (variant, fair) = (last.variant(), earlier.iter().zip(&are_fair).filter(|(_, is_fair)| **is_fair));
    let record = fair.filter(|(game, _)| game.variant() == variant).map(|(game, _)| game.points).max();
    are_fair[earlier.len()] && record.is_some_and(|record| last.points > record)
}

/// The games of each variant, the most played first, given each with its variant's name. Different ones do not compare.
fn by_variant<'a>(games: impl Iterator<Item = (&'a str, &'a Game)>) -> Vec<(&'a str, Vec<&'a Game>)> {
    let mut variants = BTreeMap::<&str, Vec<&Game>>::new();
    for (name, game) in games {
        variants.entry(name).or_default().push(game);
    }
    let mut variants = Vec::from_iter(variants);
    variants.sort_by_key(|(_, games)| Reverse(games.len()));
    variants
}

/// The longest words that were found without a hint.
fn longest_words(games: &[Game]) -> Vec<String> {
    let mut words = BTreeSet::new();
    for game in games {
        for word in game.own_words() {
            let ranked = (Reverse(game.spec.board.language().letter_count(word).unwrap_or(0)), word);
            if words.len() < WORDS_SHOWN {
                words.insert(ranked);
            } else if words.last().is_some_and(|last| ranked < *last) && words.insert(ranked) {
                words.pop_last();
            }
        }
    }
    words.into_iter().map(|(_, word)| word.into()).collect()
}

/// The common words that were missed most often. A rude one is not among them, since these are words to learn.
fn most_missed(games: &[Game]) -> Vec<Missed> {
    let mut counts = times_missed(games);
    counts.sort_unstable_by_key(|&(_, _, times)| Reverse(times));
    // Only the ties near the top are ever reached, and so put into alphabetical order.
    let ranked = counts.chunk_by_mut(|one, other| one.2 == other.2).flat_map(|tied| {
        tied.sort_unstable_by_key(|&(word, ..)| word);
        tied.iter().copied()
    });
    let is_rude = |word, language: Language| {
        language.fold(word).is_some_and(|letters| rude_words(language).any(|rude| rude == letters))
    };
    let polite = ranked.filter(|&(word, language, _)| !is_rude(word, language));
    polite.take(WORDS_SHOWN).map(|(word, _, times)| Missed { word: word.into(), times }).collect()
}

/// Each missed word with its language, and in how many games it was missed.
fn times_missed(games: &[Game]) -> Vec<(&str, Language, usize)> {
    let mut languages = HashMap::<Language, HashMap<&str, usize>>::new();
    let mut different = 0;
    for game in games.iter().rev() {
        let counts = languages.entry(game.spec.board.language()).or_default();
        for word in game.missed.iter() {
            if let Some(times) = counts.get_mut(word) {
                *times += 1;
            } else if different < MISSED_COUNTED {
                counts.insert(word, 1);
                different += 1;
            }
        }
    }
    let all = languages.into_iter();
    all.flat_map(|(language, counts)| counts.into_iter().map(move |(word, times)| (word, language, times))).collect()
}
