//! A rating that allows for each board: it asks how good the computer must be to score as much on the same one.

use std::time::Duration;

use super::Game;
use super::shape::are_fair;
use crate::deal::Purpose;
use crate::game::{Round, SeatId, Share, Spec, Trials, as_timed};
use crate::rules::Clock;
use crate::solve::Word;

/// A board with fewer common words says nothing of a player.
const FEWEST_WORDS: usize = 8;
/// A game with no clock that lasted longer was put aside for a while, so its time says nothing.
const LONGEST_SITTING: Duration = Duration::from_secs(3600);
/// So many first games set the rating. Each later one moves it by one part in so many of the way to its own.
const MEMORY: usize = 10;
/// A game that is further than this from the others was probably walked away from, and must do little harm.
const MOST_SURPRISE: f64 = 500.0;

/// The rating that a game of some length earns a seat, or `None` for a kind of game that is not rated.
pub fn performance<P>(spec: &Spec<P>, round: &Round, id: SeatId, elapsed: Duration) -> Option<u32> {
    let (rules, points) = (round.rules(), round.seat(id).points());
    let is_plain = Purpose::of(spec).is_rated && rules.clock() == Clock::STEADY && spec.included.is_empty();
    let has_time = rules.time_limit().is_some() || elapsed <= LONGEST_SITTING;
    let is_rated = is_plain && has_time && points > 0 && Share::of(round, id, Word::is_common).total >= FEWEST_WORDS;
    is_rated.then(|| Trials::new(round.solution(), as_timed(rules, elapsed)).rating_for(points))
}

/// Each of some games that was rated, oldest first, with the rating after it. Only the fair ones count.
pub(super) fn ratings<'a>(games: &'a [Game], are_fair: &[bool]) -> Vec<(&'a Game, u32)> {
    let mut ratings = Vec::new();
    let mut first_games = Vec::new();
    let mut rating = 0.0;
    for (game, &is_fair) in games.iter().zip(are_fair) {
        let Some(performance) = game.performance.filter(|_| is_fair) else { continue };
        if first_games.len() < MEMORY {
            first_games.insert(first_games.partition_point(|&other| other < performance), performance);
            rating = typical(&first_games);
        } else {
            rating += (f64::from(performance) - rating).clamp(-MOST_SURPRISE, MOST_SURPRISE) / MEMORY as f64;
        }
        ratings.push((game, rating.round() as u32));
    }
    ratings
}

/// The mean of some ratings, lowest first, without those that are far from the middle one.
fn typical(sorted: &[u32]) -> f64 {
    let middle = f64::from(sorted[sorted.len() / 2]);
    let near: Vec<f64> =
        sorted.iter().copied().map(f64::from).filter(|rating| (rating - middle).abs() <= MOST_SURPRISE).collect();
    near.iter().sum::<f64>() / near.len() as f64
}

/// The rating after some games, oldest first, if any was rated.
pub fn rating(games: &[Game]) -> Option<u32> {
    ratings(games, &are_fair(games)).last().map(|&(_, rating)| rating)
}
