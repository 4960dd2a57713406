//! Opens one of our SQLite files, and leaves alone any that is damaged, foreign or newer.

use std::path::{Path, PathBuf};
use std::time::Duration;

use etcetera::BaseStrategy;
use rusqlite::{Connection, ErrorCode, TransactionBehavior};

use crate::error::{Error, Problem, Result};

/// How long to wait for another process that is writing.
const PATIENCE: Duration = Duration::from_secs(5);

/// A kind of file.
pub(crate) struct Schema {
    pub(crate) file_name: &'static str,
    /// SQLite's `application_id`.
    pub(crate) id: i32,
    /// The SQL that leads to each version from the one before. `user_version` counts those that have been run.
    pub(crate) migrations: &'static [&'static str],
}

/// Where the program keeps its files: `BOGGLE_DATA_DIR`, or else the platform's data folder.
pub(crate) fn data_folder() -> Result<PathBuf> {
    if let Some(folder) = std::env::var_os("BOGGLE_DATA_DIR").filter(|folder| !folder.is_empty()) {
        return Ok(folder.into());
    }
    let platform = etcetera::base_strategy::choose_native_strategy();
    Ok(platform
        .map_err(|_| Problem::Storage("there is no home folder; set BOGGLE_DATA_DIR".into()))?
        .data_dir()
        .join("boggle"))
}

impl Schema {
    /// Opens the file in a folder, making or upgrading it as needed.
    pub(crate) fn open(&self, folder: &Path) -> Result<Connection> {
        let no_folder =
            |error| Problem::Storage(format!("the folder cannot be made ({error}); set BOGGLE_DATA_DIR to another"));
        std::fs::create_dir_all(folder).map_err(|error| Error::from(no_folder(error)).in_file(folder))?;
        let path = folder.join(self.file_name);
        self.prepare(&path).map_err(|error| error.in_file(&path))
    }

    /// Opens a file, and checks it before anything is written.
    fn prepare(&self, path: &Path) -> Result<Connection> {
        let mut database = Connection::open(path)?;
        database.busy_timeout(PATIENCE)?;
        let is_current = self.version(&database)? == self.migrations.len();
        if database.query_row("PRAGMA quick_check(1)", [], |row| row.get::<_, String>(0))? != "ok" {
            return Err(damaged());
        }
        if !is_current {
            // Another process may be doing the same, so the version is read again under the lock.
            let upgrade = database.transaction_with_behavior(TransactionBehavior::Immediate)?;
            self.migrations[self.version(&upgrade)?..].iter().try_for_each(|sql| upgrade.execute_batch(sql))?;
            upgrade.pragma_update(None, "application_id", self.id)?;
            upgrade.pragma_update(None, "user_version", self.migrations.len() as i64)?;
            upgrade.commit()?;
        }
        Ok(database)
    }

    /// The version of a file that this program can use. An empty file has version 0.
    fn version(&self, database: &Connection) -> Result<usize> {
        let sql = "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema) \
                   FROM pragma_application_id, pragma_user_version";
        let (id, version, tables): (i32, i64, i64) = database.query_row(sql, [], |row| row.try_into())?;
        if version > self.migrations.len() as i64 {
            return Err(Problem::Storage("it is from a newer version of boggle; upgrade to use it".into()).into());
        }
        match usize::try_from(version) {
            Ok(version) if id == self.id || (id, version, tables) == (0, 0, 0) => Ok(version),
            _ => Err(Problem::Storage("it is another program's file; move it away".into()).into()),
        }
    }
}

/// The refusal of a damaged file.
pub(crate) fn damaged() -> Error {
    Problem::Storage("it is damaged; restore it, or move it away to start afresh".into()).into()
}

impl From<rusqlite::Error> for Error {
    fn from(error: rusqlite::Error) -> Self {
        let cure = match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) | None => return damaged(),
            Some(ErrorCode::DatabaseBusy) => "close the other program that holds it",
            Some(ErrorCode::DiskFull | ErrorCode::SystemIoFailure) => "free some space on the disk",
            Some(_) => "check its permissions, or set BOGGLE_DATA_DIR to another folder",
        };
        Problem::Storage(format!("{error}; {cure}")).into()
    }
}
