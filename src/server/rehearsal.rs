//! Rooms with no network, for the fuzzer.

use std::net::Ipv6Addr;
use std::sync::atomic::{AtomicU64, Ordering};

use serde_json::{Value, json};
use tokio::runtime::Runtime;
use tokio::sync::mpsc;

use super::dealer::{Dealer, Words};
use super::protocol::{Request, parse};
use super::registry::Registry;
use super::store::Store;
use super::task::Command;
use crate::words::Lexicon;

/// A server whose rooms are sent messages directly.
#[derive(Debug)]
pub struct Rehearsal {
    runtime: Runtime,
    registry: Registry,
    /// Each room is opened from an address of its own, which keeps within the limit for one.
    rooms_opened: AtomicU64,
    _folder: tempfile::TempDir,
}

impl Rehearsal {
    /// Starts a server with a few words, in a temporary folder.
    #[expect(clippy::new_without_default, reason = "it makes a folder and a thread")]
    pub fn new() -> Self {
        let folder = tempfile::tempdir().expect("a temporary folder");
        let runtime = tokio::runtime::Builder::new_current_thread().enable_time().build().expect("a runtime");
        let (store, ..) = Store::open(folder.path()).expect("a new file");
        let lexicon = Lexicon::from_words(Default::default(), ["at", "cat", "cats", "act", "tea", "toe"]);
        let dealer = Dealer::new(Words { lexicon, house: Default::default(), meanings: Default::default() });
        Self { runtime, registry: Registry::new(dealer, store, Vec::new()), rooms_opened: 0.into(), _folder: folder }
    }

    /// Opens a room and sends it each line, as its host or as a request to join. It panics if the room fails.
    pub fn play(&self, lines: &[u8]) {
        let from = Ipv6Addr::from_bits(self.rooms_opened.fetch_add(1, Ordering::Relaxed).into()).into();
        self.runtime.block_on(async {
            let new_room = parse(br#"{"kind": "room", "name": "Host"}"#).expect("a sound request");
            let ticket = self.registry.open(from, new_room).await.expect("a room");
            let inbox = self.registry.inbox(&ticket.code).expect("the room");
            let (outbox, mut messages) = mpsc::channel(4 * lines.len() + 8);
            let _ = inbox.send(Command::Connect { socket: 0, token: ticket.token, outbox }).await;
            let mut guests = Vec::new();
            for line in lines.split(|&byte| byte == b'\n') {
                if let Ok(request) = parse(line) {
                    let _ = inbox.send(Command::Request(0, request)).await;
                } else if let Some(name) = parse::<Value>(line).unwrap_or_default()["name"].as_str() {
                    guests.extend(self.registry.join(from, &ticket.code, name.into()).await);
                }
            }
            // The room is over when all have left.
            let _ = inbox.send(Command::Request(0, Request::Leave)).await;
            for (guest, socket) in guests.into_iter().zip(1..) {
                let (outbox, mut open) = mpsc::channel(8);
                let _ = inbox.send(Command::Connect { socket, token: guest.token, outbox }).await;
                let _ = inbox.send(Command::Request(socket, Request::Leave)).await;

                while open.recv().await.is_some() {}
            }
            inbox.closed().await;
            let mut last = Value::Null;
            while let Some(message) = messages.recv().await {
                last = serde_json::from_str(&message).expect("JSON");
                assert!(last["round"]["phase"] == "over" || last["round"]["result"].is_null(), "{last}");
            }
            assert_eq!(last["cause"], json!("no_seat"), "the room did not last to the end");
        });
    }
}
