//! `boggle score`

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::{Condvar, Mutex, Once};
use std::thread;

use clap::Args;
use indicatif::ProgressBar;

use super::boards::{board_of_line, folding_note, locate, note_grid, open_lines};
use super::options::{RuleOptions, Threads};
use super::words::{WordOptions, is_stdin};
use super::{progress, wording};
use crate::console::note;
use crate::decode::LineBlocks;
use crate::error::Problem;
use crate::score::Pass;
use crate::text::lines;
use crate::{Error, Language, Result, Score, Scorer, Size};

/// How many blocks a thread may get ahead of the slowest. The bound keeps memory constant.
const LEAD: u64 = 8;

/// The options of `score`.
#[derive(Debug, Args)]
#[command(after_help = "Example:\n  boggle score boards.txt | sort -k3 -nr | head")]
pub(super) struct ScoreBoards {
    /// A file with one board on each line [default: typed or piped input]
    file: Option<PathBuf>,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    rules: RuleOptions,
    #[command(flatten)]
    words: WordOptions,
}

impl ScoreBoards {
    /// Prints `BOARD<TAB>WORDS<TAB>POINTS` for each line, in order.
    pub(super) fn run(self) -> anyhow::Result<ExitCode> {
        let lexicon = self.words.lexicon()?;
        let scorer = Scorer::new(&lexicon, self.rules.rules())?;
        let file = self.file.filter(|path| !is_stdin(path));
        let blocks = open_lines(file.as_deref(), lexicon.language())?;
        let filter = Filter {
            language: lexicon.language(),
            folding_note: Once::new(),
            size: self.rules.size,
            file,
            input: Mutex::new(Input { blocks, read: 0, is_over: false }),
            output: Mutex::default(),
            turn: Condvar::new(),
            progress: progress::beside_results("{human_pos} boards, {per_sec:0}"),
        };
        thread::scope(|scope| {
            for _ in 1..self.threads.count().get() {
                // Fewer threads give the same answer.
                let _ = thread::Builder::new().spawn_scoped(scope, || filter.work(scorer.pass()));
            }
            filter.work(scorer.pass());
        });
        filter.progress.finish_and_clear();
        match filter.output.into_inner().expect("no thread panicked") {
            Output { failure: Some(failure), .. } => Err(failure.into()),
            Output { has_bad_lines, .. } => Ok(if has_bad_lines { ExitCode::FAILURE } else { ExitCode::SUCCESS }),
        }
    }
}

/// What the threads share. Each reads a block, scores it, and writes whatever answers are next in order.
struct Filter {
    language: Language,
    folding_note: Once,
    size: Option<Size>,
    file: Option<PathBuf>,
    input: Mutex<Input>,
    output: Mutex<Output>,
    turn: Condvar,
    progress: ProgressBar,
}

/// The reading end.
struct Input {
    blocks: LineBlocks,
    read: u64,
    is_over: bool,
}

/// The writing end.
#[derive(Default)]
struct Output {
    written: u64,
    /// Answers that wait for those of earlier blocks, by number.
    waiting: BTreeMap<u64, Result<Answers>>,
    lines: usize,
    has_bad_lines: bool,
    failure: Option<Error>,
}

/// The answers to one block.
#[derive(Default)]
struct Answers {
    text: Vec<u8>,
    lines: usize,
    /// Each with its line in the block, from 1.
    errors: Vec<(usize, Error)>,
}

impl Filter {
    /// Scores blocks until the input ends or the output fails.
    fn work(&self, mut pass: Pass<'_>) {
        while let Some((number, block)) = self.read() {
            let answers = block.map(|block| match block {
                Ok(text) => {
                    if number == 0 {
                        note_grid(&text, self.size);
                    }
                    let folded = (!text.is_ascii()).then(|| folding_note(&text, self.language)).flatten();
                    if let Some(text) = folded {
                        self.folding_note.call_once(|| note(text));
                    }
                    answer(&text, self.size, &mut pass)
                }
                Err(error) => Answers { lines: 1, errors: vec![(1, error)], ..Answers::default() },
            });
            let output = self.output.lock().expect("no thread panicked");
            let is_far_ahead = |output: &mut Output| number >= output.written + LEAD;
            let output = &mut *self.turn.wait_while(output, is_far_ahead).expect("no thread panicked");
            output.waiting.insert(number, answers);
            while let Some(answers) = output.waiting.remove(&output.written) {
                if output.failure.is_none() {
                    output.failure = answers.and_then(|answers| self.write(answers, output)).err();
                }
                output.written += 1;
            }
            self.turn.notify_all();
            if output.failure.is_some() {
                return;
            }
        }
    }

    /// The next block and its number.
    fn read(&self) -> Option<(u64, Result<Result<String>>)> {
        let mut input = self.input.lock().ok().filter(|input| !input.is_over)?;
        let block = input
            .blocks
            .next_block()
            .map_err(|error| locate(Problem::Unreadable(error).into(), self.file.as_deref()))
            .transpose();
        input.is_over = !matches!(block, Some(Ok(_)));
        input.read += 1;
        Some((input.read - 1, block?))
    }

    /// Prints the answers to a block.
    fn write(&self, answers: Answers, output: &mut Output) -> Result<()> {
        io::stdout().write_all(&answers.text)?;
        for (line, error) in answers.errors {
            self.progress
                .suspend(|| wording::report(&locate(error.on_line(output.lines + line), self.file.as_deref())));
            output.has_bad_lines = true;
        }
        output.lines += answers.lines;
        self.progress.inc(answers.lines as u64);
        Ok(())
    }
}

/// Scores the lines of a block.
fn answer(block: &str, size: Option<Size>, pass: &mut Pass<'_>) -> Answers {
    let mut answers = Answers { text: Vec::with_capacity(2 * block.len()), ..Answers::default() };
    let mut boards = Vec::new();
    for line in lines(block) {
        answers.lines += 1;
        if let Some(board) = board_of_line(line) {
            pass.add_text(board, size);
            boards.push((answers.lines, board));
        }
    }
    for ((number, board), score) in boards.into_iter().zip(pass.scores()) {
        match score {
            Ok(score) => write_line(&mut answers.text, board, score),
            Err(error) => answers.errors.push((number, error)),
        }
    }
    answers
}

/// Appends `BOARD<TAB>WORDS<TAB>POINTS`. A tab within the board becomes a space, so that there are three columns.
pub(super) fn write_line(text: &mut Vec<u8>, board: &str, score: Score) {
    text.extend(board.bytes().map(|byte| if byte < b' ' { b' ' } else { byte }));
    for number in [score.words() as u64, score.points()] {
        text.push(b'\t');
        text.extend_from_slice(itoa::Buffer::new().format(number).as_bytes());
    }
    text.push(b'\n');
}
