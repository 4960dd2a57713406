//! `boggle print`

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, bail, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};

use super::boards;
use super::generate::Generate;
use super::output::replace_file;
use super::words::note_common_words;
use crate::board::MAX_SIDE;
use crate::console::{note, warn};
use crate::draw::{self, Worksheets};
use crate::export::document;
use crate::score::solve_once;
use crate::text::{excerpt, printable};
use crate::words::Vocabulary;
use crate::{Board, Lexicon, Result, Rules, Size};

/// The most boards of one PDF.
const MAX_BOARDS: usize = 1000;
/// The most characters of a title.
const MAX_TITLE: usize = 100;

/// What ends the help, in place of the examples that come with the options of `generate`.
pub(super) const EXAMPLES: &str = "Examples:\n  boggle print --count 30 --difficulty easy -o class.pdf\n  \
                                   boggle print stng/eiae/drls/sepo -o board.png";
/// The options that make no sense beside a given board.
const FOR_NEW_BOARDS: [&str; 7] =
    ["count", "difficulty", "words", "common_words", "points", "longest", "no_dead_tiles"];

/// The options of `print`.
#[derive(Debug, Args)]
pub(super) struct Print {
    /// The board [default: new ones that meet the conditions]
    #[arg(conflicts_with = "file", conflicts_with_all = FOR_NEW_BOARDS)]
    board: Vec<String>,
    /// Read the boards from this file, or from stdin for -
    #[arg(long, value_name = "FILE", conflicts_with_all = FOR_NEW_BOARDS)]
    file: Option<PathBuf>,
    /// Write worksheets to F.pdf, or one board to F.svg or F.png
    #[arg(short, long, value_name = "FILE", value_parser = parse_output)]
    output: (PathBuf, Kind),
    /// The heading of each sheet [default: Boggle]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// The size of the pages
    #[arg(long, value_name = "NAME", default_value = "a4", ignore_case = true)]
    paper: Paper,
    /// How many boards go on a page
    #[arg(long, value_name = "N", default_value = "1")]
    #[arg(value_parser = PossibleValuesParser::new(["1", "2", "4"]).try_map(|count| count.parse::<usize>()))]
    per_page: usize,
    /// Leave out the answer key
    #[arg(long)]
    no_key: bool,
    /// Keep rude words in the key, and let boards trace them
    #[arg(long, conflicts_with = "clean")]
    no_clean: bool,
    #[command(flatten)]
    boards: Generate,
}

/// The kinds of file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum Kind {
    Pdf,
    Svg,
    Png,
}

/// The sizes of paper.
#[derive(Clone, Copy, Debug, ValueEnum)]
enum Paper {
    A4,
    Letter,
}

/// Reads a file's name, whose ending gives its kind.
fn parse_output(name: &str) -> Result<(PathBuf, Kind), &'static str> {
    let kind = Path::new(name).extension().and_then(|ending| Kind::from_str(ending.to_str()?, true).ok());
    Ok((name.into(), kind.ok_or("end the name with .pdf, .svg or .png")?))
}

impl Print {
    /// Writes the file.
    pub(super) fn run(mut self) -> anyhow::Result<ExitCode> {
        let title = self.title.as_deref().map(|title| title.split_whitespace().collect::<Vec<_>>().join(" "));
        if let Some(title) = &title {
            ensure!(
                title.chars().count() <= MAX_TITLE,
                "the title is past the limit of {MAX_TITLE} characters; use a shorter one"
            );
            if let Some(missing) = draw::missing_from_font(title) {
                warn(format_args!("the font has no '{missing}', so the title shows a box there"));
            }
        }
        self.boards.words.clean = !self.no_clean;
        let vocabulary = self.boards.words.vocabulary()?;
        let conditions = self.boards.conditions.conditions(self.boards.words.language())?;
        let (included, rules) = (&conditions.included, self.boards.rules.rules());

        let mut boards = self.given_boards()?;
        let (path, kind) = &self.output;
        let count = boards.len().max(self.boards.count.unwrap_or(1));
        ensure!(
            count <= MAX_BOARDS,
            "{count} boards are past the limit of {MAX_BOARDS} in one file; print them in parts"
        );
        ensure!(
            count == 1 || *kind == Kind::Pdf,
            "a picture holds one board, and there are {count}; write a .pdf instead"
        );
        if boards.is_empty() {
            self.boards.rules.size.map(printable_size).transpose()?;
            self.boards.make(&vocabulary, &conditions, |board| boards.push(board.clone()))?;
        } else {
            review(&boards, &vocabulary, included, rules)?;
        }
        boards.iter().try_for_each(|board| printable_size(board.size()).map(drop))?;

        let picture = || draw::board_svg(&boards[0].with_plain_q(rules.plain_q()), title.as_deref());
        let bytes = match kind {
            Kind::Svg => picture().into_bytes(),
            Kind::Png => document::png(&picture())?,
            Kind::Pdf => self.worksheets(
                &boards,
                &vocabulary.allowing(included),
                included,
                title.as_deref().unwrap_or("Boggle"),
            )?,
        };
        let name = printable(&path.to_string_lossy());
        replace_file(path, &bytes)
            .with_context(|| format!("{name} cannot be written; check its folder and the free space"))?;
        Ok(ExitCode::SUCCESS)
    }

