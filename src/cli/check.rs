//! `boggle check`

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::ensure;
use clap::Args;
use unicode_width::UnicodeWidthStr;

use super::boards;
use super::options::{RuleOptions, read_input};
use super::output::{Format, write_json};
use super::words::{WordOptions, note_report};
use crate::console::{Look, Tone};
use crate::game::{Judged, Report, TypedList};
use crate::text::{counted, excerpt, printable};
use crate::words::TypedWords;

const MAX_PLAYERS: usize = 100;
/// The most words of one player's list.
const MAX_GUESSES: usize = 10_000;

/// The options of `check`.
#[derive(Debug, Args)]
#[command(after_help = "Example:\n  boggle check stng/eiae/drls/sepo parent.txt child.txt --handicap child")]
pub(super) struct Check {
    /// The board, row by row, such as stng/eiae/drls/sepo
    board: String,
    /// One file of words for each player, who is named after it or by a line "Name: Sal"
    #[arg(required = true, value_name = "LIST")]
    lists: Vec<PathBuf>,
    /// Let this player keep shared words, and play words one letter shorter
    #[arg(long, value_name = "NAME")]
    handicap: Vec<String>,
    /// How to print the result
    #[arg(long, value_name = "NAME", default_value = "text")]
    format: Format,
    #[command(flatten)]
    rules: RuleOptions,
    #[command(flatten)]
    words: WordOptions,
}

impl Check {
    /// Judges the lists, and prints the result.
    pub(super) fn run(self) -> anyhow::Result<ExitCode> {
        ensure!(
            self.lists.len() <= MAX_PLAYERS,
            "there are more than the limit of {MAX_PLAYERS} players; check them in groups"
        );
        let (vocabulary, rules) = (self.words.vocabulary()?, self.rules.rules());
        let board = boards::parse(&self.board, self.words.language(), self.rules.size)?;
        let mut lists = self.lists.iter().map(|path| self.read(path)).collect::<anyhow::Result<Vec<_>>>()?;
        let names: Vec<String> = lists.iter().map(|list| list.name.clone()).collect();
        for (list, path) in lists.iter_mut().zip(&self.lists) {
            if names.iter().filter(|&name| *name == list.name).count() > 1 {
                list.name = path.to_string_lossy().into_owned();
            }
        }
        for given in &self.handicap {
            let names = printable(&lists.iter().map(|list| &*list.name).collect::<Vec<_>>().join(", "));
            let is_named = |(list, path): &(&mut TypedList, &PathBuf)| {
                given.to_lowercase() == list.name.to_lowercase() || *path == given || stem(path) == *given
            };
            let named =
                lists.iter_mut().zip(&self.lists).filter(is_named).map(|(list, _)| list.handicap = true).count();
            ensure!(named > 0, "there is no player called \"{}\"; choose from {names}", excerpt(given));
        }
        let report = Report::new(board, &vocabulary, rules, &lists)?;
        let mut out = BufWriter::new(anstream::stdout().lock());
        match self.format {
            Format::Text => write_text(&mut out, Look::of_stdout(), &report)?,
            Format::Json => write_json(&mut out, &report)?,
        }
        out.flush()?;
        Ok(ExitCode::SUCCESS)
    }

    /// Reads one player's list. They are named in it, or else after its file.
    fn read(&self, path: &Path) -> anyhow::Result<TypedList> {
        let TypedWords { entries, name, report } = read_input(path, 1, self.words.language(), TypedWords::parse)?;
        ensure!(
            entries.len() <= MAX_GUESSES,
            "{}: the list is past the limit of {MAX_GUESSES} words; is it a player's?",
            printable(&path.to_string_lossy())
        );
        if report.skipped() > usize::from(name.is_some()) {
            note_report(path, &report);
        }
        let name = name.filter(|name| !name.is_empty()).map_or_else(|| stem(path), |name| excerpt(&name));
        Ok(TypedList { name, handicap: false, guesses: entries.into_iter().map(|(guess, _)| guess).collect() })
    }
}

/// A file's name without its ending.
fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

/// Writes each player's words, then the result, where it stays on the screen.
fn write_text(out: &mut impl Write, look: Look, report: &Report) -> io::Result<()> {
    for player in &report.players {
        let handicap = if player.handicap { " (handicap)" } else { "" };
        writeln!(out, "{}{handicap}", look.paint(Tone::Accent, printable(&player.name)))?;
        let widest = player.words.iter().map(|judged| judged.word.width()).max().unwrap_or(0);
        for Judged { word, points, verdict, reason } in &player.words {
            let verdict = match reason {
                None => look.paint(Tone::Good, format_args!("+{points}")),
                Some(reason) => {
                    look.paint(if *verdict == "cancelled" { Tone::Faint } else { Tone::Bad }, printable(reason))
                }
            };
            writeln!(out, "  {word}{}  {verdict}", " ".repeat(widest - word.width()))?;
        }
        writeln!(out, "{}", if player.words.is_empty() { "  no words\n" } else { "" })?;
    }
    if !report.missed.is_empty() {
        let words = report.missed.iter().map(|missed| format!("{}\u{a0}({})", missed.word, missed.points));
        writeln!(out, "{}\n", look.listed("The best words that all missed", words).replace('\u{a0}', " "))?;
    }
    for player in &report.players {
        writeln!(out, "{}: {}", printable(&player.name), counted(player.points, "point"))?;
    }
    let result = match &report.winners[..] {
        [winner] => format!("{winner} wins."),
        winners => format!("It is a tie between {}.", winners.join(" and ")),
    };
    writeln!(out, "{}", look.paint(Tone::Strong, printable(&result)))
}
