//! `boggle check`

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{bail, ensure};
use clap::{Args, ValueEnum};
use unicode_width::UnicodeWidthStr;

use super::options::{RuleOptions, read_input};
use super::output::write_json;
use super::words::WordOptions;
use crate::Board;
use crate::console::{Look, Tone};
use crate::game::{Judged, Report, TypedList, guesses_in};
use crate::text::{counted, excerpt, printable};

const MAX_PLAYERS: usize = 100;
/// The most words of one player's list.
const MAX_GUESSES: usize = 10_000;

/// The options of `check`.
#[derive(Debug, Args)]
#[command(after_help = "Example:\n  boggle check stng/eiae/drls/sepo parent.txt child.txt --handicap child")]
pub(super) struct Check {
    /// The board, row by row, such as stng/eiae/drls/sepo
    board: String,
    /// One file of words for each player, who is named after it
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

/// How to print the result.
#[derive(Clone, Copy, Debug, ValueEnum)]
enum Format {
    Text,
    Json,
}

impl Check {
    /// Judges the lists, and prints the result.
    pub(super) fn run(self) -> anyhow::Result<ExitCode> {
        ensure!(
            self.lists.len() <= MAX_PLAYERS,
            "there are more than the limit of {MAX_PLAYERS} players; check them in groups"
        );
        let (vocabulary, rules, names) = (self.words.vocabulary()?, self.rules.rules(), self.names());
        let board = Board::parse(&self.board, self.words.language(), self.rules.size)?;
        let is_named =
            |id: usize, given: &String| given.to_lowercase() == names[id].to_lowercase() || self.lists[id] == *given;
        if let Some(stranger) = self.handicap.iter().find(|given| !(0..names.len()).any(|id| is_named(id, given))) {
            bail!("there is no player called \"{}\"; choose from {}", excerpt(stranger), printable(&names.join(", ")));
        }

        let mut lists = Vec::new();
        for (id, path) in self.lists.iter().enumerate() {
            let text = read_input(path, 1, board.language(), |text| Ok(text.to_owned()))?;
            let file = printable(&path.to_string_lossy());
            ensure!(
                guesses_in(&text).count() <= MAX_GUESSES,
                "{file}: the list is past the limit of {MAX_GUESSES} words; is it a player's?"
            );
            let handicap = self.handicap.iter().any(|given| is_named(id, given));
            lists.push(TypedList { name: names[id].clone(), handicap, text });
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

    /// Each file's name without its ending, or its whole path where that is what tells two apart.
    fn names(&self) -> Vec<String> {
        let name = |path: &PathBuf| {
            let is_shared = self.lists.iter().filter(|other| other.file_stem() == path.file_stem()).count() > 1;
            path.file_stem().filter(|_| !is_shared).unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
        };
        self.lists.iter().map(name).collect()
    }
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
