//! Cutting a block into runs: instructions that are all reached if the first is.
//!
//! QEMU ends a block at a branch that may annul its delay slot, so an annulled instruction is in no run.

use crate::qemu::Instruction;
use sunbeam_wire::marker;

/// A marker starts a run, so that what it reads is up to date. So does an access to PCR or PIC.
pub fn of<'a, 'b>(block: &'a [Instruction<'b>]) -> impl Iterator<Item = &'a [Instruction<'b>]> {
    block.chunk_by(|a, b| {
        !may_trap(a.word()) && !marker::is_marker(b.word()) && !marker::is_counter_access(b.word())
    })
}

/// Whether a block can be left at this instruction. Only branches and plain arithmetic are ruled out.
fn may_trap(word: u32) -> bool {
    const ARITHMETIC: u32 = 2;
    const MEMORY: u32 = 3;
    let (op, op3) = (word >> 30, word >> 19 & 0x3F);
    let is_division = matches!(op3 & 0x2F, 0x0D..=0x0F);
    let is_shift_or_move = matches!(op3, 0x25..=0x27 | 0x2C | 0x2F);
    op == MEMORY || op == ARITHMETIC && (is_division || op3 >= 0x20 && !is_shift_or_move)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn runs_end_at_instructions_that_can_trap() {
        let (ldx, save, sdivx, udivx, ta, faddd) =
            (0xD05A2008, 0x9DE3BF50, 0x916A0009, 0x906A0009, 0x91D02001, 0x81A00842);
        assert!([ldx, save, sdivx, udivx, ta, faddd].into_iter().all(may_trap));
        let (add, subcc, sllx, mulx, nop, call) =
            (0x90022001, 0x80A22001, 0x912A3003, 0x904A0009, 0x01000000, 0x40000002);
        assert!(![add, subcc, sllx, mulx, nop, call].into_iter().any(may_trap));
    }
}
