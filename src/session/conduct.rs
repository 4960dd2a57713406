//! The rules of a room: what each input changes, and who is told.

use super::presence::{PageId, Presence};
use super::protocol::{Cause, Count, Kind, MemberId, Message, NewRoom, OrRefused, Phase, Refused, Request, Ticket};
use super::record::{Change, Record};
use super::room::Room;
use super::step::{Input, Moment, Order, Step};
use super::table::{MAKER, Table};
use super::{limits, names, results, view};
use crate::deal::Dealer;
use crate::game::Refusal;
use crate::phrase::Phrase;
use crate::rules::Clock;
use crate::words::Language;

/// What the passing of time calls for.
enum Due {
    /// The round is over.
    End,
    /// Someone else is the host.
    Host(MemberId),
    /// The owner is back, and has been sent the marks.
    MarksSeen,
}

/// One room and its open pages. It takes an input with the time and a seed, and says what to store and to send.
#[derive(Clone, Debug)]
pub struct Session {
    code: String,
    usual_language: Language,
    is_always_clean: bool,
    room: Room,
    presence: Presence,
    /// When something last happened.
    touched: u64,
    /// What the pages were last told, to spot what time alone has changed.
    told: (Option<Phase>, Vec<Count>),
}

impl Session {
    /// Opens a room for the holder of a ticket. A lone player's round is ordered at once.
    pub fn open(
        ticket: Ticket,
        request: NewRoom,
        dealer: &Dealer,
        Moment { now, date, seed }: Moment,
    ) -> OrRefused<(Self, Step)> {
        request.check_resumed()?;
        let resumed = request.resume.clone();
        let table = Table::open(request, ticket.token, date)?;
        let session = Self::new(ticket.code, Room::new(table.clone()), dealer, now);
        session.check_name(&table.members[0].name)?;
        let step = match table.kind {
            Kind::Room => Step { change: Some(Change::Deal(session.room.record())), wake_at: now, ..Step::default() },
            Kind::Solo | Kind::Daily => Step { order: Some(Order { table, seed, resumed }), ..Step::default() },
        };
        Ok((session, step))
    }

    /// Brings back a stored room, in which something last happened at `touched`. It should be woken at once.
    pub fn restore(code: String, record: Record, touched: u64, dealer: &Dealer, now: u64) -> OrRefused<Self> {
        Ok(Self { touched, ..Self::new(code, Room::restore(record, dealer)?, dealer, now) })
    }

    /// Leaves a round that was about to end the time for its pages to find the server again, and send what waits.
    pub fn allow_for_reconnecting(&mut self, now: u64) {
        self.room.leave_at_least(limits::RECONNECTING, now);
    }

    /// A session with no page yet.
    fn new(code: String, room: Room, dealer: &Dealer, now: u64) -> Self {
        let mut presence = Presence::default();
        for member in room.table.people() {
            presence.expect(member.id, now);
        }
        let (usual_language, is_always_clean) = (dealer.usual_language(), dealer.is_always_clean());
        Self { code, usual_language, is_always_clean, room, presence, touched: now, told: (None, Vec::new()) }
    }

    /// Takes an input. A refusal is for whoever gave it, and means that nothing has changed.
    pub fn handle(&mut self, input: Input, moment: Moment) -> OrRefused<Step> {
        let (mut step, now) = (Step::default(), moment.now);
        match input {
            Input::Join { name, token, is_clean } => self.join(&name, token, is_clean, now, &mut step)?,
            Input::Return(key) => self.give_back(&key, now, &mut step)?,
            Input::Connect(page, token) => self.connect(page, &token, now, &mut step)?,
            Input::Request(page, request) => self.answer(page, request, moment, &mut step)?,
            Input::Silent(page, since) => {
                self.presence.set_silent(page, since);
                self.tell_presence(None, now, &mut step);
            }
            Input::Disconnect(page) if self.presence.close(page, now) => self.tell_presence(None, now, &mut step),
            Input::Disconnect(_) => {}
            Input::Dealt(room) => self.begin(*room, moment, &mut step)?,
            Input::Wake if now >= self.expires_at() => step.change = Some(Change::Delete),
            Input::Wake => self.do_what_is_due(now, &mut step)?,
        }
        self.touched = if step.change.is_some() { now } else { self.touched };
        if step.order.is_none() {
            self.tell_news(now, &mut step);
        }
        Ok(Step { wake_at: self.wake_at(now), ..step })
    }

