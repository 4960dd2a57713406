//! The limits and the waits of a room. Times are in milliseconds.

/// The most people, besides a host who only watches.
pub(super) const PEOPLE: usize = 40;
/// The most people who are each sent the whole room whenever a page opens or closes.
pub(super) const SMALL_ROOM: usize = 16;
pub(super) const TEAMS: usize = 8;
/// How many of the latest rounds the results list.
pub(super) const ROUNDS_LISTED: u32 = 20;
/// The most words of a spelling list, and the most bytes that they take in a message.
pub(super) const SPELLING_WORDS: usize = 100;
pub(super) const SPELLING_BYTES: usize = 1900;
pub(super) const COMPUTERS: usize = 4;
/// The most who take part in one round, counting those who left.
pub(super) const PLAYERS_PER_ROUND: usize = 80;
/// The most open pages for one seat. A further one closes the oldest.
pub(super) const PAGES_PER_SEAT: usize = 4;
pub(super) const NAME_CHARACTERS: usize = 20;
/// The most rows or columns, which is as many as a finger can pick on a phone.
pub(super) const BOARD_SIDE: usize = 8;
pub(super) const ROUND_SECONDS: u64 = 3600;

pub(super) const HOUR: u64 = 3_600_000;
pub(super) const DAY: u64 = 24 * HOUR;
/// From the host's start to the board, when there are others to get ready.
pub(super) const COUNTDOWN: u64 = 3000;
/// How long a page may be gone before its player counts as away, and no longer holds the room up.
pub(super) const AWAY_AFTER: u64 = 10_000;
/// How long a room lasts with nobody in it.
pub(super) const EMPTY_ROOM: u64 = 6 * HOUR;
/// How long a room lasts with nothing happening.
pub(super) const IDLE_ROOM: u64 = DAY;
/// How long a puzzle waits for its player.
pub(super) const OPEN_PUZZLE: u64 = 30 * DAY;
