//! What a connection does with a segment, or with word that one of its own did not arrive.
//!
//! A reset, a SYN or an ICMP error counts only if its sender knows the sequence numbers, as RFCs 5961 and 5927 ask.

use sunbeam_platform::Errno;
use sunbeam_platform::network::Marks;

use super::header::Numbering;
use super::receiver::WINDOW_SCALE;
use super::{Connection, Header, Phase, flag, segment_size};
use crate::ip::icmp::Trouble;
use crate::time::{MILLISECOND, NEVER};

/// Nobody is believed who asks for less.
const SMALLEST_SEGMENT: usize = 64;
/// Two ends that disagree must not acknowledge each other without pause.
const CHALLENGE_INTERVAL: u64 = 50 * MILLISECOND;

#[derive(Clone, Copy)]
pub enum Effect {
    None,
    /// For the owner.
    News,
    /// The segment belongs to some older connection, and gets a reset.
    Foreign,
}

impl Connection {
    pub fn take_syn(&mut self, syn: &Header, marks: Marks) {
        let (sender, receiver) = (&mut self.sender, &mut self.receiver);
        (self.phase, self.peer_marks, self.peer_scale) = (Phase::SynReceived, marks, syn.offer.window_scale);
        (receiver.numbering, receiver.next, receiver.edge) = (Numbering(syn.sequence), 1, receiver.edge + 1);
        receiver.scale = syn.offer.window_scale.map_or(0, |_| WINDOW_SCALE);
        let offered = syn.offer.segment_size.map_or(sender.safe_size, usize::from);
        sender.segment_size = sender.segment_size.min(offered.max(SMALLEST_SEGMENT));
        (sender.uses_sack, sender.edge, sender.largest_window) =
            (syn.offer.permits_sack, 1 + i64::from(syn.window), syn.window.into());
    }

    #[inline]
    pub fn take(&mut self, header: &Header, marks: Marks, payload: &[u8], now: u64) -> Effect {
        let start = self.receiver.numbering.place(header.sequence, self.receiver.next);
        let acknowledged = self.sender.numbering.place(header.acknowledgement, self.sender.flight.oldest);
        if self.phase != Phase::Open || header.flags & (flag::SYN | flag::RST | flag::ACK) != flag::ACK {
            return self.take_unusual(header, marks, payload, [start, acknowledged], now);
        }
        self.take_open(header, payload, [start, acknowledged], now)
    }

    #[inline(never)]
    fn take_unusual(
        &mut self,
        header: &Header,
        marks: Marks,
        payload: &[u8],
        places: [i64; 2],
        now: u64,
    ) -> Effect {
        let [start, acknowledged] = places;
        let (has_ack, next) = (header.has(flag::ACK), self.receiver.next);
        match self.phase {
            Phase::Closed => return Effect::None,
            Phase::SynSent if has_ack && acknowledged != 1 => return Effect::Foreign,
            Phase::SynSent if header.has(flag::RST) && has_ack => self.fail(Errno::ConnectionRefused),
            Phase::SynSent if header.has(flag::RST) || !header.has(flag::SYN) => return Effect::None,
            Phase::SynSent if has_ack => {
                self.take_syn(header, marks);
                self.establish(header, now);
                self.receiver.ack_due = 0;
            }
            Phase::SynSent => {
                self.take_syn(header, marks);
                self.sender.flight.lose(|_| true);
            }
            _ if header.has(flag::RST)
                && (start == next || self.receiver.has_ended() && start == next - 1) =>
            {
                self.fail(if self.receiver.has_ended() { Errno::BrokenPipe } else { Errno::ConnectionReset })
            }
            _ if header.has(flag::RST) && !(next..self.receiver.edge).contains(&start) => {
                return Effect::None;
            }
            Phase::SynReceived
                if header.flags & (flag::SYN | flag::RST | flag::ACK) == flag::SYN && start == 0 =>
            {
                self.sender.flight.lose(|_| true);
                return Effect::None;
            }
            Phase::SynReceived
                if has_ack && !header.has(flag::RST) && (0..=self.receiver.edge).contains(&start) =>
            {
                if acknowledged != 1 {
                    return Effect::Foreign;
                }
                self.establish(header, now);
                if !header.has(flag::SYN) {
                    self.take_open(header, payload, places, now);
                }
            }
            _ => return self.challenge(now),
        }
        Effect::News
    }

