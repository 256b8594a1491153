//! Mends a race in OpenBIOS, in QEMU's own copy of it.
//!
//! OpenBIOS steps through the trap levels with its timer running, and above level 0 its handler for the timer is a bare
//! `retry`. An interrupt that comes just then is never cleared, and the boot hangs. A busy host makes that likely.

use crate::qemu::Instruction;
use std::sync::atomic::Ordering::Relaxed;

/// In the trap table, with which the PROM begins.
const TIMER_VECTOR: usize = 0x4e * 32;
const NESTED_VECTORS: usize = 0x200 * 32;

const RETRY: u32 = 0x83F0_0000;
/// `ba,a` from a nested vector to its plain twin, which clears the interrupt.
const BRANCH_TO_TWIN: u32 = 0x3080_0000 | (NESTED_VECTORS as u32 / 4).wrapping_neg() & 0x3F_FFFF;

pub fn mend(instruction: Instruction) {
    if let Some(vector) = instruction.prom_word(NESTED_VECTORS + TIMER_VECTOR) {
        // Any other firmware is left alone.
        _ = vector.compare_exchange(RETRY.to_be(), BRANCH_TO_TWIN.to_be(), Relaxed, Relaxed);
    }
}
