//! A timing model of the UltraSPARC-I. It is told what was executed, and counts the events that the
//! processor's counters would. `docs/model.md` says what it covers and what it leaves out.
#![forbid(unsafe_code)]

mod caches;
mod decode;
mod front;
mod group;
mod memory;
mod pipeline;
mod prediction;
#[cfg(test)]
mod tests;
mod timing;

use caches::{ExternalCache, Tlb};
use decode::Action;
pub use decode::Operation;
use front::Front;
use memory::Memory;
use pipeline::{Cause, Pipeline, Resource};
use std::ops::{Index, IndexMut};
use sunbeam_platform::counters::Event;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Counts([u64; Event::ALL.len()]);

impl Counts {
    pub const ZERO: Counts = Counts([0; _]);

    pub fn from_fn(count: impl FnMut(Event) -> u64) -> Counts {
        Counts(Event::ALL.map(count))
    }
}

impl Index<Event> for Counts {
    type Output = u64;

    #[inline]
    fn index(&self, event: Event) -> &u64 {
        &self.0[event as usize]
    }
}

impl IndexMut<Event> for Counts {
    #[inline]
    fn index_mut(&mut self, event: Event) -> &mut u64 {
        &mut self.0[event as usize]
    }
}

/// Cycles, misses of the I-cache, read misses of the D-cache, and mispredictions.
pub type Costs = [u64; 4];

/// How the traced program's addresses are translated.
#[derive(Clone, Copy)]
pub enum Mapping {
    /// The trace includes the handlers of TLB misses. Addresses that differ only in `alias_bits` are one place.
    Traced { alias_bits: u64 },
    /// An unseen operating system maps 8 KB pages, so the model keeps the TLBs itself.
    SmallPages,
}

#[derive(Clone, Copy)]
enum Side {
    Instructions,
    Data,
}

pub struct Model {
    pipeline: Pipeline,
    counts: Counts,
    front: Front,
    memory: Memory,
    external: ExternalCache,
    alias_bits: u64,
    tlbs: Option<Box<[Tlb; 2]>>,
}

impl Model {
    pub fn new(mapping: Mapping) -> Box<Model> {
        let (alias_bits, tlbs) = match mapping {
            Mapping::Traced { alias_bits } => (alias_bits, None),
            Mapping::SmallPages => (0, Some(Box::new([Tlb::new(), Tlb::new()]))),
        };
        Box::new(Model {
            pipeline: Pipeline::new(),
            counts: Counts::ZERO,
            front: Front::new(),
            memory: Memory::new(),
            external: ExternalCache::new(),
            alias_bits,
            tlbs,
        })
    }

    /// Takes instructions that ran one after another from `start`, each with the address that it read or
    /// wrote, if any. They end no later than the delay slot of a transfer.
    pub fn execute(&mut self, start: u64, operations: &[Operation], data_addresses: &[u64]) {
        self.execute_each(start, operations, data_addresses, |_, _| {});
    }

    /// The same, and tells `spent` the totals after each step and the instruction to blame for it. A transfer is
    /// named again when it has turned out.
    #[inline(always)]
    pub fn execute_each(
        &mut self,
        start: u64,
        operations: &[Operation],
        data_addresses: &[u64],
        mut spent: impl FnMut(u64, Costs),
    ) {
        if operations.is_empty() {
            return;
        }
        let transfer = self.front.transfer_in_flight();
        self.arrive(start);
        spent(transfer.unwrap_or(start), self.costs());
        let mut address = start;
        for (operation, &data_address) in operations.iter().zip(data_addresses) {
            if address >= self.front.fetched_to {
                self.fetch(address);
            }
            self.step(operation, address, data_address);
            spent(address, self.costs());
            address += 4;
        }
        self.front.next = address;
        self.counts[Event::Instructions] += operations.len() as u64;
    }

    #[inline(always)]
    fn step(&mut self, operation: &Operation, address: u64, data_address: u64) {
        self.pipeline.dispatch(operation.unit, operation.needs);
        let done = self.pipeline.cycle + u64::from(operation.latency);
        self.pipeline.set_ready(operation.result, done, operation.cause);
        match operation.action {
            Action::Compute => {}
            Action::Block => _ = self.pipeline.hold_until(done),
            Action::FloatDivide => self.pipeline.set_ready(Resource::FLOAT_DIVIDER, done, Cause::Other),
            Action::Load { bytes } => self.load(operation, data_address, bytes),
            Action::ExternalLoad => self.external_load(operation, data_address),
            Action::Store { bytes, data } => self.store(data_address, bytes, data),
            Action::Transfer(transfer) => self.front.start_transfer(transfer, address, self.pipeline.cycle),
        }
    }

    /// Gives the address by which the caches know a place.
    #[inline]
    fn translate(&mut self, side: Side, address: u64) -> u64 {
        if let Some(tlbs) = &mut self.tlbs
            && !tlbs[side as usize].translate(address)
        {
            self.pipeline.insert_bubbles(timing::TLB_MISS);
        }
        address & !self.alias_bits
    }

    #[inline(always)]
    pub fn costs(&self) -> Costs {
        let misses = |all, hits| self.counts[all] - self.counts[hits];
        let mispredictions = self.counts[Event::MispredictStalls] / timing::MISPREDICTION_COUNTED;
        [
            self.pipeline.cycle,
            misses(Event::IcReferences, Event::IcHits),
            misses(Event::DcReads, Event::DcReadHits),
            mispredictions,
        ]
    }

    pub fn counts(&self) -> Counts {
        let stalls = |cause| self.pipeline.stalls(cause);
        Counts::from_fn(|event| match event {
            Event::Cycles => self.pipeline.cycle,
            Event::StoreBufferStalls => stalls(Cause::StoreBuffer),
            Event::FpUseStalls => stalls(Cause::Float),
            Event::LoadUseStalls => stalls(Cause::Load) + stalls(Cause::LoadAfterStore),
            Event::LoadUseRawStalls => stalls(Cause::LoadAfterStore),
            _ => self.counts[event],
        })
    }
}
