//! A rating that allows for each board: it asks how good the computer must be to score as much on the same one.

use super::game::{Game, are_fair};
use crate::game::{Round, SeatId, Share, Spec, Trials};
use crate::rules::Clock;
use crate::solve::Word;

/// A board with fewer common words says nothing of a player.
const FEWEST_WORDS: usize = 8;
/// Each game moves the rating by one part in so many of the way to its own. The first few move it further.
const MEMORY: usize = 10;
/// A game that is further from the rating counts as this far, so that one walked away from does little harm.
const MOST_SURPRISE: f64 = 500.0;

/// The rating that one game earns a seat, or `None` for a kind of game that is not rated.
pub fn performance<P>(spec: &Spec<P>, round: &Round, id: SeatId) -> Option<u32> {
    let (rules, points) = (round.rules(), round.seat(id).points());
    let is_plain =
        !rules.is_puzzle() && rules.clock() == Clock::STEADY && spec.drill.is_empty() && spec.included.is_empty();
    let is_rated = is_plain && points > 0 && Share::of(round, id, Word::is_common).total >= FEWEST_WORDS;
    is_rated.then(|| Trials::new(round.solution(), rules).rating_for(points))
}

/// Each of some games that was rated, oldest first, with the rating after it.
pub(super) fn ratings(games: &[Game]) -> Vec<(&Game, u32)> {
    let fair = games.iter().zip(are_fair(games)).filter(|(_, is_fair)| *is_fair);
    let mut rating = 0.0;
    let after = |((game, performance), count): ((_, u32), usize)| {
        let surprise = f64::from(performance) - rating;
        rating += if count == 1 {
            surprise
        } else {
            surprise.clamp(-MOST_SURPRISE, MOST_SURPRISE) / count.min(MEMORY) as f64
        };
        (game, rating.round() as u32)
    };
    fair.filter_map(|(game, _)| Some((game, game.performance?))).zip(1..).map(after).collect()
}

/// The rating after some games, oldest first, if any was rated.
pub fn rating(games: &[Game]) -> Option<u32> {
    ratings(games).last().map(|&(_, rating)| rating)
}
