//! LLVM cannot be told that inline assembly changes SPARC's condition codes, so it may compare before a call and
//! branch after it. This finds such code.

use std::collections::BTreeSet;
use sunbeam_sparc::{Comparison, FloatOp};

const INTEGER: u8 = 1;
const FLOAT: u8 = 2;

/// What an instruction has to do with the condition codes, and with the flow of control.
enum Kind {
    /// Where it may lead, in words from itself, and the codes that it reads. It may annul its delay slot.
    Branch {
        distance: i32,
        reads: u8,
        is_always: bool,
        annuls: bool,
    },
    /// A call, a return or a computed jump.
    Jump,
    Other {
        reads: u8,
        sets: u8,
    },
}

fn kind(word: u32) -> Kind {
    let bits = |low: u32, count: u32| word >> low & ((1 << count) - 1);
    let branch = |distance: u32, width: u32, codes: u8| {
        let is_always = codes != 0 && bits(25, 4) == 8;
        let distance = (distance << (32 - width)) as i32 >> (32 - width);
        Kind::Branch {
            distance,
            reads: if is_always { 0 } else { codes },
            is_always,
            annuls: bits(29, 1) == 1,
        }
    };
    let chosen = |is_integer: bool| if is_integer { INTEGER } else { FLOAT };
    match (bits(30, 2), bits(22, 3), bits(19, 6)) {
        (0, form @ (1 | 5), _) => branch(word, 19, chosen(form == 1)),
        (0, form @ (2 | 6), _) => branch(word, 22, chosen(form == 2)),
        (0, 3, _) => branch(bits(20, 2) << 14 | bits(0, 14), 16, 0),
        (1, ..) | (2, _, 0x38) => Kind::Jump,
        // Those with a carry, those that set the codes, and the conditional moves.
        (2, _, 0x08 | 0x0c | 0x18 | 0x1c) => Kind::Other { reads: INTEGER, sets: 0 },
        (2, _, 0x10..=0x1f) => Kind::Other { reads: 0, sets: INTEGER },
        (2, _, 0x2c) => Kind::Other { reads: chosen(bits(18, 1) == 1), sets: 0 },
        (2, _, 0x35) if bits(5, 9) == FloatOp::Compare as u32 => Kind::Other { reads: 0, sets: FLOAT },
        (2, _, 0x35) if bits(7, 4) == 0 => Kind::Other { reads: chosen(bits(13, 1) == 1), sets: 0 },
        _ => Kind::Other { reads: 0, sets: 0 },
    }
}

/// Only the assembly that checks for overflow has this branch.
fn follows_checked_sum(word: u32) -> bool {
    word >> 22 & 0x37f == (Comparison::Overflow as u32) << 3 | 1
}

/// Whether any instruction reads codes that a call or a checked sum has changed behind LLVM's back.
pub fn are_stale_somewhere(code: &[u32]) -> bool {
    let spoiled = code.iter().enumerate().filter_map(|(index, &word)| match kind(word) {
        Kind::Jump if word >> 30 == 1 || word >> 25 & 31 != 0 => Some((index + 2, INTEGER | FLOAT)),
        _ => follows_checked_sum(word).then_some((index + 2, INTEGER)),
    });
    let (mut pending, mut seen) = (Vec::from_iter(spoiled), BTreeSet::new());
    let at = |index: usize| code.get(index).map_or(Kind::Jump, |&word| kind(word));
    while let Some((index, stale)) = pending.pop() {
        let after = |index| match at(index) {
            Kind::Other { reads, sets } => (reads & stale == 0).then_some(stale & !sets),
            _ => Some(stale),
        };
        if stale == 0 || !seen.insert((index, stale)) {
            continue;
        }
        match (at(index), after(index), after(index + 1)) {
            (Kind::Other { .. }, Some(left), _) => pending.push((index + 1, left)),
            (Kind::Branch { distance, reads, is_always, annuls }, _, Some(left)) if reads & stale == 0 => {
                let target = index.wrapping_add_signed(distance as isize);
                pending.push((target, if is_always && annuls { stale } else { left }));
                pending.extend((!is_always).then_some((index + 2, if annuls { stale } else { left })));
            }
            (Kind::Jump, _, Some(_)) => {}
            _ => return true,
        }
    }
    false
}

#[cfg(test)]
mod tests {
    use super::*;

    const COMPARE: u32 = 0x80a6_2004;
    const CALL: u32 = 0x4000_0000;
    const NOP: u32 = 0x0100_0000;
    const BRANCH_IF_UNEQUAL: u32 = 0x1268_0002;
    const BRANCH_IF_OVERFLOW: u32 = 0x2e60_0010;
    const SKIP_ONE: u32 = 0x1080_0003;
    const MOVE_IF_EQUAL: u32 = 0xb164_7001;

    #[test]
    fn a_comparison_must_follow_the_last_call() {
        assert!(!are_stale_somewhere(&[CALL, NOP, COMPARE, BRANCH_IF_UNEQUAL, NOP]));
        assert!(!are_stale_somewhere(&[CALL, NOP, SKIP_ONE, COMPARE, NOP, MOVE_IF_EQUAL]));
        assert!(are_stale_somewhere(&[COMPARE, CALL, NOP, BRANCH_IF_UNEQUAL, NOP]));
        assert!(are_stale_somewhere(&[COMPARE, CALL, NOP, SKIP_ONE, NOP, COMPARE, MOVE_IF_EQUAL]));
        assert!(are_stale_somewhere(&[COMPARE, BRANCH_IF_OVERFLOW, NOP, MOVE_IF_EQUAL]));
    }
}
