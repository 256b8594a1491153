//! The sending half of a connection: what to send next, and when to send it again.

use alloc::vec::Vec;
use core::mem::take;

use sunbeam_platform::ByteQueue;

use super::congestion::Congestion;
use super::flight::{Fate, Flight, OVERTAKERS};
use super::header::Numbering;
use super::round_trip::RoundTrip;
use super::{Header, flag};
use crate::budget::Buffer;
use crate::time::{MILLISECOND, NEVER};

/// A lost tail is first sought by so many quick probes, which leave the window as it is.
const PROBES: u8 = 2;
const LEAST_PROBE_DELAY: u64 = 2 * MILLISECOND;
/// A peer may hold back the acknowledgement of a lone segment.
const PEER_ACK_DELAY: u64 = 50 * MILLISECOND;
/// After so many time-outs, a router may be dropping long packets without a word.
const BLACK_HOLE_TIMEOUTS: u8 = 3;
const LONGEST_CORKING: u64 = 200 * MILLISECOND;

/// When a segment that is not full may leave.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pushing {
    AtOnce,
    /// Once no other short one is under way.
    Nagle,
    Corked,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    No,
    /// A FIN follows the queue.
    Asked,
    Sent,
}

pub struct Sender {
    /// What has never been sent.
    pub queue: ByteQueue,
    pub buffer: Buffer,
    pub flight: Flight,
    pub numbering: Numbering,
    congestion: Congestion,
    pub segment_size: usize,
    /// What every path of its family carries.
    pub safe_size: usize,
    /// Where the peer's window ends.
    pub edge: i64,
    pub largest_window: i64,
    pub uses_sack: bool,
    /// Without SACK, each repeated acknowledgement stands for a segment that has arrived.
    repeats: usize,
    pub pushing: Pushing,
    /// The end of the last short segment.
    short_end: i64,
    pub ending: Ending,
    /// The next retransmission need not wait for the window.
    is_urgent: bool,
    /// Probes and time-outs since the last progress.
    probes: u8,
    pub timeouts: u8,
    retry_at: u64,
    losses_due: u64,
    uncork_at: u64,
}

impl Sender {
    pub fn new(
        buffer: Buffer,
        first_sequence: u32,
        [segment_size, safe_size]: [usize; 2],
        is_local: bool,
    ) -> Sender {
        let mut flight = Flight::new(RoundTrip::new(is_local));
        flight.add(Vec::new(), flag::SYN);
        Sender {
            queue: ByteQueue::default(),
            buffer,
            flight,
            numbering: Numbering(first_sequence),
            congestion: Congestion::NEW,
            segment_size,
            safe_size,
            edge: 0,
            largest_window: 0,
            uses_sack: false,
            repeats: 0,
            pushing: Pushing::Nagle,
            short_end: 0,
            ending: Ending::No,
            is_urgent: false,
            probes: 0,
            timeouts: 0,
            retry_at: NEVER,
            losses_due: NEVER,
            uncork_at: NEVER,
        }
    }

    /// With the place of a FIN.
    #[inline]
    pub fn undelivered(&self) -> usize {
        self.queue.len() + self.flight.length() + usize::from(self.ending == Ending::Asked)
    }

    #[inline]
    pub fn has_work(&self) -> bool {
        !self.queue.is_empty() || self.ending == Ending::Asked || self.flight.count(Fate::Lost) > 0
    }

    /// Whether only the size of its buffer holds it back.
    #[inline]
    pub fn is_cramped(&self) -> bool {
        2 * self.flight.length() > self.buffer.capacity()
    }

    #[inline]
    pub fn payload(&self, index: Option<usize>) -> &[u8] {
        index.map_or(&[], |index| &self.flight.segments[index].bytes)
    }

    pub fn discard(&mut self) {
        (self.queue, self.ending) = (ByteQueue::default(), Ending::Sent);
        self.flight.clear();
        (self.retry_at, self.losses_due, self.uncork_at) = (NEVER, NEVER, NEVER);
    }

