//! One end of a TCP connection: smoltcp's state machine, with the errors and the patience of a BSD socket.

use alloc::vec::Vec;

use smoltcp::iface::{SocketHandle, SocketSet};
use smoltcp::socket::tcp::{self, CongestionControl, SocketBuffer, State};
use sunbeam_platform::network::{Protocol, Socket, Tuning};
use sunbeam_platform::{ByteQueue, Errno};

use crate::flows::Flow;
use crate::path::{Path, buffer, set_of_one};
use crate::time::{MILLISECOND, NEVER, SECOND, duration};

const ACK_DELAY: u64 = 10 * MILLISECOND;
const KEEP_ALIVE_INTERVAL: u64 = 30 * SECOND;

// How long a peer that owes an answer may be silent.
const PATIENCE: u64 = 120 * SECOND;
const PATIENCE_WHEN_HALF_OPEN: u64 = 15 * SECOND;
const PATIENCE_WHEN_CLOSED: u64 = 60 * SECOND;

/// Programs count on the loopback to take much more than a send buffer before the peer reads. So this
/// much of its queue is not reported, unless the buffer's size was chosen.
const LOOPBACK_SLACK: usize = 256 << 10;

pub struct Connection {
    pub set: SocketSet<'static>,
    pub flow: Flow,
    pub is_local: bool,
    pub buffer_bytes: usize,
    /// The listener that waits for its handshake.
    pub listener: Option<Socket>,
    /// Whether segments still reach it.
    pub is_attached: bool,
    /// Its owner has closed it.
    pub is_orphan: bool,
    pub is_stirred: bool,
    /// When its entry among the timers is due.
    pub queued_for: u64,
    pub was_established: bool,
    /// What waits for room in the send buffer.
    pub queue: ByteQueue,
    slack: usize,
    writing_ended: bool,
    reading_ended: bool,
    peer_ended: bool,
    /// Why it broke, until someone has been told.
    error: Option<Errno>,
    gives_up_at: u64,
}

impl Connection {
    pub fn new(flow: Flow, is_local: bool, send_buffer: usize, receive_buffer: usize) -> Result<Self, Errno> {
        let [incoming, outgoing] = [buffer(receive_buffer)?, buffer(send_buffer)?].map(SocketBuffer::new);
        let mut tcp = tcp::Socket::new(incoming, outgoing);
        tcp.set_ack_delay(Some(duration(ACK_DELAY)));
        tcp.set_congestion_control(if is_local { CongestionControl::None } else { CongestionControl::Reno });
        Ok(Connection {
            set: set_of_one(tcp)?,
            flow,
            is_local,
            buffer_bytes: send_buffer + receive_buffer,
            listener: None,
            is_attached: true,
            is_orphan: false,
            is_stirred: false,
            queued_for: NEVER,
            was_established: false,
            queue: ByteQueue::default(),
            slack: 0,
            writing_ended: false,
            reading_ended: false,
            peer_ended: false,
            error: None,
            gives_up_at: NEVER,
        })
    }

