//! Loads and stores: the D-cache, and the two buffers that let dispatch run ahead of it.

use crate::caches::{DataCache, Request};
use crate::decode::Operation;
use crate::pipeline::{Cause, Resource};
use crate::timing::*;
use crate::{Model, Side};
use sunbeam_platform::counters::Event;

/// When each of the last `N` entries is free again.
struct Buffer<const N: usize> {
    free: [u64; N],
    oldest: usize,
}

impl<const N: usize> Buffer<N> {
    const EMPTY: Self = Buffer { free: [0; N], oldest: 0 };

    /// Tells when there is room for another.
    #[inline]
    fn push(&mut self, free: u64) -> u64 {
        self.free[self.oldest] = free;
        self.oldest = if self.oldest + 1 == N { 0 } else { self.oldest + 1 };
        self.free[self.oldest]
    }
}

/// What is buffered for one block of the D-cache. A load compares no more of the address than that.
#[derive(Clone, Copy)]
struct Written {
    until: u64,
    bytes: u32,
}

pub struct Memory {
    cache: DataCache,
    loads: Buffer<LOAD_BUFFER>,
    last_load_returns: u64,
    stores: Buffer<STORE_BUFFER>,
    last_store_block: u64,
    last_store_leaves: u64,
    written: [Written; DataCache::BLOCKS],
}

impl Memory {
    pub fn new() -> Self {
        Memory {
            cache: DataCache::new(),
            loads: Buffer::EMPTY,
            last_load_returns: 0,
            stores: Buffer::EMPTY,
            last_store_block: 0,
            last_store_leaves: 0,
            written: [Written { until: 0, bytes: 0 }; _],
        }
    }
}

fn bytes_in_block(address: u64, bytes: u8) -> u32 {
    ((1 << bytes) - 1) << (address % D_CACHE_BLOCK as u64)
}

impl Model {
    #[inline]
    pub(crate) fn load(&mut self, operation: &Operation, address: u64, bytes: u8) {
        let address = self.translate(Side::Data, address);
        let hit = self.memory.cache.holds(address);
        self.counts[Event::DcReads] += 1;
        self.counts[Event::DcReadHits] += u64::from(hit);
        let (start, cause) =
            self.after_stores(address, if hit { bytes_in_block(address, bytes) } else { !0 });
        let returns = if hit {
            start + u64::from(operation.latency)
        } else {
            self.memory.cache.fill(address);
            self.external.serve(Request::Load, address, start, &mut self.counts)
        };
        self.finish_load(operation.result, returns, cause);
    }

    pub(crate) fn external_load(&mut self, operation: &Operation, address: u64) {
        let address = self.translate(Side::Data, address);
        let (start, cause) = self.after_stores(address, !0);
        let returns = self.external.serve(Request::Load, address, start, &mut self.counts);
        self.finish_load(operation.result, returns, cause);
    }

    /// When a load of these bytes can start. Nothing is forwarded from the store buffer.
    #[inline]
    fn after_stores(&self, address: u64, bytes: u32) -> (u64, Cause) {
        let written = self.memory.written[DataCache::block(address)];
        if written.until > self.pipeline.cycle && written.bytes & bytes != 0 {
            (written.until, Cause::LoadAfterStore)
        } else {
            (self.pipeline.cycle, Cause::Load)
        }
    }

    /// Loads return in order, one a cycle.
    #[inline]
    fn finish_load(&mut self, result: Resource, returns: u64, cause: Cause) {
        let returns = returns.max(self.memory.last_load_returns + 1);
        self.memory.last_load_returns = returns;
        self.pipeline.set_ready(result, returns, cause);
        self.pipeline.set_ready(Resource::ALL_LOADS, returns + AFTER_LOADS, Cause::Other);
        self.pipeline.set_ready(Resource::LOAD_BUFFER_ROOM, self.memory.loads.push(returns), Cause::Other);
    }

    /// A store goes through to the E-cache, and brings nothing into the D-cache.
    #[inline]
    pub(crate) fn store(&mut self, address: u64, bytes: u8, data: Resource) {
        let address = self.translate(Side::Data, address);
        let (memory, now) = (&mut self.memory, self.pipeline.cycle);
        let hit = memory.cache.holds(address);
        self.counts[Event::DcWrites] += 1;
        self.counts[Event::DcWriteHits] += u64::from(hit);

        let earliest = (now + STORE + u64::from(hit)).max(self.pipeline.ready(data));
        let block = address / D_CACHE_BLOCK as u64;
        let merges = block == memory.last_store_block && now < memory.last_store_leaves;
        if !merges {
            let start = earliest.max(memory.last_store_leaves + STORE_INTERVAL);
            memory.last_store_block = block;
            memory.last_store_leaves = self.external.serve(Request::Store, address, start, &mut self.counts);
            let room = memory.stores.push(memory.last_store_leaves + STORE_RELEASE);
            self.pipeline.set_ready(Resource::STORE_BUFFER_ROOM, room, Cause::StoreBuffer);
        }
        let written = &mut memory.written[DataCache::block(address)];
        written.bytes = bytes_in_block(address, bytes) | if written.until > now { written.bytes } else { 0 };
        written.until = earliest.max(memory.last_store_leaves);
    }
}
