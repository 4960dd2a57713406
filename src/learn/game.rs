//! A finished game, as a history keeps it.

use std::collections::HashSet;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::word_list::WordList;
use crate::error::Result;
use crate::game::{Action, Opponent, Round, SeatId, Share, Skill, Spec};
use crate::phrase::{Phrase, Value};
use crate::rules::{Clock, Rules, title_of};
use crate::solve::Word;
use crate::text::{excerpt, minutes};

/// What stands for the opponent of a game in a room.
pub(super) const PEOPLE: &str = "people";
/// The start of the year 10000, in seconds since 1970.
const END_OF_TIME: u64 = 253_402_300_800;

/// One player's finished game. Its words and scores are kept as they were, whatever becomes of the word list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Game {
    /// The same in every copy of a history, so that an import adds no game twice.
    pub id: String,
    /// In seconds since 1970.
    pub started: u64,
    /// The day of a daily board or puzzle, since 1970.
    pub day: Option<u64>,
    /// Whether that was begun after its day.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(test, ts(as = "Option<bool>", optional))]
    pub is_late: bool,
    /// The round, without its players.
    #[cfg_attr(
        test,
        ts(
            type = "{ board: string, language: string, is_clean: boolean, drill?: Array<string>, rules: { name: string, \
        min_length: number, scoring: string, plain_q: boolean, time_ms: number, clock?: string } }"
        )
    )]
    pub spec: Spec,
    /// The computer's level, `none`, or `people`.
    pub opponent: String,
    /// The final score.
    pub points: u64,
    /// That of the best rival, if there was one.
    pub opponent_points: Option<u64>,
    /// In the order found.
    #[cfg_attr(test, ts(as = "Vec<String>"))]
    pub words: WordList,
    /// The milliseconds into the round of each. A game from an older history may have none.
    pub times: Vec<u64>,
    /// How long the round lasted.
    pub elapsed_ms: u64,
    /// Those of the words that a hint led to.
    #[cfg_attr(test, ts(as = "Vec<String>"))]
    pub hinted: WordList,
    /// The common words that were not found.
    #[cfg_attr(test, ts(as = "Vec<String>"))]
    pub missed: WordList,
    /// How many common words were found.
    pub common_found: usize,
    /// How many there were.
    pub common_total: usize,
    /// Whether it was played with no hint, and with no word allowed on the way.
    pub is_unaided: bool,
    /// The rating that this game alone earns, if it is of a kind that is rated.
    pub performance: Option<u32>,
}

impl Game {
    /// A seat's game, when its round is over. It has no id, no date and no performance yet.
    pub fn of<P: Clone>(spec: &Spec<P>, round: &Round, id: SeatId, elapsed: Duration) -> Self {
        let (seat, common) = (round.seat(id), Share::of(round, id, Word::is_common));
        let is_rival = |&other: &SeatId| other != id && round.seat(other).opponent() != Some(Opponent::None);
        let rivals: Vec<SeatId> = round.seat_ids().filter(is_rival).collect();
        let opponent = match rivals[..] {
            [] => Opponent::None.name(),
            [only] => round.seat(only).opponent().map_or(PEOPLE, Opponent::name),
            _ => PEOPLE,
        };
        let is_missed =
            |word: &&Word| word.is_common() && round.finders(word).all(|finder| finder != id && !spec.is_coop);
        Self {
            id: String::new(),
            started: 0,
            day: None,
            is_late: false,
            spec: spec.clone().with_players(Vec::new()),
            opponent: opponent.into(),
            points: round.score(id),
            opponent_points: rivals.iter().map(|&rival| round.score(rival)).max().filter(|_| !spec.is_coop),
            words: seat.words().map(Word::text).collect(),
            times: seat.times().map(|at| at.as_millis() as u64).collect(),
            elapsed_ms: round.end_of_turn(id).map_or(elapsed, |end| end.min(elapsed)).as_millis() as u64,
            hinted: seat.words().filter(|word| seat.had_hint_of(word)).map(Word::text).collect(),
            missed: round.solution().words().iter().filter(is_missed).map(Word::text).collect(),
            common_found: common.found,
            common_total: common.total,
            is_unaided: !seat.has_handicap()
                && round.events().iter().all(|(_, event)| !matches!(event.action, Action::Hint | Action::Allow)),
            performance: None,
        }
    }

