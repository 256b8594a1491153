//! Device registers, reached by physical address so that they take no TLB entry.

use core::arch::asm;

use sunbeam_drivers::Registers;

const ASI_PHYSICAL_UNCACHED: u8 = 0x15;

#[derive(Clone, Copy)]
pub struct Physical(u64);

impl Physical {
    /// # Safety
    /// `address` must be that of a device's registers, and only that device's driver may get the result.
    pub unsafe fn new(address: u64) -> Self {
        Self(address)
    }
}

macro_rules! load {
    ($name:ident, $type:ty, $instruction:literal) => {
        #[inline]
        fn $name(&self, offset: u64) -> $type {
            let value: u64;
            // SAFETY: the address is a device's, by the contract of `new`.
            unsafe {
                asm!(
                    concat!($instruction, " [{}] {}, {}"),
                    in(reg) self.0 + offset,
                    const ASI_PHYSICAL_UNCACHED,
                    lateout(reg) value,
                    options(nostack, preserves_flags),
                );
            }
            value as $type
        }
    };
}

macro_rules! store {
    ($name:ident, $type:ty, $instruction:literal) => {
        #[inline]
        fn $name(&self, offset: u64, value: $type) {
            // SAFETY: the address is a device's, by the contract of `new`.
            unsafe {
                asm!(
                    concat!($instruction, " {}, [{}] {}"),
                    in(reg) u64::from(value),
                    in(reg) self.0 + offset,
                    const ASI_PHYSICAL_UNCACHED,
                    options(nostack, preserves_flags),
                );
            }
        }
    };
}

impl Registers for Physical {
    load!(read8, u8, "lduba");
    load!(read16, u16, "lduha");
    load!(read32, u32, "lduwa");
    load!(read64, u64, "ldxa");
    store!(write8, u8, "stba");
    store!(write16, u16, "stha");
    store!(write32, u32, "stwa");
    store!(write64, u64, "stxa");
}
