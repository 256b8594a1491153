//! Signals to the QEMU plugin. Anywhere else they do nothing.

use core::arch::{asm, global_asm};

use sunbeam_wire::marker;

#[inline]
pub fn idle() {
    // SAFETY: a marker is a no-op.
    unsafe { asm!(".word {}", const marker::IDLE, options(nostack, preserves_flags)) }
}

pub fn stop() {
    // SAFETY: a marker is a no-op.
    unsafe { asm!(".word {}", const marker::STOP, options(nostack, preserves_flags)) }
}

pub fn instruction_count() -> Option<u64> {
    unsafe extern "C" {
        safe fn sunbeam_instruction_count() -> u64;
    }
    Some(sunbeam_instruction_count()).filter(|&count| count != 0)
}

global_asm!(
    r#"
    .section .text.instruction_count, "ax"
    .balign 32
    .global sunbeam_instruction_count
sunbeam_instruction_count:
    .word   {count}
    rd      %pc, %o0
    retl
     ldx    [%o0 + {offset} - 4], %o0
    .org    {offset}
    .xword  0
    "#,
    count = const marker::COUNT,
    offset = const marker::COUNT_OFFSET,
);
