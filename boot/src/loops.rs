//! Loops whose counts follow from the processor's manual. Each makes `turns` turns, which must not be zero.
//!
//! Each line of a loop is one group.

use core::arch::{asm, naked_asm};

/// Repeats instructions, which start a cache line, until they have counted `turns` down.
macro_rules! repeat {
    ($turns:ident: $($instruction:literal),+; $($operands:tt)*) => {
        asm!(
            "ba,pt %xcc, 2f", " nop", ".balign 32", "2:", $($instruction),+,
            turns = inout(reg) $turns => _, $($operands)* options(nostack, readonly)
        )
    };
}

/// Eight instructions in four groups.
pub fn integers(turns: u64) {
    // SAFETY: only the named registers change.
    unsafe {
        repeat!(turns:
            "inc {a}", "inc {b}",
            "inc {a}", "inc {b}",
            "inc {a}", "deccc {turns}", "bne,pt %xcc, 2b",
            " inc {c}";
            a = out(reg) _, b = out(reg) _, c = out(reg) _,
        );
    }
}

/// One load, `stride` words after the last, round and round `words`. Its length is a power of two.
pub fn strided_loads(turns: u64, words: &[u64], stride: usize) {
    assert!(words.len().is_power_of_two());
    // SAFETY: the mask keeps each load within `words`.
    unsafe {
        repeat!(turns:
            "ldx [{words} + {offset}], %g0", "add {offset}, {stride}, {offset}", "deccc {turns}",
            "bne,pt %xcc, 2b", " and {offset}, {mask}, {offset}";
            words = in(reg) words.as_ptr(), offset = inout(reg) 0usize => _,
            stride = in(reg) 8 * stride, mask = in(reg) size_of_val(words) - 1,
        );
    }
}

/// Four loads, each of the next one's address.
pub fn chained_loads(turns: u64) {
    let mut cell = 0;
    let address = &raw mut cell;
    // SAFETY: the cell holds its own address, so nothing else is read.
    unsafe {
        address.write(address.expose_provenance());
        repeat!(turns:
            "ldx [{at}], {at}",
            "ldx [{at}], {at}",
            "ldx [{at}], {at}", "deccc {turns}", "bne,pt %xcc, 2b",
            " ldx [{at}], {at}";
            at = inout(reg) address => _,
        );
    }
}

/// Two groups, and a branch that falls through in every fourth turn.
pub fn uneven_branch(turns: u64) {
    // SAFETY: only the count changes.
    unsafe {
        repeat!(turns:
            "btst 3, {turns}", "bne,pt %xcc, 3f",
            " nop", "nop", "3: deccc {turns}", "bne,pt %xcc, 2b",
            " nop";
        );
    }
}

/// Four additions, each of the last one's result.
pub fn chained_floats(turns: u64) {
    // Inline assembly cannot name a floating-point register, so the calling convention lends `%f2`.
    #[rustfmt::skip]
    #[unsafe(naked)]
    extern "C" fn double_again_and_again(turns: u64, number: f64) {
        naked_asm!(
            "2: faddd %f2, %f2, %f2",
            "faddd %f2, %f2, %f2",
            "faddd %f2, %f2, %f2", "deccc %o0", "bne,pt %xcc, 2b",
            " faddd %f2, %f2, %f2",
            "retl", " nop",
        );
    }
    double_again_and_again(turns, 0.0);
}

/// Four divisions and one more group.
pub fn divisions(turns: u64) {
    // SAFETY: only the count changes, and the divisor is not zero.
    unsafe {
        repeat!(turns:
            "udivx {turns}, 3, %g0",
            "udivx {turns}, 3, %g0",
            "udivx {turns}, 3, %g0",
            "deccc {turns}", "bne,pt %xcc, 2b",
            " udivx {turns}, 3, %g0";
        );
    }
}
