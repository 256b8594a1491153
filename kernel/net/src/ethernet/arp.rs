//! ARP.

use smoltcp::wire::{
    ArpOperation, ArpPacket, ArpRepr, ETHERNET_HEADER_LEN, EthernetAddress, EthernetProtocol,
};

use super::outgoing::EVERYONE;
use super::{Ethernet, HardwareAddress};
use crate::ip::Ip;

const PACKET_LENGTH: usize = 28;

impl Ethernet {
    pub(super) fn take_arp(&mut self, packet: &[u8], now: u64) -> Option<()> {
        let ArpRepr::EthernetIpv4 {
            operation,
            source_hardware_addr,
            source_protocol_addr,
            target_protocol_addr,
            ..
        } = ArpRepr::parse(&ArpPacket::new_checked(packet).ok()?).ok()?
        else {
            return None;
        };
        let (sender, target) = (source_protocol_addr.into(), target_protocol_addr.into());
        let has_asked = operation == ArpOperation::Request && self.routes.is_own(target);
        if self.routes.is_own(sender) {
            return None;
        }
        self.meet_neighbor(sender, source_hardware_addr.0, has_asked, now);
        has_asked
            .then(|| self.send_arp(ArpOperation::Reply, target, (sender, source_hardware_addr.0), now))?
    }

    /// To ask for one's own address tells others that it has moved here.
    pub(super) fn ask_by_arp(&mut self, ip: Ip, now: u64) -> Option<()> {
        self.send_arp(ArpOperation::Request, self.routes.source_for(ip, now)?, (ip, EVERYONE), now)
    }

    fn send_arp(
        &mut self,
        operation: ArpOperation,
        from: Ip,
        (to, address): (Ip, HardwareAddress),
        now: u64,
    ) -> Option<()> {
        let mut frame = [0; ETHERNET_HEADER_LEN + PACKET_LENGTH];
        let packet = ArpRepr::EthernetIpv4 {
            operation,
            source_hardware_addr: EthernetAddress(self.address),
            source_protocol_addr: from.to_v4(),
            target_hardware_addr: EthernetAddress(if address == EVERYONE { [0; 6] } else { address }),
            target_protocol_addr: to.to_v4(),
        };
        packet.emit(&mut ArpPacket::new_unchecked(self.address_frame(
            &mut frame,
            address,
            EthernetProtocol::Arp,
        )));
        self.transmit(&frame, now).ok()
    }
}
