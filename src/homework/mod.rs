//! Homework and hand-ins, which travel whole in a link, so that they need no server.

mod link;
mod work;

pub(crate) use link::Sent;
pub(crate) use work::{HandIn, Help, Homework, MAX_NAME, SetBoard, SetWord};
