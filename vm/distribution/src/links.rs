//! Links to other nodes' processes.
//!
//! Signals cross on the wire, so an unlink is numbered and acknowledged. Until then the link stays on
//! record, and whatever the other end says of it is old news.

use sunbeam_process::{self as process, RemotePid};
use sunbeam_term::build::Build;
use sunbeam_term::identifier::next_reference_number;
use sunbeam_term::{Heap, Result, Term, atom};

use crate::output::CONTROL_WORDS;
use crate::protocol::{flag, operation};
use crate::{Distribution, Host, Ties, after_signal, remote_ties};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Link {
    Active { is_priority: bool },
    Unlinking(u64),
}

impl Link {
    fn is_active(self) -> bool {
        matches!(self, Link::Active { .. })
    }

    /// The other end of an active link has exited.
    pub(crate) fn signal_exit(self, vm: &mut impl Host, from: Term, to: Term, reason: Term) {
        let is_priority = self == Link::Active { is_priority: true };
        process::with_priority(vm, to, is_priority, |vm| process::trappable_exit(vm, from, to, reason));
    }
}

impl Ties {
    fn active_links(&self) -> impl Iterator<Item = RemotePid> {
        self.links.iter().filter(|&(_, &link)| link.is_active()).map(|(&other, _)| other)
    }
}

impl Distribution {
    pub fn links(&self, pid: Term) -> impl Iterator<Item = RemotePid> {
        self.ties.get(&pid).into_iter().flat_map(Ties::active_links)
    }

    pub fn has_priority_link(&self, pid: Term) -> bool {
        let mut links = self.ties.get(&pid).into_iter().flat_map(|ties| ties.links.iter());
        links.any(|(_, &link)| link == Link::Active { is_priority: true })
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

/// Returns the link's earlier state.
pub(crate) fn record_link(
    vm: &mut impl Host,
    pid: Term,
    other: RemotePid,
    is_priority: bool,
) -> Result<Option<Link>> {
    let links = &mut remote_ties(vm, pid)?.links;
    links.try_reserve(1)?;
    Ok(links.insert(other, Link::Active { is_priority }))
}

/// `link/1,2`, once the node is being connected.
pub fn link_remotely(vm: &mut impl Host, other: RemotePid, is_priority: bool) -> Result {
    let pid = vm.pid();
    if !record_link(vm, pid, other, is_priority)?.is_some_and(Link::is_active) {
        vm.distribution_mut().notify(other.node, flag::NONE, (operation::LINK, pid, other));
    }
    after_signal(vm, other.node, atom::TRUE)
}

pub fn unlink_remotely(vm: &mut impl Host, other: RemotePid) {
    let (pid, id) = (vm.pid(), next_reference_number());
    if let Some(link @ Link::Active { .. }) = vm.distribution_mut().link(pid, other) {
        *link = Link::Unlinking(id);
        vm.distribution_mut().notify(other.node, flag::NONE, (operation::UNLINK_ID, id, pid, other));
    }
}

pub(crate) fn accept_link(vm: &mut impl Host, from: RemotePid, to: Term) -> Result<()> {
    if !vm.is_alive(to) {
        vm.distribution_mut().notify(from.node, flag::NONE, (operation::EXIT, to, from, atom::NOPROC));
    } else if vm.distribution_mut().link(to, from).is_none() {
        record_link(vm, to, from, false)?;
    }
    Ok(())
}

/// The connection to the node is gone.
pub(crate) fn lose_links(vm: &mut impl Host, pid: Term, ties: &mut Ties, node: Term) {
    for (other, link) in ties.links.extract_if(|other, _| other.node == node) {
        if link.is_active() {
            let signalled = Heap::with_capacity(CONTROL_WORDS).and_then(|mut scratch| {
                other.build(&mut scratch).map(|from| link.signal_exit(vm, from, pid, atom::NOCONNECTION))
            });
            signalled.unwrap_or_else(|_| process::kill(vm, pid, atom::ENOMEM));
        }
    }
}

impl Distribution {
    pub(crate) fn accept_unlink(&mut self, from: RemotePid, to: Term, id: Term) {
        self.end_link(from, to);
        self.notify(from.node, flag::NONE, (operation::UNLINK_ID_ACK, id, to, from));
    }

    pub(crate) fn finish_unlink(&mut self, from: RemotePid, to: Term, id: Term) {
        if let Some(id) = id.as_u64() {
            self.remove_link(to, from, Link::Unlinking(id));
        }
    }

    /// Gives the link, if the two were linked.
    pub(crate) fn end_link(&mut self, from: RemotePid, to: Term) -> Option<Link> {
        let link = self.link(to, from).copied().filter(|link| link.is_active())?;
        self.remove_link(to, from, link).then_some(link)
    }

    pub(crate) fn exit_remote_links(&mut self, pid: Term, ties: &Ties, reason: Term) {
        for other in ties.active_links() {
            self.notify(other.node, flag::NONE, (operation::EXIT, pid, other, reason));
        }
    }
}
