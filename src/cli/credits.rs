//! `boggle credits`: the notices that must travel with the program.

use std::io::{self, Write};
use std::process::ExitCode;

/// Prints the licences of the program, its words and its font.
pub(super) fn run() -> anyhow::Result<ExitCode> {
    let words = include_str!("../../data/words/LICENSES.md");
    let font = include_str!("../../data/FONT-LICENSE.txt");
    write!(io::stdout(), "# boggle\n\n{}\n{words}\n# The DejaVu font\n\n{font}", include_str!("../../LICENSE"))?;
    Ok(ExitCode::SUCCESS)
}
