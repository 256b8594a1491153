//! Memory that devices reach by themselves, and the IOMMU that they reach it through.

use core::sync::atomic::{AtomicU64, Ordering};

use crate::Registers;

/// Memory that a device shares with its driver, by offset in bytes. Words are big-endian.
pub trait SharedMemory {
    /// Where the device sees the start, which is that of a page.
    fn device_address(&self) -> u32;
    fn load(&self, offset: usize) -> u32;
    /// The device sees this no sooner than all that was written before it.
    fn store(&self, offset: usize, word: u32);
    fn read(&self, offset: usize, bytes: &mut [u8]);
    fn write(&self, offset: usize, bytes: &[u8]);
    /// Lets all that was written arrive before the next access to a register.
    fn drain(&self);
}

pub const PAGE_SIZE: usize = 8 << 10;

/// The smallest table that an IOMMU takes. It fills a page, and must be aligned to one.
pub type Table = [AtomicU64; PAGE_SIZE / 8];

const CONTROL: u64 = 0;
const TABLE_ADDRESS: u64 = 8;
const FLUSH: u64 = 0x10;

const ON_WITH_SMALLEST_TABLE: u64 = 1;

const VALID: u64 = 1 << 63;
/// With the streaming bit clear, this makes the device and the processor's caches agree by themselves.
const CACHEABLE: u64 = 1 << 4;
const WRITABLE: u64 = 1 << 1;

/// The PCI bridge's or the SBus bridge's, which are alike. A device reaches nothing that is not mapped.
pub struct Iommu<'t, R> {
    registers: R,
    /// The offset of its registers among the bridge's.
    block: u64,
    /// The device address that the table's first entry stands for.
    window: u32,
    table: &'t Table,
    used: usize,
}

impl<'t, R: Registers> Iommu<'t, R> {
    /// `table` is all zeros, and lies at `table_address` in physical memory.
    pub fn new(registers: R, block: u64, window: u32, table: &'t Table, table_address: u64) -> Self {
        registers.write64(block + TABLE_ADDRESS, table_address);
        registers.write64(block + CONTROL, ON_WITH_SMALLEST_TABLE);
        Iommu { registers, block, window, table, used: 0 }
    }

    /// Lines up these physical pages for good, and tells where devices see the first.
    pub fn map(&mut self, pages: impl ExactSizeIterator<Item = u64>) -> Option<u32> {
        let entries = self.table[self.used..].get(..pages.len())?;
        let start = self.window + (self.used * PAGE_SIZE) as u32;
        for (index, (entry, page)) in entries.iter().zip(pages).enumerate() {
            entry.store(page | VALID | CACHEABLE | WRITABLE, Ordering::Release);
            // The IOMMU may remember what the firmware had here.
            self.registers.write64(self.block + FLUSH, u64::from(start) + (index * PAGE_SIZE) as u64);
        }
        self.used += entries.len();
        Some(start)
    }
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    use super::*;

    #[test]
    fn scattered_pages_line_up_until_the_table_is_full() {
        let (bridge, table) = (RefCell::new(vec![0; 0x218]), [const { AtomicU64::new(0) }; _]);
        let register = |offset: usize| u64::from_be_bytes(*bridge.borrow()[offset..].first_chunk().unwrap());
        let mut iommu = Iommu::new(&bridge, 0x200, 0xc000_0000, &table, 0x1000_2000);
        assert_eq!((register(0x200), register(0x208)), (1, 0x1000_2000));

        assert_eq!(iommu.map([0x3f_e000].into_iter()), Some(0xc000_0000));
        assert_eq!(iommu.map([0x1_0000_0000, 0x4000].into_iter()), Some(0xc000_2000));
        assert_eq!(register(0x210), 0xc000_4000);
        assert_eq!(iommu.map([0; 1022].into_iter()), None);
        let entries = [0, 1, 2, 3].map(|index| table[index].load(Ordering::Relaxed));
        assert_eq!(entries, [0x8000_0000_003f_e012, 0x8000_0001_0000_0012, 0x8000_0000_0000_4012, 0]);
    }
}
