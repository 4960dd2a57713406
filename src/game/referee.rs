//! The referee of a game at the table: each player's list in, and every verdict out.

use std::collections::HashSet;
use std::time::Duration;

use serde::Serialize;

use super::{Player, Refusal, Round, SeatId, Spec};
use crate::board::Board;
use crate::error::Result;
use crate::phrase::Phrase;
use crate::rules::{Clock, RuleChanges, Rules};
use crate::solve::{Word, paths_of, sort_best_first};
use crate::text::excerpt;
use crate::words::{ClassTable, Vocabulary};

/// The most players.
const MAX_PLAYERS: usize = 100;
/// The most words of one player.
const MAX_GUESSES: usize = 10_000;
/// How many of the words that all missed are shown.
const MISSED_SHOWN: usize = 10;
/// How many of those who share a word are named. With all, the report would grow with the square of the players.
const FINDERS_NAMED: usize = 3;

/// One player's words, as they were typed up.
#[derive(Clone, Debug)]
pub struct TypedList {
    /// Who wrote them.
    pub name: String,
    /// Whether the player keeps shared words, and may play words one letter shorter.
    pub handicap: bool,
    /// The words, good or not.
    pub guesses: Vec<String>,
}

/// The result of a table game.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "TableReport"))]
pub struct Report {
    board: String,
    /// What becomes of a shared word, as a sentence.
    pub rule: String,
    /// In the order of their lists.
    pub players: Vec<Scored>,
    /// The names of those with the most points.
    pub winners: Vec<String>,
    /// The best words that nobody found.
    pub missed: Vec<Missed>,
}

/// One player's result.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Scored {
    pub name: String,
    pub points: u64,
    pub handicap: bool,
    pub words: Vec<Judged>,
}

/// One word of a list.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Judged {
    /// As the word list spells it, or else as it was typed.
    pub word: String,
    /// What it earns.
    pub points: u32,
    /// `good`, `cancelled` or the phrase of a refusal.
    pub verdict: &'static str,
    /// The same as a sentence, for any but a good word.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub reason: Option<String>,
    /// The same for a page to translate.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub phrase: Option<Phrase>,
}

/// A word that all missed.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Missed {
    pub word: String,
    pub points: u32,
}

impl Judged {
    /// A word that earns nothing, for some reason.
    fn lost(word: String, verdict: &'static str, phrase: Phrase) -> Self {
        Self { word, points: 0, verdict, reason: Some(phrase.to_string()), phrase: Some(phrase) }
    }
}

impl TypedList {
    /// Refuses a list too long to be a player's.
    pub fn check_length(&self) -> Result<()> {
        let too_long = Phrase::TooManyGuesses { limit: MAX_GUESSES };
        if self.guesses.len() <= MAX_GUESSES { Ok(()) } else { Err(too_long.into()) }
    }

    /// A list for each player of a table, unless its reading is in doubt. One with no name gets a number.
    pub(crate) fn of_table(table: ClassTable) -> Result<Vec<Self>> {
        table.reading.settled()?;
        let list = |((name, guesses), number): ((String, _), usize)| Self {
            name: if name.is_empty() { format!("Player {number}") } else { name },
            handicap: false,
            guesses,
        };
        Ok(table.players.into_iter().zip(1..).map(list).collect())
    }
}

/// Whether a text is a word that counts and is on a board. That tells a player's words from names and titles.
pub(crate) fn is_on_board(word: &str, board: &Board, vocabulary: &Vocabulary) -> bool {
    vocabulary.rule(word, 1).is_ok_and(|entry| !paths_of(board, entry.letters).is_empty())
}

impl Report {
    /// Plays the lists as one round, in which no clock runs.
    pub fn new(board: Board, vocabulary: &Vocabulary, rules: Rules, lists: &[TypedList]) -> Result<Self> {
        if lists.len() > MAX_PLAYERS {
            return Err(Phrase::TooManyPlayers { limit: MAX_PLAYERS }.into());
        }
        lists.iter().try_for_each(TypedList::check_length)?;
        // Another kind of clock would count wrong words as strikes, and refuse the rest of a list.
        let rules = rules.changed(RuleChanges { clock: Some(Clock::STEADY), ..RuleChanges::default() });
        let players = lists.iter().map(|list| Player::person(list.handicap)).collect();
        let mut round = Round::replay(&Spec::new(board, rules, players), vocabulary, Vec::new())?;
        let mut play = |(id, list): (SeatId, &TypedList)| -> Vec<_> {
            list.guesses.iter().map(|typed| (excerpt(typed), round.guess(id, typed, Duration::ZERO))).collect()
        };
        let verdicts: Vec<_> = (0..).map(SeatId).zip(lists).map(&mut play).collect();

        let mut missed: Vec<_> =
            round.solution().words().iter().filter(|word| round.finders(word).next().is_none()).collect();
        sort_best_first(&mut missed);
        let missed = missed.iter().take(MISSED_SHOWN);
        Ok(Self {
            board: round.board().to_string(),
            rule: rules.sharing().sentence().to_string(),
            players: (0..)
                .map(SeatId)
                .zip(verdicts)
                .map(|(id, verdicts)| scored(&round, lists, id, verdicts))
                .collect(),
            winners: round.winners().into_iter().map(|SeatId(seat)| lists[seat].name.clone()).collect(),
            missed: missed.map(|word| Missed { word: word.text().into(), points: word.points() }).collect(),
        })
    }
}

/// One player's result, given each of their guesses with its verdict.
fn scored(round: &Round, lists: &[TypedList], id: SeatId, verdicts: Vec<(String, Result<Word, Refusal>)>) -> Scored {
    let standing = round.standing(id);
    let cancelled: HashSet<&str> = standing.cancelled.iter().map(|word| word.letters()).collect();
    let judged = |(typed, verdict): (String, Result<Word, Refusal>)| match verdict {
        Ok(word) if cancelled.contains(word.letters()) => {
            let mut others = round.finders(&word).filter(|&other| other != id).map(|SeatId(other)| &*lists[other].name);
            let names = others.by_ref().take(FINDERS_NAMED).collect::<Vec<_>>().join(", ");
            let why =
                if others.next().is_some() { Phrase::CancelledByMany { names } } else { Phrase::Cancelled { names } };
            Judged::lost(word.text().into(), "cancelled", why)
        }
        Ok(word) => Judged {
            word: word.text().into(),
            points: round.award(id, &word),
            verdict: "good",
            reason: None,
            phrase: None,
        },
        Err(refusal) => Judged::lost(round.board().language().lower(&typed), refusal.kind().label(), refusal.phrase()),
    };
    let TypedList { name, handicap, .. } = &lists[id.0];
    let words = verdicts.into_iter().map(judged).collect();
    Scored { name: name.clone(), points: standing.points, handicap: *handicap, words }
}
