//! The steps of `integer.rs` on doubles, in an order that starts a load, a sum and a product in each cycle. LLVM puts a sum
//! right after its product, and the processor then waits.
//!
//! | Registers | Hold |
//! |---|---|
//! | `%f0` to `%f12` | The column's seven sums |
//! | `%f16` to `%f22` | The last row's products, which are added while the next row's are made |
//! | `%f14`, `%f24`, `%f26`, `%f30` | The inverse, the rounder, one over the radix, and zero |
//! | `%f32` to `%f46` | A digit of each operand, from `%g1` upwards and `%g2` downwards |
//! | `%f48` to `%f62` | A factor and a digit of the modulus, from `%g3` upwards and `%g4` downwards |
//! | `%o5` | The column's offset |

use core::arch::naked_asm;

use super::Digit;
use crate::arithmetic::limbs::{RADIX, ROUNDER};

#[inline(always)]
pub fn columns(result: &mut [Digit], left: &[Digit], right: &[Digit], modulus: &[Digit], inverse: f64) {
    assert!(
        !modulus.is_empty() && [result.len(), left.len(), right.len()].iter().all(|&it| it >= modulus.len())
    );
    let constants = [inverse, ROUNDER * RADIX, 1.0 / RADIX, 0.0];
    // SAFETY: each has as many digits as the modulus, and that has some.
    unsafe {
        run(
            result.as_mut_ptr(),
            left.as_ptr(),
            right.as_ptr(),
            modulus.as_ptr(),
            size_of_val(modulus),
            &constants,
        )
    }
}