    /// The boards that were given, if any.
    fn given_boards(&self) -> Result<Vec<Board>> {
        let (language, size) = (self.boards.words.language(), self.boards.rules.size);
        match &self.file {
            Some(path) => boards::read(path, 1, (language, size), Ok),
            None if self.board.is_empty() => Ok(Vec::new()),
            None => Ok(vec![boards::parse(&self.board.join(" "), language, size)?]),
        }
    }

    /// The PDF.
    fn worksheets(
        &self,
        boards: &[Board],
        vocabulary: &Vocabulary,
        included: &[String],
        title: &str,
    ) -> anyhow::Result<Vec<u8>> {
        let lexicon = vocabulary.lexicon();
        note_common_words(lexicon);
        let (rules, language) = (self.boards.rules.rules(), lexicon.language());
        let solutions = boards.iter().map(|board| solve_once(board, lexicon, rules)).collect::<Result<Vec<_>>>()?;
        let included: Vec<String> = included.iter().filter_map(|word| language.fold(word)).collect();
        if let Some(short) = included.iter().find(|letters| letters.chars().count() < rules.min_length()) {
            note(format_args!(
                "\"{short}\" is too short for the rules, so the key lacks it; lower --min-length to count it"
            ));
        }
        let paper = match self.paper {
            Paper::A4 => [595.28, 841.89],
            Paper::Letter => [612.0, 792.0],
        };
        let sheets = Worksheets {
            solutions: &solutions,
            title,
            paper,
            per_page: self.per_page,
            min_length: rules.min_length(),
            included: &included,
        };
        let key = if self.no_key { Vec::new() } else { sheets.key_pages() };
        Ok(document::pdf(title, sheets.pages().chain(key))?)
    }
}

/// Refuses a board too large for a sheet.
fn printable_size(size: Size) -> Result<Size> {
    size.at_most(MAX_SIDE, "a board to print")
}

/// Warns of each given board that can trace an unwanted word, or that lacks a word to include.
fn review(boards: &[Board], vocabulary: &Vocabulary, included: &[String], rules: Rules) -> anyhow::Result<()> {
    let (language, rules) = (boards[0].language(), rules.with_min_length(1));
    let screen = vocabulary.screened();
    let wanted = Lexicon::from_words(language, included);
    if let Some(word) = included.iter().find(|word| !wanted.contains(word)) {
        bail!("--include cannot have \"{}\": it holds more than letters; take it out", excerpt(word));
    }
    for board in boards {
        printable_size(board.size())?;
        let traced = solve_once(board, &screen, rules)?;
        if !traced.words().is_empty() {
            let words = traced.words().iter().map(|word| word.text()).collect::<Vec<_>>().join(", ");
            warn(format_args!(
                "{board} can trace a rude or banned word ({}); leave the board out to get a clean one",
                excerpt(&words)
            ));
        }
        let held = solve_once(board, &wanted, rules)?;
        wanted
            .words()
            .filter(|word| held.get(word).is_none())
            .for_each(|word| warn(format_args!("{board} does not hold \"{word}\"")));
    }
    Ok(())
}
