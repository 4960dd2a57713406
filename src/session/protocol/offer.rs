//! What a page can learn outside any room.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::deal::{Dealer, Purpose};
use crate::game::Opponent;
use crate::phrase::{Phrase, Value};
use crate::rules::{Clock, Rules, Sharing, title_of};
use crate::session::limits;
use crate::words::{Glossary, Language, is_screened};

/// The levels of the computer, but for the one that follows a lone player's rating.
const COMPUTERS: [Opponent; 4] = [Opponent::Beginner, Opponent::Casual, Opponent::Expert, Opponent::Perfect];
/// The seconds that a round can be given. Zero is untimed.
const TIMES: [u64; 5] = [60, 120, 180, 300, 0];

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
    /// The levels of the computer that a room can seat.
    computers: Vec<&'static str>,
    /// The rules for shared words that can be chosen.
    sharings: Vec<&'static str>,
    /// The most teams of a room.
    most_teams: usize,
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

/// A rule set, and what can be chosen under it. Where a list is empty, only the usual holds.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct RulesOffer {
    name: &'static str,
    /// What it is called.
    title: Value,
    size: String,
    min_length: usize,
    /// Zero is untimed.
    seconds: u64,
    /// The usual opponent.
    opponent: &'static str,
    /// The rules in a few sentences.
    about: String,
    about_phrases: Vec<Phrase>,
    /// The one of them that says what becomes of a shared word.
    rule: String,
    rule_phrase: Phrase,
    /// Whether the task is to find every common word, so that the others are a bonus.
    is_puzzle: bool,
    /// Whether it is the exercise of a course, in which the computer scores all that the player missed.
    is_exercise: bool,
    /// Those that a lone player can face.
    opponents: Vec<&'static str>,
    /// In seconds. Zero is untimed.
    times: Vec<u64>,
    /// The kinds of clock, but for the steady one.
    clocks: Vec<&'static str>,
    /// Each, or null for any roll, with what it means.
    difficulties: Vec<(Option<&'static str>, Phrase)>,
    /// The one that holds if none is chosen.
    difficulty: Option<&'static str>,
}

/// A kind of clock.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ClockOffer {
    name: &'static str,
    /// What it is called.
    title: Phrase,
    /// What it starts with unless the settings say, or null for the rule set's time. Zero is untimed.
    seconds: Option<u64>,
    /// What it does, as a sentence. The steady clock has none.
    about: String,
    about_phrase: Option<Phrase>,
    /// Whether a good word gives more time.
    gains_time: bool,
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
        Self {
            language: dealer.usual_language().code(),
            language_is_set: false,
            languages: dealer.languages().map(language).collect(),
            rules: Rules::ALL.map(RulesOffer::of).into(),
            clocks: Clock::ALL.map(ClockOffer::of).into(),
            computers: COMPUTERS.map(Opponent::name).into(),
            sharings: Sharing::CHOICES.map(Sharing::name).into(),
            most_teams: limits::TEAMS,
            always_clean: dealer.is_always_clean(),
            lan_url,
        }
    }
}

impl RulesOffer {
    /// That of some rules.
    fn of(rules: Rules) -> Self {
        let purpose = Purpose::of_rules(rules);
        let opponents = [Opponent::None, Opponent::Matched].into_iter().chain(COMPUTERS).map(Opponent::name);
        let clocks = Clock::ALL.into_iter().filter(|&clock| clock != Clock::STEADY).map(|clock| clock.name);
        Self {
            name: rules.name(),
            title: title_of(rules.name()),
            size: rules.size().to_string(),
            min_length: rules.min_length(),
            seconds: rules.time_limit().unwrap_or_default().as_secs(),
            opponent: Opponent::usual_for(rules).name(),
            about: rules.about().iter().map(Phrase::to_string).collect::<Vec<_>>().join(" "),
            about_phrases: rules.about(),
            rule: rules.sharing().sentence().to_string(),
            rule_phrase: rules.sharing().sentence(),
            is_puzzle: rules.is_puzzle(),
            is_exercise: rules.sharing() == Sharing::ComputerTakesTheRest,
            opponents: if purpose.has_opponent { opponents.collect() } else { Vec::new() },
            times: if purpose.waits { Vec::new() } else { TIMES.into() },
            clocks: if purpose.waits { Vec::new() } else { clocks.collect() },
            difficulties: difficulties(purpose),
            difficulty: (!purpose.is_rolled).then_some("medium"),
        }
    }
}

/// The difficulties of a kind of round. A puzzle is the harder the more words it asks for, and is never left to the dice.
fn difficulties(purpose: Purpose) -> Vec<(Option<&'static str>, Phrase)> {
    let names = [Some("easy"), Some("medium"), Some("hard"), None];
    let meanings = if purpose.is_rolled {
        vec![Phrase::EasyBoard, Phrase::MediumBoard, Phrase::HardBoard, Phrase::AnyRoll]
    } else {
        vec![Phrase::EasyPuzzle, Phrase::MediumPuzzle, Phrase::HardPuzzle]
    };
    names.into_iter().zip(meanings).collect()
}

impl ClockOffer {
    /// That of a clock.
    fn of(clock: Clock) -> Self {
        let (title, about_phrase) = clock.described();
        let about = about_phrase.as_ref().map(Phrase::to_string).unwrap_or_default();
        Self { name: clock.name, title, seconds: clock.seconds(), about, about_phrase, gains_time: clock.gains_time() }
    }
}