    #[inline]
    pub fn tcp(&mut self) -> &mut tcp::Socket<'static> {
        self.set.get_mut(SocketHandle::default())
    }

    pub fn tune(&mut self, tuning: &Tuning) {
        let is_local = self.is_local;
        let is_usual = tuning.send_buffer == Tuning::usual(Protocol::Tcp).send_buffer;
        self.slack = if is_local && is_usual { LOOPBACK_SLACK } else { 0 };
        let tcp = self.tcp();
        tcp.set_nagle_enabled(!tuning.no_delay && !is_local);
        tcp.set_keep_alive((tuning.keep_alive && !is_local).then_some(duration(KEEP_ALIVE_INTERVAL)));
        tcp.set_hop_limit(Some(tuning.time_to_live.max(1)));
    }

    pub fn take_error(&mut self) -> Option<Errno> {
        self.error.take()
    }

    pub fn send(&mut self, bytes: &mut ByteQueue) -> Result<(), Errno> {
        if self.writing_ended || !self.tcp().may_send() {
            return Err(self.error.take().unwrap_or(Errno::BrokenPipe));
        }
        if self.queue.is_empty() {
            bytes.offer(|bytes| self.tcp().send_slice(bytes).unwrap_or(0));
        }
        if bytes.is_empty() { Ok(()) } else { self.queue.append(bytes).or(Err(Errno::NoMemory)) }
    }

    pub fn queued(&mut self) -> Result<usize, Errno> {
        if !self.queue.is_empty() && !self.tcp().may_send() {
            self.queue = ByteQueue::default();
            return Err(self.error.take().unwrap_or(Errno::BrokenPipe));
        }
        Ok(self.queue.len().saturating_sub(self.slack))
    }

    pub fn receive(&mut self, bytes: &mut Vec<u8>, limit: usize) -> Result<usize, Errno> {
        let count = self.tcp().recv_queue().min(limit);
        if count == 0 {
            let is_over = self.peer_ended || self.reading_ended || !self.is_attached;
            return match self.error.take_if(|_| !self.peer_ended) {
                Some(errno) => Err(errno),
                None if is_over => Ok(0),
                None => Err(Errno::Again),
            };
        }
        bytes.try_reserve(count).or(Err(Errno::NoMemory))?;
        let end = bytes.len() + count;
        while bytes.len() < end {
            let taken = self.tcp().recv(|piece| {
                let piece = &piece[..piece.len().min(end - bytes.len())];
                bytes.extend_from_slice(piece);
                (piece.len(), ())
            });
            taken.or(Err(Errno::NotConnected))?;
        }
        Ok(count)
    }

    pub fn shut_down(&mut self, reading: bool, writing: bool) {
        self.reading_ended |= reading;
        self.writing_ended |= writing;
    }

    pub fn close(&mut self, resets: bool) {
        (self.is_orphan, self.writing_ended, self.gives_up_at) = (true, true, NEVER);
        if resets || !self.was_established {
            self.abort(Errno::ConnectionReset);
        }
    }

    pub fn abort(&mut self, errno: Errno) {
        self.error = Some(errno);
        if self.is_orphan {
            self.queue = ByteQueue::default();
        }
        self.tcp().abort();
    }

    /// Takes a segment, and tells whether the owner has news.
    #[inline]
    pub fn take(&mut self, path: &mut Path, now: u64, frame: &[u8]) -> bool {
        let (before, unacknowledged) = (self.tcp().state(), self.tcp().send_queue());
        path.receive(now, frame, &mut self.set);
        let state = self.tcp().state();
        // Answering probes of a full window does not keep an orphan alive.
        if !self.is_orphan || self.tcp().send_queue() < unacknowledged {
            self.gives_up_at = NEVER;
        }
        if state != before {
            self.change_state(before, state);
        }
        state != before || self.tcp().can_recv() || !self.queue.is_empty()
    }

    fn change_state(&mut self, before: State, state: State) {
        match (before, state) {
            (State::LastAck, State::Closed) => {}
            (State::SynSent, State::Closed) => self.error = Some(Errno::ConnectionRefused),
            (State::CloseWait, State::Closed) => self.error = Some(Errno::BrokenPipe),
            (_, State::Closed) => self.error = Some(Errno::ConnectionReset),
            (_, State::Established) => self.was_established = true,
            (_, State::CloseWait | State::Closing | State::TimeWait) => {
                (self.was_established, self.peer_ended) = (true, true)
            }
            _ => {}
        }
    }

    /// Gives smoltcp whatever it can now send, and tells when it next has something to do.
    #[inline]
    pub fn prepare(&mut self, path: &mut Path, now: u64) -> u64 {
        let tcp: &mut tcp::Socket = self.set.get_mut(SocketHandle::default());
        if !self.queue.is_empty() {
            self.queue.offer(|bytes| tcp.send_slice(bytes).unwrap_or(0));
        }
        if self.writing_ended {
            return self.prepare_to_end(path, now);
        }
        path.due(now, &self.set)
    }

    fn prepare_to_end(&mut self, path: &mut Path, now: u64) -> u64 {
        if self.is_orphan && self.tcp().can_recv() && self.tcp().is_open() {
            // The peer must learn that nobody read it.
            self.abort(Errno::ConnectionReset);
        } else if self.queue.is_empty() {
            self.tcp().close();
        }
        let due = path.due(now, &self.set);
        if due != NEVER || !matches!(self.tcp().state(), State::FinWait1 | State::Closing | State::LastAck) {
            return due;
        }
        // smoltcp stops its timer when duplicate ACKs ask for a lone FIN. A probe sends the FIN again.
        self.tcp().set_keep_alive(Some(duration(KEEP_ALIVE_INTERVAL)));
        path.due(now, &self.set)
    }

    /// When the peer's silence will have lasted too long.
    #[inline]
    pub fn gives_up_at(&mut self, now: u64) -> u64 {
        if self.is_local && self.was_established {
            return NEVER;
        }
        let is_orphan = self.is_orphan;
        let tcp = self.tcp();
        let patience = match tcp.state() {
            _ if is_orphan => PATIENCE_WHEN_CLOSED,
            State::SynReceived => PATIENCE_WHEN_HALF_OPEN,
            State::Established | State::CloseWait | State::FinWait2
                if tcp.send_queue() == 0 && tcp.keep_alive().is_none() =>
            {
                return NEVER;
            }
            _ => PATIENCE,
        };
        self.gives_up_at = self.gives_up_at.min(now + patience);
        self.gives_up_at
    }

    /// Whether it has nothing more to send, given when smoltcp would next act.
    #[inline]
    pub fn is_over(&mut self, now: u64, due: u64) -> bool {
        match self.tcp().state() {
            // A reset in the handshake makes smoltcp listen again.
            State::Closed | State::Listen => true,
            State::TimeWait => due > now + ACK_DELAY,
            _ => false,
        }
    }
}
