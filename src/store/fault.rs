//! What goes wrong with a file, in our own words. No error of SQLite's leaves this module.

use std::path::Path;

use rusqlite::ErrorCode;

use crate::error::{Error, failure};

/// The cause and the cure of a failure, without the name of its file.
#[derive(Debug)]
pub struct Fault(Error);

/// The result of work on a file.
pub(super) type Stored<T> = Result<T, Fault>;

impl Fault {
    /// One with a sentence that names both.
    pub(super) fn new(sentence: impl Into<String>) -> Self {
        Self(failure(sentence))
    }

    /// The error that tells of it.
    pub fn in_file(self, path: &Path) -> Error {
        self.0.in_file(path)
    }
}

/// The refusal of a damaged file.
pub(super) fn damaged() -> Fault {
    Fault::new("it is damaged; restore it, or move it away to start afresh")
}

impl From<Error> for Fault {
    fn from(error: Error) -> Self {
        Self(error)
    }
}

impl From<rusqlite::Error> for Fault {
    fn from(error: rusqlite::Error) -> Self {
        let cure = match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) | None => return damaged(),
            Some(ErrorCode::DatabaseBusy) => "close the other program that holds it",
            Some(ErrorCode::DiskFull | ErrorCode::SystemIoFailure) => "free some space on the disk",
            Some(_) => "check its permissions, or set BOGGLE_DATA_DIR to another folder",
        };
        Self::new(format!("{error}; {cure}"))
    }
}
