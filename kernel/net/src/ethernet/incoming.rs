//! Sorts the frames that arrive. Whatever makes no sense is dropped.

use smoltcp::wire::{DHCP_CLIENT_PORT, EthernetFrame, EthernetProtocol, IpProtocol, UdpPacket};
use sunbeam_platform::network::ETHERNET_INDEX;

use crate::Stack;
use crate::flows::Flow;
use crate::ip::{End, Envelope, Ip, Packet, checksum};
use crate::tcp::Header;
use crate::udp::Arrival;

fn flow(envelope: &Envelope, [from, to]: [u16; 2]) -> Flow {
    Flow { local: End { ip: envelope.to, port: to }, peer: End { ip: envelope.from, port: from } }
}

impl Stack {
    pub(super) fn take_frame(&mut self, frame: &[u8]) -> Option<()> {
        let (ethernet, frame) = (self.ethernet.as_mut()?, EthernetFrame::new_checked(frame).ok()?);
        let packet = match frame.ethertype() {
            _ if frame.src_addr().0 == ethernet.address => return None,
            _ if frame.dst_addr().0 != ethernet.address && frame.dst_addr().is_unicast() => return None,
            EthernetProtocol::Ipv4 | EthernetProtocol::Ipv6 => Packet::parse(frame.payload(), false)?,
            EthernetProtocol::Arp => return ethernet.take_arp(frame.payload(), self.now),
            _ => return None,
        };
        let (from, routes) = (packet.envelope.from, &ethernet.routes);
        // Nothing from outside may pass for this machine's own. A host that has no address yet may send.
        if !(from.is_host() || from.is_unspecified()) || routes.is_own(from) || routes.is_broadcast(from) {
            return None;
        } else if packet.fragment.is_whole() {
            return self.take_packet(&packet.envelope, packet.payload);
        }
        self.is_for_this_machine(packet.envelope.to).then_some(())?;
        let ethernet = self.ethernet.as_mut()?;
        let whole = ethernet.reassembly.add(&packet, self.now);
        let expiry = ethernet.reassembly.expire(self.now);
        ethernet.wake_by(expiry);
        self.take_packet(&packet.envelope, &whole?)
    }

    fn is_for_this_machine(&self, to: Ip) -> bool {
        self.ethernet.as_ref().is_some_and(|ethernet| match to.is_multicast() {
            true => {
                self.is_member((to, ETHERNET_INDEX))
                    || ethernet.routes.addresses().any(|own| own.ip.solicited_node() == to)
            }
            false => ethernet.routes.is_own(to) || ethernet.routes.is_broadcast(to),
        })
    }

    #[inline]
    fn take_packet(&mut self, envelope: &Envelope, payload: &[u8]) -> Option<()> {
        let is_v4 = envelope.to.is_v4();
        match envelope.protocol {
            IpProtocol::Tcp => {
                let is_ours =
                    self.ethernet.as_ref()?.routes.is_own(envelope.to) && !envelope.from.is_unspecified();
                (is_ours && checksum::is_right(envelope, payload)).then_some(())?;
                let (ports, header, payload) = Header::parse(payload)?;
                self.take_segment(&flow(envelope, ports), envelope.marks, &header, payload).ok()
            }
            IpProtocol::Udp => self.take_udp(envelope, payload),
            _ if !self.is_for_this_machine(envelope.to) || !checksum::is_right(envelope, payload) => None,
            IpProtocol::Igmp if is_v4 => self.take_link_message(envelope, payload),
            IpProtocol::Icmp if is_v4 => self.take_icmp(envelope, payload),
            IpProtocol::Icmpv6 if !is_v4 => self.take_icmp(envelope, payload),
            _ => None,
        }
    }

    #[inline(never)]
    fn take_udp(&mut self, envelope: &Envelope, payload: &[u8]) -> Option<()> {
        let udp = UdpPacket::new_checked(payload).ok()?;
        let (whole, is_v4) = (&payload[..udp.len().into()], envelope.to.is_v4());
        (is_v4 && udp.checksum() == 0 || checksum::is_right(envelope, whole)).then_some(())?;
        // A server may send an offer to the address that it offers.
        if is_v4
            && udp.dst_port() == DHCP_CLIENT_PORT
            && self.ethernet.as_mut()?.take_dhcp(udp.payload(), self.now).is_some()
        {
            return Some(());
        }
        self.is_for_this_machine(envelope.to).then_some(())?;
        let flow = flow(envelope, [udp.src_port(), udp.dst_port()]);
        let arrival =
            Arrival { flow, interface: ETHERNET_INDEX, marks: envelope.marks, bytes: udp.payload() };
        if !self.take_datagram(&arrival) && self.is_own(envelope.to) {
            self.complain(envelope, whole);
        }
        Some(())
    }
}