    fn establish(&mut self, header: &Header, now: u64) {
        (self.phase, self.was_established, self.waiting_since, self.heard_at) =
            (Phase::Open, true, NEVER, now);
        self.sender.take_ack(1, header, false, now);
    }

    fn challenge(&mut self, now: u64) -> Effect {
        if self.next_challenge <= now {
            (self.receiver.ack_due, self.next_challenge) = (0, now + CHALLENGE_INTERVAL);
        }
        Effect::None
    }

    #[inline]
    fn take_open(
        &mut self,
        header: &Header,
        payload: &[u8],
        [start, acknowledged]: [i64; 2],
        now: u64,
    ) -> Effect {
        let (sender, next) = (&self.sender, self.receiver.next);
        let (has_content, end) = (!payload.is_empty() || header.has(flag::FIN), start + payload.len() as i64);
        // What comes twice is acknowledged each time, but a probe of the window or of life only now and then.
        let earliest = if has_content { next - (1 << 24) } else { next };
        if !(earliest..=self.receiver.edge.max(next)).contains(&start)
            || !(sender.flight.oldest - sender.largest_window..=sender.flight.next).contains(&acknowledged)
        {
            return self.challenge(now);
        }
        (self.heard_at, self.unanswered_probes) = (now, 0);
        let mut has_news = acknowledged >= sender.flight.oldest
            && self.take_ack(header, [start, acknowledged], has_content, now);
        if self.is_orphan && !payload.is_empty() && end > next {
            // The peer must learn that nobody reads it.
            self.abort(Errno::ConnectionReset);
        } else if has_content {
            let patient_for = if self.is_local { 0 } else { self.sender.segment_size };
            self.receiver.take(start, payload, header.has(flag::FIN), patient_for, now);
            has_news |= self.receiver.next > next;
        }
        if has_news { Effect::News } else { Effect::None }
    }

    /// Tells whether the owner may have been waiting for the room that it makes.
    #[inline]
    fn take_ack(
        &mut self,
        header: &Header,
        [start, acknowledged]: [i64; 2],
        has_content: bool,
        now: u64,
    ) -> bool {
        let (was_full, sender) = (!self.may_send(), &mut self.sender);
        let window = i64::from(header.window) << self.peer_scale.unwrap_or(0);
        let (edge, is_newer) = (acknowledged + window, acknowledged > sender.flight.oldest);
        let is_repeat = !is_newer && !has_content && edge == sender.edge;
        if is_newer || start > self.window_given_at || edge > sender.edge {
            (sender.edge, self.window_given_at) = (edge, start);
            sender.largest_window = sender.largest_window.max(window);
        }
        let has_moved = sender.take_ack(acknowledged, header, is_repeat, now);
        // Answering probes of a full window does not keep an orphan alive.
        if has_moved || !self.is_orphan && (window == 0 || sender.flight.segments.is_empty()) {
            let owes_more = self.is_orphan || !sender.flight.segments.is_empty();
            (self.waiting_since, self.suspicion) = (if owes_more { now } else { NEVER }, Errno::TimedOut);
        }
        has_moved && was_full
    }

    /// Gives none if it is not about a segment that is under way.
    pub fn take_trouble(&mut self, sequence: u32, trouble: Trouble) -> Option<()> {
        let flight = &self.sender.flight;
        (flight.oldest..flight.next)
            .contains(&self.sender.numbering.place(sequence, flight.oldest))
            .then_some(())?;
        match trouble {
            Trouble::TooBig(mtu) => self.sender.shrink_segments(segment_size(&self.flow, mtu)),
            Trouble::Unreachable(errno) if self.was_established => self.suspicion = errno,
            Trouble::Unreachable(errno) => self.fail(errno),
        }
        Some(())
    }
}
