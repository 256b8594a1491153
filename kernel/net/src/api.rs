//! The stack as the VM sees it.

use alloc::vec;
use alloc::vec::Vec;
use core::net::{Ipv4Addr, SocketAddrV4};

use smoltcp::wire::ETHERNET_HEADER_LEN;
use sunbeam_platform::network::{Datagram, Interface, Network, Protocol, Socket, Tuning};
use sunbeam_platform::{ByteQueue, Errno};

use crate::binding::destination;
use crate::path::LOOPBACK_MTU;
use crate::table::Role;
use crate::{LONGEST_FRAME, Stack};

impl Network for Stack {
    fn poll(&mut self, changed: &mut Vec<u64>) -> Option<u64> {
        self.run(changed)
    }

    fn open(&mut self, protocol: Protocol, tag: u64) -> Result<Socket, Errno> {
        self.sockets.add(protocol, Some(tag))
    }

    fn tune(&mut self, socket: Socket, tuning: Tuning) {
        if core::mem::replace(&mut self.sockets[socket].tuning, tuning) != tuning
            && let Ok(connection) = self.sockets.connection(socket)
        {
            connection.tune(&tuning);
            self.serve_now(socket);
        }
    }

    fn close(&mut self, socket: Socket) {
        self.read_clock();
        self.close_socket(socket, self.sockets[socket].tuning.resets_on_close);
        self.settle();
    }

    fn bind(&mut self, socket: Socket, address: SocketAddrV4) -> Result<(), Errno> {
        self.bind_socket(socket, address)
    }

    fn local_address(&self, socket: Socket) -> SocketAddrV4 {
        self.sockets[socket].local
    }

    fn peer_address(&self, socket: Socket) -> Result<SocketAddrV4, Errno> {
        let entry = &self.sockets[socket];
        let is_connected = match &entry.role {
            Role::Connection(connection) => connection.was_established && connection.is_attached,
            role => matches!(role, Role::Datagrams(_)),
        };
        entry.peer.filter(|_| is_connected).ok_or(Errno::NotConnected)
    }

    fn listen(&mut self, socket: Socket, backlog: usize) -> Result<(), Errno> {
        self.start_listening(socket, backlog)
    }

    fn accept(&mut self, listener: Socket, tag: u64) -> Result<Socket, Errno> {
        let socket = self.sockets.listener(listener)?.established.pop_front().ok_or(Errno::Again)?;
        self.sockets[socket].tag = Some(tag);
        Ok(socket)
    }

    fn connect(&mut self, socket: Socket, peer: SocketAddrV4) -> Result<(), Errno> {
        match self.sockets[socket].role {
            Role::Unconnected => self.start_connecting(socket, destination(peer)),
            Role::Datagrams(_) => self.choose_peer(socket, destination(peer)),
            _ => Err(Errno::IsConnected),
        }
    }

    fn finish_connecting(&mut self, socket: Socket) -> Result<(), Errno> {
        self.connecting_outcome(socket)
    }

    fn send(&mut self, socket: Socket, bytes: &mut ByteQueue) -> Result<(), Errno> {
        self.sockets.connection(socket)?.send(bytes).map(|()| self.serve_now(socket))
    }

    fn queued(&mut self, socket: Socket) -> Result<usize, Errno> {
        self.sockets.connection(socket)?.queued()
    }

    fn held(&self, socket: Socket) -> usize {
        match &self.sockets[socket].role {
            Role::Connection(connection) => connection.buffer_bytes + connection.queue.held(),
            Role::Datagrams(inbox) => inbox.bytes,
            _ => 0,
        }
    }

    fn receive(&mut self, socket: Socket, bytes: &mut Vec<u8>, limit: usize) -> Result<usize, Errno> {
        // The peer may be waiting to hear that there is room again.
        self.sockets.connection(socket)?.receive(bytes, limit).inspect(|_| self.serve_now(socket))
    }

    fn shut_down(&mut self, socket: Socket, reading: bool, writing: bool) -> Result<(), Errno> {
        self.peer_address(socket)?;
        self.sockets.connection(socket)?.shut_down(reading, writing);
        self.serve_now(socket);
        Ok(())
    }

    fn send_to(&mut self, socket: Socket, to: SocketAddrV4, bytes: &[u8]) -> Result<(), Errno> {
        self.send_datagram(socket, destination(to), bytes)
    }

    fn receive_from(&mut self, socket: Socket) -> Result<Datagram, Errno> {
        self.inbox(socket)?.take()
    }

    fn interfaces(&mut self) -> Vec<Interface> {
        self.start_ethernet();
        let address = Some((Ipv4Addr::LOCALHOST, Ipv4Addr::new(255, 0, 0, 0)));
        let mut interfaces =
            vec![Interface { name: "lo", address, hardware_address: None, mtu: LOOPBACK_MTU }];
        interfaces.extend(self.ethernet.as_ref().map(|ethernet| Interface {
            name: "eth0",
            address: ethernet.addressing.address.map(|own| (own.address(), own.netmask())),
            hardware_address: Some(ethernet.link.address()),
            mtu: LONGEST_FRAME - ETHERNET_HEADER_LEN,
        }));
        interfaces
    }

    fn name_servers(&mut self) -> Result<Vec<Ipv4Addr>, Errno> {
        self.start_ethernet();
        self.read_clock();
        match &self.ethernet {
            Some(ethernet) if ethernet.expects_lease(self.now) => Err(Errno::Again),
            Some(ethernet) => Ok(ethernet.addressing.name_servers.clone()),
            None => Ok(self.setup.addressing.iter().flat_map(|given| given.name_servers.clone()).collect()),
        }
    }
}
