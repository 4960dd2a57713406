//! What a page can learn outside any room.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::deal::Dealer;
use crate::game::Opponent;
use crate::rules::{Clock, Rules};
use crate::text::counted;
use crate::words::{Glossary, Language, is_screened};

/// What can be played here.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Options {
    /// The language of a round that names none.
    language: &'static str,
    /// Whether the server was told to play that one, so that a page should not start in its browser's.
    pub language_is_set: bool,
    languages: Vec<LanguageOffer>,
    rules: Vec<RulesOffer>,
    clocks: Vec<ClockOffer>,
    /// Whether every round is clean, whatever its settings.
    always_clean: bool,
    /// Where phones reach the server.
    lan_url: Option<String>,
}

/// A language that has a word list.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct LanguageOffer {
    code: &'static str,
    name: &'static str,
    /// Whether it has a list of rude words, without which no round is clean.
    screened: bool,
    /// Whether its words have built-in meanings.
    has_meanings: bool,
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
    /// The usual opponent.
    opponent: &'static str,
    /// The rules in a few sentences.
    about: String,
    /// The one of them that says what becomes of a shared word.
    rule: &'static str,
}

/// A kind of clock.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ClockOffer {
    name: &'static str,
    /// What it starts with unless the settings say, or null for the rule set's time. Zero is untimed.
    seconds: Option<u64>,
    /// What it does, as a sentence.
    about: &'static str,
}

impl Options {
    /// Every rule set, in the languages of a dealer.
    pub fn new(dealer: &Dealer, lan_url: Option<String>) -> Self {
        let language = |language: Language| LanguageOffer {
            code: language.code(),
            name: language.name(),
            screened: is_screened(language),
            has_meanings: Glossary::is_built_in(language),
            folding: language.folding(),
        };
        let rules = |rules: Rules| RulesOffer {
            name: rules.name(),
            size: rules.size().to_string(),
            min_length: rules.min_length(),
            seconds: rules.time_limit().unwrap_or_default().as_secs(),
            opponent: Opponent::usual_for(rules).name(),
            about: about(rules),
            rule: rules.sharing().sentence(),
        };
        let clocks = Clock::ALL
            .map(|clock| ClockOffer { name: clock.name, seconds: clock.seconds(), about: clock.about })
            .into();
        Self {
            language: dealer.usual_language().code(),
            language_is_set: false,
            languages: dealer.languages().map(language).collect(),
            rules: Rules::ALL.map(rules).into(),
            clocks,
            always_clean: dealer.is_always_clean(),
            lan_url,
        }
    }
}

/// Some rules, in a few sentences.
fn about(rules: Rules) -> String {
    let (shortest, long) = (rules.min_length(), 8);
    if rules.is_puzzle() {
        return format!("Find every common word of {shortest} letters or more. Rare and borderline words are a bonus.");
    }
    let points = match (rules.points(shortest), rules.points(long)) {
        (least, most) if least == most => format!("{} a word", counted(least, "point")),
        (least, most) => format!("{} for {shortest} letters, {most} for {long}", counted(least, "point")),
    };
    let sharing = rules.sharing().sentence();
    format!(
        "Words of {shortest} letters or more: {points}. {sharing}{}",
        if rules.plain_q() { " Q has no U." } else { "" }
    )
}
