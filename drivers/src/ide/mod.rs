//! The CMD646 IDE controller, and ATA disks on its two cables.
//!
//! Transfers are multiword DMA, since the revision on Sun's boards spoils data in Ultra DMA.

mod identity;
mod registers;

use sunbeam_block::{DiskError, SECTOR};

use crate::Registers;
use crate::disk::{
    COMMAND_TIMEOUT, Clock, Command, Controller, Fault, INTERRUPT_PATIENCE, Identity, MILLISECOND,
    POLLING_PERIOD,
};
use crate::dma::{PAGE_SIZE, SharedMemory};
use crate::pci::Function;
use identity::Abilities;
use registers::*;

pub const PCI_IDENTITY: (u16, u16) = (0x1095, 0x0646);

/// As many as a command with a 28-bit address can move.
const MOST_SECTORS: usize = 256;
/// The table of the regions to transfer follows the data.
const REGIONS: usize = MOST_SECTORS * SECTOR;
pub const MEMORY_SIZE: usize = REGIONS + PAGE_SIZE;

/// The part of the driver that its interrupt handler has.
#[derive(Clone, Copy)]
pub struct Chip<R> {
    /// PCI's I/O space.
    io: R,
    /// For each cable its command block and its control block, and then the bus master's registers.
    bases: [u64; 5],
}

impl<R: Registers> Chip<R> {
    pub fn new(function: &Function<R>, io: R) -> Self {
        Chip { io, bases: core::array::from_fn(|index| function.io_address(index).into()) }
    }

    fn cable(&self, unit: u8) -> Cable<'_, R> {
        let index = usize::from(unit / 2 % 2);
        Cable {
            io: &self.io,
            block: self.bases[2 * index],
            control: self.bases[2 * index + 1] + CONTROL,
            master: self.bases[4] + 8 * index as u64,
        }
    }

    /// Ends the interrupt. The outcome of the command stays in the registers.
    pub fn acknowledge(&self) {
        let mode = self.io.read8(self.bases[4] + READ_MODE);
        for (unit, pending) in [0, 2].into_iter().zip(INTERRUPT_PENDING) {
            if mode & pending != 0 {
                self.cable(unit).read(STATUS);
            }
        }
        self.io.write8(self.bases[4] + READ_MODE, mode);
    }
}

struct Cable<'c, R> {
    io: &'c R,
    block: u64,
    control: u64,
    master: u64,
}

