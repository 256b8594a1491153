//! The registers in which the processor notes errors of memory and of the bus, and the trap for a corrected one.

use core::arch::global_asm;

use crate::trap::HANDLERS;

/// AFSR and AFAR. Writing a bit of the status clears it.
pub(crate) const ASI_ERROR_STATUS: u8 = 0x4c;
pub(crate) const ASI_ERROR_ADDRESS: u8 = 0x4d;
const CORRECTED: u32 = 1 << 20;
const UNCORRECTED: u32 = 1 << 21;

/// The two data buffers (UDB) each have an error register too. An UltraSPARC-IIi's second reads as zero.
const ASI_READ_BUFFER: u8 = 0x7f;
const ASI_WRITE_BUFFER: u8 = 0x77;
const HIGH_BUFFER: u8 = 0;
const LOW_BUFFER: u8 = 0x18;
const CORRECTED_IN_BUFFER: u16 = 1 << 8;

extern "C" fn on_corrected_error(address: u64) {
    (HANDLERS.wait().corrected_error)(address);
}

global_asm!(
    r#"
    .section .text.memory_error, "ax"
    .global sunbeam_corrected_error
sunbeam_corrected_error:
    ldxa    [%g0] {status}, %g1
    sethi   %hi({uncorrected}), %g2
    btst    %g1, %g2
    bne,pn  %xcc, 2f
     sethi  %hi(sunbeam_fault), %g4
    ldxa    [%g0] {address}, %g5
    sethi   %hi({corrected}), %g2
    btst    %g1, %g2
    be,pn   %xcc, 3f
     nop

    .irp    buffer, {high_buffer}, {low_buffer}
    mov     \buffer, %g2
    ldxa    [%g2] {read_buffer}, %g3
    andcc   %g3, {corrected_in_buffer}, %g3
    be,pn   %xcc, 1f
     nop
    stxa    %g3, [%g2] {write_buffer}
    ba,pt   %xcc, 1f
     membar #Sync
1:
    .endr
3:  stxa    %g1, [%g0] {status}
    ba,pt   %xcc, 1f
     membar #Sync

1:  set     {on_corrected_error}, %g4
    sethi   %hi(sunbeam_call_handler), %g1
    jmp     %g1 + %lo(sunbeam_call_handler)
     nop
2:  jmp     %g4 + %lo(sunbeam_fault)
     nop
    "#,
    status = const ASI_ERROR_STATUS,
    address = const ASI_ERROR_ADDRESS,
    corrected = const CORRECTED,
    uncorrected = const UNCORRECTED,
    read_buffer = const ASI_READ_BUFFER,
    write_buffer = const ASI_WRITE_BUFFER,
    high_buffer = const HIGH_BUFFER,
    low_buffer = const LOW_BUFFER,
    corrected_in_buffer = const CORRECTED_IN_BUFFER,
    on_corrected_error = sym on_corrected_error,
);
