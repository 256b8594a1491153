! The code of the crossings that `crossings.rs` lists. In the native window, as `convention.rs` says:
!   %i1 VM   %i2 stack   %i3 heap top   %i4 reductions   %i5 process   %g6 heap limit   %g7 stack limit
!   %l0-%l7 arguments   %g2 callee   %g3 fun   %g1, %g5 scratch

    .register %g2, #scratch
    .register %g3, #scratch
    .register %g6, #scratch
    .register %g7, #scratch

    ! Where an exit saves the registers.
    .set    saved, 2047 + 192

    .macro  crossing name
    .global sunbeam_native_\name
sunbeam_native_\name:
    .endm

    ! See `marks.rs`.
.macro  mark kind
9:  .pushsection .sunbeam_marks
    .word   9b, \kind
    .popsection
.endm

.macro  open_window
    mark    {native_phase}
    save    %sp, -{window}, %sp
    ldx     [%i1 + {process}], %i5
    ldx     [%i5 + {heap_limit}], %g6
    ldx     [%i5 + {stack_limit}], %g7
    add     %g7, {margin}, %g7
    .endm

    ! Runs the emulator's instruction at %i0.
    .macro  close_window
    mark    {emulator_phase}
    lduw    [%i0], %g1
    jmp     %g1
     restore
    .endm

    .macro  load_bridge register
    sethi   %hi({bridge} + {continuation}), \register
    or      \register, %lo({bridge} + {continuation}), \register
    .endm

    .macro  push_bridge return_address
    load_bridge %g1
    stx     \return_address, [%i2 - 8]
    stx     %g1, [%i2 - 16]
    sub     %i2, 16, %i2
    .endm

    .macro  store_heap_and_reductions
    stx     %i3, [%i5 + {heap_top}]
    stx     %i4, [%i5 + {reductions}]
    .endm

    ! After a BIF that was given %l1 to return to and is %l2: returns, or goes on at `otherwise`.
    .macro  return_from_bif otherwise
    ldub    [%i5 + {wants_collection}], %g1
    cmp     %o0, {none}
    be,pn   %xcc, \otherwise
     mov    %l1, %o7
    brnz,pn %g1, \otherwise
     ldx    [%i5 + {heap_top}], %i3
    ldx     [%i5 + {heap_limit}], %g6
    ldx     [%i5 + {reductions}], %i4
    retl
     mov    %o0, %l0
    .endm

    .section .text.sunbeam_native, "ax"
    .balign 32

    crossing enter
    open_window
    cmp     %i2, %g7
    bcs,pn  %xcc, .Lgrow_stack
     ldx    [%i2], %g1
    .irp    n, 0,1,2,3,4,5,6,7
    ldx     [%i1 + {x} + 8 * \n], %l\n
    .endr
    load_bridge %g5
    cmp     %g1, %g5
    be,pn   %xcc, 1f
     lduw   [%i0 + {entry_point}], %g1
    ! Leaves this call's own address in %o7, and so is the place that native code returns to.
    crossing return
    call    %g1
     nop
    stx     %l0, [%i1 + {x}]
    ldx     [%i2], %i0
    add     %i2, 8, %i2
    sub     %i0, {continuation}, %i0
    close_window
1:  ldx     [%i2 + 8], %o7
    jmp     %g1
     add    %i2, 16, %i2

    crossing resume
    open_window
    ldx     [%i2], %o7
    ldx     [%i1 + {x}], %l0
    retl
     add    %i2, 8, %i2

    crossing fun_to_emulator
    .irp    n, 0,1,2,3,4,5,6,7
    stx     %l\n, [%i1 + {x} + 8 * \n]
    .endr
    andcc   %g3, {boxed}, %g0
    be,pn   %xcc, .Lcall_emulator
     ldub   [%g2 + {arity}], %l0
    ! Copies the environment from its end, to the registers that end at the function's arity.
    ldx     [%g3 - {boxed}], %l1
    srlx    %l1, {size_shift}, %l1
    sllx    %l1, 3, %l1
    sllx    %l0, 3, %l0
    add     %i1, %l0, %l0
    sub     %g3, {boxed}, %g3
