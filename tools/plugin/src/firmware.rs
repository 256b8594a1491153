//! Mends OpenBIOS, in QEMU's own copy of it. Any other firmware is left alone.

use crate::qemu::Instruction;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;

/// In the trap table, with which the PROM begins.
const TIMER_VECTOR: usize = 0x4e * 32;
const NESTED_VECTORS: usize = 0x200 * 32;

const RETRY: u32 = 0x83F0_0000;
/// `ba,a` from a nested vector to its plain twin, which clears the interrupt.
const BRANCH_TO_TWIN: u32 = 0x3080_0000 | (NESTED_VECTORS as u32 / 4).wrapping_neg() & 0x3F_FFFF;

/// The PROM's machine code ends before this.
const CODE_BYTES: usize = 256 << 10;
/// `mdelay` up to its tail call of `udelay`: `mulx %o0, 1000, %o0`, `srl %o0, 0, %o0` and `mov %o7, %g1`.
const MDELAY: [u32; 3] = [0x905A_23E8, 0x9132_2000, 0x8213_C000];
/// `clr %o0`
const NO_MICROSECONDS: u32 = 0x9010_2000;

/// Acts at the first instruction after power-on, before the firmware copies itself to RAM.
pub fn mend(instruction: Instruction) {
    if let Some(prom) = instruction.prom() {
        end_timer_race(prom);
        skip_floppy_delays(&prom[..CODE_BYTES / 4]);
    }
}

/// OpenBIOS steps through the trap levels with its timer running, and above level 0 its handler for the timer is a bare
/// `retry`. An interrupt that comes just then is never cleared, and the boot hangs. A busy host makes that likely.
fn end_timer_race(prom: &[AtomicU32]) {
    let vector = &prom[(NESTED_VECTORS + TIMER_VECTOR) / 4];
    _ = vector.compare_exchange(RETRY.to_be(), BRANCH_TO_TWIN.to_be(), Relaxed, Relaxed);
}

/// Every boot counts to 40 million while a floppy's motor spins up, though QEMU has none. Only that driver uses `mdelay`.
fn skip_floppy_delays(code: &[AtomicU32]) {
    let is_mdelay = |words: &&[AtomicU32]| words.iter().map(|it| u32::from_be(it.load(Relaxed))).eq(MDELAY);
    if let Some(words) = code.windows(MDELAY.len()).find(is_mdelay) {
        words[0].store(NO_MICROSECONDS.to_be(), Relaxed);
    }
}
