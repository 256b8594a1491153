//! SCSI disks: spinning them up, their commands, and what their sense data means.

mod esp;

use sunbeam_block::{DiskError, SECTOR};

use crate::Registers;
use crate::disk::{COMMAND_TIMEOUT, Clock, Command, Controller, Fault, Identity, MILLISECOND};
use crate::dma::{PAGE_SIZE, SharedMemory};
pub use esp::Esp;
use esp::{IDENTIFY, OWN_ID, Outcome, Region};

/// The ESP counts to 64 KB.
const MOST_SECTORS: usize = 128;
// What follows the data in the shared memory.
const ORDER: usize = MOST_SECTORS * SECTOR;
const SENSE: usize = ORDER + 64;
pub const MEMORY_SIZE: usize = ORDER + PAGE_SIZE;

const INQUIRY_LENGTH: usize = 36;
const SENSE_LENGTH: usize = 18;

const INQUIRY: [u8; 6] = [0x12, 0, 0, 0, INQUIRY_LENGTH as u8, 0];
const REQUEST_SENSE: [u8; 6] = [3, 0, 0, 0, SENSE_LENGTH as u8, 0];
/// It returns at once, while the disk gathers speed.
const START_UNIT: [u8; 6] = [0x1b, 1, 0, 0, 1, 0];
const READ_CAPACITY: u8 = 0x25;
const READ: u8 = 0x28;
const WRITE: u8 = 0x2a;
const SYNCHRONIZE_CACHE: u8 = 0x35;

const GOOD: u8 = 0;
const CHECK_CONDITION: u8 = 2;
const BUSY: u8 = 8;

// Sense keys.
const RECOVERED: u8 = 1;
const NOT_READY: u8 = 2;
const MEDIUM_ERROR: u8 = 3;
const ILLEGAL_REQUEST: u8 = 5;
const UNIT_ATTENTION: u8 = 6;
const DATA_PROTECT: u8 = 7;

// Additional sense codes, some with their qualifiers.
const NOT_YET_READY: u8 = 4;
const NEEDS_START: u8 = 2;
const UNKNOWN_COMMAND: u8 = 0x20;
const OUT_OF_SPACE: [u8; 2] = [0x27, 7];
const POWERED_ON_OR_RESET: u8 = 0x29;
/// The sense data is about an earlier command, which had seemed to succeed.
const DEFERRED: u8 = 0x71;

const SPIN_UP_TIMEOUT: u64 = 2 * COMMAND_TIMEOUT;
const SPIN_UP_PERIOD: u64 = 100 * MILLISECOND;

const FAILED: DiskError = DiskError::Failed;

/// What a disk's cache holds, as far as the driver knows.
#[derive(Clone, Copy, PartialEq)]
enum Cache {
    Clean,
    Dirty,
    /// It has dropped a write, which the next flush must tell.
    Lost,
}

pub struct Scsi<R, M> {
    esp: Esp<R>,
    memory: M,
    caches: [Cache; 16],
}

impl<R: Registers, M: SharedMemory> Scsi<R, M> {
    /// Resets the bus, since the firmware may have agreed on another way to transfer.
    pub fn new(esp: Esp<R>, memory: M, clock: &dyn Clock) -> Self {
        esp.reset(clock);
        Scsi { esp, memory, caches: [Cache::Clean; _] }
    }

    /// The data is `length` bytes at `offset` in the shared memory.
    fn send(
        &self,
        unit: u8,
        command: &[u8],
        offset: usize,
        length: usize,
        clock: &dyn Clock,
    ) -> Result<Outcome, Fault> {
        self.memory.write(ORDER, &[IDENTIFY]);
        self.memory.write(ORDER + 1, command);
        self.memory.drain();
        let region = |offset, length| Region {
            address: self.memory.device_address() + offset as u32,
            length: length as u32,
        };
        let (order, data) = (region(ORDER, 1 + command.len()), region(offset, length));
        self.esp.run(unit, order, data, command[0] == WRITE, clock)?.ok_or(Fault::Passing(DiskError::Timeout))
    }

    /// What a disk leaves out of its answer reads as zeros.
    fn ask<const N: usize>(&self, unit: u8, command: [u8; 6], clock: &dyn Clock) -> Result<[u8; N], Fault> {
        let mut answer = [0; N];
        self.memory.write(SENSE, &answer);
        let status = self.send(unit, &command, SENSE, N, clock)?.status;
        self.memory.read(SENSE, &mut answer);
        if status == GOOD { Ok(answer) } else { Err(Fault::Stuck(FAILED)) }
    }

