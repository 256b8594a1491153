//! The entry stub, which is the boot block too. It runs wherever the firmware put it.
//!
//! | Register | Holds |
//! |---|---|
//! | `%l0` | The running stub |
//! | `%l1` | The stub within the whole file |
//! | `%l2`, `%l3` | The firmware's handles for memory and for the MMU |
//! | `%l4` to `%l7` | A physical address in two halves, a size and a virtual address, for `map` |
//! | `%i0` to `%i2` | The same address and size for a disk's contents, to give them back |
//! | `%i4` | The firmware's entry point |
//!
//! As the boot block of a volume with slots, it reads an image and calls that image's own stub, which returns only if
//! it fails. A boot block stays on its disk through every upgrade, so this call must never change: `%o0` to `%o2` are
//! the image's memory, `%o3` is `HANDED_OVER`, `%o4` the firmware, and `%o5` the *choice*: the address of the slot's
//! number, in eight bytes, with the boot record after it.
//!
//! The kernel gets `HANDED_OVER` in `%o2`, the file's header in `%o3`, and in `%o5` the choice or zero.

use core::arch::global_asm;

use sunbeam_image::header::{self, QEMU_PHYSICAL, field};
use sunbeam_volume::slots::OTHER_SLOT;
use sunbeam_volume::{HEAD, record};

const STACK_BIAS: usize = 2047;
/// The arguments of a firmware call lie above the space that a callee may use.
const CELLS: usize = STACK_BIAS + 176;
/// After twelve such cells come three variables: the choice, where to go on after a failure, and the slots tried.
const VARIABLES: usize = CELLS + 12 * 8;
const FRAME: usize = 176 + 12 * 8 + 32;
const SECTOR: usize = 512;
/// A boot block has nothing of use from here on, and keeps there two choices, a sector, and its disk's path.
const BUFFERS: usize = 4096;
const CHOICE: usize = 8 + SECTOR;
const _: () = assert!(matches!(OTHER_SLOT.as_bytes(), b"other-slot"));
/// Privileged, with the FPU and interrupts on and addresses of 64 bits.
const PSTATE: usize = 0x16;
/// Where OpenBIOS enters whatever `-kernel` gave it.
const QEMU_ENTRY: usize = 0x4000_4000;
/// Virtual addresses for the unpacked kernel's first frame, and for a file that is not all mapped.
const KERNEL: usize = 0x2040_0000;
const FILE: usize = 0x3000_0000;
const PAGE: usize = 8 << 10;
const LARGE_PAGE: usize = 4 << 20;

