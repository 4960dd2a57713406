//! What a session does without: the clock, chance, secrets and other threads.

use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::session::{Cause, Moment, OrRefused};
use crate::system::fresh_seed;

/// The time as milliseconds since 1970, which outlasts a restart.
pub(super) fn now() -> u64 {
    std::time::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64
}

/// The present, with a fresh seed.
pub(super) fn moment() -> Moment {
    Moment { now: now(), seed: fresh_seed() }
}

/// The secret of a new seat.
pub(super) fn new_token() -> OrRefused<String> {
    let mut secret = [0; 16];
    getrandom::fill(&mut secret).or(Err(Cause::Unavailable.because("The server has no source of random numbers.")))?;
    Ok(format!("{:032x}", u128::from_le_bytes(secret)))
}

/// Locks a mutex whose data is sound after any panic.
pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Does work that may take a while on another thread, so that it stalls no other room.
pub(super) async fn blocking<T: Send + 'static>(work: impl FnOnce() -> OrRefused<T> + Send + 'static) -> OrRefused<T> {
    let failed = Cause::Unavailable.because("The server could not do that. Try again.");
    tokio::task::spawn_blocking(work).await.unwrap_or(Err(failed))
}
