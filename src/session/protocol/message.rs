//! What a page is told.

use serde::Serialize;

use super::{Kind, MemberId, Refused};
use crate::deal::Settings;
use crate::game::{Answer, Feat, Puzzle, Rank};
use crate::learn::Game;
use crate::phrase::{Phrase, Value};

/// A message to a page.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
#[expect(missing_docs, reason = "docs/server.md has a table of the keys")]
pub enum Message {
    /// Comes first, and after each change to the room.
    State(Box<State>),
    /// Comes when another page opens, closes or falls silent.
    Seats { seats: Vec<SeatView> },
    /// Everyone's results, as a spreadsheet.
    Results { csv: String },
    /// Answers a guess.
    Verdict(Verdict),
    /// Comes when a player's number of words changes.
    Counts { counts: Vec<Count> },
    /// A hint, with as much of its word's path as it gives away.
    Hint { text: String, phrase: Phrase, path: Vec<[usize; 2]> },
    /// Answers a ping.
    Pong,
    /// Stands in for any answer.
    Error(Refused),
}

impl Message {
    /// The message as it is sent.
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("every key is a string")
    }
}

/// All that one member may know of a room.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct State {
    pub code: String,
    pub kind: Kind,
    /// The day of a daily board, since 1970.
    pub day: Option<u64>,
    /// Whether that was begun after its day.
    pub late: bool,
    pub you: MemberId,
    pub host: MemberId,
    /// Who opened the room.
    pub maker: MemberId,
    /// Who runs the room: its maker, unless they have handed it over. They are its host whenever they are there.
    pub owner: MemberId,
    pub settings: Settings,
    pub seats: Vec<SeatView>,
    /// Those who have left or were removed, and can be let back in.
    pub departed: Vec<SeatView>,
    /// Who has a place in the standings, of the seats and the departed, the highest total first.
    pub standings: Vec<MemberId>,
    /// The place of each of those, from one. Those who are level share a place.
    pub places: Vec<usize>,
    /// Who leads: a team, if there are teams.
    pub lead: Phrase,
    /// For the owner, once a round is over, everyone's results as a spreadsheet.
    pub csv: Option<String>,
    pub round: Option<RoundState>,
    /// Whether newcomers are kept out.
    pub locked: bool,
    /// The total of each team. There may be none.
    pub teams: Vec<u64>,
    /// The place of each team.
    pub team_places: Vec<usize>,
    /// What will become of a shared word in the next round, as a sentence.
    pub rule: String,
    pub rule_phrase: Phrase,
    pub spelling: Option<SpellingState>,
}

/// A room's spelling list, without its words.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SpellingState {
    pub words: usize,
    /// How many of them have not yet been on a board. After the last, the list starts again.
    pub left: usize,
}

/// A seat in a room.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Seat"))]
pub struct SeatView {
    pub id: MemberId,
    pub name: String,
    /// The same, but as a phrase if the game gave it.
    pub title: Value,
    /// The computer's level.
    pub opponent: Option<&'static str>,
    pub handicap: bool,
    /// The points of the finished rounds since the last reset, but for those of co-op.
    pub total: u64,
    pub online: bool,
    /// Whether the host has said that it may be joined again by name.
    pub readmitted: bool,
    /// Whether they sit out of the rounds.
    pub watching: bool,
    /// Counted from zero.
    pub team: Option<usize>,
}

/// Where a round stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Countdown,
    Playing,
    Over,
}

/// The latest round, by its phase.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "phase", rename_all = "snake_case")]
pub enum RoundState {
    Countdown(Countdown),
    Playing(RoundView),
    Over(RoundView),
}

/// A round whose board is not yet shown.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Countdown {
    pub number: u32,
    pub starts_in_ms: u64,
}

