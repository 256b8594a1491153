! The common cases of the commonest BIFs. They have their arguments in registers, as in `crossings.s`. For all
! else, each shortcut calls Rust with the arguments that it was given.

    .section .text.sunbeam_native, "ax"

    ! The searches charge no reductions, and so look at few cells.
    .set    few, 64

    ! Reverses up to 16K cells in the heap's room.
    crossing reverse
    sethi   %hi(16 * 16384), %o3
    add     %i3, %o3, %o3
    cmp     %o3, %g6
    movgu   %xcc, %g6, %o3
    mov     %l0, %o0
    mov     %l1, %o1
    andcc   %o0, {cons}, %g0
    be,pn   %xcc, 2f
     mov    %i3, %o2
1:  ldx     [%o0 - {cons}], %o4
    ldx     [%o0 + 8 - {cons}], %o0
    add     %o2, 16, %o2
    cmp     %o2, %o3
    bgu,pn  %xcc, .Lcall_bif
     andcc  %o0, {cons}, %g0
    stx     %o1, [%o2 - 8]
    stx     %o4, [%o2 - 16]
    bne,pt  %xcc, 1b
     sub    %o2, 16 - {cons}, %o1
2:  cmp     %o0, {nil}
    bne,pn  %xcc, .Lcall_bif
     sub    %o2, %i3, %o3
    srlx    %o3, 8, %o3
    sub     %i4, %o3, %i4
    mov     %o2, %i3
    retl
     mov    %o1, %l0

    ! lists:member/2 of an immediate.
    crossing member
    andcc   %l0, {pointer}, %g0
    bne,pn  %xcc, .Lcall_bif
     mov    %l1, %o0
    mov     few, %o2
1:  andcc   %o0, {cons}, %g0
    be,pn   %xcc, .Lend_of_search
     sub    %o2, 1, %o2
    ldx     [%o0 - {cons}], %o1
    brz,pn  %o2, .Lcall_bif
     cmp    %o1, %l0
    bne,pt  %xcc, 1b
     ldx    [%o0 + 8 - {cons}], %o0
    retl
     mov    {yes}, %l0

    ! lists:keyfind/3 of an atom in first position.
    crossing keyfind
    and     %l0, {immediate}, %o1
    cmp     %o1, {atom}
    bne,pn  %xcc, .Lcall_bif
     cmp    %l1, {one}
    bne,pn  %xcc, .Lcall_bif
     mov    %l2, %o0
    mov     few, %o2
1:  andcc   %o0, {cons}, %g0
    be,pn   %xcc, .Lend_of_search
     sub    %o2, 1, %o2
    ldx     [%o0 - {cons}], %o1
    brz,pn  %o2, .Lcall_bif
     andcc  %o1, {boxed}, %g0
    be,pn   %xcc, 1b
     ldx    [%o0 + 8 - {cons}], %o0
    ldx     [%o1 - {boxed}], %o3
    cmp     %o3, {empty_tuple}
    be,pn   %xcc, 1b
     andcc  %o3, {kind}, %g0
    ldx     [%o1 + 8 - {boxed}], %o3
    bne,pn  %xcc, 1b
     cmp    %o3, %l0
    bne,pt  %xcc, 1b
     nop
    retl
     mov    %o1, %l0

.Lend_of_search:
    cmp     %o0, {nil}
    bne,pn  %xcc, .Lcall_bif
     nop
    retl
     mov    {no}, %l0

.Lcall_bif:
    stx     %l0, [%i1 + {x}]
    stx     %l1, [%i1 + {x} + 8]
    ba,pt   %xcc, .Lcall_local_bif
     stx    %l2, [%i1 + {x} + 16]

    .text
