//! What the link sends that belongs to no connection.

use alloc::vec;
use alloc::vec::Vec;
use core::net::SocketAddrV4;

use smoltcp::config::FRAGMENTATION_BUFFER_SIZE;
use smoltcp::iface::SocketHandle;
use smoltcp::socket::udp::{self, PacketBuffer, PacketMetadata};
use smoltcp::wire::{
    ETHERNET_HEADER_LEN, EthernetFrame, IPV4_HEADER_LEN, IpProtocol, Ipv4Packet, Ipv4Repr, TCP_HEADER_LEN,
    TcpPacket, UDP_HEADER_LEN,
};
use sunbeam_platform::Errno;

use super::Ethernet;
use crate::Stack;
use crate::path::{buffer, no_sockets, set_of_one};
use crate::time::{MILLISECOND, NEVER, SECOND};
use crate::udp::copy;

const LONGEST_DATAGRAM: usize = FRAGMENTATION_BUFFER_SIZE - IPV4_HEADER_LEN - UDP_HEADER_LEN;
const MOST_HELD: usize = 256;
const PATIENCE_FOR_ARP: u64 = 3 * SECOND;
const ARP_RETRY: u64 = 50 * MILLISECOND;

pub struct Held {
    port: u16,
    to: SocketAddrV4,
    time_to_live: u8,
    bytes: Vec<u8>,
    expires: u64,
}

impl Stack {
    pub(crate) fn send_through_link(
        &mut self,
        port: u16,
        to: SocketAddrV4,
        time_to_live: u8,
        bytes: &[u8],
    ) -> Result<(), Errno> {
        if bytes.len() > LONGEST_DATAGRAM {
            return Err(Errno::MessageSize);
        }
        let now = self.now;
        let ethernet = self.ethernet()?;
        if ethernet.held.len() == MOST_HELD {
            return Err(Errno::NoBuffers);
        }
        let expires = now.max(ethernet.lease_expected_by) + PATIENCE_FOR_ARP;
        let datagram = Held { port, to, time_to_live, bytes: copy(bytes)?, expires };
        if ethernet.held.iter().any(|held| held.to.ip() == to.ip())
            || !ethernet.try_to_send(&datagram, now)?
        {
            ethernet.held.push_back(datagram);
        }
        if !ethernet.held.is_empty() || !ethernet.send_fragments(now) {
            self.ask_for_poll(0);
        }
        Ok(())
    }
}

impl Ethernet {
    /// Tells whether none is left.
    fn send_fragments(&mut self, now: u64) -> bool {
        while self.link.can_transmit() && self.path.produce(now, &mut no_sockets()) {
            self.flush();
        }
        self.path.due(now, &no_sockets()) == NEVER
    }

    /// Each try has a socket of its own, so that a peer which ignores ARP holds up no other.
    fn try_to_send(&mut self, datagram: &Held, now: u64) -> Result<bool, Errno> {
        if self.addressing.address.is_none() || !self.send_fragments(now) || !self.link.can_transmit() {
            return Ok(false);
        }
        // smoltcp counts the bytes that are unsent, so an empty datagram is known by its slot.
        let outgoing = PacketBuffer::new(vec![PacketMetadata::EMPTY], buffer(datagram.bytes.len() + 1)?);
        let mut socket = udp::Socket::new(PacketBuffer::new(vec![], vec![]), outgoing);
        socket.set_hop_limit(Some(datagram.time_to_live.max(1)));
        socket.bind(datagram.port).or(Err(Errno::Invalid))?;
        socket.send_slice(&datagram.bytes, datagram.to).or(Err(Errno::Invalid))?;
        let mut set = set_of_one(socket)?;
        self.path.produce(now, &mut set);
        self.flush();
        Ok(set.get::<udp::Socket>(SocketHandle::default()).can_send())
    }

    /// Tells when to try again.
    pub(super) fn send_held(&mut self, now: u64) -> u64 {
        let mut unanswered = Vec::new();
        for _ in 0..self.held.len() {
            let Some(datagram) = self.held.pop_front().filter(|datagram| now < datagram.expires) else {
                continue;
            };
            if unanswered.contains(datagram.to.ip()) {
                self.held.push_back(datagram);
            } else if self.try_to_send(&datagram, now) == Ok(false) {
                unanswered.push(*datagram.to.ip());
                self.held.push_back(datagram);
            }
        }
        match self.held.is_empty() && self.path.due(now, &no_sockets()) == NEVER {
            true => NEVER,
            false if self.send_fragments(now) && self.link.can_transmit() => now + ARP_RETRY,
            false => now,
        }
    }

    /// Leaves in the outbox the ACK for a FIN that came again, which can be made from the FIN alone.
    pub fn acknowledge(&mut self, frame: &[u8], packet: &Ipv4Packet<&[u8]>, fin: &TcpPacket<&[u8]>) {
        let received = EthernetFrame::new_unchecked(frame);
        let room = self.path.outbox.room(ETHERNET_HEADER_LEN + IPV4_HEADER_LEN + TCP_HEADER_LEN);
        room.fill(0);
        let mut reply = EthernetFrame::new_unchecked(room);
        reply.set_src_addr(received.dst_addr());
        reply.set_dst_addr(received.src_addr());
        reply.set_ethertype(received.ethertype());

        let (src_addr, dst_addr) = (packet.dst_addr(), packet.src_addr());
        let mut ip = Ipv4Packet::new_unchecked(reply.payload_mut());
        Ipv4Repr {
            src_addr,
            dst_addr,
            next_header: IpProtocol::Tcp,
            payload_len: TCP_HEADER_LEN,
            hop_limit: 64,
        }
        .emit(&mut ip, &Default::default());

        let mut ack = TcpPacket::new_unchecked(ip.payload_mut());
        ack.set_src_port(fin.dst_port());
        ack.set_dst_port(fin.src_port());
        ack.set_seq_number(fin.ack_number());
        ack.set_ack_number(fin.seq_number() + fin.segment_len());
        ack.set_header_len(TCP_HEADER_LEN as u8);
        ack.set_ack(true);
    }
}
