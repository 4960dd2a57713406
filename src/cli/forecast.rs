//! How far a proof has come, and how long the rest will take.

use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use indicatif::{HumanDuration, ProgressBar};

use super::progress;
use crate::console::note;
use crate::prove::Pace;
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
    total: u64,
    threads: NonZeroUsize,
    pace: Pace,
}

impl Forecast {
    /// Starts the clock, with some of the classes searched already.
    pub(super) fn new(resumed: u64, total: u64, threads: NonZeroUsize) -> Self {
        let (line, start) = (progress::line("{wide_msg}"), Instant::now());
        let forecast = Self { line, start, next_note: FIRST_NOTE, resumed, total, threads, pace: Pace::default() };
        if resumed > 0 {
            note(format_args!("going on after {}", forecast.share()));
        }
        forecast
    }

    /// Counts a class that took so long to search.
    pub(super) fn add(&mut self, time: Duration) {
        self.pace.add(time);
    }

    /// How much is done, as "12 of 1,120 classes".
    pub(super) fn share(&self) -> String {
        format!("{} of {} classes", grouped(self.searched()), grouped(self.total))
    }

    /// Brings the line up to date.
    pub(super) fn show(&mut self, boards: usize) {
        let elapsed = self.start.elapsed();
        let (left, doubt) = self.time_left(elapsed);
        let message = format!("{}, {}, {}", self.share(), counted(boards, "board"), in_words(left, doubt));
        if elapsed >= self.next_note {
            self.next_note = 2 * elapsed;
            if left >= LONG {
                let cure = "ask for a higher score or a smaller --size, or share it among machines with --shard";
                self.line.suspend(|| note(format_args!("{message}; {cure}")));
            } else if self.line.is_hidden() {
                note(&message);
            }
        }
        self.line.set_message(message);
    }

    /// The classes that are done, in this run or an earlier one.
    fn searched(&self) -> u64 {
        self.resumed + self.pace.classes()
    }

    /// The time for the classes that remain, and the factor by which that may be wrong, once it can be told.
    fn time_left(&self, elapsed: Duration) -> (Duration, Option<f64>) {
        let remaining = self.total.saturating_sub(self.searched());
        let has_sample = self.pace.classes() >= self.threads.get() as u64;
        let left = at_the_same_pace(elapsed, self.pace.classes(), remaining, self.threads);
        (left, has_sample.then(|| self.pace.doubt(remaining)))
    }
}

impl Drop for Forecast {
    fn drop(&mut self) {
        self.line.finish_and_clear();
    }
}

/// The time for the classes that remain, from a fair sample of them. Each thread is taken to be halfway through one.
fn at_the_same_pace(elapsed: Duration, sample: u64, remaining: u64, threads: NonZeroUsize) -> Duration {
    let under_way = (threads.get() as u64).min(remaining) as f64 / 2.0;
    scaled(elapsed, (remaining as f64 - under_way) / (sample as f64 + under_way).max(0.5))
}

/// So many times a duration, or else a time that no proof will reach.
fn scaled(duration: Duration, factor: f64) -> Duration {
    Duration::from_secs_f64((duration.as_secs_f64() * factor).min(u64::MAX as f64 / 4.0))
}

/// The time left as a range, which is as wide as the doubt.
fn in_words(left: Duration, doubt: Option<f64>) -> String {
    let Some(doubt) = doubt else { return format!("probably over {} left", HumanDuration(left)) };
    let [least, most] = [1.0 / doubt, doubt].map(|factor| HumanDuration(scaled(left, factor)).to_string());
    match least.split_once(' ') {
        _ if least == most => format!("about {most} left"),
        Some((number, unit)) if most.ends_with(unit) => format!("likely {number} to {most} left"),
        _ => format!("likely {least} to {most} left"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_time_left_follows_the_pace_so_far() {
        let left = |sample, remaining| {
            at_the_same_pace(Duration::from_secs(10), sample, remaining, 2.try_into().unwrap()).as_secs()
        };
        assert_eq!([left(9, 91), left(0, 1_000_001), left(100, 0), left(0, 0)], [90, 10_000_000, 0, 0]);
    }

    #[test]
    fn the_time_left_says_how_sure_it_is() {
        let words = |doubt| in_words(Duration::from_mins(20), doubt);
        assert_eq!(words(None), "probably over 20 minutes left");
        assert_eq!(words(Some(10.0)), "likely 2 minutes to 3 hours left");
        assert_eq!(words(Some(2.0)), "likely 10 to 40 minutes left");
        assert_eq!(words(Some(1.01)), "about 20 minutes left");
    }
}
