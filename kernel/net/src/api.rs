//! The stack as the VM sees it.

use alloc::vec;
use alloc::vec::Vec;
use core::net::{IpAddr, Ipv4Addr, SocketAddr};

use sunbeam_platform::network::{
    Datagram, Description, ETHERNET_INDEX, Family, INTERFACE_NAMES, Interface, LOOPBACK_INDEX, Marks,
    Network, Protocol, Refusal, Socket, Tuning,
};
use sunbeam_platform::{ByteQueue, Errno};

use crate::Stack;
use crate::ethernet::MTU;
use crate::ip::{Ip, Prefix};
use crate::segments::LOOPBACK_MTU;
use crate::table::Role;

impl Network for Stack {
    fn poll(&mut self, changed: &mut Vec<u64>) -> Option<u64> {
        self.run(changed)
    }

    fn open(&mut self, family: Family, protocol: Protocol, tag: u64) -> Result<Socket, Errno> {
        self.sockets.add(family, protocol, Some(tag))
    }

    fn describe(&self, socket: Socket) -> Option<Description> {
        let entry = self.sockets.get(socket)?;
        Some(Description { family: entry.family, protocol: entry.protocol, tag: entry.tag? })
    }

    fn tune(&mut self, socket: Socket, mut tuning: Tuning) {
        tuning.only_ipv6 &= self.sockets[socket].family == Family::Inet6;
        if core::mem::replace(&mut self.sockets[socket].tuning, tuning) != tuning
            && let Ok(connection) = self.sockets.connection(socket)
        {
            connection.tune(&tuning, &mut self.budget);
            self.serve_now(socket);
        }
    }

    fn close(&mut self, socket: Socket) {
        self.read_clock();
        self.close_socket(socket, self.sockets[socket].tuning.resets_on_close);
        self.settle();
    }

    fn bind(&mut self, socket: Socket, address: SocketAddr) -> Result<u16, Errno> {
        self.bind_socket(socket, self.sockets[socket].understand(address)?)?;
        Ok(self.sockets[socket].local.port)
    }

    fn local_address(&mut self, socket: Socket) -> SocketAddr {
        if self.sockets[socket].is_bound {
            _ = self.ensure_port(socket, true);
        }
        self.sockets[socket].local.seen_by(self.sockets[socket].family)
    }

    fn peer_address(&self, socket: Socket) -> Result<SocketAddr, Errno> {
        let entry = &self.sockets[socket];
        let is_connected = match &entry.role {
            Role::Connection(connection) => connection.was_established && connection.is_attached,
            role => matches!(role, Role::Datagrams(_)),
        };
        entry.peer.filter(|_| is_connected).map(|peer| peer.seen_by(entry.family)).ok_or(Errno::NotConnected)
    }

    fn peer_marks(&mut self, socket: Socket) -> Result<Marks, Errno> {
        Ok(self.sockets.connection(socket)?.peer_marks)
    }

    fn listen(&mut self, socket: Socket, backlog: usize) -> Result<(), Errno> {
        self.start_listening(socket, backlog)
    }

    fn accept(&mut self, listener: Socket, tag: u64) -> Result<Socket, Errno> {
        let socket = self.sockets.listener(listener)?.established.pop_front().ok_or(Errno::Again)?;
        self.sockets[socket].tag = Some(tag);
        Ok(socket)
    }

    fn connect(&mut self, socket: Socket, peer: SocketAddr) -> Result<(), Errno> {
        let peer = self.sockets[socket].understand_peer(peer)?;
        match self.sockets[socket].role {
            Role::Unconnected => self.start_connecting(socket, peer),
            Role::Datagrams(_) => self.choose_peer(socket, peer),
            _ => Err(Errno::IsConnected),
        }
    }

    fn finish_connecting(&mut self, socket: Socket) -> Result<(), Errno> {
        self.connecting_outcome(socket)
    }

    fn send(&mut self, socket: Socket, bytes: &mut ByteQueue) -> Result<(), Errno> {
        self.sockets.connection(socket)?.send(bytes).map(|()| self.serve_now(socket))
    }

    fn send_with_next(&mut self, socket: Socket, bytes: &mut ByteQueue) -> Result<(), Errno> {
        let connection = self.sockets.connection(socket)?;
        connection.send(bytes)?;
        if connection.sender.queue.len() >= connection.sender.segment_size || !connection.may_send() {
            self.serve_now(socket);
        }
        Ok(())
    }

