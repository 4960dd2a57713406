//! The settings that a page sends, the choices that they stand for, and back.

use std::str::FromStr;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::choices::Choices;
use crate::board::Board;
use crate::error::{Error, Result};
use crate::game::{Opponent, Player, Spec};
use crate::generate::Conditions;
use crate::phrase::Phrase;
use crate::rules::{Clock, RuleChanges, Rules};
use crate::words::Language;

/// The most rows or columns, which is as many as a finger can pick on a phone.
pub(crate) const MAX_BOARD_SIDE: usize = 8;
const MAX_ROUND_SECONDS: u64 = 3600;

/// The choices for the next round, named as on the command line. What is left out is the rule set's, or the server's.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
#[serde(default)]
#[expect(missing_docs, reason = "the keys mean what the options of the same names do")]
pub struct Settings {
    pub rules: Option<String>,
    pub language: Option<String>,
    pub size: Option<String>,
    pub seconds: Option<u64>,
    pub min_length: Option<usize>,
    pub scoring: Option<String>,
    pub plain_q: Option<bool>,
    pub difficulty: Option<String>,
    pub clean: Option<bool>,
    #[cfg_attr(test, ts(as = "Option<bool>", optional))]
    pub coop: bool,
    /// Who plays against a lone player.
    pub opponent: Option<String>,
    /// The board of the next round only.
    pub board: Option<String>,
    /// Makes the boards and the computer's play the same every time.
    pub seed: Option<u64>,
    /// With `board`, makes the opponent find the words that it found before. It is text, since it has 64 bits.
    pub opponent_seed: Option<String>,
    /// What becomes of a shared word in a room: `cancel`, `keep` or `double`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shared: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clock: Option<String>,
    /// The rating that the matched opponent follows.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rating: Option<u32>,
    /// Words for the next board only, the most wanted first. It holds the first few that fit.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub drill: Option<Vec<String>>,
}

/// Reads a choice, if it was made.
fn parsed<T: FromStr<Err = Error>>(text: &Option<String>) -> Result<Option<T>> {
    text.as_deref().map(str::parse).transpose()
}

impl Settings {
    /// Checks the choices.
    pub(crate) fn choices(&self, usual_language: Language) -> Result<Choices> {
        let language = parsed(&self.language)?.unwrap_or(usual_language);
        let size = parsed(&self.size)?;
        let board = self.board.as_ref().map(|text| Board::parse(text, language, size)).transpose()?;
        let rules = parsed::<Rules>(&self.rules)?.unwrap_or_default().changed(RuleChanges {
            size: board.as_ref().map(Board::size).or(size),
            min_length: self.min_length,
            scoring: parsed(&self.scoring)?,
            clock: parsed(&self.clock)?,
            plain_q: self.plain_q,
            time_limit: self.seconds.map(Duration::from_secs),
        });
        if self.seconds.is_some_and(|seconds| seconds > MAX_ROUND_SECONDS) {
            return Err(Phrase::RoundTooLong { limit: MAX_ROUND_SECONDS }.into());
        }
        rules.size().at_most(MAX_BOARD_SIDE, "a board in the browser")?;
        let opponent_seed = self.opponent_seed.as_deref().map(str::parse).transpose();
        Ok(Choices {
            opponent_seed: opponent_seed.or(Err(Phrase::BadOpponentSeed))?,
            size,
            sharing: parsed(&self.shared)?,
            conditions: match parsed(&self.difficulty)? {
                Some(difficulty) => Conditions::new().difficulty(difficulty),
                None => Conditions::new(),
            },
            is_clean: self.is_clean(),
            opponent: parsed(&self.opponent)?,
            rating: self.rating,
            drill: self.drill.clone().unwrap_or_default(),
            board,
            ..Choices::new(rules, language)
        })
    }

    /// Whether they keep rude words off, as they do unless they say otherwise.
    pub(crate) fn is_clean(&self) -> bool {
        self.clean.unwrap_or(true)
    }

    /// What the day's board keeps of these: the language, and whether it is a puzzle.
    pub(crate) fn daily(self) -> Self {
        let rules = self.rules.filter(|name| name == Rules::PUZZLE.name());
        Self { language: self.language, rules, opponent: Some(Opponent::None.name().into()), ..Self::default() }
    }

    /// Takes out what was for one round only.
    pub(crate) fn use_up(&mut self) {
        self.board = None;
        self.opponent_seed = None;
        self.drill = None;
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
