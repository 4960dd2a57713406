//! Tests of the game and the program, as people and other crates use them.

mod game;
mod history;
mod library;
mod meanings;
mod rounds;
mod solver;
mod support;
mod table;
#[cfg(unix)]
mod terminal;
#[cfg(target_os = "linux")]
mod window;
