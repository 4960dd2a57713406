//! The games that are over.

use rusqlite::{Connection, TransactionBehavior, params};

use super::fault::{Stored, damaged};
use super::history::{GameId, History};
use crate::learn::{Game, days_played};

impl History {
    /// Stores the end of a game, which gives it its id and its date.
    pub(crate) fn finish(&mut self, id: GameId, game: Game) -> Stored<()> {
        let change = self.database.transaction_with_behavior(TransactionBehavior::Immediate)?;
        change.execute("DELETE FROM events WHERE game = ?", [id])?;
        let mut ended = change.prepare("DELETE FROM unfinished WHERE id = ? RETURNING started")?;
        let started = ended.query_map([id], |row| row.get(0).map(i64::unsigned_abs))?.collect::<Result<Vec<_>, _>>()?;
        drop(ended);
        if let [started] = started[..] {
            insert(&change, &Game { id: format!("{started} {id} {}", game.spec.board), started, ..game })?;
        }
        Ok(change.commit()?)
    }

    /// Adds those of some games that are new, all or none, and says how many they were.
    pub fn import(&mut self, games: &[Game]) -> Stored<usize> {
        let change = self.database.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let added = games.iter().map(|game| insert(&change, game)).sum::<Stored<usize>>()?;
        change.commit()?;
        Ok(added)
    }

    /// Every finished game, in the order of their starts.
    pub fn games(&self) -> Stored<Vec<Game>> {
        // SQLite would copy the whole text of every game to sort them.
        let mut query = self.database.prepare("SELECT game FROM finished ORDER BY rowid")?;
        let (mut rows, mut games) = (query.query([])?, Vec::<Game>::new());
        while let Some(row) = rows.next()? {
            let json = row.get_ref(0)?.as_str().map_err(|_| damaged())?;
            games.push(serde_json::from_str(json).map_err(|_| damaged())?);
        }
        games.sort_by_key(|game| game.started);
        Ok(games)
    }

    /// The days that count for the streak: those of some finished games, and those that are begun.
    pub fn streak_days(&self, games: &[Game]) -> Stored<Vec<u64>> {
        Ok([days_played(games), self.begun_days()?].concat())
    }

    /// The days of the daily boards and puzzles that are not over, but have a word.
    fn begun_days(&self) -> Stored<Vec<u64>> {
        let mut query = self.database.prepare(
            "SELECT setup ->> '$.day' AS day FROM unfinished
                WHERE day IS NOT NULL AND id IN (SELECT game FROM events WHERE kind = 'word')",
        )?;
        Ok(query.query_map([], |row| row.get(0).map(i64::unsigned_abs))?.collect::<Result<_, _>>()?)
    }

    /// How many games are not over.
    pub fn unfinished_count(&self) -> Stored<i64> {
        Ok(self.database.query_row("SELECT count(*) FROM unfinished", [], |row| row.get(0))?)
    }
}

/// Stores a game unless it is there already, and says how many rows that added.
fn insert(database: &Connection, game: &Game) -> Stored<usize> {
    let row = params![game.id, game.started.cast_signed(), serde_json::to_string(game).map_err(|_| damaged())?];
    Ok(database.prepare_cached("INSERT OR IGNORE INTO finished VALUES (?, ?, ?)")?.execute(row)?)
}
