//! What each kind of round allows, as data.

use crate::game::{Opponent, Spec};
use crate::rules::Rules;

/// What a round is for, and what follows from that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Purpose {
    /// Whether a lone player gets an opponent without naming one.
    pub(crate) has_opponent: bool,
    /// Whether its board follows the chosen difficulty.
    pub(crate) has_difficulty: bool,
    /// Whether it can have a puzzle's task, which needs a board that was made for nothing else.
    pub(crate) allows_puzzle: bool,
    /// Whether a player expects its board to be a roll of the dice.
    pub(crate) is_rolled: bool,
    /// Whether its score says how well someone plays.
    pub(crate) is_rated: bool,
    /// Whether it is played in several sittings, and so waits for its player.
    pub(crate) waits: bool,
}

impl Purpose {
    /// Scoring as much as one can.
    pub const GAME: Self = Self {
        has_opponent: true,
        has_difficulty: true,
        allows_puzzle: false,
        is_rolled: true,
        is_rated: true,
        waits: false,
    };

    /// Finding every common word.
    pub const PUZZLE: Self = Self {
        has_opponent: false,
        has_difficulty: true,
        allows_puzzle: true,
        is_rolled: false,
        is_rated: false,
        waits: true,
    };

    /// Finding words that were missed before. No board of a given difficulty need hold them.
    pub const DRILL: Self = Self {
        has_opponent: false,
        has_difficulty: false,
        allows_puzzle: false,
        is_rolled: false,
        is_rated: false,
        waits: false,
    };

    /// That of a round with some rules and no drill.
    pub fn of_rules(rules: Rules) -> Self {
        if rules.is_puzzle() { Self::PUZZLE } else { Self::GAME }
    }

    /// That of a round that has been dealt.
    pub fn of<P>(spec: &Spec<P>) -> Self {
        if spec.drill.is_empty() { Self::of_rules(spec.rules) } else { Self::DRILL }
    }

    /// What it allows of some rules.
    pub(super) fn rules(self, chosen: Rules) -> Rules {
        if self.allows_puzzle { chosen } else { chosen.without_puzzle() }
    }

    /// Who plays against a lone player who names nobody.
    pub(super) fn usual_opponent(self, rules: Rules) -> Opponent {
        if self.has_opponent { Opponent::usual_for(rules) } else { Opponent::None }
    }
}
