//! What a page may ask.

use serde::{Deserialize, Serialize};

use crate::deal::Settings;

/// A seat's number in its room, which is never used again.
pub type MemberId = u32;

/// What a room is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Solo,
    /// The day's board, or with the rules `puzzle` the day's puzzle.
    Daily,
    /// The only kind that others can join.
    Room,
}

/// What a page asks for when it opens a room.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct NewRoom {
    pub(crate) kind: Kind,
    pub(crate) name: Option<String>,
    /// The player's date, in days since 1970.
    pub(crate) day: Option<u64>,
    /// Whether `day` is an earlier one instead, whose board or puzzle does not count for a streak.
    pub(crate) late: Option<bool>,
    #[serde(default)]
    #[cfg_attr(test, ts(as = "Option<Settings>", optional))]
    pub(crate) settings: Settings,
    /// A puzzle that was begun in another room, whose board the settings give.
    pub(crate) resume: Option<Resumed>,
}

/// What a lone player has done of a puzzle.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Resumed {
    /// The `game_id` that it had, and keeps.
    pub(crate) id: String,
    pub(crate) words: Vec<String>,
    /// Those of the words that a hint led to.
    pub(crate) hinted: Vec<String>,
}

/// What a page asks for when it joins a room.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Join {
    /// What the others see.
    pub name: String,
    /// Whether the player keeps rude words off. They are then shown none but their own, even if the room allows them.
    #[serde(default)]
    #[cfg_attr(test, ts(as = "Option<bool>", optional))]
    pub clean: bool,
    /// The token that the seat is to have: 32 random hexadecimal digits. With one, asking again gives the same seat.
    pub token: Option<String>,
}

/// What a page sends to give a room back to its maker.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Key {
    /// The token that the room was opened with.
    pub token: String,
}

/// All that it takes to sit in a seat.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Ticket {
    /// Names the room.
    pub code: String,
    /// The seat's secret.
    pub token: String,
}

/// A message from a page.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "PageRequest"))]
#[serde(tag = "type", rename_all = "snake_case")]
#[expect(missing_docs, reason = "docs/server.md has a table of the keys")]
pub enum Request {
    /// The first message on a socket.
    Hello(Ticket),
    /// `id` is the page's own, and makes a guess that is sent twice count once.
    Guess { round: u32, id: u64, word: String },
    /// Asks for the next hint.
    Hint,
    /// The sender has no more words. The round ends when all say so.
    Done,
    /// Stops a lone player's clock, or starts it again.
    Pause { on: bool },
    /// Gives up the seat. Its marks stay. The room's owner names the `heir` who takes the room over.
    Leave {
        #[cfg_attr(test, ts(optional))]
        heir: Option<MemberId>,
    },
    /// Asks for a sign of life.
    Ping,
    /// Deals the next round. Only the host may send this one and the next.
    Start,
    /// Ends the round for all.
    End,
    /// Ends the room for all. Only the owner may send this one and the rest.
    Close,
    /// Changes the choices for the next round.
    Settings { settings: Box<Settings> },
    /// Turns a person's handicap on or off, from the next round.
    Handicap { seat: MemberId, on: bool },
    /// Seats the computer, from the next round.
    AddComputer { opponent: String },
    /// Takes a seat away, and its player out of any round that is under way. Their earlier marks stay.
    Remove { seat: MemberId },
    /// Gives a seat to whoever next joins under its name, for someone who has left or has lost their token.
    Readmit { seat: MemberId },
    /// Sets every total back to zero. The marks stay.
    ResetTotals,
    /// Lets the sender sit out of the next rounds, or play again.
    Watch { on: bool },
    /// Keeps newcomers out, or lets them in again.
    Lock { on: bool },
    /// Gives a person another name.
    Rename { seat: MemberId, name: String },
    /// Deals the players into so many teams, or with zero into none, and sets the teams' totals back to zero.
    Teams { count: usize },
    /// Moves a player to a team, counted from zero.
    Team { seat: MemberId, team: usize },
    /// Makes the next boards hold these words, as they are written. With none, boards are rolled again.
    Spelling { words: Vec<String> },
    /// Asks for everyone's results.
    Results,
}
