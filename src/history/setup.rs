//! How a game was set up, in the form that is stored.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::board::Size;
use crate::error::Result;
use crate::rules::Rules;
use crate::text::minutes;
use crate::words::Language;

/// Rules by their names and numbers. The size is the board's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct StoredRules {
    name: String,
    min_length: usize,
    scoring: String,
    plain_q: bool,
    /// Zero is untimed.
    time_ms: u64,
}

impl StoredRules {
    /// The stored form of some rules.
    pub(crate) fn of(rules: Rules) -> Self {
        Self {
            name: rules.name().into(),
            min_length: rules.min_length(),
            scoring: rules.scoring_name().into(),
            plain_q: rules.plain_q(),
            time_ms: rules.time_limit().unwrap_or_default().as_millis().try_into().unwrap_or(u64::MAX),
        }
    }

    /// The rules, for a board of a size.
    pub(crate) fn rules(&self, size: Size) -> Result<Rules> {
        let rules = self.name.parse::<Rules>()?.with_size(size).with_scoring(self.scoring.parse()?);
        Ok(rules
            .with_min_length(self.min_length)
            .with_plain_q(self.plain_q)
            .with_time_limit(Duration::from_millis(self.time_ms)))
    }
}

/// All that it takes, with the board and the moves, to go on with a game.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Setup {
    pub(crate) language: String,
    pub(crate) rules: StoredRules,
    pub(crate) opponent: String,
    pub(crate) opponent_seed: u64,
    /// The command-line arguments that load the same words again.
    pub(crate) word_options: Vec<String>,
    /// The words that count because the board was made to hold them.
    #[serde(default)]
    pub(crate) included: Vec<String>,
}

/// The name of the games whose scores compare: the rule set, and whatever differs from it.
pub(super) fn variant(rules: Rules, language: Language) -> String {
    let usual: Rules = rules.name().parse().unwrap_or(rules);
    let differences = [
        (!language.is_english(), language.name().to_owned()),
        (rules.size() != usual.size(), rules.size().to_string()),
        (rules.min_length() != usual.min_length(), format!("{}+ letters", rules.min_length())),
        (rules.scoring_name() != usual.scoring_name(), format!("{} points", rules.scoring_name())),
        (rules.plain_q() != usual.plain_q(), if rules.plain_q() { "plain Q" } else { "Qu" }.to_owned()),
        (rules.time_limit() != usual.time_limit(), rules.time_limit().map_or("untimed".to_owned(), minutes)),
    ];
    differences
        .into_iter()
        .filter(|(differs, _)| *differs)
        .fold(rules.name().to_owned(), |name, (_, more)| name + ", " + &more)
}
