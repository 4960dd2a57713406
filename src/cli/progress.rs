//! A line of progress on stderr, which shows only on a terminal.

use std::io::{self, IsTerminal};

use indicatif::{ProgressBar, ProgressStyle};

/// A line with a spinner and the time, then an `indicatif` template.
pub(super) fn line(template: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(&format!("{{spinner}} {{elapsed}}  {template}"));
    ProgressBar::no_length().with_style(style.expect("the templates are fixed"))
}

/// The same for work that prints as it goes. Where the results go to the terminal, they are the progress.
pub(super) fn beside_results(template: &str) -> ProgressBar {
    if io::stdout().is_terminal() { ProgressBar::hidden() } else { line(template) }
}
