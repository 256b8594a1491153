//! Signals to and from other nodes. OTP's `net_kernel` and `dist_util` make the connections.
//!
//! A process's own links and monitors hold only immediates, so its ties to other nodes are kept here, and
//! local signals never look at them. Output is queued, and written between turns: no signal can close a
//! port in the middle of another.

#![no_std]
#![forbid(unsafe_code)]
#![cfg_attr(not(test), deny(clippy::disallowed_methods))]

extern crate alloc;

mod bifs;
mod connection;
mod input;
mod links;
mod monitors;
mod nodes;
mod output;
mod packet;
mod protocol;
mod spawn;

use alloc::vec::Vec;

use connection::Connection;
use sunbeam_process::{RemotePid, RemoteReference, Scheduler};
use sunbeam_term::{Bif, OrBadarg, Result, Term, WordMap};

use crate::connection::stop_distribution;

pub use connection::{connect, controller_gone};
pub use input::receive_packet;
pub use links::{link_remotely, unlink_remotely};
pub use monitors::{demonitor_remotely, monitor_remotely};
pub use nodes::subscribe_to_nodes;
pub use output::{
    SendOptions, after_signal, exit_remotely, send_remotely, serve_controllers, set_remote_group_leader,
};
pub use spawn::{Child, Replies, Request, abandon_own_request, request_spawn};

pub const fn families<H: Host>() -> [&'static [Bif<H>]; 2] {
    [bifs::bifs(), nodes::bifs()]
}

/// Whatever holds the [`Distribution`], beside the ports that carry its connections.
pub trait Host: sunbeam_io::Host {
    fn distribution(&self) -> &Distribution;

    fn distribution_mut(&mut self) -> &mut Distribution;

    /// Borrows the distribution's state and the processes at once.
    fn distribution_and_scheduler(&mut self) -> (&mut Distribution, &mut Scheduler);

    /// Obeys another node's spawn request. `None` for a bad option. The caller makes the link and the monitor.
    fn spawn_for_another_node(
        &mut self,
        leader: Term,
        call: [Term; 3],
        options: Term,
    ) -> Result<Option<Child>>;

    /// A sender is suspended until this controller has caught up.
    fn report_busy_connection(&mut self, sender: Term, controller: Term);
}

#[derive(Default)]
pub struct Distribution {
    /// The node has a name for as long as this process lives.
    net_kernel: Option<Term>,
    /// At most one for each node.
    connections: Vec<Connection>,
    connections_made: usize,
    ties: WordMap<Term, Ties>,
    subscriptions: Vec<nodes::Subscription>,
}

/// What joins a process to other nodes, besides its own monitors.
#[derive(Default)]
struct Ties {
    links: WordMap<RemotePid, links::Link>,
    watchers: WordMap<RemoteReference, monitors::Watcher>,
    /// The node of each spawn request that awaits its reply, by the reference's number.
    requests: WordMap<u64, Term>,
    /// How often it monitors each node.
    nodes: WordMap<Term, usize>,
    parent: Option<RemotePid>,
}

impl Distribution {
    pub fn is_alive(&self) -> bool {
        self.net_kernel.is_some()
    }

    fn connection(&mut self, node: Term) -> Option<&mut Connection> {
        self.connections.iter_mut().find(|connection| connection.node == node)
    }

    /// Each connection's controller, and the memory that its queued and half-arrived signals take.
    pub fn held_by_controllers(&self) -> impl Iterator<Item = (Term, usize)> {
        self.connections.iter().filter_map(|Connection { channel, output, .. }| {
            channel.as_ref().map(|channel| (channel.controller, channel.fragments.held() + output.held()))
        })
    }

    /// The parent of a process that another node spawned.
    pub fn parent(&self, pid: Term) -> Option<RemotePid> {
        self.ties.get(&pid)?.parent
    }
}

/// Those of a live process, which is from now on heard of when it exits.
fn remote_ties(vm: &mut impl Host, pid: Term) -> Result<&mut Ties> {
    vm.lookup_mut(pid).or_badarg()?.take_slow_exit();
    vm.distribution_mut().ties.try_reserve(1)?;
    Ok(vm.distribution_mut().ties.get_or_default(pid))
}

/// Tells other nodes that a process has exited, and ends whatever depended on it.
#[cold]
pub fn leave_distribution(vm: &mut impl Host, pid: Term, reason: Term) {
    let Some(ties) = vm.distribution_mut().ties.remove(&pid) else { return };
    vm.distribution_mut().subscriptions.retain(|subscription| subscription.subscriber != pid);
    vm.distribution_mut().exit_remote_links(pid, &ties, reason);
    vm.distribution_mut().fire_remote_watchers(pid, &ties, reason);
    for (&number, &node) in ties.requests.iter() {
        vm.distribution_mut().abandon_request(node, number, reason);
    }
    controller_gone(vm, pid, reason);
    if vm.distribution().net_kernel == Some(pid) {
        stop_distribution(vm, reason);
    }
}
