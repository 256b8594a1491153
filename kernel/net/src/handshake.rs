//! How connections begin and end.

use alloc::boxed::Box;
use core::mem::{replace, take};

use sunbeam_platform::Errno;
use sunbeam_platform::network::{Marks, Protocol, Socket};

use crate::Stack;
use crate::awaiting::Awaiting;
use crate::flows::Flow;
use crate::ip::End;
use crate::segments::LOOPBACK_MTU;
use crate::table::{Listener, Role};
use crate::tcp::{Connection, Header};

/// For each listener. They do not count against its backlog.
const MOST_HALF_OPEN: usize = 128;

impl Stack {
    pub(crate) fn start_listening(&mut self, socket: Socket, backlog: usize) -> Result<(), Errno> {
        if let Role::Unconnected = self.sockets[socket].role {
            let is_exposed = !self.sockets[socket].local.ip.is_loopback();
            self.ensure_port(socket, is_exposed)?;
            if self.is_excluded(socket) {
                return Err(Errno::AddressInUse);
            } else if is_exposed {
                self.start_ethernet();
            }
            self.sockets[socket].role = Role::Listener(Listener::default());
        }
        self.sockets.listener(socket).map(|listener| listener.backlog = backlog)
    }

    pub(crate) fn start_connecting(&mut self, socket: Socket, peer: End) -> Result<(), Errno> {
        if peer.ip.is_multicast() || self.is_broadcast(peer.ip) {
            return Err(Errno::NetworkUnreachable);
        }
        self.ensure_port(socket, !peer.ip.is_loopback())?;
        self.sockets[socket].peer = Some(peer);
        let local = match self.source_for(socket, peer.ip) {
            Err(Errno::Again) => {
                self.await_address(Awaiting::Connection(socket))?;
                self.sockets[socket].role = Role::AwaitingAddress;
                return Ok(());
            }
            source => End { ip: source?, port: self.sockets[socket].local.port },
        };
        // A socket would otherwise answer its own SYN.
        if peer.port == 0 || local == peer {
            return Err(Errno::ConnectionRefused);
        }
        self.attach(socket, Flow { local, peer })?;
        self.serve_now(socket);
        Ok(())
    }

    fn attach(&mut self, socket: Socket, flow: Flow) -> Result<&mut Connection, Errno> {
        if self.flows.find(&flow).is_some() {
            return Err(Errno::AddressNotAvailable);
        }
        let link = self.ethernet.as_ref().filter(|_| !self.is_own(flow.peer.ip));
        let mtu = link.map_or(LOOPBACK_MTU, |ethernet| ethernet.routes.path_mtu(flow.peer.ip, self.now));
        let (is_local, first_sequence) = (link.is_none(), self.secret.draw() as u32);
        self.flows.add(flow, socket)?;
        let buffers = self.budget.promise().inspect_err(|_| self.flows.remove(&flow))?;
        let mut connection = Box::new(Connection::new(flow, is_local, mtu, first_sequence, buffers));
        let entry = &mut self.sockets[socket];
        connection.tune(&entry.tuning, &mut self.budget);
        (entry.local, entry.peer, entry.role) = (flow.local, Some(flow.peer), Role::Connection(connection));
        self.sockets.connection(socket)
    }

    /// Answers a SYN. If there is no room, the peer will send it again.
    pub(crate) fn welcome(
        &mut self,
        listener: Socket,
        flow: Flow,
        syn: &Header,
        marks: Marks,
    ) -> Result<(), Errno> {
        let Listener { backlog, half_open, established } = self.sockets.listener(listener)?;
        half_open.try_reserve(1).and(established.try_reserve(half_open.len() + 1))?;
        if established.len() > *backlog {
            return Err(Errno::Again);
        }
        if half_open.len() == MOST_HALF_OPEN {
            // Peers that never finish must not keep out those that do.
            let oldest = half_open[0];
            self.end_handshake(oldest)?;
            self.close_socket(oldest, true);
        }
        let socket = self.sockets.add(self.sockets[listener].family, Protocol::Tcp, None)?;
        (self.sockets[socket].tuning, self.sockets[socket].is_bound) = (self.sockets[listener].tuning, true);
        match self.attach(socket, flow) {
            Ok(connection) => {
                connection.listener = Some(listener);
                connection.take_syn(syn, marks);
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
            Role::AwaitingAddress => return Err(Errno::Again),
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
        self.flows.remove(&connection.flow);
        if connection.needs_time_wait() {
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
                connection.close(resets, self.now);
                // Its share of a binary grows as others let go of it.
                if let bytes @ 1.. = connection.sender.queue.len().max(connection.sender.queue.held()) {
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
            Role::Datagrams(inbox) => take(&mut inbox.memberships)
                .into_iter()
                .for_each(|membership| self.count_member(membership, false)),
            _ => {}
        }
        self.free(socket);
    }

    fn end_role(&mut self, socket: Socket) {
        if let Role::Connection(connection) = replace(&mut self.sockets[socket].role, Role::Unconnected) {
            self.budget.release(&connection.sender.buffer);
            self.budget.release(&connection.receiver.buffer);
        }
    }

    fn free(&mut self, socket: Socket) {
        self.end_role(socket);
        self.sockets.remove(socket);
    }
}
