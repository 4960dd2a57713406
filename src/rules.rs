//! Rule sets and points.

use std::str::FromStr;
use std::time::Duration;

use crate::board::Size;
use crate::error::{Error, Result, choose};

/// What happens to a word that several players find.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Sharing {
    /// Nobody scores it.
    Cancels,
    /// People keep it, and the computer scores only what they left.
    ComputerTakesTheRest,
    /// Everyone keeps it.
    AllKeep,
    /// Everyone keeps it, and a word that no rival found scores double.
    UniqueDoubles,
}

/// The most players among whom shared words cancel by default. Among more, nearly every word is shared.
const MOST_WHO_CANCEL: usize = 8;

impl Sharing {
    /// Each with its name.
    const NAMED: [(&str, Self); 4] = [
        ("cancel", Self::Cancels),
        ("double", Self::UniqueDoubles),
        ("keep", Self::AllKeep),
        ("people-keep", Self::ComputerTakesTheRest),
    ];

    /// The name that options and stored games know it by.
    pub(crate) fn name(self) -> &'static str {
        Self::NAMED.iter().find(|(_, other)| *other == self).map_or("", |(name, _)| name)
    }

    /// The rule as a sentence.
    pub(crate) fn sentence(self) -> &'static str {
        match self {
            Self::Cancels => "A word that two players find scores for neither.",
            Self::ComputerTakesTheRest => "The computer scores only the words that you miss.",
            Self::AllKeep => "Everyone keeps all their words.",
            Self::UniqueDoubles => "Everyone keeps all their words, and one that no rival found scores double.",
        }
    }
}

impl FromStr for Sharing {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        choose("rule for shared words", name, Self::NAMED)
    }
}

/// Points by length.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Scoring {
    /// The rule set that it comes from.
    name: &'static str,
    /// The points for three letters, four letters and so on.
    table: &'static [u32],
    /// What each letter past the table adds to its last value.
    each_further_letter: u32,
}

const CLASSIC_POINTS: Scoring = Scoring { name: "classic", table: &[1, 1, 2, 3, 5, 11], each_further_letter: 0 };

/// A rule set: the board's size, the shortest word, the points, the clock, and what becomes of a shared word.
///
/// The six are constants, and read from their names. The default is [`Rules::CLASSIC`].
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
    sharing: Sharing,
}

/// Changes to a rule set. What is `None` stays as it is.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct RuleChanges {
    pub(crate) size: Option<Size>,
    pub(crate) min_length: Option<usize>,
    /// The rule set whose points are taken.
    pub(crate) scoring: Option<Rules>,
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
        scoring: CLASSIC_POINTS,
        plain_q: false,
        time_limit: Some(Duration::from_secs(180)),
        sharing: Sharing::Cancels,
    };

    /// The plain game: a point a word, no clock, and the computer scores what the player missed.
    pub const SOLO: Self = Self {
        name: "solo",
        scoring: Scoring { name: "solo", table: &[1], each_further_letter: 0 },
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
        scoring: Scoring { name: "super-big", table: &[1, 1, 2, 3, 5, 11, 18], each_further_letter: 2 },
        time_limit: Some(Duration::from_secs(240)),
        ..Self::BIG
    };

    /// As solo, with plain Q, four letters or more, and a point for each letter past the third.
    pub const STANFORD: Self = Self {
        name: "stanford",
        min_length: 4,
        scoring: Scoring { name: "stanford", table: &[1, 1], each_further_letter: 1 },
        plain_q: true,
        ..Self::SOLO
    };

    /// 4x4 with plain Q, 80 seconds, points in hundreds, and everyone keeps a shared word.
    pub const WORD_HUNT: Self = Self {
        name: "word-hunt",
        scoring: Scoring { name: "word-hunt", table: &[100, 400, 800, 1400, 1800], each_further_letter: 400 },
        plain_q: true,
        time_limit: Some(Duration::from_secs(80)),
        sharing: Sharing::AllKeep,
        ..Self::CLASSIC
    };

    /// Every rule set.
    pub(crate) const ALL: [Self; 6] =
        [Self::SOLO, Self::CLASSIC, Self::BIG, Self::SUPER_BIG, Self::STANFORD, Self::WORD_HUNT];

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
        let Scoring { table, each_further_letter, .. } = self.scoring;
        let step = letters.saturating_sub(3);
        let last = table.len() - 1;
        let further = u32::try_from(step.saturating_sub(last)).unwrap_or(u32::MAX);
        table[step.min(last)].saturating_add(further.saturating_mul(each_further_letter))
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

    /// The same rules with some changes.
    pub(crate) fn changed(self, RuleChanges { size, min_length, scoring, plain_q, time_limit }: RuleChanges) -> Self {
        self.with_size(size.unwrap_or(self.size))
            .with_min_length(min_length.unwrap_or(self.min_length))
            .with_scoring(scoring.unwrap_or(self))
            .with_plain_q(plain_q.unwrap_or(self.plain_q))
            .with_time_limit(time_limit.or(self.time_limit).unwrap_or_default())
    }

    /// The same rules for so many players: with the chosen rule for shared words, or else one that still ranks them.
    pub(crate) fn among(self, players: usize, chosen: Option<Sharing>) -> Self {
        let is_crowded = self.sharing == Sharing::Cancels && players > MOST_WHO_CANCEL;
        Self { sharing: chosen.unwrap_or(if is_crowded { Sharing::UniqueDoubles } else { self.sharing }), ..self }
    }

    /// The name of a rule set that has these points.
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
