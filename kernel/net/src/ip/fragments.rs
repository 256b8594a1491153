//! Puts packets together from their fragments. When room runs out the oldest gives way, so none blocks another.

use alloc::collections::VecDeque;
use alloc::vec::Vec;
use core::ops::Range;

use smoltcp::wire::IpProtocol;

use super::{Ip, Packet};
use crate::time::{NEVER, SECOND};

const PATIENCE: u64 = 30 * SECOND;
const LONGEST_PAYLOAD: usize = 65535;
const MOST_PACKETS: usize = 64;
const MOST_BYTES: usize = 512 << 10;
const MOST_FRAGMENTS: usize = 256;

struct Partial {
    key: (Ip, Ip, IpProtocol, u32),
    expires: u64,
    bytes: Vec<u8>,
    received: Vec<Range<usize>>,
    has_last: bool,
}

#[derive(Default)]
pub struct Reassembly(VecDeque<Partial>);

impl Reassembly {
    /// Gives the whole payload, if this fragment completes it.
    pub fn add(&mut self, Packet { envelope, fragment, payload }: &Packet, now: u64) -> Option<Vec<u8>> {
        let range = fragment.offset..fragment.offset + payload.len();
        if range.is_empty() || range.end > LONGEST_PAYLOAD {
            return None;
        }
        while self.0.len() >= MOST_PACKETS
            || self.0.iter().map(|it| it.bytes.capacity()).sum::<usize>() > MOST_BYTES
        {
            self.0.pop_front();
        }
        let key = (envelope.from, envelope.to, envelope.protocol, fragment.id);
        let index = self.0.iter().position(|partial| partial.key == key).unwrap_or_else(|| {
            let (bytes, received) = Default::default();
            self.0.push_back(Partial { key, expires: now + PATIENCE, bytes, received, has_last: false });
            self.0.len() - 1
        });
        match self.0[index].add(range, payload, fragment.is_last) {
            Some(false) => None,
            outcome => self.0.remove(index).filter(|_| outcome.is_some()).map(|partial| partial.bytes),
        }
    }

    /// Tells when the next expires.
    pub fn expire(&mut self, now: u64) -> u64 {
        self.0.retain(|partial| now < partial.expires);
        self.0.front().map_or(NEVER, |partial| partial.expires)
    }
}

impl Partial {
    /// Tells whether it is whole. Fragments that overlap or disagree about the end spoil it.
    fn add(&mut self, range: Range<usize>, bytes: &[u8], is_last: bool) -> Option<bool> {
        if self.received.contains(&range) {
            return Some(false);
        }
        let length = self.bytes.len();
        let overlaps = self.received.iter().any(|other| other.start < range.end && range.start < other.end);
        let disagrees = self.has_last && range.end > length || is_last && range.end < length;
        if overlaps || disagrees || self.received.len() == MOST_FRAGMENTS {
            return None;
        }
        self.bytes.try_reserve(range.end.saturating_sub(length)).and(self.received.try_reserve(1)).ok()?;
        self.bytes.resize(length.max(range.end), 0);
        self.bytes[range.clone()].copy_from_slice(bytes);
        self.received.push(range);
        self.has_last |= is_last;
        Some(self.has_last && self.received.iter().map(Range::len).sum::<usize>() == self.bytes.len())
    }
}
