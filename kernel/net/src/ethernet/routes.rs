//! What is known of the network: the link's addresses, and how peers are reached.

use alloc::collections::VecDeque;
use alloc::vec::Vec;

use super::MTU;
use crate::Addressing;
use crate::ip::{Ip, Prefix};
use crate::time::{NEVER, SECOND};

/// No router or server can make it keep more.
const MOST_FACTS: usize = 48;
const MOST_PATHS: usize = 64;
const PATH_LIFETIME: u64 = 600 * SECOND;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Address,
    /// An address that another host has turned out to have.
    Taken,
    OnLink,
    Gateway,
    NameServer,
}

#[derive(Clone, Copy)]
pub struct Fact {
    pub kind: Kind,
    pub prefix: Prefix,
    /// [`NEVER`] only for what was not learnt from the network.
    pub expires: u64,
    /// After this an address is a last choice.
    pub preferred_until: u64,
}

impl Fact {
    pub fn new(kind: Kind, prefix: Prefix, expires: u64) -> Fact {
        Fact { kind, prefix, expires, preferred_until: expires }
    }
}

pub struct Routes {
    /// The boot arguments' come first, and so win.
    facts: Vec<Fact>,
    /// Peers whose path takes less than the link, with that size and its expiry.
    narrow_paths: VecDeque<(Ip, usize, u64)>,
    pub ipv6_mtu: usize,
}

impl Routes {
    pub fn new(given: &Addressing) -> Routes {
        let addresses = given.addresses.iter().flat_map(|&it| [(Kind::Address, it), (Kind::OnLink, it)]);
        let gateways = given.gateways.iter().map(|&ip| (Kind::Gateway, Prefix::only(ip)));
        let mut routes = Routes { facts: Vec::new(), narrow_paths: VecDeque::new(), ipv6_mtu: MTU };
        addresses.chain(gateways).for_each(|(kind, prefix)| _ = routes.learn(Fact::new(kind, prefix, NEVER)));
        routes
    }

    #[inline]
    fn all(&self, kind: Kind) -> impl Iterator<Item = &Fact> {
        self.facts.iter().filter(move |fact| fact.kind == kind)
    }

    pub fn find(&self, kind: Kind, ip: Ip) -> Option<&Fact> {
        self.all(kind).find(|fact| fact.prefix.ip == ip)
    }

    /// Tells whether it is new.
    pub fn learn(&mut self, fact: Fact) -> bool {
        match self.facts.iter().position(|known| known.kind == fact.kind && known.prefix == fact.prefix) {
            Some(index) if self.facts[index].expires != NEVER => self.facts[index] = fact,
            None if self.facts.len() < MOST_FACTS || fact.prefix.ip.is_v4() => {
                if fact.kind == Kind::Address {
                    log::info!("the link has the address {}", fact.prefix.ip);
                }
                self.facts.push(fact);
                return true;
            }
            _ => {}
        }
        false
    }

    pub fn forget(&mut self, is_over: impl Fn(&Fact) -> bool) {
        self.facts.retain(|fact| !is_over(fact));
    }

    /// Tells when the next expires.
    pub fn expire(&mut self, now: u64) -> u64 {
        self.forget(|fact| fact.expires <= now);
        self.facts.iter().map(|fact| fact.expires).min().unwrap_or(NEVER)
    }

    pub fn addresses(&self) -> impl Iterator<Item = Prefix> {
        self.all(Kind::Address).map(|fact| fact.prefix)
    }

    pub fn name_servers(&self) -> impl Iterator<Item = Ip> {
        self.all(Kind::NameServer).map(|fact| fact.prefix.ip)
    }

    #[inline]
    pub fn is_own(&self, ip: Ip) -> bool {
        self.addresses().any(|own| own.ip == ip)
    }

    #[inline]
    pub fn is_broadcast(&self, ip: Ip) -> bool {
        ip == Ip::BROADCAST || self.addresses().any(|own| own.broadcast() == Some(ip))
    }

    #[inline]
    pub fn next_hop(&self, peer: Ip) -> Option<Ip> {
        if self.all(Kind::OnLink).any(|fact| fact.prefix.contains(peer)) || !peer.is_host() {
            return Some(peer);
        }
        self.all(Kind::Gateway).map(|fact| fact.prefix.ip).find(|gateway| gateway.is_v4() == peer.is_v4())
    }

    /// As RFC 6724 chooses: by scope, then one that is preferred, then the one most like the peer's.
    pub fn source_for(&self, peer: Ip, now: u64) -> Option<Ip> {
        let will_do = |ip: Ip| {
            ip.is_v4() == peer.is_v4() && (!ip.is_link_local() || peer.is_link_local() || peer.is_multicast())
        };
        let merit = |fact: &&Fact| {
            let ip = fact.prefix.ip;
            (
                ip.is_link_local() == peer.is_link_local(),
                now < fact.preferred_until,
                (ip.0 ^ peer.0).leading_zeros(),
            )
        };
        self.all(Kind::Address)
            .filter(|fact| will_do(fact.prefix.ip))
            .max_by_key(merit)
            .map(|fact| fact.prefix.ip)
    }

    /// A gateway that does not answer goes last, in case there is another.
    pub fn doubt_gateway(&mut self, ip: Ip) {
        if let Some(index) = self
            .facts
            .iter()
            .position(|it| it.kind == Kind::Gateway && it.prefix.ip == ip && it.expires != NEVER)
        {
            self.facts[index..].rotate_left(1);
        }
    }

    pub fn path_mtu(&self, peer: Ip, now: u64) -> usize {
        let known = self.narrow_paths.iter().filter(|&&(ip, _, expires)| ip == peer && now < expires);
        known.map(|&(_, mtu, _)| mtu).fold(if peer.is_v4() { MTU } else { self.ipv6_mtu }, usize::min)
    }

    pub fn learn_path_mtu(&mut self, peer: Ip, mtu: usize, now: u64) {
        if mtu < self.path_mtu(peer, now) {
            self.narrow_paths.truncate(MOST_PATHS - 1);
            self.narrow_paths.push_front((peer, mtu, now + PATH_LIFETIME));
        }
    }
}
