//! The task of one room. It gives its session one input at a time, and carries out the step that comes back.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{mpsc, oneshot};

use super::clock::Clock;
use super::limits::{self, Allowance};
use super::runtime::blocking;
use super::writer::Writer;
use crate::deal::Dealer;
use crate::phrase::Phrase;
use crate::session::{Cause, Change, Input, Message, OrRefused, PageId, Request, Session, Step};

/// The milliseconds until a change that time calls for, and that could not be stored, is tried again.
const RETRY_AFTER: u64 = 250;

/// The queue of messages to one page. A page that lets it fill is dropped, and connects again.
pub(super) type Outbox = mpsc::Sender<String>;

/// What a room is sent.
#[derive(Debug)]
pub(super) enum Command {
    Knock(oneshot::Sender<OrRefused<()>>),
    /// Asks whether a seat can be taken.
    CheckDoor(oneshot::Sender<OrRefused<()>>),
    /// Someone joins, or the maker comes back.
    Enter(Input, oneshot::Sender<OrRefused<()>>),
    Connect {
        page: PageId,
        token: String,
        outbox: Outbox,
    },
    Request(PageId, Request),
    Silent(PageId, Option<u64>),
    Disconnect(PageId),
}

/// A session with its ways in and out.
#[derive(Debug)]
pub(super) struct Task {
    code: String,
    session: Session,
    writer: Writer,
    dealer: Arc<Dealer>,
    clock: Clock,
    outboxes: HashMap<PageId, Outbox>,
    deals: Allowance,
    /// When the session wants to be woken, or `None` once the room is over.
    wake_at: Option<u64>,
}

impl Task {
    /// A task that has not begun.
    pub(super) fn new(code: String, session: Session, writer: Writer, dealer: Arc<Dealer>, clock: Clock) -> Self {
        let deals = Allowance::new(limits::DEALS);
        Self { code, session, writer, dealer, clock, outboxes: HashMap::new(), deals, wake_at: Some(0) }
    }

    /// Serves the room until it is over.
    pub(super) async fn run(mut self, mut commands: mpsc::Receiver<Command>) {
        while let Some(wake_at) = self.wake_at {
            let wait = wake_at.saturating_sub(self.clock.now());
            if wait == 0 {
                self.wake_at = Some(self.clock.now() + RETRY_AFTER);
                let _ = self.feed(Input::Wake).await;
                continue;
            }
            match tokio::time::timeout(Duration::from_millis(wait), commands.recv()).await {
                Ok(Some(command)) => self.obey(command).await,
                Ok(None) => return,
                Err(_) => {}
            }
        }
    }

    /// Passes a command on, and any refusal back to its sender.
    async fn obey(&mut self, command: Command) {
        match command {
            Command::Knock(reply) => drop(reply.send(self.session.knock())),
            Command::CheckDoor(reply) => drop(reply.send(self.session.check_door())),
            Command::Silent(page, since) => drop(self.feed(Input::Silent(page, since)).await),
            Command::Enter(input, reply) => drop(reply.send(self.feed(input).await)),
            Command::Connect { page, token, outbox } => {
                self.outboxes.insert(page, outbox);
                if self.feed(Input::Connect(page, token)).await.is_err() {
                    self.outboxes.remove(&page);
                }
            }
            Command::Request(page, request) => {
                if let Err(refused) = self.feed(Input::Request(page, request)).await {
                    self.send(page, &Message::Error(refused));
                }
            }
            Command::Disconnect(page) => {
                self.outboxes.remove(&page);
                let _ = self.feed(Input::Disconnect(page)).await;
            }
        }
    }

    /// Gives an input to a copy of the session, which takes its place once any change is stored.
    async fn feed(&mut self, input: Input) -> OrRefused<()> {
        // Pings are most of what a room hears, and they store nothing, so they need no copy.
        if matches!(input, Input::Request(_, Request::Ping)) {
            let step = self.session.handle(input, self.clock.moment())?;
            self.deliver(step);
            return Ok(());
        }
        let mut session = self.session.clone();
        let step = session.handle(input, self.clock.moment())?;
        self.carry_out(session, step).await
    }

    /// Carries out a step that led to some session.
    pub(super) async fn carry_out(&mut self, mut session: Session, mut step: Step) -> OrRefused<()> {
        if let Some(order) = step.order {
            Cause::TooFast.unless(self.deals.take(), Phrase::TooManyDeals)?;
            let dealer = self.dealer.clone();
            let dealt = blocking(move || order.fill(&dealer)).await?;
            step = session.handle(dealt, self.clock.moment())?;
        }
        let is_over = step.change == Some(Change::Delete);
        if let Some(change) = step.change.take() {
            self.writer.save(&self.code, change).await?;
        }
        self.session = session;
        self.deliver(step);
        self.wake_at.take_if(|_| is_over);
        Ok(())
    }

    /// Carries out what is left of a step once its change is stored.
    fn deliver(&mut self, step: Step) {
        for (page, message) in &step.replies {
            self.send(*page, message);
        }
        self.outboxes.retain(|page, _| !step.closed.contains(page));
        self.wake_at = Some(step.wake_at);
    }

    /// Sends a message. A page that cannot take it loses its outbox, which makes its socket disconnect.
    fn send(&mut self, page: PageId, message: &Message) {
        if self.outboxes.get(&page).is_some_and(|outbox| outbox.try_send(message.to_json()).is_err()) {
            self.outboxes.remove(&page);
        }
    }
}