    /// As [`Self::handle`], for a driver that can wait for the dealer on its own thread.
    pub fn handle_now(&mut self, input: Input, dealer: &Dealer, moment: impl Fn() -> Moment) -> OrRefused<Step> {
        let step = self.handle(input, moment())?;
        self.deal_now(step, dealer, moment)
    }

    /// Has the dealer fill any order of a step, and gives the step that follows from it.
    pub fn deal_now(&mut self, step: Step, dealer: &Dealer, moment: impl Fn() -> Moment) -> OrRefused<Step> {
        let Some(order) = step.order else { return Ok(step) };
        let dealt = order.fill(dealer)?;
        self.handle(dealt, moment())
    }

    /// Refuses unless others can join this room.
    pub fn knock(&self) -> OrRefused<()> {
        Cause::NotFound.unless(self.room.table.kind == Kind::Room, Phrase::NoRoom)
    }

    /// Refuses unless someone could take a seat just now, if they gave the right name.
    pub fn check_door(&self) -> OrRefused<()> {
        self.knock()?;
        let table = &self.room.table;
        if table.members.iter().any(|member| member.is_readmitted) {
            return Ok(());
        }
        Cause::Forbidden.unless(!table.is_locked, Phrase::RoomIsLocked)?;
        table.check_free_seat()
    }

    /// Refuses a rude name in a clean room, and settings that make no sense.
    fn check_name(&self, name: &str) -> OrRefused<()> {
        let choices = self.room.table.settings.choices(self.usual_language)?;
        let is_screened = self.room.table.kind == Kind::Room && (choices.is_clean || self.is_always_clean);
        let is_rude = is_screened && names::is_rude(name, choices.language);
        Cause::BadRequest.unless(!is_rude, Phrase::NameIsRude)
    }

    /// Seats a person, unless they have asked before with the same token and have their seat.
    fn join(&mut self, name: &str, token: String, is_clean: bool, now: u64, step: &mut Step) -> OrRefused<()> {
        let mut table = self.room.table.clone();
        self.knock()?;
        if table.holder_of(&token).is_some() {
            return Ok(());
        }
        let id = table.add_person(name, token, is_clean)?;
        if table.members.len() > self.room.table.members.len() {
            self.check_name(name)?;
        }
        self.take_seat(id, now, step);
        self.set_table(table, now, step)
    }

    /// Gives the room back to its maker. A wrong key is refused as a wrong code is.
    fn give_back(&mut self, key: &str, now: u64, step: &mut Step) -> OrRefused<()> {
        let mut table = self.room.table.clone();
        self.knock()?;
        // A maker who was let back in by name has another token, which is then their way back too.
        let is_seats = table.member(MAKER).is_some_and(|maker| maker.token.as_deref() == Some(key));
        Cause::NotFound.unless(is_seats || table.key.as_deref() == Some(key), Phrase::NoRoom)?;
        table.give_back(key)?;
        if !is_seats {
            self.take_seat(MAKER, now, step);
        }
        self.set_table(table, now, step)
    }

    /// Hangs up on whoever had a seat, and gives its new holder a while to open a page.
    fn take_seat(&mut self, id: MemberId, now: u64, step: &mut Step) {
        for page in self.presence.keep_only(|other| other != id) {
            hang_up(page, Cause::NoSeat.because(Phrase::SeatIsElsewhere), step);
        }
        self.presence.expect(id, now);
    }

    /// Opens a page on a seat.
    fn connect(&mut self, page: PageId, token: &str, now: u64, step: &mut Step) -> OrRefused<()> {
        let id = self.room.table.holder_of(token).ok_or(Cause::NoSeat.because(Phrase::NoSeat))?;
        let open: Vec<PageId> = self.presence.pages_of(id).collect();
        if open.len() >= limits::PAGES_PER_SEAT {
            self.presence.close(open[0], now);
            hang_up(open[0], Cause::Replaced.because(Phrase::TooManyTabs), step);
        }
        self.presence.open(page, id);
        self.touched = now;
        self.tell_presence(Some(page), now, step);
        Ok(())
    }

    /// Carries out a page's request.
    fn answer(&mut self, page: PageId, request: Request, moment: Moment, step: &mut Step) -> OrRefused<()> {
        let (id, now) = (self.presence.member(page).ok_or(Cause::NoSeat.because(Phrase::NoSeat))?, moment.now);
        let reply = match request {
            Request::Hello(_) | Request::Ping => Message::Pong,
            Request::Guess { round, id: guess, word } => {
                self.guess(id, (round, guess), &word, now, step).map_err(|why| Refused { id: Some(guess), ..why })?
            }
            Request::Hint => self.hint(id, now, step)?,
            Request::Results if id == self.room.table.owner => Message::Results { csv: results::csv(&self.room) },
            request => return self.arrange(id, request, moment, step),
        };
        step.replies.push((page, reply));
        Ok(())
    }

