//! One page's WebSocket: it passes requests to the page's room, and the room's messages back.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use axum::extract::ws::{Message, WebSocket};
use serde_json::json;
use tokio::sync::mpsc;
use tokio::time::{Instant, interval_at, timeout};

use super::limits::{self, Allowance};
use super::protocol::{Cause, Outcome, Request, parse};
use super::registry::Registry;
use super::task::Command;

/// How many messages may wait for a page.
const OUTBOX: usize = 128;
/// How long a page has to say hello, or to take a message.
const PATIENCE: Duration = Duration::from_secs(10);
/// How often a page is pinged. One that has not answered by the next ping is gone.
const HEARTBEAT: Duration = Duration::from_secs(20);
/// How long a page has to take in that its socket is closing.
const LINGER: Duration = Duration::from_secs(1);
const NO_SEAT: &str = "This game is over or has expired.";

/// Serves a socket until either end closes it.
pub(super) async fn serve(mut socket: WebSocket, registry: &Registry) {
    static NEXT_NUMBER: AtomicU64 = AtomicU64::new(0);
    let number = NEXT_NUMBER.fetch_add(1, Ordering::Relaxed);
    let outcome = match timeout(PATIENCE, socket.recv()).await.ok().flatten().map(read) {
        Some(Ok(Some(Request::Hello { code, token }))) => match registry.inbox(&code) {
            Some(inbox) => {
                let outcome = relay(&mut socket, number, token, &inbox).await;
                let _ = inbox.send(Command::Disconnect(number)).await;
                outcome
            }
            None => Err(Cause::NoSeat.because(NO_SEAT)),
        },
        Some(Err(refused)) => Err(refused),
        _ => Err(Cause::BadRequest.because("The first message must be hello.")),
    };
    if let Err(refused) = outcome {
        send(&mut socket, json!(refused).to_string().into()).await;
    }
    send(&mut socket, Message::Close(None)).await;
    // Closing with messages unread would reset the link, and the page might lose the refusal.
    let _ = timeout(LINGER, async { while let Some(Ok(_)) = socket.recv().await {} }).await;
}

/// Passes messages both ways. A wrong token is refused as a wrong code is, so that it tells nothing of the room.
async fn relay(socket: &mut WebSocket, number: u64, token: String, inbox: &mpsc::Sender<Command>) -> Outcome<()> {
    let (outbox, mut messages) = mpsc::channel(OUTBOX);
    let _ = inbox.send(Command::Connect { socket: number, token, outbox }).await;
    let first = messages.recv().await.ok_or(Cause::NoSeat.because(NO_SEAT))?;
    let (mut allowance, mut heartbeat) =
        (Allowance::new(limits::MESSAGES), interval_at(Instant::now() + HEARTBEAT, HEARTBEAT));
    let (mut is_open, mut has_answered) = (send(socket, first.into()).await, true);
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
                has_answered = true;
                Cause::TooFast.unless(allowance.take(), "Too many messages at once. Slow down a little.")?;
                match read(received) {
                    Ok(Some(request)) => inbox.send(Command::Request(number, request)).await.is_ok(),
                    Ok(None) => true,
                    Err(refused) if refused.cause == Cause::TooLarge => return Err(refused),
                    Err(refused) => send(socket, json!(refused).to_string().into()).await,
                }
            }
            _ = heartbeat.tick() => {
                std::mem::take(&mut has_answered) && send(socket, Message::Ping(Default::default())).await
            }
        };
    }
    Ok(())
}

/// The request in a frame, if it is not one of the protocol's own.
fn read(received: Result<Message, axum::Error>) -> Outcome<Option<Request>> {
    // If the failure is not the size, the link is broken, and nobody reads the refusal.
    let too_large = |_| Cause::TooLarge.because(format!("A message may have {} bytes at most.", limits::MESSAGE_BYTES));
    match received.map_err(too_large)? {
        message @ (Message::Text(_) | Message::Binary(_)) => parse(&message.into_data()).map(Some),
        Message::Ping(_) | Message::Pong(_) | Message::Close(_) => Ok(None),
    }
}

/// Sends a message, and says whether the page took it in time.
async fn send(socket: &mut WebSocket, message: Message) -> bool {
    timeout(PATIENCE, socket.send(message)).await.is_ok_and(|sent| sent.is_ok())
}
