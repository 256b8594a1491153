//! The network card, and what only its path needs: addresses, neighbours, fragments and reports of groups.

mod arp;
mod discovery;
mod incoming;
mod lease;
mod neighbors;
mod outgoing;
mod reports;
mod routes;

use alloc::boxed::Box;
use alloc::collections::{BTreeMap, VecDeque};
use alloc::vec;
use alloc::vec::Vec;
use core::mem::take;

use smoltcp::wire::ETHERNET_HEADER_LEN;
use sunbeam_platform::Errno;

use crate::Stack;
use crate::ip::icmp::Trouble;
use crate::ip::{Ip, Reassembly};
use crate::secret::Secret;
use crate::time::{MILLISECOND, NEVER, SECOND};

/// With its header, and without its CRC.
pub const LONGEST_FRAME: usize = 1514;
pub const MTU: usize = LONGEST_FRAME - ETHERNET_HEADER_LEN;
/// Then processes get a turn.
const FRAMES_IN_A_POLL: usize = 64;
/// A real card can take several seconds to find its link.
const PATIENCE_FOR_ADDRESS: u64 = 15 * SECOND;
const LINK_CHECK_INTERVAL: u64 = 100 * MILLISECOND;

pub type HardwareAddress = [u8; 6];

/// An Ethernet card that takes every multicast frame. Its interrupt raises `ATTENTION` when a frame has come, and does nothing else.
pub trait Link {
    /// Called once before any other method, when the card is first needed.
    fn start(&mut self) {}

    fn address(&self) -> [u8; 6];

    /// Copies out the oldest frame, and tells its length. There is room for [`LONGEST_FRAME`].
    fn receive(&mut self, frame: &mut [u8]) -> Option<usize>;

    /// Whether there is room for a frame. If not, the stack asks again in a millisecond.
    fn can_transmit(&mut self) -> bool;

    /// Pads a frame that is short. Drops it if there is no room.
    fn transmit(&mut self, frame: &[u8]);
}

pub struct Ethernet {
    link: Box<dyn Link>,
    pub address: HardwareAddress,
    pub routes: routes::Routes,
    /// When it next has something to do, if no frame comes. It may be early.
    pub due: u64,
    pub next_complaint: u64,
    secret: Secret,
    /// What it says first would be lost before the card has found its link.
    has_been_up: bool,
    /// None if the address of IPv4 is fixed.
    lease: Option<lease::Client>,
    discovery: discovery::Discovery,
    neighbors: neighbors::Neighbors,
    /// When to report each group, and how many more times.
    reports: BTreeMap<Ip, (u64, u8)>,
    reassembly: Reassembly,
    /// Frames that wait for room, each after the time when it is dropped.
    backlog: VecDeque<(u64, Vec<u8>)>,
    incoming: Vec<u8>,
    outgoing: Vec<u8>,
}

impl Ethernet {
    #[inline]
    fn wake_by(&mut self, time: u64) {
        self.due = self.due.min(time);
    }

    /// Until then, what has no way to such a peer waits for one.
    pub fn address_expected_by(&self, peer: Ip) -> u64 {
        if peer.is_v4() {
            self.lease.as_ref().map_or(0, |client| client.expected_by)
        } else {
            self.discovery.expected_by
        }
    }

    /// Gives the frames for which no neighbour was found.
    fn maintain(&mut self, now: u64) -> Vec<Vec<u8>> {
        self.due = NEVER;
        self.has_been_up |= self.link.can_transmit();
        let expiry = self.routes.expire(now).min(self.reassembly.expire(now));
        let expectations = [Ip::ANY_V4, Ip::ANY_V6].map(|family| self.address_expected_by(family));
        self.wake_by(expectations.into_iter().filter(|&time| time > now).fold(expiry, u64::min));
        if self.has_been_up {
            self.maintain_lease(now);
            self.maintain_discovery(now);
            self.send_reports(now);
        } else {
            self.wake_by(now + LINK_CHECK_INTERVAL);
        }
        self.send_backlog(now);
        self.maintain_neighbors(now)
    }
}

impl Stack {
    pub(crate) fn start_ethernet(&mut self) {
        let Some(mut link) = self.setup.link.take() else { return };
        link.start();
        self.ensure_key();
        self.read_clock();
        let (given, expected_by) =
            (self.setup.addressing.clone().unwrap_or_default(), self.now + PATIENCE_FOR_ADDRESS);
        let is_fixed = given.addresses.iter().any(|address| address.ip.is_v4());
        let mut ethernet = Box::new(Ethernet {
            address: link.address(),
            link,
            routes: routes::Routes::new(&given),
            due: 0,
            next_complaint: 0,
            secret: self.secret.derive(),
            has_been_up: false,
            lease: (!is_fixed).then(|| lease::Client::new(expected_by)),
            discovery: discovery::Discovery::new(expected_by),
            neighbors: Default::default(),
            reports: BTreeMap::new(),
            reassembly: Reassembly::default(),
            backlog: VecDeque::new(),
            incoming: vec![0; LONGEST_FRAME],
            outgoing: vec![0; LONGEST_FRAME],
        });
        ethernet.take_link_local_address();
        self.ethernet = Some(ethernet);
        self.heed_link();
    }

    /// After a call that may have left the link something to do.
    #[inline]
    pub(crate) fn heed_link(&mut self) {
        self.ask_for_poll(self.ethernet.as_ref().map_or(NEVER, |ethernet| ethernet.due));
    }

    /// Tells whether more frames may be waiting.
    pub(crate) fn poll_ethernet(&mut self) -> bool {
        let Some(ethernet) = &mut self.ethernet else { return false };
        let (mut frame, mut count) = (take(&mut ethernet.incoming), 0);
        while count < FRAMES_IN_A_POLL
            && let Some(length) =
                self.ethernet.as_mut().and_then(|ethernet| ethernet.link.receive(&mut frame))
        {
            self.take_frame(&frame[..length]);
            self.settle();
            count += 1;
        }
        let Some(ethernet) = &mut self.ethernet else { return false };
        ethernet.incoming = frame;
        if ethernet.due <= self.now {
            for frame in ethernet.maintain(self.now) {
                self.take_trouble(
                    &frame[ETHERNET_HEADER_LEN..],
                    Trouble::Unreachable(Errno::HostUnreachable),
                    None,
                );
            }
            self.retry_awaiting();
        }
        count == FRAMES_IN_A_POLL
    }
}
