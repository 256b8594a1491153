//! Which addresses are this machine's, and from which of them a peer is reached.

use core::net::SocketAddr;

use sunbeam_platform::Errno;
use sunbeam_platform::network::{Family, LOOPBACK_INDEX, Socket};

use crate::Stack;
use crate::ip::{End, Ip};
use crate::table::Entry;

impl Entry {
    /// An address that a program has given to this socket.
    pub fn understand(&self, address: SocketAddr) -> Result<End, Errno> {
        match address.is_ipv4() == (self.family == Family::Inet) {
            true => Ok(End { ip: address.ip().into(), port: address.port() }),
            false => Err(Errno::FamilyNotSupported),
        }
    }

    /// The same for a destination, where the unspecified address means this machine.
    pub fn understand_peer(&self, address: SocketAddr) -> Result<End, Errno> {
        let End { ip, port } = self.understand(address)?;
        Ok(End { ip: if ip.is_unspecified() { ip.kin(Ip::LOOPBACK_V4, Ip::LOOPBACK_V6) } else { ip }, port })
    }
}

impl Stack {
    #[inline]
    pub(crate) fn is_own(&self, ip: Ip) -> bool {
        ip.is_loopback() || self.ethernet.as_ref().is_some_and(|ethernet| ethernet.routes.is_own(ip))
    }

    pub(crate) fn is_broadcast(&self, ip: Ip) -> bool {
        ip == Ip::BROADCAST || self.ethernet.as_ref().is_some_and(|ethernet| ethernet.routes.is_broadcast(ip))
    }

    /// Whether what a socket sends to a peer stays on this machine.
    pub(crate) fn stays_here(&self, socket: Socket, peer: Ip) -> bool {
        let Entry { tuning, local, .. } = &self.sockets[socket];
        let has_no_link = self.ethernet.is_none() && self.setup.link.is_none();
        let is_for_loopback = [tuning.multicast_interface, tuning.device].contains(&LOOPBACK_INDEX)
            || tuning.multicast_interface == 0 && local.ip.is_loopback();
        // Scope 1 is that of an interface.
        self.is_own(peer)
            || peer.is_multicast() && (has_no_link || is_for_loopback || peer.0 >> 112 & 0xf == 1)
    }

    /// The address from which a socket reaches a peer. [`Errno::Again`] while the link may yet get one.
    pub(crate) fn source_for(&mut self, socket: Socket, peer: Ip) -> Result<Ip, Errno> {
        let Entry { tuning, local: End { ip: bound, .. }, .. } = self.sockets[socket];
        let source = match peer {
            _ if peer.is_v4() && tuning.only_ipv6 || bound != Ip::ANY_V6 && bound.is_v4() != peer.is_v4() => {
                return Err(Errno::NetworkUnreachable);
            }
            _ if peer.is_host() && self.is_own(peer) => peer,
            _ if self.stays_here(socket, peer) => peer.kin(Ip::LOOPBACK_V4, Ip::LOOPBACK_V6),
            _ if bound.is_loopback() => return Err(Errno::Invalid),
            _ if tuning.device == LOOPBACK_INDEX => return Err(Errno::NetworkUnreachable),
            _ => self.route_to(peer, tuning.do_not_route)?,
        };
        Ok(if self.is_own(bound) { bound } else { source })
    }

    pub(crate) fn route_to(&mut self, peer: Ip, is_direct: bool) -> Result<Ip, Errno> {
        self.start_ethernet();
        self.read_clock();
        let ethernet = self.ethernet.as_ref().ok_or(Errno::NetworkUnreachable)?;
        let hop = ethernet.routes.next_hop(peer).filter(|&hop| hop == peer || !is_direct);
        match hop.and(ethernet.routes.source_for(peer, self.now)) {
            Some(source) => Ok(source),
            None if self.now < ethernet.address_expected_by(peer) => Err(Errno::Again),
            None => Err(Errno::NetworkUnreachable),
        }
    }
}
