//! The rules of a room, on a clock that the test moves.

mod class;
mod days;
mod dealing;
mod learning;
mod marks;
mod outcomes;
mod random_rooms;
mod rooms;

use std::collections::HashMap;
use std::sync::LazyLock;

use serde_json::{Value, json};

use super::limits::{AWAY_AFTER, COUNTDOWN, DAY, EMPTY_ROOM, IDLE_ROOM};
use super::*;
use crate::deal::Dealer;
use crate::words::{HouseWords, Lexicon, Vocabulary};

const RICH: &str = "stng/eiae/drls/sepo";
static DEALER: LazyLock<Dealer> =
    LazyLock::new(|| Dealer::new(Vocabulary::new(&Lexicon::english(), HouseWords::default())));

/// One field of each item of a list.
fn each(list: &Value, field: &str) -> Value {
    list.as_array().unwrap().iter().map(|item| item[field].clone()).collect()
}

/// Drives a session as a front end does. Each seat has its number as its token and as its first page.
struct Driver {
    session: Session,
    record: Option<Record>,
    now: u64,
    wake_at: u64,
    told: HashMap<PageId, Vec<Value>>,
}

impl Driver {
    fn open_at(now: u64, request: Value) -> OrRefused<Self> {
        let (ticket, moment) =
            (Ticket { code: "BCDFG".into(), token: "0".into() }, Moment { now, date: now, seed: now });
        let (mut session, step) = Session::open(ticket, parse(request.to_string().as_bytes())?, &DEALER, moment)?;
        let step = session.deal_now(step, &DEALER, || moment)?;
        let mut driver = Self { session, record: None, now, wake_at: now, told: HashMap::new() };
        driver.carry_out(step);
        driver.connect(0);
        Ok(driver)
    }

    fn solo(settings: Value) -> Self {
        Self::open_at(DAY, json!({"kind": "solo", "settings": settings})).unwrap()
    }

    /// A room whose round has been started.
    fn starting(people: PageId, settings: Value) -> Self {
        let mut room = Self::open_at(DAY, json!({"kind": "room", "name": "P0", "settings": settings})).unwrap();
        (1..people).for_each(|seat| room.join(seat));
        room.send(0, json!({"type": "start"})).unwrap();
        room
    }

    /// A room whose untimed round has begun.
    fn playing(people: PageId) -> Self {
        let mut room = Self::starting(people, json!({"board": RICH, "seconds": 0}));
        room.wait(COUNTDOWN);
        room
    }

    fn carry_out(&mut self, step: Step) {
        self.record = step.change.into_iter().fold(self.record.take(), |record, change| change.applied_to(record));
        step.replies.iter().for_each(|(page, message)| self.told.entry(*page).or_default().push(json!(message)));
        self.wake_at = step.wake_at;
    }

    fn feed(&mut self, input: Input) -> OrRefused<()> {
        assert!(self.record.is_some(), "the room was never stored, or has ended");
        let moment = Moment { now: self.now, date: self.now, seed: self.now };
        let step = self.session.handle_now(input, &DEALER, || moment)?;
        self.carry_out(step);
        self.wait(0);
        Ok(())
    }

    /// Lets time pass, waking the session only when it asked to be.
    fn wait(&mut self, milliseconds: u64) {
        let until = self.now + milliseconds;
        while self.wake_at <= until && self.record.is_some() {
            self.now = self.now.max(self.wake_at);
            let step = self.session.handle(Input::Wake, Moment { now: self.now, date: self.now, seed: 0 }).unwrap();
            self.carry_out(step);
        }
        self.now = until;
    }

    fn join(&mut self, seat: PageId) {
        self.feed(Input::Join { name: format!("P{seat}"), token: seat.to_string(), is_clean: false }).unwrap();
        self.connect(seat);
    }

    fn connect(&mut self, seat: PageId) {
        self.feed(Input::Connect(seat, seat.to_string())).unwrap();
    }

    fn disconnect(&mut self, page: PageId) {
        self.feed(Input::Disconnect(page)).unwrap();
    }

    fn send(&mut self, page: PageId, request: Value) -> Result<(), Cause> {
        self.feed(Input::Request(page, serde_json::from_value(request).unwrap())).map_err(|refused| refused.cause)
    }

    fn guess(&mut self, page: PageId, id: u64, word: &str) -> Value {
        self.send(page, json!({"type": "guess", "round": 1, "id": id, "word": word})).unwrap();
        self.last(page, "verdict")
    }

    fn last(&self, page: PageId, kind: &str) -> Value {
        self.told[&page].iter().rfind(|message| message["type"] == kind).cloned().unwrap_or_default()
    }

    fn round(&self, page: PageId) -> Value {
        self.last(page, "state")["round"].clone()
    }
}

/// A room with no round yet, whose host only watches.
fn class(pupils: PageId, settings: Value) -> Driver {
    let mut room = Driver::open_at(DAY, json!({"kind": "room", "name": "Teacher", "settings": settings})).unwrap();
    room.host(json!({"type": "watch", "on": true}));
    (1..=pupils).for_each(|seat| room.join(seat));
    room
}

impl Driver {
    #[track_caller]
    fn host(&mut self, request: Value) {
        self.send(0, request).unwrap();
    }

    fn begin(&mut self) {
        self.host(json!({"type": "start"}));
        self.wait(COUNTDOWN);
    }

    /// Ends the round, and gives its result.
    fn end(&mut self) -> Value {
        self.host(json!({"type": "end"}));
        self.round(0)["result"].clone()
    }

    fn knock_as(&mut self, name: &str) -> Result<(), Cause> {
        self.feed(Input::Join { name: name.into(), token: name.into(), is_clean: false })
            .map_err(|refused| refused.cause)
    }

    /// Guesses in the latest round.
    fn find(&mut self, page: PageId, words: &str) {
        for word in words.split(' ') {
            let (round, id) = (self.round(page)["number"].clone(), self.told[&page].len());
            self.send(page, json!({"type": "guess", "round": round, "id": id, "word": word})).unwrap();
        }
    }

    /// Starts a round on the rich board, with some more settings.
    fn begin_rich(&mut self, mut settings: Value) {
        settings["board"] = RICH.into();
        self.host(json!({"type": "settings", "settings": settings}));
        self.begin();
    }

    /// Brings the session back from what was stored, with no page open.
    fn restart(&mut self) {
        let record = parse(&serde_json::to_vec(&self.record).unwrap()).unwrap();
        self.session = Session::restore("BCDFG".into(), record, self.now, &DEALER, self.now).unwrap();
        self.wake_at = self.now;
    }

    fn state(&self, page: PageId) -> Value {
        self.last(page, "state")
    }

    fn csv(&mut self) -> String {
        self.host(json!({"type": "results"}));
        self.last(0, "results")["csv"].as_str().unwrap().into()
    }
}
