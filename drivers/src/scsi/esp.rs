//! The ESP SCSI chip with its DMA channel, and the FAS366, which is the same but for details.
//!
//! Transfers are narrow and asynchronous, which every disk does after a reset, and a target keeps the bus until its
//! command is done. So nothing is negotiated, and nothing reselects.

use sunbeam_block::DiskError;

use crate::Registers;
use crate::disk::{COMMAND_TIMEOUT, Clock, Fault, INTERRUPT_PATIENCE, MILLISECOND, POLLING_PERIOD, SECOND};

// The chip's registers. Some are another register when they are written.
const COUNT: [u64; 2] = [0, 4];
const FIFO: u64 = 8;
const COMMAND: u64 = 0xc;
const STATUS: u64 = 0x10;
const TARGET: u64 = 0x10;
const CAUSE: u64 = 0x14;
const SELECTION_TIMEOUT: u64 = 0x14;
const FIFO_LEVEL: u64 = 0x1c;
const SYNCHRONOUS_OFFSET: u64 = 0x1c;
const CONFIGURATION: [u64; 3] = [0x20, 0x2c, 0x30];
const CLOCK_FACTOR: u64 = 0x24;
const FAS_STATUS: u64 = 0x24;
const FAS_UPPER_COUNT: [u64; 2] = [0x38, 0x3c];

const NOTHING: u8 = 0;
const FLUSH_FIFO: u8 = 1;
const RESET_CHIP: u8 = 2;
const RESET_BUS: u8 = 3;
const TRANSFER: u8 = 0x10;
const TAKE_STATUS_AND_MESSAGE: u8 = 0x11;
const ACCEPT_MESSAGE: u8 = 0x12;
const RAISE_ATTENTION: u8 = 0x1a;
const SELECT_WITH_ATTENTION: u8 = 0x42;
const BY_DMA: u8 = 0x80;

// The status has the bus's phase in its low bits.
const DATA_OUT: u8 = 0;
const DATA_IN: u8 = 1;
const COMMAND_PHASE: u8 = 2;
const STATUS_PHASE: u8 = 3;
const MESSAGE_OUT: u8 = 6;
const MESSAGE_IN: u8 = 7;
const COUNT_IS_ZERO: u8 = 0x10;
const PARITY_OR_GROSS_ERROR: u8 = 0x60;
const FAS_HAS_HALF_A_WORD: u8 = 0x20;

// The causes of an interrupt. Any other is a fault.
const FUNCTION_DONE: u8 = 8;
const BUS_SERVICE: u8 = 0x10;
const DISCONNECTED: u8 = 0x20;

pub const OWN_ID: u8 = 7;
const CHECK_PARITY: u8 = 0x10;
const RESET_QUIETLY: u8 = 0x40;
const FAST_CLOCK: u8 = 1;
const FAS_FEATURES_AND_LONG_COUNT: u8 = 0x90;
const FAS_PUSH_ODD_BYTES: u8 = 0x80;
const FAS_TARGET_FLAGS: u8 = 0x50;

// The channel's registers.
const CONTROL: u64 = 0;
const ADDRESS: u64 = 4;
const FAS_LENGTH: u64 = 8;

const CHIP_INTERRUPTS: u32 = 1;
const DMA_ERROR: u32 = 2;
const DRAINING_OR_READING: u32 = 0x40c;
const PASS_INTERRUPTS: u32 = 0x10;
const INVALIDATE: u32 = 0x20;
const RESET_CHANNEL: u32 = 0x80;
const TO_MEMORY: u32 = 0x100;
const RUN: u32 = 0x200;
const THREE_CLOCKS: u32 = 0x40_0000;
/// No parity on SBus, two clocks, bursts of 32 bytes, and no draining when the chip's registers are read.
const FAS_MODE: u32 = 0x226_0000;
const FAS_RESET_CHIP: u32 = 0x800_0000;

/// The first byte of an order: logical unit 0, and no leave to disconnect.
pub const IDENTIFY: u8 = 0x80;
const COMMAND_COMPLETE: u8 = 0;
const SAVE_POINTERS: u8 = 2;
const REJECT: u8 = 7;

