//! `boggle credits`: the notices that must travel with the program.

use std::io::{self, Write};
use std::process::ExitCode;

use crate::credits;

/// Prints them.
pub(super) fn run() -> anyhow::Result<ExitCode> {
    io::stdout().write_all(credits::text().as_bytes())?;
    Ok(ExitCode::SUCCESS)
}
