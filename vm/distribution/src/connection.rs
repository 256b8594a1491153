//! The life of a connection, which is pending until the handshake gives it a controller, and of the node's name.

use core::mem::take;

use sunbeam_process as process;
use sunbeam_term::build::{Build, name};
use sunbeam_term::{Heap, OrBadarg, Reserved, Result, Term, WordMap, atom, node};

use crate::links::lose_links;
use crate::monitors::RemoteMonitor;
use crate::nodes::{Event, Peer, announce};
use crate::output::{Queue, resume_senders};
use crate::packet::Reassembly;
use crate::protocol::flag;
use crate::spawn::{Request, refuse_requests};
use crate::{Distribution, Host, remote_ties};

/// Lower ones are those of nodes before OTP 23.
const LEAST_CREATION: u32 = 4;

pub struct Connection {
    pub node: Term,
    pub id: usize,
    pub channel: Option<Channel>,
    pub output: Queue,
    /// A signal was malformed or lost, so the connection is about to be dropped.
    pub is_broken: bool,
    /// This node's monitors of that node's processes, by the reference's number.
    pub monitors: WordMap<u64, RemoteMonitor>,
    pub requests: WordMap<u64, Request>,
}

pub struct Channel {
    /// A port, or a process that uses the `dist_ctrl` BIFs.
    pub controller: Term,
    pub flags: u64,
    pub creation: u32,
    pub input_handler: Term,
    /// The controller waits for a `dist_data` message.
    pub wants_notice: bool,
    pub wants_size: bool,
    pub fragments: Reassembly,
    pub packets_in: u64,
    pub packets_out: u64,
}

/// How Erlang code names a connection.
#[derive(Clone, Copy)]
pub struct Handle {
    pub id: usize,
    pub node: Term,
}

impl Handle {
    pub fn parse(handle: Term) -> Result<Handle> {
        let [id, node] = handle.as_array().or_badarg()?;
        Ok(Handle { id: id.as_usize().filter(|_| node.is_atom()).or_badarg()?, node })
    }
}

impl Build for Handle {
    fn build(self, heap: &mut Heap) -> Result {
        (self.id, self.node).build(heap)
    }
}

impl Connection {
    pub fn handle(&self) -> Handle {
        Handle { id: self.id, node: self.node }
    }

    pub fn controller(&self) -> Option<Term> {
        self.channel.as_ref().map(|channel| channel.controller)
    }

    /// `None` while it is pending.
    pub fn peer(&self) -> Option<Peer> {
        let is_visible = self.channel.as_ref()?.flags & flag::PUBLISHED != 0;
        Some(Peer { node: self.node, connection: Some(self.id), is_visible })
    }

    /// A pending connection is hoped to have every capability.
    pub fn supports(&self, flags: u64) -> bool {
        self.channel.as_ref().is_none_or(|channel| flag::suffice(channel.flags, flags))
    }
}

pub fn is_node_name(node: Term) -> bool {
    let is_plain = |character: char| character.is_ascii_alphanumeric() || matches!(character, '_' | '-');
    name(node).split_once('@').is_some_and(|(alive, host)| {
        !alive.is_empty() && alive.chars().all(is_plain) && !host.is_empty() && !host.contains('@')
    })
}

pub(crate) fn start_distribution(vm: &mut impl Host, node: Term, creation: u32) -> Result<()> {
    (is_node_name(node) && node != atom::NONODE && !vm.distribution().is_alive()).or_badarg()?;
    let net_kernel = vm.whereis(atom::NET_KERNEL).or_badarg()?;
    remote_ties(vm, net_kernel)?;
    vm.distribution_mut().net_kernel = Some(net_kernel);
    node::set(node, creation.max(LEAST_CREATION));
    announce(vm, Peer::this(), Event::Up);
    Ok(())
}

pub(crate) fn stop_distribution(vm: &mut impl Host, reason: Term) {
    let reason = if name(reason) == "no_network" { reason } else { known("net_kernel_terminated") };
    while let Some((node, controller)) =
        vm.distribution().connections.last().map(|it| (it.node, it.controller()))
    {
        drop_connection(vm, node, reason);
        if let Some(controller) = controller {
            process::send_exit(
                vm,
                controller,
                controller,
                if controller.is_port() { reason } else { atom::KILL },
            );
        }
    }
    let this = Peer::this();
    vm.distribution_mut().net_kernel = None;
    node::set(atom::NONODE, 0);
    announce(vm, this, Event::Down(reason));
}

