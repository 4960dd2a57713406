//! Lines from a pipe or a file: any bytes, of any length.

use std::io::{self, BufRead, BufReader, Read};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use super::Typed;

/// The most of a line that is kept. No word is nearly this long.
const MAX_LINE_BYTES: u64 = 4096;

/// A stream, or `None` for stdin, whose own buffer keeps what one game leaves for the next.
type Source = Option<BufReader<Box<dyn Read + Send>>>;

/// A stream of lines.
pub(super) struct Lines {
    source: Source,
    /// A read that outlasted the caller's patience. It hands the source back with the line.
    pending: Option<Receiver<(Source, io::Result<Typed>)>>,
}

impl Lines {
    /// Reads a stream, or else stdin.
    pub(super) fn new(stream: Option<Box<dyn Read + Send>>) -> Self {
        Self { source: stream.map(BufReader::new), pending: None }
    }

    /// Waits for the next line. A blocking read cannot be cut short, so a wait with a limit reads on another thread.
    pub(super) fn read(&mut self, patience: Option<Duration>) -> io::Result<Typed> {
        let pending = match self.pending.take() {
            Some(pending) => pending,
            None if patience.is_none() => return read_from(&mut self.source),
            None => {
                let (reply, pending) = mpsc::channel();
                let mut source = self.source.take();
                thread::Builder::new().spawn(move || {
                    let typed = read_from(&mut source);
                    let _ = reply.send((source, typed));
                })?;
                pending
            }
        };
        match pending.recv_timeout(patience.unwrap_or(Duration::MAX)) {
            Ok((source, typed)) => {
                self.source = source;
                typed
            }
            Err(RecvTimeoutError::Timeout) => {
                self.pending = Some(pending);
                Ok(Typed::NothingYet)
            }
            Err(RecvTimeoutError::Disconnected) => Err(io::Error::other("the input failed")),
        }
    }
}

/// Reads a line from a source.
fn read_from(source: &mut Source) -> io::Result<Typed> {
    match source {
        Some(stream) => read_line(stream),
        None => read_line(&mut io::stdin().lock()),
    }
}

/// Reads a line, and passes over whatever is past the limit.
fn read_line(stream: &mut impl BufRead) -> io::Result<Typed> {
    let mut bytes = Vec::new();
    let length = stream.take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes)?;
    if length == 0 {
        return Ok(Typed::EndOfInput);
    }
    let mut line = String::from_utf8_lossy(&bytes).into_owned();
    if length as u64 == MAX_LINE_BYTES && !line.ends_with('\n') {
        stream.skip_until(b'\n')?;
        // The mark keeps the start of a long line from passing for a word, or for an empty line.
        line.push_str("...");
    }
    Ok(Typed::Line(line))
}
