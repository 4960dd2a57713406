//! The rooms by their codes.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex};

use serde::{Deserialize, Serialize};
use tokio::sync::{mpsc, oneshot};

use super::dealer::Dealer;
use super::limits::{self, PerAddress};
use super::protocol::{Cause, Outcome};
use super::room::Room;
use super::settings::Settings;
use super::store::{Change, Store, StoredRoom};
use super::table::{Kind, Table};
use super::task::{Command, Task};
use super::{blocking, lock, now};
use crate::console::warn;
use crate::random::Random;

/// With no vowel, a code spells nothing.
const CODE_LETTERS: &[u8] = b"BCDFGHJKLMNPQRSTVWXZ";
const CODE_LENGTH: usize = 5;
/// How many commands may wait for one room before their senders do.
const INBOX: usize = 64;
const MILLISECONDS_A_DAY: u64 = 86_400_000;
pub(super) const NO_ROOM: &str = "There is no room with that code. Check it, or ask the host for a new one.";

/// What a page asks for when it opens a room.
#[derive(Debug, Deserialize)]
pub(super) struct NewRoom {
    kind: Kind,
    name: Option<String>,
    /// The player's date, in days since 1970.
    day: Option<u64>,
    #[serde(default)]
    settings: Settings,
}

/// All that it takes to sit in a seat.
#[derive(Debug, Serialize)]
pub(super) struct Ticket {
    pub(super) code: String,
    pub(super) token: String,
}

/// The rooms.
#[derive(Debug)]
pub(super) struct Registry {
    pub(super) dealer: Arc<Dealer>,
    store: Store,
    /// A room is gone when its inbox is closed.
    rooms: Mutex<HashMap<String, mpsc::Sender<Command>>>,
    new_rooms: PerAddress,
    wrong_codes: PerAddress,
}

impl Registry {
    /// Sets the stored rooms going again. One that cannot be stays in the file for a later start.
    pub(super) fn new(dealer: Dealer, store: Store, stored: Vec<StoredRoom>) -> Self {
        let (dealer, mut rooms) = (Arc::new(dealer), HashMap::new());
        for StoredRoom { code, table, moves, touched } in stored {
            match Room::new(code.clone(), table, &moves, &dealer) {
                Ok(room) => {
                    let (inbox, commands) = mpsc::channel(INBOX);
                    tokio::spawn(Task::new(room, touched, store.clone(), dealer.clone()).run(commands));
                    rooms.insert(code, inbox);
                }
                Err(refused) => warn(format_args!("room {code} cannot go on: {}", refused.message)),
            }
        }
        let (new_rooms, wrong_codes) = (PerAddress::new(limits::NEW_ROOMS), PerAddress::new(limits::WRONG_CODES));
        Self { dealer, store, rooms: Mutex::new(rooms), new_rooms, wrong_codes }
    }

    /// The inbox of the room with a code, in any letter case.
    pub(super) fn inbox(&self, code: &str) -> Option<mpsc::Sender<Command>> {
        lock(&self.rooms).get(&code.trim().to_uppercase()).cloned()
    }

    /// Opens a room. A lone player's round starts at once.
    pub(super) async fn open(
        &self,
        from: IpAddr,
        NewRoom { kind, name, day, mut settings }: NewRoom,
    ) -> Outcome<Ticket> {
        Cause::TooFast
            .unless(self.new_rooms.take(from), "Too many games were opened from this address. Wait a little.")?;
        let today = now() / MILLISECONDS_A_DAY;
        let day = (kind == Kind::Daily).then_some(day.unwrap_or(today));
        if let Some(day) = day {
            Cause::BadRequest
                .unless(day.abs_diff(today) <= 1, "That is not today's board. Check this device's date.")?;
            settings = Settings { language: settings.language, opponent: Some("none".into()), ..Settings::default() };
        }
        settings.choices(self.dealer.usual_language())?;
        let mut table = Table::new(kind, day, settings);
        let token = table.add_person(name.as_deref().unwrap_or(if kind == Kind::Room { "" } else { "You" }))?;

        let ((code, commands), dealer) = (self.reserve()?, self.dealer.clone());
        let room = blocking(move || match kind {
            Kind::Room => Room::new(code, table, &[], &dealer),
            Kind::Solo | Kind::Daily => Room::dealt(code, table, &dealer, now),
        });
        let room = room.await?;
        self.store.save(&room.code, Change::Deal(room.table.clone())).await?;
        let ticket = Ticket { code: room.code.clone(), token };
        tokio::spawn(Task::new(room, now(), self.store.clone(), self.dealer.clone()).run(commands));
        Ok(ticket)
    }

    /// Seats a person in a room. An address that has tried too many wrong codes is not told whether this one is right.
    pub(super) async fn join(&self, from: IpAddr, code: &str, name: String) -> Outcome<Ticket> {
        Cause::TooFast.unless(self.wrong_codes.is_left(from), "Too many wrong codes were tried. Wait a minute.")?;
        let (reply, answer) = oneshot::channel();
        match self.inbox(code) {
            Some(inbox) => drop(inbox.send(Command::Join(name, reply)).await),
            None => drop(reply),
        }
        let token = answer.await.unwrap_or(Err(Cause::NotFound.because(NO_ROOM)));
        if token.as_ref().is_err_and(|refused| refused.cause == Cause::NotFound) {
            self.wrong_codes.take(from);
        }
        Ok(Ticket { code: code.trim().to_uppercase(), token: token? })
    }

    /// Takes a code that is not in use. Dropping the receiver gives it back.
    fn reserve(&self) -> Outcome<(String, mpsc::Receiver<Command>)> {
        let mut rooms = lock(&self.rooms);
        rooms.retain(|_, inbox| !inbox.is_closed());
        Cause::Unavailable
            .unless(rooms.len() < limits::ROOMS, "The server has all the rooms that it can hold. Try again later.")?;
        let mut random = Random::new(Random::fresh_seed());
        let code = loop {
            let code: String =
                (0..CODE_LENGTH).map(|_| char::from(CODE_LETTERS[random.below(CODE_LETTERS.len())])).collect();
            if !rooms.contains_key(&code) {
                break code;
            }
        };
        let (inbox, commands) = mpsc::channel(INBOX);
        rooms.insert(code.clone(), inbox);
        Ok((code, commands))
    }
}
