//! The middle layer: rooms, their marks, and the protocol that a page speaks.
//!
//! Every game in a browser is a room, alone or not. A [`Session`] holds all of a room's rules. The server, the page's
//! worker and the unit tests only feed it inputs, and carry out the steps that it returns.

mod code;
mod conduct;
mod ending;
mod host;
mod ledger;
mod limits;
mod member;
mod names;
mod order;
mod presence;
mod protocol;
mod record;
mod results;
mod resume;
mod room;
mod seating;
mod spelling;
mod standings;
mod step;
mod table;
mod teams;
mod upgrade;
mod view;

#[cfg(test)]
mod tests;

pub use code::{is_room_code, room_code};
pub use conduct::Session;
pub(crate) use names::tidied as tidied_name;
pub use presence::PageId;
pub use protocol::{Cause, Join, Key, LookUp, Message, NewRoom, Options, OrRefused, Refused, Request, Ticket, parse};
pub use record::{Change, Move, Record};
pub(crate) use spelling::check_spelling;
pub use step::{Input, Moment, Step};
pub use upgrade::upgrade_table;
