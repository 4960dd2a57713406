//! The game: a round joined to the console and the window.

mod boggle;
mod builder;
mod commands;
mod debrief;
mod desk;
mod diary;
mod facing;
mod layout;
mod outcome;
mod program;
mod puzzle;
mod screens;
mod seats;
mod turn;

pub use self::boggle::Boggle;
pub use self::builder::BoggleBuilder;
pub use self::diary::Storage;
pub use self::layout::BoggleLayout;
pub use self::outcome::Outcome;
pub use self::program::{Series, play_rounds};
