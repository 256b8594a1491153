//! How connections begin and end.

use alloc::boxed::Box;
use core::mem::{replace, take};
use core::net::SocketAddrV4;

use smoltcp::socket::tcp::State;
use smoltcp::wire::HardwareAddress;
use sunbeam_platform::Errno;
use sunbeam_platform::network::{Protocol, Socket};

use crate::Stack;
use crate::connection::Connection;
use crate::flows::Flow;
use crate::path::Path;
use crate::table::{Listener, Role};

const SMALLEST_BUFFER: usize = 4096;
/// A larger one would need a scaled window.
const LARGEST_BUFFER: usize = 65535;
/// For each listener. They do not count against its backlog.
const MOST_HALF_OPEN: usize = 128;

impl Stack {
    pub(crate) fn start_listening(&mut self, socket: Socket, backlog: usize) -> Result<(), Errno> {
        if let Role::Unconnected = self.sockets[socket].role {
            self.ensure_bound(socket)?;
            let local = self.sockets[socket].local;
            if self.listener_on(local).is_some() {
                return Err(Errno::AddressInUse);
            }
            if !local.ip().is_loopback() {
                self.start_ethernet();
            }
            self.sockets[socket].role = Role::Listener(Listener::default());
        }
        self.sockets.listener(socket).map(|listener| listener.backlog = backlog)
    }

    pub(crate) fn listener_on(&self, address: SocketAddrV4) -> Option<Socket> {
        self.bound_to(Protocol::Tcp, address)
            .find(|&socket| matches!(self.sockets[socket].role, Role::Listener(_)))
    }

    pub(crate) fn start_connecting(&mut self, socket: Socket, peer: SocketAddrV4) -> Result<(), Errno> {
        self.ensure_bound(socket)?;
        self.sockets[socket].peer = Some(peer);
        let local = match self.source_for(self.sockets[socket].local, *peer.ip()) {
            Err(Errno::Again) => {
                self.sockets[socket].role = Role::AwaitingLease;
                self.await_lease(socket);
                return Ok(());
            }
            _ if peer.ip().is_multicast() || self.is_broadcast(*peer.ip()) => Err(Errno::NetworkUnreachable),
            // A socket would otherwise answer its own SYN.
            Ok(local) if peer.port() == 0 || local == peer => Err(Errno::ConnectionRefused),
            outcome => outcome,
        }?;
        let mut handshake = self.handshake_path();
        let tcp = self.attach(socket, local, peer)?.tcp();
        let outcome = tcp.connect(handshake.context(), peer, local);
        self.serve_now(socket);
        outcome.or(Err(Errno::Invalid))
    }

    /// smoltcp draws initial sequence numbers from its interface's generator, which a peer could predict
    /// from a few. So each comes from an interface that has a seed of its own, and draws no other.
    fn handshake_path(&mut self) -> Path {
        Path::new(HardwareAddress::Ip, self.random())
    }

    fn attach(
        &mut self,
        socket: Socket,
        local: SocketAddrV4,
        peer: SocketAddrV4,
    ) -> Result<&mut Connection, Errno> {
        let (flow, is_local) = (Flow::new(local, peer), self.is_own(*peer.ip()));
        if self.flows.find(flow).is_some() {
            return Err(Errno::AddressNotAvailable);
        }
        // The second half of the allowance goes further in small buffers.
        let allowance = self.setup.memory / 4;
        let largest = if self.buffer_bytes < allowance / 2 { LARGEST_BUFFER } else { SMALLEST_BUFFER };
        let tuning = self.sockets[socket].tuning;
        let [send, receive] =
            [tuning.send_buffer, tuning.receive_buffer].map(|size| size.clamp(SMALLEST_BUFFER, largest));
        if self.buffer_bytes + send + receive > allowance {
            return Err(Errno::NoBuffers);
        }
        let mut connection = Box::new(Connection::new(flow, is_local, send, receive)?);
        connection.tune(&tuning);
        let random = self.random();
        self.flows.add(flow, socket, random)?;
        self.buffer_bytes += connection.buffer_bytes;
        if is_local && self.loopback.is_none() {
            self.loopback = Some(Box::new(Path::new(HardwareAddress::Ip, 0)));
        }
        let entry = &mut self.sockets[socket];
        (entry.local, entry.peer, entry.role) = (local, Some(peer), Role::Connection(connection));
        self.sockets.connection(socket)
    }

