//! Neighbour discovery (RFC 4861), and addresses made from a router's prefixes (SLAAC, RFC 4862).
//!
//! An address is used at once, and given up if another host then claims it.

use alloc::vec::Vec;

use smoltcp::wire::IpProtocol;
use sunbeam_platform::network::Marks;

use super::routes::{Fact, Kind};
use super::{Ethernet, HardwareAddress, MTU};
use crate::ip::{Envelope, Ip, Prefix};
use crate::time::{NEVER, SECOND};

const ROUTER_SOLICITATION: u8 = 133;
const ROUTER_ADVERTISEMENT: u8 = 134;
const NEIGHBOR_SOLICITATION: u8 = 135;
const NEIGHBOR_ADVERTISEMENT: u8 = 136;

mod option {
    pub const SOURCE: u8 = 1;
    pub const TARGET: u8 = 2;
    pub const PREFIX: u8 = 3;
    pub const MTU: u8 = 5;
    pub const NAME_SERVERS: u8 = 25;
}

const SOLICITED: u8 = 0x40;
const OVERRIDE: u8 = 0x20;
const ON_LINK: u8 = 0x80;
const AUTONOMOUS: u8 = 0x40;

/// No router forwards a packet without lowering it, so it proves that the sender is on the link.
const HOP_LIMIT: u8 = 255;
const LEAST_MTU: usize = 1280;
const SOLICITATIONS: u8 = 3;
const SOLICITATION_INTERVAL: u64 = 4 * SECOND;
const PATIENCE_FOR_ROUTER: u64 = 2 * SECOND;
const PATIENCE_FOR_CLAIM: u64 = 2 * SECOND;
/// An advertisement, which anybody can send, cannot end an address sooner than this.
const PROTECTED_LIFETIME: u64 = 2 * 3600 * SECOND;

pub struct Discovery {
    pub expected_by: u64,
    solicitations: u8,
    next_solicitation: u64,
    /// Addresses that others may yet claim, and until when.
    doubtful: Vec<(Ip, u64)>,
}

impl Discovery {
    pub fn new(expected_by: u64) -> Discovery {
        Discovery { expected_by, solicitations: 0, next_solicitation: 0, doubtful: Vec::new() }
    }
}

/// Each with its type, and what follows its length.
fn options(mut bytes: &[u8]) -> impl Iterator<Item = (u8, &[u8])> {
    core::iter::from_fn(move || match bytes.split_off(..8 * usize::from(*bytes.get(1)?))? {
        [kind, _, rest @ ..] => Some((*kind, rest)),
        _ => None,
    })
}

fn hardware_address(bytes: &[u8], wanted: u8) -> Option<HardwareAddress> {
    options(bytes).find(|&(kind, _)| kind == wanted)?.1.try_into().ok()
}

/// The end of a lifetime in seconds, which is before [`NEVER`] even if it is infinite.
fn expiry(seconds: &[u8], now: u64) -> Option<u64> {
    Some(now + u64::from(u32::from_be_bytes(*seconds.first_chunk()?)) * SECOND)
}

impl Ethernet {
    /// By the modified EUI-64 of RFC 4291.
    fn address_in(&self, network: Ip) -> Prefix {
        let [a, b, c, d, e, f] = self.address;
        let mask = u128::MAX << 64;
        Prefix {
            ip: Ip(network.0 & mask | u128::from(u64::from_be_bytes([a ^ 2, b, c, 0xff, 0xfe, d, e, f]))),
            mask,
        }
    }

    pub(super) fn take_link_local_address(&mut self) {
        let own = self.address_in(Ip::LINK_LOCAL);
        [Kind::Address, Kind::OnLink]
            .into_iter()
            .for_each(|kind| _ = self.routes.learn(Fact::new(kind, own, NEVER)));
    }

    pub(super) fn maintain_discovery(&mut self, now: u64) {
        if self.discovery.next_solicitation <= now {
            if self.discovery.solicitations == 0 {
                self.discovery.expected_by = now + PATIENCE_FOR_ROUTER;
                self.wake_by(self.discovery.expected_by);
                Vec::from_iter(self.routes.addresses()).iter().for_each(|own| self.claim(own.ip, now));
            }
            self.discovery.solicitations += 1;
            self.discovery.next_solicitation = if self.discovery.solicitations < SOLICITATIONS {
                now + SOLICITATION_INTERVAL
            } else {
                NEVER
            };
            let from = self.routes.source_for(Ip::ALL_ROUTERS_V6, now).unwrap_or(Ip::ANY_V6);
            self.send_discovery([from, Ip::ALL_ROUTERS_V6], [ROUTER_SOLICITATION, 0], None, now);
        }
        self.wake_by(self.discovery.next_solicitation);
    }

    /// Tells the link of a new address.
    pub(super) fn claim(&mut self, ip: Ip, now: u64) {
        if ip.is_v4() {
            self.ask_by_arp(ip, now);
            return;
        }
        self.announce_membership(ip.solicited_node(), true, now);
        self.discovery.doubtful.retain(|&(_, until)| now < until);
        self.discovery.doubtful.push((ip, now + PATIENCE_FOR_CLAIM));
        self.send_discovery([Ip::ANY_V6, ip.solicited_node()], [NEIGHBOR_SOLICITATION, 0], Some(ip), now);
    }

