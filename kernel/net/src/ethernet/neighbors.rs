//! The hardware addresses of hosts on the link, for ARP and neighbour discovery alike.
//!
//! Each host is asked for by itself, so one that is switched off holds up no other.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use core::mem::take;

use sunbeam_platform::Errno;

use super::{Ethernet, HardwareAddress};
use crate::copy;
use crate::ip::Ip;
use crate::time::{MILLISECOND, NEVER, SECOND};

const REQUESTS: u8 = 6;
const REQUEST_INTERVAL: u64 = 500 * MILLISECOND;
/// An older answer is still used, but asked for again.
const FRESHNESS: u64 = 30 * SECOND;
const MOST_NEIGHBORS: usize = 1024;
/// The fragments of the longest datagram fit, and several hosts' shares.
const MOST_WAITING_FOR_ONE: usize = 64;
const MOST_WAITING: usize = 512;

#[derive(Default)]
struct Neighbor {
    address: Option<HardwareAddress>,
    fresh_until: u64,
    /// How many have gone unanswered, and when the next is due, while it is being asked for.
    asking: Option<(u8, u64)>,
    waiting: Vec<Vec<u8>>,
}

#[derive(Default)]
pub struct Neighbors {
    known: BTreeMap<Ip, Neighbor>,
    pub frames_waiting: usize,
}

impl Neighbors {
    /// When there are too many, the one with the oldest answer gives way.
    fn entry(&mut self, ip: Ip) -> &mut Neighbor {
        if self.known.len() >= MOST_NEIGHBORS && !self.known.contains_key(&ip) {
            let oldest =
                self.known.iter().min_by_key(|(_, neighbor)| neighbor.fresh_until).map(|(&ip, _)| ip);
            self.frames_waiting -=
                oldest.and_then(|ip| self.known.remove(&ip)).map_or(0, |it| it.waiting.len());
        }
        self.known.entry(ip).or_default()
    }
}

impl Ethernet {
    #[inline]
    pub(super) fn find_neighbor(&mut self, ip: Ip, now: u64) -> Option<HardwareAddress> {
        let neighbor = self.neighbors.known.get_mut(&ip)?;
        if neighbor.fresh_until <= now && neighbor.asking.is_none() {
            (neighbor.asking, self.due) = (Some((0, now)), now);
        }
        neighbor.address
    }

    /// Keeps a frame until its destination is known. A host's first frame is always kept, so that its sender hears.
    #[cold]
    pub(super) fn await_neighbor(&mut self, ip: Ip, frame: &[u8], now: u64) -> Result<(), Errno> {
        let is_crowded = self.neighbors.frames_waiting >= MOST_WAITING;
        let neighbor = self.neighbors.entry(ip);
        neighbor.asking.get_or_insert((0, now));
        if neighbor.waiting.len() < if is_crowded { 1 } else { MOST_WAITING_FOR_ONE } {
            neighbor.waiting.try_reserve(1)?;
            neighbor.waiting.push(copy(frame)?);
            self.neighbors.frames_waiting += 1;
        }
        self.wake_by(now);
        Ok(())
    }

    /// A stranger is noted only if it has asked for this machine.
    pub(super) fn meet_neighbor(&mut self, ip: Ip, address: HardwareAddress, has_asked: bool, now: u64) {
        let is_sound = ip.is_host() && !self.routes.is_broadcast(ip) && address[0] & 1 == 0;
        if is_sound && (has_asked || self.neighbors.known.contains_key(&ip)) {
            let neighbor = self.neighbors.entry(ip);
            (neighbor.address, neighbor.fresh_until, neighbor.asking) =
                (Some(address), now + FRESHNESS, None);
            for mut frame in take(&mut neighbor.waiting) {
                self.neighbors.frames_waiting -= 1;
                frame[..address.len()].copy_from_slice(&address);
                _ = self.transmit(&frame, now);
            }
        }
    }

    /// Gives the frames of the hosts that it has given up on.
    pub(super) fn maintain_neighbors(&mut self, now: u64) -> Vec<Vec<u8>> {
        let (mut asked, mut undeliverable, mut due) = (Vec::new(), Vec::new(), NEVER);
        self.neighbors.known.retain(|&ip, neighbor| {
            match &mut neighbor.asking {
                Some((REQUESTS.., next)) if *next <= now => {
                    undeliverable.append(&mut neighbor.waiting);
                    self.routes.doubt_gateway(ip);
                    return false;
                }
                Some((count, next)) if *next <= now => {
                    (*count, *next) = (*count + u8::from(self.has_been_up), now + REQUEST_INTERVAL);
                    asked.push(ip);
                }
                _ => {}
            }
            due = neighbor.asking.map_or(due, |(_, next)| due.min(next));
            true
        });
        self.neighbors.frames_waiting -= undeliverable.len();
        self.wake_by(due);
        for ip in asked {
            _ = if ip.is_v4() { self.ask_by_arp(ip, now) } else { self.solicit_neighbor(ip, now) };
        }
        undeliverable
    }
}