/// # Safety
/// Each of the four numbers has `bytes` bytes, which is not zero.
#[unsafe(naked)]
unsafe extern "C" fn run(
    result: *mut Digit,
    left: *const Digit,
    right: *const Digit,
    modulus: *const Digit,
    bytes: usize,
    constants: &[f64; 4],
) {
    naked_asm!(
        r"
    .macro  product sum, left, right, held, from, at, to
    .ifnb   \to
    ldd     [\from + \at], %f\to
    .endif
    faddd   %f\sum, %f\held, %f\sum
    fmuld   %f\left, %f\right, %f\held
    .endm

    .macro  row s0, s1, s2, s3, left, r0, r1, r2, r3, from, t0, t1, t2, t3
    product \s0, \left, \r0, 16, \from, 0, \t0
    product \s1, \left, \r1, 18, \from, 8, \t1
    product \s2, \left, \r2, 20, \from, 16, \t2
    product \s3, \left, \r3, 22, \from, 24, \t3
    .endm

    ! Each of these two multiplies its pair of digits, and may load the other's meanwhile.
    .macro  operands loads=1
    .if     \loads
    row     6, 8, 10, 12, 32, 40, 42, 44, 46, %g4, 56, 58, 60, 62
    row     0, 2, 4, 6, 34, 40, 42, 44, 46, %g3, 48, 50, 52, 54
    .else
    row     6, 8, 10, 12, 32, 40, 42, 44, 46, %o3, 56, 58, 60, 62
    row     0, 2, 4, 6, 34, 40, 42, 44, 46
    .endif
    row     2, 4, 6, 8, 36, 40, 42, 44, 46
    add     %g1, 32, %g1
    sub     %g2, 32, %g2
    row     4, 6, 8, 10, 38, 40, 42, 44, 46
    .endm

    .macro  multiples loads=1
    .if     \loads
    row     6, 8, 10, 12, 48, 56, 58, 60, 62, %g2, 40, 42, 44, 46
    row     0, 2, 4, 6, 50, 56, 58, 60, 62, %g1, 32, 34, 36, 38
    .else
    row     6, 8, 10, 12, 48, 56, 58, 60, 62
    row     0, 2, 4, 6, 50, 56, 58, 60, 62
    .endif
    row     2, 4, 6, 8, 52, 56, 58, 60, 62
    add     %g3, 32, %g3
    sub     %g4, 32, %g4
    row     4, 6, 8, 10, 54, 56, 58, 60, 62
    .endm

    .macro  digit from, t0, t1, t2, t3
    ldd     [\from], %f\t0
    ldd     [\from + 8], %f\t1
    ldd     [\from + 16], %f\t2
    ldd     [\from + 24], %f\t3
    .endm

    ! Adds the last row, and leaves zeros in its place.
    .macro  drain
    row     6, 8, 10, 12, 30, 30, 30, 30, 30
    .endm

    ! The modulus's lowest limb has been divided by the radix.
    .macro  cancel s0, s1, s2, s3, at
    faddd   %f\s0, %f24, %f28
    fmuld   %f\s0, %f26, %f32
    fsubd   %f28, %f24, %f28
    fsubd   %f\s0, %f28, %f28
    fmuld   %f28, %f14, %f34
    faddd   %f34, %f24, %f28
    fsubd   %f28, %f24, %f28
    fsubd   %f34, %f28, %f48
    fmuld   %f48, %f56, %f34
    fmuld   %f48, %f58, %f36
    fmuld   %f48, %f60, %f38
    std     %f48, [%g3 + \at]
    faddd   %f34, %f32, %f34
    fmuld   %f48, %f62, %f40
    faddd   %f\s1, %f36, %f\s1
    faddd   %f\s2, %f38, %f\s2
    faddd   %f\s3, %f40, %f\s3
    faddd   %f\s1, %f34, %f\s1
    .endm

    .macro  take s0, s1, at
    faddd   %f\s0, %f24, %f28
    fsubd   %f28, %f24, %f28
    fmuld   %f28, %f26, %f32
    fsubd   %f\s0, %f28, %f34
    faddd   %f\s1, %f32, %f\s1
    std     %f34, [%g3 + \at]
    .endm

    .macro  advance
    fmovd   %f10, %f2
    fmovd   %f12, %f4
    fmovd   %f8, %f0
    .irp    n, 6, 8, 10, 12
    fmovd   %f30, %f\n
    .endr
    .endm

    digit   %o5, 14, 24, 26, 30
    .irp    n, 0, 2, 4, 6, 8, 10, 12, 16, 18, 20, 22
    fmovd   %f30, %f\n
    .endr
    mov     %g0, %o5

    ! The lower half. Each column finds one factor of the modulus.
1:  add     %o2, %o5, %g2
    mov     %o1, %g1
    digit   %g2, 40, 42, 44, 46
    digit   %g1, 32, 34, 36, 38
    mov     %o0, %g3
    brz     %o5, 3f
     add    %o3, %o5, %g4
2:  operands
    multiples
    cmp     %g2, %o2
    bne,pt  %xcc, 2b
     nop
3:  operands 0
    drain
    fmuld   %f56, %f26, %f56
    cancel  0, 2, 4, 6, 0
    cancel  2, 4, 6, 8, 8
    cancel  4, 6, 8, 10, 16
    cancel  6, 8, 10, 12, 24
    advance
    add     %o5, 32, %o5
    cmp     %o5, %o4
    bne,pt  %xcc, 1b
     nop

    ! The upper half. Each column gives one digit of the result.
    mov     32, %o5
    sub     %o4, 32, %g5
    add     %o2, %g5, %o2
    add     %o3, %g5, %o3
4:  subcc   %o4, %o5, %g5
    be,pn   %xcc, 7f
     add    %o1, %o5, %g1
    digit   %o2, 40, 42, 44, 46
    digit   %g1, 32, 34, 36, 38
    mov     %o2, %g2
    add     %o0, %o5, %g3
    ba      6f
     mov    %o3, %g4
5:  multiples
6:  operands
    subcc   %g5, 32, %g5
    bne,pt  %xcc, 5b
     nop
    multiples 0
    drain
7:  add     %o0, %o5, %g3
    take    0, 2, -32
    take    2, 4, -24
    take    4, 6, -16
    take    6, 8, -8
    advance
    cmp     %o5, %o4
    bne,pt  %xcc, 4b
     add    %o5, 32, %o5
    retl
     nop
"
    )
}
