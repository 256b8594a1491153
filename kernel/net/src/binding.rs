//! Which socket has which port, and which addresses are this machine's.

use core::net::{Ipv4Addr, SocketAddrV4};
use core::ops::RangeInclusive;

use sunbeam_platform::Errno;
use sunbeam_platform::network::{Protocol, Socket};

use crate::Stack;
use crate::table::Role;

const EPHEMERAL_PORTS: RangeInclusive<u16> = 32768..=60999;

impl Stack {
    pub(crate) fn is_own(&self, address: Ipv4Addr) -> bool {
        address.is_loopback() || self.link_address().is_some_and(|own| own.address() == address)
    }

    /// The sockets that are bound to a port on an address, or on all.
    pub(crate) fn bound_to(&self, protocol: Protocol, address: SocketAddrV4) -> impl Iterator<Item = Socket> {
        let [first, last] = [0, u32::MAX].map(|number| (protocol, address.port(), Socket(number)));
        self.bindings.range(first..=last).map(|&(.., socket)| socket).filter(move |&socket| {
            let bound = self.sockets[socket].local.ip();
            bound == address.ip() || bound.is_unspecified() || address.ip().is_unspecified()
        })
    }

    pub(crate) fn bind_socket(&mut self, socket: Socket, mut address: SocketAddrV4) -> Result<(), Errno> {
        let (entry, ip) = (&self.sockets[socket], *address.ip());
        let (protocol, reuses) = (entry.protocol, entry.tuning.reuse_address);
        if entry.local.port() != 0 {
            return Err(Errno::Invalid);
        }
        // OTP binds to any port of any address as it boots, which must not start the link.
        if !ip.is_loopback() && (address.port() != 0 || !ip.is_unspecified()) {
            self.start_ethernet();
        }
        if !(ip.is_unspecified() || self.is_own(ip) || protocol == Protocol::Udp && self.is_broadcast(ip)) {
            return Err(Errno::AddressNotAvailable);
        }
        if address.port() == 0 {
            address.set_port(self.free_port(protocol)?);
        }
        let shares = |other: Socket| {
            let other = &self.sockets[other];
            reuses && other.tuning.reuse_address && !matches!(other.role, Role::Listener(_))
        };
        if !self.bound_to(protocol, address).all(shares) {
            return Err(Errno::AddressInUse);
        }
        self.bindings.insert((protocol, address.port(), socket));
        self.sockets[socket].local = address;
        Ok(())
    }

    pub(crate) fn ensure_bound(&mut self, socket: Socket) -> Result<(), Errno> {
        let local = self.sockets[socket].local;
        if local.port() == 0 { self.bind_socket(socket, local) } else { Ok(()) }
    }

    pub(crate) fn unbind(&mut self, socket: Socket) {
        let entry = &self.sockets[socket];
        self.bindings.remove(&(entry.protocol, entry.local.port(), socket));
    }

    fn free_port(&mut self, protocol: Protocol) -> Result<u16, Errno> {
        let start = EPHEMERAL_PORTS.start() + (self.random() % EPHEMERAL_PORTS.len() as u64) as u16;
        let is_free = |&port: &u16| {
            self.bound_to(protocol, SocketAddrV4::new(Ipv4Addr::UNSPECIFIED, port)).next().is_none()
        };
        (start..=*EPHEMERAL_PORTS.end())
            .chain(*EPHEMERAL_PORTS.start()..start)
            .find(is_free)
            .ok_or(Errno::AddressInUse)
    }

    /// The address from which a socket reaches a peer. [`Errno::Again`] while a lease may yet come.
    pub(crate) fn source_for(&mut self, bound: SocketAddrV4, peer: Ipv4Addr) -> Result<SocketAddrV4, Errno> {
        let source = match peer {
            _ if peer.is_loopback() => Ipv4Addr::LOCALHOST,
            _ if self.is_own(peer) => peer,
            _ if bound.ip().is_loopback() => return Err(Errno::Invalid),
            _ => self.route_to(peer)?,
        };
        Ok(if self.is_own(*bound.ip()) { bound } else { SocketAddrV4::new(source, bound.port()) })
    }
}

/// As a destination, the unspecified address means this machine.
pub fn destination(address: SocketAddrV4) -> SocketAddrV4 {
    if address.ip().is_unspecified() {
        SocketAddrV4::new(Ipv4Addr::LOCALHOST, address.port())
    } else {
        address
    }
}
