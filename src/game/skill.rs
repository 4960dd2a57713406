//! A model of how people find words, for any rating. The computer plays by it, and players are rated against it.

use std::time::Duration;

use crate::random::Random;
use crate::rules::{Rules, Sharing};
use crate::solve::{Solution, Word};

/// How long the model looks at the board when there is no clock.
const UNTIMED_LOOK: Duration = Duration::from_secs(180);
/// The least time that a round with no clock counts as. In less, a score is mostly luck.
const SHORTEST_LOOK: Duration = Duration::from_secs(60);
/// How many times the model plays a board to learn what it scores there.
const TRIALS: u64 = 12;
/// How far an even match is below the player, since a tie is no win.
const EDGE: u32 = 20;

/// A rating, with the fields of its [`Skill`]. Those between follow from their neighbours.
const KNOWN: [(u32, [f64; 5]); 6] = [
    (200, [2500.0, 3.0, 8.0, f64::INFINITY, 40.0]),
    (Skill::BEGINNER, [420.0, 2.4, 4.0, f64::INFINITY, 15.0]),
    (Skill::CASUAL, [170.0, 1.9, 2.0, f64::INFINITY, 8.0]),
    (Skill::EXPERT, [75.0, 1.35, 1.3, 14.0, 3.0]),
    (2400, [35.0, 1.15, 1.1, 4.0, 1.5]),
    (Skill::HIGHEST, [8.0, 1.03, 1.0, 1.2, 0.1]),
];

/// What limits a player.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Skill {
    /// The mean seconds until they notice a given everyday word of three letters.
    seconds_to_notice: f64,
    /// How many times longer that takes for each further letter.
    per_letter: f64,
    /// The same for a word that is common but not everyday, and for a rare one.
    less_common: f64,
    rare: f64,
    /// The least seconds from one word to the next.
    seconds_to_type: f64,
}

/// The rules under which the model has the time that a player had: the clock's, or with none the time that they took.
pub(crate) fn as_timed(rules: Rules, elapsed: Duration) -> Rules {
    rules.with_time_limit(rules.time_limit().unwrap_or(elapsed.max(SHORTEST_LOOK)))
}

/// Each word's luck in one game. It has its own draw from the seed, so allowing or banning one changes no other's.
pub(super) fn luck(solution: &Solution, seed: u64) -> Vec<f64> {
    let stream = |word: &Word| {
        word.letters().bytes().fold(0_u64, |hash, byte| hash.wrapping_mul(0x100_0000_01b3) ^ u64::from(byte))
    };
    solution.words().iter().map(|word| -Random::stream(seed, stream(word)).fraction().ln()).collect()
}

impl Skill {
    pub(crate) const BEGINNER: u32 = 800;
    pub(crate) const CASUAL: u32 = 1200;
    pub(crate) const EXPERT: u32 = 1800;
    pub(crate) const HIGHEST: u32 = 3000;

    /// The skill of a rating.
    pub(super) fn at(rating: u32) -> Self {
        let below = KNOWN.iter().rposition(|&(known, _)| known <= rating).unwrap_or(0).min(KNOWN.len() - 2);
        let [(low, lower), (high, higher)] = [KNOWN[below], KNOWN[below + 1]];
        let share = f64::from(rating.clamp(low, high) - low) / f64::from(high - low);
        let between = |field: usize| match (lower[field], higher[field]) {
            (f64::INFINITY, higher) => higher / share,
            (lower, higher) => lower * (higher / lower).powf(share),
        };
        let [seconds_to_notice, per_letter, less_common, rare, seconds_to_type] = std::array::from_fn(between);
        Self { seconds_to_notice, per_letter, less_common, rare, seconds_to_type }
    }

    /// The words that such a player finds with some luck, each with its time, in order.
    pub(super) fn plan<'a>(self, solution: &'a Solution, rules: Rules, luck: &[f64]) -> Vec<(Duration, &'a Word)> {
        let notice = |(word, luck): (&'a Word, &f64)| {
            let obscurity = match word.level() {
                level if level.is_everyday() => 1.0,
                level if level.is_common() => self.less_common,
                _ => self.rare,
            };
            let length = self.per_letter.powi(word.length().saturating_sub(3) as i32);
            (luck * self.seconds_to_notice * length * obscurity, word)
        };
        let mut noticed: Vec<_> =
            solution.words().iter().zip(luck).map(notice).filter(|(at, _)| at.is_finite()).collect();
        noticed.sort_by(|one, other| one.0.total_cmp(&other.0));
        let start = rules.time_limit().unwrap_or(UNTIMED_LOOK);
        let (mut clock, mut end) = (0.0_f64, start);
        let typed = noticed.into_iter().map_while(|(at, word)| {
            clock = clock.max(at) + self.seconds_to_type;
            let at = Duration::try_from_secs_f64(clock).ok().filter(|&at| at < end)?;
            end = rules.clock().after_word(start, end, at, word.length());
            Some((at, word))
        });
        typed.collect()
    }
}

/// The model's trials on one board.
pub(crate) struct Trials<'a> {
    solution: &'a Solution,
    rules: Rules,
    luck: Vec<Vec<f64>>,
}

impl<'a> Trials<'a> {
    /// Draws the luck of each.
    pub(crate) fn new(solution: &'a Solution, rules: Rules) -> Self {
        Self { solution, rules, luck: (0..TRIALS).map(|seed| luck(solution, seed)).collect() }
    }

    /// The rating at which the model scores so many points here, on average.
    pub(crate) fn rating_for(&self, points: u64) -> u32 {
        lowest_rating(|rating| {
            self.finds(rating).iter().flatten().map(|word| u64::from(word.points())).sum::<u64>() >= points * TRIALS
        })
    }

    /// The rating of an even match for a player. Where the computer scores only what is left, it must be higher.
    pub(super) fn match_for(&self, rating: u32) -> u32 {
        let rating = rating.saturating_sub(EDGE);
        if self.rules.sharing() != Sharing::ComputerTakesTheRest {
            return rating;
        }
        let mut players = self.finds(rating);
        let target: u64 = players.iter().flatten().map(|word| u64::from(word.points())).sum();
        // Each trial of the computer's meets a player who had other luck.
        players.rotate_left(1);
        for words in players.iter_mut() {
            words.sort_by_key(|word| word.letters());
        }
        lowest_rating(|rating| {
            let games = self.finds(rating).into_iter().zip(&players);
            let kept = games.flat_map(|(words, taken)| {
                words
                    .into_iter()
                    .filter(|word| taken.binary_search_by_key(&word.letters(), |other| other.letters()).is_err())
            });
            kept.map(|word| u64::from(word.points())).sum::<u64>() >= target
        })
    }

    /// The words of each trial at a rating.
    fn finds(&self, rating: u32) -> Vec<Vec<&'a Word>> {
        let plan = |luck: &Vec<f64>| Skill::at(rating).plan(self.solution, self.rules, luck);
        self.luck.iter().map(|luck| plan(luck).into_iter().map(|(_, word)| word).collect()).collect()
    }
}

/// The lowest rating that is enough, in steps of ten, or else the highest.
fn lowest_rating(is_enough: impl Fn(u32) -> bool) -> u32 {
    let ratings: Vec<u32> = (KNOWN[0].0..Skill::HIGHEST).step_by(10).collect();
    ratings.get(ratings.partition_point(|&rating| !is_enough(rating))).copied().unwrap_or(Skill::HIGHEST)
}
