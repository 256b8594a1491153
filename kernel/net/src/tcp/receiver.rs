//! The receiving half of a connection: what has come, in order or early, and what to tell the peer of it.

use alloc::vec::Vec;
use core::ops::Range;

use sunbeam_platform::ByteQueue;

use super::header::{MOST_BLOCKS, Numbering};
use crate::budget::{Buffer, LARGEST};
use crate::time::{MILLISECOND, NEVER};

/// It lets a window reach the largest buffer.
pub const WINDOW_SCALE: u8 = (LARGEST >> 16).ilog2() as u8;
const ACK_DELAY: u64 = 10 * MILLISECOND;
/// After a loss the peer's window is small, so this many segments are each acknowledged at once.
const QUICK_ACKS: u8 = 16;
const MOST_RUNS: usize = 128;

/// Bytes that have come before their turn.
struct Run {
    start: i64,
    bytes: ByteQueue,
}

impl Run {
    fn range(&self) -> Range<i64> {
        self.start..self.start + self.bytes.len() as i64
    }
}

pub struct Receiver {
    /// What the owner has yet to read.
    pub bytes: ByteQueue,
    pub buffer: Buffer,
    pub numbering: Numbering,
    pub next: i64,
    /// Where the window that was offered ends.
    pub edge: i64,
    pub scale: u8,
    /// In order, with a gap before each.
    early: Vec<Run>,
    /// The place of the FIN.
    end: i64,
    acknowledged: i64,
    pub ack_due: u64,
    quick_acks: u8,
    /// A place in the run that has grown last, and what has last come twice.
    latest: i64,
    repeated: Option<Range<i64>>,
}

impl Receiver {
    pub fn new(buffer: Buffer) -> Receiver {
        Receiver {
            bytes: ByteQueue::default(),
            buffer,
            numbering: Numbering(0),
            next: 0,
            edge: 0,
            scale: 0,
            early: Vec::new(),
            end: i64::MAX,
            acknowledged: 0,
            ack_due: NEVER,
            quick_acks: 0,
            latest: 0,
            repeated: None,
        }
    }

    #[inline]
    pub fn has_ended(&self) -> bool {
        self.next > self.end
    }

    pub fn held(&self) -> usize {
        self.bytes.held() + self.early.iter().map(|run| size_of::<Run>() + run.bytes.held()).sum::<usize>()
    }

    pub fn discard(&mut self) {
        (self.bytes, self.early) = Default::default();
    }

    /// Takes a payload, and a FIN after it. An acknowledgement waits until more than `patient_for` bytes are owed one.
    #[inline]
    pub fn take(&mut self, start: i64, payload: &[u8], is_last: bool, patient_for: usize, now: u64) {
        let end = start + payload.len() as i64;
        let is_usual =
            start == self.next && end <= self.edge.min(self.end) && self.early.is_empty() && !is_last;
        if !is_usual {
            return self.take_unusual(start, payload, is_last);
        } else if self.bytes.push(payload).is_ok() {
            self.next = end;
        }
        let is_pressing = self.quick_acks > 0 || (self.next - self.acknowledged) as usize > patient_for;
        self.quick_acks = self.quick_acks.saturating_sub(1);
        self.ack_due = if is_pressing { 0 } else { self.ack_due.min(now + ACK_DELAY) };
    }

    #[inline(never)]
    fn take_unusual(&mut self, start: i64, payload: &[u8], is_last: bool) {
        let end = start + payload.len() as i64;
        (self.ack_due, self.quick_acks) = (0, QUICK_ACKS);
        let furthest = self.early.last().map_or(self.next, |run| run.range().end);
        if is_last && self.end == i64::MAX && (furthest..=self.edge.max(self.next)).contains(&end) {
            self.end = end;
        }
        if start < self.next.min(end) {
            self.repeated = Some(start..self.next.min(end));
        }
        let new = start.max(self.next)..end.min(self.edge).min(self.end);
        if !new.is_empty() {
            self.add_run(new.start, &payload[(new.start - start) as usize..(new.end - start) as usize]);
        }
        if self.early.first().is_some_and(|run| run.start == self.next) {
            let mut run = self.early.remove(0);
            let end = run.range().end;
            self.next = self.bytes.append(&mut run.bytes).map_or(self.next, |()| end);
            self.early.shrink_to(2 * self.early.len());
        }
        self.next += i64::from(self.next == self.end);
    }

    /// What finds no memory is dropped, and will be sent again.
    fn add_run(&mut self, start: i64, bytes: &[u8]) -> Option<()> {
        let index = self.early.partition_point(|run| run.range().end < start);
        if self.early.get(index).is_none_or(|run| run.start > start) {
            (self.early.len() < MOST_RUNS || start == self.next).then_some(())?;
            self.early.try_reserve(1).ok()?;
            let mut run = Run { start, bytes: ByteQueue::default() };
            run.bytes.push(bytes).ok()?;
            self.early.insert(index, run);
        } else {
            let run = &mut self.early[index];
            match bytes.get((run.range().end - start) as usize..) {
                Some([]) | None => self.repeated = Some(start..start + bytes.len() as i64),
                Some(new) => run.bytes.push(new).ok()?,
            }
        }
        self.latest = start;
        while let Some([run, following]) = self.early.get_mut(index..index + 2)
            && let Ok(overlap) = usize::try_from(run.range().end - following.start)
        {
            following.bytes.drain(overlap, |_| ());
            _ = run.bytes.append(&mut following.bytes);
            self.early.remove(index + 1);
        }
        Some(())
    }

    /// Where the window could end. It does not move by less than is worth sending.
    #[inline]
    fn possible_edge(&self, segment_size: usize) -> i64 {
        let room = self.buffer.capacity().saturating_sub(self.bytes.len()).min(0xffff << self.scale);
        let (edge, least) = (self.next + room as i64, segment_size.min(self.buffer.capacity() / 2));
        if edge - self.edge >= least as i64 { edge } else { self.edge }
    }

    /// Whether the peer may be waiting to hear that there is room again.
    #[inline]
    pub fn has_new_room(&self, segment_size: usize) -> bool {
        let offered = self.edge - self.next;
        !self.has_ended() && self.possible_edge(segment_size) - self.next > 2 * offered.max(0)
    }

    /// Notes that an acknowledgement is being sent, and tells the window in bytes.
    #[inline]
    pub fn acknowledge(&mut self, segment_size: usize) -> usize {
        (self.edge, self.acknowledged, self.ack_due) = (self.possible_edge(segment_size), self.next, NEVER);
        (self.edge - self.next).max(0) as usize
    }

    #[inline]
    pub fn has_blocks(&self) -> bool {
        !self.early.is_empty() || self.repeated.is_some()
    }

    /// As RFCs 2018 and 2883 order them: a repeat, the run that has grown last, then others.
    pub fn blocks(&mut self) -> [Option<(u32, u32)>; MOST_BLOCKS] {
        let runs = self.early.iter().rev().map(Run::range);
        let (latest, others) =
            (runs.clone().find(|it| it.contains(&self.latest)), runs.filter(|it| !it.contains(&self.latest)));
        let mut ranges = self.repeated.take().into_iter().chain(latest).chain(others);
        core::array::from_fn(|_| {
            ranges.next().map(|it| (self.numbering.number(it.start), self.numbering.number(it.end)))
        })
    }
}
