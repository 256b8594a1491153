! The order of small integers, of atoms, of two levels of short tuples of them, and of binaries that their first
! word decides. It follows the C convention. %o2 and %o3 are the parts at hand, and %o0 and %o1 stay, for a more
! general way to start again from. The last of those is Rust.

    .section .text.sunbeam_native, "ax"

    .macro  order_smalls left, right, otherwise
    or      \left, \right, %o4
    andcc   %o4, {immediate}, %g0
    bne,pn  %xcc, \otherwise
     srax   \left, 1, %o4
    srax    \right, 1, %o5
    retl
     sub    %o4, %o5, %o0
    .endm

    .macro  order_atoms left, right, otherwise, tie
    and     \left, {immediate}, %o4
    cmp     %o4, {atom}
    bne,pn  %xcc, \otherwise
     and    \right, {immediate}, %o5
    cmp     %o5, {atom}
    bne,pn  %xcc, \otherwise
     sethi  %hi({facts}), %g1
    ldx     [%g1 + %lo({facts})], %g1
    ldx     [%g1 + \left], %o4
    ldx     [%g1 + \right], %o5
    subcc   %o4, %o5, %o4
    be,pn   %xcc, \tie
     cmp    \left, \right
    retl
     mov    %o4, %o0
    .endm

    ! Leaves in `next` the address of the left tuple's header, and in `last` that of its last element. Both must
    ! have one size, which is under 8, since nothing is charged here.
    .macro  open_tuples left, right, next, last, otherwise
    ldx     [\left - {boxed}], %o4
    ldx     [\right - {boxed}], %o5
    cmp     %o4, %o5
    bne,pn  %xcc, \otherwise
     andn   %o4, 7 << {size_shift}, %o5
    cmp     %o5, {empty_tuple}
    bne,pn  %xcc, \otherwise
     srlx   %o4, {size_shift} - 3, %o4
    sub     \left, {boxed}, \next
    add     \next, %o4, \last
    .endm

    crossing compare
    and     %o0, %o1, %o4
    andcc   %o4, {boxed}, %g0
    bne,a,pt %xcc, .Lboxed
     ldx    [%o0 - {boxed}], %o4
    order_atoms %o0, %o1, 1f, .Lequal_if_same
1:  order_smalls %o0, %o1, 2f
2:  cmp     %o0, %o1
.Lequal_if_same:
    bne,pn  %xcc, .Lcompare_in_rust
     nop
.Lequal:
    retl
     mov    0, %o0

    ! Most keys are pairs, or pairs of pairs, which need no loop.
.Lboxed:
    ldx     [%o1 - {boxed}], %o5
    cmp     %o4, {pair}
    bne,pn  %xcc, .Lnot_pairs
     cmp    %o5, {pair}
    bne,pn  %xcc, .Lcompare_in_rust
     ldx    [%o0 + 8 - {boxed}], %o2
    ldx     [%o1 + 8 - {boxed}], %o3
    cmp     %o2, %o3
    bne,pn  %xcc, .Lfirsts
     and    %o2, %o3, %o4
.Lseconds:
    ldx     [%o0 + 16 - {boxed}], %o2
    ldx     [%o1 + 16 - {boxed}], %o3
.Lparts_of_pairs:
    order_smalls %o2, %o3, 1f
1:  order_atoms %o2, %o3, .Ltuples, .Ltuples
.Lfirsts:
    andcc   %o4, {boxed}, %g0
    be,pn   %xcc, .Lparts_of_pairs
     mov    %o2, %g2
    ldx     [%o2 - {boxed}], %o4
    ldx     [%o3 - {boxed}], %o5
    cmp     %o4, {pair}
    bne,pn  %xcc, .Ltuples
     cmp    %o5, {pair}
    bne,pn  %xcc, .Ltuples
     mov    %o3, %g3
    ldx     [%g2 + 8 - {boxed}], %o2
    ldx     [%g3 + 8 - {boxed}], %o3
    cmp     %o2, %o3
    bne,pn  %xcc, .Lparts_of_pairs
     nop
    ldx     [%g2 + 16 - {boxed}], %o2
    ldx     [%g3 + 16 - {boxed}], %o3
    cmp     %o2, %o3
    be,pn   %xcc, .Lseconds
     nop
    order_smalls %o2, %o3, .Lparts_of_pairs

.Lnot_pairs:
    and     %o4, {kind_mask}, %o4
    cmp     %o4, {heap_bits}
    be,pn   %xcc, .Lbinaries
     and    %o5, {kind_mask}, %o5
.Ltuples:
    open_tuples %o0, %o1, %g1, %g2, .Lcompare_in_rust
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
    be,pt   %xcc, 3f
     sub    %o3, %o2, %g5
    open_tuples %o2, %o3, %g3, %g4, .Lcompare_in_rust
2:  cmp     %g3, %g4
    be,pn   %xcc, 1b
     add    %g3, 8, %g3
    ldx     [%g3], %o2
    ldx     [%g3 + %g5], %o3
    cmp     %o2, %o3
    be,pn   %xcc, 2b
     nop
3:  order_smalls %o2, %o3, 4f
4:  order_atoms %o2, %o3, .Lcompare_in_rust, .Lcompare_in_rust

    ! %o2 is the bits that both have, and %o3 the order of their sizes.
.Lbinaries:
    cmp     %o5, {heap_bits}
    bne,pn  %xcc, .Lcompare_in_rust
     ldx    [%o0 + 8 - {boxed}], %o2
    ldx     [%o1 + 8 - {boxed}], %o4
    subcc   %o2, %o4, %o3
    movg    %xcc, %o4, %o2
    brz,pn  %o2, 1f
     subcc  %o2, 64, %g1
    ldx     [%o0 + 16 - {boxed}], %o4
    ldx     [%o1 + 16 - {boxed}], %o5
    bge,pn  %xcc, 2f
     neg    %g1, %g2
    srlx    %o4, %g2, %o4
    srlx    %o5, %g2, %o5
    subcc   %o4, %o5, %o4
    movne   %xcc, %o4, %o3
1:  retl
     mov    %o3, %o0
2:  cmp     %o4, %o5
    be,pn   %xcc, .Lcompare_in_rust
     mov    1, %o3
    movcs   %xcc, -1, %o3
    retl
     mov    %o3, %o0

.Lcompare_in_rust:
    sethi   %hi({compare}), %g1
    jmp     %g1 + %lo({compare})
     nop

    .text
