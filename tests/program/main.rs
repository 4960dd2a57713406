//! Tests of the game and the program, as people and other crates use them.

mod clean;
mod client;
mod files;
mod game;
#[cfg(unix)]
mod grade;
mod guards;
mod help;
mod history;
mod languages;
mod learning;
mod library;
mod meanings;
mod promises;
mod proof;
mod protocol;
mod reading;
mod rooms;
mod rounds;
mod solver;
mod spelling;
mod support;
mod table;
#[cfg(unix)]
mod terminal;
#[cfg(target_os = "linux")]
mod window;
