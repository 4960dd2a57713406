//! The time, and dates in the system's time zone.

use jiff::Timestamp;
use jiff::tz::TimeZone;

const DAY: u64 = 24 * 60 * 60;

/// The seconds since 1970.
pub fn now() -> u64 {
    Timestamp::now().as_second().max(0).unsigned_abs()
}

/// The local date, in days since 1970.
pub fn today() -> u64 {
    let now = now();
    now.saturating_add_signed(TimeZone::system().to_offset(moment(now)).seconds().into()) / DAY
}

/// A time in UTC, as RFC 3339.
pub fn timestamp(seconds: u64) -> String {
    moment(seconds).to_string()
}

/// The date of a day since 1970.
pub fn day(day: u64) -> String {
    TimeZone::UTC.to_datetime(moment(day.saturating_mul(DAY))).date().to_string()
}

/// The local date of a time, such as 2026-12-31.
pub fn date(seconds: u64) -> String {
    TimeZone::system().to_datetime(moment(seconds)).date().to_string()
}

/// So many seconds since 1970, or the last time that can be written.
fn moment(seconds: u64) -> Timestamp {
    i64::try_from(seconds).ok().and_then(|seconds| Timestamp::from_second(seconds).ok()).unwrap_or(Timestamp::MAX)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_and_days_are_written_as_in_rfc_3339() {
        assert_eq!(timestamp(1_798_210_000), "2026-12-25T14:46:40Z");
        assert_eq!([day(0), day(20_817)], ["1970-01-01", "2026-12-30"]);
        assert!(day(u64::MAX).starts_with("9999-"));
    }
}
