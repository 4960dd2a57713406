//! Dates. SQLite knows the time zone, which spares a crate.

use rusqlite::Connection;

use crate::error::Result;

/// Tells the time and writes dates.
#[derive(Debug)]
pub struct Calendar(Connection);

impl Calendar {
    /// A calendar in the system's time zone.
    pub fn new() -> Result<Self> {
        Ok(Self(Connection::open_in_memory()?))
    }

    /// The seconds since 1970.
    pub fn now(&self) -> Result<u64> {
        Ok(self.0.query_row("SELECT unixepoch()", [], |row| row.get(0).map(i64::unsigned_abs))?)
    }

    /// The local date, in days since 1970.
    pub fn today(&self) -> Result<u64> {
        Ok(self
            .0
            .query_row("SELECT unixepoch('now', 'localtime') / 86400", [], |row| row.get(0).map(i64::unsigned_abs))?)
    }

    /// A time in UTC, as RFC 3339.
    pub fn timestamp(&self, seconds: u64) -> Result<String> {
        Ok(self.0.query_row("SELECT strftime('%FT%TZ', ?, 'unixepoch')", [seconds.cast_signed()], |row| row.get(0))?)
    }

    /// The date of a day since 1970.
    pub fn day(&self, day: u64) -> Result<String> {
        Ok(self.0.query_row("SELECT date(? * 86400, 'unixepoch')", [day.cast_signed()], |row| row.get(0))?)
    }

    /// The local date of a time, such as 2026-12-31.
    pub fn date(&self, seconds: u64) -> Result<String> {
        Ok(self.0.query_row("SELECT date(?, 'unixepoch', 'localtime')", [seconds.cast_signed()], |row| row.get(0))?)
    }
}
