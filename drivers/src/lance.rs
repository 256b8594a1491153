//! The Ultra 1's 10 Mbit/s Ethernet: a LANCE, which reaches memory through the "ledma" channel.
//!
//! It uses the twisted-pair socket. The chip cannot tell whether a cable is there.

use crate::Registers;
use crate::dma::SharedMemory;
use crate::ethernet::{BUFFER_SIZE, CRC_LENGTH, Card, HUB, LONGEST_FRAME, Mode, Ring, Stuck};

/// The chip has one port for the register that the other selects. Between restarts that is the status.
const DATA: u64 = 0;
const SELECT: u64 = 2;

mod status {
    pub const INITIALIZE: u16 = 1 << 0;
    pub const START: u16 = 1 << 1;
    pub const STOP: u16 = 1 << 2;
    pub const SEND_NOW: u16 = 1 << 3;
    pub const BOTH_WAYS_RUN: u16 = 3 << 4;
    /// Every write must repeat this.
    pub const INTERRUPTS_ON: u16 = 1 << 6;
    pub const INITIALIZED: u16 = 1 << 8;
    pub const MEMORY_ERROR: u16 = 1 << 11;
    /// Writing one of these clears it.
    pub const EVENTS: u16 = 0x7f00;
}

/// Big-endian frames, and the way in which a Sun's bus is signalled.
const BUS_MASTER_MODE: u16 = 7;

mod ledma {
    pub const CONTROL: u64 = 0;
    /// The top byte of every address, since the chip has only the other three.
    pub const WINDOW: u64 = 0xc;

    pub const DRAINING: u32 = 3 << 2;
    pub const INTERRUPTS_ON: u32 = 1 << 4;
    pub const EMPTY_CACHE: u32 = 1 << 5;
    pub const RESET: u32 = 1 << 7;
    /// Otherwise each access to the chip's ports would drain or empty the channel's cache.
    pub const KEEP_CACHE: u32 = 1 << 12 | 1 << 17;
    pub const BURSTS: u32 = 3 << 18;
    pub const BURSTS_OF_32: u32 = 1 << 18;
    pub const TWISTED_PAIR: u32 = 1 << 22;
}

/// In nanoseconds: how long the channel takes to settle, and then how long the chip must be left alone.
const CHANNEL_SETTLES: u64 = 200_000;
const CHIP_SETTLES: u64 = 20_000_000;
/// A chip that is not ready is asked this often, a `CHANNEL_SETTLES` apart.
const TRIES: usize = 100;

/// A descriptor's first word has the address of its buffer, around these flags.
const OWNED_BY_CHIP: u32 = 0x80 << 8;
const FAILED: u32 = 0x40 << 8;
const WHOLE_FRAME: u32 = 3 << 8;
const RECEIVED_LENGTH: u32 = 0xfff;

/// The block that the chip sets itself up from comes first.
const INCOMING: Ring = Ring { length: 128, descriptors: 64, buffers: 2048 };
const OUTGOING: Ring = Ring { length: 32, descriptors: INCOMING.descriptor(128), buffers: INCOMING.end() };

#[derive(Clone, Copy)]
pub struct Chip<R> {
    pub ports: R,
    pub channel: R,
}

impl<R: Registers> Chip<R> {
    /// The interrupt handler. Tells whether the chip has stopped, and needs [`Card::restart`].
    pub fn acknowledge(&self) -> bool {
        let status = self.ports.read16(DATA);
        self.command(status & status::EVENTS | status::INTERRUPTS_ON);
        status & (status::MEMORY_ERROR | status::BOTH_WAYS_RUN) != status::BOTH_WAYS_RUN
    }

    /// The read pushes the write out, and has the channel look at memory afresh.
    fn command(&self, bits: u16) {
        self.ports.write16(DATA, bits);
        self.ports.read16(DATA);
    }

    fn set(&self, register: u16, value: u16) {
        self.ports.write16(SELECT, register);
        self.ports.write16(DATA, value);
    }

    fn reset(&self, memory: u32, wait: &impl Fn(u64)) {
        use ledma::*;
        self.set(0, status::STOP);
        _ = await_that(wait, || self.channel.read32(CONTROL) & DRAINING == 0);
        let control = self.channel.read32(CONTROL) & !(BURSTS | RESET);
        for control in [control | RESET, control] {
            self.channel.write32(CONTROL, control);
            self.channel.read32(CONTROL);
            wait(CHANNEL_SETTLES);
        }
        self.channel.write32(WINDOW, memory & 0xff00_0000);
        self.channel.write32(
            CONTROL,
            control | BURSTS_OF_32 | KEEP_CACHE | EMPTY_CACHE | TWISTED_PAIR | INTERRUPTS_ON,
        );
        self.channel.read32(CONTROL);
        wait(CHIP_SETTLES);
    }
}

