//! Sorts the frames that arrive. Whatever makes no sense is dropped.

use alloc::vec;
use core::net::SocketAddrV4;

use smoltcp::iface::SocketHandle;
use smoltcp::socket::raw::{self, PacketBuffer, PacketMetadata};
use smoltcp::wire::{
    ArpOperation, ArpPacket, EthernetFrame, EthernetProtocol, IPV4_HEADER_LEN, Icmpv4DstUnreachable,
    Icmpv4Message, Icmpv4Packet, IpProtocol, Ipv4Packet, UdpPacket,
};
use sunbeam_platform::Errno;

use super::checksum;
use crate::Stack;
use crate::addressing::is_host;
use crate::flows::Flow;
use crate::path::{buffer, set_of_one};
use crate::udp::copy;

const LONGEST_PACKET: usize = 65535;

/// The frame answered an ARP request.
#[derive(PartialEq, Eq)]
pub struct MetNeighbor;

impl Stack {
    /// A reply is left in the outbox.
    pub(super) fn take_frame(&mut self, frame: &[u8]) -> Option<MetNeighbor> {
        let header = EthernetFrame::new_checked(frame).ok()?;
        match header.ethertype() {
            EthernetProtocol::Ipv4 => {
                self.take_packet(frame, Ipv4Packet::new_checked(header.payload()).ok()?).and(None)
            }
            EthernetProtocol::Arp => {
                self.leave_to_smoltcp(frame)?;
                (ArpPacket::new_checked(header.payload()).ok()?.operation() == ArpOperation::Reply)
                    .then_some(MetNeighbor)
            }
            _ => None,
        }
    }

    fn take_packet(&mut self, frame: &[u8], packet: Ipv4Packet<&[u8]>) -> Option<()> {
        let (source, is_ours) =
            (packet.src_addr(), self.link_address().map(|own| own.address()) == Some(packet.dst_addr()));
        let is_sound = packet.version() == 4 && usize::from(packet.header_len()) >= IPV4_HEADER_LEN;
        // Nothing from outside may pass for this machine's own.
        if !is_sound
            || !is_host(source)
            || self.is_own(source)
            || self.is_broadcast(source)
            || !packet.verify_checksum()
        {
            return None;
        }
        let is_fragment = packet.more_frags() || packet.frag_offset() != 0;
        match packet.next_header() {
            IpProtocol::Tcp if is_ours && !is_fragment && checksum::is_right(&packet) => {
                self.take_segment(false, frame, packet).ok()
            }
            IpProtocol::Tcp => None,
            IpProtocol::Udp if is_fragment => self.take_fragment(frame),
            IpProtocol::Udp => self.take_udp(&packet).or_else(|| self.leave_to_smoltcp(frame)),
            IpProtocol::Icmp if is_ours && !is_fragment => {
                self.take_complaint(&packet).or_else(|| self.leave_to_smoltcp(frame))
            }
            _ if is_ours => self.leave_to_smoltcp(frame),
            _ => None,
        }
    }

    /// It does ARP and DHCP, answers echoes, and says what is unreachable.
    fn leave_to_smoltcp(&mut self, frame: &[u8]) -> Option<()> {
        let ethernet = self.ethernet.as_mut()?;
        ethernet.path.receive(self.now, frame, &mut ethernet.client);
        ethernet.stir_client();
        Some(())
    }

    fn take_udp(&mut self, packet: &Ipv4Packet<&[u8]>) -> Option<()> {
        let (source, destination) = (packet.src_addr(), packet.dst_addr());
        let udp = UdpPacket::new_checked(packet.payload()).ok()?;
        let is_ours =
            !destination.is_loopback() && self.is_own(destination) || self.is_broadcast(destination);
        let (from, to) =
            (SocketAddrV4::new(source, udp.src_port()), SocketAddrV4::new(destination, udp.dst_port()));
        let is_sound = is_ours && udp.verify_checksum(&source.into(), &destination.into());
        (is_sound && self.take_datagram(from, to, packet.hop_limit(), udp.payload())).then_some(())
    }

    fn take_fragment(&mut self, frame: &[u8]) -> Option<()> {
        let packet = Ipv4Packet::new_unchecked(EthernetFrame::new_unchecked(frame).payload());
        if usize::from(packet.frag_offset()) + usize::from(packet.total_len()) > LONGEST_PACKET {
            return None;
        }
        let ethernet = self.ethernet.as_mut()?;
        if ethernet.reassembly.is_none() {
            let incoming = PacketBuffer::new(vec![PacketMetadata::EMPTY], buffer(LONGEST_PACKET).ok()?);
            let socket =
                raw::Socket::new(None, Some(IpProtocol::Udp), incoming, PacketBuffer::new(vec![], vec![]));
            ethernet.reassembly = set_of_one(socket).ok();
        }
        let set = ethernet.reassembly.as_mut()?;
        ethernet.path.receive(self.now, frame, set);
        let whole = copy(set.get_mut::<raw::Socket>(SocketHandle::default()).recv().ok()?).ok()?;
        self.take_udp(&Ipv4Packet::new_checked(&whole[..]).ok()?)
    }

    /// ICMP's word that a datagram or a SYN could not be delivered.
    fn take_complaint(&mut self, packet: &Ipv4Packet<&[u8]>) -> Option<()> {
        let icmp = Icmpv4Packet::new_checked(packet.payload()).ok()?;
        (icmp.msg_type() == Icmpv4Message::DstUnreachable && icmp.verify_checksum()).then_some(())?;
        let errno = match icmp.msg_code().into() {
            Icmpv4DstUnreachable::NetUnreachable => Errno::NetworkUnreachable,
            Icmpv4DstUnreachable::PortUnreachable => Errno::ConnectionRefused,
            Icmpv4DstUnreachable::FragRequired => return None,
            _ => Errno::HostUnreachable,
        };
        // The packet is quoted only as far as its ports.
        let quoted = Ipv4Packet::new_unchecked(icmp.data().get(..IPV4_HEADER_LEN)?);
        let ports = UdpPacket::new_unchecked(icmp.data().get(quoted.header_len().into()..)?.get(..4)?);
        let from = SocketAddrV4::new(quoted.src_addr(), ports.src_port());
        let to = SocketAddrV4::new(quoted.dst_addr(), ports.dst_port());
        match quoted.next_header() {
            _ if self.is_own(*to.ip()) => {}
            IpProtocol::Udp => self.refuse(from, to, errno),
            IpProtocol::Tcp => {
                let socket = self.flows.find(Flow::new(from, to))?;
                self.sockets.connection(socket).ok().filter(|it| !it.was_established)?.abort(errno);
                self.detach(socket).ok()?;
            }
            _ => {}
        }
        Some(())
    }
}
