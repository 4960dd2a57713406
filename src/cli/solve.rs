//! `boggle solve`

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Once;

use clap::{Args, ValueEnum};
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::options::{MAX_BOARD_MIB, RuleOptions};
use super::output::write_json;
use super::words::{WordOptions, is_stdin, note_common_words};
use super::{boards, trace, wording};
use crate::board::SavedBoards;
use crate::console::{Look, Tone, note, places, uncommon_label};
use crate::error::Problem;
use crate::score::solve_once;
use crate::text::{counted, lines};
use crate::{Board, Cell, Lexicon, Result, Rules, Scorer, Solution, Word};

/// The columns of a table of words.
const CSV_HEADER: &str = "word,points,path";

/// The options of `solve`.
#[derive(Debug, Args)]
#[command(
    after_help = "Examples:\n  boggle solve euir/panv/lmet/outw\n  boggle solve --file board.csv --format json\n  \
                        boggle generate --count 100 | boggle solve --each --format json"
)]
pub(super) struct Solve {
    /// The board, row by row, such as euir/panv/lmet/outw or EUIR PANV LMET OUTW
    #[arg(required_unless_present_any = ["file", "each"], conflicts_with_all = ["file", "each"])]
    board: Vec<String>,
    /// Read the board from this file; use - for input piped from another command
    #[arg(long, value_name = "FILE")]
    file: Option<PathBuf>,
    /// Solve many boards, one on each line, from --file or piped input
    #[arg(long)]
    each: bool,
    /// Choose how to show the words
    #[arg(long, value_name = "NAME", default_value = "text")]
    format: Format,
    /// Show each step of the recursive search, indented by its depth, and then the counts
    #[arg(long, conflicts_with_all = ["each", "format"])]
    trace: bool,
    #[command(flatten)]
    rules: RuleOptions,
    #[command(flatten)]
    words: WordOptions,
}

/// How to print the words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum Format {
    Text,
    Words,
    Csv,
    Json,
}

impl Solve {
    /// Prints every word on the board.
    pub(super) fn run(self) -> anyhow::Result<ExitCode> {
        let lexicon = self.words.lexicon()?;
        if matches!(self.format, Format::Text | Format::Json) && !self.trace {
            note_common_words(&lexicon);
        }
        if self.each {
            return self.solve_each(&lexicon);
        }
        let (language, size) = (lexicon.language(), self.rules.size);
        let board = match &self.file {
            Some(path) => boards::read(path, MAX_BOARD_MIB, (language, size), SavedBoards::only)?,
            None => boards::parse(&self.board.join(" "), language, size)?,
        };
        if self.trace {
            return trace::print(&board, &lexicon, self.rules.rules());
        }
        let solution = solve_once(&board, &lexicon, self.rules.rules())?;
        if solution.words().is_empty() && self.format != Format::Text {
            note("no words can be made on this board");
        }
        let mut out = BufWriter::new(anstream::stdout().lock());
        match self.format {
            Format::Text => write_text(&mut out, Look::of_stdout(), self.rules.rules(), &solution)?,
            Format::Words => lower_case(&solution).iter().try_for_each(|(text, _)| writeln!(out, "{text}"))?,
            Format::Csv => writeln!(out, "{CSV_HEADER}").and_then(|()| write_csv(&mut out, "", &solution))?,
            Format::Json => write_json(&mut out, &Report::new(&solution))?,
        }
        out.flush()?;
        Ok(ExitCode::SUCCESS)
    }

    /// Prints the words of each line's board as the lines arrive. A bad line is reported, and the rest still solved.
    fn solve_each(&self, lexicon: &Lexicon) -> anyhow::Result<ExitCode> {
        let (file, language) = (self.file.as_deref().filter(|path| !is_stdin(path)), lexicon.language());
        let (scorer, mut blocks) = (Scorer::new(lexicon, self.rules.rules())?, boards::open_lines(file, language)?);
        let (mut out, look) = (BufWriter::new(anstream::stdout().lock()), Look::of_stdout());
        let (mut number, mut status, folding_note) = (0, ExitCode::SUCCESS, Once::new());
        if self.format == Format::Csv {
            writeln!(out, "board,{CSV_HEADER}")?;
        }
        let mut answer = |line: Result<&str>, out: &mut BufWriter<_>| {
            number += 1;
            let Some(text) = line.map(boards::board_of_line).transpose() else { return Ok(()) };
            let solved = text.and_then(|text| {
                if let Some(text) = boards::folding_note(text, language) {
                    folding_note.call_once(|| note(text));
                }
                scorer.solve_depth_first(&Board::parse(text, language, self.rules.size)?)
            });
            match solved {
                Ok(solution) => write_one_of_many(out, self.format, look, self.rules.rules(), &solution),
                Err(error) => {
                    status = ExitCode::FAILURE;
                    out.flush().map(|()| wording::report(&boards::locate(error.on_line(number), file)))
                }
            }
        };
        let unreadable = |error| boards::locate(Problem::Unreadable(error).into(), file);
        let mut is_first = true;
        while let Some(block) = blocks.next_block().map_err(unreadable)? {
            if let (true, Ok(text)) = (std::mem::take(&mut is_first), &block) {
                boards::note_grid(text, self.rules.size);
            }
            match block {
                Ok(text) => lines(&text).try_for_each(|line| answer(Ok(line), &mut out))?,
                Err(error) => answer(Err(error), &mut out)?,
            }
            out.flush()?;
        }
        out.flush()?;
        Ok(status)
    }
}

