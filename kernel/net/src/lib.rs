//! TCP/IP: the VM's sockets, over the loopback and one Ethernet link.
//!
//! A hash table finds the connection that a segment is for, and a queue of timers those that are due.
//! Every call does all that it can before it returns, so what is sent over the loopback has then arrived.

#![no_std]
#![deny(unsafe_code)]

extern crate alloc;

mod addressing;
mod api;
mod awaiting;
mod binding;
mod budget;
mod ethernet;
mod flows;
mod groups;
mod halting;
mod handshake;
mod ip;
mod orphans;
mod routing;
mod secret;
mod segments;
mod table;
mod tcp;
mod time;
mod udp;

use alloc::boxed::Box;
use alloc::collections::{BTreeMap, BTreeSet, VecDeque};
use alloc::vec::Vec;
use core::sync::atomic::Ordering;

use sunbeam_platform::network::{Protocol, Socket};
use sunbeam_platform::{ATTENTION, Errno};

pub use addressing::Addressing;
use budget::Budget;
use ethernet::Ethernet;
pub use ethernet::{LONGEST_FRAME, Link};
use flows::Flows;
use secret::Secret;
use table::Table;
use time::NEVER;

/// What the stack asks of the machine.
pub struct Setup {
    /// Nanoseconds since boot.
    pub clock: Box<dyn Fn() -> u64>,
    /// The secret behind sequence numbers and ports. It is asked for once, when one of them could be seen on the link.
    pub seed: Box<dyn Fn() -> [u8; 16]>,
    /// The machine's RAM in bytes.
    pub memory: usize,
    pub link: Option<Box<dyn Link>>,
    /// With none, the link starts when a socket first needs it.
    pub addressing: Option<Addressing>,
}

pub struct Stack {
    setup: Setup,
    now: u64,
    secret: Secret,
    sockets: Table,
    bindings: BTreeSet<(Protocol, u16, Socket)>,
    flows: Flows,
    budget: Budget,
    /// At least what the queues of closed connections hold.
    orphaned_bytes: usize,
    /// How many sockets are in each multicast group.
    groups: BTreeMap<groups::Membership, usize>,
    ethernet: Option<Box<Ethernet>>,
    awaiting: Vec<awaiting::Awaiting>,
    /// Connections that may have something to send.
    stirred: VecDeque<Socket>,
    timers: BTreeSet<(u64, Socket)>,
    /// When the next poll is sure to have come.
    next_poll: u64,
    halting: Option<halting::Halting>,
}

impl Stack {
    pub fn new(setup: Setup) -> Stack {
        let mut stack = Stack {
            budget: Budget::new(setup.memory),
            setup,
            now: 0,
            secret: Secret::default(),
            sockets: Table::default(),
            bindings: BTreeSet::new(),
            flows: Flows::default(),
            orphaned_bytes: 0,
            groups: BTreeMap::new(),
            ethernet: None,
            awaiting: Vec::new(),
            stirred: VecDeque::new(),
            timers: BTreeSet::new(),
            next_poll: NEVER,
            halting: None,
        };
        if stack.setup.addressing.is_some() {
            stack.start_ethernet();
        }
        stack
    }

    /// How many sockets there are, with those that were closed and are still saying goodbye.
    pub fn socket_count(&self) -> usize {
        self.sockets.count()
    }

    fn read_clock(&mut self) {
        self.now = (self.setup.clock)();
    }

    #[inline]
    fn ask_for_poll(&mut self, by: u64) {
        if by < self.next_poll {
            self.next_poll = 0;
            ATTENTION.store(true, Ordering::Relaxed);
        }
    }

    fn tell_owner(&mut self, socket: Socket) {
        if self.sockets.note_change(socket) {
            self.ask_for_poll(0);
        }
    }

    fn run(&mut self, changed: &mut Vec<u64>) -> Option<u64> {
        self.next_poll = 0;
        let mut has_more = false;
        if self.ethernet.is_some() || !self.timers.is_empty() {
            self.read_clock();
            has_more = self.poll_ethernet();
            self.fire_timers();
        }
        self.sockets.take_changes(changed);
        let due =
            self.ethernet.as_ref().map_or(NEVER, |ethernet| if has_more { self.now } else { ethernet.due });
        self.next_poll = self.timers.first().map_or(due, |&(first, _)| first.min(due));
        (self.next_poll != NEVER).then_some(self.next_poll)
    }
}

fn copy(bytes: &[u8]) -> Result<Vec<u8>, Errno> {
    let mut copy = Vec::new();
    copy.try_reserve_exact(bytes.len()).or(Err(Errno::NoBuffers))?;
    copy.extend_from_slice(bytes);
    Ok(copy)
}