/// Makes a pending connection, unless there is one.
pub(crate) fn new_connection(vm: &mut impl Host, node: Term) -> Result<Handle> {
    let distribution = vm.distribution_mut();
    if let Some(connection) = distribution.connection(node) {
        return Ok(connection.handle());
    }
    distribution.connections.try_reserve(1)?;
    distribution.connections_made += 1;
    let id = distribution.connections_made;
    distribution.connections.push_reserved(Connection {
        node,
        id,
        channel: None,
        output: Queue::default(),
        is_broken: false,
        monitors: WordMap::default(),
        requests: WordMap::default(),
    });
    Ok(Handle { id, node })
}

/// Has `net_kernel` connect, if need be. Tells whether signals to the node can now be queued.
pub fn connect(vm: &mut impl Host, node: Term) -> Result<bool> {
    let Some(net_kernel) = vm.distribution().net_kernel else { return Ok(false) };
    if vm.distribution_mut().connection(node).is_none() {
        let handle = new_connection(vm, node)?;
        process::deliver_with(vm, net_kernel, |heap| ("auto_connect", node, handle).build(heap));
    }
    Ok(true)
}

pub(crate) fn open_channel(
    vm: &mut impl Host,
    node: Term,
    controller: Term,
    flags: u64,
    creation: u32,
) -> Result<Handle> {
    let net_kernel = vm.distribution().net_kernel.or_badarg()?;
    (flags & flag::MANDATORY == flag::MANDATORY
        && vm.distribution().node_controlled_by(controller).is_none())
    .or_badarg()?;
    vm.distribution_mut().connection(node).is_some_and(|it| it.channel.is_none()).or_badarg()?;
    if !vm.io().port_is_open(controller) {
        remote_ties(vm, controller)?;
    }
    let connection = vm.distribution_mut().connection(node).or_badarg()?;
    connection.channel = Some(Channel {
        controller,
        flags,
        creation,
        input_handler: controller,
        wants_notice: false,
        wants_size: false,
        fragments: Reassembly::default(),
        packets_in: 0,
        packets_out: 0,
    });
    let senders = connection.output.keep_supported(flags);
    let (handle, peer, caller) = (connection.handle(), connection.peer().or_badarg()?, vm.pid());
    resume_senders(vm, senders);
    if flags & flag::SPAWN == 0 {
        refuse_requests(vm, node, atom::NOTSUP);
    }
    process::deliver_with(vm, net_kernel, |heap| ("dist_ctrlr", controller, node, caller).build(heap));
    announce(vm, peer, Event::Up);
    crate::output::ask_for_attention();
    Ok(handle)
}

/// A port has closed or a process has exited, and may have carried a connection.
pub fn controller_gone(vm: &mut impl Host, controller: Term, reason: Term) {
    let Some(node) = vm.distribution().node_controlled_by(controller) else { return };
    let reason = match reason.as_array() {
        Some([tag, inner]) if name(tag) == "shutdown" && controller.is_pid() => inner,
        _ => reason,
    };
    drop_connection(vm, node, if reason == atom::NORMAL { known("connection_closed") } else { reason });
}

/// Ends every tie to the node. `nodedown` comes after all that the others cause.
pub(crate) fn drop_connection(vm: &mut impl Host, node: Term, reason: Term) {
    refuse_requests(vm, node, atom::NOCONNECTION);
    let connections = &mut vm.distribution_mut().connections;
    let Some(index) = connections.iter().position(|connection| connection.node == node) else { return };
    let mut connection = connections.remove(index);
    for (number, monitor) in take(&mut connection.monitors) {
        process::fire_monitor(vm, monitor.watcher, number, atom::NOCONNECTION);
    }
    let mut all_ties = take(&mut vm.distribution_mut().ties);
    for (&pid, ties) in all_ties.iter_mut() {
        ties.watchers.retain(|_, watcher| watcher.pid.node != node);
        lose_links(vm, pid, ties, node);
        for _ in 0..ties.nodes.remove(&node).unwrap_or(0) {
            process::deliver_with(vm, pid, |heap| ("nodedown", node).build(heap));
        }
    }
    vm.distribution_mut().ties = all_ties;
    resume_senders(vm, take(&mut connection.output.suspended));
    if let Some(peer) = connection.peer() {
        announce(vm, peer, Event::Down(reason));
    }
}

impl Distribution {
    #[inline]
    pub fn node_controlled_by(&self, controller: Term) -> Option<Term> {
        let mut connections = self.connections.iter();
        connections
            .find(|connection| connection.controller() == Some(controller))
            .map(|connection| connection.node)
    }
}

/// An atom of `net_kernel`'s vocabulary, where there is no one to tell that the atom table is full.
fn known(text: &str) -> Term {
    atom::intern(text).unwrap_or(atom::SYSTEM_LIMIT)
}
