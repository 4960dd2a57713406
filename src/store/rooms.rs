//! The server's rooms. The files `rooms-N.sql` give the tables.

use std::path::{Path, PathBuf};

use rusqlite::{Connection, MAIN_DB, params};

use super::database::Schema;
use super::fault::{Fault, Stored, damaged};
use crate::error::Result;
use crate::game::{Action, Event};
use crate::session::{Change, Move, Record, upgrade_table};

const SCHEMA: Schema = Schema {
    file_name: "rooms.sqlite",
    id: i32::from_be_bytes(*b"BogR"),
    migrations: &[
        |database| Ok(database.execute_batch(include_str!("rooms-1.sql"))?),
        |database| Ok(database.execute_batch(include_str!("rooms-2.sql"))?),
        to_third_version,
    ],
};

/// A room as it was left.
#[derive(Debug)]
pub(crate) struct StoredRoom {
    pub(crate) code: String,
    pub(crate) record: Record,
    /// When it was last changed, by the file's clock.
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

    /// Where the rooms' clock stood when it was last stored.
    pub(crate) fn clock(&self) -> Result<u64> {
        let now = self.database.query_row("SELECT now FROM clock", [], |row| row.get(0).map(i64::cast_unsigned));
        now.map_err(|error| Fault::from(error).in_file(&self.path))
    }

    /// Writes changes to rooms, by their codes, all or none, with the reading of their clock.
    pub(crate) fn write<'a>(&mut self, changes: impl Iterator<Item = (&'a str, &'a Change)>, now: u64) -> Result<()> {
        write(&mut self.database, changes, now.cast_signed()).map_err(|error| error.in_file(&self.path))
    }
}

/// Gives the file its clock, and each room its ledger.
fn to_third_version(database: &Connection) -> Stored<()> {
    database.execute_batch(include_str!("rooms-3.sql"))?;
    let mut query = database.prepare("SELECT code, state FROM rooms")?;
    let rooms: Vec<(String, String)> = query.query_map([], |row| row.try_into())?.collect::<Result<_, _>>()?;
    for (code, state) in rooms {
        let mut table = serde_json::from_str(&state).map_err(|_| damaged())?;
        upgrade_table(&mut table).ok_or_else(damaged)?;
        database.execute("UPDATE rooms SET state = ? WHERE code = ?", [table.to_string(), code])?;
    }
    Ok(())
}

/// Takes the file, and reads every room.
fn load(database: &Connection) -> Stored<Vec<StoredRoom>> {
    // An older file that is read-only has become a copy that allows only queries.
    if database.is_readonly(MAIN_DB)? || database.pragma_query_value(None, "query_only", |row| row.get(0))? {
        return Err(Fault::new("it is read-only; check its permissions, or set BOGGLE_DATA_DIR to another folder"));
    }
    database.execute_batch("PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL")?;
    // No round goes on while no server runs, but a room grows old all the same.
    database.execute_batch(
        "BEGIN EXCLUSIVE;
        UPDATE rooms SET touched = max(0, touched - 1000 * max(0, unixepoch() - (SELECT date FROM clock)));
        UPDATE clock SET date = unixepoch();
        COMMIT",
    )?;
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
fn write<'a>(database: &mut Connection, changes: impl Iterator<Item = (&'a str, &'a Change)>, now: i64) -> Stored<()> {
    let transaction = database.transaction()?;
    let run = |sql: &str, values: &[&dyn rusqlite::ToSql]| transaction.prepare_cached(sql)?.execute(values);
    run("UPDATE clock SET now = ?, date = unixepoch()", params![now])?;
    let put_table = |code: &str, table| -> Stored<usize> {
        let state = serde_json::to_string(table).map_err(|_| damaged())?;
        Ok(run("INSERT OR REPLACE INTO rooms VALUES (?, ?, ?)", params![code, state, now])?)
    };
    let add_move = |code: &str, Move { member, guess, event }: &Move| {
        let is_strike = event.action == Action::Strike;
        let row = params![code, member, guess.map(u64::cast_signed), event.word, event.at_ms.cast_signed(), is_strike];
        run("INSERT INTO moves VALUES (?, ?, ?, ?, ?, ?)", row)
    };
    for (code, change) in changes {
        if matches!(change, Change::Deal(_) | Change::Delete) {
            run("DELETE FROM moves WHERE code = ?", params![code])?;
        }
        match change {
            Change::Table(table) => {
                put_table(code, table)?;
            }
            Change::Deal(Record { table, moves }) => {
                put_table(code, table)?;
                for made in moves {
                    add_move(code, made)?;
                }
            }
            Change::Move(made) => {
                add_move(code, made)?;
                run("UPDATE rooms SET touched = ? WHERE code = ?", params![now, code])?;
            }
            Change::Delete => {
                run("DELETE FROM rooms WHERE code = ?", params![code])?;
            }
        }
    }
    Ok(transaction.commit()?)
}
