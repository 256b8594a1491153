//! Device discovery and drivers. Each driver reaches its device through a small trait, so the tests
//! run it against a model.

#![cfg_attr(not(test), no_std)]
#![deny(unsafe_code)]

pub mod clock;
pub mod counters;
pub mod dma;
pub mod hme;
pub mod machine;
pub mod pci;
pub mod power;
pub mod sabre;
pub mod timer;
pub mod tree;
pub mod uart;

/// A device's registers, by offset in bytes. Wide values are big-endian.
pub trait Registers {
    fn read8(&self, offset: u64) -> u8;
    fn read32(&self, offset: u64) -> u32;
    fn write8(&self, offset: u64, value: u8);
    fn write32(&self, offset: u64, value: u32);
    fn write64(&self, offset: u64, value: u64);
}

#[cfg(test)]
mod model {
    use std::cell::RefCell;

    /// A device that is modelled a byte at a time.
    pub trait Model {
        fn read(&mut self, offset: u64) -> u8;
        fn write(&mut self, offset: u64, value: u8);
    }

    /// Registers that only hold their values.
    impl Model for Vec<u8> {
        fn read(&mut self, offset: u64) -> u8 {
            self[offset as usize]
        }

        fn write(&mut self, offset: u64, value: u8) {
            self[offset as usize] = value;
        }
    }

    impl<M: Model> super::Registers for &RefCell<M> {
        fn read8(&self, offset: u64) -> u8 {
            self.borrow_mut().read(offset)
        }

        fn read32(&self, offset: u64) -> u32 {
            u32::from_be_bytes([0, 1, 2, 3].map(|byte| self.read8(offset + byte)))
        }

        fn write8(&self, offset: u64, value: u8) {
            self.borrow_mut().write(offset, value);
        }

        fn write32(&self, offset: u64, value: u32) {
            (offset..).zip(value.to_be_bytes()).for_each(|(at, byte)| self.write8(at, byte));
        }

        fn write64(&self, offset: u64, value: u64) {
            self.write32(offset, (value >> 32) as u32);
            self.write32(offset + 4, value as u32);
        }
    }
}
