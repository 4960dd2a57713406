//! What a page can learn outside any room.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::rules::Rules;
use crate::words::Language;

/// What can be played here.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Options {
    /// The language of a round that names none.
    language: &'static str,
    languages: Vec<LanguageOffer>,
    rules: Vec<RulesOffer>,
    /// Where phones reach the server.
    lan_url: Option<String>,
}

/// A language that has a word list.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct LanguageOffer {
    code: &'static str,
    name: &'static str,
    /// For each run of tile letters, the characters that stand for it.
    folding: BTreeMap<String, String>,
}

/// A rule set.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct RulesOffer {
    name: &'static str,
    size: String,
    min_length: usize,
    /// Zero is untimed.
    seconds: u64,
}

impl Options {
    /// Every rule set, in some languages.
    pub(crate) fn new(usual: Language, languages: impl Iterator<Item = Language>, lan_url: Option<String>) -> Self {
        let language = |language: Language| LanguageOffer {
            code: language.code(),
            name: language.name(),
            folding: language.folding(),
        };
        let rules = |rules: Rules| RulesOffer {
            name: rules.name(),
            size: rules.size().to_string(),
            min_length: rules.min_length(),
            seconds: rules.time_limit().unwrap_or_default().as_secs(),
        };
        let (languages, rules) = (languages.map(language).collect(), Rules::ALL.map(rules).into());
        Self { language: usual.code(), languages, rules, lan_url }
    }
}

/// What a word means.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Definitions {
    /// One line for each sense.
    pub meanings: Vec<String>,
}
