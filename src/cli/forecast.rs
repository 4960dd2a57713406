//! How far a proof has come, and how long the rest will take.

use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use indicatif::{HumanDuration, ProgressBar};

use super::progress;
use crate::console::note;
use crate::text::{counted, grouped};

/// When the first estimate is noted. Each later one comes after twice as long.
const FIRST_NOTE: Duration = Duration::from_secs(5);
/// A proof that needs longer than this is worth sharing out.
const LONG: Duration = Duration::from_hours(24);

/// Shows the progress on a terminal, and notes it now and then in a log.
pub(super) struct Forecast {
    line: ProgressBar,
    start: Instant,
    next_note: Duration,
    /// The classes that an earlier run searched.
    resumed: u64,
    searched: u64,
    total: u64,
    threads: NonZeroUsize,
}

impl Forecast {
    /// Starts the clock, with some of the classes searched already.
    pub(super) fn new(resumed: u64, total: u64, threads: NonZeroUsize) -> Self {
        let (line, start) = (progress::line("{wide_msg}"), Instant::now());
        let forecast = Self { line, start, next_note: FIRST_NOTE, resumed, searched: resumed, total, threads };
        if resumed > 0 {
            note(format_args!("going on after {}", forecast.share()));
        }
        forecast
    }

    /// How much is done, as "12 of 1,120 classes".
    pub(super) fn share(&self) -> String {
        format!("{} of {} classes", grouped(self.searched), grouped(self.total))
    }

    /// Brings the line up to date.
    pub(super) fn show(&mut self, searched: u64, boards: usize) {
        self.searched = searched;
        let (elapsed, sample) = (self.start.elapsed(), searched - self.resumed);
        let left = time_left(elapsed, sample, self.total.saturating_sub(searched), self.threads);
        let hedge = if sample < self.threads.get() as u64 { "at least" } else { "about" };
        let message = format!("{}, {}, {hedge} {} left", self.share(), counted(boards, "board"), HumanDuration(left));
        if elapsed >= self.next_note {
            self.next_note = 2 * elapsed;
            if left >= LONG {
                let cure = "ask for more --points or a smaller --size, or share it among machines with --shard";
                self.line.suspend(|| note(format_args!("{message}; {cure}")));
            } else if self.line.is_hidden() {
                note(&message);
            }
        }
        self.line.set_message(message);
    }
}

impl Drop for Forecast {
    fn drop(&mut self) {
        self.line.finish_and_clear();
    }
}

/// The time for the classes that remain, from a fair sample of them. Each thread is taken to be halfway through one.
fn time_left(elapsed: Duration, sample: u64, remaining: u64, threads: NonZeroUsize) -> Duration {
    let under_way = (threads.get() as u64).min(remaining) as f64 / 2.0;
    let seconds = elapsed.as_secs_f64() * (remaining as f64 - under_way) / (sample as f64 + under_way).max(0.5);
    Duration::from_secs_f64(seconds.min(u64::MAX as f64 / 4.0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_time_left_follows_the_pace_so_far() {
        let left =
            |sample, remaining| time_left(Duration::from_secs(10), sample, remaining, 2.try_into().unwrap()).as_secs();
        assert_eq!([left(9, 91), left(0, 1_000_001), left(100, 0), left(0, 0)], [90, 10_000_000, 0, 0]);
    }
}
