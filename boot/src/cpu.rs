//! Privileged registers.

use core::arch::asm;
use core::ops::Range;

use sunbeam_drivers::timer::TickRegisters;

/// `%sp` and `%fp` lie this far below the frames they stand for.
pub(crate) const STACK_BIAS: usize = 2047;

/// Privileged, with the FPU on and interrupts off.
pub(crate) const PSTATE_KERNEL: u64 = 0x14;
pub(crate) const PSTATE_ALTERNATE_GLOBALS: u64 = 1;
pub(crate) const PSTATE_MMU_GLOBALS: u64 = 1 << 10;
const PSTATE_INTERRUPTS: u64 = 2;

const TICK_DISABLED: u64 = 1 << 63;

pub fn enable_interrupts() {
    // SAFETY: whichever trap table is installed serves interrupts.
    unsafe { asm!("wrpr %g0, {}, %pstate", const PSTATE_KERNEL | PSTATE_INTERRUPTS, options(nostack)) }
}

pub fn disable_interrupts() {
    // SAFETY: only the interrupt enable bit changes.
    unsafe { asm!("wrpr %g0, {}, %pstate", const PSTATE_KERNEL, options(nostack)) }
}

pub fn has_interrupts() -> bool {
    let pstate: u64;
    // SAFETY: reading PSTATE has no effect.
    unsafe { asm!("rdpr %pstate, {}", out(reg) pstate, options(nomem, nostack, preserves_flags)) }
    pstate & PSTATE_INTERRUPTS != 0
}

/// Runs `action` with interrupts off.
#[inline]
pub fn without_interrupts<T>(action: impl FnOnce() -> T) -> T {
    let pstate: u64;
    // SAFETY: only the interrupt enable bit changes.
    unsafe {
        asm!("rdpr %pstate, {}", "wrpr %g0, {}, %pstate", out(reg) pstate, const PSTATE_KERNEL, options(nostack));
    }
    let result = action();
    // SAFETY: puts back the state that was read above.
    unsafe { asm!("wrpr {}, 0, %pstate", in(reg) pstate, options(nostack)) }
    result
}

/// Makes the instruction cache see what was stored to `code`.
pub fn flush_instructions(code: Range<usize>) {
    for address in (code.start & !7..code.end).step_by(8) {
        // SAFETY: neither changes memory; at worst an unmapped address is reported as a fault. The load is for
        // the plugin's strict mode, which cannot see the address of a `flush`.
        unsafe { asm!("ldub [{0}], %g0", "flush {0}", in(reg) address, options(nostack, preserves_flags)) }
    }
}

/// Waits until every earlier store has been done. Otherwise one to a device may overtake one to memory.
#[inline]
pub fn drain_stores() {
    // SAFETY: a barrier changes nothing. UltraSPARC-I can hang on one after a mispredicted branch.
    unsafe { asm!("ba,pt %xcc, 2f", " membar #Sync", "2:", options(nostack, preserves_flags)) }
}

/// The cycle counter and its compare register.
pub struct Tick;

impl TickRegisters for Tick {
    #[inline]
    fn count(&self) -> u64 {
        let tick: u64;
        // SAFETY: reading TICK has no effect.
        unsafe { asm!("rd %tick, {}", out(reg) tick, options(nomem, nostack, preserves_flags)) }
        tick & !TICK_DISABLED
    }

    fn set_count(&self, count: u64) {
        // SAFETY: only the time changes.
        unsafe { asm!("wrpr {}, 0, %tick", in(reg) count, options(nostack, preserves_flags)) }
    }

    fn set_compare(&self, count: Option<u64>) -> u64 {
        let tick: u64;
        // SAFETY: this only schedules an interrupt. Some processors lose the write unless it starts a
        // cache line and is read back.
        unsafe {
            asm!(
                "ba,pt %xcc, 2f",
                " nop",
                ".balign 64",
                "2: wr {}, 0, %asr23",
                "rd %asr23, %g0",
                "rd %tick, {}",
                in(reg) count.unwrap_or(TICK_DISABLED),
                lateout(reg) tick,
                options(nostack, preserves_flags),
            );
        }
        tick & !TICK_DISABLED
    }
}

/// VER: the maker, the model and the mask's revision.
pub fn version() -> u64 {
    let version;
    // SAFETY: reading VER has no effect.
    unsafe { asm!("rdpr %ver, {}", out(reg) version, options(nomem, nostack, preserves_flags)) }
    version
}
