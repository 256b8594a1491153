//! SYSIO, the bridge to SBus, with its interrupt controller and its IOMMU.

use crate::Registers;
use crate::dma::{Iommu, Table};

const CONTROL: u64 = 0x2000;
const DMA_FROM_EVERY_SLOT: u64 = 0x3f;

const IOMMU: u64 = 0x2400;
/// The window ends at 4 GB, and the smallest table spans 8 MB.
const DMA_WINDOW: u32 = 0xff80_0000;

/// Lower interrupt numbers belong to cards: eight times the slot, plus the level.
const FIRST_ON_BOARD: u8 = 0x20;
const SLOT_MAP: u64 = 0x2c00;
const SLOT_CLEAR: u64 = 0x3400;
/// The map registers of SCSI, Ethernet and the serial chips. They are not in the order of the numbers.
const ON_BOARD_MAPS: [(u8, u64); 3] = [(0x20, 0x3000), (0x21, 0x3008), (0x28, 0x3028)];
const FROM_MAP_TO_CLEAR: u64 = 0x800;

/// Of each of the two timers: the count, the limit with the bit that lets it interrupt, and the clear register.
const TIMERS: [[u64; 3]; 2] = [[0x3c00, 0x3c08, 0x3860], [0x3c10, 0x3c18, 0x3868]];

const MAP_VALID: u64 = 1 << 31;
const TARGET_SHIFT: u32 = 26;
const IDLE: u64 = 0;

/// The map register and the clear register.
pub(crate) fn interrupt_registers(interrupt: u8) -> Option<(u64, u64)> {
    if interrupt < FIRST_ON_BOARD {
        return Some((SLOT_MAP + u64::from(interrupt & !7), SLOT_CLEAR + 8 * u64::from(interrupt)));
    }
    let (_, map) = ON_BOARD_MAPS.into_iter().find(|&(number, _)| number == interrupt)?;
    Some((map, map + FROM_MAP_TO_CLEAR))
}

#[derive(Clone, Copy)]
pub struct TimerLimits([u64; 2]);

pub struct Sysio<R>(pub R);

impl<R: Registers> Sysio<R> {
    /// Sends an interrupt to the processor on this UPA port, or nowhere.
    pub fn route(&self, interrupt: u8, port: Option<u8>) {
        let Some((map, _)) = interrupt_registers(interrupt) else { return };
        let number = self.0.read64(map) % (1 << TARGET_SHIFT);
        self.0.write64(map, number | port.map_or(0, |port| MAP_VALID | u64::from(port) << TARGET_SHIFT));
        self.finish(interrupt);
    }

    /// Lets a device that has been served interrupt again.
    pub fn finish(&self, interrupt: u8) {
        if let Some((_, clear)) = interrupt_registers(interrupt) {
            self.0.write64(clear, IDLE);
        }
    }

    pub fn stop_timers(&self) -> TimerLimits {
        TimerLimits(TIMERS.map(|[_, limit, _]| {
            let before = self.0.read64(limit);
            self.0.write64(limit, 0);
            before
        }))
    }

    /// A last tick may have come that nobody finished.
    pub fn restart_timers(&self, TimerLimits(limits): TimerLimits) {
        for ([count, limit, clear], before) in TIMERS.into_iter().zip(limits) {
            self.0.write64(limit, before);
            self.0.write64(count, 0);
            self.0.write64(clear, IDLE);
        }
    }

