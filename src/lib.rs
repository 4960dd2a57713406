//! Boggle against the computer, and a library that solves boards.
//!
//! Two lines play a whole game, with the board in a window and the typing in the console:
//!
//! ```no_run
//! # #[cfg(feature = "play")] {
//! let mut boggle = boggle::Boggle::new();
//! boggle.play_game();
//! # }
//! ```
//!
//! The engine needs neither:
//!
//! ```
//! use boggle::{Board, Lexicon, Rules, find_words};
//!
//! let board: Board = "stng/eiae/drls/sepo".parse()?;
//! let solution = find_words(&board, &Lexicon::english(), Rules::CLASSIC)?;
//! assert_eq!(solution.get("sting").unwrap().path().len(), 5);
//! # Ok::<(), boggle::Error>(())
//! ```
//!
//! # Features
//!
//! | Feature | Adds |
//! |---|---|
//! | none | The engine and the built-in words: boards, dice, rules, searches, the generator and [`Round`] |
//! | `play` | `Boggle` and `BoggleLayout`: the console, the window and the history |
//! | `cli` (default) | The `boggle` program, with worksheets and the server |

mod duel;
mod error;
mod phrase;
mod random;
mod text;

mod board;
mod deal;
mod decode;
mod draw;
mod game;
mod generate;
mod grade;
mod homework;
mod learn;
mod link;
mod prove;
mod reading;
mod rules;
mod score;
mod session;
mod solve;
mod stepper;
mod system;
mod tools;
mod words;

#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "play")]
mod console;
#[cfg(feature = "cli")]
mod credits;
#[cfg(feature = "play")]
mod export;
#[cfg(feature = "fuzzing")]
mod fuzzing;
#[cfg(feature = "play")]
mod play;
#[cfg(feature = "cli")]
mod server;
#[cfg(feature = "play")]
mod store;
#[cfg(feature = "play")]
mod window;

pub use board::{Board, Cell, Dice, Size, Tile};
pub use error::{Error, ErrorKind, Result};
pub use game::{Hint, Opponent, Refusal, RefusalKind, Round, SeatId};
pub use generate::{Conditions, Difficulty, Generated, Generator};
#[cfg(feature = "play")]
pub use play::{Boggle, BoggleBuilder, BoggleLayout, Outcome};
pub use rules::Rules;
pub use score::{Score, Scorer};
pub use solve::{Solution, Word, find_words};
pub use system::{Best, BestSearch};
pub use words::{Language, Lexicon, ListForm, ListReader, ListReport};

#[doc(hidden)]
pub mod internal;

/// Runs the examples of the manual as tests.
#[cfg(all(doctest, feature = "play"))]
#[doc = concat!(include_str!("../README.md"), include_str!("../docs/library.md"))]
struct Manual;
