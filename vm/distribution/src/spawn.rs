//! Spawning on another node, and for one.

use core::mem::take;

use sunbeam_process::{self as process, Monitor, RemotePid, RemoteReference};
use sunbeam_term::build::{Build, Copied};
use sunbeam_term::identifier::Reference;
use sunbeam_term::{Fault, OrBadarg, OwnedTerm, Result, Term, atom};

use crate::links::record_link;
use crate::monitors::{RemoteMonitor, Target, accept_monitor, record_monitor};
use crate::output::signal;
use crate::protocol::{flag, operation, spawned};
use crate::{Distribution, Host, connect, remote_ties};

/// A spawn request of this node that awaits its reply.
pub struct Request {
    pub parent: Term,
    pub reference: Reference,
    pub tag: OwnedTerm,
    pub replies: Replies,
    pub monitor: Option<Monitor>,
    pub is_priority_link: bool,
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

/// `options` are those for the other node.
pub fn request_spawn(
    vm: &mut impl Host,
    node: Term,
    request: Request,
    call: [Term; 3],
    options: Term,
) -> Result<()> {
    let ([module, function, arguments], Request { parent, reference, .. }) = (call, &request);
    let (parent, reference) = (*parent, *reference);
    if !connect(vm, node)? {
        tell_parent(vm, &request, Err(atom::NOCONNECTION));
        return Ok(());
    }
    let connection = vm.distribution_mut().connection(node).or_badarg()?;
    if !connection.supports(flag::SPAWN) {
        tell_parent(vm, &request, Err(atom::NOTSUP));
        return Ok(());
    }
    connection.requests.try_reserve(1)?;
    remote_ties(vm, parent)?.requests.try_reserve(1)?;
    let call = (module, function, arguments.list_length().or_badarg()?);
    let control = (operation::SPAWN_REQUEST, reference, parent, vm.process().group_leader, call, options);
    signal(vm, node, flag::SPAWN, control, Some(arguments))?;
    remote_ties(vm, parent)?.requests.insert(reference.number, node);
    vm.distribution_mut().connection(node).or_badarg()?.requests.insert(reference.number, request);
    Ok(())
}

/// `spawn_request_abandon/1`. Tells whether the request was still open.
pub fn abandon_own_request(vm: &mut impl Host, number: u64) -> Result<bool> {
    let (pid, reason) = (vm.pid(), atom::intern("abandoned")?);
    let node = vm.distribution_mut().ties.get_mut(&pid).and_then(|ties| ties.requests.remove(&number));
    Ok(node.inspect(|&node| vm.distribution_mut().abandon_request(node, number, reason)).is_some())
}

pub(crate) fn accept_reply(
    vm: &mut impl Host,
    node: Term,
    number: u64,
    flags: usize,
    outcome: Outcome<RemotePid>,
) -> Result<()> {
    let connection = vm.distribution_mut().connection(node).or_badarg()?;
    let Some(mut request) = connection.requests.remove(&number) else { return Ok(()) };
    tell_parent(vm, &request, outcome);
    let Ok(child) = outcome else { return Ok(()) };
    let (parent, is_linked) = (request.parent, flags & spawned::LINKED != 0);
    let remote = RemoteMonitor { watcher: parent, reference: request.reference, target: Target::Pid(child) };
    let monitor = request.monitor.take().filter(|_| flags & spawned::MONITORED != 0);
    if request.abandoned.is_none() && vm.is_alive(parent) {
        if is_linked {
            record_link(vm, parent, child, request.is_priority_link)?;
        }
        return monitor.map_or(Ok(()), |monitor| record_monitor(vm, node, remote, monitor));
    }
    if monitor.is_some() {
        vm.distribution_mut().withdraw_monitor(node, remote);
    }
    match (&request.abandoned, vm.distribution_mut().ties.get_mut(&parent)) {
        _ if !is_linked => {}
        (Some(reason), _) => {
            vm.distribution_mut().notify(node, flag::NONE, (operation::EXIT, parent, child, reason.term()))
        }
        // The parent has been killed, and tells its links in its next turn.
        (None, Some(ties)) => {
            ties.links.try_reserve(1)?;
            ties.links.insert(child, crate::links::Link::Active { is_priority: false });
        }
        (None, None) => {}
    }
    Ok(())
}

pub(crate) fn refuse_requests(vm: &mut impl Host, node: Term, reason: Term) {
    let requests = vm.distribution_mut().connection(node).map(|connection| take(&mut connection.requests));
    requests.into_iter().flatten().for_each(|(_, request)| tell_parent(vm, &request, Err(reason)));
}

fn tell_parent(vm: &mut impl Host, request: &Request, outcome: Outcome<RemotePid>) {
    if let Some(ties) = vm.distribution_mut().ties.get_mut(&request.parent) {
        ties.requests.remove(&request.reference.number);
    }
    let is_wanted = if outcome.is_ok() { request.replies.on_success } else { request.replies.on_error };
    if is_wanted && request.abandoned.is_none() {
        let (tag, reference) = (Copied(request.tag.term()), request.reference);
        process::deliver_with(vm, request.parent, |heap| match outcome {
            Ok(child) => (tag, reference, atom::OK, child).build(heap),
            Err(reason) => (tag, reference, atom::ERROR, reason).build(heap),
        });
    }
}

pub(crate) fn accept_request(
    vm: &mut impl Host,
    parent: RemotePid,
    request: RemoteReference,
    leader: Term,
    call: [Term; 3],
    options: Term,
) -> Result<()> {
    let (result, flags) = match vm.spawn_for_another_node(leader, call, options) {
        Ok(None) => (atom::BADOPT, 0),
        Ok(Some(child)) => {
            remote_ties(vm, child.pid)?.parent = Some(parent);
            if child.is_linked {
                record_link(vm, child.pid, parent, false)?;
            }
            if child.is_monitored {
                accept_monitor(vm, parent, child.pid, request)?;
            }
            let flags = usize::from(child.is_linked) * spawned::LINKED;
            (child.pid, flags | (usize::from(child.is_monitored) * spawned::MONITORED))
        }
        Err(Fault::Badarg) => return Err(Fault::Badarg),
        Err(_) => (atom::SYSTEM_LIMIT, 0),
    };
    vm.distribution_mut().notify(
        parent.node,
        flag::NONE,
        (operation::SPAWN_REPLY, request, parent, flags, result),
    );
    Ok(())
}

impl Distribution {
    pub(crate) fn abandon_request(&mut self, node: Term, number: u64, reason: Term) {
        if let Some(request) = self.connection(node).and_then(|it| it.requests.get_mut(&number)) {
            request.abandoned =
                Some(OwnedTerm::new(reason).or_else(|_| OwnedTerm::new(atom::ENOMEM)).unwrap_or_default());
        }
    }
}
