//! Fills the delay slots that LLVM leaves empty, which are a fifth of what the kernel executes.
//!
//! A branch or call followed by `nop` takes a copy of its target's instruction instead, and goes to the
//! instruction after that. A conditional branch annuls the copy when it is not taken.

use core::ops::Range;

pub const NOP: u32 = 0x0100_0000;
const ANNUL: u32 = 1 << 29;
const ALWAYS: u32 = 8;

/// Where an instruction keeps the distance to its target, in words.
#[derive(Clone, Copy)]
enum Displacement {
    Low(u32),
    /// A branch on a register has 14 low bits, and two more from bit 20.
    Split,
}

impl Displacement {
    fn read(self, word: u32) -> i32 {
        let (bits, width) = match self {
            Displacement::Low(width) => (word, width),
            Displacement::Split => (word & 0x3fff | word >> 6 & 0xc000, 16),
        };
        (bits << (32 - width)) as i32 >> (32 - width)
    }

    fn write(self, word: u32, distance: i32) -> Option<u32> {
        let bits = distance as u32;
        let written = match self {
            Displacement::Low(width) => word >> width << width | bits & ((1 << width) - 1),
            Displacement::Split => word & !0x30_3fff | bits & 0x3fff | (bits & 0xc000) << 6,
        };
        (self.read(written) == distance).then_some(written)
    }
}

/// For a call or a branch that has a delay slot: its displacement, and the bit that it needs for a copy.
fn transfer(word: u32) -> Option<(Displacement, u32)> {
    let displacement = match (word >> 30, word >> 22 & 7) {
        (1, _) => return Some((Displacement::Low(30), 0)),
        (0, 3) => return Some((Displacement::Split, ANNUL)),
        (0, 1 | 5) => Displacement::Low(19),
        (0, 2 | 6) => Displacement::Low(22),
        _ => return None,
    };
    match word >> 25 & 15 {
        0 => None,
        ALWAYS => (word & ANNUL == 0).then_some((displacement, 0)),
        _ => Some((displacement, ANNUL)),
    }
}

/// Plain arithmetic, loads, stores, `save` and `restore` do the same wherever they stand. A `sethi` to
/// `%g0` is a marker, and stays.
fn is_movable(word: u32) -> bool {
    let operation = word >> 19 & 0x3f;
    match word >> 30 {
        0 => word >> 22 & 7 == 4 && word >> 25 != 0,
        2 => matches!(operation, 0..=0x1f | 0x25..=0x27 | 0x2c | 0x2f | 0x3c | 0x3d),
        3 => operation < 0x10,
        _ => false,
    }
}

/// Rewrites the compiled `functions`, given as ranges of words in `code`.
pub fn fill(code: &mut [[u8; 4]], functions: impl Iterator<Item = Range<usize>>) {
    let word_at = |code: &[[u8; 4]], at: usize| code.get(at).map(|&bytes| u32::from_be_bytes(bytes));
    let filled = |code: &[[u8; 4]], at: usize| {
        let word = word_at(code, at).filter(|_| word_at(code, at + 1) == Some(NOP))?;
        let (displacement, annul) = transfer(word)?;
        let distance = displacement.read(word);
        let copy =
            word_at(code, at.checked_add_signed(distance as isize)?).filter(|&copy| is_movable(copy))?;
        Some([displacement.write(word | annul, distance + 1)?, copy])
    };
    for at in functions.flatten() {
        if let Some(pair) = filled(code, at) {
            code[at..at + 2].copy_from_slice(&pair.map(u32::to_be_bytes));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ADD: u32 = 0x9002_2001;
    const RETURN: u32 = 0x81c3_e008;

    fn filled<const N: usize>(words: [u32; N]) -> [u32; N] {
        let mut code = words.map(u32::to_be_bytes);
        fill(&mut code, core::iter::once(0..N));
        code.map(u32::from_be_bytes)
    }

    #[test]
    fn a_conditional_branch_annuls_its_copy() {
        // bne %xcc forward, and brnz %o0 backward
        assert_eq!(filled([0x1268_0003, NOP, RETURN, ADD]), [0x3268_0004, ADD, RETURN, ADD]);
        assert_eq!(filled([ADD, ADD, 0x0afa_3ffe, NOP]), [ADD, ADD, 0x2afa_3fff, ADD]);
    }

    #[test]
    fn a_call_or_a_branch_that_is_always_taken_does_not() {
        assert_eq!(filled([0x4000_0002, NOP, ADD]), [0x4000_0003, ADD, ADD]);
        assert_eq!(filled([0x1080_0002, NOP, ADD]), [0x1080_0003, ADD, ADD]);
    }

    #[test]
    fn jumps_markers_and_branches_without_a_slot_are_left_alone() {
        for words in [[0x1268_0002, NOP, RETURN], [0x1268_0002, NOP, 0x0100_1234], [0x3080_0002, NOP, ADD]] {
            assert_eq!(filled(words), words);
        }
    }
}
