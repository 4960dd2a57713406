//! The task of one room: it takes one request at a time, stores what that changes, and then tells the pages.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use serde_json::{Value, json};
use tokio::sync::{mpsc, oneshot};

use super::dealer::Dealer;
use super::limits::{self, Allowance};
use super::protocol::{Cause, MemberId, Outcome, Request};
use super::room::{Phase, Room};
use super::store::{Change, Move, Store};
use super::table::{Kind, Table};
use super::{now, view};
use crate::game::Refusal;

/// The milliseconds that a page may be gone before its player counts as away, and no longer holds the room up.
const AWAY_AFTER: u64 = 10_000;

/// The queue of messages to one page. A page that lets it fill is dropped, and connects again.
pub(super) type Outbox = mpsc::Sender<String>;

/// What a room is sent. A number names a socket.
#[derive(Debug)]
pub(super) enum Command {
    /// Seats a person, and replies with their token.
    Join(String, oneshot::Sender<Outcome<String>>),
    Connect {
        socket: u64,
        token: String,
        outbox: Outbox,
    },
    Request(u64, Request),
    Disconnect(u64),
}

/// An open page.
#[derive(Debug)]
struct Page {
    socket: u64,
    member: MemberId,
    outbox: Outbox,
}

/// A room with its pages.
#[derive(Debug)]
pub(super) struct Task {
    room: Room,
    store: Store,
    dealer: Arc<Dealer>,
    pages: Vec<Page>,
    /// When each member last had a page open, as far as this process knows.
    last_seen: HashMap<MemberId, u64>,
    touched: u64,
    deals: Allowance,
    /// What the pages were last told, to spot what time alone has changed.
    told: (Option<Phase>, Value),
}

impl Task {
    /// A task that has not begun, for a room that was last changed at some time.
    pub(super) fn new(room: Room, touched: u64, store: Store, dealer: Arc<Dealer>) -> Self {
        let last_seen = room.table.people().map(|member| (member.id, now())).collect();
        Self {
            room,
            store,
            dealer,
            pages: Vec::new(),
            last_seen,
            touched,
            deals: Allowance::new(limits::DEALS),
            told: (None, Value::Null),
        }
    }

    /// Serves the room until it expires.
    pub(super) async fn run(mut self, mut commands: mpsc::Receiver<Command>) {
        while !self.has_expired() {
            self.keep_time().await;
            match tokio::time::timeout(self.until_next_event(), commands.recv()).await {
                Ok(Some(command)) => self.obey(command).await,
                Ok(None) => return,
                Err(_) => {}
            }
        }
        let _ = self.store.save(&self.room.code, Change::Delete).await;
    }

    /// Whether all have left, or nothing has happened for too long.
    fn has_expired(&self) -> bool {
        let limit = if self.pages.is_empty() { limits::EMPTY_ROOM } else { limits::IDLE_ROOM };
        self.room.table.people().next().is_none() || Duration::from_millis(now().saturating_sub(self.touched)) > limit
    }

    /// How long the room can sleep.
    fn until_next_event(&self) -> Duration {
        let (now, tick) = (now(), Duration::from_secs(if self.pages.is_empty() { 60 } else { 1 }));
        let next = self.room.game().filter(|(deal, _)| !deal.is_over).and_then(|(deal, round)| {
            match deal.starts_at.checked_sub(now) {
                Some(wait) => Some(Duration::from_millis(wait)),
                None => round.time_left(self.room.elapsed(now)),
            }
        });
        // The floor keeps an end that cannot be stored from being tried without a pause.
        next.map_or(tick, |next| next.clamp(Duration::from_millis(20), tick))
    }

    /// Does what the passing of time calls for. What cannot be stored now is tried again.
    async fn keep_time(&mut self) {
        let now = now();
        self.last_seen.extend(self.pages.iter().map(|page| (page.member, now)));
        let table = &self.room.table;
        self.last_seen.retain(|id, _| table.people().any(|member| member.id == *id));
        let is_away = |id| self.last_seen.get(&id).is_none_or(|&seen| now > seen + AWAY_AFTER);
        let heir = self.pages.iter().map(|page| page.member).min().filter(|_| is_away(table.host));
        let changed = match heir {
            _ if self.room.is_due(now, is_away) => self.room.ended().ok(),
            Some(host) => Some(table.with_host(host)),
            None => None,
        };
        if let Some(table) = changed {
            let _ = self.commit(table).await;
        }
        let counts = view::counts(&self.room, now);
        if self.told.0 != self.room.phase(now) {
            self.tell_all();
        } else if self.told.1 != counts {
            let message = json!({"type": "counts", "counts": counts}).to_string();
            self.pages.retain(|page| page.outbox.try_send(message.clone()).is_ok());
            self.told.1 = counts;
        }
    }

    /// Carries out one command.
    async fn obey(&mut self, command: Command) {
        match command {
            Command::Join(name, reply) => drop(reply.send(self.join(&name).await)),
            Command::Connect { socket, token, outbox } => {
                let Some(member) = self.room.table.people().find(|member| member.token.as_ref() == Some(&token)) else {
                    return;
                };
                let own = || self.pages.iter().enumerate().filter(|(_, page)| page.member == member.id);
                if let Some((oldest, _)) = own().next().filter(|_| own().count() >= limits::SOCKETS_PER_SEAT) {
                    let replaced = Cause::Replaced.because("This seat is open in too many tabs. Reload to play here.");
                    let _ = self.pages.remove(oldest).outbox.try_send(json!(replaced).to_string());
                }
                self.pages.push(Page { socket, member: member.id, outbox });
                self.touched = now();
                self.tell_all();
            }
            Command::Request(socket, request) => {
                let Some(member) = self.pages.iter().find(|page| page.socket == socket).map(|page| page.member) else {
                    return;
                };
                if let Some(reply) = self.answer(member, request).await.unwrap_or_else(|refused| Some(json!(refused))) {
                    self.pages.retain(|page| page.socket != socket || page.outbox.try_send(reply.to_string()).is_ok());
                }
            }
            Command::Disconnect(socket) => {
                self.pages.retain(|page| page.socket != socket);
                self.tell_all();
            }
        }
    }

