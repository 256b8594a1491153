//! The sectors that hold files, and where each part lies among them.

use alloc::borrow::Cow;
use alloc::boxed::Box;
use alloc::vec;
use core::cell::{Cell, RefCell};
use core::ops::Range;

use sunbeam_block::{Disk, DiskError, SECTOR};
use sunbeam_ramfs::store::BLOCK;

use crate::Error;

/// In bytes, as are all offsets here.
pub const HEADERS: [u64; 2] = [0, 32 << 10];
const INDEX_START: u64 = 64 << 10;
const LEAST_INDEX: u64 = 2 << 20;
const LEAST_SLOTS: u64 = 128;

pub struct Area {
    disk: RefCell<Box<dyn Disk>>,
    sectors: Range<u64>,
    /// Lets others run in the middle of long work.
    pub(crate) pause: fn(),
    pub(crate) written: Cell<u64>,
}

impl Area {
    pub fn new(disk: Box<dyn Disk>, sectors: Range<u64>, pause: fn()) -> Area {
        Area { disk: RefCell::new(disk), sectors, pause, written: Cell::new(0) }
    }

    fn bytes(&self) -> u64 {
        self.sectors.end.saturating_sub(self.sectors.start).saturating_mul(SECTOR as u64)
    }

    /// The room for each copy.
    pub(crate) fn index_bytes(&self) -> u64 {
        (self.bytes() / 32).max(LEAST_INDEX).next_multiple_of(BLOCK as u64)
    }

    pub(crate) fn index_start(&self, copy: usize) -> u64 {
        INDEX_START + copy as u64 * self.index_bytes()
    }

    pub(crate) fn slot_start(&self, slot: u32) -> u64 {
        self.index_start(2) + u64::from(slot) * BLOCK as u64
    }

    pub(crate) fn slots(&self) -> Result<u32, Error> {
        let slots = self.bytes().saturating_sub(self.slot_start(0)) / BLOCK as u64;
        if slots < LEAST_SLOTS { Err(Error::TooSmall) } else { Ok(slots.try_into().unwrap_or(u32::MAX)) }
    }

    /// The first sector of some bytes, and where they lie in their sectors.
    fn locate(&self, offset: u64, length: usize) -> Result<(u64, Range<usize>), DiskError> {
        offset.checked_add(length as u64).filter(|&end| end <= self.bytes()).ok_or(DiskError::OutOfRange)?;
        let start = offset as usize % SECTOR;
        Ok((self.sectors.start + offset / SECTOR as u64, start..start + length))
    }

    /// Each transfer starts with a pause, since a driver does not wait for a drive that is done at once.
    pub(crate) fn read(&self, offset: u64, into: &mut [u8]) -> Result<(), DiskError> {
        (self.pause)();
        let (sector, within) = self.locate(offset, into.len())?;
        if within.start == 0 && within.end.is_multiple_of(SECTOR) {
            return self.disk.borrow_mut().read(sector, into);
        }
        let mut whole = vec![0; within.end.next_multiple_of(SECTOR)];
        self.disk.borrow_mut().read(sector, &mut whole)?;
        into.copy_from_slice(&whole[within]);
        Ok(())
    }

    /// Writes from the start of a sector, with zeros to the end of the last.
    pub(crate) fn write(&self, offset: u64, from: &[u8]) -> Result<(), DiskError> {
        (self.pause)();
        let length = from.len().next_multiple_of(SECTOR);
        let (sector, _) = self.locate(offset, length)?;
        let whole = match length - from.len() {
            0 => Cow::Borrowed(from),
            padding => Cow::Owned([from, &[0; SECTOR][..padding]].concat()),
        };
        self.written.update(|written| written + length as u64);
        self.disk.borrow_mut().write(sector, &whole)
    }

    pub(crate) fn flush(&self) -> Result<(), DiskError> {
        self.disk.borrow_mut().flush()
    }
}
