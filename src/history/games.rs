//! Storing a game as it is played, and finding it again.

use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::{Connection, OptionalExtension, TransactionBehavior, params};

use super::Setup;
use super::database::{Schema, damaged};
use super::setup::variant;
use crate::board::Board;
use crate::error::Result;
use crate::game::{Round, SeatId};
use crate::solve::Word;
use crate::words::{HouseWords, Language};

const SCHEMA: Schema = Schema {
    file_name: "history.sqlite",
    id: i32::from_be_bytes(*b"BogH"),
    migrations: &[include_str!("version-1.sql")],
};

/// A game's row.
pub(crate) type GameId = i64;

/// What a player can do that changes a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MoveKind {
    Word,
    Hint,
    Allow,
    Ban,
}

impl MoveKind {
    /// How it is stored.
    fn name(self) -> &'static str {
        ["word", "hint", "allow", "ban"][self as usize]
    }
}

/// One thing that a player did.
#[derive(Clone, Debug)]
pub(crate) struct Move {
    pub(crate) kind: MoveKind,
    pub(crate) word: String,
    pub(crate) at: Duration,
}

/// An unfinished game.
#[derive(Clone, Debug)]
pub(crate) struct SavedGame {
    pub(crate) id: GameId,
    pub(crate) board: String,
    pub(crate) setup: Setup,
    pub(crate) elapsed: Duration,
    pub(crate) moves: Vec<Move>,
}

/// An open history. Each change is one transaction, on the disk when its call returns.
#[derive(Debug)]
pub(crate) struct History {
    pub(super) database: Connection,
    path: PathBuf,
}

/// A time as it is stored.
fn milliseconds(time: Duration) -> i64 {
    time.as_millis().try_into().unwrap_or(i64::MAX)
}

impl History {
    /// Opens the history in a folder, or starts one.
    pub(crate) fn open(folder: &Path) -> Result<Self> {
        Ok(Self { database: SCHEMA.open(folder)?, path: folder.join(SCHEMA.file_name) })
    }

    /// Opens the history in a folder, if there is one.
    pub(crate) fn open_existing(folder: &Path) -> Result<Option<Self>> {
        folder.join(SCHEMA.file_name).exists().then(|| Self::open(folder)).transpose()
    }

    /// Its file.
    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    /// Stores the start of a game.
    pub(crate) fn begin(&self, round: &Round, setup: &Setup) -> Result<GameId> {
        let (board, setup) = (round.board(), serde_json::to_string(setup).map_err(|_| damaged())?);
        self.database.execute(
            "INSERT INTO games (started, board, shape, variant, setup) VALUES (unixepoch(), ?, ?, ?, ?)",
            params![board.to_string(), shape(board), variant(round.rules(), board.language()), setup],
        )?;
        Ok(self.database.last_insert_rowid())
    }

    /// Stores a move. An allowed or a banned word is also remembered for later games.
    pub(crate) fn add(&mut self, game: GameId, language: Language, Move { kind, word, at }: &Move) -> Result<()> {
        let change = self.database.transaction_with_behavior(TransactionBehavior::Immediate)?;
        change.execute("INSERT INTO moves VALUES (?, ?, ?, ?)", params![game, kind.name(), word, milliseconds(*at)])?;
        change.execute("UPDATE games SET elapsed_ms = ? WHERE id = ?", [milliseconds(*at), game])?;
        if matches!(kind, MoveKind::Allow | MoveKind::Ban) {
            let row = params![language.code(), language.fold(word), word, *kind == MoveKind::Allow];
            change.execute("INSERT OR REPLACE INTO house_words VALUES (?, ?, ?, ?)", row)?;
        }
        Ok(change.commit()?)
    }

    /// Stores how far a game's clock has run.
    pub(crate) fn set_elapsed(&self, game: GameId, elapsed: Duration) -> Result<()> {
        Ok(self
            .database
            .execute("UPDATE games SET elapsed_ms = ? WHERE id = ?", [milliseconds(elapsed), game])
            .map(drop)?)
    }