    /// The words that were found without a hint.
    pub(super) fn own_words(&self) -> impl Iterator<Item = &str> {
        let hinted: HashSet<&str> = self.hinted.iter().collect();
        self.words.iter().filter(move |word| !hinted.contains(word))
    }

    /// The name of the games whose scores compare with this one's: the rule set, and whatever differs from it.
    pub fn variant(&self) -> String {
        self.variant_parts().into_iter().map(|(name, _)| name).collect::<Vec<_>>().join(", ")
    }

    /// The parts of that name, each as a terminal shows it and as a page does.
    pub(super) fn variant_parts(&self) -> Vec<(String, Value)> {
        let Spec { board, rules, drill, .. } = &self.spec;
        let rules = rules.with_size(board.size());
        let usual: Rules = rules.name().parse().unwrap_or(rules);
        let mut parts = vec![(rules.name().to_owned(), title_of(rules.name()))];
        let mut add = |name: String, shown: Value| parts.push((name, shown));
        if !board.language().is_english() {
            add(board.language().name().into(), Value::Language(board.language().into()));
        }
        if rules.size() != usual.size() {
            add(rules.size().to_string(), format!("{}×{}", rules.size().rows(), rules.size().columns()).into());
        }
        if rules.min_length() != usual.min_length() {
            let phrase = Phrase::LettersOrMore { count: rules.min_length() };
            add(phrase.to_string(), phrase.into());
        }
        match rules.scoring_name() {
            name if name == usual.scoring_name() => {}
            "letters" => add("letters points".into(), Phrase::PointsByLetter.into()),
            name => add(format!("{name} points"), Phrase::PointsOfRules { rules: title_of(name) }.into()),
        }
        match (rules.plain_q(), usual.plain_q()) {
            (true, false) => add("plain Q".into(), Phrase::PlainQ.into()),
            (false, true) => add("Qu".into(), "Qu".into()),
            _ => {}
        }
        if rules.clock() != Clock::STEADY {
            add(format!("{} clock", rules.clock().name), rules.clock().described().0.into());
        }
        match rules.time_limit() {
            limit if limit == usual.time_limit() => {}
            Some(limit) => add(minutes(limit), minutes(limit).into()),
            None => add("untimed".into(), Phrase::NoClock.into()),
        }
        if !drill.is_empty() {
            add("drill".into(), Phrase::Drill.into());
        }
        if self.opponent == PEOPLE {
            add("with others".into(), Phrase::WithOthers.into());
        }
        parts
    }

    /// Refuses a game from outside that nobody can have played.
    pub fn check(&self) -> Result<()> {
        let mut words = [&self.words, &self.hinted, &self.missed]
            .into_iter()
            .flat_map(WordList::iter)
            .chain(self.spec.drill.iter().chain(&self.spec.required).map(String::as_str));
        let faults = [
            ("its board", self.spec.board.size().playable().is_ok()),
            ("its words", words.all(|word| self.spec.board.language().can_be_word(word))),
            (
                "its opponent",
                self.opponent == PEOPLE
                    || self.opponent.parse().map(Opponent::name).is_ok_and(|name| name == self.opponent),
            ),
            ("its date", self.started < END_OF_TIME && self.day.is_none_or(|day| day < END_OF_TIME / 86_400)),
            ("its times", self.times.is_empty() || self.times.len() == self.words.count()),
            ("its counts", self.common_found <= self.common_total),
            ("its rating", self.performance.is_none_or(|rating| rating <= Skill::HIGHEST)),
        ];
        let fault = |(part, _): &(&str, bool)| format!("game \"{}\" is wrong in {part}", excerpt(&self.id));
        faults
            .iter()
            .find(|(_, is_sound)| !is_sound)
            .map_or(Ok(()), |found| Err(Phrase::DamagedHistory { detail: fault(found) }.into()))
    }
}
