//! What the disk drivers have in common: cutting a transfer into commands, and trying those again.
//!
//! Data is copied through one buffer that stays mapped. So the caller's may lie anywhere, and a device that is
//! late or has gone wrong can spoil no other memory.

use heapless::String;
use sunbeam_block::{Disk, DiskError, SECTOR};

use crate::dma::SharedMemory;

pub(crate) const MILLISECOND: u64 = 1_000_000;
pub(crate) const SECOND: u64 = 1000 * MILLISECOND;

/// Long enough for a disk to spin up, or to give up on a bad sector by itself.
pub(crate) const COMMAND_TIMEOUT: u64 = 31 * SECOND;
/// How often to look for something that raises no interrupt.
pub(crate) const POLLING_PERIOD: u64 = MILLISECOND;
/// And for something that does, which is what a lost interrupt costs.
pub(crate) const INTERRUPT_PATIENCE: u64 = 100 * MILLISECOND;

const ATTEMPTS: usize = 3;

/// Times are in nanoseconds.
pub trait Clock {
    fn now(&self) -> u64;
    /// Returns at any time, but no later than the deadline or a disk's interrupt.
    fn wait(&self, deadline: u64);
}

impl dyn Clock + '_ {
    pub(crate) fn sleep(&self, length: u64) {
        _ = self.until(length, length, &mut || false);
    }

    /// It looks once more when the time is up, since the processor may have been busy all the while.
    pub(crate) fn until(
        &self,
        timeout: u64,
        period: u64,
        is_done: &mut dyn FnMut() -> bool,
    ) -> Result<(), Fault> {
        let deadline = self.now() + timeout;
        loop {
            let now = self.now();
            if is_done() {
                return Ok(());
            } else if now >= deadline {
                return Err(Fault::Stuck(DiskError::Timeout));
            }
            self.wait(deadline.min(now + period));
        }
    }
}

/// The data of a transfer is at the start of the controller's shared memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Read { sector: u64, count: usize },
    Write { sector: u64, count: usize },
    Flush,
}

/// Why a command failed, sorted by what may help.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// Nothing does.
    Final(DiskError),
    /// Trying again may.
    Passing(DiskError),
    /// Trying again may, after a reset.
    Stuck(DiskError),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Identity {
    pub sectors: u64,
    pub model: String<40>,
}

impl Identity {
    /// The model's name is a disk's own words, and is going to a terminal.
    pub(crate) fn new(sectors: u64, name: &[u8]) -> Self {
        let mut model = String::new();
        for &byte in name {
            if byte.is_ascii_graphic() {
                _ = model.push(byte.into());
            } else if model.as_bytes().last().is_some_and(|&last| last != b' ') {
                _ = model.push(' ');
            }
        }
        model.truncate(model.as_bytes().trim_ascii_end().len());
        Identity { sectors, model }
    }
}

/// It runs one command at a time, for any of its units.
pub trait Controller {
    fn units(&self) -> u8;

    /// The shared memory, and the most sectors that a command can move.
    fn buffer(&self) -> (&dyn SharedMemory, usize);

    /// `None` unless the unit is a disk that the driver can use. It changes nothing on the disk.
    fn identify(&mut self, unit: u8, clock: &dyn Clock) -> Option<Identity>;

    fn execute(&mut self, unit: u8, command: Command, clock: &dyn Clock) -> Result<(), Fault>;

    /// Ends whatever the unit and the others on its cable are doing.
    fn reset(&mut self, unit: u8, clock: &dyn Clock);
}

/// A disk that has been identified, while it has the controller to itself.
pub struct Unit<'a> {
    pub controller: &'a mut dyn Controller,
    pub number: u8,
    pub sectors: u64,
    pub clock: &'a dyn Clock,
}

impl Unit<'_> {
    /// Tells the most bytes that a command can move.
    fn check(&self, sector: u64, length: usize) -> Result<usize, DiskError> {
        let fits = self.sectors.checked_sub(sector).is_some_and(|room| (length / SECTOR) as u64 <= room);
        let most = self.controller.buffer().1 * SECTOR;
        (fits && length.is_multiple_of(SECTOR)).then_some(most).ok_or(DiskError::OutOfRange)
    }

    fn execute(&mut self, command: Command) -> Result<(), DiskError> {
        let mut last_error = DiskError::Failed;
        for _ in 0..ATTEMPTS {
            last_error = match self.controller.execute(self.number, command, self.clock) {
                Ok(()) => return Ok(()),
                Err(Fault::Final(error)) => return Err(error),
                Err(Fault::Passing(error)) => error,
                Err(Fault::Stuck(error)) => {
                    self.controller.reset(self.number, self.clock);
                    error
                }
            };
        }
        Err(last_error)
    }
}

impl Disk for Unit<'_> {
    fn sectors(&self) -> u64 {
        self.sectors
    }

    fn read(&mut self, mut sector: u64, into: &mut [u8]) -> Result<(), DiskError> {
        for piece in into.chunks_mut(self.check(sector, into.len())?) {
            let count = piece.len() / SECTOR;
            self.execute(Command::Read { sector, count })?;
            self.controller.buffer().0.read(0, piece);
            sector += count as u64;
        }
        Ok(())
    }

    fn write(&mut self, mut sector: u64, from: &[u8]) -> Result<(), DiskError> {
        for piece in from.chunks(self.check(sector, from.len())?) {
            let count = piece.len() / SECTOR;
            self.controller.buffer().0.write(0, piece);
            self.execute(Command::Write { sector, count })?;
            sector += count as u64;
        }
        Ok(())
    }

    fn flush(&mut self) -> Result<(), DiskError> {
        self.execute(Command::Flush)
    }
}
