//! A DHCP client (RFC 2131).

use alloc::vec;
use core::net::Ipv4Addr;

use smoltcp::wire::{
    DHCP_CLIENT_PORT, DHCP_SERVER_PORT, DhcpMessageType, DhcpPacket, DhcpRepr, EthernetAddress, IpProtocol,
};

use super::Ethernet;
use super::routes::{Fact, Kind};
use crate::ip::{Envelope, Ip, Prefix};
use crate::time::{NEVER, SECOND};
use crate::udp;

/// The mask, the router and the name servers.
const WANTED_OPTIONS: [u8; 3] = [1, 3, 6];
/// Some relays drop what is shorter than a message of BOOTP.
const SHORTEST_MESSAGE: usize = 300;
const REQUESTS: u32 = 4;
const MOST_DOUBLINGS: u32 = 5;

#[derive(Clone, Copy)]
enum State {
    Discovering,
    Requesting { server: Ipv4Addr, offered: Ipv4Addr },
    Bound { server: Ipv4Addr, own: Ipv4Addr, rebinds_at: u64, expires: u64 },
}

pub struct Client {
    state: State,
    transaction: u32,
    tries: u32,
    due: u64,
    pub expected_by: u64,
}

impl Client {
    pub fn new(expected_by: u64) -> Client {
        Client { state: State::Discovering, transaction: 0, tries: 0, due: 0, expected_by }
    }

    fn enter(&mut self, state: State, due: u64) {
        (self.state, self.tries, self.due) = (state, 0, due);
    }
}

fn is_leased(fact: &Fact) -> bool {
    fact.prefix.ip.is_v4() && fact.expires != NEVER
}

impl Ethernet {
    pub(super) fn maintain_lease(&mut self, now: u64) {
        if self.lease.as_ref().is_some_and(|client| client.due <= now) {
            self.ask_for_lease(now);
        }
        self.wake_by(self.lease.as_ref().map_or(NEVER, |client| client.due));
    }

    fn ask_for_lease(&mut self, now: u64) -> Option<()> {
        let client = self.lease.as_mut()?;
        match client.state {
            State::Requesting { .. } if client.tries == REQUESTS => client.enter(State::Discovering, now),
            State::Bound { expires, .. } if expires <= now => client.enter(State::Discovering, now),
            _ => {}
        }
        if client.tries == 0 && !matches!(client.state, State::Requesting { .. }) {
            client.transaction = self.secret.draw() as u32;
        }
        (client.due, client.tries) = (now + (SECOND << client.tries.min(MOST_DOUBLINGS)), client.tries + 1);
        let (mut message, mut to) = (message(client.transaction, self.address), Ip::BROADCAST);
        match client.state {
            State::Discovering => message.message_type = DhcpMessageType::Discover,
            State::Requesting { server, offered } => {
                (message.server_identifier, message.requested_ip) = (Some(server), Some(offered))
            }
            State::Bound { server, own, rebinds_at, expires } => {
                message.client_ip = own;
                to = if now < rebinds_at { server.into() } else { to };
                let end = if now < rebinds_at { rebinds_at } else { expires };
                client.due = end.min(now + ((end - now) / 2).max(2 * SECOND));
            }
        }
        let mut bytes = vec![0; message.buffer_len().max(SHORTEST_MESSAGE)];
        message.emit(&mut DhcpPacket::new_unchecked(&mut bytes[..])).ok()?;
        let header = udp::header(DHCP_CLIENT_PORT, DHCP_SERVER_PORT, bytes.len());
        self.send(&Envelope::new(message.client_ip.into(), to, IpProtocol::Udp), &header, &bytes, now).ok()
    }

    /// Gives none if the message is not for this client.
    pub(super) fn take_dhcp(&mut self, bytes: &[u8], now: u64) -> Option<()> {
        let (client, packet) = (self.lease.as_mut()?, DhcpPacket::new_checked(bytes).ok()?);
        let reply = DhcpRepr::parse(&packet).ok()?;
        (reply.transaction_id == client.transaction && reply.client_hardware_address.0 == self.address)
            .then_some(())?;
        let (server, own) = (reply.server_identifier?, reply.your_ip);
        match (reply.message_type, client.state) {
            (DhcpMessageType::Offer, State::Discovering) if Ip::from(own).is_host() => {
                client.enter(State::Requesting { server, offered: own }, now)
            }
            (_, State::Discovering) => {}
            (DhcpMessageType::Nak, _) => {
                client.enter(State::Discovering, now + SECOND);
                self.routes.forget(is_leased);
            }
            (DhcpMessageType::Ack, _) if Ip::from(own).is_host() => {
                let prefix = Prefix::new(own.into(), reply.subnet_mask?.to_bits().leading_ones())?;
                let length = u64::from(reply.lease_duration.unwrap_or(u32::MAX).max(4)) * SECOND;
                let after = |seconds: Option<u32>, usual| {
                    now + seconds
                        .map(|it| u64::from(it) * SECOND)
                        .filter(|it| (1..length).contains(it))
                        .unwrap_or(usual)
                };
                let (rebinds_at, expires) = (after(reply.rebind_duration, length / 8 * 7), now + length);
                client.enter(
                    State::Bound { server, own, rebinds_at, expires },
                    after(reply.renew_duration, length / 2),
                );
                client.expected_by = 0;
                self.take_lease(prefix, &reply, expires, now);
            }
            _ => {}
        }
        self.wake_by(now);
        Some(())
    }

    fn take_lease(&mut self, own: Prefix, reply: &DhcpRepr, expires: u64, now: u64) {
        self.routes.forget(|fact| is_leased(fact) && (fact.kind, fact.prefix) != (Kind::Address, own));
        let is_new = self.routes.learn(Fact::new(Kind::Address, own, expires));
        self.routes.learn(Fact::new(Kind::OnLink, own, expires));
        let servers = reply.dns_servers.iter().flatten().map(|&server| (Kind::NameServer, server));
        for (kind, ip) in reply.router.map(|router| (Kind::Gateway, router)).into_iter().chain(servers) {
            if Ip::from(ip).is_host() {
                self.routes.learn(Fact::new(kind, Prefix::only(ip.into()), expires));
            }
        }
        if is_new {
            self.claim(own.ip, now);
        }
    }
}

/// A request with nothing in it yet.
fn message(transaction_id: u32, address: [u8; 6]) -> DhcpRepr<'static> {
    DhcpRepr {
        message_type: DhcpMessageType::Request,
        transaction_id,
        secs: 0,
        client_hardware_address: EthernetAddress(address),
        client_ip: Ipv4Addr::UNSPECIFIED,
        your_ip: Ipv4Addr::UNSPECIFIED,
        server_ip: Ipv4Addr::UNSPECIFIED,
        router: None,
        subnet_mask: None,
        relay_agent_ip: Ipv4Addr::UNSPECIFIED,
        broadcast: false,
        requested_ip: None,
        client_identifier: Some(EthernetAddress(address)),
        server_identifier: None,
        parameter_request_list: Some(&WANTED_OPTIONS),
        dns_servers: None,
        max_size: None,
        lease_duration: None,
        renew_duration: None,
        rebind_duration: None,
        additional_options: &[],
    }
}
