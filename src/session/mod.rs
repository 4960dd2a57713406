//! The middle layer: rooms, their settings, dealing, and the protocol that a page speaks.
//!
//! Every game in a browser is a room, alone or not. A [`Session`] holds all of a room's rules. The server, the page's
//! worker and the unit tests only feed it inputs, and carry out the steps that it returns.

mod code;
mod conduct;
mod dealer;
mod host;
mod limits;
mod names;
mod presence;
mod protocol;
mod record;
mod results;
mod room;
mod settings;
mod spelling;
mod step;
mod table;
mod teams;
mod view;

#[cfg(test)]
mod tests;

pub use code::{is_room_code, room_code};
pub use conduct::{NO_ROOM, NO_SEAT, Session};
pub use dealer::Dealer;
pub use presence::PageId;
pub(crate) use protocol::Settings;
pub use protocol::{Cause, Join, LookUp, Message, NewRoom, Options, OrRefused, Refused, Request, Ticket, parse};
pub use record::{Change, Move, Record};
pub(crate) use settings::Choices;
pub(crate) use spelling::check_spelling;
pub use step::{Input, Moment, Step};
