//! What the host chooses for the next round, by the names of the command line's options.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::limits;
use super::protocol::{Cause, Outcome};
use crate::board::Board;
use crate::game::Opponent;
use crate::generate::Difficulty;
use crate::rules::Rules;
use crate::words::Language;

/// The choices as they are sent and stored. What is left out is the rule set's, or the server's.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Settings {
    pub(super) rules: Option<String>,
    pub(super) language: Option<String>,
    pub(super) size: Option<String>,
    pub(super) seconds: Option<u64>,
    pub(super) min_length: Option<usize>,
    pub(super) scoring: Option<String>,
    pub(super) plain_q: Option<bool>,
    pub(super) difficulty: Option<String>,
    pub(super) clean: Option<bool>,
    pub(super) coop: bool,
    /// Who plays against a lone player.
    pub(super) opponent: Option<String>,
    /// The board of the next round only.
    pub(super) board: Option<String>,
}

/// The same, checked.
#[derive(Clone, Debug)]
pub(super) struct Choices {
    pub(super) rules: Rules,
    pub(super) language: Language,
    pub(super) difficulty: Option<Difficulty>,
    pub(super) is_clean: bool,
    pub(super) opponent: Opponent,
    pub(super) board: Option<Board>,
}

/// Reads a choice, if it was made.
fn parsed<T: std::str::FromStr<Err = crate::Error>>(text: &Option<String>) -> crate::Result<Option<T>> {
    text.as_deref().map(str::parse).transpose()
}

impl Settings {
    /// Checks the choices.
    pub(super) fn choices(&self, usual_language: Language) -> Outcome<Choices> {
        let (language, size) = (parsed(&self.language)?.unwrap_or(usual_language), parsed(&self.size)?);
        let board = self.board.as_ref().map(|text| Board::parse(text, language, size)).transpose()?;
        let rules: Rules = parsed(&self.rules)?.unwrap_or_default();
        let size = board.as_ref().map(Board::size).or(size).unwrap_or(rules.size());
        let is_in_time = self.seconds.is_none_or(|seconds| seconds <= limits::ROUND_SECONDS);
        Cause::TooLarge.unless(is_in_time, format!("A round may last {} seconds at most.", limits::ROUND_SECONDS))?;
        let rules = self
            .seconds
            .map_or(rules, |seconds| rules.with_time_limit(Duration::from_secs(seconds)))
            .with_size(size.at_most(limits::BOARD_SIDE, "a board in the browser")?)
            .with_min_length(self.min_length.unwrap_or(rules.min_length()))
            .with_scoring(parsed(&self.scoring)?.unwrap_or(rules))
            .with_plain_q(self.plain_q.unwrap_or(rules.plain_q()));
        let opponent = parsed(&self.opponent)?.unwrap_or(Opponent::usual_for(rules));
        Ok(Choices {
            rules,
            language,
            difficulty: parsed(&self.difficulty)?,
            is_clean: self.clean.unwrap_or(true),
            opponent,
            board,
        })
    }

    /// The choices that play a board again under the same rules, for a challenge link.
    pub(super) fn challenge(board: &Board, rules: Rules) -> Self {
        Self {
            board: Some(board.to_string()),
            language: Some(board.language().code().into()),
            rules: Some(rules.name().into()),
            seconds: Some(rules.time_limit().unwrap_or_default().as_secs()),
            min_length: Some(rules.min_length()),
            scoring: Some(rules.scoring_name().into()),
            plain_q: Some(rules.plain_q()),
            ..Self::default()
        }
    }
}
