//! Storing a game as it is played, and finding it again. `history-1.sql` and `history-2.sql` give the tables.

use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::{Connection, OptionalExtension, TransactionBehavior, params};

use super::Setup;
use super::claim::Claim;
use super::database::{Schema, damaged};
use super::setup::{shape, variant};
use super::upgrade::to_second_version;
use crate::error::{Result, failure};
use crate::game::{Action, Event, Round, SeatId, Share};
use crate::solve::Word;
use crate::words::{HouseWords, Language};

const SCHEMA: Schema = Schema {
    file_name: "history.sqlite",
    id: i32::from_be_bytes(*b"BogH"),
    migrations: &[|database| Ok(database.execute_batch(include_str!("history-1.sql"))?), to_second_version],
};

/// A game's row.
pub(crate) type GameId = i64;

/// How each action is stored.
const ACTIONS: [(&str, Action); 4] =
    [("word", Action::Word), ("hint", Action::Hint), ("allow", Action::Allow), ("ban", Action::Ban)];

/// An unfinished game.
#[derive(Clone, Debug)]
pub struct SavedGame {
    pub(crate) id: GameId,
    /// How it began.
    pub setup: Setup,
    pub(crate) elapsed: Duration,
    pub(crate) events: Vec<Event>,
}

/// An open history. Each change is one transaction, on the disk when its call returns.
#[derive(Debug)]
pub struct History {
    pub(super) database: Connection,
    path: PathBuf,
    /// On the game that is being played.
    claim: Option<Claim>,
}

/// A time as it is stored.
fn milliseconds(time: Duration) -> i64 {
    time.as_millis().try_into().unwrap_or(i64::MAX)
}

impl History {
    /// Opens the history in a folder, or starts one.
    pub(crate) fn open(folder: &Path) -> Result<Self> {
        Ok(Self { database: SCHEMA.open(folder)?, path: folder.join(SCHEMA.file_name), claim: None })
    }

    /// Opens the history in a folder, if there is one.
    pub fn open_existing(folder: &Path) -> Result<Option<Self>> {
        folder.join(SCHEMA.file_name).exists().then(|| Self::open(folder)).transpose()
    }

    /// Its file.
    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    /// Stores the start of a game.
    pub(crate) fn begin(&mut self, setup: &Setup) -> Result<GameId> {
        let (spec, json) = (&setup.spec, serde_json::to_string(setup).map_err(|_| damaged())?);
        let change = self.database.transaction_with_behavior(TransactionBehavior::Immediate)?;
        change.execute(
            "INSERT INTO games (started, board, shape, variant, setup) VALUES (unixepoch(), ?, ?, ?, ?)",
            params![spec.board.to_string(), shape(&spec.board), variant(spec), json],
        )?;
        // The game is claimed before anyone else can see it.
        let game = change.last_insert_rowid();
        self.claim = Claim::take(&self.path, game);
        change.commit()?;
        Ok(game)
    }

    /// Stores an event, unless its game is over. An allowed or a banned word is remembered for later games in any case.
    pub(crate) fn add(
        &mut self,
        game: GameId,
        language: Language,
        Event { action, word, at_ms }: &Event,
    ) -> Result<()> {
        let change = self.database.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let (kind, at_ms) =
            (ACTIONS.iter().find(|(_, other)| other == action).map(|(name, _)| name), at_ms.cast_signed());
        if change.execute("UPDATE games SET elapsed_ms = ? WHERE id = ? AND points IS NULL", [at_ms, game])? > 0 {
            change.execute("INSERT INTO moves VALUES (?, ?, ?, ?)", params![game, kind, word, at_ms])?;
        }
        if matches!(action, Action::Allow | Action::Ban) {
            let row = params![language.code(), language.fold(word), word, *action == Action::Allow];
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
        // Where files cannot be locked, the same game may have been resumed in two terminals.
        if !is_open {
            return Ok(false);
        }
        let (seat, common) = (round.seat(player), Share::of(round, player, Word::is_common));
        let points = |id| round.score(id) as i64;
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

    /// Takes up the unfinished game that was begun last, of those that nobody is playing.
    pub fn take_unfinished(&mut self) -> Result<Option<SavedGame>> {
        let mut query = self.database.prepare("SELECT id FROM games WHERE points IS NULL ORDER BY id DESC")?;
        let ids: Vec<GameId> = query.query_map([], |row| row.get(0))?.collect::<Result<_, _>>()?;
        let Some((id, claim)) = ids.iter().find_map(|&id| Some((id, Claim::take(&self.path, id)?))) else {
            const LIVE: &str =
                "the unfinished game is being played in another terminal; finish it there, or leave it with Ctrl-C";
            return if ids.is_empty() { Ok(None) } else { Err(failure(LIVE)) };
        };
        self.claim = Some(claim);
        // It is read only now, since it may have been played on up to the claim.
        let sql = "SELECT setup, elapsed_ms FROM games WHERE id = ? AND points IS NULL";
        let row = self.database.query_row(sql, [id], |row| <(String, i64)>::try_from(row)).optional()?;
        let Some((setup, elapsed)) = row else { return Ok(None) };
        let mut events = Vec::new();
        let mut query = self.database.prepare("SELECT kind, word, at_ms FROM moves WHERE game = ? ORDER BY rowid")?;
        for row in query.query_map([id], |row| <(String, String, i64)>::try_from(row))? {
            let (kind, word, at_ms) = row?;
            let (_, action) = ACTIONS.into_iter().find(|(name, _)| *name == kind).ok_or_else(damaged)?;
            events.push(Event { action, word, at_ms: at_ms.unsigned_abs() });
        }
        let setup = serde_json::from_str(&setup).map_err(|_| damaged())?;
        Ok(Some(SavedGame { id, setup, elapsed: Duration::from_millis(elapsed.unsigned_abs()), events }))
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