/// Writes a solution so that it can be told from those before and after it.
fn write_one_of_many(
    out: &mut impl Write,
    format: Format,
    look: Look,
    rules: Rules,
    solution: &Solution,
) -> io::Result<()> {
    match format {
        Format::Text => write_text(out, look, rules, solution).and_then(|()| writeln!(out)),
        Format::Words => {
            let words: Vec<_> = lower_case(solution).into_iter().map(|(text, _)| text).collect();
            writeln!(out, "{}\t{}", solution.board(), words.join(" "))
        }
        Format::Csv => write_csv(out, &format!("\"{}\",", solution.board()), solution),
        Format::Json => write_json(out, &Report::new(solution)),
    }
}

/// Each word in lower case, sorted.
fn lower_case(solution: &Solution) -> Vec<(String, &Word)> {
    let language = solution.board().language();
    let mut words: Vec<_> = solution.words().iter().map(|word| (language.lower(word.text()), word)).collect();
    words.sort_by(|one, other| one.0.cmp(&other.0));
    words
}

/// A path for programs, as `0:0 0:1 1:1`.
fn path_text(path: &[Cell]) -> String {
    path.iter().map(|cell| format!("{}:{}", cell.row(), cell.column())).collect::<Vec<_>>().join(" ")
}

/// Writes a row a word, each behind the same start. A word holds only letters, so it needs no quotes.
fn write_csv(out: &mut impl Write, start: &str, solution: &Solution) -> io::Result<()> {
    let row =
        |(text, word): &(String, &Word)| writeln!(out, "{start}{text},{},{}", word.points(), path_text(word.path()));
    lower_case(solution).iter().try_for_each(row)
}

/// Writes the words by length, then the board and the totals, where they stay on the screen.
fn write_text(out: &mut impl Write, look: Look, rules: Rules, solution: &Solution) -> io::Result<()> {
    let mut words: Vec<&Word> = solution.words().iter().collect();
    words.sort_by_key(|word| (word.length(), !word.is_common()));
    for group in words.chunk_by(|one, other| one.length() == other.length()) {
        let has_one_value = group.iter().all(|word| word.points() == group[0].points());
        let value = if has_one_value {
            format!("{} each", counted(group[0].points(), "point"))
        } else {
            "with their points".into()
        };
        let heading = format!("{}, {value}", counted(group[0].length(), "letter"));
        writeln!(
            out,
            "{} {}",
            look.paint(Tone::Accent, heading),
            look.paint(Tone::Faint, format_args!("({})", group.len()))
        )?;
        let item = |word: &&Word| {
            let tone = if word.is_common() { Tone::Plain } else { Tone::Faint };
            let points = if has_one_value { String::new() } else { format!(" +{}", word.points()) };
            (format!("{}{points}  {}", word.text(), places(word.path())), tone)
        };
        let items: Vec<_> = group.iter().map(item).collect();
        let width = items.iter().map(|(text, _)| text.width()).max().unwrap_or(0) + 3;
        let (common, rare) = items.split_at(group.partition_point(|word| word.is_common()));
        for line in [look.columns("common", common, width), look.columns(uncommon_label(rules), rare, width)].concat() {
            writeln!(out, "{line}")?;
        }
    }
    let board = solution.board();
    if board.size().playable().is_ok() {
        writeln!(out, "\n{}  {}\n", look.board(board, &[]), look.paint(Tone::Faint, board))?;
    }
    if words.is_empty() {
        return writeln!(out, "No words can be made on this board.");
    }
    let totals = format!("{}, {}", counted(words.len(), "word"), counted(solution.points(), "point"));
    let common = words.iter().filter(|word| word.is_common()).count();
    writeln!(
        out,
        "{}; {common} common. A path lists row,column from 1,1 at the top left.",
        look.paint(Tone::Strong, totals)
    )
}

/// The JSON of a solution.
#[derive(Serialize)]
struct Report<'a> {
    board: String,
    word_count: usize,
    points: u64,
    words: Vec<WordReport<'a>>,
}

/// The JSON of a word.
#[derive(Serialize)]
struct WordReport<'a> {
    word: &'a str,
    points: u32,
    path: Vec<[usize; 2]>,
    common: bool,
}

impl<'a> Report<'a> {
    /// The report of a solution.
    fn new(solution: &'a Solution) -> Self {
        let word = |word: &'a Word| WordReport {
            word: word.text(),
            points: word.points(),
            path: crate::game::path(word.path()),
            common: word.is_common(),
        };
        let words: Vec<_> = solution.words().iter().map(word).collect();
        Self { board: solution.board().to_string(), word_count: words.len(), points: solution.points(), words }
    }
}
