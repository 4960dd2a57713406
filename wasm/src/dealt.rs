//! Games whose first round is dealt before anyone asks for it, since a puzzle can take a phone a while.

use std::cell::RefCell;

use boggle::internal::{Cause, Input, Moment, OrRefused, Phrase, Session, Ticket, parse, room_code};

use crate::words::DEALER;

/// Nobody else can reach the seat, so it needs no secret.
pub const TOKEN: &str = "";
/// How many are kept. A change of the settings must not push out the daily board or puzzle.
const KEPT: usize = 4;

thread_local! {
    /// The latest first.
    static READY: RefCell<Vec<Dealt>> = RefCell::default();
}

/// A new room, and the round that it has yet to start.
pub struct Dealt {
    /// What asked for it, as JSON.
    request: String,
    pub code: String,
    pub session: Session,
    /// The input that starts the round, and its clock.
    pub round: Input,
}

impl Dealt {
    /// The one that is ready for a request, or else a new one.
    pub fn take(request: &str, moment: Moment) -> OrRefused<Self> {
        let ready = READY.with_borrow_mut(|ready| ready.extract_if(.., |dealt| dealt.request == request).next());
        if let Some(dealt) = ready {
            return Ok(dealt);
        }
        let code = room_code(moment.seed);
        let ticket = Ticket { code: code.clone(), token: TOKEN.into() };
        let (session, step) = Session::open(ticket, parse(request.as_bytes())?, &DEALER, moment)?;
        let order = step.order.ok_or(Cause::BadRequest.because(Phrase::unforeseen("A room needs a server.")))?;
        Ok(Self { request: request.into(), code, session, round: order.fill(&DEALER)? })
    }

    /// Keeps it for when it is asked for.
    pub fn keep(self) {
        READY.with_borrow_mut(|ready| {
            ready.insert(0, self);
            ready.truncate(KEPT);
        });
    }
}
