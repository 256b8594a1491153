//! Carries segments to their connections, and from them. On the loopback they never become bytes.

use core::mem::replace;

use smoltcp::wire::IpProtocol;
use sunbeam_platform::Errno;
use sunbeam_platform::network::{ETHERNET_INDEX, LOOPBACK_INDEX, Marks, Protocol, Socket};

use crate::Stack;
use crate::ethernet::Ethernet;
use crate::flows::Flow;
use crate::ip::Envelope;
use crate::tcp::{Effect, Header, LONGEST_HEADER, flag};
use crate::time::{NEVER, RETRY};

pub const LOOPBACK_MTU: usize = 32 << 10;

impl Ethernet {
    #[inline]
    fn send_segment(&mut self, flow: &Flow, marks: Marks, header: &Header, payload: &[u8], now: u64) {
        let envelope = Envelope { marks, ..Envelope::new(flow.local.ip, flow.peer.ip, IpProtocol::Tcp) };
        // One that is lost here is sent again like any other.
        _ = self.send(&envelope, header.emit(flow, &mut [0; LONGEST_HEADER]), payload, now);
    }
}

impl Stack {
    /// Takes a segment whose checksum is right.
    #[inline]
    pub(crate) fn take_segment(
        &mut self,
        flow: &Flow,
        marks: Marks,
        header: &Header,
        payload: &[u8],
    ) -> Result<(), Errno> {
        let Some(socket) = self.flows.find(flow) else {
            return self.take_stray(flow, marks, header, payload.len());
        };
        let effect = self.sockets.connection(socket)?.take(header, marks, payload, self.now);
        self.after_segment(socket, effect, header)
    }

    fn after_segment(&mut self, socket: Socket, effect: Effect, header: &Header) -> Result<(), Errno> {
        let connection = self.sockets.connection(socket)?;
        match effect {
            Effect::None => {}
            Effect::News if connection.listener.is_some() && connection.was_established => {
                self.end_handshake(socket)?
            }
            Effect::News => self.tell_owner(socket),
            Effect::Foreign => {
                let flow = connection.flow;
                self.answer_stray(&flow, header.reset(0));
            }
        }
        self.stir(socket);
        Ok(())
    }

    #[inline(never)]
    fn take_stray(&mut self, flow: &Flow, marks: Marks, header: &Header, length: usize) -> Result<(), Errno> {
        let interface = if flow.local.ip.is_loopback() { LOOPBACK_INDEX } else { ETHERNET_INDEX };
        if header.flags & (flag::SYN | flag::ACK | flag::RST) == flag::SYN {
            if let Some(listener) = self.taker(Protocol::Tcp, *flow, interface) {
                return self.welcome(listener, *flow, header, marks);
            }
        } else if self.flows.is_in_time_wait(flow, self.now) {
            self.answer_stray(flow, header.has(flag::FIN).then(|| header.answer(flag::ACK, length)));
            return Ok(());
        }
        self.answer_stray(flow, header.reset(length));
        Ok(())
    }

    /// On the loopback that is a reset, which is never answered in turn.
    fn answer_stray(&mut self, flow: &Flow, answer: Option<Header>) {
        match answer {
            Some(header) if self.is_own(flow.peer.ip) => {
                _ = self.take_segment(&flow.reversed(), Marks::USUAL, &header, &[])
            }
            Some(header) => self
                .ethernet
                .iter_mut()
                .for_each(|it| it.send_segment(flow, Marks::USUAL, &header, &[], self.now)),
            None => {}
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
        self.heed_link();
    }

    pub(crate) fn serve_now(&mut self, socket: Socket) {
        self.read_clock();
        _ = self.serve(socket);
        self.settle();
    }

    /// Sends all that a connection can, and sets its timer.
    fn serve(&mut self, socket: Socket) -> Result<(), Errno> {
        let (now, connection) = (self.now, self.sockets.connection(socket)?);
        connection.is_stirred = false;
        if !connection.is_attached {
            return Ok(());
        }
        connection.prepare(now, &mut self.budget);
        let mut due = NEVER;
        if let Some(ethernet) = self.ethernet.as_mut().filter(|_| !connection.is_local) {
            while connection.may_have_output(now) {
                if !ethernet.has_room() {
                    due = now + RETRY;
                    break;
                }
                let Some((header, place)) = connection.next_segment(now) else { break };
                ethernet.send_segment(
                    &connection.flow,
                    connection.marks,
                    &header,
                    connection.sender.payload(place),
                    now,
                );
            }
        } else if self.serve_loopback(socket)? {
            // The answer will have come by its next turn, so it needs no timer.
            self.stir(socket);
            return Ok(());
        }
        let connection = self.sockets.connection(socket)?;
        if connection.is_over(now) {
            return self.detach(socket);
        }
        // An earlier entry is left to fire in vain, which is cheaper than moving it for every segment.
        let due = due.min(connection.due()).max(now + RETRY);
        if due < connection.queued_for {
            self.timers.remove(&(replace(&mut connection.queued_for, due), socket));
            self.timers.insert((due, socket));
            self.ask_for_poll(due);
        }
        Ok(())
    }

    /// Tells whether it sent anything.
    fn serve_loopback(&mut self, socket: Socket) -> Result<bool, Errno> {
        let mut has_sent = false;
        loop {
            let connection = self.sockets.connection(socket)?;
            let Some((header, place)) = connection.next_segment(self.now) else { return Ok(has_sent) };
            let (flow, marks, length) =
                (connection.flow.reversed(), connection.marks, connection.sender.payload(place).len());
            has_sent = true;
            if let Some(peer) = self.flows.find(&flow) {
                let [sender, receiver] = self.sockets.pair([socket, peer])?;
                let effect = receiver.take(&header, marks, sender.sender.payload(place), self.now);
                self.after_segment(peer, effect, &header)?;
            } else {
                _ = self.take_stray(&flow, marks, &header, length);
            }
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