/// A round, as one seat sees it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Round"))]
pub struct RoundView {
    pub number: u32,
    /// What each die shows, row by row. A blocked cell's is empty.
    pub faces: Vec<Vec<String>>,
    pub language: &'static str,
    /// The settings that play this round again.
    pub challenge: Settings,
    /// What the seat's words score under those settings. Null until the round is over.
    pub challenge_score: Option<u64>,
    /// The seat's own time, or for someone who only watches, the most that anyone has.
    pub left_ms: Option<u64>,
    /// Whether a lone player has stopped the clock.
    pub paused: bool,
    /// Null for someone who does not play.
    pub rank: Option<Rank>,
    /// How many more wrong guesses end the seat's turn, if they are counted.
    pub strikes_left: Option<usize>,
    /// The wrong guess that has ended the seat's turn.
    pub last_strike: Option<Strike>,
    /// What each tile is worth, row by row, if letters score.
    pub tile_points: Option<Vec<u32>>,
    pub puzzle: Option<Puzzle>,
    /// The words that the board was made to drill.
    pub drill: Vec<Drilled>,
    /// Null for someone who came after the round.
    pub min_length: Option<usize>,
    pub can_hint: bool,
    /// How many words a team aims for.
    pub goal: Option<usize>,
    /// The seat's own words, or all of a team's.
    pub words: Vec<Find>,
    pub score: u64,
    pub counts: Vec<Count>,
    /// What becomes of a shared word, as a sentence.
    pub rule: String,
    pub rule_phrase: Phrase,
    /// How many words of a spelling list the board was made to hold.
    pub spelling_words: usize,
    /// Null until the round is over.
    pub result: Option<Ending>,
    /// The `id` that its game has, or will have.
    pub game_id: String,
    /// What the seat's history should keep. Null until the round is over, or a lone player has cleared its puzzle.
    pub game: Option<Box<Game>>,
}

/// A wrong guess.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Strike {
    pub word: String,
    /// What is wrong with it.
    pub phrase: Phrase,
}

/// A word of a drill.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Drilled {
    pub length: usize,
    pub found: bool,
    /// Null until it is found, or the round is over.
    pub word: Option<String>,
}

/// A word that a seat found.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Find {
    #[serde(flatten)]
    pub answer: Answer,
    pub hinted: bool,
    /// What is special about it, if anything is.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub feat: Option<Feat>,
    /// Who found it, in a round's list of words.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub seat: Option<MemberId>,
    /// In a result, whether it was lost to another seat.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub cancelled: Option<bool>,
    /// In a result, whether nobody else found it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub unique: Option<bool>,
}

/// How many words a player has so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Count {
    pub seat: MemberId,
    pub words: usize,
    pub done: bool,
}

/// Everyone's words and points, and all the answers.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Ending {
    pub players: Vec<PlayerResult>,
    pub winners: Vec<MemberId>,
    /// How the round came out, for a whole room to read.
    pub headline: Phrase,
    /// The same for this seat, which it may call "you".
    pub outcome: Phrase,
    pub answers: Vec<Answer>,
    /// The teams that played, in order.
    pub teams: Vec<TeamView>,
    pub spelling: Vec<SpellingFind>,
}

/// How a team ended a round.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Team"))]
pub struct TeamView {
    /// Counted from zero.
    pub team: usize,
    /// Each word counts once, however many of the team found it.
    pub points: u64,
    /// From one. Teams that are level share a place.
    pub place: usize,
    pub seats: Vec<MemberId>,
}

/// A spelling word at the end of its round. It is shown as it is written.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SpellingFind {
    #[serde(flatten)]
    pub answer: Answer,
    pub finders: Vec<MemberId>,
}

/// How one player ended a round.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Player"))]
pub struct PlayerResult {
    pub seat: MemberId,
    pub name: String,
    /// The same, but as a phrase if the game gave it.
    pub title: Value,
    pub handicap: bool,
    pub points: u64,
    /// From one. Players who are level share a place.
    pub place: usize,
    /// Whether it is a computer that scores only what the people left. Its cancelled words were then never its own.
    pub takes_the_rest: bool,
    pub words: Vec<Find>,
}

/// What a guess came to. `id` is the one that the page gave it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
pub enum Verdict {
    Good { id: u64, good: Find, score: u64, rank: Rank },
    Refused { id: u64, refusal: &'static str, reason: String, phrase: Phrase },
}
