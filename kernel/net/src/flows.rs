//! Finds the connection that a segment belongs to.

use alloc::collections::VecDeque;
use core::net::SocketAddrV4;

use hashbrown::HashTable;
use sunbeam_platform::Errno;
use sunbeam_platform::network::Socket;

use crate::time::SECOND;

const TIME_WAIT: u64 = 60 * SECOND;
const MOST_IN_TIME_WAIT: usize = 512;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Flow {
    /// The local address, then the peer's.
    addresses: u64,
    ports: u32,
}

impl Flow {
    #[inline]
    pub fn new(local: SocketAddrV4, peer: SocketAddrV4) -> Flow {
        Flow {
            addresses: u64::from(local.ip().to_bits()) << 32 | u64::from(peer.ip().to_bits()),
            ports: u32::from(local.port()) << 16 | u32::from(peer.port()),
        }
    }

    #[inline]
    fn hash(self, multiplier: u64) -> u64 {
        let product = (self.addresses << 32 | u64::from(self.ports)).wrapping_mul(multiplier);
        product ^ product >> 40
    }
}

#[derive(Default)]
pub struct Flows {
    open: HashTable<(Flow, Socket)>,
    /// Odd and secret, so that no peer can choose ports that collide.
    multiplier: u64,
    /// All that is kept in TIME-WAIT: the latest flows, and when each is forgotten. Only strays search it.
    ended: VecDeque<(Flow, u64)>,
}

impl Flows {
    #[inline]
    pub fn find(&self, flow: Flow) -> Option<Socket> {
        self.open.find(flow.hash(self.multiplier), |&(known, _)| known == flow).map(|&(_, socket)| socket)
    }

    pub fn add(&mut self, flow: Flow, socket: Socket, random: u64) -> Result<(), Errno> {
        if self.open.is_empty() {
            self.multiplier = random | 1;
        }
        let hash = |(flow, _): &(Flow, Socket)| flow.hash(self.multiplier);
        self.open.try_reserve(1, hash).or(Err(Errno::NoBuffers))?;
        self.open.insert_unique(flow.hash(self.multiplier), (flow, socket), hash);
        Ok(())
    }

    pub fn remove(&mut self, flow: Flow) {
        if let Ok(entry) = self.open.find_entry(flow.hash(self.multiplier), |&(known, _)| known == flow) {
            entry.remove();
        }
    }

    pub fn start_time_wait(&mut self, flow: Flow, now: u64) {
        if self.ended.len() == MOST_IN_TIME_WAIT {
            self.ended.pop_front();
        }
        self.ended.push_back((flow, now + TIME_WAIT));
    }

    pub fn is_in_time_wait(&self, flow: Flow, now: u64) -> bool {
        self.ended.iter().any(|&(ended, until)| ended == flow && now < until)
    }
}
