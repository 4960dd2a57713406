//! Tests of the game and the program, as people and other crates use them.

mod game;
mod library;
mod solver;
mod support;
#[cfg(unix)]
mod terminal;
#[cfg(target_os = "linux")]
mod window;
