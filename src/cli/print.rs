//! `boggle print`

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, bail, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};

use super::boards;
use super::generate::{Generate, Lesson};
use super::output::replace_file;
use super::words::note_common_words;
use crate::board::MAX_SIDE;
use crate::console::{note, warn};
use crate::draw::{self, Case, Clues, Exercise, Hints, Level, Paper, Worksheets};
use crate::export::document;
use crate::generate::Screen;
use crate::score::solve_once;
use crate::text::{excerpt, printable};
use crate::words::Vocabulary;
use crate::{Board, Conditions, Lexicon, Result, Rules, Size};

/// The most boards of one PDF.
const MAX_BOARDS: usize = 1000;

/// What ends the help, in place of the examples that come with the options of `generate`.
pub(super) const EXAMPLES: &str = "Examples:\n  boggle print --count 30 --difficulty easy -o class.pdf\n  \
                                   boggle print --spelling week-6.txt --levels -o spelling.pdf\n  \
                                   boggle print euir/panv/lmet/outw -o board.png";
/// The options that make no sense beside a given board.
const FOR_NEW_BOARDS: [&str; 8] =
    ["count", "spelling", "difficulty", "words", "common_words", "points", "longest", "no_dead_tiles"];

/// The options of `print`.
#[derive(Debug, Args)]
pub(super) struct Print {
    /// The board to print, such as euir/panv/lmet/outw [default: make new boards]
    #[arg(conflicts_with = "file", conflicts_with_all = FOR_NEW_BOARDS)]
    board: Vec<String>,
    /// Read the boards from this file; use - for input piped from another command
    #[arg(long, value_name = "FILE", conflicts_with_all = FOR_NEW_BOARDS)]
    file: Option<PathBuf>,
    /// Save to this file. End its name with .pdf for worksheets, or with .svg or .png for a picture of one board or
    /// spelling sheet
    #[arg(short, long, value_name = "FILE", value_parser = parse_output)]
    output: (PathBuf, Kind),
    /// Put this heading on each sheet [default: the spelling list's heading, or Boggle]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// Choose the paper size
    #[arg(long, value_name = "a4|letter", default_value = "a4")]
    paper: Paper,
    /// Choose the help on a spelling sheet: bank (a list of the words to find), clues (a clue for each word) or none
    /// [default: bank, or clues at the hard level]
    #[arg(long, value_name = "bank|clues|none", requires = "spelling")]
    hints: Option<Hints>,
    /// Make an easy, a medium and a hard version of each spelling sheet. For just one, use --difficulty instead
    #[arg(long, requires = "spelling", conflicts_with = "difficulty")]
    levels: bool,
    /// Put this many boards on each page
    #[arg(long, value_name = "N", default_value = "1")]
    #[arg(value_parser = PossibleValuesParser::new(["1", "2", "4"]).try_map(|count| count.parse::<usize>()))]
    per_page: usize,
    /// Choose the letters on the tiles
    #[arg(long, value_name = "lower|upper", default_value = "upper")]
    case: Case,
    /// Make the type half as large again
    #[arg(long)]
    large_print: bool,
    /// Leave out the answer key
    #[arg(long)]
    no_key: bool,
    /// Allow rude words on the boards and in the answer key; by default they are left out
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

/// Reads a file's name, whose ending gives its kind.
fn parse_output(name: &str) -> Result<(PathBuf, Kind), &'static str> {
    let kind = Path::new(name).extension().and_then(|ending| Kind::from_str(ending.to_str()?, true).ok());
    Ok((name.into(), kind.ok_or("end the name with .pdf, .svg or .png")?))
}

