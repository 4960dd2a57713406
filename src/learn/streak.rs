//! The days in a row on which a daily board or a daily puzzle was played.

use std::fmt;

use serde::Serialize;

use super::Game;
use crate::text::counted;

/// A player's runs of days.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Streak {
    /// The run that reaches today, or yesterday, since today can still be played.
    pub current: usize,
    /// The longest.
    pub best: usize,
}

impl Streak {
    /// The runs among some days since 1970.
    pub fn of(days: &[u64], today: u64) -> Self {
        let mut days = days.to_vec();
        days.sort_unstable();
        days.dedup();
        let (mut streak, mut run) = (Self::default(), 0);
        for (place, &day) in days.iter().enumerate() {
            run = if place > 0 && days[place - 1] + 1 == day { run + 1 } else { 1 };
            streak.best = streak.best.max(run);
            // Someone who has flown west may have played tomorrow's.
            if day.abs_diff(today) <= 1 {
                streak.current = run;
            }
        }
        streak
    }
}

impl fmt::Display for Streak {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}; your best is {}", counted(self.current, "day"), self.best)
    }
}

/// The days that some games count for. One that was played after its day does not mend a streak.
pub fn days_played(games: &[Game]) -> Vec<u64> {
    games.iter().filter(|game| !game.is_late).filter_map(|game| game.day).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_streak_lasts_until_a_whole_day_is_missed() {
        let days = [6, 0, 1, 2, 2, 3, 5];
        let streaks = [6, 7, 8].map(|today| Streak::of(&days, today)).map(|streak| (streak.current, streak.best));
        assert_eq!(streaks, [(2, 4), (2, 4), (0, 4)]);
        assert_eq!(Streak::of(&[], u64::MAX), Streak::default());
    }
}
