//! What the stored games add up to.

use rusqlite::Row;
use serde::Serialize;

use super::History;
use crate::error::Result;

/// How many words each list shows.
const WORDS_SHOWN: usize = 10;

/// One finished game.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct GameRow {
    /// In UTC, as RFC 3339.
    pub(crate) started: String,
    pub(crate) rules: String,
    pub(crate) board: String,
    pub(crate) opponent: String,
    pub(crate) points: i64,
    pub(crate) opponent_points: Option<i64>,
    pub(crate) common_found: i64,
    pub(crate) common_total: i64,
    pub(crate) can_set_record: bool,
    /// Parted by spaces.
    pub(crate) words: String,
}

impl GameRow {
    /// The names of the fields, for a table with no rows.
    pub(crate) const HEADER: &str =
        "started,rules,board,opponent,points,opponent_points,common_found,common_total,can_set_record,words";
}

/// The best game of one variant of the rules.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Record {
    pub(crate) rules: String,
    pub(crate) points: i64,
    /// In local time.
    pub(crate) date: String,
    pub(crate) board: String,
}

/// A common word, and how often it was missed.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Missed {
    pub(crate) word: String,
    pub(crate) times: i64,
}

/// A summary of the history, with its games, oldest first.
#[derive(Clone, Debug, Default, Serialize)]
pub(crate) struct Stats {
    pub(crate) game_count: usize,
    pub(crate) won: usize,
    pub(crate) unfinished: i64,
    pub(crate) records: Vec<Record>,
    pub(crate) longest_words: Vec<String>,
    pub(crate) most_missed: Vec<Missed>,
    pub(crate) games: Vec<GameRow>,
}

impl History {
    /// Sums up the games.
    pub(crate) fn stats(&self) -> Result<Stats> {
        let _snapshot = self.database.unchecked_transaction()?;
        let games = self.rows(
            "SELECT strftime('%FT%TZ', started, 'unixepoch'), variant, board, setup ->> '$.spec.players[1].opponent',
                points, opponent_points, common_found, common_total, can_set_record, words
            FROM games WHERE points NOT NULL ORDER BY id",
            |row| {
                Ok(GameRow {
                    started: row.get(0)?,
                    rules: row.get(1)?,
                    board: row.get(2)?,
                    opponent: row.get(3)?,
                    points: row.get(4)?,
                    opponent_points: row.get(5)?,
                    common_found: row.get(6)?,
                    common_total: row.get(7)?,
                    can_set_record: row.get(8)?,
                    words: row.get(9)?,
                })
            },
        )?;
        Ok(Stats {
            game_count: games.len(),
            won: games.iter().filter(|game| game.opponent_points.is_some_and(|theirs| game.points > theirs)).count(),
            unfinished: self
                .database
                .query_row("SELECT count(*) FROM games WHERE points IS NULL", [], |row| row.get(0))?,
            // With max(), SQLite takes the other columns from the row that has it.
            records: self.rows(
                "SELECT variant, max(points), date(started, 'unixepoch', 'localtime'), board
                FROM games WHERE can_set_record GROUP BY variant ORDER BY count(*) DESC, variant",
                |row| row.try_into().map(|(rules, points, date, board)| Record { rules, points, date, board }),
            )?,
            longest_words: self.rows(
                &format!("SELECT word FROM word_counts WHERE found ORDER BY letters DESC, word LIMIT {WORDS_SHOWN}"),
                |row| row.get(0),
            )?,
            most_missed: self.rows(
                &format!(
                    "SELECT word, missed FROM word_counts WHERE missed ORDER BY missed DESC, word LIMIT {WORDS_SHOWN}"
                ),
                |row| row.try_into().map(|(word, times)| Missed { word, times }),
            )?,
            games,
        })
    }

    /// All the rows of a query.
    fn rows<T>(&self, sql: &str, read: impl FnMut(&Row<'_>) -> rusqlite::Result<T>) -> Result<Vec<T>> {
        Ok(self.database.prepare(sql)?.query_map([], read)?.collect::<Result<_, _>>()?)
    }
}
