//! The thread that stores the rooms. It writes all that waits as one transaction, so words share a wait for the disk.

use std::io;
use std::sync::mpsc;
use std::thread::{self, JoinHandle};

use tokio::sync::oneshot;

use super::runtime::now;
use crate::console::warn;
use crate::session::{Cause, Change, OrRefused};
use crate::store::rooms::RoomsFile;

/// A room's code, its change, and who waits for it.
type Job = (String, Change, oneshot::Sender<()>);

/// The way to the thread, which ends when the last of these is dropped.
#[derive(Clone, Debug)]
pub(super) struct Writer(mpsc::Sender<Job>);

impl Writer {
    /// Starts the thread.
    pub(super) fn start(mut file: RoomsFile) -> io::Result<(Self, JoinHandle<()>)> {
        let (sender, jobs) = mpsc::channel::<Job>();
        let thread = thread::Builder::new().name("store".into()).spawn(move || {
            let mut has_failed = false;
            while let Ok(first) = jobs.recv() {
                let batch: Vec<Job> = [first].into_iter().chain(jobs.try_iter()).collect();
                let written = file.write(batch.iter().map(|(code, change, _)| (code.as_str(), change)), now());
                let had_failed = std::mem::replace(&mut has_failed, written.is_err());
                match written {
                    Ok(()) => batch.into_iter().for_each(|(.., reply)| reply.send(()).unwrap_or_default()),
                    Err(_) if had_failed => {}
                    Err(error) => warn(format_args!("moves are refused until they can be stored: {error}")),
                }
            }
        })?;
        Ok((Self(sender), thread))
    }

    /// Returns once a change is on the disk.
    pub(super) async fn save(&self, code: &str, change: Change) -> OrRefused<()> {
        let (reply, written) = oneshot::channel();
        let _ = self.0.send((code.into(), change, reply));
        written.await.map_err(|_| Cause::Unavailable.because("The server could not store that. Try again in a moment."))
    }
}
