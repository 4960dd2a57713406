//! `boggle check`

use std::collections::HashSet;
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{bail, ensure};
use clap::{Args, ValueEnum};
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::options::{RuleOptions, read_input};
use super::output::write_json;
use super::words::WordOptions;
use crate::Board;
use crate::console::{Look, Tone};
use crate::game::{Round, Seat, SeatId, Verdict, guesses_in, playable};
use crate::score::solve_once;
use crate::text::{counted, excerpt, printable};

const MAX_PLAYERS: usize = 100;
/// The most words of one player's list.
const MAX_GUESSES: usize = 10_000;
/// How many of the words that all missed are shown.
const MISSED_SHOWN: usize = 10;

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

/// The result of a table game.
#[derive(Serialize)]
struct Report {
    board: String,
    players: Vec<Player>,
    winners: Vec<String>,
    missed: Vec<Missed>,
}

/// One player's result.
#[derive(Serialize)]
struct Player {
    name: String,
    points: u64,
    handicap: bool,
    words: Vec<Judged>,
}

/// One word of a list.
#[derive(Serialize)]
struct Judged {
    word: String,
    points: u32,
    /// `good`, `cancelled` or the phrase of a refusal.
    verdict: &'static str,
    /// The same as a sentence, for any but a good word.
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
}

/// A word that all missed.
#[derive(Serialize)]
struct Missed {
    word: String,
    points: u32,
}

impl Check {
    /// Judges the lists, and prints the result.
    pub(super) fn run(self) -> anyhow::Result<ExitCode> {
        ensure!(
            self.lists.len() <= MAX_PLAYERS,
            "there are more than the limit of {MAX_PLAYERS} players; check them in groups"
        );
        let (lexicon, rules, names) = (self.words.lexicon()?, self.rules.rules(), self.names());
        let board = Board::parse(&self.board, lexicon.language(), self.rules.size)?;
        playable(board.size())?;
        let is_named =
            |id: SeatId, given: &String| given.to_lowercase() == names[id].to_lowercase() || self.lists[id] == *given;
        if let Some(stranger) = self.handicap.iter().find(|given| !(0..names.len()).any(|id| is_named(id, given))) {
            bail!("there is no player called \"{}\"; choose from {}", excerpt(stranger), printable(&names.join(", ")));
        }

        let mut round = Round::new(solve_once(&board, &lexicon, rules)?, lexicon, rules);
        let mut verdicts = Vec::new();
        for (id, path) in self.lists.iter().enumerate() {
            round.sit(Seat::person(self.handicap.iter().any(|given| is_named(id, given))));
            let text = read_input(path, 1, board.language(), |text| Ok(text.to_owned()))?;
            let name = printable(&path.to_string_lossy());
            ensure!(
                guesses_in(&text).count() <= MAX_GUESSES,
                "{name}: the list is past the limit of {MAX_GUESSES} words; is it a player's?"
            );
            verdicts.push(
                guesses_in(&text).map(|typed| (excerpt(typed), round.guess(id, typed, Duration::ZERO))).collect(),
            );
        }
        let report = Report::new(&round, &names, verdicts);
        let mut out = BufWriter::new(anstream::stdout().lock());
        match self.format {
            Format::Text => report.write_text(&mut out, Look::of_stdout())?,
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

impl Report {
    /// Sums up a round, given each seat's guesses with their verdicts.
    fn new(round: &Round, names: &[String], verdicts: Vec<Vec<(String, Verdict)>>) -> Self {
        let player = |(id, verdicts): (SeatId, Vec<(String, Verdict)>)| {
            let standing = round.standing(id);
            let cancelled: HashSet<&str> = standing.cancelled.iter().map(|word| word.letters()).collect();
            let judged = |(typed, verdict): (String, Verdict)| match verdict {
                Ok(word) if cancelled.contains(word.letters()) => {
                    let others =
                        (0..names.len()).filter(|&other| other != id && round.seats()[other].has(word.letters()));
                    let others = others.map(|other| names[other].as_str()).collect::<Vec<_>>().join(", ");
                    Judged {
                        word: word.text().into(),
                        points: 0,
                        verdict: "cancelled",
                        reason: Some(format!("cancelled; {others} found it too")),
                    }
                }
                Ok(word) => Judged { word: word.text().into(), points: word.points(), verdict: "good", reason: None },
                Err(refusal) => Judged {
                    word: round.board().language().lower(&typed),
                    points: 0,
                    verdict: refusal.phrase(),
                    reason: Some(refusal.to_string()),
                },
            };
            let words = verdicts.into_iter().map(judged).collect();
            Player {
                name: names[id].clone(),
                points: standing.points,
                handicap: round.seats()[id].has_handicap(),
                words,
            }
        };
        let mut missed: Vec<_> = round
            .solution()
            .words()
            .iter()
            .filter(|word| !round.seats().iter().any(|seat| seat.has(word.letters())))
            .collect();
        missed.sort_by_key(|word| std::cmp::Reverse((word.is_common(), word.points(), word.length())));
        Self {
            board: round.board().to_string(),
            players: verdicts.into_iter().enumerate().map(player).collect(),
            winners: round.winners().into_iter().map(|id| names[id].clone()).collect(),
            missed: missed
                .iter()
                .take(MISSED_SHOWN)
                .map(|word| Missed { word: word.text().into(), points: word.points() })
                .collect(),
        }
    }

    /// Writes each player's words, then the result, where it stays on the screen.
    fn write_text(&self, out: &mut impl Write, look: Look) -> io::Result<()> {
        for player in &self.players {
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
        if !self.missed.is_empty() {
            let words = self.missed.iter().map(|missed| format!("{}\u{a0}({})", missed.word, missed.points));
            writeln!(out, "{}\n", look.listed("The best words that all missed", words).replace('\u{a0}', " "))?;
        }
        for player in &self.players {
            writeln!(out, "{}: {}", printable(&player.name), counted(player.points, "point"))?;
        }
        let result = match &self.winners[..] {
            [winner] => format!("{winner} wins."),
            winners => format!("It is a tie between {}.", winners.join(" and ")),
        };
        writeln!(out, "{}", look.paint(Tone::Strong, printable(&result)))
    }
}
