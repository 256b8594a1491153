//! The EBus power switch.

use crate::Registers;

/// Bit 0 of a little-endian register.
const SYSTEM_OFF: u32 = 1u32.swap_bytes();

/// Power may last for a few more instructions.
pub fn switch_off(switch: &impl Registers) {
    switch.write32(0, SYSTEM_OFF);
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    #[test]
    fn sets_the_lowest_bit_of_the_first_byte() {
        let switch = RefCell::new(vec![0; 4]);
        super::switch_off(&&switch);
        assert_eq!(*switch.borrow(), [1, 0, 0, 0]);
    }
}
