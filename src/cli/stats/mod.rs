//! `boggle stats`

mod summary;
mod text;

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, ensure};
use clap::{Args, ValueEnum};

use self::summary::{GameRow, Report, Summary};
use super::options::read_input;
use super::output::{replace_file, write_json};
use super::words::{self, is_stdin};
use crate::console::{Look, note};
use crate::learn::{Game, MAX_HISTORY_MIB, Stats, games_in, history_file};
use crate::store::{Fault, History, data_folder};
use crate::system::WordFiles;
use crate::text::{counted, printable};
use crate::words::{Language, Vocabulary};

/// The options of `stats`.
#[derive(Debug, Args)]
#[command(after_help = "Examples:\n  boggle stats --format csv > games.csv\n  boggle stats --export history.json")]
pub(super) struct ShowStats {
    /// Choose how to show your games
    #[arg(long, value_name = "NAME", default_value = "text")]
    format: Format,
    /// Save your finished games to a file, to load in a browser or on another computer
    #[arg(long, value_name = "FILE", conflicts_with_all = ["format", "import"])]
    export: Option<PathBuf>,
    /// Add the games from an exported file, skipping any that you already have
    #[arg(long, value_name = "FILE", conflicts_with = "format")]
    import: Option<PathBuf>,
}

/// How to print the history.
#[derive(Clone, Copy, Debug, ValueEnum)]
enum Format {
    Text,
    Json,
    Csv,
}

/// What a history holds.
#[derive(Default)]
struct Kept {
    games: Vec<Game>,
    unfinished: i64,
    streak_days: Vec<u64>,
}

impl Kept {
    /// Reads it.
    fn read(history: &History) -> Result<Self, Fault> {
        let games = history.games()?;
        Ok(Self { streak_days: history.streak_days(&games)?, unfinished: history.unfinished_count()?, games })
    }
}

impl ShowStats {
    /// Prints the history, or exports it, or adds to it.
    pub(super) fn run(self) -> anyhow::Result<ExitCode> {
        if let Some(path) = &self.import {
            return import(path);
        }
        let read = |history: History| Kept::read(&history).map_err(|error| error.in_file(history.path()));
        let Kept { games, unfinished, streak_days } =
            History::open_existing(&data_folder()?)?.map(read).transpose()?.unwrap_or_default();
        if let Some(path) = &self.export {
            return export(&games, path);
        }
        // The program ends next, and freeing a long history game by game would only delay that.
        let games = games.leak();
        let stats = Stats::of(games);
        let summary = Summary::new(games, &stats, unfinished, streak_days);
        let mut out = BufWriter::new(anstream::stdout().lock());
        match self.format {
            Format::Text => text::write(&mut out, Look::of_stdout(), &summary)?,
            Format::Json => write_json(&mut out, &Report::of(&summary))?,
            Format::Csv => {
                let mut table = csv::WriterBuilder::new().has_headers(false).from_writer(Vec::new());
                summary.rows().try_for_each(|game| table.serialize(game))?;
                writeln!(out, "{}", GameRow::HEADER)?;
                out.write_all(&table.into_inner()?)?;
            }
        }
        out.flush()?;
        Ok(ExitCode::SUCCESS)
    }
}

/// Writes some games to a file, or to stdout for `-`.
fn export(games: &[Game], path: &Path) -> anyhow::Result<ExitCode> {
    let (file, name) = (history_file(games), printable(&path.to_string_lossy()));
    ensure!(
        file.len() <= MAX_HISTORY_MIB << 20,
        "the history is past the {MAX_HISTORY_MIB} MiB that an import takes; copy history.sqlite instead"
    );
    if is_stdin(path) {
        io::stdout().write_all(file.as_bytes())?;
    } else {
        replace_file(path, file.as_bytes())
            .with_context(|| format!("cannot write {name}; check its folder and the free space"))?;
        note(format_args!("wrote {} to {name}", counted(games.len(), "game")));
    }
    Ok(ExitCode::SUCCESS)
}

/// Adds the games of a file to the history: all of those that are new, or none.
fn import(path: &Path) -> anyhow::Result<ExitCode> {
    let words_of = |language, is_clean| {
        words::load(&WordFiles::default(), language, is_clean).map(|(list, house)| Vocabulary::new(&list, house))
    };
    let games = read_input(path, MAX_HISTORY_MIB, Language::default(), |file| games_in(&file.text, words_of))?;
    let mut history = History::open(&data_folder()?)?;
    let added = history.import(&games).map_err(|error| error.in_file(history.path()))?;
    writeln!(io::stdout(), "Added {}; {} already here.", counted(added, "game"), games.len() - added)?;
    Ok(ExitCode::SUCCESS)
}
