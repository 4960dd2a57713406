//! The server's rooms. `rooms-1.sql` and `rooms-2.sql` give the tables.

use std::path::{Path, PathBuf};

use rusqlite::{Connection, MAIN_DB, params};

use super::database::{Schema, damaged};
use crate::error::{Result, failure};
use crate::game::{Action, Event};
use crate::session::{Change, Move, Record};

const SCHEMA: Schema = Schema {
    file_name: "rooms.sqlite",
    id: i32::from_be_bytes(*b"BogR"),
    migrations: &[
        |database| Ok(database.execute_batch(include_str!("rooms-1.sql"))?),
        |database| Ok(database.execute_batch(include_str!("rooms-2.sql"))?),
    ],
};

/// A room as it was left.
#[derive(Debug)]
pub(crate) struct StoredRoom {
    pub(crate) code: String,
    pub(crate) record: Record,
    /// When it was last changed, in milliseconds since 1970.
    pub(crate) touched: u64,
}

/// The open file, which no other process can use meanwhile.
#[derive(Debug)]
pub(crate) struct RoomsFile {
    database: Connection,
    path: PathBuf,
}

impl RoomsFile {
    /// Takes the file in a folder, and reads every room.
    pub(crate) fn open(folder: &Path) -> Result<(Self, Vec<StoredRoom>)> {
        let (database, path) = (SCHEMA.open(folder)?, folder.join(SCHEMA.file_name));
        let rooms = load(&database).map_err(|error| error.in_file(&path))?;
        Ok((Self { database, path }, rooms))
    }

    /// Writes changes to rooms, by their codes, all or none.
    pub(crate) fn write<'a>(&mut self, changes: impl Iterator<Item = (&'a str, &'a Change)>, now: u64) -> Result<()> {
        write(&mut self.database, changes, now.cast_signed()).map_err(|error| error.in_file(&self.path))
    }
}

/// Takes the file, and reads every room.
fn load(database: &Connection) -> Result<Vec<StoredRoom>> {
    // An older file that is read-only has become a copy that allows only queries.
    if database.is_readonly(MAIN_DB)? || database.pragma_query_value(None, "query_only", |row| row.get(0))? {
        return Err(failure("it is read-only; check its permissions, or set BOGGLE_DATA_DIR to another folder"));
    }
    database.execute_batch("PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL")?;
    database.execute_batch("BEGIN EXCLUSIVE; COMMIT")?;
    let mut moves =
        database.prepare("SELECT member, guess, word, at_ms, is_strike FROM moves WHERE code = ? ORDER BY rowid")?;
    let read_move = |(member, guess, word, at, is_strike): (_, Option<i64>, _, i64, bool)| {
        let action = match guess {
            Some(_) => Action::Word,
            None if is_strike => Action::Strike,
            None => Action::Hint,
        };
        Move { member, guess: guess.map(i64::cast_unsigned), event: Event { action, word, at_ms: at.cast_unsigned() } }
    };
    let read_room = |(code, state, touched): (String, String, i64)| {
        let moves = moves.query_map([&code], |row| row.try_into().map(read_move))?.collect::<Result<_, _>>()?;
        let record = Record { table: serde_json::from_str(&state).map_err(|_| damaged())?, moves };
        Ok(StoredRoom { code, record, touched: touched.cast_unsigned() })
    };
    let mut rooms = database.prepare("SELECT code, state, touched FROM rooms")?;
    rooms.query_map([], |row| row.try_into())?.collect::<Result<Vec<_>, _>>()?.into_iter().map(read_room).collect()
}

/// Writes changes as one transaction.
fn write<'a>(database: &mut Connection, changes: impl Iterator<Item = (&'a str, &'a Change)>, now: i64) -> Result<()> {
    let transaction = database.transaction()?;
    let run = |sql: &str, values: &[&dyn rusqlite::ToSql]| transaction.prepare_cached(sql)?.execute(values);
    for (code, change) in changes {
        if matches!(change, Change::Deal(_) | Change::Delete) {
            run("DELETE FROM moves WHERE code = ?", params![code])?;
        }
        match change {
            Change::Table(table) | Change::Deal(table) => {
                let state = serde_json::to_string(table).map_err(|_| damaged())?;
                run("INSERT OR REPLACE INTO rooms VALUES (?, ?, ?)", params![code, state, now])?
            }
            Change::Move(Move { member, guess, event }) => {
                let row = params![
                    code,
                    member,
                    guess.map(u64::cast_signed),
                    event.word,
                    event.at_ms.cast_signed(),
                    event.action == Action::Strike
                ];
                run("INSERT INTO moves VALUES (?, ?, ?, ?, ?, ?)", row)?;
                run("UPDATE rooms SET touched = ? WHERE code = ?", params![now, code])?
            }
            Change::Delete => run("DELETE FROM rooms WHERE code = ?", params![code])?,
        };
    }
    Ok(transaction.commit()?)
}
