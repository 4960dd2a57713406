//! `boggle credits`: the notices that must travel with the program.

use std::io::{self, Write};
use std::process::ExitCode;

use crate::words::word_notices;

/// Prints the licences of the program, its words, its font and the crates that it is built from.
pub(super) fn run() -> anyhow::Result<ExitCode> {
    let words = word_notices();
    let font = include_str!("../../data/FONT-LICENSE.txt");
    let crates = include_str!("../../data/CRATE-LICENSES.txt");
    write!(
        io::stdout(),
        "# boggle\n\n{}\n{words}\n# The DejaVu font\n\n{font}\n{crates}",
        include_str!("../../LICENSE")
    )?;
    Ok(ExitCode::SUCCESS)
}
