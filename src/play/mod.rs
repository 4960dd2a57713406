//! The game: a round joined to the console and the window.

mod boggle;
mod builder;
mod commands;
mod diary;
mod layout;
mod outcome;
mod resume;
mod screens;
mod turn;

pub use self::boggle::Boggle;
pub use self::builder::BoggleBuilder;
#[cfg(feature = "cli")]
pub(crate) use self::diary::Diary;
pub use self::layout::BoggleLayout;
pub use self::outcome::Outcome;
use crate::console::note;
use crate::draw::Scene;
use crate::game::{Opponent, Round, SeatId};
use crate::window::Window;

/// The seat of the person at the console.
const PLAYER: SeatId = 0;
/// The seat of the computer.
const COMPUTER: SeatId = 1;

/// The player's opponent, if there is one.
fn opponent_of(round: &Round) -> Option<Opponent> {
    round.seats()[COMPUTER].opponent().filter(|&opponent| opponent != Opponent::None)
}

/// Opens a window, or prints a note on why there is none.
fn open_window(scene: Scene) -> Option<Window> {
    Window::open(scene)
        .inspect_err(|reason| note(format_args!("no window, since {reason}; the console has the board")))
        .ok()
}