    /// Seats a person.
    async fn join(&mut self, name: &str) -> Outcome<String> {
        let mut table = self.room.table.clone();
        Cause::NotFound.unless(table.kind == Kind::Room, super::registry::NO_ROOM)?;
        let token = table.add_person(name)?;
        self.last_seen.extend(table.members.last().map(|member| (member.id, now())));
        self.commit(table).await.map(|()| token)
    }

    /// Carries out a member's request, and gives any reply that is for them alone.
    async fn answer(&mut self, id: MemberId, request: Request) -> Outcome<Option<Value>> {
        let table = match request {
            Request::Hello { .. } | Request::Ping => return Ok(Some(json!({"type": "pong"}))),
            Request::Guess { round, id: guess, word } => return self.guess(id, round, guess, &word).await.map(Some),
            Request::Hint => return self.hint(id).await.map(Some),
            Request::Done => self.room.table.with_done(self.room.playing(id, now())?.1),
            Request::Leave => self.room.table.without(id),
            _ if id != self.room.table.host => return Err(Cause::Forbidden.because("Only the host can do that.")),
            Request::Start => return self.deal().await.map(|()| None),
            Request::End => self.room.ended()?,
            Request::Remove { seat } => self.room.table.without(seat),
            Request::Settings { settings } => {
                settings.choices(self.dealer.usual_language())?;
                self.room.table.with_settings(settings)
            }
            Request::Handicap { seat, on } => self.room.table.with_handicap(seat, on),
            Request::AddComputer { opponent } => self.room.table.with_computer(opponent.parse()?)?,
        };
        self.commit(table).await.map(|()| None)
    }

    /// Judges a guess. A good word is stored before it is confirmed, and gets the same answer if it is sent again.
    async fn guess(&mut self, id: MemberId, number: u32, guess: u64, typed: &str) -> Outcome<Value> {
        let (now, game) = (now(), self.room.game().filter(|(deal, _)| deal.number == number));
        let is_new = !self.room.accepted.contains_key(&(id, guess));
        if game.is_none_or(|(deal, _)| is_new && deal.is_over) {
            return Ok(view::refusal(guess, &Refusal::TimeIsUp));
        }
        if is_new {
            let ((round, seat), at) = (self.room.playing(id, now)?, self.room.elapsed(now));
            let word = match round.judge(seat, typed, at) {
                Ok(word) => word.text().to_owned(),
                Err(refusal) => return Ok(view::refusal(guess, &refusal)),
            };
            self.make(Move { member: id, guess: Some(guess), word, at: at.as_millis() as u64 }).await?;
            // A team shares its list, and so do the pages of one seat.
            if self.room.game().is_some_and(|(deal, _)| deal.is_coop)
                || self.pages.iter().filter(|page| page.member == id).count() > 1
            {
                self.tell_all();
            }
        }
        view::good_word(&self.room, id, guess).ok_or(Cause::NotNow.because("That word is not part of this round."))
    }

    /// Gives a hint.
    async fn hint(&mut self, id: MemberId) -> Outcome<Value> {
        let (round, seat) = self.room.playing(id, now())?;
        Cause::NotNow.unless(round.allows_hints(), "There are no hints when people play against each other.")?;
        let hint = round.next_hint(seat);
        if let Some(hint) = &hint {
            let at = self.room.elapsed(now()).as_millis() as u64;
            self.make(Move { member: id, guess: None, word: hint.letters.clone(), at }).await?;
        }
        Ok(view::hint(hint.as_ref()))
    }

    /// Starts the next round.
    async fn deal(&mut self) -> Outcome<()> {
        Cause::TooFast.unless(self.deals.take(), "That is a lot of new boards. Wait a moment.")?;
        let (code, table, dealer) = (self.room.code.clone(), self.room.table.clone(), self.dealer.clone());
        let room = super::blocking(move || Room::dealt(code, table, &dealer, now)).await?;
        self.store.save(&room.code, Change::Deal(room.table.clone())).await?;
        (self.room, self.touched) = (room, now());
        // A board with no words is over before anyone sees it.
        self.told.0 = None;
        Ok(())
    }

    /// Stores a move, and then makes it.
    async fn make(&mut self, made: Move) -> Outcome<()> {
        self.store.save(&self.room.code, Change::Move(made.clone())).await?;
        self.room.play(&made);
        self.touched = now();
        Ok(())
    }

    /// Stores a changed table, and then takes it on.
    async fn commit(&mut self, table: Table) -> Outcome<()> {
        self.store.save(&self.room.code, Change::Table(table.clone())).await?;
        self.room.set_table(table);
        self.touched = now();
        self.tell_all();
        Ok(())
    }

    /// Sends each page its view, and drops the pages of those who are no longer seated.
    fn tell_all(&mut self) {
        let (room, now) = (&self.room, now());
        let online: Vec<MemberId> = self.pages.iter().map(|page| page.member).collect();
        self.pages.retain(|page| {
            let is_seated = room.table.people().any(|member| member.id == page.member);
            let message = match is_seated {
                true => view::state(room, page.member, now, |id| online.contains(&id)),
                false => json!(Cause::NoSeat.because("You are no longer in this room.")),
            };
            page.outbox.try_send(message.to_string()).is_ok() && is_seated
        });
        self.told = (room.phase(now), view::counts(room, now));
    }
}
