//! The clock that times the rooms. It counts only the time for which the server runs.

use std::time::{Instant, UNIX_EPOCH};

use crate::session::Moment;
use crate::system::fresh_seed;

/// Goes on from the reading that the last server stored, and takes no notice when the calendar is set.
#[derive(Clone, Copy, Debug)]
pub(super) struct Clock {
    stored: u64,
    started: Instant,
}

impl Clock {
    /// Starts it at some reading.
    pub(super) fn resume(stored: u64) -> Self {
        Self { stored, started: Instant::now() }
    }

    /// Its reading, in milliseconds.
    pub(super) fn now(self) -> u64 {
        self.stored + self.started.elapsed().as_millis() as u64
    }

    /// The present, with a fresh seed.
    pub(super) fn moment(self) -> Moment {
        let date = UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64;
        Moment { now: self.now(), date, seed: fresh_seed() }
    }
}
