//! Brings a history from version 2 to version 3.
//!
//! Earlier versions counted missed and hinted words over all games, and not for each. The counts are shared out among the
//! games whose boards have those words, so the totals stay as they were, whichever word list each game had.

use std::collections::HashMap;

use rusqlite::{Connection, Row, params};

use super::Setup;
use super::fault::{Stored, damaged};
use crate::game::Opponent;
use crate::learn::{Game, WordList};
use crate::score::solve_once;
use crate::words::{Language, Lexicon};

/// How often a word is still to be counted as found without a hint, and as missed.
struct Count {
    word: String,
    found: i64,
    missed: i64,
}

/// Moves every game to its new table.
pub(super) fn to_third_version(database: &Connection) -> Stored<()> {
    database.execute_batch(include_str!("history-3.sql"))?;
    let mut games = Vec::new();
    let mut query = database.prepare(
        "SELECT *, (SELECT json_group_array(at_ms ORDER BY rowid) FROM moves WHERE game = id AND kind = 'word') AS times
        FROM games WHERE points NOT NULL ORDER BY id",
    )?;
    let mut rows = query.query([])?;
    while let Some(row) = rows.next()? {
        games.push(game_of(row)?);
    }
    for language in Language::all() {
        share_out(database, language, &mut games)?;
    }
    for game in games {
        let json = serde_json::to_string(&game).map_err(|_| damaged())?;
        database
            .execute("INSERT INTO finished VALUES (?, ?, ?)", params![game.id, game.started.cast_signed(), json])?;
    }
    Ok(database.execute_batch("DROP TABLE moves; DROP TABLE games; DROP TABLE word_counts")?)
}

/// A game, with no missed or hinted words yet.
fn game_of(row: &Row<'_>) -> Stored<Game> {
    let (text, number) = (|name| row.get::<_, String>(name), |name| row.get(name).map(i64::unsigned_abs));
    let Setup { spec, .. } = serde_json::from_str(&text("setup")?).map_err(|_| damaged())?;
    let words: WordList = text("words")?.split_whitespace().collect();
    let times = serde_json::from_str::<Vec<u64>>(&text("times")?).ok().filter(|times| times.len() == words.count());
    Ok(Game {
        id: format!("{} {} {}", number("started")?, number("id")?, spec.board),
        started: number("started")?,
        day: None,
        is_late: false,
        opponent: spec.players.iter().find_map(|player| player.opponent).unwrap_or(Opponent::None).name().into(),
        spec: spec.with_players(Vec::new()),
        points: number("points")?,
        opponent_points: row.get::<_, Option<i64>>("opponent_points")?.map(i64::unsigned_abs),
        words,
        times: times.unwrap_or_default(),
        elapsed_ms: number("elapsed_ms")?,
        hinted: WordList::default(),
        missed: WordList::default(),
        common_found: number("common_found")? as usize,
        common_total: number("common_total")? as usize,
        is_unaided: row.get("can_set_record")?,
        performance: None,
    })
}

/// Gives the games of one language their missed and hinted words.
fn share_out(database: &Connection, language: Language, games: &mut [Game]) -> Stored<()> {
    let mut counts = HashMap::<String, Vec<Count>>::new();
    let mut query = database.prepare("SELECT word, found, missed FROM word_counts WHERE language = ?")?;
    for row in query.query_map([language.code()], |row| <(String, i64, i64)>::try_from(row))? {
        let (word, found, missed) = row?;
        counts.entry(language.fold(&word).unwrap_or_default()).or_default().push(Count { word, found, missed });
    }
    let counted = Lexicon::unranked(language, counts.keys());
    for game in games.iter_mut().filter(|game| game.spec.board.language() == language) {
        let own: Vec<String> = game.words.iter().map(|word| language.fold(word).unwrap_or_default()).collect();
        for (word, letters) in game.words.iter().zip(&own) {
            match counts.get_mut(letters).into_iter().flatten().find(|count| count.found > 0) {
                Some(count) => count.found -= 1,
                None => game.hinted.push(word),
            }
        }
        let solution = solve_once(&game.spec.board, &counted, game.spec.rules)?;
        for word in solution.words().iter().filter(|word| !own.iter().any(|letters| letters == word.letters())) {
            if let Some(count) = counts.get_mut(word.letters()).into_iter().flatten().find(|count| count.missed > 0) {
                count.missed -= 1;
                game.missed.push(&count.word);
            }
        }
    }
    Ok(())
}
