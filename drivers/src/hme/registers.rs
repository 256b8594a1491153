//! The chip's registers, in five blocks, and their bits.

use crate::Registers;
use crate::ethernet::Stuck;

pub mod global {
    pub const RESET: u64 = 0;
    pub const CONFIG: u64 = 4;
    /// Reading it clears it.
    pub const STATUS: u64 = 0x100;
    pub const MASKED: u64 = 0x104;

    pub const RESET_BOTH_WAYS: u32 = 3;
    /// Every SBus takes these.
    pub const BURSTS_OF_32: u32 = 1;
    pub const BURSTS_OF_64: u32 = 2;

    pub const RECEIVED: u32 = 1 << 16;
    /// The transmitter ran dry or overran, or a transfer failed. Each stops the chip.
    pub const FAILURES: u32 = 0xfc7c_0600;
}

pub mod transmit {
    pub const KICK: u64 = 0x2000;
    pub const CONFIG: u64 = 0x2004;
    pub const RING: u64 = 0x2008;
    pub const RING_SIZE: u64 = 0x202c;
}

pub mod receive {
    pub const CONFIG: u64 = 0x4000;
    pub const RING: u64 = 0x4004;

    pub const RING_SIZE_SHIFT: u32 = 9;
    /// Ignored as part of an address, so it can change a word's parity.
    pub const SPARE_RING_BIT: u32 = 4;
}

pub mod mac {
    pub const INTERFACE: u64 = 0x6000;
    pub const TRANSMIT_RESET: u64 = 0x6208;
    pub const TRANSMIT_CONFIG: u64 = 0x620c;
    pub const LONGEST_SENT: u64 = 0x6230;
    pub const BACKOFF_SEED: u64 = 0x6250;
    pub const RECEIVE_RESET: u64 = 0x6308;
    pub const RECEIVE_CONFIG: u64 = 0x630c;
    pub const LONGEST_RECEIVED: u64 = 0x6310;
    /// Two bytes in each.
    pub const ADDRESS: [u64; 3] = [0x6320, 0x631c, 0x6318];
    pub const GROUP_FILTER: [u64; 4] = [0x6340, 0x6344, 0x6348, 0x634c];

    pub const FULL_DUPLEX: u32 = 1 << 9;
    pub const REJECT_OWN_FRAMES: u32 = 1 << 9;
    pub const FILTER_GROUPS: u32 = 1 << 11;
}

/// The serial line to the transceiver.
pub mod management {
    pub const FRAME: u64 = 0x700c;
    pub const CONFIG: u64 = 0x7010;
    pub const MASKED: u64 = 0x7014;

    pub const READ: u32 = 0x6002_0000;
    pub const WRITE: u32 = 0x5002_0000;
    pub const ON_BOARD_TRANSCEIVER: u32 = 1 << 23;
    pub const REGISTER_SHIFT: u32 = 18;
    pub const DONE: u32 = 1 << 16;
}

/// The same bit of each configuration register.
pub const ENABLE: u32 = 1;

/// A read takes about a microsecond, and the slowest answer is the end of a frame at 10 Mbit/s.
const PATIENCE: usize = 10_000;

/// The bus decides the byte order of registers and descriptors.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bus {
    Pci,
    SBus,
}

impl Bus {
    /// From the bus's order to big-endian, or back.
    #[inline]
    pub(super) fn order(self, word: u32) -> u32 {
        match self {
            Bus::Pci => word.swap_bytes(),
            Bus::SBus => word,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Chip<R> {
    pub registers: R,
    pub bus: Bus,
}

impl<R: Registers> Chip<R> {
    #[inline]
    pub(super) fn get(&self, register: u64) -> u32 {
        self.bus.order(self.registers.read32(register))
    }

    #[inline]
    pub(super) fn set(&self, register: u64, value: u32) {
        self.registers.write32(register, self.bus.order(value));
    }

    /// Waits until the bits of `mask` are `wanted`, and gives the whole register.
    pub(super) fn wait(&self, register: u64, mask: u32, wanted: u32) -> Result<u32, Stuck> {
        (0..PATIENCE).map(|_| self.get(register)).find(|value| value & mask == wanted).ok_or(Stuck)
    }

    /// The interrupt handler. Tells whether the chip has stopped, and needs a restart.
    #[inline]
    pub fn acknowledge(&self) -> bool {
        self.registers.read32(global::STATUS) & self.bus.order(global::FAILURES) != 0
    }
}
