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
use super::words::{WordOptions, note_on_file, note_report};
use crate::console::{Look, Tone, note};
use crate::game::{Judged, Report, TypedList, is_on_board};
use crate::reading::{Corrections, Players};
use crate::rules::Sharing;
use crate::text::{counted, excerpt, printable};
use crate::words::{ClassTable, TypedWords, Vocabulary};
use crate::{Board, Result};

/// The largest list or table.
const MAX_TYPED_MIB: usize = 1;

/// The options of `check`.
#[derive(Debug, Args)]
#[command(after_help = "Examples:\n  boggle check euir/panv/lmet/outw parent.txt child.txt --handicap child\n  \
                        boggle check euir/panv/lmet/outw --table class.csv")]
pub(super) struct Check {
    /// The board, row by row, such as euir/panv/lmet/outw
    board: String,
    /// One file of words for each player. The player's name is the file's name, unless the file has a line such as
    /// "Name: Sal"
    #[arg(required_unless_present = "table", value_name = "LIST")]
    lists: Vec<PathBuf>,
    /// Read all the players from a spreadsheet saved as CSV, with a row or a column for each player
    #[arg(long, value_name = "FILE")]
    table: Option<PathBuf>,
    /// Say whether each player of the table has a row or a column
    #[arg(long, value_name = "rows|columns", requires = "table")]
    players: Option<Players>,
    /// Choose who scores a word that several players found: cancel (nobody), keep (they all do), or double (they all
    /// do, and words that only one player found score double) [default: set by --rules, but double for a spreadsheet of
    /// more than 8 players]
    #[arg(long, value_name = "cancel|keep|double")]
    shared: Option<Sharing>,
    /// Give this player an advantage: they score words that others found too, and their words may be one letter shorter
    #[arg(long, value_name = "NAME")]
    handicap: Vec<String>,
    /// Choose how to show the result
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
        let vocabulary = self.words.uncorrected().vocabulary()?;
        let board = boards::parse(&self.board, self.words.language(), self.rules.size)?;
        board.uneven_note().filter(|_| self.rules.size.is_none()).into_iter().for_each(note);
        let mut players = Vec::new();
        for path in self.lists.iter().chain(&self.table) {
            players.extend(self.read(path, &board, &vocabulary)?);
        }
        let names: Vec<String> = players.iter().map(|(list, _)| list.name.clone()).collect();
        for (list, path) in &mut players {
            if let Some(path) = path.filter(|_| names.iter().filter(|&name| *name == list.name).count() > 1) {
                list.name = path.to_string_lossy().into_owned();
            }
        }
        for given in &self.handicap {
            let names = printable(&players.iter().map(|(list, _)| &*list.name).collect::<Vec<_>>().join(", "));
            let is_named = |(list, path): &&mut Source| {
                given.to_lowercase() == list.name.to_lowercase()
                    || path.is_some_and(|path| path == given || stem(path) == *given)
            };
            let named = players.iter_mut().filter(is_named).map(|(list, _)| list.handicap = true).count();
            ensure!(named > 0, "there is no player called \"{}\"; choose from {names}", excerpt(given));
        }
        // Lists in files of their own cancel however many there are, as scripts may rely on.
        let from_tables = players.iter().filter(|(_, path)| path.is_none()).count();
        let lists: Vec<TypedList> = players.into_iter().map(|(list, _)| list).collect();
        let report = Report::new(board, &vocabulary, self.rules.rules().among(from_tables, self.shared), &lists)?;
        let mut out = BufWriter::new(anstream::stdout().lock());
        match self.format {
            Format::Text => write_text(&mut out, Look::of_stdout(), &report)?,
            Format::Json => write_json(&mut out, &report)?,
        }
        out.flush()?;
        Ok(ExitCode::SUCCESS)
    }

    /// Reads a table, or one player's list. That player is named in it, or else after its file.
    fn read<'a>(&self, path: &'a Path, board: &Board, vocabulary: &Vocabulary) -> Result<Vec<Source<'a>>> {
        let (language, is_found) = (self.words.language(), |word: &str| is_on_board(word, board, vocabulary));
        let corrections = Corrections { players: self.players, ..self.words.corrections() };
        read_input(path, MAX_TYPED_MIB, language, |file| {
            if self.table.as_deref() == Some(path) || ClassTable::has_header(&file.text) {
                let table = ClassTable::parse(&file.text, &corrections, is_found)?;
                language.check_guess(file, table.players.iter().flat_map(|(_, words)| words).map(String::as_str))?;
                let notes = [table.reading.notes(), table.notes.clone()].concat();
                let lists = TypedList::of_table(table)?;
                let names = lists.iter().map(|list| list.name.as_str()).collect::<Vec<_>>().join(", ");
                note_on_file(path, notes);
                note_on_file(path, [format!("holds {}: {}", counted(lists.len(), "player"), excerpt(&names))]);
                return Ok(lists.into_iter().map(|list| (list, None)).collect());
            }
            let TypedWords { entries, name, report } = TypedWords::parse(&file.text, &corrections, is_found)?;
            language.check_guess(file, entries.iter().map(|(word, _)| word.as_str()))?;
            if report.skipped() > usize::from(name.is_some()) {
                note_report(path, &report);
            }
            let name = name.filter(|name| !name.is_empty()).map_or_else(|| stem(path), |name| excerpt(&name));
            let list =
                TypedList { name, handicap: false, guesses: entries.into_iter().map(|(guess, _)| guess).collect() };
            list.check_length().map(|()| vec![(list, Some(path))])
        })
    }
}

/// A player's list, with its file if it has one to itself.
type Source<'a> = (TypedList, Option<&'a Path>);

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
        for Judged { word, points, verdict, reason, .. } in &player.words {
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
    if report.players.len() > 1 {
        writeln!(out, "{}", look.paint(Tone::Faint, &report.rule))?;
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
