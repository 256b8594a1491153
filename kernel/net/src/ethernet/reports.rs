//! Tells switches and routers which multicast groups to send here, by IGMPv2 and MLDv1. Later versions understand those.

use alloc::vec::Vec;

use smoltcp::wire::IpProtocol;
use sunbeam_platform::network::{ETHERNET_INDEX, Marks};

use super::Ethernet;
use crate::Stack;
use crate::ip::{Envelope, Ip};
use crate::time::{MILLISECOND, NEVER, SECOND};

/// The types of IGMP, and of MLD.
const QUERY: [u8; 2] = [0x11, 130];
const REPORT: [u8; 2] = [0x16, 131];
const LEAVE: [u8; 2] = [0x17, 132];

/// A new membership is reported twice, in case one report is lost.
const REPEAT_INTERVAL: u64 = SECOND;

impl Ethernet {
    pub fn announce_membership(&mut self, group: Ip, joins: bool, now: u64) {
        if group == group.kin(Ip::ALL_HOSTS_V4, Ip::ALL_HOSTS_V6) {
        } else if joins {
            self.reports.insert(group, (now, 2));
            self.wake_by(now);
        } else {
            self.reports.remove(&group);
            self.send_membership(LEAVE, group, group.kin(Ip::ALL_ROUTERS_V4, Ip::ALL_ROUTERS_V6), now);
        }
    }

    pub(super) fn send_reports(&mut self, now: u64) {
        for (group, (_, count)) in Vec::from_iter(self.reports.extract_if(.., |_, &mut (due, _)| due <= now))
        {
            self.send_membership(REPORT, group, group, now);
            if count > 1 {
                self.reports.insert(group, (now + REPEAT_INTERVAL, count - 1));
            }
        }
        self.wake_by(self.reports.values().map(|&(due, _)| due).min().unwrap_or(NEVER));
    }

    fn send_membership(&mut self, [igmp, mld]: [u8; 2], group: Ip, to: Ip, now: u64) {
        let unspecified = group.kin(Ip::ANY_V4, Ip::ANY_V6);
        let from = self.routes.source_for(group.kin(group, Ip::LINK_LOCAL), now).unwrap_or(unspecified);
        let (protocol, head, body): (_, &[u8], &[u8]) = match group.is_v4() {
            true => (IpProtocol::Igmp, &[igmp, 0, 0, 0], &group.to_v4().octets()),
            false => (IpProtocol::Icmpv6, &[mld, 0, 0, 0, 0, 0, 0, 0], &group.to_v6().octets()),
        };
        let marks = Marks { time_to_live: 1, ..Marks::USUAL };
        _ = self.send(&Envelope { from, to, protocol, marks, alerts_routers: true }, head, body, now);
    }
}

impl Stack {
    /// Takes a message of IGMP, or one of ICMPv6 that is about the link itself.
    pub(crate) fn take_link_message(&mut self, envelope: &Envelope, message: &[u8]) -> Option<()> {
        let ethernet = self.ethernet.as_mut()?;
        let (asked, patience) = match (envelope.protocol, message) {
            (IpProtocol::Igmp, &[kind, tenths, _, _, a, b, c, d, ..]) if kind == QUERY[0] => {
                (core::net::Ipv4Addr::new(a, b, c, d).into(), u64::from(tenths) * 100)
            }
            (IpProtocol::Icmpv6, &[kind, _, _, _, high, low, _, _, ref group @ ..]) if kind == QUERY[1] => {
                (Ip::read_v6(group)?, u64::from(u16::from_be_bytes([high, low])))
            }
            (IpProtocol::Icmpv6, _) => return ethernet.take_discovery(envelope, message, self.now),
            _ => return None,
        };
        let joined = self.groups.keys().filter(|it| it.1 == ETHERNET_INDEX).map(|it| it.0);
        let solicited =
            ethernet.routes.addresses().filter(|own| !own.ip.is_v4()).map(|own| own.ip.solicited_node());
        let is_asked =
            |&group: &Ip| group.is_v4() == asked.is_v4() && (group == asked || asked.is_unspecified());
        for group in Vec::from_iter(joined.chain(solicited).filter(is_asked)) {
            // Hosts answer at random times, so that the asker is not flooded.
            let due = self.now + ethernet.secret.draw() % patience.max(1) * MILLISECOND;
            let (planned, _) = ethernet.reports.entry(group).or_insert((due, 1));
            *planned = due.min(*planned);
            ethernet.wake_by(due);
        }
        Some(())
    }
}
