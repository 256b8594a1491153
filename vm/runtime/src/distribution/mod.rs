//! Signals to and from other nodes. OTP's `net_kernel` and `dist_util` make the connections.
//!
//! A process's own links and monitors hold only immediates, so its ties to other nodes are kept here, and
//! local signals never look at them. Output is queued, and written between turns: no signal can close a
//! port in the middle of another.

mod bifs;
mod connection;
mod identifier;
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
use identifier::RemoteReference;
pub use identifier::{RemotePid, node_of, remote_node};
pub use output::SendOptions;
pub use spawn::{Child, Replies, Request};
use sunbeam_term::{Bif, OrBadarg, Result, Term, WordMap};

use crate::vm::Vm;

pub static FAMILIES: &[&[Bif<Vm>]] = &[bifs::BIFS, nodes::BIFS];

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

    /// Each connection's carrier, and the memory that its queued and half-arrived signals take.
    pub fn held_by_carriers(&self) -> impl Iterator<Item = (Term, usize)> {
        self.connections.iter().filter_map(|Connection { channel, output, .. }| {
            channel.as_ref().map(|channel| (channel.carrier, channel.fragments.held() + output.held()))
        })
    }

    /// The parent of a process that another node spawned.
    pub fn parent(&self, pid: Term) -> Option<RemotePid> {
        self.ties.get(&pid)?.parent
    }
}

impl Vm {
    /// Those of a live process, which is from now on heard of when it exits.
    fn remote_ties(&mut self, pid: Term) -> Result<&mut Ties> {
        self.process_mut(pid).or_badarg()?.take_slow_exit();
        self.distribution.ties.try_reserve(1)?;
        Ok(self.distribution.ties.entry(pid).or_default())
    }

    /// Tells other nodes that a process has exited, and ends whatever depended on it.
    #[cold]
    pub fn leave_distribution(&mut self, pid: Term, reason: Term) {
        let Some(ties) = self.distribution.ties.remove(&pid) else { return };
        self.distribution.subscriptions.retain(|subscription| subscription.subscriber != pid);
        self.exit_remote_links(pid, &ties, reason);
        self.fire_remote_watchers(pid, &ties, reason);
        for (&number, &node) in &ties.requests {
            self.abandon_request(node, number, reason);
        }
        self.carrier_gone(pid, reason);
        if self.distribution.net_kernel == Some(pid) {
            self.stop_distribution(reason);
        }
    }
}
