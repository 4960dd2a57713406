//! Which pages are open on a room, and who is away.

use std::collections::{HashMap, HashSet};

use super::limits;
use super::protocol::MemberId;

/// A driver's name for one open page.
pub type PageId = u64;

/// The open pages. None of this is stored, so after a restart everyone has a while to come back.
#[derive(Clone, Debug, Default)]
pub(super) struct Presence {
    /// Oldest first.
    pages: Vec<(PageId, MemberId)>,
    /// The pages that are open, but do not answer.
    silent: HashSet<PageId>,
    /// When each member last had a page open, or was given their seat.
    last_seen: HashMap<MemberId, u64>,
}

impl Presence {
    /// Each open page with its member.
    pub(super) fn pages(&self) -> impl Iterator<Item = (PageId, MemberId)> {
        self.pages.iter().copied()
    }

    /// The open pages of a member.
    pub(super) fn pages_of(&self, id: MemberId) -> impl Iterator<Item = PageId> {
        self.pages().filter(move |&(_, member)| member == id).map(|(page, _)| page)
    }

    /// Whose a page is.
    pub(super) fn member(&self, page: PageId) -> Option<MemberId> {
        self.pages().find(|&(other, _)| other == page).map(|(_, member)| member)
    }

    /// Gives a member a while to open a page.
    pub(super) fn expect(&mut self, id: MemberId, now: u64) {
        self.last_seen.insert(id, now);
    }

    /// Adds a page.
    pub(super) fn open(&mut self, page: PageId, member: MemberId) {
        self.pages.push((page, member));
    }

    /// Takes a page away, and says whether it was open.
    pub(super) fn close(&mut self, page: PageId, now: u64) -> bool {
        let member = self.member(page);
        let was_silent = self.silent.remove(&page);
        if let Some(member) = member
            && !was_silent
        {
            self.expect(member, now);
        }
        self.pages.retain(|&(other, _)| other != page);
        member.is_some()
    }

    /// Notes that a page has not answered since some time, or with `None` that it answers again.
    pub(super) fn set_silent(&mut self, page: PageId, since: Option<u64>) {
        match self.member(page).zip(since) {
            Some((member, since)) => {
                self.silent.insert(page);
                self.expect(member, since);
            }
            None => drop(self.silent.remove(&page)),
        }
    }

    /// Forgets those who no longer have a seat, and gives their pages.
    pub(super) fn keep_only(&mut self, is_seated: impl Fn(MemberId) -> bool) -> Vec<PageId> {
        self.last_seen.retain(|&id, _| is_seated(id));
        self.pages.extract_if(.., |(_, member)| !is_seated(*member)).map(|(page, _)| page).collect()
    }

    /// Whether a member has a page open that answers.
    pub(super) fn is_online(&self, id: MemberId) -> bool {
        self.pages_of(id).any(|page| !self.silent.contains(&page))
    }

    /// Whether a member has for a while had no page that answers.
    pub(super) fn is_away(&self, id: MemberId, now: u64) -> bool {
        !self.is_online(id) && self.last_seen.get(&id).is_none_or(|&seen| now >= seen + limits::AWAY_AFTER)
    }

    /// The moments at which someone comes to be away.
    pub(super) fn moments(&self) -> impl Iterator<Item = u64> {
        self.last_seen.iter().filter(|&(&id, _)| !self.is_online(id)).map(|(_, seen)| seen + limits::AWAY_AFTER)
    }
}
