//! The notices that must travel with the program, and with all that it serves.

use crate::words::word_notices;

/// The licences of the program, its words, its font and the crates that it is built from.
pub(crate) fn text() -> String {
    let own = include_str!("../LICENSE");
    let font = include_str!("../data/FONT-LICENSE.txt");
    let crates = include_str!("../data/CRATE-LICENSES.txt");
    format!("# boggle\n\n{own}\n{}\n# The DejaVu font\n\n{font}\n{crates}", word_notices())
}
