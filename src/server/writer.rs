//! The thread that stores the rooms. It writes all that waits as one transaction, so words share a wait for the disk.

use std::io;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use tokio::sync::oneshot;

use super::clock::Clock;
use crate::console::warn;
use crate::phrase::Phrase;
use crate::session::{Cause, Change, OrRefused};
use crate::store::rooms::RoomsFile;

/// How often the clock is stored while a round may be running, which bounds the time that a kill gives back.
const TICK: Duration = Duration::from_secs(1);
/// How long after the last change a round may be running. Only the bonus of words can take a clock past this.
const BUSY_FOR: Duration = Duration::from_secs(3610);

/// A room's code, its change, and who waits for it.
type Job = (String, Change, oneshot::Sender<()>);

/// The way to the thread, which ends when the last of these is dropped.
#[derive(Clone, Debug)]
pub(super) struct Writer(mpsc::Sender<Job>);

impl Writer {
    /// Starts the thread.
    pub(super) fn start(file: RoomsFile, clock: Clock) -> io::Result<(Self, JoinHandle<()>)> {
        let (sender, jobs) = mpsc::channel();
        let thread = thread::Builder::new().name("store".into()).spawn(move || write_all(file, clock, &jobs))?;
        Ok((Self(sender), thread))
    }

    /// Returns once a change is on the disk.
    pub(super) async fn save(&self, code: &str, change: Change) -> OrRefused<()> {
        let (reply, written) = oneshot::channel();
        let _ = self.0.send((code.into(), change, reply));
        written.await.map_err(|_| Cause::Unavailable.because(Phrase::ServerCannotStore))
    }
}

/// Stores the jobs as they come, and the clock as it runs, until no more can come.
fn write_all(mut file: RoomsFile, clock: Clock, jobs: &mpsc::Receiver<Job>) {
    let mut has_failed = false;
    let mut last_change = Instant::now();
    loop {
        let first = jobs.recv_timeout(if last_change.elapsed() < BUSY_FOR { TICK } else { Duration::MAX });
        let is_stopping = matches!(first, Err(RecvTimeoutError::Disconnected));
        let batch: Vec<Job> = first.into_iter().chain(jobs.try_iter()).collect();
        if !batch.is_empty() {
            last_change = Instant::now();
        }
        let written = file.write(batch.iter().map(|(code, change, _)| (code.as_str(), change)), clock.now());
        match &written {
            Ok(()) => {
                for (.., reply) in batch {
                    let _ = reply.send(());
                }
            }
            Err(_) if has_failed => {}
            Err(error) => warn(format_args!("moves are refused until they can be stored: {error}")),
        }
        has_failed = written.is_err();
        if is_stopping {
            return;
        }
    }
}
