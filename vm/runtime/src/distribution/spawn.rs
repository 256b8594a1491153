//! Spawning on another node, and for one.

use core::mem::take;

use sunbeam_term::identifier::Reference;
use sunbeam_term::{Fault, OrBadarg, OwnedTerm, Result, Term, atom};

use super::monitors::{RemoteWatch, Target};
use super::protocol::{flag, operation, spawned};
use super::{RemotePid, RemoteReference};
use crate::process::Watch;
use crate::process::build::{Build, Copied};
use crate::vm::Vm;

/// A spawn request of this node that awaits its reply.
pub struct Request {
    pub parent: Term,
    pub reference: Reference,
    pub tag: OwnedTerm,
    pub replies: Replies,
    pub watch: Option<Watch>,
    /// If the parent has exited or given up, the reason that a linked child is to get.
    pub abandoned: Option<OwnedTerm>,
}

/// Which outcomes the parent hears of.
#[derive(Clone, Copy)]
pub struct Replies {
    pub on_success: bool,
    pub on_error: bool,
}

/// A process that another node has asked for, and how that node's process is to be tied to it.
pub struct Child {
    pub pid: Term,
    pub is_linked: bool,
    pub is_monitored: bool,
}

/// A child's pid, or the reason that there is none.
type Outcome<Pid> = core::result::Result<Pid, Term>;

impl Vm {
    /// `options` are those for the other node.
    pub fn request_spawn(
        &mut self,
        node: Term,
        request: Request,
        call: [Term; 3],
        options: Term,
    ) -> Result<()> {
        let ([module, function, arguments], Request { parent, reference, .. }) = (call, &request);
        let (parent, reference) = (*parent, *reference);
        if !self.connect(node)? {
            self.tell_parent(&request, Err(atom::NOCONNECTION));
            return Ok(());
        }
        let connection = self.distribution.connection(node).or_badarg()?;
        if !connection.supports(flag::SPAWN) {
            self.tell_parent(&request, Err(atom::NOTSUP));
            return Ok(());
        }
        connection.requests.try_reserve(1)?;
        self.remote_ties(parent)?.requests.try_reserve(1)?;
        let call = (module, function, arguments.list_length().or_badarg()?);
        let control = (operation::SPAWN_REQUEST, reference, parent, self.process.group_leader, call, options);
        self.signal(node, flag::SPAWN, control, Some(arguments))?;
        self.remote_ties(parent)?.requests.insert(reference.number, node);
        self.distribution.connection(node).or_badarg()?.requests.insert(reference.number, request);
        Ok(())
    }

    /// `spawn_request_abandon/1`. Tells whether the request was still open.
    pub fn abandon_own_request(&mut self, number: u64) -> Result<bool> {
        let (ties, reason) =
            (self.distribution.ties.get_mut(&self.process.pid()), atom::intern("abandoned")?);
        let node = ties.and_then(|ties| ties.requests.remove(&number));
        Ok(node.inspect(|&node| self.abandon_request(node, number, reason)).is_some())
    }

    pub(super) fn abandon_request(&mut self, node: Term, number: u64, reason: Term) {
        if let Some(request) = self.distribution.connection(node).and_then(|it| it.requests.get_mut(&number))
        {
            request.abandoned =
                Some(OwnedTerm::new(reason).or_else(|_| OwnedTerm::new(atom::ENOMEM)).unwrap_or_default());
        }
    }

    pub(super) fn accept_reply(
        &mut self,
        node: Term,
        number: u64,
        flags: usize,
        outcome: Outcome<RemotePid>,
    ) -> Result<()> {
        let connection = self.distribution.connection(node).or_badarg()?;
        let Some(mut request) = connection.requests.remove(&number) else { return Ok(()) };
        self.tell_parent(&request, outcome);
        let Ok(child) = outcome else { return Ok(()) };
        let (parent, is_linked) = (request.parent, flags & spawned::LINKED != 0);
        let remote =
            RemoteWatch { watcher: parent, reference: request.reference, target: Target::Pid(child) };
        let watch = request.watch.take().filter(|_| flags & spawned::MONITORED != 0);
        if request.abandoned.is_none() && self.is_alive(parent) {
            if is_linked {
                self.record_link(parent, child)?;
            }
            return watch.map_or(Ok(()), |watch| self.record_watch(node, remote, watch));
        }
        if watch.is_some() {
            self.withdraw_watch(node, remote);
        }
        match (&request.abandoned, self.distribution.ties.get_mut(&parent)) {
            _ if !is_linked => {}
            (Some(reason), _) => {
                self.notify(node, flag::NONE, (operation::EXIT, parent, child, reason.term()))
            }
            // The parent has been killed, and tells its links in its next turn.
            (None, Some(ties)) => {
                ties.links.try_reserve(1)?;
                ties.links.insert(child, super::links::Link::Active);
            }
            (None, None) => {}
        }
        Ok(())
    }

    pub(super) fn refuse_requests(&mut self, node: Term, reason: Term) {
        let requests = self.distribution.connection(node).map(|connection| take(&mut connection.requests));
        requests.into_iter().flatten().for_each(|(_, request)| self.tell_parent(&request, Err(reason)));
    }

    fn tell_parent(&mut self, request: &Request, outcome: Outcome<RemotePid>) {
        if let Some(ties) = self.distribution.ties.get_mut(&request.parent) {
            ties.requests.remove(&request.reference.number);
        }
        let is_wanted = if outcome.is_ok() { request.replies.on_success } else { request.replies.on_error };
        if is_wanted && request.abandoned.is_none() {
            let (tag, reference) = (Copied(request.tag.term()), request.reference);
            self.deliver_with(request.parent, |heap| match outcome {
                Ok(child) => (tag, reference, atom::OK, child).build(heap),
                Err(reason) => (tag, reference, atom::ERROR, reason).build(heap),
            });
        }
    }

    pub(super) fn accept_request(
        &mut self,
        parent: RemotePid,
        request: RemoteReference,
        leader: Term,
        call: [Term; 3],
        options: Term,
    ) -> Result<()> {
        let (result, flags) = match self.spawn_for_another_node(leader, call, options) {
            Ok(None) => (atom::BADOPT, 0),
            Ok(Some(child)) => {
                self.remote_ties(child.pid)?.parent = Some(parent);
                if child.is_linked {
                    self.record_link(child.pid, parent)?;
                }
                if child.is_monitored {
                    self.accept_monitor(parent, child.pid, request)?;
                }
                let flags = usize::from(child.is_linked) * spawned::LINKED;
                (child.pid, flags | (usize::from(child.is_monitored) * spawned::MONITORED))
            }
            Err(Fault::Badarg) => return Err(Fault::Badarg),
            Err(_) => (atom::SYSTEM_LIMIT, 0),
        };
        self.notify(parent.node, flag::NONE, (operation::SPAWN_REPLY, request, parent, flags, result));
        Ok(())
    }
}
