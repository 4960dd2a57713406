//! Any text as rows of cells, and the part that each row and cell plays. `docs/formats.md` gives the rules.

mod heading;
mod json;
mod labels;
mod roles;
mod rows;

pub(crate) use heading::{Top, is_heading, is_title_over, most};
pub(crate) use json::{json_in, json_rows};
pub(crate) use labels::Label;
pub use roles::{ColumnChoice, Corrections, LineRole, Players, ReadCell, ReadRow, Reading, Role};
pub(crate) use rows::{Cut, DELIMITERS, Row, SAMPLE_ROWS, has_letters, is_capitalised, is_sentence, rows, tidy, words};
