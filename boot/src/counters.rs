//! The processor's PCR and PIC, and the illegal-instruction handler for processors that lack them.
//!
//! Every access goes through `%o0`, so the handler has only a few instruction words to know.

use core::arch::{asm, global_asm};

use sunbeam_drivers::counters::CounterRegisters;
use sunbeam_wire::marker::{self, Mode};

/// What reading PCR gives if it traps. The register's upper bits are reserved, and read as zero.
const ABSENT: i64 = -1;

pub struct Processor;

impl Processor {
    /// No version register tells this, since QEMU passes for a processor that has them.
    pub fn has_counters() -> bool {
        let pcr: i64;
        // SAFETY: reading PCR has no effect, and the handler below catches its trap.
        unsafe { asm!("rd %asr16, %o0", out("o0") pcr, options(nostack, preserves_flags)) }
        pcr != ABSENT
    }
}

impl CounterRegisters for Processor {
    #[inline]
    fn read_pic(&self) -> u64 {
        let pic;
        // SAFETY: reading PIC has no effect.
        unsafe { asm!("rd %asr17, %o0", out("o0") pic, options(nostack, preserves_flags)) }
        pic
    }

    fn write_pic(&self, value: u64) {
        // SAFETY: only the counts change. Blackbird loses the write unless it starts a cache line and
        // is read back.
        unsafe {
            asm!(
                "ba,pt %xcc, 2f",
                " nop",
                ".balign 64",
                "2: wr %o0, 0, %asr17",
                "rd %asr17, %o0",
                inout("o0") value => _,
                options(nostack, preserves_flags),
            );
        }
    }

    fn write_pcr(&self, value: u64) {
        // SAFETY: this only chooses what is counted.
        unsafe { asm!("wr %o0, 0, %asr16", in("o0") value, options(nostack, preserves_flags)) }
    }
}

global_asm!(
    r#"
    .macro  if_word_is word, label
    set     \word, %g2
    cmp     %g1, %g2
    be      %xcc, \label
     nop
    .endm

    .section .text.illegal_instruction, "ax"
    .global sunbeam_illegal_instruction
sunbeam_illegal_instruction:
    mov     %o7, %g4
    call    sunbeam_show_mailbox
     sethi  %hi(sunbeam_mailbox), %g3
    mov     %g4, %o7
    ldx     [%g3 + %lo(sunbeam_mailbox)], %g4
    rdpr    %tpc, %g1
    cmp     %g4, {trap_mode}
    be      %xcc, .Lanswer
     lduw   [%g1], %g1
    if_word_is {rd_pcr}, .Labsent
.Lunknown:
    sethi   %hi(sunbeam_fault), %g1
    jmp     %g1 + %lo(sunbeam_fault)
     nop
.Labsent:
    mov     {absent}, %o0
    done

.Lanswer:
    if_word_is {rd_pic}, .Lread_pic
    if_word_is {wr_pic}, .Lwrite_pic
    if_word_is {wr_pcr}, .Lwrite_pcr
    if_word_is {rd_pcr}, .Lpresent
    ba,a    %xcc, .Lunknown
.Lpresent:
    mov     0, %o0
    done
.Lread_pic:
    .word   {read_pic}
    ldx     [%g3 + %lo(sunbeam_mailbox)], %o0
    done
.Lwrite_pic:
    stx     %o0, [%g3 + %lo(sunbeam_mailbox)]
    .word   {write_pic}
    done
.Lwrite_pcr:
    stx     %o0, [%g3 + %lo(sunbeam_mailbox)]
    .word   {write_pcr}
    done
    "#,
    trap_mode = const Mode::Trap as u64,
    absent = const ABSENT,
    rd_pcr = const marker::RD_PCR_TO_O0,
    rd_pic = const marker::RD_PIC_TO_O0,
    wr_pcr = const marker::WR_O0_TO_PCR,
    wr_pic = const marker::WR_O0_TO_PIC,
    read_pic = const marker::READ_PIC,
    write_pic = const marker::WRITE_PIC,
    write_pcr = const marker::WRITE_PCR,
);
