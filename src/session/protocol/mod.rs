//! Protocol 1, as types. `docs/server.md` describes it, and `web/types.d.ts` is generated from these.

mod look_up;
mod message;
mod offer;
mod refused;
mod request;
#[cfg(test)]
mod typescript;

pub use look_up::LookUp;
pub use message::Message;
pub(super) use message::{
    Count, Countdown, Drilled, Ending, Find, Phase, PlayerResult, RoundState, RoundView, SeatView, SpellingFind,
    SpellingState, State, Strike, TeamView, Verdict,
};
pub use offer::Options;
pub use refused::{Cause, OrRefused, Refused, parse};
pub use request::{Join, Key, NewRoom, Request, Ticket};
pub(super) use request::{Kind, MemberId, Resumed};