global_asm!(
    r#"
    ! Calls the firmware, and leaves up to three results in %o0 to %o2. A method's stack is given top first.
    .macro  service name, results, arguments:vararg
    .set    .Lcount, 0
    .irp    argument, \arguments
    mov     \argument, %g1
    stx     %g1, [%sp + {cells} + 24 + 8 * .Lcount]
    .set    .Lcount, .Lcount + 1
    .endr
    text    \name, %g1
    stx     %g1, [%sp + {cells}]
    mov     .Lcount, %g1
    stx     %g1, [%sp + {cells} + 8]
    mov     \results, %g1
    stx     %g1, [%sp + {cells} + 16]
    call    %i4
     add    %sp, {cells}, %o0
    ldx     [%sp + {cells} + 24 + 8 * .Lcount], %o0
    .if     \results > 1
    ldx     [%sp + {cells} + 32 + 8 * .Lcount], %o1
    ldx     [%sp + {cells} + 40 + 8 * .Lcount], %o2
    .endif
    .endm

    .macro  text name, register
    add     %l0, .Ltext_\name - stub, \register
    .endm

    .macro  buffer offset, register
    set     {buffers} + \offset, \register
    add     %l0, \register, \register
    .endm

    .macro  fail_if branch, message
    \branch,a,pn %xcc, .Lfail
     text   \message, %i5
    .endm

    .section .text.stub, "ax"
    .global stub, __stub_end
stub:
    .skip   {header_length}
    wrpr    %g0, {pstate}, %pstate
    wr      %g0, 4, %fprs
    btst    1, %sp
    be,a    %xcc, 1f
     sub    %sp, {bias}, %sp
1:  save    %sp, -{frame}, %sp
2:  rd      %pc, %l0
    ba      .Lfind_file
     sub    %l0, 2b - stub, %l0

.Ltext_finddevice:  .asciz "finddevice"
.Ltext_getprop:     .asciz "getprop"
.Ltext_call:        .asciz "call-method"
.Ltext_open:        .asciz "open"
.Ltext_read:        .asciz "read"
.Ltext_seek:        .asciz "seek"
.Ltext_write:       .asciz "write"
.Ltext_close:       .asciz "close"
.Ltext_exit:        .asciz "exit"
.Ltext_chosen:      .asciz "/chosen"
.Ltext_memory:      .asciz "memory"
.Ltext_mmu:         .asciz "mmu"
.Ltext_stdout:      .asciz "stdout"
.Ltext_bootpath:    .asciz "bootpath"
.Ltext_bootargs:    .asciz "bootargs"
.Ltext_other_slot:  .asciz "other-slot"
.Ltext_unmap:       .asciz "unmap"
.Ltext_claim:       .asciz "claim"
.Ltext_release:     .asciz "release"
.Ltext_map:         .asciz "map"
.Ltext_version:     .asciz "sunbeam: the image has an unknown format version\r\n"
.Ltext_damaged:     .asciz "sunbeam: the image is damaged or cut short\r\n"
.Ltext_unreadable:  .asciz "sunbeam: the image is cut short, or its disk cannot be read\r\n"
.Ltext_no_room:     .asciz "sunbeam: there is not enough sound memory to unpack the image\r\n"
.Ltext_no_record:   .asciz "sunbeam: the disk's boot record is damaged\r\n"
.Ltext_no_slot:     .asciz "sunbeam: neither slot has an image that starts\r\n"
    .balign 4

    ! Reads the property of /chosen that %l4 names into the %l6 bytes at %l7.
.Lchosen:
    mov     %o7, %i3
    text    chosen, %o0
    service finddevice, 1, %o0
    srl     %o0, 0, %o0
    service getprop, 1, %o0, %l4, %l7, %l6
    jmp     %i3 + 8
     lduw   [%l7], %o0

    ! The same for a handle, which it leaves in %o0.
.Lhandle:
    add     %sp, {cells} + 11 * 8, %l7
    ba      .Lchosen
     mov    4, %l6

    ! Maps %l6 bytes of unused memory, aligned to %o0, at %l7.
.Lobtain:
    mov     %o7, %i3
    set     {page} - 1, %o1
    add     %l6, %o1, %l6
    andn    %l6, %o1, %l6
    text    claim, %o1
    service call, 3, %o1, %l2, %o0, %l6
    srlx    %o1, 31, %o3                ! OpenBIOS fails with an address of -1
    orcc    %o0, %o3, %g0
    fail_if bne, no_room
    mov     %o1, %l4
    mov     %o2, %l5
    mov     %i3, %o7
.Lmap:
    mov     %o7, %i3
    text    map, %o0
    service call, 1, %o0, %l3, -1, %l6, %l7, %l4, %l5
    tst     %o0
    fail_if bne, no_room
    jmp     %i3 + 8
     nop

    ! Prints the text at %i5, and leaves for the prompt unless there is another slot to try.
.Lfail:
    call    .Lhandle
     text   stdout, %l4
    mov     0, %o1
1:  ldub    [%i5 + %o1], %o2
    brnz,a  %o2, 1b
     inc    %o1
    service write, 1, %o0, %i5, %o1
    ldx     [%sp + {on_failure}], %o0
    brz     %o0, 1f
     nop
    jmp     %o0
     nop
1:  service exit, 0, 0
.Lreturn:
    ret
     restore

    ! Leaves zero in %o0 if the bytes from %o0 to %o1 follow their two sums, which are those of checksum.rs.
.Lsum:
    mov     %o0, %o5
    mov     1, %o2
    mov     0, %o3
1:  lduw    [%o0], %o4
    add     %o0, 4, %o0
    cmp     %o0, %o1
    add     %o2, %o4, %o2
    blu,pt  %xcc, 1b
     add    %o3, %o2, %o3
    ldx     [%o5 - 16], %o0
    ldx     [%o5 - 8], %o1
    xor     %o0, %o2, %o0
    xor     %o1, %o3, %o1
    retl
     or     %o0, %o1, %o0

    ! Reads %l6 bytes to %l7, from offset %l5 of the disk whose path is at %l4. Leaves their count in %l5.
.Lread:
    mov     %o7, %i3
    service open, 1, %l4
    srl     %o0, 0, %l4
    tst     %l4
    fail_if be, unreadable
    service seek, 1, %l4, 0, %l5
    service read, 1, %l4, %l7, %l6
    mov     %o0, %l5
    service close, 0, %l4
    jmp     %i3 + 8
     nop

    ! The same from a boot block's own disk. A failure shows in the sums.
.Lread_volume:
    buffer  2*{choice_size}+{sector}, %l4
    ba,a    .Lread

    ! Reads a copy of the record from offset %l5 into the choice at %l1, and prefers it if it is sound and newer.
.Lconsider:
    mov     %o7, %i5
    add     %l1, 8, %l7
    call    .Lread_volume
     mov    {sector}, %l6
    add     %l7, 16, %o0
    call    .Lsum
     add    %l7, {sector}, %o1
    brnz    %o0, 2f
     ldx    [%sp + {choice}], %o0
    brz     %o0, 1f
     ldx    [%l7 + {generation}], %o1
    ldx     [%o0 + 8 + {generation}], %o0
    cmp     %o1, %o0
    blu     %xcc, 2f
     nop
1:  stx     %l1, [%sp + {choice}]
2:  jmp     %i5 + 8
     add    %l1, {choice_size}, %l1

.Lchoose_slot:
    buffer  2*{choice_size}+{sector}, %l7
    mov     {sector}, %l6
    call    .Lchosen
     text   bootpath, %l4
    buffer  0, %l1
    .irp    copy, {first_record}, {second_record}
    set     \copy, %l5
    call    .Lconsider
     nop
    .endr
    ldx     [%sp + {choice}], %o0
    tst     %o0
    fail_if be, no_record

    mov     %l1, %l7
    stx     %g0, [%l7]
    mov     {sector}, %l6
    call    .Lchosen
     text   bootargs, %l4
    text    other_slot, %o0
1:  ldub    [%o0], %o1
    ldub    [%l7], %o2
    inc     %o0
    brz     %o1, 2f
     cmp    %o1, %o2
    be      %xcc, 1b
     inc    %l7
    mov     0xFF, %o2
2:  ldx     [%sp + {choice}], %o0
    lduw    [%o0 + 8 + {good}], %o1
    cmp     %o2, 32                     ! a space or the end follows the word
    bgu,a   %xcc, 1f
     xor    %o1, 1, %o1
1:  stx     %o1, [%o0]                  ! the slot that is to be tried second
    stx     %g0, [%sp + {tried}]

.Lnext_slot:
    stx     %g0, [%sp + {on_failure}]
    brz     %i2, 1f
     text   unmap, %o0
    set     {file}, %o1
    service call, 1, %o0, %l3, %i2, %o1
    text    release, %o0
    service call, 1, %o0, %l2, %i2, %i0, %i1
    mov     0, %i2
1:  ldx     [%sp + {tried}], %o0
    cmp     %o0, 2
    fail_if be, no_slot
    inc     %o0
    stx     %o0, [%sp + {tried}]
    add     %l0, .Lnext_slot - stub, %o0
    stx     %o0, [%sp + {on_failure}]

    ldx     [%sp + {choice}], %o0
    ldx     [%o0], %o1
    xnor    %g0, %o1, %o1
    and     %o1, 1, %o1
    stx     %o1, [%o0]
    lduw    [%o0 + 8 + {slot_sectors}], %o2
    mulx    %o2, {sector}, %i5
    mulx    %i5, %o1, %o1
    set     {first_slot}, %l1
    add     %l1, %o1, %l1
    mov     %l1, %l5
    buffer  2*{choice_size}, %l7
    call    .Lread_volume
     mov    {sector}, %l6
    lduw    [%l7 + {length}], %l6
    cmp     %l6, %i5
    fail_if bgu, damaged
    cmp     %l6, {header_length}
    fail_if blu, damaged
    mov     %l6, %i5
    call    .Lobtain_for_file
     nop
    call    .Lread_volume
     mov    %l1, %l5
    add     %l7, {summed}, %o0
    call    .Lsum
     add    %l7, %i5, %o1
    ldx     [%l7], %o1                  ! the sums leave out the branch
    ldx     [%l0], %o2
    xor     %o1, %o2, %o1
    srlx    %o1, 32, %o1
    orcc    %o0, %o1, %g0
    fail_if bne, damaged

    set     {page}, %o1
1:  sub     %o1, 8, %o1
    brnz    %o1, 1b
     flush  %l7 + %o1
    mov     %i0, %o0
    mov     %i1, %o1
    mov     %i2, %o2
    set     {handed_over}, %o3
    mov     %i4, %o4
    call    %l7
     ldx    [%sp + {choice}], %o5
    ba,a    .Lnext_slot

    ! Maps %l6 bytes for a file at %l7, and notes them in %i0 to %i2.
.Lobtain_for_file:
    mov     %o7, %i0
    set     {file}, %l7
    call    .Lobtain
     sethi  %hi({page}), %o0
    mov     %i0, %o7
    mov     %l4, %i0
    mov     %l5, %i1
    retl
     mov    %l6, %i2

.Lfind_file:
    add     %l0, .Lreturn - stub, %o1
    set     {handed_over}, %o0
    cmp     %i3, %o0
    movne   %xcc, 0, %o1
    movne   %xcc, 0, %i2
    movne   %xcc, 0, %i5
    stx     %o1, [%sp + {on_failure}]
    stx     %i5, [%sp + {choice}]
    lduw    [%l0 + {version}], %o0
    cmp     %o0, {our_version}
    fail_if bne, version
    call    .Lhandle
     text   memory, %l4
    mov     %o0, %l2
    call    .Lhandle
     text   mmu, %l4
    mov     %o0, %l3
    brnz    %i2, .Lunpack
     mov    %l0, %l1
    lduw    [%l0 + {disk_offset}], %l1
    cmp     %l1, {in_slots}
    be      %xcc, .Lchoose_slot
     nop
    lduw    [%l0 + {length}], %l6
    set     {file}, %l7
    brnz    %l1, .Lread_disk
     add    %l6, %l1, %l6
    set     {qemu_entry}, %o0
    cmp     %l0, %o0
    bne     %xcc, .Lcheck
     mov    %l0, %l1

    ! OpenBIOS leaves the end of the file unmapped.
    mov     %l7, %l1
    set     {qemu_physical}, %l5
    call    .Lmap
     mov    0, %l4
    ba,a    .Lcheck

.Lread_disk:
    add     %l7, %l1, %l1
    mov     %l6, %i5
    call    .Lobtain_for_file
     nop
    call    .Lchosen
     text   bootpath, %l4
    mov     %l7, %l4
    mov     0, %l5
    call    .Lread
     mov    %i5, %l6
    cmp     %l5, %l6
    fail_if bne, unreadable

.Lcheck:
    lduw    [%l0 + {length}], %o1
    add     %l1, %o1, %o1
    call    .Lsum
     add    %l1, {summed}, %o0
    tst     %o0
    fail_if bne, damaged

    ! The kernel's memory is found first, while there is most choice.
.Lunpack:
    lduw    [%l1 + {unpacked_length}], %l6
    lduw    [%l1 + {frame_offset}], %o0
    add     %l6, %o0, %l6
    set     {kernel}, %l7
    call    .Lobtain
     sethi  %hi({large_page}), %o0
    set     stub, %l7
    set     __stack_top, %l6
    sub     %l6, %l7, %l6
    call    .Lobtain
     sethi  %hi({page}), %o0

    lduw    [%l1 + {loader_offset}], %o0
    add     %l1, %o0, %o0
    set     __end, %o1
    sub     %o1, %l7, %o1
1:  sub     %o1, 8, %o1
    ldx     [%o0 + %o1], %o2
    stx     %o2, [%l7 + %o1]
    brnz    %o1, 1b
     flush  %l7 + %o1

    lduw    [%l1 + {packed_offset}], %o0
    add     %l1, %o0, %o0
    lduw    [%l1 + {packed_length}], %o1
    lduw    [%l1 + {frame_offset}], %o3
    set     {kernel}, %o2
    add     %o2, %o3, %o2
    mov     %o2, %i3
    lduw    [%l1 + {unpacked_length}], %o3
    ldx     [%l1 + {unpacked_checksum}], %o4
    mov     %sp, %i5
    add     %l7, %l6, %g1
    sub     %g1, {bias} + 176, %sp
    set     {unpack}, %g1
    call    %g1
     nop
    mov     %i5, %sp
    btst    1, %o0
    fail_if be, no_room
    mov     %i3, %l7
    lduw    [%l1 + {payload_offset}], %o1
1:  sub     %o1, 8, %o1
    brnz    %o1, 1b
     flush  %l7 + %o1

    ! The kernel takes whatever the firmware calls free.
1:  text    release, %o0
    service call, 1, %o0, %l2, %l6, %l4, %l5
    mov     %i0, %l4
    mov     %i1, %l5
    mov     %i2, %l6
    brnz    %l6, 1b
     mov    0, %i2
    set     {handed_over}, %i2
    mov     %l1, %i3
    ldx     [%sp + {choice}], %i5
    jmp     %l7
     restore
    .balign 8
__stub_end:
    "#,
    unpack = sym crate::unpack,
    bias = const STACK_BIAS,
    cells = const CELLS,
    frame = const FRAME,
    pstate = const PSTATE,
    page = const PAGE,
    large_page = const LARGE_PAGE,
    qemu_entry = const QEMU_ENTRY,
    qemu_physical = const QEMU_PHYSICAL,
    kernel = const KERNEL,
    frame_offset = const field::FRAME_OFFSET,
    file = const FILE,
    header_length = const header::LENGTH,
    our_version = const header::VERSION,
    summed = const header::SUMMED,
    version = const field::VERSION,
    choice = const VARIABLES,
    on_failure = const VARIABLES + 8,
    tried = const VARIABLES + 16,
    buffers = const BUFFERS,
    sector = const SECTOR,
    choice_size = const CHOICE,
    handed_over = const header::HANDED_OVER,
    in_slots = const header::IN_SLOTS,
    first_record = const record::COPIES[0] as usize * SECTOR,
    second_record = const record::COPIES[1] as usize * SECTOR,
    first_slot = const HEAD as usize * SECTOR,
    generation = const record::field::GENERATION,
    good = const record::field::GOOD,
    slot_sectors = const record::field::SLOT_SECTORS,
    length = const field::LENGTH,
    disk_offset = const field::DISK_OFFSET,
    loader_offset = const field::LOADER_OFFSET,
    packed_offset = const field::PACKED_OFFSET,
    packed_length = const field::PACKED_LENGTH,
    unpacked_length = const field::UNPACKED_LENGTH,
    payload_offset = const field::PAYLOAD_OFFSET,
    unpacked_checksum = const field::UNPACKED_CHECKSUM,
);