impl<R: Registers> Cable<'_, R> {
    fn read(&self, register: u64) -> u8 {
        self.io.read8(self.block + register)
    }

    fn write(&self, register: u64, value: u8) {
        self.io.write8(self.block + register, value);
    }

    /// This copy of the status leaves the interrupt alone.
    fn status(&self) -> u8 {
        self.io.read8(self.control)
    }

    /// A disk may take 400 ns to show that it is busy, and a read takes at least 100.
    fn settle(&self) {
        (0..4).for_each(|_| _ = self.status());
    }

    fn select(&self, unit: u8, address_bits: u8) {
        self.write(DEVICE, BY_SECTOR_NUMBER | (unit % 2) << 4 | address_bits);
        // A cable with nothing on it reads as the last value written, and this one does not look busy.
        self.io.write8(self.control, 0);
        self.settle();
    }

    fn wait_while_busy(&self, period: u64, clock: &dyn Clock) -> Result<(), Fault> {
        clock.until(COMMAND_TIMEOUT, period, &mut || self.status() & BUSY == 0)
    }

    fn take(&self, unit: u8, address_bits: u8, clock: &dyn Clock) -> Result<(), Fault> {
        self.select(unit, address_bits);
        self.wait_while_busy(POLLING_PERIOD, clock)?;
        if self.status() & WANTS_DATA == 0 { Ok(()) } else { Err(Fault::Stuck(DiskError::Failed)) }
    }

    /// Runs a command that uses no DMA.
    fn ask(&self, unit: u8, [code, feature, count]: [u8; 3], clock: &dyn Clock) -> Result<(), Fault> {
        self.take(unit, 0, clock)?;
        self.write(FEATURE, feature);
        self.write(COUNT, count);
        self.write(COMMAND, code);
        self.settle();
        self.wait_while_busy(INTERRUPT_PATIENCE, clock)?;
        self.outcome(if code == IDENTIFY { WANTS_DATA } else { READY })
    }

    fn outcome(&self, expected: u8) -> Result<(), Fault> {
        let status = self.read(STATUS);
        if status & (BUSY | DEVICE_FAULT | HAS_ERROR | WANTS_DATA | expected) == expected {
            Ok(())
        } else if status & (BUSY | DEVICE_FAULT | HAS_ERROR | WANTS_DATA) != HAS_ERROR {
            Err(Fault::Stuck(DiskError::Failed))
        } else if self.read(ERROR) & MEDIUM_ERRORS != 0 {
            // The disk has tried many times itself.
            Err(Fault::Final(DiskError::BadBlock))
        } else {
            Err(Fault::Passing(DiskError::Failed))
        }
    }

    fn has_device(&self, unit: u8, clock: &dyn Clock) -> bool {
        self.select(unit, 0);
        if self.status() & FLOATING == FLOATING || self.wait_while_busy(POLLING_PERIOD, clock).is_err() {
            return false;
        }
        self.write(COUNT, 0x55);
        self.write(ADDRESS[0], 0xaa);
        // A disk answers for a missing neighbour, and gives it a status of zero. So does an idle ATAPI device.
        self.read(COUNT) == 0x55 && self.status() & READY != 0
    }

    fn transfer(
        &self,
        unit: u8,
        sector: u64,
        count: usize,
        is_read: bool,
        clock: &dyn Clock,
    ) -> Result<(), Fault> {
        let (address, is_far) = (sector.to_le_bytes(), sector + count as u64 >= 1 << 28);
        self.take(unit, if is_far { 0 } else { address[3] }, clock)?;
        let (control, status) = (self.master + MASTER_COMMAND, self.master + MASTER_STATUS);
        let direction = if is_read { TO_MEMORY } else { 0 };
        self.io.write8(control, direction);
        self.io.write8(status, self.io.read8(status) | MASTER_ERROR | MASTER_INTERRUPT);

        // Each register holds two bytes, of which the upper is written first.
        for half in (0..=usize::from(is_far)).rev() {
            self.write(COUNT, (count >> (8 * half)) as u8);
            ADDRESS
                .into_iter()
                .zip(&address[3 * half..])
                .for_each(|(register, &byte)| self.write(register, byte));
        }
        self.write(COMMAND, if is_read { READ_DMA } else { WRITE_DMA }[usize::from(is_far)]);
        self.io.write8(control, direction | START);

        let has_ended = &mut || self.io.read8(status) & (MASTER_ERROR | MASTER_INTERRUPT) != 0;
        let ended = clock.until(COMMAND_TIMEOUT, INTERRUPT_PATIENCE, has_ended);
        let master = self.io.read8(status);
        self.io.write8(control, direction);
        ended?;
        if master & MASTER_ERROR != 0 {
            return Err(Fault::Stuck(DiskError::Failed));
        }
        self.outcome(READY)?;
        // The disk is content, but has moved less than it was asked to.
        if master & MASTER_ACTIVE == 0 { Ok(()) } else { Err(Fault::Stuck(DiskError::Failed)) }
    }
}

#[derive(Clone, Copy, Default)]
struct Drive {
    abilities: Abilities,
    /// It is set up before its first command, and again after a reset.
    is_set_up: bool,
    needs_flush: bool,
}

pub struct Ide<R, M> {
    chip: Chip<R>,
    function: Function<R>,
    memory: M,
    drives: [Drive; 4],
}

impl<R: Registers, M: SharedMemory> Ide<R, M> {
    pub fn new(chip: Chip<R>, function: Function<R>, memory: M) -> Self {
        function.enable();
        function.enable_io();
        function.0.write8(CHIP_CONTROL, function.0.read8(CHIP_CONTROL) | SECOND_CABLE);
        chip.io.write8(chip.bases[4] + READ_MODE, READ_WHOLE_LINES);
        Ide { chip, function, memory, drives: Default::default() }
    }

