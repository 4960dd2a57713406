//! From the settings that a page sends to the choices of a round, and back.

use std::str::FromStr;
use std::time::Duration;

use super::limits;
use super::protocol::{Cause, OrRefused, Settings};
use crate::board::{Board, Size};
use crate::error::{Error, Result};
use crate::game::{Opponent, Player, Spec};
use crate::generate::Difficulty;
use crate::rules::{Clock, RuleChanges, Rules, Sharing};
use crate::words::Language;

/// Settings that have been checked.
#[derive(Clone, Debug)]
pub(crate) struct Choices {
    pub(crate) rules: Rules,
    pub(crate) language: Language,
    pub(crate) difficulty: Option<Difficulty>,
    pub(crate) is_clean: bool,
    /// The size, if one was chosen.
    pub(crate) size: Option<Size>,
    pub(crate) sharing: Option<Sharing>,
    pub(super) opponent: Opponent,
    pub(super) opponent_seed: Option<u64>,
    pub(super) board: Option<Board>,
}

/// Reads a choice, if it was made.
fn parsed<T: FromStr<Err = Error>>(text: &Option<String>) -> Result<Option<T>> {
    text.as_deref().map(str::parse).transpose()
}

impl Settings {
    /// Checks the choices.
    pub(crate) fn choices(&self, usual_language: Language) -> OrRefused<Choices> {
        let (language, size) = (parsed(&self.language)?.unwrap_or(usual_language), parsed(&self.size)?);
        let board = self.board.as_ref().map(|text| Board::parse(text, language, size)).transpose()?;
        let rules = parsed::<Rules>(&self.rules)?.unwrap_or_default().changed(RuleChanges {
            size: board.as_ref().map(Board::size).or(size),
            min_length: self.min_length,
            scoring: parsed(&self.scoring)?,
            clock: parsed(&self.clock)?,
            plain_q: self.plain_q,
            time_limit: self.seconds.map(Duration::from_secs),
        });
        let is_in_time = self.seconds.is_none_or(|seconds| seconds <= limits::ROUND_SECONDS);
        Cause::TooLarge.unless(is_in_time, format!("A round may last {} seconds at most.", limits::ROUND_SECONDS))?;
        rules.size().at_most(limits::BOARD_SIDE, "a board in the browser")?;
        let opponent_seed = self.opponent_seed.as_deref().map(str::parse).transpose();
        Ok(Choices {
            opponent_seed: opponent_seed.or(Err(Cause::BadRequest.because("The opponent's seed must be a number.")))?,
            rules,
            language,
            size,
            sharing: parsed(&self.shared)?,
            difficulty: parsed(&self.difficulty)?,
            is_clean: self.clean.unwrap_or(true),
            opponent: parsed(&self.opponent)?.unwrap_or(Opponent::usual_for(rules)),
            board,
        })
    }

    /// What the day's board keeps of these: the language, and whether it is a puzzle.
    pub(super) fn daily(self) -> Self {
        let (rules, opponent) =
            (self.rules.filter(|name| name == Rules::PUZZLE.name()), Some(Opponent::None.name().into()));
        Self { language: self.language, rules, opponent, ..Self::default() }
    }

    /// The settings that play a round again alone, against the same computer if there is one.
    pub(crate) fn challenge<P>(Spec { board, rules, is_clean, .. }: &Spec<P>, rival: Option<Player>) -> Self {
        Self {
            board: Some(board.to_string()),
            language: Some(board.language().code().into()),
            rules: Some(rules.name().into()),
            seconds: Some(rules.time_limit().unwrap_or_default().as_secs()),
            min_length: Some(rules.min_length()),
            scoring: Some(rules.scoring_name().into()),
            plain_q: Some(rules.plain_q()),
            clean: Some(*is_clean),
            opponent: Some(rival.and_then(|rival| rival.opponent).unwrap_or(Opponent::None).name().into()),
            clock: (rules.clock() != Clock::STEADY).then(|| rules.clock().name.into()),
            rating: rival.and_then(|rival| rival.rating),
            opponent_seed: rival.map(|rival| rival.seed.to_string()),
            ..Self::default()
        }
    }
}