/// A target that is there answers within a millisecond.
const SELECTION_MILLISECONDS: u32 = 64;
/// For how long disks may ignore the bus after it is reset.
const SETTLING_TIME: u64 = 2 * SECOND;
/// More interrupts than any command has a use for.
const MOST_STEPS: usize = 64;

const CONFUSED: Fault = Fault::Stuck(DiskError::Failed);

/// Bytes in shared memory, by their device address.
#[derive(Clone, Copy)]
pub(super) struct Region {
    pub address: u32,
    pub length: u32,
}

pub(super) struct Outcome {
    pub status: u8,
    pub has_moved_all: bool,
}

pub struct Esp<R> {
    pub chip: R,
    pub channel: R,
    pub is_fas: bool,
    pub hertz: u32,
}

impl<R: Registers> Esp<R> {
    fn order(&self, command: u8) {
        self.chip.write8(COMMAND, command);
    }

    fn control(&self, bits: u32) {
        self.channel
            .write32(CONTROL, bits | PASS_INTERRUPTS | if self.is_fas { FAS_MODE } else { THREE_CLOCKS });
    }

    /// Resets the channel, the chip and the bus.
    pub(super) fn reset(&self, clock: &dyn Clock) {
        if self.is_fas {
            self.channel.write32(CONTROL, FAS_RESET_CHIP);
        }
        self.reset_channel();
        [RESET_CHIP, NOTHING | BY_DMA, NOTHING | BY_DMA].into_iter().for_each(|command| self.order(command));
        let factor = self.hertz.div_ceil(5_000_000).clamp(2, 8);
        let fast = if factor > 5 { FAST_CLOCK } else { 0 };
        let [second, third] =
            if self.is_fas { [FAS_FEATURES_AND_LONG_COUNT, FAS_PUSH_ODD_BYTES] } else { [0; 2] };
        for (register, value) in [
            (CLOCK_FACTOR, factor as u8 % 8),
            (SELECTION_TIMEOUT, (self.hertz / 1000 * SELECTION_MILLISECONDS / (8192 * factor)) as u8),
            (SYNCHRONOUS_OFFSET, 0),
            (CONFIGURATION[0], OWN_ID | CHECK_PARITY | RESET_QUIETLY),
            (CONFIGURATION[1], second),
            (CONFIGURATION[2], third | fast),
            (COMMAND, RESET_BUS),
        ] {
            self.chip.write8(register, value);
        }
        clock.sleep(SETTLING_TIME);
        self.chip.write8(CONFIGURATION[0], OWN_ID | CHECK_PARITY);
        self.chip.read8(CAUSE);
    }

    fn reset_channel(&self) {
        self.channel.write32(CONTROL, RESET_CHANNEL);
        self.channel.write32(CONTROL, 0);
        self.control(0);
        // The FAS366's channel can lock up without this.
        self.channel.write32(ADDRESS, 0);
    }

    fn start_dma(&self, command: u8, Region { address, length }: Region, direction: u32) {
        let count = length.to_le_bytes();
        COUNT.into_iter().zip(count).for_each(|(register, byte)| self.chip.write8(register, byte));
        if self.is_fas {
            FAS_UPPER_COUNT
                .into_iter()
                .zip(&count[2..])
                .for_each(|(register, &byte)| self.chip.write8(register, byte));
            self.order(command | BY_DMA);
            // An order is fetched as a whole FIFO.
            self.channel.write32(FAS_LENGTH, if direction == TO_MEMORY { length } else { length.max(16) });
        }
        self.channel.write32(ADDRESS, address);
        self.control(RUN | direction);
        if !self.is_fas {
            self.order(command | BY_DMA);
        }
    }

    fn stop_dma(&self, clock: &dyn Clock) -> Result<(), Fault> {
        if self.is_fas {
            self.reset_channel();
        } else {
            let is_idle = &mut || self.channel.read32(CONTROL) & DRAINING_OR_READING == 0;
            clock.until(10 * MILLISECOND, POLLING_PERIOD, is_idle)?;
            self.control(INVALIDATE);
            self.control(0);
        }
        Ok(())
    }