    fn queued(&mut self, socket: Socket) -> Result<usize, Errno> {
        self.sockets.connection(socket)?.queued()
    }

    fn room(&mut self, socket: Socket) -> Result<usize, Errno> {
        self.sockets.connection(socket)?.room()
    }

    fn may_send(&mut self, socket: Socket) -> bool {
        self.sockets.connection(socket).map_or(true, |connection| connection.may_send())
    }

    fn held(&self, socket: Socket) -> usize {
        match &self.sockets[socket].role {
            Role::Connection(connection) => connection.held(),
            Role::Datagrams(inbox) => inbox.bytes,
            _ => 0,
        }
    }

    fn readable(&self, socket: Socket) -> Option<usize> {
        match &self.sockets[socket].role {
            Role::Connection(connection) => connection.readable(),
            Role::Datagrams(inbox) => inbox.readable(),
            Role::Listener(listener) => listener.established.front().and(Some(0)),
            _ => Some(0),
        }
    }

    fn receive(&mut self, socket: Socket, bytes: &mut Vec<u8>, limit: usize) -> Result<usize, Errno> {
        let connection = self.sockets.connection(socket)?;
        let count = connection.receive(bytes, limit)?;
        if connection.note_reading(count, self.now, &mut self.budget) {
            self.serve_now(socket);
        }
        Ok(count)
    }

    fn shut_down(&mut self, socket: Socket, reading: bool, writing: bool) -> Result<(), Errno> {
        self.peer_address(socket)?;
        self.sockets.connection(socket)?.shut_down(reading, writing);
        self.serve_now(socket);
        Ok(())
    }

    fn send_to(&mut self, socket: Socket, to: SocketAddr, marks: Marks, bytes: &[u8]) -> Result<(), Errno> {
        self.send_datagram(socket, self.sockets[socket].understand_peer(to)?, marks, bytes)
    }

    fn receive_from(&mut self, socket: Socket) -> Result<Datagram, Errno> {
        self.inbox(socket)?.take()
    }

    fn take_refusal(&mut self, socket: Socket) -> Result<Refusal, Errno> {
        self.inbox(socket)?.take_refusal()
    }

    fn set_membership(
        &mut self,
        socket: Socket,
        group: IpAddr,
        index: u32,
        joins: bool,
    ) -> Result<(), Errno> {
        self.read_clock();
        self.change_membership(socket, (group.into(), index), joins)
    }

    fn interfaces(&mut self) -> Vec<Interface> {
        self.start_ethernet();
        let [lo, eth0] = INTERFACE_NAMES;
        let addresses = vec![
            (Ipv4Addr::LOCALHOST.into(), Ipv4Addr::new(255, 0, 0, 0).into()),
            Prefix::only(Ip::LOOPBACK_V6).with_mask(),
        ];
        let mut interfaces = vec![Interface {
            name: lo,
            index: LOOPBACK_INDEX,
            addresses,
            hardware_address: None,
            mtu: LOOPBACK_MTU,
        }];
        interfaces.extend(self.ethernet.as_ref().map(|ethernet| {
            let of_family = |is_v4| ethernet.routes.addresses().filter(move |it| it.ip.is_v4() == is_v4);
            let addresses = of_family(true).chain(of_family(false)).map(Prefix::with_mask).collect();
            Interface {
                name: eth0,
                index: ETHERNET_INDEX,
                addresses,
                hardware_address: Some(ethernet.address),
                mtu: MTU,
            }
        }));
        interfaces
    }

    fn name_servers(&mut self) -> Result<Vec<IpAddr>, Errno> {
        self.start_ethernet();
        self.read_clock();
        let mut servers =
            self.setup.addressing.as_ref().map_or(Vec::new(), |given| given.name_servers.clone());
        if let Some(ethernet) = self.ethernet.as_ref().filter(|_| servers.is_empty()) {
            servers.extend(ethernet.routes.name_servers());
            // A router's servers will do on a network that has no DHCP, but a lease is worth a moment.
            let family = if servers.is_empty() { Ip::ANY_V4 } else { Ip::ANY_V6 };
            if !servers.iter().any(|ip| ip.is_v4()) && self.now < ethernet.address_expected_by(family) {
                return Err(Errno::Again);
            }
            servers.sort_by_key(|ip| !ip.is_v4());
        }
        Ok(servers.into_iter().map(IpAddr::from).collect())
    }

    fn wind_down(&mut self) -> Option<u64> {
        self.deliver_the_rest()
    }
}
