//! The link's address: fixed, or leased by DHCP.

use core::mem::take;
use core::net::Ipv4Addr;

use smoltcp::iface::SocketHandle;
use smoltcp::socket::dhcpv4::{self, Event};
use smoltcp::wire::Ipv4Cidr;
use sunbeam_platform::Errno;
use sunbeam_platform::network::Socket;

use super::Ethernet;
use crate::addressing::is_host;
use crate::table::Role;
use crate::time::{NEVER, SECOND};
use crate::{Addressing, Stack};

/// A real card can take several seconds to find its link.
pub const PATIENCE_FOR_LEASE: u64 = 15 * SECOND;

impl Ethernet {
    pub(super) fn seek_address(&mut self, given: Addressing, now: u64) {
        if given.address.is_some() {
            return self.configure(given);
        }
        self.client.add(dhcpv4::Socket::new());
        (self.client_is_due, self.lease_expected_by) = (now, now + PATIENCE_FOR_LEASE);
        self.configure(given);
    }

    fn configure(&mut self, addressing: Addressing) {
        let interface = &mut self.path.interface;
        interface.update_ip_addrs(|addresses| {
            *addresses = addressing.address.into_iter().map(Into::into).collect()
        });
        interface.routes_mut().remove_default_ipv4_route();
        if let Some(gateway) = addressing.gateway {
            _ = interface.routes_mut().add_default_ipv4_route(gateway);
        }
        if let Some(address) = addressing.address {
            log::info!("the address is {address}");
            self.lease_expected_by = 0;
        }
        self.addressing = addressing;
    }

    pub(super) fn stir_client(&mut self) {
        if self.client.iter().next().is_some() {
            self.client_is_due = 0;
        }
    }

    fn run_client(&mut self, given: Option<&Addressing>, now: u64) {
        while self.link.can_transmit() && self.path.produce(now, &mut self.client) {
            self.flush();
        }
        let mut addressing = given.cloned().unwrap_or_default();
        let event = self.client.get_mut::<dhcpv4::Socket>(SocketHandle::default()).poll();
        if let Some(Event::Configured(lease)) = &event
            && is_host(lease.address.address())
        {
            addressing.address = Some(lease.address);
            addressing.gateway = addressing.gateway.or(lease.router.filter(|&router| is_host(router)));
            if addressing.name_servers.is_empty() {
                addressing.name_servers.extend(&lease.dns_servers);
            }
        }
        if event.is_some() && addressing != self.addressing {
            self.configure(addressing);
        }
        self.client_is_due = self.path.due(now, &self.client);
    }

    pub fn expects_lease(&self, now: u64) -> bool {
        now < self.lease_expected_by
    }
}

impl Stack {
    pub(crate) fn link_address(&self) -> Option<Ipv4Cidr> {
        self.ethernet.as_ref()?.addressing.address
    }

    pub(crate) fn is_broadcast(&self, address: Ipv4Addr) -> bool {
        address.is_broadcast() || self.link_address().and_then(|own| own.broadcast()) == Some(address)
    }

    /// The link's address, if the peer can be reached from it.
    pub(crate) fn route_to(&mut self, peer: Ipv4Addr) -> Result<Ipv4Addr, Errno> {
        self.start_ethernet();
        self.read_clock();
        let now = self.now;
        let ethernet = self.ethernet()?;
        let needs_no_route = !is_host(peer) || ethernet.addressing.gateway.is_some();
        match ethernet.addressing.address {
            Some(own) if needs_no_route || own.contains_addr(&peer) => Ok(own.address()),
            None if ethernet.expects_lease(now) => Err(Errno::Again),
            _ => Err(Errno::NetworkUnreachable),
        }
    }

    pub(crate) fn await_lease(&mut self, socket: Socket) {
        _ = self.ethernet().map(|ethernet| ethernet.awaiting_lease.push(socket));
        self.ask_for_poll(0);
    }

    /// Tells when it next has something to do.
    pub(super) fn maintain_lease(&mut self) -> u64 {
        let Some(ethernet) = &mut self.ethernet else { return NEVER };
        if ethernet.client_is_due <= self.now {
            ethernet.run_client(self.setup.addressing.as_ref(), self.now);
        }
        let due = ethernet.client_is_due;
        if ethernet.expects_lease(self.now) {
            return due.min(ethernet.lease_expected_by);
        }
        for socket in take(&mut ethernet.awaiting_lease) {
            if let (Role::AwaitingLease, Some(peer)) = (&self.sockets[socket].role, self.sockets[socket].peer)
                && let Err(errno) = self.start_connecting(socket, peer)
            {
                self.sockets[socket].role = Role::Failed(errno);
                self.tell_owner(socket);
            }
        }
        due
    }
}