    pub fn start_iommu(self, table: &Table, table_address: u64) -> Iommu<'_, R> {
        self.0.write64(CONTROL, self.0.read64(CONTROL) | DMA_FROM_EVERY_SLOT);
        Iommu::new(self.0, IOMMU, DMA_WINDOW, table, table_address)
    }
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;
    use std::collections::HashMap;
    use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

    use super::*;

    const TABLE_ADDRESS: u64 = 0x1000_2000;
    /// An interrupt's number, its map register and its clear register.
    const SOURCES: [(u8, u64, u64); 4] =
        [(0x20, 0x3000, 0x3800), (0x21, 0x3008, 0x3808), (0x28, 0x3028, 0x3828), (0x14, 0x2c10, 0x34a0)];

    /// The bridge as the firmware may leave it: with interrupts pending, and an old translation in its TLB.
    struct Model {
        registers: RefCell<HashMap<u64, u64>>,
        tlb: RefCell<HashMap<u64, u64>>,
    }

    impl Model {
        fn new() -> Self {
            let sources = SOURCES
                .iter()
                .flat_map(|&(number, map, clear)| [(map, 0x7c0 + u64::from(number)), (clear, 3)]);
            let registers =
                sources.chain([(0x2000, 0x1f << 50), (0x2400, 7 << 16 | 1), (0x2408, 0)]).collect();
            Model { registers: RefCell::new(registers), tlb: RefCell::new([(0xff80_2000, 0)].into()) }
        }

        /// A device raises its line. Gives the port that is interrupted, and the vector.
        fn raise(&self, (_, map, clear): (u8, u64, u64)) -> Option<(u64, u64)> {
            let map = self.read64(map);
            (map >> 31 == 1 && self.read64(clear) == 0).then(|| {
                self.write64(clear, 3);
                (map >> 26 & 31, map & 0x7ff)
            })
        }

        /// Where a device's write goes.
        fn translate(&self, table: &Table, address: u64) -> Option<u64> {
            let control = self.read64(0x2400);
            assert_eq!((self.read64(0x2000), control & 7), (0x1f << 50 | 0x3f, 1));
            assert_eq!(self.read64(0x2408), TABLE_ADDRESS);
            let index = address.checked_sub((1 << 32) - (8 << 20 << (control >> 16)))? >> 13;
            let mut tlb = self.tlb.borrow_mut();
            let entry = *tlb.entry(address & !0x1fff).or_insert(table[index as usize].load(Relaxed));
            let is_coherent_and_writable = entry >> 60 == 8 && entry & 0x12 == 0x12;
            is_coherent_and_writable.then_some(entry & 0x1ff_ffff_e000 | address & 0x1fff)
        }
    }

    impl Registers for &Model {
        fn read64(&self, offset: u64) -> u64 {
            self.registers.borrow()[&offset]
        }

        fn write64(&self, offset: u64, value: u64) {
            match offset {
                0x2410 => _ = self.tlb.borrow_mut().remove(&value),
                _ => *self.registers.borrow_mut().get_mut(&offset).unwrap() = value,
            }
        }

        fn read8(&self, _: u64) -> u8 {
            unreachable!("the registers have 64 bits")
        }

        fn write8(&self, _: u64, _: u8) {
            unreachable!("the registers have 64 bits")
        }
    }

    #[test]
    fn an_interrupt_reaches_its_processor_once_until_it_is_finished() {
        for source @ (number, ..) in SOURCES {
            let model = Model::new();
            let (bridge, delivered) = (Sysio(&model), Some((1, 0x7c0 + u64::from(number))));
            assert_eq!(model.raise(source), None);
            bridge.route(number, Some(1));
            assert_eq!([model.raise(source), model.raise(source)], [delivered, None]);
            bridge.finish(number);
            assert_eq!(model.raise(source), delivered);
            bridge.route(number, None);
            assert_eq!(SOURCES.map(|source| model.raise(source)), [None; 4]);
        }
    }

    #[test]
    fn the_firmwares_timer_is_stopped_and_given_back() {
        const TICKING: u64 = 0xa000_270f;
        let (model, timer) = (Model::new(), (0x31, 0x3068, 0x3868));
        let others = [(0x3c00, 5), (0x3c08, 0), (0x3c10, 5), (0x3860, 0), (0x3868, 0)];
        model
            .registers
            .borrow_mut()
            .extend(others.into_iter().chain([(0x3c18, TICKING), (0x3068, 1 << 31 | 0x7f1)]));
        let tick = || ((&model).read64(0x3c18) >> 31 == 1).then(|| model.raise(timer)).flatten();
        assert_eq!(tick(), Some((0, 0x7f1)));
        let limits = Sysio(&model).stop_timers();
        assert_eq!([0x3c08, 0x3c18].map(|limit| (&model).read64(limit)), [0, 0]);
        Sysio(&model).restart_timers(limits);
        assert_eq!((tick(), (&model).read64(0x3c18)), (Some((0, 0x7f1)), TICKING));
    }

    #[test]
    fn devices_reach_the_mapped_pages_and_no_others() {
        let (model, table) = (Model::new(), [const { AtomicU64::new(0) }; _]);
        let mut iommu = Sysio(&model).start_iommu(&table, TABLE_ADDRESS);
        let start = u64::from(iommu.map([0x13f0_0000, 0x4000].into_iter()).unwrap());
        let reached =
            [start + 5, start + 0x3fff, start + 0x4000, start - 1].map(|at| model.translate(&table, at));
        assert_eq!(reached, [Some(0x13f0_0005), Some(0x5fff), None, None]);
    }
}
