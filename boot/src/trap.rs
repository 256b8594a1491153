//! The trap table: register windows, TLB misses, interrupts, subnormal floats, corrected memory errors and missing
//! counters. Every other trap is a fault.
//!
//! The kernel owns `%asi`, and `%g7` among the MMU's globals. No trap changes any other register.

use core::arch::global_asm;

use spin::Once;

use crate::cpu::{PSTATE_ALTERNATE_GLOBALS, PSTATE_KERNEL, PSTATE_MMU_GLOBALS, STACK_BIAS};
use crate::fault::Fault;
use crate::mmu::{self, MAIN_STACK, asi, tte};

/// Loads two 64-bit registers at once, which nearly halves a window fill.
const ASI_QUAD_LOAD: u8 = 0x24;
const ASI_INTERRUPT_RECEIVE: u8 = 0x49;
const ASI_INTERRUPT_DATA: u8 = 0x7f;

/// What the kernel does about traps. All run with interrupts off; all but the last on the interrupted stack.
pub struct Handlers {
    /// Takes the address of the interrupted instruction.
    pub timer: fn(usize),
    /// Takes the device's interrupt number within its bridge.
    pub device: fn(u8),
    /// Takes the physical address of a memory error that the hardware has corrected.
    pub corrected_error: fn(u64),
    pub fault: fn(&Fault) -> !,
}

pub(crate) static HANDLERS: Once<Handlers> = Once::new();

/// Takes the processor from the firmware, and calls `main` on the main stack with interrupts off.
///
/// # Safety
/// RAM must have been given to [`mmu::map_frames`]. `stack` is the address in it of unused memory with
/// the size and alignment of [`MAIN_STACK`].
pub unsafe fn take_over(handlers: Handlers, stack: usize, main: extern "C" fn() -> !) -> ! {
    unsafe extern "C" {
        fn sunbeam_drop_unlocked_translations();
        fn sunbeam_take_over(stack_top: usize, main: extern "C" fn() -> !) -> !;
    }
    HANDLERS.call_once(|| handlers);
    // SAFETY: the running code and its stack are on locked pages, which stay.
    unsafe {
        sunbeam_drop_unlocked_translations();
        mmu::lock_page(MAIN_STACK.start, stack, tte::SIZE_512K);
        sunbeam_take_over(MAIN_STACK.end, main)
    }
}

extern "C" fn on_timer(pc: usize) {
    (HANDLERS.wait().timer)(pc);
}

extern "C" fn on_device(vector: u64) {
    (HANDLERS.wait().device)(vector as u8 & 0x3f);
}

const _: () = assert!(mmu::WINDOW_BIAS.is_multiple_of(1 << 10), "one sethi makes it");

