//! One end of a TCP connection, with the errors and the patience of a BSD socket.
//!
//! It knows no link and no clock. It takes headers and payloads, and is asked for the next segment to send.

mod congestion;
mod flight;
mod header;
mod input;
mod output;
mod receiver;
mod round_trip;
mod sender;

use alloc::vec::Vec;

use smoltcp::wire::{IPV4_HEADER_LEN, IPV6_HEADER_LEN, TCP_HEADER_LEN};
use sunbeam_platform::network::{KeepAlive, Marks, Socket, Tuning};
use sunbeam_platform::{ByteQueue, Errno};

pub use header::{Header, LONGEST_HEADER, flag};
pub use input::Effect;
use receiver::Receiver;
use sender::{Ending, Pushing, Sender};

use crate::budget::{Budget, Buffer};
use crate::flows::Flow;
use crate::time::{MILLISECOND, NEVER};

/// What each buffer of a connection over the loopback may hold beyond its size, unless that was chosen.
const LOOPBACK_SLACK: usize = 128 << 10;
/// A receive buffer grows when it is emptied within this time, or within a few round trips.
const QUICK_READING: u64 = 100 * MILLISECOND;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    SynSent,
    SynReceived,
    /// The two halves know whether they have ended.
    Open,
    Closed,
}

pub struct Connection {
    pub flow: Flow,
    pub is_local: bool,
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
    pub marks: Marks,
    pub peer_marks: Marks,
    pub sender: Sender,
    pub receiver: Receiver,
    phase: Phase,
    /// By how many bits the peer's windows are shifted, if it scales them.
    peer_scale: Option<u8>,
    /// The place of the segment that last gave the peer's window.
    window_given_at: i64,
    reading_ended: bool,
    /// Its owner left input unread, so it ends with a reset. That waits until the output is delivered.
    ends_rudely: bool,
    ended_first: bool,
    owes_reset: bool,
    owes_probe: bool,
    /// Why it broke, until someone has been told.
    error: Option<Errno>,
    /// The reason to give if the peer stays silent.
    suspicion: Errno,
    /// Since when the peer has owed an answer.
    waiting_since: u64,
    heard_at: u64,
    next_challenge: u64,
    keep_alive: Option<KeepAlive>,
    unanswered_probes: u8,
    /// How much the owner has read since when.
    reading: (usize, u64),
}

impl Connection {
    /// It will send a SYN, or answer one that it is given first.
    pub fn new(
        flow: Flow,
        is_local: bool,
        mtu: usize,
        first_sequence: u32,
        [sending, receiving]: [Buffer; 2],
    ) -> Connection {
        let sizes = [mtu, if flow.peer.ip.is_v4() { 576 } else { 1280 }].map(|mtu| segment_size(&flow, mtu));
        Connection {
            flow,
            is_local,
            listener: None,
            is_attached: true,
            is_orphan: false,
            is_stirred: false,
            queued_for: NEVER,
            was_established: false,
            marks: Marks::USUAL,
            peer_marks: Marks::USUAL,
            sender: Sender::new(sending, first_sequence, sizes, is_local),
            receiver: Receiver::new(receiving),
            phase: Phase::SynSent,
            peer_scale: None,
            window_given_at: 0,
            reading_ended: false,
            ends_rudely: false,
            ended_first: false,
            owes_reset: false,
            owes_probe: false,
            error: None,
            suspicion: Errno::TimedOut,
            waiting_since: NEVER,
            heard_at: 0,
            next_challenge: 0,
            keep_alive: None,
            unanswered_probes: 0,
            reading: (0, 0),
        }
    }

    pub fn tune(&mut self, tuning: &Tuning, budget: &mut Budget) {
        let slack = if self.is_local { LOOPBACK_SLACK } else { 0 };
        budget.choose(&mut self.sender.buffer, tuning.send_buffer, slack);
        budget.choose(&mut self.receiver.buffer, tuning.receive_buffer, slack);
        self.sender.pushing = match tuning {
            Tuning { no_push: true, .. } => Pushing::Corked,
            Tuning { no_delay: false, .. } if !self.is_local => Pushing::Nagle,
            _ => Pushing::AtOnce,
        };
        self.keep_alive = tuning.keep_alive.filter(|_| !self.is_local);
        self.marks = tuning.marks.unwrap_or(Marks::USUAL);
        self.announce_room();
    }

    pub fn held(&self) -> usize {
        size_of::<Connection>()
            + self.sender.queue.held()
            + self.sender.flight.length()
            + self.receiver.held()
    }

    pub fn take_error(&mut self) -> Option<Errno> {
        self.error.take()
    }

    #[inline]
    fn check_writing(&mut self) -> Result<(), Errno> {
        match self.phase {
            Phase::Open if self.sender.ending == Ending::No => Ok(()),
            Phase::SynSent | Phase::SynReceived => Err(Errno::NotConnected),
            _ => Err(self.error.take().unwrap_or(Errno::BrokenPipe)),
        }
    }

