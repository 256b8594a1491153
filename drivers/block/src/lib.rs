//! What a disk is to those who keep things on it, whatever drives it.

#![no_std]
#![forbid(unsafe_code)]

#[cfg(feature = "model")]
pub mod model;

pub const SECTOR: usize = 512;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DiskError {
    /// The medium has failed there. Other sectors may be sound.
    BadBlock,
    OutOfRange,
    Timeout,
    /// There is no room for a sector that was never written, as in a sparse file.
    Full,
    Failed,
}

/// Every call waits until it is done. A buffer is whole sectors, at any alignment.
pub trait Disk {
    fn sectors(&self) -> u64;

    fn read(&mut self, sector: u64, into: &mut [u8]) -> Result<(), DiskError>;

    /// Until the next flush, a power cut may leave any part of it unwritten.
    fn write(&mut self, sector: u64, from: &[u8]) -> Result<(), DiskError>;

    /// Makes all earlier writes outlast a power cut.
    fn flush(&mut self) -> Result<(), DiskError>;
}
