//! The first instructions. They run wherever the firmware put them, find their own physical address
//! in the I-TLB, lock the kernel at its link address and jump there.

use core::arch::global_asm;

use crate::cpu::{PSTATE_KERNEL, STACK_BIAS};
use crate::mmu::{self, FRAME_SIZE, RAM_START, tte};

/// Finding an SBus machine's devices takes nearly half of it.
const BOOT_STACK_SIZE: usize = 64 << 10;

const ASI_LOAD_STORE_UNIT: u8 = 0x45;
const BOTH_CACHES_AND_MMUS: u64 = 0xf;

global_asm!(
    r#"
    ! Erratum 32: a read from a TLB can go wrong unless the primary context has just been written.
    .macro  read_tlb index, space, result, mapped
    mov     {primary_context}, \result
    stxa    %g0, [\result] {dmmu}
    flush   \mapped
    ldxa    [\index] \space, \result
    .endm

    .section .text.entry, "ax"
    .global _start
_start:
    .word   {start_marker}
    rd      %pc, %l0
    sub     %l0, 4, %l0
    wrpr    %g0, {pstate}, %pstate
    wr      %g0, 4, %fprs
    flushw
    mov     {caches_and_mmus}, %l1
    stxa    %l1, [%g0] {load_store_unit}
    flush   %l0

    ! Find the I-TLB entry that covers %l0.
    mov     -8, %l1
1:  add     %l1, 8, %l1
    read_tlb %l1, {itlb_access}, %l2, %l0
    brgez   %l2, 1b
     srlx   %l2, 61, %l3
    and     %l3, 3, %l3
    mulx    %l3, 3, %l3
    add     %l3, 13, %l3                ! log2 of its page size
    read_tlb %l1, {itlb_tag}, %l4, %l0
    xor     %l4, %l0, %l4
    srlx    %l4, %l3, %l5
    brnz    %l5, 1b
     sllx   %l2, 23, %l2
    srlx    %l2, 23, %l2
    srlx    %l2, %l3, %l2
    sllx    %l2, %l3, %l2               ! the page's physical address
    srlx    %l0, %l3, %l4
    sllx    %l4, %l3, %l4
    sub     %l0, %l4, %l4
    add     %l2, %l4, %l2               ! the physical address of _start

    ! Large pages need the image at the same offset in a frame as it was linked for.
    set     _start, %l3
    set     {ram_start}, %l4
    sub     %l3, %l4, %l3
    sub     %l2, %l3, %l2
    sllx    %l2, 42, %l3
    brz     %l3, 2f
     nop
    unimp   0

2:  call    sunbeam_drop_unlocked_translations
     mov    %l2, %l7
    set     {tte_high}, %l3
    sllx    %l3, 32, %l3
    or      %l3, {tte_low}, %l3
    or      %l2, %l3, %l2
    set     {frame_size}, %l5
    set     __payload, %l6
    mov     {tag_access}, %l1
3:  stxa    %l4, [%l1] {dmmu}
    stxa    %l2, [%g0] {dtlb_in}
    stxa    %l4, [%l1] {immu}
    stxa    %l2, [%g0] {itlb_in}
    flush   %l4
    add     %l4, %l5, %l4
    cmp     %l4, %l6
    bleu    %xcc, 3b                    ! the payload's header is needed early too
     add    %l2, %l5, %l2

    set     sunbeam_first_frame, %l1
    stx     %g0, [%l1]
    ldx     [%l1], %fsr                 ! round to nearest, keep subnormals, and trap on nothing
    stx     %l7, [%l1]
    set     sunbeam_boot_stack_top - {bias} - 192, %sp
    set     kernel_main, %l1
    jmp     %l1
     mov    %o4, %o0                    ! %o2, %o3 and %o5 are still those of an image's stub

    ! A leaf that is position-independent too. Clobbers %o0 and %o1.
    .global sunbeam_drop_unlocked_translations
sunbeam_drop_unlocked_translations:
    mov     63 * 8, %o0
1:
    .irp    tlb, {dtlb_access}, {itlb_access}
    read_tlb %o0, \tlb, %o1, %o7
    andcc   %o1, {locked}, %g0
    bne     %xcc, 2f
     nop
    stxa    %g0, [%o0] \tlb
    flush   %o7
2:
    .endr
    brnz    %o0, 1b
     sub    %o0, 8, %o0
    retl
     nop

    ! Used until the kernel has its real stack, and again to report a fault.
    .section .bss.boot_stack, "aw", @nobits
    .balign 16
sunbeam_boot_stack:
    .skip   {stack_size}
    .global sunbeam_boot_stack_top
sunbeam_boot_stack_top:
    .global sunbeam_first_frame
sunbeam_first_frame:
    .skip   8
    "#,
    start_marker = const sunbeam_wire::marker::START,
    pstate = const PSTATE_KERNEL,
    bias = const STACK_BIAS,
    stack_size = const BOOT_STACK_SIZE,
    ram_start = const RAM_START,
    frame_size = const FRAME_SIZE,
    tte_high = const (tte::RAM | tte::SIZE_4M) >> 32,
    tte_low = const (tte::RAM | tte::LOCKED) as u32,
    locked = const tte::LOCKED,
    caches_and_mmus = const BOTH_CACHES_AND_MMUS,
    load_store_unit = const ASI_LOAD_STORE_UNIT,
    primary_context = const mmu::PRIMARY_CONTEXT,
    tag_access = const mmu::TAG_ACCESS,
    immu = const mmu::asi::IMMU,
    dmmu = const mmu::asi::DMMU,
    itlb_in = const mmu::asi::ITLB_IN,
    dtlb_in = const mmu::asi::DTLB_IN,
    itlb_access = const mmu::asi::ITLB_ACCESS,
    dtlb_access = const mmu::asi::DTLB_ACCESS,
    itlb_tag = const mmu::asi::ITLB_TAG,
);
