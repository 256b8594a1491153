//! The network card, and what only its path needs: an address, ARP, ICMP and fragments.

mod checksum;
mod incoming;
mod lease;
mod outgoing;

use alloc::boxed::Box;
use alloc::collections::VecDeque;
use alloc::vec;
use alloc::vec::Vec;

use siphasher::sip::SipHasher24;
use smoltcp::iface::SocketSet;
use smoltcp::wire::EthernetAddress;
use sunbeam_platform::Errno;
use sunbeam_platform::network::Socket;

use crate::path::{Path, no_sockets};
use crate::segments::RETRY;
use crate::time::NEVER;
use crate::{Addressing, Stack};

/// With its header, and without its CRC.
pub const LONGEST_FRAME: usize = 1514;
/// Then processes get a turn.
const FRAMES_IN_A_POLL: usize = 64;

/// An Ethernet card. Its interrupt raises `ATTENTION` when a frame has come, and does nothing else.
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
    pub link: Box<dyn Link>,
    pub path: Path,
    /// What is in force.
    pub addressing: Addressing,
    /// DHCP's socket, unless the address is fixed.
    client: SocketSet<'static>,
    client_is_due: u64,
    /// Until then, what needs an address waits for one.
    lease_expected_by: u64,
    awaiting_lease: Vec<Socket>,
    /// Datagrams that wait for an address, for ARP or for room.
    held: VecDeque<outgoing::Held>,
    /// A socket for reassembled datagrams, from the first fragment on.
    reassembly: Option<SocketSet<'static>>,
    frame: Vec<u8>,
}

impl Ethernet {
    pub fn flush(&mut self) {
        if let Some(frame) = self.path.outbox.take() {
            checksum::fill(frame);
            self.link.transmit(frame);
        }
    }
}

impl Stack {
    pub(crate) fn start_ethernet(&mut self) {
        let Some(mut link) = self.setup.link.take() else { return };
        link.start();
        self.secret = SipHasher24::new_with_key(&(self.setup.seed)());
        self.read_clock();
        let mut ethernet = Box::new(Ethernet {
            path: Path::new(EthernetAddress(link.address()).into(), self.random()),
            link,
            addressing: Addressing::default(),
            client: no_sockets(),
            client_is_due: NEVER,
            lease_expected_by: 0,
            awaiting_lease: Vec::new(),
            held: VecDeque::new(),
            reassembly: None,
            frame: vec![0; LONGEST_FRAME],
        });
        ethernet.seek_address(self.setup.addressing.clone().unwrap_or_default(), self.now);
        self.ethernet = Some(ethernet);
        self.ask_for_poll(0);
    }

    fn ethernet(&mut self) -> Result<&mut Ethernet, Errno> {
        self.ethernet.as_deref_mut().ok_or(Errno::NetworkUnreachable)
    }

    pub(crate) fn link_has_room(&mut self) -> bool {
        self.ethernet().is_ok_and(|ethernet| ethernet.link.can_transmit())
    }

    /// Tells when it next has something to do, if no frame comes.
    pub(crate) fn poll_ethernet(&mut self) -> u64 {
        let Ok(ethernet) = self.ethernet() else { return NEVER };
        let mut frame = core::mem::take(&mut ethernet.frame);
        let (mut count, mut met_neighbor) = (0, false);
        while count < FRAMES_IN_A_POLL
            && let Some(length) = self.ethernet().ok().and_then(|ethernet| ethernet.link.receive(&mut frame))
        {
            met_neighbor |= self.take_frame(&frame[..length]) == Some(incoming::MetNeighbor);
            _ = self.ethernet().map(Ethernet::flush);
            self.settle();
            count += 1;
        }
        _ = self.ethernet().map(|ethernet| ethernet.frame = frame);
        if met_neighbor {
            self.wake_waiters_for_neighbors();
        }
        let now = self.now;
        let lease_is_due = self.maintain_lease();
        let held_are_due = self.ethernet().map_or(NEVER, |ethernet| ethernet.send_held(now));
        if count == FRAMES_IN_A_POLL { now } else { lease_is_due.min(held_are_due).max(now + RETRY) }
    }

    /// smoltcp does not say who waits for ARP, but they all have timers.
    fn wake_waiters_for_neighbors(&mut self) {
        let timers = core::mem::take(&mut self.timers);
        timers.iter().for_each(|&(_, socket)| self.stir(socket));
        self.timers = timers;
        self.settle();
    }
}
