//! What goes into a session, and what comes out.

use super::presence::PageId;
use super::protocol::{Message, Request, Resumed};
use super::record::Change;
use super::room::Room;
use super::table::Table;

/// The time and the chance that an input comes with. A session has no other source of either.
#[derive(Clone, Copy, Debug)]
pub struct Moment {
    /// In milliseconds, by the clock that times the rounds. A server's stands still while the server is down.
    pub now: u64,
    /// In milliseconds since 1970, by the calendar. It only dates things, since it may be set back or forward.
    pub date: u64,
    /// A fresh random number.
    pub seed: u64,
}

/// Something that happens to a room.
#[derive(Debug)]
pub enum Input {
    /// Someone wants a seat.
    Join {
        /// What the others see.
        name: String,
        /// The secret that the seat will have.
        token: String,
        /// Whether they keep rude words off.
        is_clean: bool,
    },
    /// The room's maker comes back, with the token that they opened it with.
    Return(String),
    /// A page opens, with the token of its seat.
    Connect(PageId, String),
    /// A page asks something.
    Request(PageId, Request),
    /// A page has not answered since some time, or with `None`, answers again.
    Silent(PageId, Option<u64>),
    /// A page is gone.
    Disconnect(PageId),
    /// The dealer has filled the order of the last step.
    Dealt(Box<Room>),
    /// The time of [`Step::wake_at`] has come.
    Wake,
}

/// A request for the next round, which may take the dealer a while.
#[derive(Debug)]
pub struct Order {
    pub(super) table: Table,
    pub(super) seed: u64,
    /// What has been done of that round elsewhere.
    pub(super) resumed: Option<Resumed>,
}

/// What a driver must do after an input, in the order of the fields.
#[derive(Debug, Default)]
#[must_use]
pub struct Step {
    /// Have the dealer fill this, and make that the next input. There is then nothing else to do.
    pub order: Option<Order>,
    /// Store this. If that fails, go back to the session as it was before the input, and send nothing.
    pub change: Option<Change>,
    /// Send each message to its page.
    pub replies: Vec<(PageId, Message)>,
    /// Hang up on these pages.
    pub closed: Vec<PageId>,
    /// Give [`Input::Wake`] at this time, or at once if it is past.
    pub wake_at: u64,
}
