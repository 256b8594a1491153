//! Device discovery and drivers. Each driver reaches its device through a small trait, so the tests
//! run it against a model.

#![cfg_attr(not(test), no_std)]
#![deny(unsafe_code)]

pub mod clock;
pub mod counters;
pub mod disk;
pub mod dma;
pub mod ethernet;
pub mod hme;
pub mod ide;
pub mod lance;
pub mod machine;
pub mod pci;
pub mod power;
pub mod sabre;
pub mod scsi;
pub mod sysio;
pub mod timer;
pub mod tree;
pub mod uart;

macro_rules! in_halves {
    ($read:ident, $write:ident, $whole:ty, $read_half:ident, $write_half:ident, $half:ty) => {
        fn $read(&self, offset: u64) -> $whole {
            let [high, low] = [0, size_of::<$half>() as u64].map(|half| self.$read_half(offset + half));
            <$whole>::from(high) << <$half>::BITS | <$whole>::from(low)
        }

        fn $write(&self, offset: u64, value: $whole) {
            self.$write_half(offset, (value >> <$half>::BITS) as $half);
            self.$write_half(offset + size_of::<$half>() as u64, value as $half);
        }
    };
}

/// A device's registers, by offset in bytes. Wide values are big-endian, and two halves unless the bus
/// makes one access of them.
pub trait Registers {
    fn read8(&self, offset: u64) -> u8;
    fn write8(&self, offset: u64, value: u8);
    in_halves!(read16, write16, u16, read8, write8, u8);
    in_halves!(read32, write32, u32, read16, write16, u16);
    in_halves!(read64, write64, u64, read32, write32, u32);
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

        fn write8(&self, offset: u64, value: u8) {
            self.borrow_mut().write(offset, value);
        }
    }
}
