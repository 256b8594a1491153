//! A PCI function's configuration space, which is little-endian.

use crate::Registers;

const IDENTITY: u64 = 0;
const COMMAND: u64 = 4;
const CACHE_LINE_WORDS: u64 = 0xc;
const LATENCY_TIMER: u64 = 0xd;
const FIRST_BASE_ADDRESS: u64 = 0x10;

const DECODE_IO: u8 = 1;
const DECODE_MEMORY: u8 = 1 << 1;
const MASTER: u8 = 1 << 2;

pub struct Function<R>(pub R);

impl<R: Registers> Function<R> {
    /// The vendor and the device.
    pub fn identity(&self) -> (u16, u16) {
        let word = self.0.read32(IDENTITY).swap_bytes();
        (word as u16, (word >> 16) as u16)
    }

    /// Where in PCI's memory space the firmware put the function's registers.
    pub fn base_address(&self) -> u32 {
        self.0.read32(FIRST_BASE_ADDRESS).swap_bytes() & !0xf
    }

    /// The same for one of its blocks of registers in the I/O space.
    pub fn io_address(&self, index: usize) -> u32 {
        self.0.read32(FIRST_BASE_ADDRESS + 4 * index as u64).swap_bytes() & !3
    }

    pub fn enable_io(&self) {
        self.0.write8(COMMAND, self.0.read8(COMMAND) | DECODE_IO);
    }

    /// Lets the function answer in the memory space, and reach memory in bursts of a cache line.
    pub fn enable(&self) {
        self.0.write8(CACHE_LINE_WORDS, 64 / 4);
        self.0.write8(LATENCY_TIMER, 64);
        self.0.write8(COMMAND, self.0.read8(COMMAND) | DECODE_MEMORY | MASTER);
    }
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    use super::*;

    #[test]
    fn reads_little_endian_words_and_keeps_the_firmwares_commands() {
        let mut space = vec![0; 0x14];
        space[..5].copy_from_slice(&[0x8e, 0x10, 0x01, 0x10, 0x41]);
        space[0x10..].copy_from_slice(&[0x08, 0x80, 0x00, 0xe0]);
        let space = RefCell::new(space);
        let function = Function(&space);
        assert_eq!((function.identity(), function.base_address()), ((0x108e, 0x1001), 0xe000_8000));
        function.enable();
        assert_eq!(space.borrow()[4], 0x47);
    }
}
