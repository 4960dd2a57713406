//! A room's results for a spreadsheet that splits cells only at semicolons, as Excel does where the comma is the
//! decimal mark.

use serde::{Deserialize, Serialize};

use crate::phrase::Phrase;
use crate::session::{Cause, OrRefused};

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
