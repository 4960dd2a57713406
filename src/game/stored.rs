//! The forms in which a spec's opponents, board and rules are stored. Old files must always read back.

/// Stores an opponent as its name.
pub(crate) mod opponent_by_name {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use crate::game::Opponent;

    /// Writes it.
    pub(crate) fn serialize<S: Serializer>(opponent: &Option<Opponent>, to: S) -> Result<S::Ok, S::Error> {
        opponent.map(Opponent::name).serialize(to)
    }

    /// Reads it.
    pub(crate) fn deserialize<'a, D: Deserializer<'a>>(from: D) -> Result<Option<Opponent>, D::Error> {
        Option::<String>::deserialize(from)?.map(|name| name.parse().map_err(Error::custom)).transpose()
    }
}

/// Stores a board as its written form and the code of its language.
pub(super) mod board_as_text {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use crate::board::Board;

    /// The stored form.
    #[derive(Serialize, Deserialize)]
    struct Stored {
        board: String,
        language: String,
    }

    /// Writes it.
    pub(crate) fn serialize<S: Serializer>(board: &Board, to: S) -> Result<S::Ok, S::Error> {
        Stored { board: board.to_string(), language: board.language().code().into() }.serialize(to)
    }

    /// Reads it.
    pub(crate) fn deserialize<'a, D: Deserializer<'a>>(from: D) -> Result<Board, D::Error> {
        let Stored { board, language } = Stored::deserialize(from)?;
        language.parse().and_then(|language| Board::from_written(&board, language)).map_err(Error::custom)
    }
}

/// Stores rules as their names and numbers, without the size.
pub(super) mod rules_by_name {
    use std::time::Duration;

    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use crate::rules::{Clock, RuleChanges, Rules};

    /// The stored form.
    #[derive(Serialize, Deserialize)]
    struct Stored {
        name: String,
        min_length: usize,
        scoring: String,
        plain_q: bool,
        /// Zero is untimed.
        time_ms: u64,
        /// The rule for shared words, if it is not the rule set's own.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        shared: Option<String>,
        /// The kind of clock, if it is not the steady one.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        clock: Option<String>,
    }

    /// Writes them.
    pub(crate) fn serialize<S: Serializer>(rules: &Rules, to: S) -> Result<S::Ok, S::Error> {
        let is_own = *rules == rules.with_usual_sharing();
        let stored = Stored {
            shared: (!is_own).then(|| rules.sharing().name().into()),
            clock: (rules.clock() != Clock::STEADY).then(|| rules.clock().name.into()),
            name: rules.name().into(),
            min_length: rules.min_length(),
            scoring: rules.scoring_name().into(),
            plain_q: rules.plain_q(),
            time_ms: rules.time_limit().unwrap_or_default().as_millis().try_into().unwrap_or(u64::MAX),
        };
        stored.serialize(to)
    }

    /// Reads them.
    pub(crate) fn deserialize<'a, D: Deserializer<'a>>(from: D) -> Result<Rules, D::Error> {
        let stored = Stored::deserialize(from)?;
        let shared = stored.shared.map(|name| name.parse().map_err(Error::custom)).transpose()?;
        Ok(stored.name.parse::<Rules>().map_err(Error::custom)?.among(1, shared).changed(RuleChanges {
            size: None,
            min_length: Some(stored.min_length),
            scoring: Some(stored.scoring.parse().map_err(Error::custom)?),
            clock: stored.clock.map(|name| name.parse().map_err(Error::custom)).transpose()?,
            plain_q: Some(stored.plain_q),
            time_limit: Some(Duration::from_millis(stored.time_ms)),
        }))
    }
}
