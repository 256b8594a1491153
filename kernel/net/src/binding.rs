//! Which socket has which port.

use core::ops::RangeInclusive;

use sunbeam_platform::Errno;
use sunbeam_platform::network::{Protocol, Socket};

use crate::Stack;
use crate::flows::Flow;
use crate::ip::{End, Ip};
use crate::table::{Entry, Role};

const EPHEMERAL_PORTS: RangeInclusive<u16> = 32768..=60999;

impl Entry {
    fn covers(&self, ip: Ip) -> bool {
        match self.local.ip {
            Ip::ANY_V4 => ip.is_v4(),
            Ip::ANY_V6 => !(ip.is_v4() && self.tuning.only_ipv6),
            bound => bound == ip,
        }
    }

    fn uses(&self, interface: u32) -> bool {
        self.tuning.device == 0 || self.tuning.device == interface
    }

    /// Whether the two could not have the same port.
    fn excludes(&self, other: &Entry) -> bool {
        let overlaps = (self.covers(other.local.ip) || other.covers(self.local.ip))
            && (self.uses(other.tuning.device) || other.uses(self.tuning.device));
        let reuses_address = self.tuning.reuse_address
            && other.tuning.reuse_address
            && !matches!(other.role, Role::Listener(_));
        overlaps && !reuses_address && !(self.tuning.reuse_port && other.tuning.reuse_port)
    }

    /// How exactly it has asked for what it takes.
    fn exactness(&self) -> [bool; 4] {
        [self.peer.is_some(), !self.local.ip.is_unspecified(), self.tuning.device != 0, self.local.ip.is_v4()]
    }
}

impl Stack {
    pub(crate) fn on_port(&self, protocol: Protocol, port: u16) -> impl Iterator<Item = Socket> + Clone {
        let [first, last] = [0, u32::MAX].map(|number| (protocol, port, Socket(number)));
        self.bindings.range(first..=last).map(|&(.., socket)| socket)
    }

    /// The listeners, or the UDP sockets, that would take what comes by a flow.
    pub(crate) fn takers(
        &self,
        protocol: Protocol,
        flow: Flow,
        interface: u32,
    ) -> impl Iterator<Item = Socket> + Clone {
        self.on_port(protocol, flow.local.port).filter(move |&socket| {
            let entry = &self.sockets[socket];
            let is_ready = match entry.role {
                Role::Datagrams(_) => entry.peer.is_none_or(|peer| peer == flow.peer),
                _ => matches!(entry.role, Role::Listener(_)),
            };
            is_ready && entry.covers(flow.local.ip) && entry.uses(interface)
        })
    }

    /// The one among them that has asked most exactly. Equals share the peers out.
    pub(crate) fn taker(&self, protocol: Protocol, flow: Flow, interface: u32) -> Option<Socket> {
        let takers = self.takers(protocol, flow, interface);
        let best = takers.clone().map(|socket| self.sockets[socket].exactness()).max()?;
        let mut equals = takers.filter(|&socket| self.sockets[socket].exactness() == best);
        match equals.clone().count() {
            2.. if !equals.clone().all(|socket| self.sockets[socket].tuning.reuse_port) => equals.last(),
            count => equals.nth(self.flows.choose(&flow, count)),
        }
    }

    pub(crate) fn is_excluded(&self, socket: Socket) -> bool {
        let entry = &self.sockets[socket];
        self.on_port(entry.protocol, entry.local.port)
            .any(|other| other != socket && entry.excludes(&self.sockets[other]))
    }

    pub(crate) fn bind_socket(&mut self, socket: Socket, address: End) -> Result<(), Errno> {
        let (entry, ip) = (&self.sockets[socket], address.ip);
        let (protocol, unbound) = (entry.protocol, entry.local);
        if entry.is_bound || ip.is_v4() && entry.tuning.only_ipv6 {
            return Err(Errno::Invalid);
        }
        // OTP binds to any port of any address as it boots, which must neither start the link nor gather a seed.
        let is_vague = ip.is_unspecified() && address.port == 0;
        if !ip.is_loopback() && !is_vague {
            self.start_ethernet();
        }
        let is_for_many = protocol == Protocol::Udp && (self.is_broadcast(ip) || ip.is_multicast());
        if !(ip.is_unspecified() || self.is_own(ip) || is_for_many) {
            return Err(Errno::AddressNotAvailable);
        }
        self.sockets[socket].local = address;
        if address.port != 0 && self.is_excluded(socket) {
            self.sockets[socket].local = unbound;
            return Err(Errno::AddressInUse);
        }
        self.sockets[socket].is_bound = true;
        if address.port != 0 {
            self.bindings.insert((protocol, address.port, socket));
        }
        if is_vague && !self.secret.has_key { Ok(()) } else { self.ensure_port(socket, !ip.is_loopback()) }
    }

    /// `is_exposed` if the port may ever be seen on the link.
    pub(crate) fn ensure_port(&mut self, socket: Socket, is_exposed: bool) -> Result<(), Errno> {
        let Entry { protocol, local: End { port: 0, .. }, .. } = self.sockets[socket] else { return Ok(()) };
        if is_exposed {
            self.ensure_key();
        }
        let start = EPHEMERAL_PORTS.start() + (self.secret.draw() % EPHEMERAL_PORTS.len() as u64) as u16;
        let mut ports = (start..=*EPHEMERAL_PORTS.end()).chain(*EPHEMERAL_PORTS.start()..start);
        let port =
            ports.find(|&port| self.on_port(protocol, port).next().is_none()).ok_or(Errno::AddressInUse)?;
        (self.sockets[socket].local.port, self.sockets[socket].is_bound) = (port, true);
        self.bindings.insert((protocol, port, socket));
        Ok(())
    }

    pub(crate) fn unbind(&mut self, socket: Socket) {
        let entry = &self.sockets[socket];
        self.bindings.remove(&(entry.protocol, entry.local.port, socket));
    }
}
