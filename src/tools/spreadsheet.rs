//! Tables to save. Where the comma is the decimal mark, Excel splits cells only at semicolons.

use serde::{Deserialize, Serialize};

use crate::phrase::Phrase;
use crate::session::{Cause, OrRefused};
use crate::text::{no_formula, printable};

/// A table as text.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Spreadsheet {
    csv: String,
}

/// The same table with semicolons in place of its commas.
pub(super) fn with_semicolons(Spreadsheet { csv }: Spreadsheet) -> OrRefused<Spreadsheet> {
    let refuse = |error: csv::Error| Cause::BadRequest.because(Phrase::UnreadableMessage { detail: error.to_string() });
    let mut writer = csv::WriterBuilder::new().delimiter(b';').from_writer(Vec::new());
    for row in csv::ReaderBuilder::new().has_headers(false).from_reader(csv.as_bytes()).records() {
        writer.write_record(&row.map_err(refuse)?).map_err(refuse)?;
    }
    Ok(Spreadsheet { csv: String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into() })
}

/// A table to write.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Cells {
    rows: Vec<Vec<String>>,
}

/// A table with commas, in which no cell is a formula.
pub(super) fn written(Cells { rows }: Cells) -> Spreadsheet {
    let mut writer = csv::WriterBuilder::new().flexible(true).from_writer(Vec::new());
    for row in rows {
        writer.write_record(row.iter().map(|cell| no_formula(&printable(cell)))).expect("memory takes any write");
    }
    Spreadsheet { csv: String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into() }
}
