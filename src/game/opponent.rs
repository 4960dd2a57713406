//! The computer as a player: which words it finds, and when.

use std::str::FromStr;
use std::time::Duration;

use crate::error::{Error, Result, choose};
use crate::random::Random;
use crate::rules::{Rules, Sharing};
use crate::solve::{Solution, Word};

/// How long an opponent looks at the board when there is no clock.
const UNTIMED_LOOK: Duration = Duration::from_secs(180);

/// How well the computer plays. All but the perfect one notice short, common words first, and take time to type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Opponent {
    /// There is no opponent.
    None,
    /// Finds a handful of everyday words.
    Beginner,
    /// Finds about what an adult does in a family game.
    Casual,
    /// Finds long words too, and some rare ones.
    Expert,
    /// Finds every word at once.
    Perfect,
}

/// What limits an opponent.
struct Skill {
    /// The mean seconds until it notices a given everyday word of three letters.
    seconds_to_notice: f64,
    /// How many times longer that takes for each further letter.
    per_letter: f64,
    /// The same for a word that is common but not everyday, and for a rare one.
    less_common: f64,
    rare: f64,
    /// The least seconds from one word to the next.
    seconds_to_type: f64,
}

impl Opponent {
    const NAMED: [(&str, Self); 5] = [
        ("none", Self::None),
        ("beginner", Self::Beginner),
        ("casual", Self::Casual),
        ("expert", Self::Expert),
        ("perfect", Self::Perfect),
    ];

    /// Its name, such as `casual`.
    pub fn name(self) -> &'static str {
        Self::NAMED.iter().find(|(_, other)| *other == self).map_or("", |(name, _)| name)
    }

    /// The opponent of some rules: the perfect one where it takes only what the player leaves, and else the casual.
    pub fn usual_for(rules: Rules) -> Self {
        if rules.sharing() == Sharing::ComputerTakesTheRest { Self::Perfect } else { Self::Casual }
    }

    /// What limits it, if it plays as a person does.
    fn skill(self) -> Option<Skill> {
        let [seconds_to_notice, per_letter, less_common, rare, seconds_to_type] = match self {
            Self::None | Self::Perfect => return None,
            Self::Beginner => [420.0, 2.4, 4.0, f64::INFINITY, 15.0],
            Self::Casual => [170.0, 1.9, 2.0, f64::INFINITY, 8.0],
            Self::Expert => [75.0, 1.35, 1.3, 14.0, 3.0],
        };
        Some(Skill { seconds_to_notice, per_letter, less_common, rare, seconds_to_type })
    }

    /// The words that it will find, each with its time, in order.
    ///
    /// Each word has its own draw from the seed, so allowing or banning one word changes no other's chance.
    pub(super) fn plan(self, solution: &Solution, rules: Rules, seed: u64) -> Vec<(Duration, &Word)> {
        let words = solution.words().iter().filter(|_| self != Self::None);
        let Some(skill) = self.skill() else { return words.map(|word| (Duration::ZERO, word)).collect() };
        let notice = |word: &Word| {
            let stream =
                word.letters().bytes().fold(0_u64, |hash, byte| hash.wrapping_mul(0x100_0000_01b3) ^ u64::from(byte));
            let obscurity = match word.level() {
                level if level.is_everyday() => 1.0,
                level if level.is_common() => skill.less_common,
                _ => skill.rare,
            };
            let length = skill.per_letter.powi(word.length().saturating_sub(3) as i32);
            -Random::stream(seed, stream).fraction().ln() * skill.seconds_to_notice * length * obscurity
        };
        let mut noticed: Vec<_> = words.map(|word| (notice(word), word)).filter(|(at, _)| at.is_finite()).collect();
        noticed.sort_by(|one, other| one.0.total_cmp(&other.0));
        let (mut clock, end) = (0.0_f64, rules.time_limit().unwrap_or(UNTIMED_LOOK).as_secs_f64());
        let typed = noticed.into_iter().map_while(|(at, word)| {
            clock = clock.max(at) + skill.seconds_to_type;
            (clock < end).then(|| (Duration::from_secs_f64(clock), word))
        });
        typed.collect()
    }
}

impl FromStr for Opponent {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        choose("opponent", name, Self::NAMED)
    }
}
