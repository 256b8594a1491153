! The common cases of comparison and of the commonest BIFs. The BIFs have their arguments in registers, as in
! `crossings.s`. For all else, each shortcut calls Rust with the arguments that it was given.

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

    ! Leaves in `next` the address of the left tuple's header, and in `last` that of its last element. Both must
    ! have one size, which is under 8, since nothing is charged here.
    .macro  open_tuples left, right, next, last
    ldx     [\left - {boxed}], %o4
    ldx     [\right - {boxed}], %o5
    cmp     %o4, %o5
    bne,pn  %xcc, .Lcompare_in_rust
     andn   %o4, 7 << {size_shift}, %o5
    cmp     %o5, {empty_tuple}
    bne,pn  %xcc, .Lcompare_in_rust
     srlx   %o4, {size_shift} - 3, %o4
    sub     \left, {boxed}, \next
    add     \next, %o4, \last
    .endm

    ! The order of small integers, of atoms, and of two levels of short tuples of them. It follows the C
    ! convention. %o2 and %o3 are the parts at hand, and %o0 and %o1 stay for Rust to start again from.
    crossing compare
    cmp     %o0, %o1
    be,pn   %xcc, .Lequal
     and    %o0, %o1, %o4
    andcc   %o4, {boxed}, %g0
    mov     %o0, %o2
    be,pt   %xcc, .Limmediates
     mov    %o1, %o3
    open_tuples %o0, %o1, %g1, %g2
1:  cmp     %g1, %g2
    be,pn   %xcc, .Lequal
     sub    %o1, %o0, %o4
    add     %g1, 8, %g1
    ldx     [%g1], %o2
    ldx     [%g1 + %o4], %o3
    cmp     %o2, %o3
    be,pn   %xcc, 1b
     and    %o2, %o3, %o4
    andcc   %o4, {boxed}, %g0
    be,pt   %xcc, .Limmediates
     sub    %o3, %o2, %g5
    open_tuples %o2, %o3, %g3, %g4
2:  cmp     %g3, %g4
    be,pn   %xcc, 1b
     add    %g3, 8, %g3
    ldx     [%g3], %o2
    ldx     [%g3 + %g5], %o3
    cmp     %o2, %o3
    be,pn   %xcc, 2b
     nop
.Limmediates:
    or      %o2, %o3, %o4
    andcc   %o4, {immediate}, %g0
    bne,pt  %xcc, 3f
     sub    %o2, {atom}, %o4
    srax    %o2, 1, %o2
    srax    %o3, 1, %o3
    retl
     sub    %o2, %o3, %o0
3:  sub     %o3, {atom}, %o5
    or      %o4, %o5, %o2
    andcc   %o2, {immediate}, %g0
    bne,pn  %xcc, .Lcompare_in_rust
     sethi  %hi({prefixes}), %g1
    ldx     [%g1 + %lo({prefixes})], %g1
    srlx    %o4, 1, %o4
    srlx    %o5, 1, %o5
    ldx     [%g1 + %o4], %o4
    ldx     [%g1 + %o5], %o5
    subcc   %o4, %o5, %o4
    be,pn   %xcc, .Lcompare_in_rust
     nop
    retl
     mov    %o4, %o0

.Lequal:
    retl
     mov    0, %o0

.Lcompare_in_rust:
    sethi   %hi({compare}), %g1
    jmp     %g1 + %lo({compare})
     nop

    .text
