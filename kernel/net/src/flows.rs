//! Finds the connection that a segment belongs to.

use alloc::collections::VecDeque;

use hashbrown::HashTable;
use sunbeam_platform::Errno;
use sunbeam_platform::network::Socket;

use crate::ip::End;
use crate::time::SECOND;

const TIME_WAIT: u64 = 60 * SECOND;
const KEPT_ROOM: usize = 16;
const MOST_IN_TIME_WAIT: usize = 512;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Flow {
    pub local: End,
    pub peer: End,
}

impl Flow {
    /// As the peer sees it.
    #[inline]
    pub fn reversed(&self) -> Flow {
        Flow { local: self.peer, peer: self.local }
    }

    #[inline]
    fn hash(&self, multiplier: u64) -> u64 {
        let (high, low) = ((self.peer.ip.0 >> 64) as u64, self.peer.ip.0 as u64);
        // IPv4 needs only one multiplication.
        let upper = if self.peer.ip.is_v4() {
            0
        } else {
            (high.wrapping_mul(multiplier) ^ low >> 32).wrapping_mul(multiplier)
        };
        let ports = u64::from(self.local.port) << 16 | u64::from(self.peer.port);
        let product = (upper ^ low << 32 ^ ports).wrapping_mul(multiplier);
        product ^ product >> 40
    }
}

pub struct Flows {
    open: HashTable<(Flow, Socket)>,
    /// Odd, and secret before any peer can choose ports that collide.
    multiplier: u64,
    /// All that is kept in TIME-WAIT: the latest flows, and when each is forgotten. Only strays search it.
    ended: VecDeque<(Flow, u64)>,
}

impl Default for Flows {
    fn default() -> Flows {
        Flows { open: HashTable::new(), multiplier: 0x9e37_79b9_7f4a_7c15, ended: VecDeque::new() }
    }
}

impl Flows {
    #[inline]
    pub fn find(&self, flow: &Flow) -> Option<Socket> {
        self.open.find(flow.hash(self.multiplier), |(known, _)| known == flow).map(|&(_, socket)| socket)
    }

    /// One of `count` sockets that share a port, and always the same for a flow.
    pub fn choose(&self, flow: &Flow, count: usize) -> usize {
        (flow.hash(self.multiplier) >> 32) as usize % count.max(1)
    }

    pub fn add(&mut self, flow: Flow, socket: Socket) -> Result<(), Errno> {
        let hash = |(flow, _): &(Flow, Socket)| flow.hash(self.multiplier);
        self.open.try_reserve(1, hash).or(Err(Errno::NoBuffers))?;
        self.open.insert_unique(flow.hash(self.multiplier), (flow, socket), hash);
        Ok(())
    }

    pub fn remove(&mut self, flow: &Flow) {
        if let Ok(entry) = self.open.find_entry(flow.hash(self.multiplier), |(known, _)| known == flow) {
            entry.remove();
        }
        if self.open.capacity() > 8 * self.open.len().max(KEPT_ROOM) {
            self.rehash(self.multiplier);
        }
    }

    /// With no memory for a new table, the old one stays.
    pub fn rehash(&mut self, random: u64) {
        let mut new = Flows { multiplier: random | 1, ..Flows::default() };
        if self.open.iter().try_for_each(|&(flow, socket)| new.add(flow, socket)).is_ok() {
            (self.open, self.multiplier) = (new.open, new.multiplier);
        }
    }

    pub fn start_time_wait(&mut self, flow: Flow, now: u64) {
        if self.ended.len() == MOST_IN_TIME_WAIT {
            self.ended.pop_front();
        }
        if self.ended.try_reserve(1).is_ok() {
            self.ended.push_back((flow, now + TIME_WAIT));
        }
    }

    pub fn is_in_time_wait(&self, flow: &Flow, now: u64) -> bool {
        self.ended.iter().any(|(ended, until)| ended == flow && now < *until)
    }
}
