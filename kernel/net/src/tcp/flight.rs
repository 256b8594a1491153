//! The segments that are not yet acknowledged, and which of them are lost.
//!
//! As in RACK (RFC 8985), a segment is lost once one that was sent after it has arrived and a little more time has
//! passed. That finds any number of losses in a window, and lost retransmissions too.

use alloc::collections::VecDeque;
use alloc::vec::Vec;
use core::mem::replace;
use core::ops::Range;

use super::flag;
use super::round_trip::RoundTrip;
use crate::copy;
use crate::time::NEVER;

/// So many later arrivals prove a loss at once, unless the path has been seen to reorder.
pub const OVERTAKERS: usize = 3;
/// An idle connection keeps room for no more.
const KEPT_SLOTS: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fate {
    UnderWay,
    Lost,
    /// By a SACK block.
    Arrived,
}

pub struct Segment {
    pub start: i64,
    pub bytes: Vec<u8>,
    /// A SYN or a FIN takes a place in the stream.
    pub flags: u8,
    pub fate: Fate,
    sendings: u8,
    /// Its turn among all sendings.
    turn: u64,
    sent_at: u64,
}

impl Segment {
    #[inline]
    fn end(&self) -> i64 {
        self.start + self.bytes.len() as i64 + i64::from(self.flags & (flag::SYN | flag::FIN) != 0)
    }
}

pub struct Flight {
    pub segments: VecDeque<Segment>,
    pub oldest: i64,
    pub next: i64,
    /// By fate.
    counts: [usize; 3],
    turns: u64,
    /// The latest turn that is known to have arrived, and how long it took.
    latest_arrival: (u64, u64),
    has_reordered: bool,
    pub round_trip: RoundTrip,
}

impl Flight {
    pub fn new(round_trip: RoundTrip) -> Flight {
        let (segments, counts, latest_arrival) = Default::default();
        Flight {
            segments,
            oldest: 0,
            next: 0,
            counts,
            turns: 0,
            latest_arrival,
            has_reordered: false,
            round_trip,
        }
    }

    #[inline]
    pub fn count(&self, fate: Fate) -> usize {
        self.counts[fate as usize]
    }

    #[inline]
    pub fn length(&self) -> usize {
        (self.next - self.oldest) as usize
    }

    #[inline]
    pub fn set_fate(&mut self, index: usize, fate: Fate) {
        self.counts[replace(&mut self.segments[index].fate, fate) as usize] -= 1;
        self.counts[fate as usize] += 1;
    }

    /// Adds a segment that is yet to be sent, in room that was reserved. Tells its index.
    #[inline]
    pub fn add(&mut self, bytes: Vec<u8>, flags: u8) -> usize {
        let segment =
            Segment { start: self.next, bytes, flags, fate: Fate::Lost, sendings: 0, turn: 0, sent_at: 0 };
        self.next = segment.end();
        self.counts[Fate::Lost as usize] += 1;
        self.segments.push_back(segment);
        self.segments.len() - 1
    }

    #[inline]
    pub fn note_sending(&mut self, index: usize, now: u64) {
        self.set_fate(index, Fate::UnderWay);
        self.turns += 1;
        let segment = &mut self.segments[index];
        (segment.turn, segment.sent_at, segment.sendings) =
            (self.turns, now, segment.sendings.saturating_add(1));
    }

    /// Cuts a lost segment that is too long for the path.
    pub fn split(&mut self, index: usize, length: usize) -> Option<()> {
        self.segments.try_reserve(1).ok()?;
        let first = &mut self.segments[index];
        let (start, bytes) = (first.start + length as i64, copy(&first.bytes[length..]).ok()?);
        let rest = Segment { start, bytes, flags: replace(&mut first.flags, 0), ..*first };
        first.bytes.truncate(length);
        self.counts[rest.fate as usize] += 1;
        self.segments.insert(index + 1, rest);
        Some(())
    }

    /// Tells how many segments that is news of.
    #[inline]
    pub fn acknowledge(&mut self, place: i64, now: u64) -> usize {
        let mut count = 0;
        while self.segments.front().is_some_and(|segment| segment.end() <= place) {
            count += usize::from(self.note_arrival(0, now));
            self.counts[Fate::Arrived as usize] -= 1;
            self.segments.pop_front();
        }
        self.oldest = place;
        match self.segments.front_mut() {
            Some(first) if first.start < place => {
                _ = first.bytes.drain(..(place - replace(&mut first.start, place)) as usize)
            }
            Some(_) => {}
            None => self.segments.shrink_to(KEPT_SLOTS),
        }
        count
    }

    /// The same for a SACK block.
    pub fn acknowledge_block(&mut self, block: Range<i64>, now: u64) -> usize {
        let first = self.segments.partition_point(|segment| segment.start < block.start);
        let end = self.segments.partition_point(|segment| segment.end() <= block.end);
        (first..end).filter(|&index| self.note_arrival(index, now)).count()
    }

    #[inline]
    fn note_arrival(&mut self, index: usize, now: u64) -> bool {
        let Segment { fate, sendings, turn, sent_at, .. } = self.segments[index];
        if fate == Fate::Arrived {
            return false;
        }
        self.set_fate(index, Fate::Arrived);
        let time = now - sent_at;
        if sendings == 1 {
            self.round_trip.sample(time);
            self.has_reordered |= turn < self.latest_arrival.0;
        }
        // An answer that is too quick is to an earlier copy.
        if turn > self.latest_arrival.0 && time >= self.round_trip.least {
            self.latest_arrival = (turn, time);
        }
        true
    }

    /// Tells whether it found any, and when to look again.
    pub fn find_losses(&mut self, now: u64) -> (bool, u64) {
        let is_sure = !self.has_reordered && self.count(Fate::Arrived) >= OVERTAKERS;
        let allowance = self.latest_arrival.1 + if is_sure { 0 } else { self.round_trip.smoothed / 4 };
        let (lost, mut due) = (self.count(Fate::Lost), NEVER);
        for index in 0..self.segments.len() {
            let Segment { fate, turn, sent_at, .. } = self.segments[index];
            match sent_at + allowance {
                _ if fate != Fate::UnderWay || turn >= self.latest_arrival.0 => {}
                deadline if deadline <= now => self.set_fate(index, Fate::Lost),
                deadline => due = due.min(deadline),
            }
        }
        (self.count(Fate::Lost) > lost, due)
    }

    pub fn clear(&mut self) {
        (self.segments, self.counts, self.oldest) = (VecDeque::new(), [0; 3], self.next);
    }

    pub fn lose(&mut self, is_lost: impl Fn(&Segment) -> bool) {
        for index in 0..self.segments.len() {
            if is_lost(&self.segments[index]) {
                self.set_fate(index, Fate::Lost);
            }
        }
    }
}