    /// Runs a command of ten bytes, once the disk is ready for it.
    fn run(
        &mut self,
        unit: u8,
        code: u8,
        sector: u64,
        count: usize,
        length: usize,
        clock: &dyn Clock,
    ) -> Result<(), Fault> {
        let ([a, b, c, d], [high, low]) = ((sector as u32).to_be_bytes(), (count as u16).to_be_bytes());
        let deadline = clock.now() + SPIN_UP_TIMEOUT;
        while clock.now() < deadline {
            let outcome = self.send(unit, &[code, 0, a, b, c, d, 0, high, low, 0], 0, length, clock)?;
            let done = if outcome.has_moved_all { Ok(()) } else { Err(Fault::Passing(FAILED)) };
            match outcome.status {
                GOOD => return done,
                CHECK_CONDITION => {}
                BUSY => {
                    clock.sleep(SPIN_UP_PERIOD);
                    continue;
                }
                _ => return Err(Fault::Passing(FAILED)),
            }
            let sense: [u8; SENSE_LENGTH] = self.ask(unit, REQUEST_SENSE, clock)?;
            let cache = &mut self.caches[usize::from(unit % 16)];
            match (sense[2] & 0xf, [sense[12], sense[13]]) {
                (key, _) if sense[0] & 0x7f == DEFERRED && key != RECOVERED => *cache = Cache::Lost,
                (RECOVERED, _) => return done,
                (UNIT_ATTENTION, [POWERED_ON_OR_RESET, _]) if *cache == Cache::Dirty => *cache = Cache::Lost,
                (UNIT_ATTENTION, _) => {}
                (NOT_READY, [NOT_YET_READY, NEEDS_START]) => _ = self.send(unit, &START_UNIT, 0, 0, clock)?,
                (NOT_READY, [NOT_YET_READY, _]) => {}
                // Such a disk has no write cache.
                (ILLEGAL_REQUEST, [UNKNOWN_COMMAND, _]) if code == SYNCHRONIZE_CACHE => return Ok(()),
                (MEDIUM_ERROR, _) => return Err(Fault::Final(DiskError::BadBlock)),
                (DATA_PROTECT, OUT_OF_SPACE) => return Err(Fault::Final(DiskError::Full)),
                (NOT_READY | ILLEGAL_REQUEST | DATA_PROTECT, _) => return Err(Fault::Final(FAILED)),
                // The disk may have dropped what it could not write, and then a second flush would succeed.
                _ if code == SYNCHRONIZE_CACHE => return Err(Fault::Final(FAILED)),
                _ => return Err(Fault::Passing(FAILED)),
            }
            clock.sleep(SPIN_UP_PERIOD);
        }
        Err(Fault::Final(DiskError::Timeout))
    }

    fn try_to_identify(&mut self, unit: u8, clock: &dyn Clock) -> Result<Option<Identity>, Fault> {
        let inquiry: [u8; INQUIRY_LENGTH] = self.ask(unit, INQUIRY, clock)?;
        // Tapes and CD drives have other types.
        if inquiry[0] != 0 {
            return Ok(None);
        }
        self.run(unit, READ_CAPACITY, 0, 0, 8, clock)?;
        let (last, size) = (self.memory.load(0), self.memory.load(4));
        Ok((size == SECTOR as u32).then(|| Identity::new(u64::from(last) + 1, &inquiry[8..32])))
    }
}

impl<R: Registers, M: SharedMemory> Controller for Scsi<R, M> {
    fn units(&self) -> u8 {
        if self.esp.is_fas { 16 } else { 8 }
    }

    fn buffer(&self) -> (&dyn SharedMemory, usize) {
        (&self.memory, MOST_SECTORS)
    }

    fn identify(&mut self, unit: u8, clock: &dyn Clock) -> Option<Identity> {
        for _ in (0..2).filter(|_| unit != OWN_ID) {
            match self.try_to_identify(unit, clock) {
                Err(Fault::Stuck(_)) => self.reset(unit, clock),
                Err(Fault::Passing(FAILED)) => {}
                identity => return identity.ok()?,
            }
        }
        None
    }

    fn execute(&mut self, unit: u8, command: Command, clock: &dyn Clock) -> Result<(), Fault> {
        let (code, sector, count) = match command {
            Command::Read { sector, count } => (READ, sector, count),
            Command::Write { sector, count } => (WRITE, sector, count),
            Command::Flush => (SYNCHRONIZE_CACHE, 0, 0),
        };
        self.run(unit, code, sector, count, count * SECTOR, clock)?;
        let cache = &mut self.caches[usize::from(unit % 16)];
        match (code, *cache) {
            (WRITE, Cache::Clean) => *cache = Cache::Dirty,
            (SYNCHRONIZE_CACHE, _) if core::mem::replace(cache, Cache::Clean) == Cache::Lost => {
                return Err(Fault::Final(FAILED));
            }
            _ => {}
        }
        Ok(())
    }

    /// Disks keep their caches through it, though they tell of it as they would of a loss of power.
    fn reset(&mut self, _: u8, clock: &dyn Clock) {
        self.esp.reset(clock);
        self.caches
            .iter_mut()
            .filter(|cache| **cache == Cache::Dirty)
            .for_each(|cache| *cache = Cache::Clean);
    }
}
