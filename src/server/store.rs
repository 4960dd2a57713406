//! The rooms in SQLite. One thread writes all that waits as one transaction, so words share a wait for the disk.

use std::path::Path;
use std::sync::mpsc;
use std::thread::{self, JoinHandle};

use rusqlite::{Connection, params};
use tokio::sync::oneshot;

use super::now;
use super::protocol::{Cause, MemberId, Outcome};
use super::table::Table;
use crate::console::warn;
use crate::error::{Error, Result};
use crate::history::{Schema, damaged};

const SCHEMA: Schema = Schema {
    file_name: "rooms.sqlite",
    id: i32::from_be_bytes(*b"BogR"),
    migrations: &[include_str!("version-1.sql")],
};

/// A good guess, or a hint.
#[derive(Clone, Debug)]
pub(super) struct Move {
    pub(super) member: MemberId,
    /// The id of a guess.
    pub(super) guess: Option<u64>,
    pub(super) word: String,
    /// Milliseconds since the round began.
    pub(super) at: u64,
}

/// A room as it was left.
#[derive(Debug)]
pub(super) struct StoredRoom {
    pub(super) code: String,
    pub(super) table: Table,
    pub(super) moves: Vec<Move>,
    pub(super) touched: u64,
}

/// A change to one room.
#[derive(Debug)]
pub(super) enum Change {
    Table(Table),
    /// A table with a new round, which has no moves yet.
    Deal(Table),
    Move(Move),
    Delete,
}

/// A change, and who waits for it.
type Job = (String, Change, oneshot::Sender<()>);

/// The way to the writer, which ends when the last of these is dropped.
#[derive(Clone, Debug)]
pub(super) struct Store(mpsc::Sender<Job>);

impl Store {
    /// Opens the file for this process alone, and gives the rooms in it and the writer's thread.
    pub(super) fn open(folder: &Path) -> Result<(Self, Vec<StoredRoom>, JoinHandle<()>)> {
        let (mut database, path) = (SCHEMA.open(folder)?, folder.join(SCHEMA.file_name));
        let rooms = load(&database).map_err(|error| error.in_file(&path))?;
        let (sender, jobs) = mpsc::channel::<Job>();
        let writer = thread::Builder::new().name("store".into()).spawn(move || {
            let mut has_failed = false;
            while let Ok(first) = jobs.recv() {
                let batch: Vec<Job> = [first].into_iter().chain(jobs.try_iter()).collect();
                let written = write(&mut database, &batch).map_err(|error| error.in_file(&path));
                let had_failed = std::mem::replace(&mut has_failed, written.is_err());
                match written {
                    Ok(()) => batch.into_iter().for_each(|(.., reply)| reply.send(()).unwrap_or_default()),
                    Err(error) if !had_failed => {
                        warn(format_args!("moves are refused until they can be stored: {error}"))
                    }
                    Err(_) => {}
                }
            }
        })?;
        Ok((Self(sender), rooms, writer))
    }

    /// Returns once a change is on the disk.
    pub(super) async fn save(&self, code: &str, change: Change) -> Outcome<()> {
        let (reply, written) = oneshot::channel();
        let _ = self.0.send((code.into(), change, reply));
        written.await.map_err(|_| Cause::Unavailable.because("The server could not store that. Try again in a moment."))
    }
}

/// Takes the file, and reads every room.
fn load(database: &Connection) -> Result<Vec<StoredRoom>> {
    // A build of SQLite may sync a write-ahead log less often by default, which a power cut would show.
    database.execute_batch("PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL")?;
    database.execute_batch("BEGIN EXCLUSIVE; COMMIT")?;
    let mut moves = database.prepare("SELECT member, guess, word, at_ms FROM moves WHERE code = ? ORDER BY rowid")?;
    let read_move = |(member, guess, word, at): (_, Option<i64>, _, i64)| Move {
        member,
        guess: guess.map(i64::cast_unsigned),
        word,
        at: at.cast_unsigned(),
    };
    let read_room = |(code, state, touched): (String, String, i64)| {
        let moves = moves.query_map([&code], |row| row.try_into().map(read_move))?.collect::<Result<_, _>>()?;
        Ok(StoredRoom {
            table: serde_json::from_str(&state).map_err(|_| damaged())?,
            code,
            moves,
            touched: touched.cast_unsigned(),
        })
    };
    let mut rooms = database.prepare("SELECT code, state, touched FROM rooms")?;
    rooms.query_map([], |row| row.try_into())?.collect::<Result<Vec<_>, _>>()?.into_iter().map(read_room).collect()
}

/// Writes a batch, whole or not at all.
fn write(database: &mut Connection, batch: &[Job]) -> Result<(), Error> {
    let (changes, now) = (database.transaction()?, now().cast_signed());
    let run = |sql: &str, values: &[&dyn rusqlite::ToSql]| changes.prepare_cached(sql)?.execute(values);
    for (code, change, _) in batch {
        if matches!(change, Change::Deal(_) | Change::Delete) {
            run("DELETE FROM moves WHERE code = ?", params![code])?;
        }
        match change {
            Change::Table(table) | Change::Deal(table) => {
                let state = serde_json::to_string(table).map_err(|_| damaged())?;
                run("INSERT OR REPLACE INTO rooms VALUES (?, ?, ?)", params![code, state, now])?
            }
            Change::Move(Move { member, guess, word, at }) => {
                run(
                    "INSERT INTO moves VALUES (?, ?, ?, ?, ?)",
                    params![code, member, guess.map(u64::cast_signed), word, at.cast_signed()],
                )?;
                run("UPDATE rooms SET touched = ? WHERE code = ?", params![now, code])?
            }
            Change::Delete => run("DELETE FROM rooms WHERE code = ?", params![code])?,
        };
    }
    Ok(changes.commit()?)
}