    pub(super) fn solicit_neighbor(&mut self, ip: Ip, now: u64) -> Option<()> {
        self.send_discovery(
            [self.routes.source_for(ip, now)?, ip.solicited_node()],
            [NEIGHBOR_SOLICITATION, 0],
            Some(ip),
            now,
        )
    }

    fn send_discovery(
        &mut self,
        [from, to]: [Ip; 2],
        [kind, flags]: [u8; 2],
        target: Option<Ip>,
        now: u64,
    ) -> Option<()> {
        let mut body = Vec::from_iter(target.into_iter().flat_map(|ip| ip.0.to_be_bytes()));
        if !from.is_unspecified() {
            body.extend([if kind == NEIGHBOR_ADVERTISEMENT { option::TARGET } else { option::SOURCE }, 1]);
            body.extend(self.address);
        }
        let marks = Marks { time_to_live: HOP_LIMIT, ..Marks::USUAL };
        let envelope = Envelope { marks, ..Envelope::new(from, to, IpProtocol::Icmpv6) };
        self.send(&envelope, &[kind, 0, 0, 0, flags, 0, 0, 0], &body, now).ok()
    }

    pub(super) fn take_discovery(&mut self, envelope: &Envelope, message: &[u8], now: u64) -> Option<()> {
        let (&[kind, 0, .., high, low], body) = message.split_first_chunk::<8>()? else { return None };
        let from = Some(envelope.from).filter(|_| envelope.marks.time_to_live == HOP_LIMIT)?;
        match kind {
            ROUTER_ADVERTISEMENT if from.is_link_local() => {
                self.take_advertisement(from, expiry(&[0, 0, high, low], now)?, body.get(8..)?, now)
            }
            NEIGHBOR_SOLICITATION => {
                let target = Ip::read_v6(body).filter(|&target| self.routes.is_own(target))?;
                let (to, flags) = if from.is_unspecified() {
                    (Ip::ALL_HOSTS_V6, OVERRIDE)
                } else {
                    (from, SOLICITED | OVERRIDE)
                };
                if let Some(address) = hardware_address(&body[16..], option::SOURCE) {
                    self.meet_neighbor(from, address, true, now);
                }
                self.send_discovery([target, to], [NEIGHBOR_ADVERTISEMENT, flags], Some(target), now)?;
            }
            NEIGHBOR_ADVERTISEMENT => {
                let target = Ip::read_v6(body)?;
                if self.discovery.doubtful.iter().any(|&(ip, until)| ip == target && now < until) {
                    log::warn!("another host has the address {target}, so this one does without it");
                    self.routes.forget(|fact| fact.kind == Kind::Address && fact.prefix.ip == target);
                    self.routes.learn(Fact::new(Kind::Taken, Prefix::only(target), now + PROTECTED_LIFETIME));
                }
                self.meet_neighbor(target, hardware_address(&body[16..], option::TARGET)?, false, now);
            }
            _ => {}
        }
        Some(())
    }

    fn take_advertisement(&mut self, router: Ip, expires: u64, bytes: &[u8], now: u64) {
        self.routes.learn(Fact::new(Kind::Gateway, Prefix::only(router), expires));
        options(bytes).for_each(|(kind, value)| _ = self.take_router_option(router, kind, value, now));
        // What has waited for an address tries again, and a lifetime of zero takes effect.
        self.discovery.next_solicitation = if self.discovery.solicitations > 0 { NEVER } else { 0 };
        self.wake_by(now);
    }

    fn take_router_option(&mut self, router: Ip, kind: u8, value: &[u8], now: u64) -> Option<()> {
        match kind {
            option::SOURCE => self.meet_neighbor(router, value.try_into().ok()?, true, now),
            option::MTU => {
                let mtu = u32::from_be_bytes(*value.get(2..)?.first_chunk()?) as usize;
                self.routes.ipv6_mtu = Some(mtu).filter(|mtu| (LEAST_MTU..=MTU).contains(mtu))?;
            }
            option::NAME_SERVERS => {
                let expires = expiry(value.get(2..)?, now)?;
                for server in value.get(6..)?.chunks(16).filter_map(Ip::read_v6).filter(|ip| ip.is_host()) {
                    self.routes.learn(Fact::new(Kind::NameServer, Prefix::only(server), expires));
                }
            }
            option::PREFIX => {
                let network =
                    Ip::read_v6(value.get(14..)?).filter(|ip| ip.is_host() && !ip.is_link_local())?;
                let (length, flags) = (value[0], value[1]);
                let (expires, preferred_until) = (expiry(&value[2..], now)?, expiry(&value[6..], now)?);
                if flags & ON_LINK != 0 {
                    self.routes.learn(Fact::new(Kind::OnLink, Prefix::new(network, length.into())?, expires));
                }
                let prefix = self.address_in(network);
                let current = self.routes.find(Kind::Address, prefix.ip).map_or(0, |fact| fact.expires);
                let expires = expires.max(current.min(now + PROTECTED_LIFETIME));
                let is_usable =
                    flags & AUTONOMOUS != 0 && length == 64 && now < expires && preferred_until <= expires;
                if is_usable
                    && self.routes.find(Kind::Taken, prefix.ip).is_none()
                    && self.routes.learn(Fact { kind: Kind::Address, prefix, expires, preferred_until })
                {
                    self.claim(prefix.ip, now);
                }
            }
            _ => {}
        }
        Some(())
    }
}
