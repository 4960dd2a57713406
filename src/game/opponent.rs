//! The computer as a player: which words it finds, and when.

use std::str::FromStr;
use std::time::Duration;

use super::skill::{Skill, Trials, luck};
use crate::error::{Error, Result, choose};
use crate::phrase::Phrase;
use crate::rules::{Rules, Sharing};
use crate::solve::{Solution, Word};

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
    /// Follows the player's rating, so that they win about half their games. Until there is one, it is a beginner.
    Matched,
}

impl Opponent {
    const NAMED: [(&str, Self); 6] = [
        ("none", Self::None),
        ("beginner", Self::Beginner),
        ("casual", Self::Casual),
        ("expert", Self::Expert),
        ("perfect", Self::Perfect),
        ("matched", Self::Matched),
    ];

    /// Its name, such as `casual`.
    pub fn name(self) -> &'static str {
        Self::NAMED.iter().find(|(_, other)| *other == self).map_or("", |(name, _)| name)
    }

    /// What a seat of this level is called, if it is the first of them or some later one.
    pub(crate) fn title(self, number: usize) -> Phrase {
        let name = match self {
            Self::None | Self::Beginner => Phrase::BeginnerBot,
            Self::Casual => Phrase::CasualBot,
            Self::Expert => Phrase::ExpertBot,
            Self::Perfect => Phrase::PerfectBot,
            Self::Matched => Phrase::MatchedBot,
        };
        if number == 1 { name } else { Phrase::Numbered { name: name.into(), number } }
    }

    /// The opponent of some rules: none in a puzzle, the perfect one where it takes only what the player leaves, and
    /// else the casual.
    pub fn usual_for(rules: Rules) -> Self {
        match rules.sharing() {
            _ if rules.is_puzzle() => Self::None,
            Sharing::ComputerTakesTheRest => Self::Perfect,
            _ => Self::Casual,
        }
    }

    /// The words that it will find, each with its time, in order. Only the matched one heeds the player's rating.
    pub(super) fn plan(
        self,
        solution: &Solution,
        rules: Rules,
        seed: u64,
        rating: Option<u32>,
    ) -> Vec<(Duration, &Word)> {
        let rating = match self {
            Self::None => return Vec::new(),
            Self::Perfect => return solution.words().iter().map(|word| (Duration::ZERO, word)).collect(),
            Self::Beginner => Skill::BEGINNER,
            Self::Casual => Skill::CASUAL,
            Self::Expert => Skill::EXPERT,
            Self::Matched => Trials::new(solution, rules).match_for(rating.unwrap_or(Skill::BEGINNER)),
        };
        Skill::at(rating).plan(solution, rules, &luck(solution, seed))
    }
}

impl FromStr for Opponent {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        choose("opponent", name, Self::NAMED)
    }
}
