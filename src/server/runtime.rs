//! What a session does without: secrets, locks and other threads.

use std::sync::{Mutex, MutexGuard, PoisonError};

use tokio::task::JoinHandle;

use crate::phrase::Phrase;
use crate::session::{Cause, OrRefused};

/// The secret of a new seat.
pub(super) fn new_token() -> OrRefused<String> {
    let mut secret = [0; 16];
    getrandom::fill(&mut secret)
        .or(Err(Cause::Unavailable.because(Phrase::unforeseen("The server has no source of random numbers."))))?;
    Ok(format!("{:032x}", u128::from_le_bytes(secret)))
}

/// Locks a mutex whose data is sound after any panic.
pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Does work that may take a while on another thread, so that it stalls no other room.
pub(super) async fn blocking<T: Send + 'static>(work: impl FnOnce() -> OrRefused<T> + Send + 'static) -> OrRefused<T> {
    finished(tokio::task::spawn_blocking(work)).await
}

/// The result of work on another thread.
pub(super) async fn finished<T>(work: JoinHandle<OrRefused<T>>) -> OrRefused<T> {
    work.await.unwrap_or(Err(Cause::Unavailable.because(Phrase::ServerFailed)))
}
