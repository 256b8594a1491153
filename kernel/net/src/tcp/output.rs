//! What a connection sends, and its timers.

use core::mem::take;

use sunbeam_platform::Errno;

use super::header::Offer;
use super::receiver::WINDOW_SCALE;
use super::{Connection, Header, Phase, flag};
use crate::budget::Budget;
use crate::time::{NEVER, SECOND};

// How long a peer that owes an answer may be silent.
const PATIENCE: u64 = 120 * SECOND;
const PATIENCE_WHEN_HALF_OPEN: u64 = 15 * SECOND;
const PATIENCE_WHEN_CLOSED: u64 = 60 * SECOND;

impl Connection {
    /// Does what has fallen due.
    #[inline]
    pub fn prepare(&mut self, now: u64, budget: &mut Budget) {
        if self.phase == Phase::Closed {
            return;
        } else if self.sender.is_cramped() && self.sender.buffer.may_grow() {
            budget.double(&mut self.sender.buffer);
        }
        if self.sender.due() <= now {
            self.owes_probe |= self.sender.time_out(now);
        }
        if self.probes_life_at() <= now {
            (self.owes_probe, self.unanswered_probes) = (true, self.unanswered_probes.saturating_add(1));
        }
        if self.gives_up_at() <= now || self.keep_alive.is_some_and(|it| self.unanswered_probes > it.probes) {
            self.abort(self.suspicion);
        } else if self.ends_rudely && self.sender.undelivered() == 0 {
            self.abort(Errno::ConnectionReset);
        }
    }

    #[inline]
    pub(super) fn gives_up_at(&self) -> u64 {
        self.waiting_since.saturating_add(match self.phase {
            _ if self.is_local && self.was_established => NEVER,
            Phase::Closed => SECOND,
            _ if self.is_orphan => PATIENCE_WHEN_CLOSED,
            Phase::SynReceived => PATIENCE_WHEN_HALF_OPEN,
            _ => PATIENCE,
        })
    }

    #[inline]
    fn probes_life_at(&self) -> u64 {
        self.keep_alive.filter(|_| self.phase == Phase::Open && self.sender.undelivered() == 0).map_or(
            NEVER,
            |it| {
                let probing = u64::from(self.unanswered_probes) * u64::from(it.interval_seconds);
                self.heard_at + (u64::from(it.idle_seconds) + probing) * SECOND
            },
        )
    }

    /// When it next has something to do, if no segment comes.
    #[inline]
    pub fn due(&self) -> u64 {
        self.sender.due().min(self.receiver.ack_due).min(self.gives_up_at()).min(self.probes_life_at())
    }

    #[inline]
    pub fn may_have_output(&self, now: u64) -> bool {
        match self.phase {
            Phase::Closed => self.owes_reset,
            _ => self.sender.has_work() || self.receiver.ack_due <= now || self.owes_probe,
        }
    }

    /// The next header to send, and which payload goes with it.
    #[inline]
    pub fn next_segment(&mut self, now: u64) -> Option<(Header, Option<usize>)> {
        let (owes_ack, next) = (self.receiver.ack_due <= now, self.sender.flight.next);
        if self.phase == Phase::Closed {
            return take(&mut self.owes_reset).then(|| (self.header(next, flag::RST), None));
        } else if owes_ack && self.sender.uses_sack && self.receiver.has_blocks() {
            // They go alone, so that a payload's size does not depend on them.
            return Some((Header { blocks: self.receiver.blocks(), ..self.header(next, 0) }, None));
        }
        if self.sender.has_work()
            && let Some(index) = self.sender.choose(now)
        {
            let segment = &self.sender.flight.segments[index];
            (self.waiting_since, self.owes_probe) = (self.waiting_since.min(now), false);
            return Some((self.header(segment.start, segment.flags), Some(index)));
        } else if take(&mut self.owes_probe) {
            if !self.sender.queue.is_empty() {
                self.waiting_since = self.waiting_since.min(now);
            }
            // A place that is too old makes the peer say where it is.
            return Some((self.header(self.sender.flight.oldest - 1, 0), None));
        }
        owes_ack.then(|| (self.header(next, 0), None))
    }

    #[inline]
    fn header(&mut self, place: i64, flags: u8) -> Header {
        let (is_first, is_syn) = (self.phase == Phase::SynSent, flags & flag::SYN != 0);
        let window = self.receiver.acknowledge(self.sender.segment_size)
            >> if is_syn { 0 } else { self.receiver.scale };
        let offer = is_syn.then(|| Offer {
            segment_size: Some(self.sender.segment_size as u16),
            window_scale: (is_first || self.peer_scale.is_some()).then_some(WINDOW_SCALE),
            permits_sack: is_first || self.sender.uses_sack,
        });
        Header {
            sequence: self.sender.numbering.number(place),
            acknowledgement: self.receiver.numbering.number(self.receiver.next),
            window: window.min(0xffff) as u16,
            flags: if is_first { flags } else { flags | flag::ACK },
            offer: offer.unwrap_or_default(),
            blocks: [None; _],
        }
    }
}
