//! Rule sets, with their points and their clocks, as data.

mod about;
mod clock;
mod scoring;
mod sharing;

use std::str::FromStr;
use std::time::Duration;

pub(crate) use self::about::title_of;
pub(crate) use self::clock::Clock;
pub(crate) use self::scoring::Scoring;
use self::sharing::MOST_WHO_CANCEL;
pub(crate) use self::sharing::Sharing;
use crate::board::Size;
use crate::error::{Error, Result, choose};
use crate::words::Level;

/// A rule set: the board's size, the shortest word, the points, the clock, and what becomes of a shared word.
///
/// The seven are constants, and read from their names. The default is [`Rules::CLASSIC`].
///
/// ```
/// use boggle::Rules;
///
/// let rules = "super-big".parse::<Rules>()?.with_min_length(5);
/// assert_eq!(rules.points(9), 18);
/// assert_eq!(rules.with_scoring(Rules::CLASSIC).points(9), 11);
/// # Ok::<(), boggle::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    name: &'static str,
    size: Size,
    min_length: usize,
    scoring: Scoring,
    plain_q: bool,
    time_limit: Option<Duration>,
    clock: Clock,
    sharing: Sharing,
    is_puzzle: bool,
}

/// Changes to a rule set. What is `None` stays as it is.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct RuleChanges {
    pub(crate) size: Option<Size>,
    pub(crate) min_length: Option<usize>,
    pub(crate) scoring: Option<Scoring>,
    pub(crate) clock: Option<Clock>,
    pub(crate) plain_q: Option<bool>,
    /// Zero is untimed.
    pub(crate) time_limit: Option<Duration>,
}

impl Rules {
    /// The table game: 4x4, three letters or more, three minutes, and shared words cancel.
    pub const CLASSIC: Self = Self {
        name: "classic",
        size: Size::square(4),
        min_length: 3,
        scoring: Scoring::CLASSIC,
        plain_q: false,
        time_limit: Some(Duration::from_secs(180)),
        clock: Clock::STEADY,
        sharing: Sharing::Cancels,
        is_puzzle: false,
    };

    /// The plain game: a point a word, no clock, and the computer scores what the player missed.
    pub const SOLO: Self = Self {
        name: "solo",
        scoring: Scoring::SOLO,
        time_limit: None,
        sharing: Sharing::ComputerTakesTheRest,
        ..Self::CLASSIC
    };

    /// As classic, on 5x5 with four letters or more.
    pub const BIG: Self = Self { name: "big", size: Size::square(5), min_length: 4, ..Self::CLASSIC };

    /// As big, on 6x6 for four minutes, with two points a letter from nine letters on.
    pub const SUPER_BIG: Self = Self {
        name: "super-big",
        size: Size::square(6),
        scoring: Scoring::SUPER_BIG,
        time_limit: Some(Duration::from_secs(240)),
        ..Self::BIG
    };

    /// As solo, with plain Q, four letters or more, and a point for each letter past the third.
    pub const STANFORD: Self =
        Self { name: "stanford", min_length: 4, scoring: Scoring::STANFORD, plain_q: true, ..Self::SOLO };

    /// 4x4 with plain Q, 80 seconds, points in hundreds, and everyone keeps a shared word.
    pub const WORD_HUNT: Self = Self {
        name: "word-hunt",
        scoring: Scoring::WORD_HUNT,
        plain_q: true,
        time_limit: Some(Duration::from_secs(80)),
        sharing: Sharing::AllKeep,
        ..Self::CLASSIC
    };

    /// No clock and no opponent: find every common word of four letters or more. Rare and borderline ones are a bonus.
    ///
    /// A [`Generator`](crate::Generator) with these rules makes boards that suit the task.
    pub const PUZZLE: Self =
        Self { name: "puzzle", min_length: 4, sharing: Sharing::AllKeep, is_puzzle: true, ..Self::SOLO };

    /// Every rule set.
    pub(crate) const ALL: [Self; 7] =
        [Self::SOLO, Self::CLASSIC, Self::BIG, Self::SUPER_BIG, Self::STANFORD, Self::WORD_HUNT, Self::PUZZLE];

