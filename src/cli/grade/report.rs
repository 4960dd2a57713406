//! The verdict on a solver, for a person and for an autograder.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::process::{Failure, MAX_OUTPUT_MIB};
use crate::console::{Look, Tone, places};
use crate::grade::{Marked, Mistake, Remark, diagnose};
use crate::text::{counted, printable};
use crate::{Board, Cell, Lexicon, Rules};

/// How many of the last lines of a solver's errors are shown.
const ERROR_LINES: usize = 6;
/// The most characters of each.
const ERROR_LINE_CHARS: usize = 200;

/// One run of the solver.
pub(super) struct Trial {
    pub(super) marked: Marked,
    pub(super) failure: Option<Failure>,
}

impl Trial {
    /// The board that it was given.
    fn board(&self) -> &Board {
        self.marked.solution.board()
    }

    /// Whether it ended well, with just the right words.
    fn has_passed(&self) -> bool {
        self.failure.is_none() && self.marked.is_right()
    }

    /// The name of the way in which it failed, if it did.
    fn mistake(&self) -> Option<Mistake> {
        self.failure.as_ref().map(|failure| match failure {
            Failure::TooSlow(_) => Mistake::TooSlow,
            Failure::TooMuchOutput | Failure::Error(..) => Mistake::Failed,
        })
    }
}

/// All the runs, and what they show.
pub(super) struct Report {
    trials: Vec<Trial>,
    /// How many boards there are. It is more than the trials if the solver had to be stopped.
    board_count: usize,
    remarks: Vec<Remark>,
}

impl Report {
    /// Diagnoses the runs that ended well. What another has printed may be only a part of its words.
    pub(super) fn new(trials: Vec<Trial>, board_count: usize, lexicon: &Lexicon, rules: Rules) -> Self {
        let whole = trials.iter().filter(|trial| trial.failure.is_none()).map(|trial| trial.marked.clone());
        let remarks = diagnose(&whole.collect::<Vec<_>>(), lexicon, rules);
        Self { trials, board_count, remarks }
    }

    /// Whether every board is right.
    pub(super) fn has_passed(&self) -> bool {
        self.trials.iter().all(Trial::has_passed)
    }

    /// The first trial that failed in each way.
    fn failed(&self) -> impl Iterator<Item = &Trial> {
        let first = |mistake| self.trials.iter().find(|trial| trial.mistake() == Some(mistake));
        [Mistake::Failed, Mistake::TooSlow].into_iter().filter_map(first)
    }

    /// The verdict for a program.
    pub(super) fn json(&self) -> Value {
        let board = |trial: &Trial| {
            let Marked { missing, extra, repeated, .. } = &trial.marked;
            let (board, passed, failure) = (trial.board().to_string(), trial.has_passed(), trial.mistake());
            json!({"board": board, "passed": passed, "missing": missing, "extra": extra, "repeated": repeated, "failure": failure})
        };
        let boards: Vec<Value> = self.trials.iter().map(board).collect();
        let in_words = self.remarks.iter().filter_map(|remark| remark.mistake);
        let causes: Vec<Mistake> = self.failed().filter_map(Trial::mistake).chain(in_words).collect();
        json!({"passed": self.has_passed(), "boards": boards, "causes": causes})
    }

    /// The verdict for a person.
    pub(super) fn write_text(&self, out: &mut impl Write, look: Look) -> io::Result<()> {
        for trial in self.failed() {
            self.write_failure(out, look, trial)?;
        }
        for Remark { phrase, example, .. } in &self.remarks {
            writeln!(out, "{}\n", look.paint(Tone::Strong, look.wrapped(&phrase.to_string())))?;
            write_board(out, look, &example.board, &example.path)?;
            match example.path.is_empty() {
                true => writeln!(out, "{}\n", example.phrase)?,
                false => writeln!(out, "{} The path, as row,column: {}\n", example.phrase, places(&example.path))?,
            }
        }
        let all = counted(self.board_count, "board");
        if self.has_passed() {
            let words: usize = self.trials.iter().map(|trial| trial.marked.solution.words().len()).sum();
            return writeln!(
                out,
                "{} all {all} are right, with {}.",
                look.paint(Tone::Good, "Passed:"),
                counted(words, "word")
            );
        }
        let right = self.trials.iter().filter(|trial| trial.has_passed()).count();
        let count = |list: fn(&Marked) -> usize| self.trials.iter().map(|trial| list(&trial.marked)).sum::<usize>();
        writeln!(
            out,
            "{} {right} of {all} right; {} missing, {} extra, {} repeated.",
            look.paint(Tone::Bad, "Failed:"),
            counted(count(|marked| marked.missing.len()), "word"),
            count(|marked| marked.extra.len()),
            count(|marked| marked.repeated.len()),
        )?;
        self.write_hints(out, look)
    }

    /// Says how a run failed, and on which board.
    fn write_failure(&self, out: &mut impl Write, look: Look, trial: &Trial) -> io::Result<()> {
        let Some(failure) = &trial.failure else { return Ok(()) };
        let sentence = match failure {
            Failure::TooSlow(limit) => format!(
                "Your solver was still running after {} s. It should turn back as soon as no word begins with \
                 its letters. If it does, and is only slow to start, add --seconds.",
                limit.as_secs_f64()
            ),
            Failure::TooMuchOutput => format!("Your solver printed more than {MAX_OUTPUT_MIB} MiB for one board."),
            Failure::Error(status, _) => format!("Your solver ended with an error ({status})."),
        };
        writeln!(out, "{}\n", look.paint(Tone::Strong, look.wrapped(&sentence)))?;
        write_board(out, look, trial.board(), &[])?;
        if let Failure::Error(_, errors) = failure {
            let lines: Vec<&str> = errors.trim_end().lines().collect();
            for line in &lines[lines.len().saturating_sub(ERROR_LINES)..] {
                let start: String = line.replace('\t', "  ").chars().take(ERROR_LINE_CHARS).collect();
                writeln!(out, "| {}", printable(&start))?;
            }
        }
        writeln!(out)
    }

    /// Says where the fault may lie with the call, and not with the solver.
    fn write_hints(&self, out: &mut impl Write, look: Look) -> io::Result<()> {
        let untested = self.board_count - self.trials.len();
        let Some(full) = self.trials.last().map(|trial| trial.board().size()) else { return Ok(()) };
        let (of_full_size, smaller): (Vec<_>, Vec<_>) =
            self.trials.iter().partition(|trial| trial.board().size() == full);
        let hint = if untested > 0 {
            format!("The test stopped there, with {} left.", counted(untested, "board"))
        } else if of_full_size.into_iter().all(Trial::has_passed) && !smaller.into_iter().any(Trial::has_passed) {
            format!("Every {full} board is right. If the solver is meant for no other size, add --size {full}.")
        } else if self.remarks.iter().any(|remark| remark.mistake.is_none()) {
            "If the solver has another word list or other rules, name them with --dictionary and --rules.".into()
        } else {
            return Ok(());
        };
        writeln!(out, "{}", look.wrapped(&hint))
    }
}

/// Draws a board with a path, beside its written form.
fn write_board(out: &mut impl Write, look: Look, board: &Board, path: &[Cell]) -> io::Result<()> {
    writeln!(out, "{}  {}", look.board(board, path), look.paint(Tone::Faint, board))
}
