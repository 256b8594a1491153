//! Links to other nodes' processes.
//!
//! Signals cross on the wire, so an unlink is numbered and acknowledged. Until then the link stays on
//! record, and whatever the other end says of it is old news.

use sunbeam_term::identifier::next_reference_number;
use sunbeam_term::{Heap, Result, Term, atom};

use super::output::CONTROL_WORDS;
use super::protocol::{flag, operation};
use super::{Distribution, RemotePid, Ties};
use crate::process::build::Build;
use crate::vm::Vm;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Link {
    Active,
    Unlinking(u64),
}

impl Ties {
    fn active_links(&self) -> impl Iterator<Item = RemotePid> {
        self.links.iter().filter(|&(_, &link)| link == Link::Active).map(|(&other, _)| other)
    }
}

impl Distribution {
    pub fn links(&self, pid: Term) -> impl Iterator<Item = RemotePid> {
        self.ties.get(&pid).into_iter().flat_map(Ties::active_links)
    }

    fn link(&mut self, pid: Term, other: RemotePid) -> Option<&mut Link> {
        self.ties.get_mut(&pid)?.links.get_mut(&other)
    }

    /// Tells whether the link was in that state.
    fn remove_link(&mut self, pid: Term, other: RemotePid, state: Link) -> bool {
        self.link(pid, other).is_some_and(|link| *link == state)
            && self.ties.get_mut(&pid).is_some_and(|ties| ties.links.remove(&other).is_some())
    }
}

impl Vm {
    /// Returns the link's earlier state.
    pub(super) fn record_link(&mut self, pid: Term, other: RemotePid) -> Result<Option<Link>> {
        let links = &mut self.remote_ties(pid)?.links;
        links.try_reserve(1)?;
        Ok(links.insert(other, Link::Active))
    }

    /// `link/1`, once the node is being connected.
    pub fn link_remotely(&mut self, other: RemotePid) -> Result {
        let pid = self.process.pid();
        if self.record_link(pid, other)? != Some(Link::Active) {
            self.notify(other.node, flag::NONE, (operation::LINK, pid, other));
        }
        self.after_signal(other.node, atom::TRUE)
    }

    pub fn unlink_remotely(&mut self, other: RemotePid) {
        let (pid, id) = (self.process.pid(), next_reference_number());
        if let Some(link @ Link::Active) = self.distribution.link(pid, other) {
            *link = Link::Unlinking(id);
            self.notify(other.node, flag::NONE, (operation::UNLINK_ID, id, pid, other));
        }
    }

    pub(super) fn accept_link(&mut self, from: RemotePid, to: Term) -> Result<()> {
        if !self.is_alive(to) {
            self.notify(from.node, flag::NONE, (operation::EXIT, to, from, atom::NOPROC));
        } else if self.distribution.link(to, from).is_none() {
            self.record_link(to, from)?;
        }
        Ok(())
    }

    pub(super) fn accept_unlink(&mut self, from: RemotePid, to: Term, id: Term) {
        self.end_link(from, to);
        self.notify(from.node, flag::NONE, (operation::UNLINK_ID_ACK, id, to, from));
    }

    pub(super) fn finish_unlink(&mut self, from: RemotePid, to: Term, id: Term) {
        if let Some(id) = id.as_u64() {
            self.distribution.remove_link(to, from, Link::Unlinking(id));
        }
    }

    /// Tells whether the two were linked.
    pub(super) fn end_link(&mut self, from: RemotePid, to: Term) -> bool {
        self.distribution.remove_link(to, from, Link::Active)
    }

    pub(super) fn exit_remote_links(&mut self, pid: Term, ties: &Ties, reason: Term) {
        for other in ties.active_links() {
            self.notify(other.node, flag::NONE, (operation::EXIT, pid, other, reason));
        }
    }

    /// The connection to the node is gone.
    pub(super) fn lose_links(&mut self, pid: Term, ties: &mut Ties, node: Term) {
        for (other, link) in ties.links.extract_if(|other, _| other.node == node) {
            if link == Link::Active {
                let signalled = Heap::with_capacity(CONTROL_WORDS).and_then(|mut scratch| {
                    other.build(&mut scratch).map(|from| self.trappable_exit(from, pid, atom::NOCONNECTION))
                });
                signalled.unwrap_or_else(|_| self.kill(pid, atom::ENOMEM));
            }
        }
    }
}
