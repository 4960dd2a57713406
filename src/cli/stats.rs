//! `boggle stats`

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::{Args, ValueEnum};

use super::output::write_json;
use crate::console::{Look, Tone};
use crate::store::stats::{GameRow, Stats};
use crate::store::{History, data_folder};
use crate::text::{counted, printable};

/// How many games the trend draws. Its two halves are compared.
const TREND_GAMES: usize = 20;
/// How many games are listed.
const RECENT_GAMES: usize = 5;

/// The options of `stats`.
#[derive(Debug, Args)]
#[command(after_help = "Example:\n  boggle stats --format csv > games.csv")]
pub(super) struct ShowStats {
    /// How to print the history
    #[arg(long, value_name = "NAME", default_value = "text")]
    format: Format,
}

/// How to print the history.
#[derive(Clone, Copy, Debug, ValueEnum)]
enum Format {
    Text,
    Json,
    Csv,
}

impl ShowStats {
    /// Prints the history.
    pub(super) fn run(self) -> anyhow::Result<ExitCode> {
        let history = History::open_existing(&data_folder()?)?;
        let stats = history.map(|history| history.stats().map_err(|error| error.in_file(history.path())));
        let stats = stats.transpose()?.unwrap_or_default();
        let mut out = BufWriter::new(anstream::stdout().lock());
        match self.format {
            Format::Text => write_text(&mut out, Look::of_stdout(), &stats)?,
            Format::Json => write_json(&mut out, &stats)?,
            Format::Csv => {
                let mut table = csv::WriterBuilder::new().has_headers(false).from_writer(Vec::new());
                stats.games.iter().try_for_each(|game| table.serialize(game))?;
                writeln!(out, "{}", GameRow::HEADER)?;
                out.write_all(&table.into_inner()?)?;
            }
        }
        out.flush()?;
        Ok(ExitCode::SUCCESS)
    }
}

/// Writes the summary for people.
fn write_text(out: &mut impl Write, look: Look, stats: &Stats) -> io::Result<()> {
    match stats.game_count {
        0 => writeln!(out, "No games yet. Play one with: boggle")?,
        count => writeln!(out, "{}, {} won.", look.paint(Tone::Strong, counted(count, "game")), stats.won)?,
    }
    if stats.unfinished > 0 {
        writeln!(out, "{} unfinished; go on with: boggle play --resume", stats.unfinished)?;
    }
    let mut section = |heading: &str, lines: Vec<String>| {
        if !lines.is_empty() {
            writeln!(out, "\n{}", look.paint(Tone::Accent, heading))?;
        }
        lines.iter().try_for_each(|line| writeln!(out, "  {}", printable(line)))
    };
    let recent = || stats.games.iter().rev().take(RECENT_GAMES);
    let names = stats.records.iter().map(|record| &record.rules).chain(recent().map(|game| &game.rules));
    let width = names.map(|name| name.len()).max().unwrap_or(0);
    let game = |game: &GameRow| {
        let against = game.opponent_points.map(|points| format!(" to {points} against {}", game.opponent));
        format!("{:width$}  {}{}", game.rules, counted(game.points, "point"), against.unwrap_or_default())
    };
    section("Latest games", recent().map(game).collect())?;
    let records = stats.records.iter();
    let records = records
        .map(|best| format!("{:width$}  {}, {}, {}", best.rules, counted(best.points, "point"), best.date, best.board));
    section("Records", records.collect())?;
    section("Share of the common words", trends(&stats.games))?;
    let in_rows = |items: Vec<String>| items.chunks(5).map(|row| row.join("  ")).collect();
    section("Longest words", in_rows(stats.longest_words.clone()))?;
    section(
        "Common words missed most often",
        in_rows(stats.most_missed.iter().map(|missed| format!("{} ({})", missed.word, missed.times)).collect()),
    )
}

/// A trend for each variant of the rules, the most played first, since games of different rules do not compare.
fn trends(games: &[GameRow]) -> Vec<String> {
    let mut variants = BTreeMap::<&str, Vec<&GameRow>>::new();
    games.iter().for_each(|game| variants.entry(&game.rules).or_default().push(game));
    let width = variants.keys().map(|name| name.len()).max().unwrap_or(0);
    let mut variants = Vec::from_iter(variants);
    variants.sort_by_key(|(_, games)| Reverse(games.len()));
    variants.iter().map(|(name, games)| format!("{name:width$}  {}", trend(games))).collect()
}

/// A bar for each of the latest games, and whether the player is improving.
fn trend(games: &[&GameRow]) -> String {
    let share = |game: &&GameRow| 100.0 * game.common_found as f64 / game.common_total.max(1) as f64;
    let shares: Vec<f64> = games[games.len().saturating_sub(TREND_GAMES)..].iter().map(share).collect();
    let mean = |shares: &[f64]| shares.iter().sum::<f64>() / shares.len() as f64;
    let top = shares.iter().copied().fold(1.0, f64::max);
    let bars: String =
        shares.iter().filter_map(|share| "▁▂▃▄▅▆▇█".chars().nth((share / top * 7.0).round() as usize)).collect();
    match shares.split_at(shares.len() / 2) {
        ([], only) => format!("{:.0}% in your one game", mean(only)),
        (earlier, later) => {
            let (last, before) = (counted(later.len(), "game"), earlier.len());
            format!("{bars}  {:.0}% in the last {last}, {:.0}% in the {before} before", mean(later), mean(earlier))
        }
    }
}