fn await_that(wait: &impl Fn(u64), is_ready: impl Fn() -> bool) -> Result<(), Stuck> {
    for _ in 0..TRIES {
        if is_ready() {
            return Ok(());
        }
        wait(CHANNEL_SETTLES);
    }
    Err(Stuck)
}

pub struct Lance<R, M, W> {
    chip: Chip<R>,
    wait: W,
    memory: M,
    address: [u8; 6],
    next_incoming: usize,
    next_outgoing: usize,
}

impl<R: Registers, M: SharedMemory, W: Fn(u64)> Lance<R, M, W> {
    /// The memory must not cross a multiple of 16 MB. `wait` lets so many nanoseconds pass.
    pub fn new(chip: Chip<R>, memory: M, address: [u8; 6], wait: W) -> Result<Self, Stuck> {
        let mut lance = Lance { chip, wait, memory, address, next_incoming: 0, next_outgoing: 0 };
        lance.restart().map(|()| lance)
    }

    /// A word with the low half of an address, a byte of `flags`, and the address's third byte.
    fn pointer(&self, offset: usize, flags: u32) -> u32 {
        let address = self.memory.device_address() + offset as u32;
        address << 16 | flags | address >> 16 & 0xff
    }

    fn describe(&self, ring: &Ring, index: usize, length: usize, flags: u32) {
        self.memory.store(ring.descriptor(index) + 4, (length as u32).wrapping_neg() << 16);
        self.memory.store(ring.descriptor(index), self.pointer(ring.buffer(index), flags));
    }

    /// The normal mode, the address with each pair of bytes exchanged, every group, and the rings.
    fn write_setup(&self) {
        let [a, b, c, d, e, f] = self.address;
        self.memory.write(0, &[0, 0, b, a, d, c, f, e]);
        self.memory.write(8, &[0xff; 8]);
        for (offset, ring, flags) in [(16, &INCOMING, OWNED_BY_CHIP), (20, &OUTGOING, 0)] {
            self.memory.store(offset, self.pointer(ring.descriptors, ring.length.ilog2() << 13));
            (0..ring.length).for_each(|index| self.describe(ring, index, BUFFER_SIZE, flags));
        }
        self.memory.drain();
    }
}

impl<R: Registers, M: SharedMemory, W: Fn(u64)> Card for Lance<R, M, W> {
    const MEMORY_SIZE: usize = OUTGOING.end();

    fn restart(&mut self) -> Result<(), Stuck> {
        let (chip, setup) = (&self.chip, self.memory.device_address());
        chip.reset(setup, &self.wait);
        (self.next_incoming, self.next_outgoing) = (0, 0);
        self.write_setup();
        chip.set(1, setup as u16);
        chip.set(2, (setup >> 16) as u16 & 0xff);
        chip.set(3, BUS_MASTER_MODE);
        chip.set(0, status::INITIALIZE);
        await_that(&self.wait, || chip.ports.read16(DATA) & status::INITIALIZED != 0)?;
        chip.command(status::INITIALIZED | status::START | status::INTERRUPTS_ON);
        Ok(())
    }

    fn check_link(&mut self) -> Result<Option<Mode>, Stuck> {
        Ok(Some(HUB))
    }

    fn receive(&mut self, room: &mut [u8]) -> Option<usize> {
        // A flood of bad frames must not keep the caller here.
        for _ in 0..INCOMING.length {
            let (index, descriptor) = (self.next_incoming, INCOMING.descriptor(self.next_incoming));
            let flags = Some(self.memory.load(descriptor)).filter(|flags| flags & OWNED_BY_CHIP == 0)?;
            let length =
                ((self.memory.load(descriptor + 4) & RECEIVED_LENGTH) as usize).wrapping_sub(CRC_LENGTH);
            let is_sound =
                flags & (FAILED | WHOLE_FRAME) == WHOLE_FRAME && length <= LONGEST_FRAME.min(room.len());
            if is_sound {
                self.memory.read(INCOMING.buffer(index), &mut room[..length]);
            }
            self.describe(&INCOMING, index, BUFFER_SIZE, OWNED_BY_CHIP);
            self.next_incoming = (index + 1) % INCOMING.length;
            if is_sound {
                return Some(length);
            }
        }
        None
    }

    fn can_transmit(&self) -> bool {
        self.memory.load(OUTGOING.descriptor(self.next_outgoing)) & OWNED_BY_CHIP == 0
    }

    fn transmit(&mut self, frame: &[u8]) {
        if frame.len() > LONGEST_FRAME || !self.can_transmit() {
            return;
        }
        let index = self.next_outgoing;
        self.describe(
            &OUTGOING,
            index,
            OUTGOING.fill(&self.memory, index, frame),
            OWNED_BY_CHIP | WHOLE_FRAME,
        );
        self.memory.drain();
        self.chip.command(status::SEND_NOW | status::INTERRUPTS_ON);
        self.next_outgoing = (index + 1) % OUTGOING.length;
    }
}
