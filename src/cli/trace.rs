//! `boggle solve --trace`

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use crate::console::{Look, Tone, places};
use crate::stepper::{Finding, Pruning, Step, step_through};
use crate::text::counted;
use crate::{Board, Lexicon, Rules};

/// Prints each step of the search, and then the counts with pruning and without.
pub(super) fn print(board: &Board, lexicon: &Lexicon, rules: Rules) -> anyhow::Result<ExitCode> {
    let board = &board.with_plain_q(rules.plain_q());
    let (mut out, look) = (BufWriter::new(anstream::stdout().lock()), Look::of_stdout());
    let mut written = Ok(());
    let pruned = step_through(board, lexicon, rules, Pruning::On, 0..u64::MAX, |step| {
        if written.is_ok() {
            written = write_step(&mut out, look, board, &step);
        }
    })?;
    written?;
    let unpruned = step_through(board, lexicon, rules, Pruning::Off, 0..0, drop)?;
    let [steps, paths] = [counted(pruned.steps, "step"), counted(pruned.paths, "path")];
    writeln!(out, "\n{steps} tried {paths}, and found {}.", counted(pruned.words.len(), "word"))?;
    if unpruned.is_cut {
        writeln!(out, "Without pruning, it would try more than {}.", counted(unpruned.paths, "path"))?;
    } else {
        let [steps, paths] = [counted(unpruned.steps, "step"), counted(unpruned.paths, "path")];
        writeln!(out, "Without pruning, {steps} would try {paths}.")?;
    }
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}

/// Writes the line of one step: its cell, its prefix if it has a die, and what it finds.
fn write_step(out: &mut impl Write, look: Look, board: &Board, step: &Step) -> io::Result<()> {
    let depth = step.stack.len() - 1;
    let letters: String = step.stack.iter().map(|&cell| board.tile(cell).letters()).collect();
    let prefix = format!(" {}", board.language().upper(&letters));
    let (prefix, tone) = match step.finding {
        Finding::Blocked | Finding::Used => ("", Tone::Faint),
        Finding::Pruned => (prefix.as_str(), Tone::Faint),
        Finding::NewWord => (prefix.as_str(), Tone::Good),
        _ => (prefix.as_str(), Tone::Plain),
    };
    let line = format!("{}{prefix}: {}", places(&step.stack[depth..]), step.phrase());
    writeln!(out, "{}{}", "  ".repeat(depth), look.paint(tone, line))
}
