//! A disk in memory that loses power as badly as a real one may.

extern crate alloc;

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::rc::Rc;
use alloc::vec::Vec;
use core::cell::RefCell;

use crate::{Disk, DiskError, SECTOR};

type Sector = Rc<[u8; SECTOR]>;

/// Clones are the same disk, so a test can keep one and give another away.
#[derive(Clone)]
pub struct Model(Rc<RefCell<State>>);

#[derive(Clone, Default)]
struct State {
    sectors: u64,
    durable: BTreeMap<u64, Sector>,
    /// Each sector's unflushed versions, oldest first.
    cached: BTreeMap<u64, Vec<Sector>>,
    bad: BTreeSet<u64>,
    /// The writes and flushes that are left before the power fails.
    power: Option<u64>,
    drops_flushes: bool,
    counts: Counts,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    pub sectors_read: u64,
    pub sectors_written: u64,
    pub writes: u64,
    pub flushes: u64,
}

impl Model {
    /// It reads as zeros.
    pub fn new(sectors: u64) -> Model {
        Model(Rc::new(RefCell::new(State { sectors, ..State::default() })))
    }

    pub fn counts(&self) -> Counts {
        self.0.borrow().counts
    }

    /// After so many more writes and flushes, every call fails.
    pub fn lose_power_after(&self, operations: u64) {
        self.0.borrow_mut().power = Some(operations);
    }

    pub fn has_power(&self) -> bool {
        self.0.borrow().power != Some(0)
    }

    /// Has flushes succeed and do nothing, to show that a test would notice a missing one.
    pub fn drop_flushes(&self) {
        self.0.borrow_mut().drops_flushes = true;
    }

    /// Reads of the sector fail until it is written.
    pub fn spoil(&self, sector: u64) {
        self.0.borrow_mut().bad.insert(sector);
    }

    /// Another disk, which holds what a power cut now might leave on this one. Each unflushed write of a
    /// sector is there or not, whatever became of the others, and may be there only in part.
    pub fn after_power_cut(&self, seed: u64) -> Model {
        let (state, mut random) = (self.0.borrow(), fastrand::Rng::with_seed(seed));
        let mut durable = state.durable.clone();
        // Nearly all and nearly none are the cases that a fair coin would never give.
        let percent_kept = [0, 5, 50, 95, 99, 100][random.usize(..6)];
        for (&number, versions) in &state.cached {
            for version in versions {
                if random.u8(..100) < percent_kept {
                    let length =
                        if random.u8(..100) < percent_kept { SECTOR } else { random.usize(..SECTOR) };
                    let sector = durable.entry(number).or_insert_with(|| Rc::new([0; SECTOR]));
                    Rc::make_mut(sector)[..length].copy_from_slice(&version[..length]);
                }
            }
        }
        let (sectors, bad, drops_flushes) = (state.sectors, state.bad.clone(), state.drops_flushes);
        Model(Rc::new(RefCell::new(State { sectors, durable, bad, drops_flushes, ..State::default() })))
    }
}

impl State {
    fn check(&self, sector: u64, length: usize) -> Result<(), DiskError> {
        assert!(length.is_multiple_of(SECTOR), "{length} bytes are not whole sectors");
        match sector.checked_add((length / SECTOR) as u64) {
            _ if self.power == Some(0) => Err(DiskError::Failed),
            Some(end) if end <= self.sectors => Ok(()),
            _ => Err(DiskError::OutOfRange),
        }
    }

    fn use_power(&mut self) {
        self.power = self.power.map(|left| left - 1);
    }
}

impl Disk for Model {
    fn sectors(&self) -> u64 {
        self.0.borrow().sectors
    }

    fn read(&mut self, sector: u64, into: &mut [u8]) -> Result<(), DiskError> {
        let mut state = self.0.borrow_mut();
        state.check(sector, into.len())?;
        state.counts.sectors_read += (into.len() / SECTOR) as u64;
        for (number, bytes) in (sector..).zip(into.as_chunks_mut().0) {
            if state.bad.contains(&number) {
                return Err(DiskError::BadBlock);
            }
            let cached = state.cached.get(&number).and_then(|versions| versions.last());
            *bytes = cached.or(state.durable.get(&number)).map_or([0; SECTOR], |sector| **sector);
        }
        Ok(())
    }

    fn write(&mut self, sector: u64, from: &[u8]) -> Result<(), DiskError> {
        let mut state = self.0.borrow_mut();
        state.check(sector, from.len())?;
        state.use_power();
        state.counts.writes += 1;
        state.counts.sectors_written += (from.len() / SECTOR) as u64;
        for (number, bytes) in (sector..).zip(from.as_chunks().0) {
            state.bad.remove(&number);
            state.cached.entry(number).or_default().push(Rc::new(*bytes));
        }
        Ok(())
    }

    fn flush(&mut self) -> Result<(), DiskError> {
        let state = &mut *self.0.borrow_mut();
        state.check(0, 0)?;
        state.use_power();
        state.counts.flushes += 1;
        if !state.drops_flushes {
            for (number, mut versions) in core::mem::take(&mut state.cached) {
                state.durable.extend(versions.pop().map(|newest| (number, newest)));
            }
        }
        Ok(())
    }
}
