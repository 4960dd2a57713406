//! Runs someone's solver within limits, and ends whatever it has started.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::process::ExitStatus;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, bail};
use process_wrap::std::{ChildWrapper, CommandWrap};

#[cfg(target_os = "linux")]
use super::strays::Strays;
use crate::cli::signals;
use crate::text::printable;
use crate::{Board, Tile};

/// The most that a solver may print for one board, its errors included.
pub(super) const MAX_OUTPUT_MIB: u64 = 4;
/// How often a running solver is looked at.
const WATCH_EVERY: Duration = Duration::from_millis(2);

/// The solver has a session of its own, so Ctrl-C reaches only this program, which has to pass it on.
static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Why a run does not count.
#[derive(Debug)]
pub(super) enum Failure {
    /// It was still running after so long.
    TooSlow(Duration),
    /// It printed past the limit.
    TooMuchOutput,
    /// It ended with an error, after writing this to its stderr.
    Error(ExitStatus, String),
}

impl Failure {
    /// Whether the solver had to be stopped.
    pub(super) fn is_past_a_limit(&self) -> bool {
        !matches!(self, Self::Error(..))
    }
}

/// A command that solves a board.
pub(super) struct Solver<'a> {
    command: &'a [OsString],
    time_limit: Duration,
}

impl<'a> Solver<'a> {
    /// The solver that a program and its arguments start.
    pub(super) fn new(command: &'a [OsString], time_limit: Duration) -> io::Result<Self> {
        signals::on_stop(|| IS_INTERRUPTED.store(true, Relaxed))?;
        Ok(Self { command, time_limit })
    }

    /// What it prints for a board, and how it fails, if it does.
    pub(super) fn run(&self, board: &Board) -> anyhow::Result<(String, Option<Failure>)> {
        let streams = Streams::new(board).context("cannot make a temporary file; check TMPDIR and the free space")?;
        #[cfg(target_os = "linux")]
        let _strays = Strays::adopt()?;
        let mut child = self.start(&streams).with_context(|| {
            let program = printable(&self.command[0].to_string_lossy());
            format!("cannot start \"{program}\"; name a program and its arguments apart, as in -- python3 solver.py")
        })?;
        let failure = self.watch(&mut *child, &streams);
        // This fails if nothing is left to end.
        let _ = child.start_kill();
        child.wait()?;
        let failure = failure?;
        let is_flood = matches!(failure, Some(Failure::TooMuchOutput));
        Ok((if is_flood { String::new() } else { text_of(&streams.output)? }, failure))
    }

    /// Starts the command, with no shell, so that it can be ended together with its children.
    fn start(&self, streams: &Streams) -> io::Result<Box<dyn ChildWrapper>> {
        let mut command = std::process::Command::new(&self.command[0]);
        command.args(&self.command[1..]).stdin(streams.input.try_clone()?);
        command.stdout(streams.output.try_clone()?).stderr(streams.errors.try_clone()?);
        #[cfg(unix)]
        let together = process_wrap::std::ProcessSession;
        #[cfg(windows)]
        let together = process_wrap::std::JobObject;
        CommandWrap::from(command).wrap(together).spawn()
    }

    /// Waits until the command ends or passes a limit.
    fn watch(&self, child: &mut dyn ChildWrapper, streams: &Streams) -> anyhow::Result<Option<Failure>> {
        let start = Instant::now();
        loop {
            let status = child.try_wait()?;
            if IS_INTERRUPTED.load(Relaxed) {
                bail!("stopped before every board was tested");
            }
            if streams.output.metadata()?.len() + streams.errors.metadata()?.len() > MAX_OUTPUT_MIB << 20 {
                return Ok(Some(Failure::TooMuchOutput));
            }
            match status {
                Some(status) if status.success() => return Ok(None),
                Some(status) => return Ok(Some(Failure::Error(status, text_of(&streams.errors)?))),
                None if start.elapsed() > self.time_limit => return Ok(Some(Failure::TooSlow(self.time_limit))),
                None => thread::sleep(WATCH_EVERY),
            }
        }
    }
}

/// A solver's stdin, stdout and stderr. They are files, since a pipe that some child keeps open would never end.
struct Streams {
    input: File,
    output: File,
    errors: File,
}

impl Streams {
    /// The streams for one board.
    fn new(board: &Board) -> io::Result<Self> {
        let mut input = tempfile::tempfile()?;
        for row in board.rows() {
            writeln!(input, "{}", row.iter().map(Tile::written).collect::<String>())?;
        }
        input.rewind()?;
        Ok(Self { input, output: tempfile::tempfile()?, errors: tempfile::tempfile()? })
    }
}

/// What has been written to a stream, up to the limit.
fn text_of(mut stream: &File) -> io::Result<String> {
    let mut bytes = Vec::new();
    stream.rewind()?;
    stream.take(MAX_OUTPUT_MIB << 20).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