impl Print {
    /// Writes the file.
    pub(super) fn run(mut self) -> anyhow::Result<ExitCode> {
        let (path, kind) = self.output.clone();
        self.boards.words.clean = !self.no_clean;
        let vocabulary = self.boards.vocabulary()?;
        let mut title = self.title.as_deref().map(draw::checked_title).transpose()?;
        let conditions = self.boards.conditions.conditions(&self.boards.words)?;
        let (exercises, levels, bare_title) = match self.boards.lesson(&vocabulary)? {
            Some(lesson) => {
                title = title.or(lesson.title.clone());
                self.spelling_exercises(&lesson, vocabulary.lexicon(), title.as_deref())?
            }
            None => (self.open_exercises(&vocabulary, &conditions)?, Level::open(conditions.difficulty), None),
        };
        if let Some(missing) = title.as_deref().and_then(draw::missing_from_font) {
            warn(format_args!("the font has no '{missing}', so the title shows a box there"));
        }

        let (paper, per_page, min_length) = (self.paper, self.per_page, self.boards.rules.rules().min_length());
        let included = if kind == Kind::Pdf { self.marked(&conditions.included) } else { Vec::new() };
        let (case, is_large_print) = (self.case, self.large_print);
        let mut sheets = Worksheets {
            exercises,
            levels,
            title,
            bare_title,
            paper,
            per_page,
            min_length,
            included,
            case,
            is_large_print,
        };
        sheets.fit().into_iter().for_each(note);
        let picture = || match self.boards.spelling {
            Some(_) => sheets.pages().collect(),
            None => draw::board_svg(sheets.exercises[0].board(), sheets.title.as_deref(), case),
        };
        let bytes = match kind {
            Kind::Svg => picture().into_bytes(),
            Kind::Png => document::png(&picture())?,
            Kind::Pdf => {
                note_common_words(vocabulary.lexicon());
                let key = if self.no_key { Vec::new() } else { sheets.key_pages() };
                document::pdf(sheets.title(), sheets.pages().chain(key))?
            }
        };
        let name = printable(&path.to_string_lossy());
        replace_file(&path, &bytes)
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

    /// Refuses more boards than the file can hold.
    fn check_count(&self, count: usize) -> anyhow::Result<()> {
        ensure!(
            count <= MAX_BOARDS,
            "{count} boards are more than the limit of {MAX_BOARDS} in one file; print them in smaller batches"
        );
        ensure!(
            count == 1 || self.output.1 == Kind::Pdf,
            "a picture holds one board, and there are {count}; write a .pdf instead"
        );
        Ok(())
    }

    /// The boards that were given, or else new ones, with their answers.
    fn open_exercises(&self, vocabulary: &Vocabulary, conditions: &Conditions) -> anyhow::Result<Vec<Exercise>> {
        let (mut boards, rules) = (self.given_boards()?, self.boards.rules.rules());
        self.check_count(boards.len().max(self.boards.count.unwrap_or(1)))?;
        if boards.is_empty() {
            self.boards.rules.size.map(printable_size).transpose()?;
            self.boards.make(vocabulary, conditions, |board| boards.push(board.clone()))?;
        } else {
            review(&boards, vocabulary, &conditions.included, rules)?;
        }
        let vocabulary = vocabulary.allowing(&conditions.included);
        Ok(boards.iter().map(|board| Exercise::open(board, vocabulary.lexicon(), rules)).collect::<Result<_>>()?)
    }

    /// The boards of a spelling list with their answers, the levels to print them at, and a title without those answers.
    fn spelling_exercises(
        &self,
        lesson: &Lesson,
        lexicon: &Lexicon,
        title: Option<&str>,
    ) -> anyhow::Result<(Vec<Exercise>, Vec<Level>, Option<String>)> {
        let levels = Level::chosen(self.levels, self.boards.conditions.difficulty, self.hints);
        self.check_count(lesson.boards.len() * levels.len())?;
        let meanings = levels.iter().any(|level| level.has_clues()).then(|| self.boards.words.uncorrected().meanings());
        let meanings_of =
            |letters: &str| meanings.iter().flat_map(|all| all.of(letters, lexicon.language())).flatten().collect();
        let clues = Clues::new(&lesson.words, lexicon.language(), &meanings_of);
        let exercises = lesson.boards.iter().map(|made| Exercise::spelling(made, lexicon, lesson.rules, &clues));
        Ok((exercises.collect::<Result<_>>()?, levels, title.map(|title| clues.hidden(title))))
    }

    /// The included words as the key knows them, with a note if it lacks one.
    fn marked(&self, included: &[String]) -> Vec<String> {
        let included: Vec<String> =
            included.iter().filter_map(|word| self.boards.words.language().fold(word)).collect();
        if let Some(short) =
            included.iter().find(|letters| letters.chars().count() < self.boards.rules.rules().min_length())
        {
            note(format_args!(
                "\"{short}\" is too short for the rules, so it is not in the answer key; lower --min-length to count it"
            ));
        }
        included
    }
}

/// Refuses a board too large for a sheet.
fn printable_size(size: Size) -> Result<Size> {
    size.at_most(MAX_SIDE, "a board to print")
}

/// Warns of each given board that can trace an unwanted word, or that lacks a word to include.
fn review(boards: &[Board], vocabulary: &Vocabulary, included: &[String], rules: Rules) -> anyhow::Result<()> {
    let (language, rules) = (boards[0].language(), rules.with_min_length(1));
    let wanted = Lexicon::from_words(language, included);
    if let Some(word) = included.iter().find(|word| !wanted.contains(word)) {
        bail!("--include cannot use \"{}\": it has characters that are not letters; take it out", excerpt(word));
    }
    let asked: Vec<String> = included.iter().filter_map(|word| language.fold(word)).collect();
    let screen = Screen::new(&vocabulary.screened(), &asked, rules)?;
    for board in boards {
        printable_size(board.size())?;
        let words = screen.faults(board)?.join(", ");
        if !words.is_empty() {
            warn(format_args!(
                "{board} can spell a rude or banned word ({}); for a board without one, run print with no board given",
                excerpt(&words)
            ));
        }
        let held = solve_once(board, &wanted, rules)?;
        for word in wanted.words().filter(|word| held.get(word).is_none()) {
            warn(format_args!("{board} does not hold \"{word}\""));
        }
    }
    Ok(())
}
