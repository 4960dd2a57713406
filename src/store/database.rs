//! Opens one of our SQLite files, and leaves alone any that is damaged, foreign or newer.

use std::path::{Path, PathBuf};
use std::time::Duration;

use etcetera::BaseStrategy;
use rusqlite::{Connection, MAIN_DB, TransactionBehavior};

use super::fault::{Fault, Stored, damaged};
use crate::error::{Result, failure};

/// How long to wait for another process that is writing.
const PATIENCE: Duration = Duration::from_secs(5);

/// A kind of file.
pub(super) struct Schema {
    pub(super) file_name: &'static str,
    /// SQLite's `application_id`.
    pub(super) id: i32,
    /// What leads to each version from the one before. `user_version` counts those that have been run.
    pub(super) migrations: &'static [fn(&Connection) -> Stored<()>],
}

/// Where the program keeps its files: `BOGGLE_DATA_DIR`, or else the platform's data folder.
pub fn data_folder() -> Result<PathBuf> {
    if let Some(folder) = std::env::var_os("BOGGLE_DATA_DIR").filter(|folder| !folder.is_empty()) {
        return Ok(folder.into());
    }
    let platform = etcetera::base_strategy::choose_native_strategy();
    Ok(platform.map_err(|_| failure("there is no home folder; set BOGGLE_DATA_DIR"))?.data_dir().join("boggle"))
}

impl Schema {
    /// Opens the file in a folder, making or upgrading it as needed.
    pub(super) fn open(&self, folder: &Path) -> Result<Connection> {
        let no_folder = |error| failure(format!("the folder cannot be made ({error}); set BOGGLE_DATA_DIR to another"));
        std::fs::create_dir_all(folder).map_err(|error| no_folder(error).in_file(folder))?;
        let path = folder.join(self.file_name);
        self.prepare(&path).map_err(|fault| fault.in_file(&path))
    }

    /// Opens a file, and checks it before anything is written.
    fn prepare(&self, path: &Path) -> Stored<Connection> {
        let mut database = Connection::open(path)?;
        database.busy_timeout(PATIENCE)?;
        let is_current = self.version(&database)? == self.migrations.len();
        if database.query_row("PRAGMA quick_check(1)", [], |row| row.get::<_, String>(0))? != "ok" {
            return Err(damaged());
        }
        // EXTRA also syncs the folder once a journal is deleted. On macOS, only fullfsync reaches the disk itself.
        database
            .execute_batch("PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON; PRAGMA checkpoint_fullfsync = ON")?;
        if is_current {
            return Ok(database);
        }
        if database.is_readonly(MAIN_DB)? {
            // An older file that cannot be written is still read, from a copy in memory.
            let mut copy = Connection::open_in_memory()?;
            copy.restore(MAIN_DB, path, None::<fn(_)>)?;
            self.upgrade(&mut copy)?;
            copy.pragma_update(None, "query_only", true)?;
            return Ok(copy);
        }
        self.upgrade(&mut database).map(|()| database)
    }

    /// Brings a file up to the latest version, whole or not at all.
    fn upgrade(&self, database: &mut Connection) -> Stored<()> {
        // Another process may be doing the same, so the version is read again under the lock.
        let upgrade = database.transaction_with_behavior(TransactionBehavior::Immediate)?;
        self.migrations[self.version(&upgrade)?..].iter().try_for_each(|migration| migration(&upgrade))?;
        upgrade.pragma_update(None, "application_id", self.id)?;
        upgrade.pragma_update(None, "user_version", self.migrations.len() as i64)?;
        Ok(upgrade.commit()?)
    }

    /// The version of a file that this program can use. An empty file has version 0.
    fn version(&self, database: &Connection) -> Stored<usize> {
        let sql = "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema) \
                   FROM pragma_application_id, pragma_user_version";
        let (id, version, tables): (i32, i64, i64) = database.query_row(sql, [], |row| row.try_into())?;
        if id == self.id && version > self.migrations.len() as i64 {
            return Err(Fault::new("it is from a newer version of boggle; upgrade to use it"));
        }
        match usize::try_from(version) {
            Ok(version) if id == self.id || (id, version, tables) == (0, 0, 0) => Ok(version),
            _ => Err(Fault::new("it is another program's file; move it away")),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_opened_with_the_settings_that_outlast_a_power_cut() {
        let folder = tempfile::tempdir().unwrap();
        let database = Schema { file_name: "test", id: 1, migrations: &[|_| Ok(())] }.open(folder.path()).unwrap();
        let setting = |name| database.pragma_query_value(None, name, |row| row.get::<_, i64>(0)).unwrap();
        assert_eq!(["synchronous", "fullfsync"].map(setting), [3, 1]);
    }
}
