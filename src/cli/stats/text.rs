//! The history as text for people.

use std::io::{self, Write};

use super::summary::{GameRow, Summary};
use crate::console::{Look, Tone, bars};
use crate::learn::{Rated, Trend};
use crate::store::calendar;
use crate::text::{counted, printable};

/// How many games are listed.
const RECENT_GAMES: usize = 5;
/// The rating's chart has a column for each of the latest games.
const CHART_COLUMNS: usize = 60;
const CHART_ROWS: u32 = 5;
/// How many weeks the calendar has.
const WEEKS: u64 = 4;

/// Writes the summary.
pub(super) fn write(out: &mut impl Write, look: Look, summary: &Summary<'_>) -> io::Result<()> {
    let stats = summary.stats;
    match stats.game_count {
        0 => writeln!(out, "No games yet. Play one with: boggle")?,
        count => writeln!(out, "{}, {} won.", look.paint(Tone::Strong, counted(count, "game")), stats.won)?,
    }
    if summary.unfinished > 0 {
        writeln!(out, "{} unfinished; go on with: boggle play --resume", summary.unfinished)?;
    }
    let mut section = |heading: &str, lines: Vec<String>| {
        if !lines.is_empty() {
            writeln!(out, "\n{}", look.paint(Tone::Accent, heading))?;
        }
        lines.iter().try_for_each(|line| writeln!(out, "  {}", printable(line)))
    };
    section("Daily streak", streak_lines(summary, calendar::today()))?;
    section("Rating", chart(&stats.ratings))?;
    let recent: Vec<GameRow<'_>> = summary.rows().rev().take(RECENT_GAMES).collect();
    let names = summary.records.iter().map(|record| record.rules).chain(recent.iter().map(|game| game.rules.as_str()));
    let width = names.map(str::len).max().unwrap_or(0);
    let game = |game: &GameRow<'_>| {
        let against = game.opponent_points.map(|points| format!(" to {points} against {}", game.opponent));
        format!("{:width$}  {}{}", game.rules, counted(game.points, "point"), against.unwrap_or_default())
    };
    section("Latest games", recent.iter().map(game).collect())?;
    let records = summary.records.iter();
    let records = records
        .map(|best| format!("{:width$}  {}, {}, {}", best.rules, counted(best.points, "point"), best.date, best.board));
    section("Records", records.collect())?;
    let width = stats.trends.iter().map(|trend| trend.rules.len()).max().unwrap_or(0);
    let trends = stats.trends.iter().map(|Trend { rules, shares, .. }| format!("{rules:width$}  {}", trend(shares)));
    section("Share of the common words", trends.collect())?;
    let in_rows = |items: Vec<String>| items.chunks(5).map(|row| row.join("  ")).collect();
    section("Longest words", in_rows(stats.longest_words.to_vec()))?;
    section(
        "Common words missed most often",
        in_rows(stats.most_missed.iter().map(|missed| format!("{} ({})", missed.word, missed.times)).collect()),
    )
}

/// The streak, and a calendar of the last weeks, unless no daily board or puzzle has been played.
fn streak_lines(Summary { streak, days, .. }: &Summary<'_>, today: u64) -> Vec<String> {
    if days.is_empty() {
        return Vec::new();
    }
    let mut lines = vec![streak.to_string(), "            M T W T F S S".into()];
    for weeks_ago in (0..WEEKS).rev() {
        // The first day of 1970 was a Thursday.
        let monday = today.saturating_sub((today + 3) % 7 + 7 * weeks_ago);
        let marks = (monday..=today).take(7).map(|day| if days.contains(&day) { " ●" } else { " ·" });
        lines.push(format!("{} {}", calendar::day(monday), marks.collect::<String>()));
    }
    lines
}

/// The rating now, and a chart of how it came about.
fn chart(ratings: &[Rated]) -> Vec<String> {
    let shown = &ratings[ratings.len().saturating_sub(CHART_COLUMNS)..];
    let (Some(first), Some(last)) = (shown.first(), shown.last()) else { return Vec::new() };
    let mut lines = vec![format!("{}, after {}", last.rating, counted(ratings.len(), "rated game"))];
    if shown.len() > 1 {
        let values = || shown.iter().map(|rated| rated.rating);
        let foot = values().min().unwrap_or(0).saturating_sub(10) / 50 * 50;
        let step = (values().max().unwrap_or(0) - foot).div_ceil(CHART_ROWS).next_multiple_of(10).max(10);
        for floor in (0..CHART_ROWS).rev().map(|row| foot + row * step) {
            let eighths = |rating: u32| (rating.saturating_sub(floor) * 8).div_ceil(step).min(8) as usize;
            let row: String = values().filter_map(|rating| " ▁▂▃▄▅▆▇█".chars().nth(eighths(rating))).collect();
            lines.push(format!("{:>4} │{}", floor + step, row.trim_end()));
        }
        lines.push(format!("      {} to {}", calendar::date(first.started), calendar::date(last.started)));
    }
    lines
}

/// A bar for each of the latest games, and whether the player is improving.
fn trend(shares: &[f64]) -> String {
    let mean = |shares: &[f64]| shares.iter().sum::<f64>() / shares.len() as f64;
    match shares.split_at(shares.len() / 2) {
        ([], only) => format!("{:.0}% in your one game", mean(only)),
        (earlier, later) => {
            let (bars, last, before) = (bars(shares), counted(later.len(), "game"), earlier.len());
            format!("{bars}  {:.0}% in the last {last}, {:.0}% in the {before} before", mean(later), mean(earlier))
        }
    }
}
