//! The front end: fetching ahead of dispatch, and what it costs when control goes elsewhere.

use crate::caches::{InstructionCache, Request};
use crate::decode::Transfer;
use crate::group::Unit;
use crate::pipeline::Resource;
use crate::prediction::Predictor;
use crate::timing::*;
use crate::{Model, Side};
use sunbeam_platform::counters::Event;

pub struct Front {
    cache: InstructionCache,
    predictor: Predictor,
    /// The address after the last instruction that was executed.
    pub next: u64,
    /// The address after the last instruction that was fetched.
    pub fetched_to: u64,
    /// When that fetch could first be dispatched, and the line that it came from.
    fetched_for: u64,
    line: usize,
    /// The instruction buffer holds three fetches. This is when the two before the last had left it.
    drained: [u64; 2],
    in_flight: Option<InFlight>,
}

/// A transfer whose outcome has not been seen yet.
#[derive(Clone, Copy)]
struct InFlight {
    transfer: Transfer,
    address: u64,
    line: usize,
    cycle: u64,
}

impl Front {
    pub fn new() -> Self {
        Front {
            cache: InstructionCache::new(),
            predictor: Predictor::new(),
            next: 0,
            fetched_to: 0,
            fetched_for: 0,
            line: 0,
            drained: [0; _],
            in_flight: None,
        }
    }

    #[inline]
    pub fn transfer_in_flight(&self) -> Option<u64> {
        self.in_flight.map(|transfer| transfer.address)
    }

    #[inline]
    pub fn start_transfer(&mut self, transfer: Transfer, address: u64, cycle: u64) {
        self.in_flight = Some(InFlight { transfer, address, line: self.line, cycle });
    }
}

impl Model {
    /// Fetches up to four instructions from one line.
    #[inline]
    pub(crate) fn fetch(&mut self, address: u64) {
        let physical = self.translate(Side::Instructions, address);
        let front = &mut self.front;
        front.fetched_to = (address + FETCH_BYTES).min((address + 1).next_multiple_of(I_CACHE_LINE as u64));
        front.fetched_for = (front.fetched_for + 1).max(front.drained[0] + FETCH_TO_DISPATCH);
        front.drained = [front.drained[1], self.pipeline.cycle];
        let hit;
        (front.line, hit) = front.cache.read(physical);
        self.counts[Event::IcReferences] += 1;
        if hit {
            self.counts[Event::IcHits] += 1;
            self.pipeline.hold_until(front.fetched_for);
        } else {
            front.predictor.forget(front.line);
            front.fetched_for =
                self.external.serve(Request::Fetch, physical, front.fetched_for, &mut self.counts);
            self.counts[Event::IcMissStalls] += self.pipeline.hold_until(front.fetched_for);
        }
    }

    /// Execution goes on at `address`, which shows how the last transfer turned out.
    #[inline]
    pub(crate) fn arrive(&mut self, address: u64) {
        let next = self.front.next;
        match self.front.in_flight {
            Some(branch) if next == branch.address + 4 && address == next => return,
            Some(branch) if next.wrapping_sub(branch.address) <= 8 => self.resolve(branch, address),
            _ if address == next => {}
            _ => self.flush(),
        }
        self.front.in_flight = None;
    }

    #[inline]
    fn resolve(&mut self, InFlight { transfer, address: from, line, cycle }: InFlight, to: u64) {
        let after_slot = from + 8;
        if self.front.next != after_slot {
            // An annulled delay slot is still dispatched.
            self.pipeline.dispatch(Unit::INTEGER, [Resource::NONE; 4]);
        }
        let is_target = |distance: i32| to == from.wrapping_add_signed(4 * i64::from(distance));
        let predictor = &mut self.front.predictor;
        let (foreseen, links) = match transfer {
            Transfer::Conditional { distance, likely } if is_target(distance) || to == after_slot => {
                (predictor.foresaw(line, from, likely, is_target(distance)), false)
            }
            Transfer::Always { distance, links } if is_target(distance) => (true, links),
            Transfer::Indirect { returns, links } => (predictor.guess_target(returns) == to, links),
            _ => return self.flush(),
        };
        if links {
            predictor.push_return(after_slot);
        }
        if !foreseen {
            self.counts[Event::MispredictStalls] += MISPREDICTION_COUNTED;
            self.refetch_for(cycle + 1 + MISPREDICTION);
        } else if to != after_slot {
            self.front.fetched_to = 0;
        }
    }

    /// For a jump that no branch explains: a trap, or the return from one.
    #[cold]
    fn flush(&mut self) {
        self.refetch_for(self.pipeline.cycle + 1 + PIPELINE_FLUSH);
    }

    #[inline]
    fn refetch_for(&mut self, cycle: u64) {
        self.pipeline.hold_until(cycle);
        (self.front.fetched_to, self.front.fetched_for) = (0, cycle - 1);
    }
}
