//! The innermost loops of long arithmetic. They are assembly, since LLVM cannot keep a carry in the flags.

use super::Draft;

/// Steps an offset up to zero from minus the length. The flag that `addccc` reads is the carry out of bit 31,
/// so the upper halves are added once more to get that of the word.
#[cfg(target_arch = "sparc64")]
macro_rules! with_carry {
    ($operation:literal, $result:expr, $a:expr, $b:expr) => {{
        let carry: u64;
        core::arch::asm!(
            "brz {offset}, 3f",
            " addcc %g0, 0, %g0",
            "2: ldx [{a} + {offset}], {x}",
            "ldx [{b} + {offset}], {y}",
            "add {offset}, 8, {offset}",
            concat!($operation, " {x}, {y}, {word}"),
            "srlx {x}, 32, {x}",
            "srlx {y}, 32, {y}",
            "stx {word}, [{result} + {offset}]",
            "brnz {offset}, 2b",
            concat!($operation, " {x}, {y}, %g0"),
            "3: addx %g0, 0, {offset}",
            a = in(reg) $a.add($b.len()), b = in(reg) $b.as_ptr_range().end,
            result = in(reg) $result.add($b.len()).wrapping_sub(1),
            offset = inout(reg) size_of_val($b).wrapping_neg() => carry,
            x = out(reg) _, y = out(reg) _, word = out(reg) _,
            options(nostack),
        );
        carry
    }};
}

/// Writes `a + b`, or `a - b`, and gives the carry or the borrow.
///
/// # Safety
/// `result` and `a` must have as many words as `b`. They may be the same.
#[inline(always)]
unsafe fn combine<const SUBTRACTS: bool>(result: *mut u64, a: *const u64, b: &[u64]) -> u64 {
    // SAFETY: as the caller promises.
    unsafe {
        #[cfg(target_arch = "sparc64")]
        return if SUBTRACTS {
            with_carry!("subxcc", result, a, b)
        } else {
            with_carry!("addxcc", result, a, b)
        };
        #[cfg(not(target_arch = "sparc64"))]
        return b.iter().enumerate().fold(0, |mut carry, (index, &b)| {
            result.add(index).write(super::magnitude::step::<SUBTRACTS>(*a.add(index), b, &mut carry));
            carry
        });
    }
}

/// Changes as many words of `a` as `b` has, and gives the carry or the borrow.
#[inline(always)]
pub fn combine_in_place<const SUBTRACTS: bool>(a: &mut [u64], b: &[u64]) -> u64 {
    let a = a[..b.len()].as_mut_ptr();
    // SAFETY: it has that many.
    unsafe { combine::<SUBTRACTS>(a, a, b) }
}

impl Draft {
    /// Appends as many words as `b` has, and gives the carry or the borrow.
    #[inline(always)]
    pub fn extend_combining<const SUBTRACTS: bool>(&mut self, a: &[u64], b: &[u64]) -> u64 {
        // SAFETY: all three have that many, and the new ones are written.
        unsafe { combine::<SUBTRACTS>(self.claim(b.len()), a[..b.len()].as_ptr(), b) }
    }

    /// Appends as many words as there are, and gives the carry.
    #[inline(always)]
    pub fn extend_multiplying(&mut self, words: &[u64], factor: u32) -> u64 {
        let (mut carry, factor) = (0, u64::from(factor));
        #[cfg(not(target_arch = "sparc64"))]
        self.extend(
            words.iter().map(|&word| super::magnitude::multiply_carrying(word, factor, 0, &mut carry)),
        );
        // SAFETY: both have that many, and the new ones are written. A multiply takes less time if its first
        // operand is short.
        #[cfg(target_arch = "sparc64")]
        unsafe {
            let (from, to) =
                (words.as_ptr_range().end, self.claim(words.len()).add(words.len()).wrapping_sub(1));
            core::arch::asm!(
                "brz {offset}, 3f",
                " nop",
                "2: ld [{low_from} + {offset}], {low}",
                "ld [{from} + {offset}], {high}",
                "add {offset}, 8, {offset}",
                "mulx {factor}, {low}, {low}",
                "mulx {factor}, {high}, {high}",
                "add {low}, {carry}, {low}",
                "srlx {low}, 32, {carry}",
                "st {low}, [{low_to} + {offset}]",
                "add {high}, {carry}, {high}",
                "st {high}, [{to} + {offset}]",
                "brnz {offset}, 2b",
                " srlx {high}, 32, {carry}",
                "3:",
                from = in(reg) from, low_from = in(reg) from.wrapping_byte_add(4),
                to = in(reg) to, low_to = in(reg) to.wrapping_byte_add(4),
                factor = in(reg) factor, carry = inout(reg) carry,
                offset = inout(reg) size_of_val(words).wrapping_neg() => _, low = out(reg) _, high = out(reg) _,
                options(nostack, preserves_flags),
            );
        }
        carry
    }
}
