//! Makes frames of packets, and sends them.

use alloc::vec::Vec;
use core::mem::take;

use smoltcp::wire::{ETHERNET_HEADER_LEN, EthernetProtocol, IpProtocol};
use sunbeam_platform::Errno;

use super::{Ethernet, HardwareAddress};
use crate::copy;
use crate::ip::{Envelope, Fragment, Ip, checksum};
use crate::time::{RETRY, SECOND};

pub const EVERYONE: HardwareAddress = [0xff; 6];
const LONGEST_BACKLOG: usize = 256;
const PATIENCE_FOR_ROOM: u64 = 5 * SECOND;

impl Ethernet {
    #[inline]
    pub fn has_room(&mut self) -> bool {
        self.backlog.is_empty() && self.link.can_transmit()
    }

    pub fn frames_waiting(&self) -> usize {
        self.backlog.len() + self.neighbors.frames_waiting
    }

    /// Sends a packet whose payload is a header and a body. The header's checksum is zero so far.
    pub fn send(&mut self, envelope: &Envelope, head: &[u8], body: &[u8], now: u64) -> Result<(), Errno> {
        let hop = self.routes.next_hop(envelope.to).ok_or(Errno::NetworkUnreachable)?;
        let mut whole = Fragment { id: 0, offset: 0, is_last: true };
        // TCP keeps within the path's size by itself.
        if envelope.protocol != IpProtocol::Tcp {
            let mtu = self.routes.path_mtu(envelope.to, now);
            whole.id = self.secret.draw() as u32;
            if envelope.header_length(true) + head.len() + body.len() > mtu {
                return self.send_fragments(envelope, hop, whole.id, [head, body], mtu, now);
            }
        }
        self.send_packet(envelope, hop, whole, head.len() + body.len(), now, |payload| {
            payload[..head.len()].copy_from_slice(head);
            payload[head.len()..].copy_from_slice(body);
            checksum::fill(envelope, payload);
        })
    }

    #[cold]
    fn send_fragments(
        &mut self,
        envelope: &Envelope,
        hop: Ip,
        id: u32,
        parts: [&[u8]; 2],
        mtu: usize,
        now: u64,
    ) -> Result<(), Errno> {
        let mut payload = Vec::new();
        payload.try_reserve_exact(parts[0].len() + parts[1].len()).or(Err(Errno::NoBuffers))?;
        parts.iter().for_each(|part| payload.extend_from_slice(part));
        checksum::fill(envelope, &mut payload);
        let size = (mtu - envelope.header_length(false)) & !7;
        payload.chunks(size).zip((0..).step_by(size)).try_for_each(|(piece, offset)| {
            let fragment = Fragment { id, offset, is_last: offset + piece.len() == payload.len() };
            self.send_packet(envelope, hop, fragment, piece.len(), now, |room| room.copy_from_slice(piece))
        })
    }

    #[inline]
    fn send_packet(
        &mut self,
        envelope: &Envelope,
        hop: Ip,
        fragment: Fragment,
        length: usize,
        now: u64,
        fill: impl FnOnce(&mut [u8]),
    ) -> Result<(), Errno> {
        let header_length = envelope.header_length(fragment.is_whole());
        let destination = self.resolve(hop, now);
        let mut room = take(&mut self.outgoing);
        let frame = &mut room[..ETHERNET_HEADER_LEN + header_length + length];
        let protocol = if envelope.to.is_v4() { EthernetProtocol::Ipv4 } else { EthernetProtocol::Ipv6 };
        let (header, payload) =
            self.address_frame(frame, destination.unwrap_or_default(), protocol).split_at_mut(header_length);
        envelope.emit(fragment, length, header);
        fill(payload);
        let outcome = if destination.is_some() {
            self.transmit(frame, now)
        } else {
            self.await_neighbor(hop, frame, now)
        };
        self.outgoing = room;
        outcome
    }

    /// Writes a frame's header, and gives the rest.
    #[inline]
    pub(super) fn address_frame<'a>(
        &self,
        frame: &'a mut [u8],
        to: HardwareAddress,
        protocol: EthernetProtocol,
    ) -> &'a mut [u8] {
        let (header, rest) = frame.split_at_mut(ETHERNET_HEADER_LEN);
        header[..6].copy_from_slice(&to);
        header[6..12].copy_from_slice(&self.address);
        header[12..].copy_from_slice(&u16::from(protocol).to_be_bytes());
        rest
    }

    #[inline]
    fn resolve(&mut self, hop: Ip, now: u64) -> Option<HardwareAddress> {
        let [a, b, c, d] = hop.to_v4().octets();
        match hop.is_multicast() {
            true if hop.is_v4() => Some([1, 0, 0x5e, b & 0x7f, c, d]),
            true => Some([0x33, 0x33, a, b, c, d]),
            false => {
                self.find_neighbor(hop, now).or_else(|| self.routes.is_broadcast(hop).then_some(EVERYONE))
            }
        }
    }

    #[inline]
    pub(super) fn transmit(&mut self, frame: &[u8], now: u64) -> Result<(), Errno> {
        if self.has_room() {
            self.link.transmit(frame);
            return Ok(());
        } else if self.backlog.len() == LONGEST_BACKLOG || self.backlog.try_reserve(1).is_err() {
            return Err(Errno::NoBuffers);
        }
        self.backlog.push_back((now + PATIENCE_FOR_ROOM, copy(frame)?));
        self.wake_by(now + RETRY);
        Ok(())
    }

    pub(super) fn send_backlog(&mut self, now: u64) {
        while let Some((expires, frame)) = self.backlog.front() {
            if self.link.can_transmit() {
                self.link.transmit(frame);
            } else if now < *expires {
                return self.wake_by(now + RETRY);
            }
            self.backlog.pop_front();
        }
    }
}
