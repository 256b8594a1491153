//! TCP/IP: the VM's sockets, made of smoltcp.
//!
//! smoltcp visits every socket of a set for each packet and each poll, so here each connection is a set
//! of its own. A hash table finds the one that a segment is for, and a queue of timers those that are due.
//! Every call does all that it can before it returns, so what is sent over the loopback has then arrived.

#![no_std]
#![deny(unsafe_code)]

extern crate alloc;

mod addressing;
mod api;
mod binding;
mod connection;
mod ethernet;
mod flows;
mod orphans;
mod path;
mod segments;
mod table;
mod tcp;
mod time;
mod udp;

use alloc::boxed::Box;
use alloc::collections::{BTreeSet, VecDeque};
use alloc::vec::Vec;
use core::sync::atomic::Ordering;

use siphasher::sip::SipHasher24;
use sunbeam_platform::ATTENTION;
use sunbeam_platform::network::{Protocol, Socket};

pub use addressing::Addressing;
use ethernet::Ethernet;
pub use ethernet::{LONGEST_FRAME, Link};
use flows::Flows;
use path::Path;
use table::Table;
use time::NEVER;

/// What the stack asks of the machine.
pub struct Setup {
    /// Nanoseconds since boot.
    pub clock: Box<dyn Fn() -> u64>,
    /// The secret behind sequence numbers and ports. It is asked for once, when the link starts.
    pub seed: Box<dyn Fn() -> [u8; 16]>,
    /// The machine's RAM in bytes, of which the buffers of all connections may take a quarter.
    pub memory: usize,
    pub link: Option<Box<dyn Link>>,
    /// With none, DHCP starts when a socket first needs the link.
    pub addressing: Option<Addressing>,
}

pub struct Stack {
    setup: Setup,
    now: u64,
    /// The loopback needs none.
    secret: SipHasher24,
    numbers_drawn: u64,
    sockets: Table,
    bindings: BTreeSet<(Protocol, u16, Socket)>,
    flows: Flows,
    buffer_bytes: usize,
    /// At least what the queues of closed connections hold.
    orphaned_bytes: usize,
    /// Made for the first connection that needs it.
    loopback: Option<Box<Path>>,
    ethernet: Option<Box<Ethernet>>,
    /// Connections that may have something to send.
    stirred: VecDeque<Socket>,
    timers: BTreeSet<(u64, Socket)>,
    /// When the next poll is sure to have come.
    next_poll: u64,
}

impl Stack {
    pub fn new(setup: Setup) -> Stack {
        let mut stack = Stack {
            setup,
            now: 0,
            secret: SipHasher24::new(),
            numbers_drawn: 0,
            sockets: Table::default(),
            bindings: BTreeSet::new(),
            flows: Flows::default(),
            buffer_bytes: 0,
            orphaned_bytes: 0,
            loopback: None,
            ethernet: None,
            stirred: VecDeque::new(),
            timers: BTreeSet::new(),
            next_poll: NEVER,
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

    fn random(&mut self) -> u64 {
        self.numbers_drawn += 1;
        self.secret.hash(&self.numbers_drawn.to_ne_bytes())
    }

    fn read_clock(&mut self) {
        self.now = (self.setup.clock)();
    }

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
        let mut due = NEVER;
        if self.ethernet.is_some() || !self.timers.is_empty() {
            self.read_clock();
            due = self.poll_ethernet();
            self.fire_timers();
        }
        self.sockets.take_changes(changed);
        self.next_poll = self.timers.first().map_or(due, |&(first, _)| first.min(due));
        (self.next_poll != NEVER).then_some(self.next_poll)
    }
}