    /// Carries out a request that concerns the whole room. Someone who stands in for the owner only keeps the game going.
    fn arrange(&mut self, id: MemberId, request: Request, moment: Moment, step: &mut Step) -> OrRefused<()> {
        let Moment { now, seed, .. } = moment;
        let mut table = self.room.table.clone();
        match request {
            Request::Done => table.set_done(self.room.playing(id, now)?.1),
            Request::Pause { on } => table.pause(on, now)?,
            Request::Leave { heir } => table.leave(id, heir)?,
            _ if id != table.host && id != table.owner => {
                return Err(Cause::Forbidden.because(Phrase::OnlyHost));
            }
            Request::Start => {
                table.check_start()?;
                step.order = Some(Order { table, seed, resumed: None });
                return Ok(());
            }
            Request::End => return self.end_round(now, step),
            _ if id != table.owner => {
                return Err(Cause::Forbidden.because(Phrase::OnlyStartAndEnd));
            }
            Request::Close => {
                table.check_between_rounds()?;
                self.close(step);
                return Ok(());
            }
            request => table.arrange(request, self.usual_language, seed)?,
        }
        self.set_table(table, now, step)
    }

    /// Ends the room for everyone.
    fn close(&mut self, step: &mut Step) {
        for page in self.presence.keep_only(|_| false) {
            hang_up(page, Cause::NoSeat.because(Phrase::RoomIsEnded), step);
        }
        step.change = Some(Change::Delete);
    }

    /// Judges a guess, named by its round and its id. A good one gets the same answer if it is sent again.
    fn guess(
        &mut self,
        id: MemberId,
        (number, guess): (u32, u64),
        typed: &str,
        now: u64,
        step: &mut Step,
    ) -> OrRefused<Message> {
        let is_new = self.room.accepted(id, guess).is_none();
        let deal = self.room.table.deal.as_ref().filter(|deal| deal.number == number && !(is_new && deal.is_over));
        let Some(is_coop) = deal.map(|deal| deal.spec.is_coop) else {
            return Ok(view::refusal(guess, &Refusal::time_is_up()));
        };
        if is_new {
            let elapsed = self.room.elapsed(now);
            let (round, seat) = self.room.playing(id, now)?;
            let (events, rules) = (round.events().len(), round.rules());
            let changes_view =
                rules.clock() != Clock::STEADY || rules.is_puzzle() || round.drill_words().next().is_some();
            let verdict = round.guess(seat, typed, elapsed);
            if round.events().len() > events {
                step.change = self.room.last_move(id, verdict.is_ok().then_some(guess)).map(Change::Move);
                // A team shares its list, and so do the pages of one seat.
                if is_coop || self.presence.pages_of(id).count() > 1 {
                    self.tell_all(now, step);
                } else if changes_view {
                    let state = |page| (page, self.state(id, now));
                    step.replies.extend(self.presence.pages_of(id).map(state));
                }
            }
            if let Err(refusal) = verdict {
                return Ok(view::refusal(guess, &refusal));
            }
        }
        view::good_word(&self.room, id, guess).ok_or(Cause::NotNow.because(Phrase::NotOfThisRound))
    }

    /// Gives a hint.
    fn hint(&mut self, id: MemberId, now: u64, step: &mut Step) -> OrRefused<Message> {
        let elapsed = self.room.elapsed(now);
        let (round, seat) = self.room.playing(id, now)?;
        Cause::NotNow.unless(round.allows_hints(), Phrase::NoHintsAmongRivals)?;
        let hint = round.hint(seat, elapsed);
        step.change = hint.as_ref().and_then(|_| self.room.last_move(id, None)).map(Change::Move);
        Ok(view::hint(hint.as_ref()))
    }

    /// Starts a round that has been dealt. Its clock starts only now, since dealing took time.
    fn begin(&mut self, mut room: Room, Moment { now, date, .. }: Moment, step: &mut Step) -> OrRefused<()> {
        let countdown = if room.table.people().count() > 1 { limits::COUNTDOWN } else { 0 };
        room.start_at(now + countdown, date + countdown);
        // A board with no words is over before anyone sees it.
        if room.is_due(now) {
            room.end(now)?;
        }
        self.room = room;
        step.change = Some(Change::Deal(self.room.record()));
        self.tell_all(now, step);
        Ok(())
    }

