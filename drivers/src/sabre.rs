//! The UltraSPARC-IIi's PCI bridge, with its interrupt controller and its IOMMU.

use crate::Registers;
use crate::dma::{Iommu, Table};

/// The bridge is part of the processor, so it is always here. Other PCI bridges are not.
pub const ADDRESS: u64 = 0x1fe_0000_0000;
/// PCI's spaces lie this far from the bridge's own registers.
pub const CONFIGURATION_SPACE: u64 = 0x100_0000;
pub const IO_SPACE: u64 = 0x200_0000;
pub const MEMORY_SPACE: u64 = 0x1_0000_0000;
/// The PCI function that leads to the on-board devices: bus 0, device 1, function 1.
pub const ON_BOARD_BRIDGE: u32 = 1 << 11 | 1 << 8;
/// Behind it, the place of the IDE controller: bus 1, device 3.
pub const IDE: u32 = 1 << 16 | 3 << 11;
pub const IDE_INTERRUPT: u8 = 0x20;
pub const ETHERNET_INTERRUPT: u8 = 0x21;

const IOMMU: u64 = 0x200;
const PCI_CONTROL: u64 = 0x2000;
/// A device is granted the bus only if its bit is set.
const ARBITRATE_FOR_ALL: u64 = 0xf;
/// A bit for each 512 MB of PCI's memory space in which the bridge takes DMA.
const DMA_TARGETS: u64 = 0x2028;
const DMA_WINDOW: u32 = 0xc000_0000;

/// Lower interrupt numbers belong to PCI slots, four to a slot.
const FIRST_ON_BOARD: u64 = 0x20;

const SLOT_MAP: u64 = 0xc00;
const ON_BOARD_MAP: u64 = 0x1000;
const SLOT_CLEAR: u64 = 0x1400;
const ON_BOARD_CLEAR: u64 = 0x1800;

const MAP_VALID: u64 = 1 << 31;
const IDLE: u64 = 0;

pub struct Sabre<R>(pub R);

impl<R: Registers> Sabre<R> {
    pub fn route(&self, interrupt: u8, is_enabled: bool) {
        let map = match u64::from(interrupt) {
            number @ ..FIRST_ON_BOARD => SLOT_MAP + 8 * (number / 4),
            number => ON_BOARD_MAP + 8 * (number - FIRST_ON_BOARD),
        };
        self.finish(interrupt);
        self.0.write64(map, if is_enabled { MAP_VALID } else { 0 });
    }

    pub fn reset_machine(&self) {
        const RESET_CONTROL: u64 = 0xf020;
        self.0.write64(RESET_CONTROL, 1 << 29);
    }

    pub fn start_iommu(self, table: &Table, table_address: u64) -> Iommu<'_, R> {
        self.0.write64(PCI_CONTROL, self.0.read64(PCI_CONTROL) | ARBITRATE_FOR_ALL);
        self.0.write64(DMA_TARGETS, 1 << (DMA_WINDOW >> 29));
        Iommu::new(self.0, IOMMU, DMA_WINDOW, table, table_address)
    }

    /// Lets a device that has been served interrupt again.
    pub fn finish(&self, interrupt: u8) {
        let clear = match u64::from(interrupt) {
            number @ ..FIRST_ON_BOARD => SLOT_CLEAR + 8 * number,
            number => ON_BOARD_CLEAR + 8 * (number - FIRST_ON_BOARD),
        };
        self.0.write64(clear, IDLE);
    }
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    use super::*;

    #[test]
    fn devices_are_granted_the_bus_before_they_need_it() {
        let (bridge, table) =
            (RefCell::new(vec![0; 0x3000]), [const { core::sync::atomic::AtomicU64::new(0) }; _]);
        (&bridge).write64(0x2000, 1 << 21);
        Sabre(&bridge).start_iommu(&table, 0x2000);
        assert_eq!((&bridge).read64(0x2000), 1 << 21 | 0xf);
    }

    #[test]
    fn enabling_clears_and_maps_the_interrupt() {
        for (interrupt, map, clear) in [(0x2b, 0x1058, 0x1858), (0x15, 0xc28, 0x14a8)] {
            let mut expected = vec![0xff; 0x2000];
            let bridge = RefCell::new(expected.clone());
            Sabre(&bridge).route(interrupt, true);
            expected[map..map + 8].copy_from_slice(&MAP_VALID.to_be_bytes());
            expected[clear..clear + 8].fill(0);
            assert!(*bridge.borrow() == expected);
        }
    }
}
