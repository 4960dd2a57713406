//! The browser game. `docs/server.md` gives the routes, the messages and the limits.
//!
//! Every game is a room, alone or not. Each room is one task, which stores a change before it tells anyone of it.

mod assets;
mod dealer;
mod guard;
mod limits;
mod listen;
mod protocol;
mod registry;
mod rehearsal;
mod room;
mod routes;
mod settings;
mod socket;
mod store;
mod table;
mod task;
mod view;

pub(crate) use dealer::Words;
pub(crate) use listen::{Listening, Server};
pub use rehearsal::Rehearsal;

/// The time as milliseconds since 1970, which outlasts a restart.
fn now() -> u64 {
    std::time::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64
}

/// Locks a mutex whose data is sound after any panic.
fn lock<T>(mutex: &std::sync::Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}

/// Does work that may take a while on another thread, so that it stalls no other room.
async fn blocking<T: Send + 'static>(
    work: impl FnOnce() -> protocol::Outcome<T> + Send + 'static,
) -> protocol::Outcome<T> {
    let failed = protocol::Cause::Unavailable.because("The server could not do that. Try again.");
    tokio::task::spawn_blocking(work).await.unwrap_or(Err(failed))
}
