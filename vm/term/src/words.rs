//! Copying. For a short copy, a call of `memcpy` or a loop costs more than the copying. A long one must pay.

use crate::{Term, work};

/// Up to this many bytes are copied without paying.
pub(crate) const SHORT_COPY_BYTES: usize = 1024;
/// The same in words, which is as many as the ladder takes.
pub const SHORT_COPY_WORDS: usize = 64;

/// # Safety
/// As for `copy_nonoverlapping`.
#[inline(always)]
pub(crate) unsafe fn copy_bytes(from: *const u8, to: *mut u8, count: usize) {
    // SAFETY: as the caller promises.
    unsafe {
        if count > SHORT_COPY_BYTES {
            copy_many_bytes(from, to, count)
        } else {
            to.copy_from_nonoverlapping(from, count)
        }
    }
}

#[inline(never)]
pub(crate) unsafe fn copy_many_bytes(from: *const u8, to: *mut u8, count: usize) {
    for piece in work::pieces(count, 1) {
        // SAFETY: as in `copy_bytes`.
        unsafe { to.add(piece.start).copy_from_nonoverlapping(from.add(piece.start), piece.len()) };
    }
}

/// Copies `count` words to a place apart from them.
///
/// # Safety
/// As for `copy_nonoverlapping`.
#[inline(always)]
pub unsafe fn copy_words(from: *const Term, to: *mut Term, count: usize) {
    #[cfg(target_arch = "sparc64")]
    if ladder::WORTHWHILE.contains(&count) {
        // SAFETY: the caller vouches for the words, and the ladder has that many rungs.
        return unsafe { ladder::descend(from, to, count) };
    }
    if count > SHORT_COPY_WORDS {
        core::hint::cold_path();
        // SAFETY: the caller vouches for the words.
        return unsafe { copy_many_bytes(from.cast(), to.cast(), count * size_of::<Term>()) };
    }
    for index in 0..count {
        // SAFETY: the caller vouches for them. Volatile, or the loop becomes a call.
        unsafe { to.add(index).write_volatile(*from.add(index)) };
    }
}

/// Copies the word at `from` and the `more` after it. Up to a few words, that beats [`copy_words`].
///
/// # Safety
/// The two places must be the same, or else as for `copy_nonoverlapping`.
#[inline(always)]
pub(crate) unsafe fn copy_word_and(more: usize, from: *const Term, to: *mut Term) {
    // SAFETY: the caller vouches for the words.
    unsafe {
        // LLVM would step two pointers and a count.
        #[cfg(target_arch = "sparc64")]
        core::arch::asm!(
            "2: ldx [{from} + {offset}], {word}",
            "   stx {word}, [{to} + {offset}]",
            "   brnz {offset}, 2b",
            "    sub {offset}, 8, {offset}",
            from = in(reg) from, to = in(reg) to, offset = inout(reg) 8 * more => _, word = out(reg) _,
            options(nostack, preserves_flags),
        );
        #[cfg(not(target_arch = "sparc64"))]
        to.copy_from(from, 1 + more);
    }
}

/// Copies `length` bytes from any address into whole words. The rest of the last word is arbitrary.
///
/// # Safety
/// The bytes must be readable, and the words writable.
#[inline(always)]
pub(crate) unsafe fn gather_bytes(from: *const u8, mut to: *mut u64, length: usize) {
    // SAFETY: each aligned word that is read holds one of the bytes, and so lies in the same page.
    unsafe {
        if !cfg!(target_arch = "sparc64") {
            return to.cast::<u8>().copy_from_nonoverlapping(from, length);
        }
        let (skew, end, last) = (from.addr() % 8, from.add(length), to.add(length.div_ceil(8)));
        let mut source = from.wrapping_sub(skew).cast::<u64>();
        while to != last {
            let mut word = source.read_volatile() << (8 * skew);
            source = source.wrapping_add(1);
            if source.cast() < end {
                word |= source.read_volatile() >> 1 >> (63 - 8 * skew);
            }
            to.write(word);
            to = to.add(1);
        }
    }
}

/// Straight code that copies a word with each rung, entered as far from its end as there are words.
#[cfg(target_arch = "sparc64")]
mod ladder {
    use crate::Term;

    const RUNGS: usize = super::SHORT_COPY_WORDS;
    pub const WORTHWHILE: core::ops::RangeInclusive<usize> = 3..=RUNGS;

    core::arch::global_asm!(
        ".section .text.sunbeam_ladder, \"ax\"",
        ".register %g2, #scratch",
        ".register %g3, #scratch",
        ".balign 32",
        ".set rung, {rungs}",
        ".rept {rungs}",
        "   .set rung, rung - 1",
        "   ldx [%g2 + 8 * rung], %g5",
        "   stx %g5, [%g3 + 8 * rung]",
        ".endr",
        ".global sunbeam_ladder_end",
        "sunbeam_ladder_end:",
        "   jmp %g4 + 8",
        "    nop",
        ".text",
        rungs = const RUNGS,
    );

    unsafe extern "C" {
        fn sunbeam_ladder_end();
    }

    /// It links through `%g4`, so that its caller needs no register window.
    #[inline(always)]
    pub unsafe fn descend(from: *const Term, to: *mut Term, count: usize) {
        let rung = sunbeam_ladder_end as *const () as usize - 8 * count;
        // SAFETY: as in `copy_words`. A rung is eight bytes long, and changes only `%g5`.
        unsafe {
            core::arch::asm!(
                "jmpl %g4, %g4",
                " nop",
                in("r2") from, in("r3") to, inout("r4") rung => _, out("r5") _,
                options(nostack, preserves_flags),
            );
        }
    }
}
