//! A session for one player, with no server. `web/site/worker.js` calls this, and does the storing and the timing.
//!
//! Everything crosses over as JSON text, a refusal too.

mod dealt;
#[cfg(feature = "speed")]
mod speed;
mod words;

use boggle::internal::{
    Cause, Change, Input, LookUp, Message, Moment, Options, OrRefused, PageId, Phrase, Record, Session, Step, Toolbox,
    parse, upgrade_table,
};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use wasm_bindgen::JsValue;
use wasm_bindgen::prelude::wasm_bindgen;

use self::dealt::{Dealt, TOKEN};
use self::words::{DEALER, had_words, meanings_of, thrown};

/// The version of [`Saved`]. Version 1 had no ledger.
const SAVED_VERSION: u32 = 2;
/// Each tab has a session of its own, with one page.
const PAGE: PageId = 0;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = Date)]
    fn now() -> f64;
    #[wasm_bindgen(js_namespace = Math)]
    fn random() -> f64;
}

/// The present, with a fresh seed.
fn moment() -> Moment {
    let now = now() as u64;
    Moment { now, date: now, seed: random().to_bits() }
}

/// A game as the browser stores it.
#[derive(Serialize, Deserialize)]
struct Saved<R> {
    version: u32,
    record: R,
}

/// A value as JSON.
fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("every key is a string")
}

/// The record in the text that a browser has stored.
fn record_in(saved: &str) -> OrRefused<Record> {
    let Saved::<Value> { version, mut record } = parse(saved.as_bytes())?;
    Cause::Unavailable.unless(version <= SAVED_VERSION, Phrase::NewerRound)?;
    if version == 1 {
        // What cannot be upgraded is refused when it is read.
        record.get_mut("table").and_then(upgrade_table);
    }
    parse(json(&record).as_bytes())
}

/// Whether a stored game waits for its player however long they take, as an open puzzle does.
#[wasm_bindgen]
pub fn waits(saved: &str) -> bool {
    match record_in(saved) {
        Ok(record) => record.table.has_waiting_round(),
        // A newer copy of the site on the same host must not lose its games to this one.
        Err(refused) => *refused.phrase == Phrase::NewerRound,
    }
}

/// What can be played.
#[wasm_bindgen]
pub fn options() -> String {
    json(&Options::new(&DEALER, None))
}

/// Deals ahead of time the first round of a game that may soon be opened.
#[wasm_bindgen]
pub fn prepare(request: &str) -> Result<(), JsValue> {
    thrown(Dealt::take(request, moment())).map(Dealt::keep)
}

/// The answer of one of the tools of everyday play, if it is one of them.
#[wasm_bindgen]
pub fn tool(name: &str, request: &str) -> Result<Option<String>, JsValue> {
    let tools = Toolbox { dealer: &DEALER, meanings_of: &meanings_of, seed: moment().seed };
    thrown(tools.players_answer(name, request.as_bytes()))
}

/// Rules on a string, and gives its meanings.
#[wasm_bindgen]
pub fn define(request: &str) -> Result<String, JsValue> {
    let define = |request: LookUp| request.answer(&DEALER, |letters, language| Ok(meanings_of(letters, language)));
    Ok(json(&thrown(parse(request.as_bytes()).and_then(define))?))
}

/// One player's room.
#[wasm_bindgen]
pub struct Game {
    code: String,
    session: Session,
    record: Option<Record>,
    messages: Vec<Message>,
    wake_at: u64,
}

#[wasm_bindgen]
impl Game {
    /// Opens a room, and deals its first round.
    pub fn open(request: &str) -> Result<Game, JsValue> {
        let Dealt { code, mut session, round, .. } = thrown(Dealt::take(request, moment()))?;
        let step = thrown(session.handle(round, moment()))?;
        let mut game = Self { code, session, record: None, messages: Vec::new(), wake_at: 0 };
        game.carry_out(step);
        Ok(game)
    }

    /// Brings back a room from what [`Self::saved`] gave.
    pub fn restore(code: String, saved: &str) -> Result<Game, JsValue> {
        let record = thrown(record_in(saved))?;
        let now = moment().now;
        let session = thrown(Session::restore(code.clone(), record.clone(), now, &DEALER, now))?;
        Ok(Self { code, session, record: Some(record), messages: Vec::new(), wake_at: now })
    }

    /// The room's code.
    pub fn code(&self) -> String {
        self.code.clone()
    }

    /// Opens the page, or opens it again, so that it is told the state of the room.
    pub fn connect(&mut self) {
        self.feed(Ok(Input::Disconnect(PAGE)));
        self.feed(Ok(Input::Connect(PAGE, TOKEN.into())));
    }

    /// Takes a message from the page.
    pub fn receive(&mut self, message: &str) -> Result<(), JsValue> {
        self.feed(parse(message.as_bytes()).map(|request| Input::Request(PAGE, request)));
        had_words()
    }

    /// Does whatever the time calls for.
    pub fn keep_time(&mut self) {
        while self.wake_at <= moment().now && self.record.is_some() {
            self.handle(Ok(Input::Wake));
        }
    }

    /// When to call [`Self::keep_time`] next, in milliseconds since 1970.
    pub fn wake_at(&self) -> f64 {
        self.wake_at as f64
    }

    /// The text to store, or nothing once the player has left the room.
    pub fn saved(&self) -> Option<String> {
        self.record.as_ref().map(|record| json(&Saved { version: SAVED_VERSION, record }))
    }

    /// The messages for the page since the last call.
    pub fn take_messages(&mut self) -> Vec<String> {
        self.messages.drain(..).map(|message| message.to_json()).collect()
    }
}

impl Game {
    /// Gives the session an input, with the time kept before and after it.
    fn feed(&mut self, input: OrRefused<Input>) {
        self.keep_time();
        self.handle(input);
        self.keep_time();
    }

    /// Gives the session an input, and the page any refusal.
    fn handle(&mut self, input: OrRefused<Input>) {
        match input.and_then(|input| self.session.handle_now(input, &DEALER, moment)) {
            Ok(step) => self.carry_out(step),
            Err(refused) => self.messages.push(Message::Error(refused)),
        }
    }

    /// Carries out a step.
    fn carry_out(&mut self, step: Step) {
        // A server drops an idle room to make space. Here, a room lasts until its player leaves.
        if let Some(change) = step.change.filter(|change| *change != Change::Delete) {
            self.record = change.applied_to(self.record.take()).filter(|_| step.closed.is_empty());
        }
        self.messages.extend(step.replies.into_iter().map(|(_, message)| message));
        self.wake_at = step.wake_at;
    }
}