    fn set_up(&mut self, unit: u8, clock: &dyn Clock) -> Result<(), Fault> {
        let (cable, drive) = (self.chip.cable(unit), &mut self.drives[usize::from(unit % 4)]);
        let Abilities { dma_mode, has_cache, flush } = drive.abilities;
        cable.ask(unit, [SET_FEATURES, TRANSFER_MODE, MULTIWORD_DMA + dma_mode], clock)?;
        let ultra_dma = cable.master + ULTRA_DMA;
        cable.io.write8(ultra_dma, cable.io.read8(ultra_dma) & !(1 << (unit % 2)));
        self.function.0.write8(TIMING[usize::from(unit % 4)], DMA_TIMINGS[usize::from(dma_mode)]);

        // Disks of the boards' age may have a write cache and no command to flush it.
        drive.needs_flush = flush.is_some()
            || match cable.ask(unit, [SET_FEATURES, WRITE_CACHE_OFF, 0], clock) {
                Err(fault @ Fault::Stuck(_)) => return Err(fault),
                switched_off => switched_off.is_err() && has_cache,
            };
        drive.is_set_up = true;
        Ok(())
    }

    /// A region a page, so that none crosses a multiple of 64 KB.
    fn describe_regions(&self, unit: u8, length: usize) {
        let start = self.memory.device_address();
        for (index, offset) in (0..length).step_by(PAGE_SIZE).enumerate() {
            let size = PAGE_SIZE.min(length - offset);
            let last = if offset + size == length { LAST_REGION } else { 0 };
            self.memory.store(REGIONS + 8 * index, (start + offset as u32).swap_bytes());
            self.memory.store(REGIONS + 8 * index + 4, (size as u32 | last).swap_bytes());
        }
        self.memory.drain();
        let table = self.chip.cable(unit).master + REGION_TABLE;
        self.chip.io.write32(table, (start + REGIONS as u32).swap_bytes());
    }
}

impl<R: Registers, M: SharedMemory> Controller for Ide<R, M> {
    fn units(&self) -> u8 {
        4
    }

    fn buffer(&self) -> (&dyn SharedMemory, usize) {
        (&self.memory, MOST_SECTORS)
    }

    fn identify(&mut self, unit: u8, clock: &dyn Clock) -> Option<Identity> {
        let cable = self.chip.cable(unit);
        // An ATAPI device refuses the command, and hears no other.
        cable.has_device(unit, clock).then(|| cable.ask(unit, [IDENTIFY, 0, 0], clock))?.ok()?;
        let words = [(); 256].map(|()| cable.io.read16(cable.block + DATA).swap_bytes());
        let (identity, abilities) = identity::parse(&words)?;
        self.drives[usize::from(unit % 4)].abilities = abilities;
        Some(identity)
    }

    fn execute(&mut self, unit: u8, command: Command, clock: &dyn Clock) -> Result<(), Fault> {
        if !self.drives[usize::from(unit % 4)].is_set_up {
            self.set_up(unit, clock)?;
        }
        let (cable, drive) = (self.chip.cable(unit), self.drives[usize::from(unit % 4)]);
        match command {
            Command::Read { sector, count } | Command::Write { sector, count } => {
                self.describe_regions(unit, count * SECTOR);
                cable.transfer(unit, sector, count, matches!(command, Command::Read { .. }), clock)
            }
            Command::Flush if !drive.needs_flush => Ok(()),
            Command::Flush => {
                match cable.ask(unit, [drive.abilities.flush.unwrap_or(FLUSH_CACHE[0]), 0, 0], clock) {
                    // The disk has dropped what it could not write, so a second flush would succeed.
                    Err(Fault::Passing(error)) => Err(Fault::Final(error)),
                    Err(Fault::Stuck(DiskError::Failed)) => {
                        self.reset(unit, clock);
                        Err(Fault::Final(DiskError::Failed))
                    }
                    flushed => flushed,
                }
            }
        }
    }

    fn reset(&mut self, unit: u8, clock: &dyn Clock) {
        let cable = self.chip.cable(unit);
        for (control, length) in [(RESET, MILLISECOND), (0, 3 * MILLISECOND)] {
            cable.io.write8(cable.control, control);
            clock.sleep(length);
        }
        // A reset selects the first device, and while that is busy it takes no other choice.
        if cable.status() & FLOATING != FLOATING {
            _ = cable.wait_while_busy(POLLING_PERIOD, clock);
        }
        for unit in [unit & 2, unit & 2 | 1] {
            self.drives[usize::from(unit)].is_set_up = false;
        }
    }
}