    /// Waits for an interrupt, and gives the status and the cause.
    fn step(&self, clock: &dyn Clock) -> Result<(u8, u8), Fault> {
        let events = || self.channel.read32(CONTROL) & (CHIP_INTERRUPTS | DMA_ERROR);
        clock.until(COMMAND_TIMEOUT, INTERRUPT_PATIENCE, &mut || events() != 0)?;
        // Reading the cause clears the status.
        let (has_failed, status) = (events() & DMA_ERROR != 0, self.chip.read8(STATUS));
        let cause = self.chip.read8(CAUSE);
        let is_expected = cause & !(FUNCTION_DONE | BUS_SERVICE | DISCONNECTED) == 0;
        (is_expected && !has_failed && status & PARITY_OR_GROSS_ERROR == 0)
            .then_some((status, cause))
            .ok_or(CONFUSED)
    }

    fn dma(&self, command: u8, region: Region, direction: u32, clock: &dyn Clock) -> Result<(u8, u8), Fault> {
        self.start_dma(command, region, direction);
        let step = self.step(clock)?;
        self.stop_dma(clock).map(|()| step)
    }

    /// The FAS366's FIFO is of words, and gives only whole ones.
    fn take_byte(&self) -> u8 {
        if self.is_fas && self.chip.read8(FAS_STATUS) & FAS_HAS_HALF_A_WORD != 0 {
            self.chip.write8(FIFO, 0);
        }
        self.chip.read8(FIFO)
    }

    /// Runs one command, whose bytes follow [`IDENTIFY`] in `order`. `None` if there is no such target.
    pub(super) fn run(
        &self,
        target: u8,
        order: Region,
        data: Region,
        is_write: bool,
        clock: &dyn Clock,
    ) -> Result<Option<Outcome>, Fault> {
        self.order(FLUSH_FIFO);
        self.chip.write8(TARGET, target | if self.is_fas { FAS_TARGET_FLAGS } else { 0 });
        let (mut status, mut cause) = self.dma(SELECT_WITH_ATTENTION, order, 0, clock)?;
        if cause == DISCONNECTED {
            return Ok(None);
        }
        let (data_phase, direction) = if is_write { (DATA_OUT, 0) } else { (DATA_IN, TO_MEMORY) };
        let (mut answer, mut has_moved_all) = (None, (data.length == 0).then_some(true));
        for _ in 0..MOST_STEPS {
            if cause & DISCONNECTED != 0 {
                let has_moved_all = has_moved_all == Some(true);
                return answer.map(|status| Some(Outcome { status, has_moved_all })).ok_or(CONFUSED);
            }
            self.order(FLUSH_FIFO);
            (status, cause) = match status & 7 {
                phase if phase == data_phase && has_moved_all.is_none() => {
                    let (status, cause) = self.dma(TRANSFER, data, direction, clock)?;
                    has_moved_all =
                        Some(status & COUNT_IS_ZERO != 0 && self.chip.read8(FIFO_LEVEL) & 0x1f == 0);
                    (status, cause)
                }
                // The target had a message before it would take the command.
                COMMAND_PHASE => self.dma(
                    TRANSFER,
                    Region { address: order.address + 1, length: order.length - 1 },
                    0,
                    clock,
                )?,
                STATUS_PHASE => {
                    self.order(TAKE_STATUS_AND_MESSAGE);
                    let step = self.step(clock)?;
                    answer = Some(self.take_byte());
                    if step.1 & FUNCTION_DONE == 0 { step } else { self.answer_message(clock)? }
                }
                MESSAGE_IN => {
                    self.order(TRANSFER);
                    self.step(clock)?;
                    self.answer_message(clock)?
                }
                MESSAGE_OUT => {
                    self.chip.write8(FIFO, REJECT);
                    if self.is_fas {
                        self.chip.write8(FIFO, 0);
                    }
                    self.order(TRANSFER);
                    self.step(clock)?
                }
                _ => break,
            };
        }
        Err(CONFUSED)
    }

    /// Any message that asks for something, such as a faster way to transfer, is rejected.
    fn answer_message(&self, clock: &dyn Clock) -> Result<(u8, u8), Fault> {
        if !matches!(self.take_byte(), COMMAND_COMPLETE | SAVE_POINTERS | REJECT) {
            self.order(RAISE_ATTENTION);
        }
        self.order(ACCEPT_MESSAGE);
        self.step(clock)
    }
}
