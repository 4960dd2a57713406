//! The limits and the waits of a room. Times are in milliseconds.

/// The most people, besides a host who only watches.
pub(super) const PEOPLE: usize = 40;
pub(super) const TEAMS: usize = 8;
/// The most rounds that a room plays, since it keeps the marks of all.
pub(super) const ROUNDS: usize = 200;
/// The most words of a spelling list, and the most bytes that they take in a message.
pub(super) const SPELLING_WORDS: usize = 100;
pub(super) const SPELLING_BYTES: usize = 1900;
pub(super) const COMPUTERS: usize = 4;
/// The most who take part in one round, counting those who left.
pub(super) const PLAYERS_PER_ROUND: usize = 80;
/// The most open pages for one seat. A further one closes the oldest.
pub(super) const PAGES_PER_SEAT: usize = 4;
/// The most words of a puzzle that is taken up from another room, and the longest id of its game.
pub(super) const RESUMED_WORDS: usize = 2000;
pub(super) const GAME_ID_BYTES: usize = 1000;
pub(super) const NAME_CHARACTERS: usize = 20;

pub(super) const HOUR: u64 = 3_600_000;
pub(super) const DAY: u64 = 24 * HOUR;
/// From the host's start to the board, when there are others to get ready.
pub(super) const COUNTDOWN: u64 = 3000;
/// How long a page may be gone before its player counts as away.
pub(super) const AWAY_AFTER: u64 = 10_000;
/// How long a page may take to notice that the server is back.
pub(super) const RECONNECTING: u64 = 6000;
/// How long a room lasts with nobody in it.
pub(super) const EMPTY_ROOM: u64 = 6 * HOUR;
/// How long a room lasts with nothing happening.
pub(super) const IDLE_ROOM: u64 = DAY;
/// How long a room waits for its owner to come for marks that they have not seen.
pub(super) const UNSEEN_MARKS: u64 = 30 * DAY;
/// How long a puzzle or a paused round waits for its player.
pub(super) const OPEN_PUZZLE: u64 = 30 * DAY;
