//! Datagrams. Those for this machine go straight to their socket.

use alloc::collections::VecDeque;
use alloc::vec::Vec;
use core::net::SocketAddrV4;

use sunbeam_platform::Errno;
use sunbeam_platform::network::{Datagram, Protocol, Socket};

use crate::Stack;
use crate::table::Role;

const LONGEST_DATAGRAM: usize = 65507;

#[derive(Default)]
pub struct Inbox {
    datagrams: VecDeque<Datagram>,
    pub bytes: usize,
    /// What ICMP said of the peer.
    error: Option<Errno>,
}

impl Inbox {
    fn cost(datagram: &Datagram) -> usize {
        size_of::<Datagram>() + datagram.bytes.len()
    }

    pub fn take(&mut self) -> Result<Datagram, Errno> {
        self.error.take().map_or(Ok(()), Err)?;
        self.datagrams.pop_front().inspect(|datagram| self.bytes -= Inbox::cost(datagram)).ok_or(Errno::Again)
    }

    fn put(&mut self, from: SocketAddrV4, time_to_live: u8, bytes: &[u8]) -> Result<(), Errno> {
        self.datagrams.try_reserve(1)?;
        let datagram = Datagram { from, time_to_live, bytes: copy(bytes)? };
        self.bytes += Inbox::cost(&datagram);
        self.datagrams.push_back(datagram);
        Ok(())
    }
}

pub fn copy(bytes: &[u8]) -> Result<Vec<u8>, Errno> {
    let mut copy = Vec::new();
    copy.try_reserve_exact(bytes.len()).or(Err(Errno::NoBuffers))?;
    copy.extend_from_slice(bytes);
    Ok(copy)
}

impl Stack {
    pub(crate) fn inbox(&mut self, socket: Socket) -> Result<&mut Inbox, Errno> {
        match &mut self.sockets[socket].role {
            Role::Datagrams(inbox) => Ok(inbox),
            _ => Err(Errno::Invalid),
        }
    }

    pub(crate) fn choose_peer(&mut self, socket: Socket, peer: SocketAddrV4) -> Result<(), Errno> {
        self.ensure_bound(socket)?;
        match self.source_for(self.sockets[socket].local, *peer.ip()) {
            Ok(local) => self.sockets[socket].local = local,
            Err(Errno::Again) => {}
            Err(errno) => return Err(errno),
        }
        self.sockets[socket].peer = Some(peer);
        Ok(())
    }

    pub(crate) fn send_datagram(
        &mut self,
        socket: Socket,
        to: SocketAddrV4,
        bytes: &[u8],
    ) -> Result<(), Errno> {
        self.inbox(socket)?.error.take().map_or(Ok(()), Err)?;
        self.ensure_bound(socket)?;
        let (bound, tuning) = (self.sockets[socket].local, self.sockets[socket].tuning);
        let is_broadcast = self.is_broadcast(*to.ip());
        let from = match self.source_for(bound, *to.ip()) {
            _ if to.port() == 0 => Err(Errno::Invalid),
            _ if bytes.len() > LONGEST_DATAGRAM => Err(Errno::MessageSize),
            _ if is_broadcast && !tuning.broadcast => Err(Errno::Access),
            Err(Errno::Again) => Ok(bound),
            outcome => outcome,
        }?;
        let is_local = self.is_own(*to.ip());
        if !is_local {
            self.send_through_link(from.port(), to, tuning.time_to_live, bytes)?;
        }
        let is_taken = (is_local || is_broadcast) && self.take_datagram(from, to, tuning.time_to_live, bytes);
        if is_local && !is_taken {
            self.refuse(from, to, Errno::ConnectionRefused);
        }
        Ok(())
    }

    /// Tells whether a socket is there for it. One whose buffer is full drops it.
    pub(crate) fn take_datagram(
        &mut self,
        from: SocketAddrV4,
        to: SocketAddrV4,
        ttl: u8,
        bytes: &[u8],
    ) -> bool {
        let listens = |&socket: &Socket| self.sockets[socket].peer.is_none_or(|peer| peer == from);
        let mut receivers: Vec<_> = self.bound_to(Protocol::Udp, to).filter(listens).collect();
        if !self.is_broadcast(*to.ip()) {
            // The socket that asked for it most exactly.
            receivers.sort_by_key(|&socket| {
                (self.sockets[socket].peer.is_none(), self.sockets[socket].local.ip().is_unspecified())
            });
            receivers.truncate(1);
        }
        for &socket in &receivers {
            let room = self.sockets[socket].tuning.receive_buffer;
            if self
                .inbox(socket)
                .is_ok_and(|inbox| inbox.bytes <= room && inbox.put(from, ttl, bytes).is_ok())
            {
                self.tell_owner(socket);
            }
        }
        !receivers.is_empty()
    }

    /// A socket hears that its datagram was refused only if it has chosen that peer.
    pub(crate) fn refuse(&mut self, from: SocketAddrV4, to: SocketAddrV4, errno: Errno) {
        let sender = self.bound_to(Protocol::Udp, from).find(|&socket| self.sockets[socket].peer == Some(to));
        if let Some(socket) = sender {
            _ = self.inbox(socket).map(|inbox| inbox.error = Some(errno));
            self.tell_owner(socket);
        }
    }
}