global_asm!(
    r#"
    .macro  tlb_miss mmu, data_in
    ldxa    [%g0] \mmu, %g1             ! the tag target: the address in frames
    cmp     %g1, {frame_count}
    bgeu,pn %xcc, 2f
     sllx   %g1, 3, %g1
1:  ldx     [%g7 + %g1], %g1
    brgez,a,pn %g1, .Lfault
     nop
    stxa    %g1, [%g0] \data_in
    retry
2:  mov     {tag_access}, %g1           ! beyond the frames: the window has smaller pages
    ldxa    [%g1] \mmu, %g1
    srlx    %g1, {window_page_bits}, %g1
    sethi   %hi({window_bias}), %g2
    sub     %g1, %g2, %g1
    cmp     %g1, {entry_count}
    blu,pt  %xcc, 1b
     sllx   %g1, 3, %g1
    ba,a,pt %xcc, .Lfault
    .skip   (32 - 18) * 4
    .endm

    .macro  faults count
    .rept   \count
    ba,a,pt %xcc, .Lfault
    .skip   28
    .endr
    .endm

    .macro  vectors
    faults  0x10

    ! 0x10: illegal instruction
    sethi   %hi(sunbeam_illegal_instruction), %g1
    jmp     %g1 + %lo(sunbeam_illegal_instruction)
     nop
    .skip   20
    faults  0x21 - 0x11

    ! 0x21 and 0x22: an unfinished floating-point operation, which the handler does in its place
    .rept   2
    rdpr    %tpc, %g5
    rdpr    %tnpc, %g1
    wrpr    %g1, 0, %tpc
    add     %g1, 4, %g1
    wrpr    %g1, 0, %tnpc
    sethi   %hi({on_float}), %g4
    ba,pt   %xcc, sunbeam_interrupt
     or     %g4, %lo({on_float}), %g4
    .endr
    faults  0x4e - 0x23

    ! 0x4e: interrupt level 14, the timer
    wr      %g0, 1, %asr21
    rdpr    %tpc, %g5
    sethi   %hi({on_timer}), %g4
    ba,pt   %xcc, sunbeam_interrupt
     or     %g4, %lo({on_timer}), %g4
    .skip   12
    faults  0x60 - 0x4f

    ! 0x60: a device's interrupt vector
    mov     0x40, %g5
    ldxa    [%g5] {interrupt_data}, %g5
    stxa    %g0, [%g0] {interrupt_receive}
    sethi   %hi({on_device}), %g4
    or      %g4, %lo({on_device}), %g4
    ba,pt   %xcc, sunbeam_interrupt
     membar #Sync
    .skip   4
    faults  0x63 - 0x61

    ! 0x63: a corrected memory error
    sethi   %hi(sunbeam_corrected_error), %g1
    jmp     %g1 + %lo(sunbeam_corrected_error)
     nop
    .skip   20

    tlb_miss {immu}, {itlb_in}
    tlb_miss {dmmu}, {dtlb_in}
    faults  0x80 - 0x6c

    ! 0x80: window spill
    .irp    n, 0, 1, 2, 3, 4, 5, 6, 7
    stx     %l\n, [%sp + {bias} + 8 * \n]
    .endr
    .irp    n, 0, 1, 2, 3, 4, 5, 6, 7
    stx     %i\n, [%sp + {bias} + 64 + 8 * \n]
    .endr
    saved
    retry
    .skip   (32 - 18) * 4
    faults  0xc0 - 0x84

    ! 0xc0: window fill
    .irp    n, 0, 2, 4, 6
    ldda    [%sp + {bias} + 8 * \n] %asi, %l\n
    ldda    [%sp + {bias} + 64 + 8 * \n] %asi, %i\n
    .endr
    restored
    retry
    .skip   (32 - 10) * 4
    faults  0x200 - 0xc4
    .endm

    .section .text.trap_table, "ax"
    .balign 0x8000
sunbeam_trap_table:
    vectors
    vectors                             ! for traps inside a trap handler

    ! The linker cannot take a branch to another section.
.Lfault:
    sethi   %hi(sunbeam_fault), %g1
    jmp     %g1 + %lo(sunbeam_fault)
     nop

    ! Calls %g4 with %g5 and the address of the saved floats, at trap level 0, where it may switch stacks.
    ! Rust leaves %g6 and %g7 alone; all other state waits in a new window and its frame.
    ! Other sections know it by a second name, since the linker cannot take a branch to a global one.
    .global sunbeam_call_handler
sunbeam_call_handler:
sunbeam_interrupt:
    save    %sp, -(192 + 256 + 16), %sp
    rdpr    %tstate, %l0
    rdpr    %tpc, %l1
    rdpr    %tnpc, %l2
    rd      %y, %l3
    mov     %g4, %o2
    mov     %g5, %o0
    wrpr    %g0, 0, %tl
    wrpr    %g0, {pstate}, %pstate
    mov     %g1, %l4
    mov     %g2, %l5
    mov     %g3, %l6
    mov     %g4, %l7
    stx     %g5, [%fp + {bias} - 8]
    stx     %fsr, [%fp + {bias} - 16]
    .irp    n, 0,2,4,6,8,10,12,14,16,18,20,22,24,26,28,30,32,34,36,38,40,42,44,46,48,50,52,54,56,58,60,62
    std     %f\n, [%sp + {bias} + 192 + 4 * \n]
    .endr
    call    %o2
     add    %sp, {bias} + 192, %o1
    .irp    n, 0,2,4,6,8,10,12,14,16,18,20,22,24,26,28,30,32,34,36,38,40,42,44,46,48,50,52,54,56,58,60,62
    ldd     [%sp + {bias} + 192 + 4 * \n], %f\n
    .endr
    ldx     [%fp + {bias} - 16], %fsr
    ldx     [%fp + {bias} - 8], %g5
    mov     %l7, %g4
    mov     %l6, %g3
    mov     %l5, %g2
    mov     %l4, %g1
    wr      %l3, 0, %y
    wrpr    %g0, {pstate} | {alternate_globals}, %pstate
    wrpr    %g0, 1, %tl
    wrpr    %l1, 0, %tpc
    wrpr    %l2, 0, %tnpc
    andn    %l0, 0x1f, %g1
    restore
    rdpr    %cwp, %g2                   ! a task may resume in another window than it left
    wrpr    %g1, %g2, %tstate
    retry

    ! Of the kernel and the firmware, one has its state in the registers and the other in memory.
    .macro  exchange_trap_state
    wrpr    %g0, {pstate} | {mmu_globals}, %pstate
    set     .Lother_trap_state, %g1
    ldx     [%g1], %g2
    ldx     [%g1 + 8], %g3
    ldx     [%g1 + 16], %g4
    rdpr    %tba, %g5
    rdpr    %wstate, %g6
    stx     %g5, [%g1]
    stx     %g6, [%g1 + 8]
    stx     %g7, [%g1 + 16]
    wrpr    %g2, 0, %tba
    wrpr    %g3, 0, %wstate
    mov     %g4, %g7
    wrpr    %g0, {pstate}, %pstate
    .endm

    .pushsection .data.other_trap_state, "aw"
    .balign 8
.Lother_trap_state:
    .xword  sunbeam_trap_table, 0, {entries}
    .popsection

    ! Calls %o1 with %o0, and keeps whatever else the firmware might change.
    .global sunbeam_call_firmware
sunbeam_call_firmware:
    save    %sp, -192, %sp
    flushw
    mov     %g6, %l6
    mov     %g7, %l7
    wrpr    %g0, 15, %pil
    exchange_trap_state
    call    %i1
     mov    %i0, %o0
    wr      %g0, 4, %fprs
    exchange_trap_state
    wrpr    %g0, 0, %pil
    wrpr    %g0, 7, %cleanwin
    wr      %g0, {quad_load}, %asi
    mov     %l6, %g6
    mov     %l7, %g7
    ret
     restore %o0, 0, %o0

    .global sunbeam_take_over
sunbeam_take_over:
    mov     1, %g1
    sllx    %g1, 63, %g1
    wr      %g1, 0, %asr23              ! stop the firmware's timer, in the form that all such writes have
    rd      %asr23, %g0
    rd      %tick, %g0
    wr      %g0, -1, %asr21
    wrpr    %g0, 0, %pil
    exchange_trap_state

    ! Forgets every window, and calls %o1 on the stack that ends at %o0.
    .global sunbeam_restart
sunbeam_restart:
    wr      %g0, {quad_load}, %asi
    wrpr    %g0, 0, %wstate
    wrpr    %g0, 0, %otherwin
    wrpr    %g0, 0, %canrestore
    wrpr    %g0, 6, %cansave
    wrpr    %g0, 7, %cleanwin
    mov     0, %fp
    call    %o1
     sub    %o0, {bias} + 192, %sp
    "#,
    bias = const STACK_BIAS,
    pstate = const PSTATE_KERNEL,
    alternate_globals = const PSTATE_ALTERNATE_GLOBALS,
    mmu_globals = const PSTATE_MMU_GLOBALS,
    quad_load = const ASI_QUAD_LOAD,
    interrupt_data = const ASI_INTERRUPT_DATA,
    interrupt_receive = const ASI_INTERRUPT_RECEIVE,
    immu = const asi::IMMU,
    dmmu = const asi::DMMU,
    itlb_in = const asi::ITLB_IN,
    dtlb_in = const asi::DTLB_IN,
    frame_count = const mmu::FRAME_COUNT,
    entry_count = const mmu::ENTRY_COUNT,
    window_bias = const mmu::WINDOW_BIAS,
    window_page_bits = const mmu::WINDOW_PAGE.ilog2(),
    tag_access = const mmu::TAG_ACCESS,
    entries = sym mmu::ENTRIES,
    on_timer = sym on_timer,
    on_device = sym on_device,
    on_float = sym crate::subnormal::on_trap,
);