    /// The index in the flight of the segment to send now.
    #[inline]
    pub fn choose(&mut self, now: u64) -> Option<usize> {
        let under_way = self.flight.count(Fate::UnderWay).saturating_sub(self.repeats);
        if !take(&mut self.is_urgent) && under_way >= self.congestion.window {
            return None;
        }
        let index = if self.flight.count(Fate::Lost) > 0 { self.first_lost()? } else { self.cut(now)? };
        self.flight.note_sending(index, now);
        // New data must not put off the time-out of the old.
        if self.retry_at == NEVER || self.probes == 0 && self.timeouts == 0 && self.uses_sack {
            self.retry_at = now + self.patience();
        }
        Some(index)
    }

    #[inline(never)]
    fn first_lost(&mut self) -> Option<usize> {
        let index = self.flight.segments.iter().position(|segment| segment.fate == Fate::Lost)?;
        if self.flight.segments[index].bytes.len() > self.segment_size {
            self.flight.split(index, self.segment_size)?;
        }
        Some(index)
    }

    /// Makes a segment from the front of the queue.
    #[inline]
    fn cut(&mut self, now: u64) -> Option<usize> {
        let room = (self.edge - self.flight.next).max(0) as usize;
        let room = room.min(self.buffer.capacity().saturating_sub(self.flight.length()));
        let length = self.queue.len().min(self.segment_size).min(room);
        let (is_all, is_idle) = (length == self.queue.len(), self.flight.segments.is_empty());
        let ends = is_all && self.ending == Ending::Asked;
        let may_go = match self.pushing {
            _ if ends || length == self.segment_size => true,
            _ if length == 0 => false,
            // A sliver of window is left to grow, if an acknowledgement is coming.
            _ if !is_all => is_idle || 2 * length as i64 >= self.largest_window,
            Pushing::AtOnce => true,
            Pushing::Nagle => self.short_end <= self.flight.oldest,
            Pushing::Corked => {
                self.uncork_at = self.uncork_at.min(now + LONGEST_CORKING);
                self.uncork_at <= now
            }
        };
        let mut bytes = Vec::new();
        if !may_go || bytes.try_reserve_exact(length).and(self.flight.segments.try_reserve(1)).is_err() {
            if is_idle && !self.queue.is_empty() && self.retry_at == NEVER && self.uncork_at == NEVER {
                self.retry_at = now + self.flight.round_trip.timeout(self.timeouts);
            }
            return None;
        }
        self.queue.drain(length, |piece| bytes.extend_from_slice(piece));
        if is_idle {
            (self.retry_at, self.timeouts) = (NEVER, 0);
        }
        let index =
            self.flight.add(bytes, if ends { flag::FIN } else { 0 } | if is_all { flag::PSH } else { 0 });
        self.uncork_at = NEVER;
        if ends {
            self.ending = Ending::Sent;
        } else if length < self.segment_size {
            self.short_end = self.flight.next;
        }
        Some(index)
    }

    #[inline]
    fn probes_next(&self) -> bool {
        self.uses_sack && self.probes < PROBES && self.timeouts == 0 && self.flight.oldest > 0
    }

    /// How long to wait for an answer.
    #[inline]
    fn patience(&self) -> u64 {
        let timeout = self.flight.round_trip.timeout(self.timeouts);
        let is_lone = self.flight.segments.len() == 1 && self.probes == 0 && self.queue.is_empty();
        let probe_delay =
            2 * self.flight.round_trip.smoothed + if is_lone { PEER_ACK_DELAY } else { LEAST_PROBE_DELAY };
        if self.probes_next() { timeout.min(probe_delay << self.probes) } else { timeout }
    }