    /// Answers a SYN whose checksums are right. If there is no room, the peer will send it again.
    pub(crate) fn welcome(
        &mut self,
        listener: Socket,
        local: SocketAddrV4,
        peer: SocketAddrV4,
        packet: &[u8],
    ) -> Result<(), Errno> {
        let Listener { backlog, half_open, established } = self.sockets.listener(listener)?;
        if established.len() > *backlog {
            return Err(Errno::Again);
        }
        if half_open.len() == MOST_HALF_OPEN {
            // Peers that never finish must not keep out those that do.
            let oldest = half_open[0];
            self.end_handshake(oldest)?;
            self.close_socket(oldest, true);
        }
        let socket = self.sockets.add(Protocol::Tcp, None)?;
        self.sockets[socket].tuning = self.sockets[listener].tuning;
        let (mut handshake, now) = (self.handshake_path(), self.now);
        match self.attach(socket, local, peer) {
            Ok(connection) => {
                connection.listener = Some(listener);
                if connection.tcp().listen(local).is_ok() {
                    connection.take(&mut handshake, now, packet);
                }
                self.sockets.listener(listener)?.half_open.push(socket);
                self.stir(socket);
            }
            Err(_) => self.free(socket),
        }
        Ok(())
    }

    /// Takes a connection off its listener's half-open list, to be accepted or to be freed.
    pub(crate) fn end_handshake(&mut self, socket: Socket) -> Result<(), Errno> {
        let connection = self.sockets.connection(socket)?;
        let Some(parent) = connection.listener.take() else { return Ok(()) };
        let is_established = connection.was_established;
        connection.is_orphan = !is_established;
        let listener = self.sockets.listener(parent)?;
        listener.half_open.retain(|&other| other != socket);
        if is_established {
            listener.established.push_back(socket);
            self.tell_owner(parent);
        }
        Ok(())
    }

    pub(crate) fn connecting_outcome(&mut self, socket: Socket) -> Result<(), Errno> {
        let errno = match &mut self.sockets[socket].role {
            Role::Connection(connection) if connection.was_established => return Ok(()),
            Role::Connection(connection) if connection.is_attached => return Err(Errno::Again),
            Role::Connection(connection) => connection.take_error().unwrap_or(Errno::NetworkUnreachable),
            Role::AwaitingLease => return Err(Errno::Again),
            Role::Failed(errno) => *errno,
            _ => return Err(Errno::Invalid),
        };
        self.end_role(socket);
        Err(errno)
    }

    /// No more segments go to or from the connection. Its owner can still read what has come.
    pub(crate) fn detach(&mut self, socket: Socket) -> Result<(), Errno> {
        self.end_handshake(socket)?;
        let connection = self.sockets.connection(socket)?;
        connection.is_attached = false;
        self.timers.remove(&(connection.queued_for, socket));
        self.flows.remove(connection.flow);
        if connection.tcp().state() == State::TimeWait && !connection.is_local {
            self.flows.start_time_wait(connection.flow, self.now);
        }
        if connection.is_orphan {
            self.free(socket)
        } else {
            self.tell_owner(socket)
        }
        Ok(())
    }

    pub(crate) fn close_socket(&mut self, socket: Socket, resets: bool) {
        self.unbind(socket);
        self.sockets[socket].tag = None;
        match &mut self.sockets[socket].role {
            Role::Connection(connection) if connection.is_attached => {
                connection.close(resets);
                // Its share of a binary grows as others let go of it.
                if let bytes @ 1.. = connection.queue.len().max(connection.queue.held()) {
                    self.adopt_queue(socket, bytes);
                }
                return self.stir(socket);
            }
            Role::Listener(listener) => {
                let Listener { half_open, established, .. } = take(listener);
                for child in half_open.into_iter().chain(established) {
                    _ = self.sockets.connection(child).map(|connection| connection.listener = None);
                    self.close_socket(child, true);
                }
            }
            _ => {}
        }
        self.free(socket);
    }

    fn end_role(&mut self, socket: Socket) {
        if let Role::Connection(connection) = replace(&mut self.sockets[socket].role, Role::Unconnected) {
            self.buffer_bytes -= connection.buffer_bytes;
        }
    }

    fn free(&mut self, socket: Socket) {
        self.end_role(socket);
        self.sockets.remove(socket);
    }
}