    /// Stores the end of a game, and says whether it beat an earlier record.
    ///
    /// A game sets no record if it had hints or new house words, or if the board's answers had been shown before.
    pub(crate) fn finish(
        &mut self,
        game: GameId,
        round: &Round,
        player: SeatId,
        opponent: Option<SeatId>,
    ) -> Result<bool> {
        let change = self.database.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let (is_open, is_unaided, record): (bool, bool, Option<i64>) = change.query_row(
            "SELECT points IS NULL,
                NOT EXISTS (SELECT 1 FROM games WHERE shape = this.shape AND points NOT NULL)
                    AND NOT EXISTS (SELECT 1 FROM moves WHERE game = this.id AND kind IN ('hint', 'allow')),
                (SELECT max(points) FROM games WHERE variant = this.variant AND can_set_record)
            FROM games AS this WHERE id = ?",
            [game],
            |row| row.try_into(),
        )?;
        // The same game may have been resumed in two terminals.
        if !is_open {
            return Ok(false);
        }
        let (seat, common) = (&round.seats()[player], round.share(player, Word::is_common));
        let points = |id| round.standing(id).points as i64;
        let words = seat.words().map(Word::text).collect::<Vec<_>>().join(" ");
        change.execute(
            "UPDATE games SET points = ?, opponent_points = ?, words = ?, common_found = ?, common_total = ?,
                can_set_record = ? WHERE id = ?",
            params![
                points(player),
                opponent.map(points),
                words,
                common.found as i64,
                common.total as i64,
                is_unaided,
                game
            ],
        )?;
        change.execute("DELETE FROM moves WHERE game = ?", [game])?;
        let mut count = change.prepare(
            "INSERT INTO word_counts VALUES (?, ?, ?, ?4, NOT ?4)
            ON CONFLICT DO UPDATE SET found = found + excluded.found, missed = missed + excluded.missed",
        )?;
        for word in round.solution().words() {
            let is_found = seat.has(word.letters());
            let is_counted = if is_found { !seat.had_hint_of(word) } else { word.is_common() };
            if is_counted {
                count.execute(params![round.board().language().code(), word.text(), word.length() as i64, is_found])?;
            }
        }
        drop(count);
        change.commit()?;
        Ok(is_unaided && record.is_some_and(|record| points(player) > record))
    }

    /// The game that was begun last and not finished.
    pub(crate) fn unfinished(&self) -> Result<Option<SavedGame>> {
        let sql = "SELECT id, board, setup, elapsed_ms FROM games WHERE points IS NULL ORDER BY id DESC LIMIT 1";
        let row = self.database.query_row(sql, [], |row| <(GameId, String, String, i64)>::try_from(row)).optional()?;
        let Some((id, board, setup, elapsed)) = row else { return Ok(None) };
        let time = |milliseconds: i64| Duration::from_millis(milliseconds.unsigned_abs());
        let mut moves = Vec::new();
        let mut query = self.database.prepare("SELECT kind, word, at_ms FROM moves WHERE game = ? ORDER BY rowid")?;
        for row in query.query_map([id], |row| <(String, String, i64)>::try_from(row))? {
            let (name, word, at) = row?;
            let kinds = [MoveKind::Word, MoveKind::Hint, MoveKind::Allow, MoveKind::Ban];
            moves.push(Move {
                kind: kinds.into_iter().find(|kind| kind.name() == name).ok_or_else(damaged)?,
                word,
                at: time(at),
            });
        }
        let setup = serde_json::from_str(&setup).map_err(|_| damaged())?;
        Ok(Some(SavedGame { id, board, setup, elapsed: time(elapsed), moves }))
    }

    /// The words that the player has allowed and banned in a language.
    pub(crate) fn house_words(&self, language: Language) -> Result<HouseWords> {
        let mut query = self.database.prepare("SELECT word FROM house_words WHERE language = ? AND is_allowed = ?")?;
        let mut words = |is_allowed: bool| {
            query.query_map(params![language.code(), is_allowed], |row| row.get(0))?.collect::<Result<_, _>>()
        };
        Ok(HouseWords { allowed: words(true)?, banned: words(false)?, is_clean: false })
    }
}

/// A text that a board shares with its turns and mirror images, which have the same words.
fn shape(board: &Board) -> String {
    let mut rows: Vec<Vec<&str>> = board.rows().map(|row| row.iter().map(|tile| tile.written()).collect()).collect();
    let images = (0..8).map(|step| {
        if step % 2 == 0 {
            rows.reverse();
        } else {
            rows = (0..rows[0].len()).map(|column| rows.iter().map(|row| row[column]).collect()).collect();
        }
        rows.iter().map(|row| row.join(",")).collect::<Vec<_>>().join("/")
    });
    images.min().unwrap_or_default()
}