    /// The name of the rule set that these rules started from.
    pub fn name(self) -> &'static str {
        self.name
    }

    /// The size of board that it is played on.
    pub fn size(self) -> Size {
        self.size
    }

    /// The fewest letters in a word. Qu counts as two.
    pub fn min_length(self) -> usize {
        self.min_length
    }

    /// Whether the Q tile is Q alone, and not Qu.
    pub fn plain_q(self) -> bool {
        self.plain_q
    }

    /// How long a round lasts, or `None` if it is untimed.
    pub fn time_limit(self) -> Option<Duration> {
        self.time_limit
    }

    /// The points for a word of this many letters. A word shorter than the table earns its lowest value.
    pub fn points(self, letters: usize) -> u32 {
        self.scoring.for_length(letters)
    }

    /// The same rules on another size of board.
    #[must_use]
    pub fn with_size(self, size: Size) -> Self {
        Self { size, ..self }
    }

    /// The same rules with another shortest word.
    #[must_use]
    pub fn with_min_length(self, letters: usize) -> Self {
        Self { min_length: letters.max(1), ..self }
    }

    /// The same rules with the points of another rule set.
    #[must_use]
    pub fn with_scoring(self, other: Self) -> Self {
        Self { scoring: other.scoring, ..self }
    }

    /// The same rules with Q plain, or with Qu.
    #[must_use]
    pub fn with_plain_q(self, plain_q: bool) -> Self {
        Self { plain_q, ..self }
    }

    /// The same rules with another clock. Zero is untimed.
    #[must_use]
    pub fn with_time_limit(self, time: Duration) -> Self {
        Self { time_limit: (!time.is_zero()).then_some(time), ..self }
    }

    /// The same rules with some changes. Another kind of clock brings its own time, unless a time is given too.
    pub(crate) fn changed(self, changes: RuleChanges) -> Self {
        let RuleChanges { size, min_length, scoring, clock, plain_q, time_limit } = changes;
        let time_limit = time_limit.or(clock.and_then(|clock| clock.start)).or(self.time_limit);
        Self { scoring: scoring.unwrap_or(self.scoring), clock: clock.unwrap_or(self.clock), ..self }
            .with_size(size.unwrap_or(self.size))
            .with_min_length(min_length.unwrap_or(self.min_length))
            .with_plain_q(plain_q.unwrap_or(self.plain_q))
            .with_time_limit(time_limit.unwrap_or_default())
    }

    /// The same rules with no task. Those of a puzzle become the plain game's, with the same board, words and clock.
    pub(crate) fn without_puzzle(self) -> Self {
        let Self { name, sharing, is_puzzle, .. } = if self.is_puzzle { Self::SOLO } else { self };
        Self { name, sharing, is_puzzle, ..self }
    }

    /// The same rules with their rule set's own rule for shared words.
    pub(crate) fn with_usual_sharing(self) -> Self {
        Self { sharing: self.name.parse().map_or(self.sharing, |usual: Self| usual.sharing), ..self }
    }

    /// The same rules for a board that holds spelling words, which never cancel.
    pub(crate) fn for_spelling(self) -> Self {
        if self.sharing == Sharing::Cancels { Self { sharing: Sharing::CancelsButSpelling, ..self } } else { self }
    }

    /// The same rules for so many players: with the chosen rule for shared words, or else one that still ranks them.
    pub(crate) fn among(self, players: usize, chosen: Option<Sharing>) -> Self {
        let is_crowded = self.sharing == Sharing::Cancels && players > MOST_WHO_CANCEL;
        Self { sharing: chosen.unwrap_or(if is_crowded { Sharing::UniqueDoubles } else { self.sharing }), ..self }
    }

    /// The fewest letters that a player may play. A handicap takes one off, down to two.
    pub(crate) fn min_length_for(self, has_handicap: bool) -> usize {
        self.min_length - usize::from(has_handicap && self.min_length > 2)
    }

    /// What a word is worth.
    pub(crate) fn scoring(self) -> Scoring {
        self.scoring
    }

    /// How a player's time changes with their play.
    pub(crate) fn clock(self) -> Clock {
        self.clock
    }

    /// Whether the task is to find every common word.
    pub(crate) fn is_puzzle(self) -> bool {
        self.is_puzzle
    }

    /// Whether a word of some level counts as common. A puzzle requires its common words, so there only a fair one does.
    pub(crate) fn is_common(self, level: Level) -> bool {
        if self.is_puzzle { level.is_fair() } else { level.is_common() }
    }

    /// The name of its way to score.
    pub(crate) fn scoring_name(self) -> &'static str {
        self.scoring.name
    }

    /// What becomes of a word that several players find.
    pub(crate) fn sharing(self) -> Sharing {
        self.sharing
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::CLASSIC
    }
}

impl FromStr for Rules {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        choose("rule set", name, Self::ALL.map(|rules| (rules.name, rules)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rules_can_take_the_points_of_others_and_keep_the_rest() {
        let rules = Rules::SOLO.with_min_length(4).with_scoring(Rules::WORD_HUNT);
        assert_eq!((rules.points(4), rules.min_length()), (400, 4));
    }
}
