//! A duel by link: two people play the same boards, each when they like.
//!
//! A link holds all that its reader needs: the tally so far, the last board with both lists, and the next board with the
//! sender's list. So both see the same scores on any device, and opening it twice cannot count twice.

mod bits;
mod bout;
mod link;

#[cfg(test)]
mod tests;

pub(crate) use bout::{Bout, Finds, Tally};
pub(crate) use link::{Challenge, Duel, Reply};
