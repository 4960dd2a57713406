//! Storing a game as it is played, and finding it again. The files `history-N.sql` give the tables.

use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::{Connection, OptionalExtension, TransactionBehavior, params};

use super::Setup;
use super::claim::Claim;
use super::database::Schema;
use super::fault::{Fault, Stored, damaged};
use super::second_version::to_second_version;
use super::third_version::to_third_version;
use crate::error::Result;
use crate::game::{Action, Event};
use crate::words::{HouseWords, Language};

const SCHEMA: Schema = Schema {
    file_name: "history.sqlite",
    id: i32::from_be_bytes(*b"BogH"),
    migrations: &[
        |database| Ok(database.execute_batch(include_str!("history-1.sql"))?),
        to_second_version,
        to_third_version,
    ],
};

/// A game's row.
pub(crate) type GameId = i64;

/// How each action is stored.
const ACTIONS: [(&str, Action); 5] = [
    ("word", Action::Word),
    ("hint", Action::Hint),
    ("allow", Action::Allow),
    ("ban", Action::Ban),
    ("strike", Action::Strike),
];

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

/// Claims a game of the history at some path, unless another process has.
fn claim(history: &Path, game: GameId) -> Stored<Option<Claim>> {
    Claim::take(history.with_file_name(format!("game-{game}.lock"))).map_err(|error| {
        Fault::new(format!(
            "the game cannot be locked against other terminals ({error}); check the folder's permissions, \
             or set BOGGLE_DATA_DIR to another"
        ))
    })
}

impl History {
    /// Opens the history in a folder, or starts one.
    pub fn open(folder: &Path) -> Result<Self> {
        Ok(Self { database: SCHEMA.open(folder)?, path: folder.join(SCHEMA.file_name), claim: None })
    }

    /// Opens the history in a folder, if there is one.
    pub fn open_existing(folder: &Path) -> Result<Option<Self>> {
        folder.join(SCHEMA.file_name).exists().then(|| Self::open(folder)).transpose()
    }

    /// Its file.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Stores the start of a game.
    pub(crate) fn begin(&mut self, setup: &Setup) -> Stored<GameId> {
        let json = serde_json::to_string(setup).map_err(|_| damaged())?;
        let change = self.database.transaction_with_behavior(TransactionBehavior::Immediate)?;
        change.execute("INSERT INTO unfinished (started, setup) VALUES (unixepoch(), ?)", [json])?;
        // The game is claimed before anyone else can see it. If that fails, so does their try to take it over.
        let game = change.last_insert_rowid();
        self.claim = claim(&self.path, game).ok().flatten();
        change.commit()?;
        Ok(game)
    }

    /// Stores an event, unless its game is over. An allowed or a banned word is remembered for later games in any case.
    pub(crate) fn add(
        &mut self,
        game: GameId,
        language: Language,
        Event { action, word, at_ms }: &Event,
    ) -> Stored<()> {
        let change = self.database.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let (kind, at_ms) =
            (ACTIONS.iter().find(|(_, other)| other == action).map(|(name, _)| name), at_ms.cast_signed());
        if change.execute("UPDATE unfinished SET elapsed_ms = ? WHERE id = ?", [at_ms, game])? > 0 {
            change.execute("INSERT INTO events VALUES (?, ?, ?, ?)", params![game, kind, word, at_ms])?;
        }
        if matches!(action, Action::Allow | Action::Ban) {
            let row = params![language.code(), language.fold(word), word, *action == Action::Allow];
            change.execute("INSERT OR REPLACE INTO house_words VALUES (?, ?, ?, ?)", row)?;
        }
        Ok(change.commit()?)
    }

    /// Stores how far a game's clock has run.
    pub(crate) fn set_elapsed(&self, game: GameId, elapsed: Duration) -> Stored<()> {
        Ok(self
            .database
            .execute("UPDATE unfinished SET elapsed_ms = ? WHERE id = ?", [milliseconds(elapsed), game])
            .map(drop)?)
    }

    /// Takes up the unfinished game that was begun last, of those that nobody is playing and that have any rule set and
    /// day that are named.
    pub fn take_unfinished(&mut self, rules: Option<&str>, day: Option<u64>) -> Stored<Option<SavedGame>> {
        let mut query = self.database.prepare(
            "SELECT id FROM unfinished WHERE (?1 IS NULL OR setup ->> '$.spec.rules.name' = ?1)
                AND (?2 IS NULL OR setup ->> '$.day' = ?2) ORDER BY id DESC",
        )?;
        let ids: Vec<GameId> =
            query.query_map(params![rules, day.map(u64::cast_signed)], |row| row.get(0))?.collect::<Result<_, _>>()?;
        let mut claims = ids.iter().map(|&id| Ok(claim(&self.path, id)?.map(|claim| (id, claim))));
        let Some((id, claim)) = claims.find_map(Stored::transpose).transpose()? else {
            const LIVE: &str =
                "the unfinished game is being played in another terminal; finish it there, or leave it with Ctrl-C";
            return if ids.is_empty() { Ok(None) } else { Err(Fault::new(LIVE)) };
        };
        self.claim = Some(claim);
        // It is read only now, since it may have been played on up to the claim.
        let sql = "SELECT setup, elapsed_ms FROM unfinished WHERE id = ?";
        let row = self.database.query_row(sql, [id], |row| <(String, i64)>::try_from(row)).optional()?;
        let Some((setup, elapsed)) = row else { return Ok(None) };
        let mut events = Vec::new();
        let mut query = self.database.prepare("SELECT kind, word, at_ms FROM events WHERE game = ? ORDER BY rowid")?;
        for row in query.query_map([id], |row| <(String, String, i64)>::try_from(row))? {
            let (kind, word, at_ms) = row?;
            let (_, action) = ACTIONS.into_iter().find(|(name, _)| *name == kind).ok_or_else(damaged)?;
            events.push(Event { action, word, at_ms: at_ms.unsigned_abs() });
        }
        let setup = serde_json::from_str(&setup).map_err(|_| damaged())?;
        Ok(Some(SavedGame { id, setup, elapsed: Duration::from_millis(elapsed.unsigned_abs()), events }))
    }

    /// The words that the player has allowed and banned in a language.
    pub(crate) fn house_words(&self, language: Language) -> Stored<HouseWords> {
        let mut query = self.database.prepare("SELECT word FROM house_words WHERE language = ? AND is_allowed = ?")?;
        let mut words = |is_allowed: bool| {
            query.query_map(params![language.code(), is_allowed], |row| row.get(0))?.collect::<Result<_, _>>()
        };
        Ok(HouseWords { allowed: words(true)?, banned: words(false)?, is_clean: false })
    }
}
