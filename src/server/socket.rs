//! One page's WebSocket: it passes requests to the page's room, and the room's messages back.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use axum::extract::ws::{Message, WebSocket};
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep_until, timeout};

use super::clock::Clock;
use super::limits::{self, Allowance};
use super::registry::Registry;
use super::task::Command;
use crate::phrase::Phrase;
use crate::session::{self, Cause, OrRefused, PageId, Refused, Request, Ticket, parse};

/// How many messages may wait for a page.
const OUTBOX: usize = 128;
/// How long a page has to say hello, or to take a message.
const PATIENCE: Duration = Duration::from_secs(10);
/// How long a page may be quiet before it is pinged, before its room is told, and before it is dropped.
const QUIET: [Duration; 3] = [Duration::from_secs(4), Duration::from_secs(8), Duration::from_secs(40)];
/// How long a page has to take in that its socket is closing.
const LINGER: Duration = Duration::from_secs(1);

/// Serves a socket until either end closes it.
pub(super) async fn serve(mut socket: WebSocket, registry: &Registry) {
    static NEXT_PAGE: AtomicU64 = AtomicU64::new(0);
    let page = NEXT_PAGE.fetch_add(1, Ordering::Relaxed);
    let outcome = match timeout(PATIENCE, socket.recv()).await.ok().flatten().map(read) {
        Some(Ok(Some(Request::Hello(Ticket { code, token })))) => match registry.inbox(&code) {
            Some(inbox) => {
                let outcome = relay(&mut socket, page, token, &inbox, registry.clock).await;
                let _ = inbox.send(Command::Disconnect(page)).await;
                outcome
            }
            None => Err(Cause::NoSeat.because(Phrase::NoSeat)),
        },
        Some(Err(refused)) => Err(refused),
        _ => Err(Cause::BadRequest.because(Phrase::unforeseen("The first message must be hello."))),
    };
    if let Err(refused) = outcome {
        send(&mut socket, refusal(refused)).await;
    }
    send(&mut socket, Message::Close(None)).await;
    // Closing with messages unread would reset the link, and the page might lose the refusal.
    let _ = timeout(LINGER, async { while let Some(Ok(_)) = socket.recv().await {} }).await;
}

/// Passes messages both ways. A wrong token is refused as a wrong code is, so that it tells nothing of the room.
async fn relay(
    socket: &mut WebSocket,
    page: PageId,
    token: String,
    inbox: &mpsc::Sender<Command>,
    clock: Clock,
) -> OrRefused<()> {
    let (outbox, mut messages) = mpsc::channel(OUTBOX);
    let _ = inbox.send(Command::Connect { page, token, outbox }).await;
    let first = messages.recv().await.ok_or(Cause::NoSeat.because(Phrase::NoSeat))?;
    let (mut allowance, mut is_open) = (Allowance::new(limits::MESSAGES), send(socket, first.into()).await);
    // Each wait counts from the one before, so after a sleep of the machine the page has as long as ever to answer.
    let (mut stage, mut deadline) = (0, Instant::now() + QUIET[0]);
    while is_open {
        is_open = tokio::select! {
            // What the room says goes first, so that a quick sender does not fill its own outbox.
            biased;
            message = messages.recv() => match message {
                Some(message) => send(socket, message.into()).await,
                None => false,
            },
            received = socket.recv() => {
                let Some(received) = received else { break };
                deadline = Instant::now() + QUIET[0];
                if std::mem::take(&mut stage) > 1 {
                    let _ = inbox.send(Command::Silent(page, None)).await;
                }
                Cause::TooFast.unless(allowance.take(), Phrase::TooManyMessages)?;
                match read(received) {
                    Ok(Some(request)) => inbox.send(Command::Request(page, request)).await.is_ok(),
                    Ok(None) => true,
                    Err(refused) if refused.cause == Cause::TooLarge => return Err(refused),
                    Err(refused) => send(socket, refusal(refused)).await,
                }
            }
            () = sleep_until(deadline) => {
                stage += 1;
                let Some(&next) = QUIET.get(stage) else { break };
                deadline = Instant::now() + (next - QUIET[stage - 1]);
                match stage {
                    1 => send(socket, Message::Ping(Default::default())).await,
                    _ => {
                        let since = clock.now().saturating_sub(QUIET[1].as_millis() as u64);
                        inbox.send(Command::Silent(page, Some(since))).await.is_ok()
                    }
                }
            }
        };
    }
    Ok(())
}

/// The request in a frame, if it is not one of the protocol's own.
fn read(received: Result<Message, axum::Error>) -> OrRefused<Option<Request>> {
    // If the failure is not the size, the link is broken, and nobody reads the refusal.
    let too_large = |_| Cause::TooLarge.because(Phrase::MessageTooLong { limit: limits::MESSAGE_BYTES });
    match received.map_err(too_large)? {
        message @ (Message::Text(_) | Message::Binary(_)) => parse(&message.into_data()).map(Some),
        Message::Ping(_) | Message::Pong(_) | Message::Close(_) => Ok(None),
    }
}

/// A refusal as a frame.
fn refusal(refused: Refused) -> Message {
    session::Message::Error(refused).to_json().into()
}

/// Sends a message, and says whether the page took it in time.
async fn send(socket: &mut WebSocket, message: Message) -> bool {
    timeout(PATIENCE, socket.send(message)).await.is_ok_and(|sent| sent.is_ok())
}