    /// Ends the round. If the owner is not there to get its marks, the room waits for them.
    fn end_round(&mut self, now: u64, step: &mut Step) -> OrRefused<()> {
        self.room.end(now)?;
        let mut table = self.room.table.clone();
        table.ledger.is_unseen = table.kind == Kind::Room && !self.presence.is_online(table.owner);
        self.set_table(table, now, step)
    }

    /// What the passing of time calls for, if anything.
    ///
    /// Someone who is there stands in for a host who is away, and the room goes back to its owner as soon as it can.
    /// Nobody stands in for a host who only watches, since that is a teacher, and the others are pupils.
    fn due(&self, now: u64) -> Option<Due> {
        let Table { owner, host, ref ledger, .. } = self.room.table;
        if self.room.is_due(now) {
            Some(Due::End)
        } else if !self.presence.is_online(owner) {
            let needs_stand_in = self.presence.is_away(host, now) && !self.room.table.is_watched();
            let mut people = self.room.table.people().map(|member| member.id);
            people.find(|&id| needs_stand_in && self.presence.is_online(id)).map(Due::Host)
        } else if host != owner {
            Some(Due::Host(owner))
        } else {
            ledger.is_unseen.then_some(Due::MarksSeen)
        }
    }

    /// Does that.
    fn do_what_is_due(&mut self, now: u64, step: &mut Step) -> OrRefused<()> {
        let Some(due) = self.due(now) else { return Ok(()) };
        let mut table = self.room.table.clone();
        match due {
            Due::End => return self.end_round(now, step),
            Due::Host(id) => table.host = id,
            Due::MarksSeen => table.ledger.is_unseen = false,
        }
        self.set_table(table, now, step)
    }

    /// When the room ends, unless something happens in it.
    fn expires_at(&self) -> u64 {
        match (self.room.table.people().next(), self.presence.pages().next()) {
            (None, _) => 0,
            _ if self.room.table.has_waiting_round() => self.touched.saturating_add(limits::OPEN_PUZZLE),
            _ if self.room.table.ledger.is_unseen => self.touched.saturating_add(limits::UNSEEN_MARKS),
            (Some(_), None) => self.touched.saturating_add(limits::EMPTY_ROOM),
            (Some(_), Some(_)) => self.touched.saturating_add(limits::IDLE_ROOM),
        }
    }

    /// When time alone next changes anything.
    fn wake_at(&self, now: u64) -> u64 {
        let to_come = self.room.moments().chain(self.presence.moments()).filter(|&moment| moment > now);
        to_come.chain(self.due(now).map(|_| now)).fold(self.expires_at(), u64::min)
    }

    /// Takes on a changed table, and tells everyone.
    fn set_table(&mut self, table: Table, now: u64, step: &mut Step) -> OrRefused<()> {
        self.room.set_table(table.clone())?;
        for page in self.presence.keep_only(|id| table.has_person(id)) {
            hang_up(page, Cause::NoSeat.because(Phrase::NoLongerInRoom), step);
        }
        step.change = Some(Change::Table(table));
        self.tell_all(now, step);
        Ok(())
    }

    /// The room as one member sees it.
    fn state(&self, member: MemberId, now: u64) -> Message {
        view::state(&self.code, &self.room, &self.presence, member, now)
    }

    /// Sends each page its view of the room.
    fn tell_all(&mut self, now: u64, step: &mut Step) {
        let state = |(page, member)| (page, self.state(member, now));
        step.replies.extend(self.presence.pages().map(state));
        self.told = (self.room.phase(now), view::counts(&self.room, now));
    }

    /// Tells who is there. A page that has just opened is sent the whole state instead.
    fn tell_presence(&mut self, opened: Option<PageId>, now: u64, step: &mut Step) {
        let seats = view::seats(&self.room.table, &self.presence);
        step.replies.extend(self.presence.pages().map(|(page, member)| match opened == Some(page) {
            true => (page, self.state(member, now)),
            false => (page, Message::Seats { seats: seats.clone() }),
        }));
    }

    /// Tells the pages of a new phase or of new counts, if they have not heard of them.
    fn tell_news(&mut self, now: u64, step: &mut Step) {
        let counts = view::counts(&self.room, now);
        if self.told.0 != self.room.phase(now) {
            self.tell_all(now, step);
        } else if self.told.1 != counts {
            let pages = self.presence.pages();
            step.replies.extend(pages.map(|(page, _)| (page, Message::Counts { counts: counts.clone() })));
            self.told.1 = counts;
        }
    }
}

/// Sends a page its last message.
fn hang_up(page: PageId, why: Refused, step: &mut Step) {
    step.replies.push((page, Message::Error(why)));
    step.closed.push(page);
}
