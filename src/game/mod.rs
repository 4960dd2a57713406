//! A round of the game: its spec, its timed events, verdicts, hints and scores. Every front end plays this one round.

mod answer;
mod event;
mod hint;
mod line;
mod opponent;
mod puzzle;
mod rank;
mod referee;
mod round;
mod seat;
mod share;
mod skill;
mod spec;
mod standing;
mod stored;
mod timing;
mod verdict;
mod winners;

#[cfg(test)]
mod tests;

pub use answer::Answer;
pub(crate) use answer::{answer, faces, path};
pub use event::{Action, Event};
pub use hint::{Hint, show_path};
pub use line::guesses_on;
pub use opponent::Opponent;
pub use puzzle::Puzzle;
pub(crate) use rank::{Feat, Feats, Rank};
pub(crate) use referee::is_on_board;
pub use referee::{Judged, Report, TypedList};
pub use round::Round;
pub use seat::{Seat, SeatId};
pub use share::Share;
pub(crate) use skill::{Skill, Trials, as_timed};
pub use spec::{Player, Spec};
pub(crate) use stored::opponent_by_name;
pub use verdict::{Refusal, RefusalKind};
pub(crate) use winners::{place_of, who_leads, who_won};
