//! The disk drivers against register models, which are stricter than QEMU's and fail when told to.

mod ide;
mod ide_model;
mod scsi;
mod scsi_model;

use std::cell::{Cell, RefCell};
use std::collections::HashMap;

use sunbeam_block::Disk;
use sunbeam_drivers::dma::SharedMemory;

const SECOND: u64 = 1_000_000_000;
/// Not a multiple of 64 KB.
const MEMORY_START: u32 = 0xff80_6000;

pub struct Ram {
    bytes: RefCell<Vec<u8>>,
    is_drained: Cell<bool>,
}

impl Ram {
    fn new(size: usize) -> Self {
        Ram { bytes: RefCell::new(vec![0xee; size]), is_drained: Cell::new(true) }
    }

    /// As a device reads it.
    fn fetch(&self, address: u32, length: usize) -> Vec<u8> {
        assert!(self.is_drained.get());
        self.bytes.borrow()[(address - MEMORY_START) as usize..][..length].into()
    }

    fn deliver(&self, address: u32, bytes: &[u8]) {
        self.bytes.borrow_mut()[(address - MEMORY_START) as usize..][..bytes.len()].copy_from_slice(bytes);
    }
}

impl SharedMemory for &Ram {
    fn device_address(&self) -> u32 {
        MEMORY_START
    }

    fn load(&self, offset: usize) -> u32 {
        u32::from_be_bytes(*self.bytes.borrow()[offset..].first_chunk().unwrap())
    }

    fn store(&self, offset: usize, word: u32) {
        self.write(offset, &word.to_be_bytes());
    }

    fn read(&self, offset: usize, bytes: &mut [u8]) {
        bytes.copy_from_slice(&self.bytes.borrow()[offset..][..bytes.len()]);
    }

    fn write(&self, offset: usize, bytes: &[u8]) {
        self.deliver(MEMORY_START + offset as u32, bytes);
        self.is_drained.set(false);
    }

    fn drain(&self) {
        self.is_drained.set(true);
    }
}

/// A disk's sectors, behind its write cache.
#[derive(Default)]
pub struct Platter {
    stored: HashMap<u64, [u8; 512]>,
    cached: HashMap<u64, [u8; 512]>,
}

impl Platter {
    fn read(&self, start: u64, count: usize) -> Vec<u8> {
        let sector = |at| *self.cached.get(&at).or(self.stored.get(&at)).unwrap_or(&[0; 512]);
        (start..).take(count).flat_map(sector).collect()
    }

    fn write(&mut self, start: u64, bytes: &[u8]) {
        self.cached.extend((start..).zip(bytes.as_chunks().0.iter().copied()));
    }

    fn flush(&mut self) {
        self.stored.extend(self.cached.drain());
    }

    /// What a power cut would leave.
    fn keeps(&self, start: u64, bytes: &[u8]) -> bool {
        (start..).zip(bytes.as_chunks().0).all(|(at, sector)| self.stored.get(&at) == Some(sector))
    }
}

/// Writes, flushes and reads back bytes that depend on their place, and gives them.
#[track_caller]
fn round_trip(disk: &mut impl Disk, sector: u64, count: usize) -> Vec<u8> {
    let written = Vec::from_iter((sector * 512..).take(count * 512).map(|at| (at % 251) as u8));
    let mut read = vec![0; written.len()];
    assert_eq!([disk.write(sector, &written), disk.flush(), disk.read(sector, &mut read)], [Ok(()); 3]);
    assert!(read == written);
    written
}