    /// Takes an acknowledgement that lies in the flight. Tells whether the flight has moved on.
    #[inline]
    pub fn take_ack(&mut self, place: i64, header: &Header, is_repeat: bool, now: u64) -> bool {
        let (before, has_moved) = (self.flight.segments.len(), place > self.flight.oldest);
        if before == 0 {
            return false;
        }
        let was_recovering = self.congestion.is_recovering(self.flight.oldest);
        let mut delivered = self.flight.acknowledge(place, now);
        for &(start, end) in header.blocks.iter().flatten() {
            let [start, end] = [start, end].map(|number| self.numbering.place(number, place));
            delivered += self.flight.acknowledge_block(start..end, now);
        }
        if 2 * before >= self.congestion.window {
            self.congestion.grow(delivered, place);
        }
        if !self.uses_sack {
            self.count_repeat(has_moved, is_repeat, delivered);
        } else if was_recovering || self.probes > 0 || self.flight.count(Fate::Arrived) > 0 {
            self.find_losses(now);
        }
        if has_moved || delivered > 0 {
            (self.probes, self.timeouts) = (0, 0);
            self.retry_at = if self.flight.segments.is_empty() { NEVER } else { now + self.patience() };
        }
        has_moved
    }

    /// NewReno, for a peer without SACK.
    fn count_repeat(&mut self, has_moved: bool, is_repeat: bool, delivered: usize) {
        let most = self.flight.segments.len().saturating_sub(1);
        self.repeats =
            (self.repeats + usize::from(is_repeat)).saturating_sub(delivered.saturating_sub(1)).min(most);
        let is_lost = match self.congestion.is_recovering(self.flight.oldest) {
            true => has_moved && self.timeouts == 0,
            false if has_moved => {
                self.repeats = 0;
                false
            }
            false => is_repeat && self.repeats >= OVERTAKERS.min(most).max(1),
        };
        if is_lost && self.flight.segments.front().is_some_and(|first| first.fate == Fate::UnderWay) {
            self.flight.set_fate(0, Fate::Lost);
            self.congestion.note_loss(self.flight.oldest, self.flight.next);
            self.is_urgent = true;
        }
    }

    fn find_losses(&mut self, now: u64) {
        let has_found;
        (has_found, self.losses_due) = self.flight.find_losses(now);
        self.is_urgent |= has_found && self.congestion.note_loss(self.flight.oldest, self.flight.next);
    }

    /// What was too long is sent again at once. That is no sign of congestion.
    pub fn shrink_segments(&mut self, size: usize) {
        self.segment_size = self.segment_size.min(size);
        self.flight.lose(|segment| segment.fate == Fate::UnderWay && segment.bytes.len() > size);
    }

    #[inline]
    pub fn due(&self) -> u64 {
        self.retry_at.min(self.losses_due).min(self.uncork_at)
    }

    /// Tells whether the peer is to be asked for its window.
    #[inline(never)]
    pub fn time_out(&mut self, now: u64) -> bool {
        if self.losses_due <= now {
            self.find_losses(now);
        }
        if self.retry_at > now {
            return false;
        } else if self.flight.segments.is_empty() {
            (self.retry_at, self.timeouts) = (NEVER, self.timeouts.saturating_add(1));
            return !self.queue.is_empty();
        }
        let last = self.flight.segments.iter().rposition(|segment| segment.fate == Fate::UnderWay);
        if let Some(last) = last.filter(|_| self.probes_next()) {
            self.flight.set_fate(last, Fate::Lost);
            (self.probes, self.is_urgent) = (self.probes + 1, true);
        } else {
            // The peer may have dropped even what it has reported.
            let doubts_peer = self.timeouts > 0 || self.flight.segments[0].fate == Fate::Arrived;
            self.flight.lose(|segment| doubts_peer || segment.fate == Fate::UnderWay);
            self.congestion.note_timeout(self.flight.oldest, self.flight.next);
            (self.repeats, self.timeouts) = (0, self.timeouts.saturating_add(1));
            if self.timeouts == BLACK_HOLE_TIMEOUTS && self.flight.segments[0].bytes.len() > self.safe_size {
                self.shrink_segments(self.safe_size);
            }
        }
        self.retry_at = now + self.patience();
        false
    }
}