    #[inline]
    pub fn send(&mut self, bytes: &mut ByteQueue) -> Result<(), Errno> {
        self.check_writing()?;
        self.sender.queue.append(bytes).or(Err(Errno::NoMemory))
    }

    #[inline]
    fn beyond_buffer(&self) -> usize {
        (self.sender.queue.len() + self.sender.flight.length())
            .saturating_sub(self.sender.buffer.capacity())
            .min(self.sender.queue.len())
    }

    #[inline]
    pub fn queued(&mut self) -> Result<usize, Errno> {
        match self.beyond_buffer() {
            1.. if self.phase == Phase::Closed => {
                self.sender.discard();
                self.check_writing().and(Ok(0))
            }
            bytes => Ok(bytes),
        }
    }

    pub fn room(&mut self) -> Result<usize, Errno> {
        self.check_writing().map(|()| self.sender.buffer.capacity().saturating_sub(self.sender.undelivered()))
    }

    #[inline]
    pub fn may_send(&self) -> bool {
        self.phase == Phase::Closed || 3 * self.sender.undelivered() <= 2 * self.sender.buffer.capacity()
    }

    #[inline]
    pub fn readable(&self) -> Option<usize> {
        let is_over = self.receiver.has_ended() || self.reading_ended || self.phase == Phase::Closed;
        Some(self.receiver.bytes.len()).filter(|&count| count > 0 || is_over)
    }

    #[inline]
    pub fn receive(&mut self, bytes: &mut Vec<u8>, limit: usize) -> Result<usize, Errno> {
        let count = self.readable().ok_or(Errno::Again)?.min(limit);
        if count == 0 {
            return self.error.take_if(|_| !self.receiver.has_ended()).map_or(Ok(0), Err);
        }
        bytes.try_reserve(count).or(Err(Errno::NoMemory))?;
        self.receiver.bytes.drain(count, |piece| bytes.extend_from_slice(piece));
        Ok(count)
    }

    /// Tells whether the peer is to hear of the room that it has made.
    #[inline]
    pub fn note_reading(&mut self, count: usize, now: u64, budget: &mut Budget) -> bool {
        self.reading.0 += count;
        let Receiver { buffer, bytes, .. } = &mut self.receiver;
        if self.reading.0 >= buffer.capacity() {
            let is_quick =
                now - self.reading.1 < QUICK_READING.max(4 * self.sender.flight.round_trip.smoothed);
            if is_quick && bytes.is_empty() && buffer.may_grow() {
                budget.double(buffer);
            }
            self.reading = (0, now);
        }
        self.announce_room()
    }

    #[inline]
    fn announce_room(&mut self) -> bool {
        let has_room = self.phase == Phase::Open && self.receiver.has_new_room(self.sender.segment_size);
        if has_room {
            self.receiver.ack_due = 0;
        }
        has_room
    }

    pub fn shut_down(&mut self, reading: bool, writing: bool) {
        self.reading_ended |= reading;
        if writing && self.sender.ending == Ending::No {
            (self.sender.ending, self.ended_first) = (Ending::Asked, !self.receiver.has_ended());
        }
    }

    pub fn close(&mut self, resets: bool, now: u64) {
        (self.is_orphan, self.waiting_since, self.ends_rudely) = (true, now, !self.receiver.bytes.is_empty());
        self.receiver.discard();
        if resets || self.phase != Phase::Open {
            return self.abort(Errno::ConnectionReset);
        }
        self.sender.pushing = Pushing::AtOnce;
        self.shut_down(true, !self.ends_rudely);
        // A peer that waits for room then sends more, and learns that nobody reads it.
        self.announce_room();
    }

    pub fn abort(&mut self, errno: Errno) {
        self.owes_reset |= matches!(self.phase, Phase::SynReceived | Phase::Open);
        self.fail(errno);
    }

    /// What its owner has queued stays until that has heard.
    fn fail(&mut self, errno: Errno) {
        (self.phase, self.error) = (Phase::Closed, Some(errno));
        if self.is_orphan || self.beyond_buffer() == 0 {
            self.sender.discard();
        }
    }

    pub fn needs_time_wait(&self) -> bool {
        self.ended_first && self.error.is_none() && !self.is_local
    }

    /// Whether it has nothing more to send. A last reset that finds the link full is not waited for long.
    #[inline]
    pub fn is_over(&mut self, now: u64) -> bool {
        let is_done =
            self.sender.ending == Ending::Sent && self.sender.undelivered() == 0 && self.receiver.has_ended();
        if is_done && self.receiver.ack_due == NEVER {
            self.phase = Phase::Closed;
        }
        self.phase == Phase::Closed && (!self.owes_reset || self.gives_up_at() <= now)
    }
}

fn segment_size(flow: &Flow, mtu: usize) -> usize {
    mtu - TCP_HEADER_LEN - if flow.peer.ip.is_v4() { IPV4_HEADER_LEN } else { IPV6_HEADER_LEN }
}
