//! The rooms by their codes.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex};

use tokio::sync::{mpsc, oneshot};

use super::clock::Clock;
use super::limits::{self, PerAddress};
use super::runtime::{lock, new_token};
use super::task::{Command, Task};
use super::writer::Writer;
use crate::console::warn;
use crate::deal::Dealer;
use crate::phrase::Phrase;
use crate::session::{Cause, Input, Join, Key, NewRoom, OrRefused, Session, Ticket, room_code};
use crate::store::rooms::StoredRoom;
use crate::system::fresh_seed;

/// How many commands may wait for one room before their senders do.
const INBOX: usize = 64;

/// A code as it was typed, in the form that its room has it.
fn tidied(code: &str) -> String {
    code.trim().to_uppercase()
}

/// The rooms.
#[derive(Debug)]
pub(super) struct Registry {
    pub(super) dealer: Arc<Dealer>,
    pub(super) clock: Clock,
    writer: Writer,
    /// A room is gone when its inbox is closed.
    rooms: Mutex<HashMap<String, mpsc::Sender<Command>>>,
    new_rooms: PerAddress,
    wrong_codes: PerAddress,
}

impl Registry {
    /// Sets the stored rooms going again. One that cannot be stays in the file for a later start.
    pub(super) fn new(dealer: Dealer, writer: Writer, clock: Clock, stored: Vec<StoredRoom>) -> Self {
        let (dealer, mut rooms) = (Arc::new(dealer), HashMap::new());
        for StoredRoom { code, record, touched } in stored {
            match Session::restore(code.clone(), record, touched, &dealer, clock.now()) {
                Ok(mut session) => {
                    session.allow_for_reconnecting(clock.now());
                    let (inbox, commands) = mpsc::channel(INBOX);
                    tokio::spawn(Task::new(code.clone(), session, writer.clone(), dealer.clone(), clock).run(commands));
                    rooms.insert(code, inbox);
                }
                Err(refused) => warn(format_args!("room {code} cannot go on: {}", refused.message)),
            }
        }
        let (new_rooms, wrong_codes) = (PerAddress::new(limits::NEW_ROOMS), PerAddress::new(limits::WRONG_CODES));
        Self { dealer, clock, writer, rooms: Mutex::new(rooms), new_rooms, wrong_codes }
    }

    /// The inbox of the room with a code, in any letter case.
    pub(super) fn inbox(&self, code: &str) -> Option<mpsc::Sender<Command>> {
        lock(&self.rooms).get(&tidied(code)).cloned()
    }

    /// Opens a room.
    pub(super) async fn open(&self, from: IpAddr, request: NewRoom) -> OrRefused<Ticket> {
        Cause::TooFast.unless(self.new_rooms.take(from), Phrase::TooManyGames)?;
        let (code, commands) = self.reserve()?;
        let ticket = Ticket { code: code.clone(), token: new_token()? };
        let (session, step) = Session::open(ticket.clone(), request, &self.dealer, self.clock.moment())?;
        let mut task = Task::new(code, session.clone(), self.writer.clone(), self.dealer.clone(), self.clock);
        task.carry_out(session, step).await?;
        tokio::spawn(task.run(commands));
        Ok(ticket)
    }

    /// Seats a person in a room.
    pub(super) async fn join(&self, from: IpAddr, code: &str, Join { name, clean, token }: Join) -> OrRefused<Ticket> {
        let token = token.map_or_else(new_token, Ok)?;
        let is_sound = token.len() == 32 && token.bytes().all(|digit| digit.is_ascii_hexdigit());
        Cause::BadRequest.unless(is_sound, Phrase::unforeseen("A token has 32 hexadecimal digits."))?;
        let input = Input::Join { name, token: token.clone(), is_clean: clean };
        self.ask(from, code, |reply| Command::Enter(input, reply)).await?;
        Ok(Ticket { code: tidied(code), token })
    }

    /// Gives a room back to its maker.
    pub(super) async fn give_back(&self, from: IpAddr, code: &str, Key { token }: Key) -> OrRefused<Ticket> {
        self.ask(from, code, |reply| Command::Enter(Input::Return(token.clone()), reply)).await?;
        Ok(Ticket { code: tidied(code), token })
    }

    /// Asks something of the room with a code. An address that has tried too many wrong codes is not told of any.
    pub(super) async fn ask(
        &self,
        from: IpAddr,
        code: &str,
        command: impl FnOnce(oneshot::Sender<OrRefused<()>>) -> Command,
    ) -> OrRefused<()> {
        Cause::TooFast.unless(self.wrong_codes.is_left(from), Phrase::TooManyWrongCodes)?;
        let (reply, answer) = oneshot::channel();
        match self.inbox(code) {
            Some(inbox) => drop(inbox.send(command(reply)).await),
            None => drop(reply),
        }
        let answer = answer.await.unwrap_or(Err(Cause::NotFound.because(Phrase::NoRoom)));
        if answer.as_ref().is_err_and(|refused| refused.cause == Cause::NotFound) {
            self.wrong_codes.take(from);
        }
        answer
    }

    /// Takes a code that is not in use. Dropping the receiver gives it back.
    fn reserve(&self) -> OrRefused<(String, mpsc::Receiver<Command>)> {
        let mut rooms = lock(&self.rooms);
        rooms.retain(|_, inbox| !inbox.is_closed());
        Cause::Unavailable.unless(rooms.len() < limits::ROOMS, Phrase::ServerHasAllRooms)?;
        let mut codes = std::iter::repeat_with(|| room_code(fresh_seed()));
        let code = codes.find(|code| !rooms.contains_key(code)).expect("the codes do not end");
        let (inbox, commands) = mpsc::channel(INBOX);
        rooms.insert(code.clone(), inbox);
        Ok((code, commands))
    }
}
