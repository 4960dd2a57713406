//! The history with its dates written out, in the form that programs read.

use serde::Serialize;

use crate::learn::{Game, Missed, Stats, Streak};
use crate::store::calendar;

/// One finished game.
#[derive(Debug, Serialize)]
pub(super) struct GameRow<'a> {
    /// In UTC, as RFC 3339.
    started: String,
    pub(super) rules: String,
    board: String,
    pub(super) opponent: &'a str,
    pub(super) points: u64,
    pub(super) opponent_points: Option<u64>,
    common_found: usize,
    common_total: usize,
    can_set_record: bool,
    /// Parted by spaces.
    words: String,
}

impl GameRow<'_> {
    /// The names of the fields, for a table with no rows.
    pub(super) const HEADER: &'static str =
        "started,rules,board,opponent,points,opponent_points,common_found,common_total,can_set_record,words";
}

/// The best game of one variant of the rules.
#[derive(Debug, Serialize)]
pub(super) struct Record<'a> {
    pub(super) rules: &'a str,
    pub(super) points: u64,
    /// In local time.
    pub(super) date: String,
    pub(super) board: &'a str,
}

/// The rating after a game.
#[derive(Debug, Serialize)]
struct Rating {
    /// In local time.
    date: String,
    rating: u32,
}

/// A history with its sums. A row is written out only when it is wanted, since the text shows few.
#[derive(Debug)]
pub(super) struct Summary<'a> {
    games: &'a [Game],
    pub(super) stats: &'a Stats,
    pub(super) unfinished: i64,
    pub(super) streak: Streak,
    /// Those that count for it, since 1970.
    pub(super) days: Vec<u64>,
    pub(super) records: Vec<Record<'a>>,
}

impl<'a> Summary<'a> {
    /// The summary of some games with their sums.
    pub(super) fn new(games: &'a [Game], stats: &'a Stats, unfinished: i64, days: Vec<u64>) -> Self {
        let records = stats.records.iter().map(|best| Record {
            rules: &best.rules,
            points: best.points,
            date: calendar::date(best.started),
            board: &best.board,
        });
        Self {
            games,
            stats,
            unfinished,
            streak: Streak::of(&days, calendar::today()),
            days,
            records: records.collect(),
        }
    }

    /// A row for each game, oldest first.
    pub(super) fn rows(&self) -> impl DoubleEndedIterator<Item = GameRow<'a>> {
        self.games.iter().zip(&self.stats.are_fair).map(|(game, &can_set_record)| {
            let Game { points, opponent_points, common_found, common_total, .. } = *game;
            GameRow {
                started: calendar::timestamp(game.started),
                rules: game.variant(),
                board: game.spec.board.to_string(),
                opponent: &game.opponent,
                points,
                opponent_points,
                common_found,
                common_total,
                can_set_record,
                words: game.words.iter().collect::<Vec<_>>().join(" "),
            }
        })
    }
}

/// What the JSON holds.
#[derive(Debug, Serialize)]
pub(super) struct Report<'a> {
    game_count: usize,
    won: usize,
    unfinished: i64,
    streak: Streak,
    ratings: Vec<Rating>,
    records: &'a [Record<'a>],
    longest_words: &'a [String],
    most_missed: &'a [Missed],
    games: Vec<GameRow<'a>>,
}

impl<'a> Report<'a> {
    /// All of a summary, written out.
    pub(super) fn of(summary: &'a Summary<'a>) -> Self {
        let stats = summary.stats;
        let ratings =
            stats.ratings.iter().map(|rated| Rating { date: calendar::date(rated.started), rating: rated.rating });
        Self {
            game_count: stats.game_count,
            won: stats.won,
            unfinished: summary.unfinished,
            streak: summary.streak,
            ratings: ratings.collect(),
            records: &summary.records,
            longest_words: &stats.longest_words,
            most_missed: &stats.most_missed,
            games: summary.rows().collect(),
        }
    }
}