1:  cmp     %l1, 8
    be,pt   %xcc, .Lcall_emulator
     ldx    [%g3 + %l1], %l2
    stx     %l2, [%l0 + {x} - 8]
    sub     %l0, 8, %l0
    ba,pt   %xcc, 1b
     sub    %l1, 8, %l1

    crossing to_emulator
    .irp    n, 0,1,2,3,4,5,6,7
    stx     %l\n, [%i1 + {x} + 8 * \n]
    .endr
.Lcall_emulator:
    sethi   %hi(sunbeam_native_return), %g1
    or      %g1, %lo(sunbeam_native_return), %g1
    cmp     %o7, %g1
    be,pn   %xcc, 1f
     ldx    [%g2 + {entry}], %i0
    push_bridge %o7
1:  close_window

    ! Such a BIF cannot see the stack, so the bridge is pushed only if it does more than return.
    crossing call_local_bif
.Lcall_local_bif:
    lduw    [%g2 + {entry_point}], %g1
    store_heap_and_reductions
    mov     %o7, %l1
    mov     %g2, %l2
    mov     %i5, %o0
    call    %g1
     add    %i1, {x}, %o1
    crossing after_local_bif
    return_from_bif 1f
1:  push_bridge %l1
    ba,pt   %xcc, .Lfinish_bif
     stx    %i2, [%i5 + {stack_pointer}]

    ! Such a BIF may read the stack, or move it.
    crossing call_system_bif
    push_bridge %o7
    lduw    [%g2 + {entry_point}], %g1
    stx     %i2, [%i5 + {stack_pointer}]
    store_heap_and_reductions
    mov     %o7, %l1
    mov     %g2, %l2
    mov     %i1, %o0
    call    %g1
     add    %i1, {x}, %o1
    ldx     [%i5 + {stack_pointer}], %i2
    ldx     [%i5 + {stack_limit}], %g7
    add     %i2, 16, %i2
    add     %g7, {margin}, %g7
    return_from_bif .Lfinish_bif

.Lfinish_bif:
    mov     %o0, %o2
    mov     %l2, %o1
    call    {finish_bif}
     mov    %i1, %o0
    ! Goes on at the instruction in %o0, with the registers that are stored in the process.
    crossing emulate
.Lemulate:
    ldx     [%i1 + {process}], %i5
    mov     %o0, %i0
    ldx     [%i5 + {stack_pointer}], %i2
    ldx     [%i5 + {heap_top}], %i3
    ldx     [%i5 + {reductions}], %i4
    close_window

.Lgrow_stack:
    stx     %i2, [%i5 + {stack_pointer}]
    store_heap_and_reductions
    mov     %i0, %o1
    call    {grow_stack}
     mov    %i1, %o0
    ba,a,pt %xcc, .Lemulate

    crossing abandon
    call    {abandon}
     mov    %i1, %o0
    ba,a,pt %xcc, .Lemulate

    crossing wait
    push_bridge %o7
    stx     %i2, [%i5 + {stack_pointer}]
    store_heap_and_reductions
    call    {wait}
     restore

    ! The unit has moved %o7 to %g5, and %o7 now tells which unit it is.
    crossing exit_with_floats
    .irp    n, 0,2,4,6,8,10,12,14,16,18,20,22,24,26,28,30,32,34,36,38,40,42,44,46,48,50,52,54,56,58,60
    std     %f\n, [%sp + saved + 256 + 4 * \n]
    .endr
    crossing exit
    .irp    n, 0,2,3,4
    stx     %g\n, [%sp + saved + 8 * \n]
    .endr
    .irp    n, 0,1,2,3,4,5
    stx     %o\n, [%sp + saved + 64 + 8 * \n]
    .endr
    stx     %g5, [%sp + saved + 64 + 8 * 7]
    .irp    n, 0,1,2,3,4,5,6,7
    stx     %l\n, [%sp + saved + 128 + 8 * \n]
    .endr
    stx     %i0, [%sp + saved + 192]
    stx     %i2, [%i5 + {stack_pointer}]
    store_heap_and_reductions
    add     %sp, saved, %o1
    mov     %o7, %o2
    mov     %g1, %o3
    call    {exit}
     mov    %i1, %o0
    ba,a,pt %xcc, .Lemulate

    .text
