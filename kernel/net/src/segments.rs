//! Carries segments to their connections, and from them.

use core::mem::{replace, swap, take};
use core::net::SocketAddrV4;

use smoltcp::wire::{Ipv4Packet, TcpPacket};
use sunbeam_platform::Errno;
use sunbeam_platform::network::Socket;

use crate::Stack;
use crate::flows::Flow;
use crate::path::{Path, no_sockets};
use crate::time::{MILLISECOND, NEVER};

/// How soon to try again when the link has no room.
pub const RETRY: u64 = MILLISECOND;

/// The loopback or the link's path, leaving the other fields free.
macro_rules! path {
    ($stack:ident, $is_local:expr) => {
        match $is_local {
            true => $stack.loopback.as_deref_mut(),
            false => $stack.ethernet.as_deref_mut().map(|ethernet| &mut ethernet.path),
        }
        .ok_or(Errno::NetworkUnreachable)
    };
}

impl Stack {
    /// Takes a TCP packet, which the frame holds or is. A reply is left in the path's outbox.
    pub(crate) fn take_segment(
        &mut self,
        is_local: bool,
        frame: &[u8],
        packet: Ipv4Packet<&[u8]>,
    ) -> Result<(), Errno> {
        let segment = TcpPacket::new_checked(packet.payload()).or(Err(Errno::Invalid))?;
        let local = SocketAddrV4::new(packet.dst_addr(), segment.dst_port());
        let peer = SocketAddrV4::new(packet.src_addr(), segment.src_port());
        let Some(socket) = self.flows.find(Flow::new(local, peer)) else {
            return self.take_stray(is_local, frame, packet, local, peer);
        };
        let connection = self.sockets.connection(socket)?;
        if connection.take(path!(self, is_local)?, self.now, frame) {
            if connection.listener.is_some() && connection.was_established {
                self.end_handshake(socket)?;
            }
            self.tell_owner(socket);
        }
        self.stir(socket);
        Ok(())
    }

    #[inline(never)]
    fn take_stray(
        &mut self,
        is_local: bool,
        frame: &[u8],
        packet: Ipv4Packet<&[u8]>,
        local: SocketAddrV4,
        peer: SocketAddrV4,
    ) -> Result<(), Errno> {
        let segment = TcpPacket::new_unchecked(packet.payload());
        if segment.syn() && !segment.ack() {
            if let Some(listener) = self.listener_on(local) {
                return self.welcome(listener, local, peer, packet.into_inner());
            }
        } else if self.flows.is_in_time_wait(Flow::new(local, peer), self.now) {
            if let Some(ethernet) = self.ethernet.as_mut().filter(|_| segment.fin()) {
                ethernet.acknowledge(frame, &packet, &segment);
            }
            return Ok(());
        }
        // smoltcp answers with a reset.
        let path: &mut Path = path!(self, is_local)?;
        path.receive(self.now, frame, &mut no_sockets());
        Ok(())
    }

    /// Sends what the path has in its outbox. Over the loopback, replies follow until there is none.
    #[inline]
    fn forward(&mut self, is_local: bool) {
        if !is_local {
            return self.ethernet.iter_mut().for_each(|ethernet| ethernet.flush());
        }
        while let Some(path) = self.loopback.as_mut().filter(|path| !path.outbox.is_empty()) {
            let mut sent = replace(&mut path.outbox, take(&mut path.spare));
            if let Some(frame) = sent.take() {
                _ = self.take_segment(true, frame, Ipv4Packet::new_unchecked(frame));
            }
            self.loopback.iter_mut().for_each(|path| swap(&mut path.spare, &mut sent));
        }
    }

    pub(crate) fn stir(&mut self, socket: Socket) {
        if self.sockets.connection(socket).is_ok_and(|connection| !replace(&mut connection.is_stirred, true))
        {
            self.stirred.push_back(socket);
        }
    }

    /// Serves the stirred connections, and those that they stir.
    pub(crate) fn settle(&mut self) {
        while let Some(socket) = self.stirred.pop_front() {
            _ = self.serve(socket);
        }
    }

    pub(crate) fn serve_now(&mut self, socket: Socket) {
        self.read_clock();
        _ = self.serve(socket);
        self.settle();
    }

    /// Sends all that a connection can, and sets its timer.
    fn serve(&mut self, socket: Socket) -> Result<(), Errno> {
        let (now, mut is_stalled) = (self.now, false);
        loop {
            let has_room = self.sockets.connection(socket)?.is_local || self.link_has_room();
            let connection = self.sockets.connection(socket)?;
            connection.is_stirred = false;
            if !connection.is_attached {
                return Ok(());
            }
            let is_local = connection.is_local;
            let path: &mut Path = path!(self, is_local)?;
            let due = connection.prepare(path, now);
            if due <= now && has_room && !is_stalled {
                is_stalled = !path.produce(now, &mut connection.set);
                self.forward(is_local);
                continue;
            }
            // A reset that finds the link full waits for room.
            if (due > now || has_room) && connection.is_over(now, due) {
                return self.detach(socket);
            }
            let gives_up_at = connection.gives_up_at(now);
            if gives_up_at <= now {
                connection.abort(Errno::TimedOut);
                path.produce(now, &mut connection.set);
                self.forward(is_local);
                return self.detach(socket);
            }
            // An earlier entry is left to fire in vain, which is cheaper than moving it for every segment.
            let due = due.max(now + RETRY).min(gives_up_at);
            if due < connection.queued_for {
                self.timers.remove(&(replace(&mut connection.queued_for, due), socket));
                self.timers.insert((due, socket));
                self.ask_for_poll(due);
            }
            return Ok(());
        }
    }

    pub(crate) fn fire_timers(&mut self) {
        while self.timers.first().is_some_and(|&(due, _)| due <= self.now)
            && let Some((_, socket)) = self.timers.pop_first()
        {
            _ = self.sockets.connection(socket).map(|connection| connection.queued_for = NEVER);
            self.stir(socket);
        }
        self.settle();
    }
}
