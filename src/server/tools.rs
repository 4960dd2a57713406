//! Gives the requests for the tools their turns, so that their memory is bounded however many wait.
//!
//! A body is read only once there is space for it. Until then it waits in the network, and costs the server nothing.

use std::sync::LazyLock;
use std::time::Duration;

use axum::body::{Body, HttpBody};
use http_body_util::BodyExt;
use tokio::runtime::{Builder, Runtime};
use tokio::sync::Semaphore;

use super::runtime::{blocking, finished};
use crate::phrase::Phrase;
use crate::session::{Cause, OrRefused};
use crate::tools::Toolbox;

/// A request of more bytes is large. Those are worked on one at a time, and hold up no small one.
const SMALL_BYTES: usize = 256 << 10;
/// The bytes of small requests that may be held at once.
static SMALL_SPACE: Semaphore = Semaphore::const_new(16 << 20);
/// The small requests that may be worked on at once. Sheets can take seconds, and must leave the dealer some threads.
static SMALL_TURNS: Semaphore = Semaphore::const_new(3);
/// The bytes of large requests that may be held at once. It leaves space beside the largest, which may come slowly.
static LARGE_SPACE: Semaphore = Semaphore::const_new(48 << 20);
/// One lasting thread for all large requests, since an allocator keeps for each thread the most that it has needed.
static LARGE_THREAD: LazyLock<Runtime> = LazyLock::new(|| {
    let year = Duration::from_secs(365 * 24 * 60 * 60);
    Builder::new_current_thread().max_blocking_threads(1).thread_keep_alive(year).build().expect("it has no driver")
});

/// Reads a request for the tool with some name when its turn comes, and has another thread answer it.
pub(super) async fn in_turn(
    tool: &str,
    body: Body,
    answer: impl FnOnce(&[u8]) -> OrRefused<String> + Send + 'static,
) -> OrRefused<String> {
    let limit = Toolbox::max_bytes(tool);
    let length = body.size_hint().upper().map_or(limit, |length| usize::try_from(length).unwrap_or(usize::MAX));
    Cause::TooLarge.unless(length <= limit, Toolbox::too_large(tool))?;
    // The permits go with the work, which goes on if its request is given up.
    if length <= SMALL_BYTES {
        let space = SMALL_SPACE.acquire_many(length as u32).await;
        let request = read(tool, body, Vec::new()).await?;
        let permits = (space, SMALL_TURNS.acquire().await);
        blocking(move || {
            let _permits = permits;
            answer(&request)
        })
        .await
    } else {
        let space = LARGE_SPACE.acquire_many(length as u32).await;
        let buffer = finished(LARGE_THREAD.spawn_blocking(move || Ok(Vec::with_capacity(length)))).await?;
        let request = read(tool, body, buffer).await?;
        finished(LARGE_THREAD.spawn_blocking(move || {
            let _space = space;
            answer(&request)
        }))
        .await
    }
}

/// Reads a body into a buffer, unless it is too large for a tool.
async fn read(tool: &str, mut body: Body, mut buffer: Vec<u8>) -> OrRefused<Vec<u8>> {
    while let Some(frame) = body.frame().await {
        let frame = frame.or(Err(Cause::Unavailable.because(Phrase::ServerFailed)))?;
        let bytes = frame.into_data().unwrap_or_default();
        if buffer.len() + bytes.len() > Toolbox::max_bytes(tool) {
            return Err(Cause::TooLarge.because(Toolbox::too_large(tool)));
        }
        buffer.extend_from_slice(&bytes);
    }
    Ok(buffer)
}
