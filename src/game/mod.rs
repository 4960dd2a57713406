//! A round of the game: its spec, its timed events, verdicts, hints and scores. Every front end plays this one round.

mod event;
mod hint;
mod line;
mod opponent;
mod referee;
mod round;
mod seat;
mod share;
mod spec;
mod standing;
mod verdict;

#[cfg(test)]
mod tests;

pub use event::{Action, Event};
pub use hint::{Hint, show_path};
pub use line::guesses_on;
pub use opponent::Opponent;
pub use referee::{Judged, Report, TypedList};
pub use round::Round;
pub use seat::{Seat, SeatId};
pub use share::Share;
pub(crate) use spec::opponent_by_name;
pub use spec::{Player, Spec, opponent_seed};
pub use verdict::{Refusal, RefusalKind};
