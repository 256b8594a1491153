//! A list of instructions with labels, and its translation to words.

use bitvec::vec::BitVec;

use crate::{Alu, Instruction, Label, Operand, Register};
use alloc::{vec, vec::Vec};
use core::fmt;

/// Code is written as if there were no delay slots, until [`Assembly::fill_delay_slots`] adds them.
#[derive(Default)]
pub struct Assembly {
    pub instructions: Vec<Instruction>,
    pub(crate) label_count: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BranchOutOfRange;

/// A pass calls this after each [`BATCH`] of instructions, so that its caller can pause.
pub type OnBatch<'a> = &'a dyn Fn();
pub const BATCH: usize = 256;

#[inline]
pub(crate) fn note_progress(index: usize, on_batch: OnBatch) {
    if index % BATCH == BATCH - 1 {
        on_batch();
    }
}

impl Assembly {
    #[inline]
    pub fn new_label(&mut self) -> Label {
        self.label_count += 1;
        Label(self.label_count - 1)
    }

    #[inline]
    pub fn push(&mut self, instruction: Instruction) {
        self.instructions.push(instruction);
    }

    /// Sets a register to any value, without touching the flags or another register.
    pub fn set(&mut self, value: u64, to: Register) {
        let with = |op, immediate: i64| Instruction::Alu(op, to, Operand::Immediate(immediate as i16), to);
        let signed = value as i64;
        if let Some(immediate) = Operand::immediate(signed) {
            self.push(Instruction::Alu(Alu::Or, Register::ZERO, immediate, to));
        } else if value >> 32 == 0 {
            self.push(Instruction::SetHigh(to, value as u32 & !0x3ff));
            if value & 0x3ff != 0 {
                self.push(with(Alu::Or, signed & 0x3ff));
            }
        } else if signed >> 32 == -1 {
            self.push(Instruction::SetHigh(to, !value as u32 & !0x3ff));
            self.push(with(Alu::Xor, signed | !0x3ff));
        } else {
            // Each level takes at least twelve bits off.
            let shift = (value & !0xfff).trailing_zeros();
            self.set((signed >> shift) as u64, to);
            self.push(with(Alu::ShiftLeft, shift.into()));
            if value & 0xfff != 0 {
                self.push(with(Alu::Or, signed & 0xfff));
            }
        }
    }

    /// How many instructions [`Assembly::set`] takes for a value.
    pub fn length_of_setting(value: u64) -> u64 {
        let mut trial = Assembly::default();
        trial.set(value, Register::ZERO);
        trial.instructions.len() as u64
    }

    /// The index of the word at each label, and the number of words.
    pub fn layout(&self) -> (Vec<u32>, usize) {
        let mut positions = vec![0; self.label_count as usize];
        let mut size = 0;
        for instruction in &self.instructions {
            match instruction {
                Instruction::Label(label) => positions[label.0 as usize] = size,
                _ => size += 1,
            }
        }
        (positions, size as usize)
    }

    /// Fills `words`, which will run at `address`, given the [`layout`](Self::layout).
    pub fn encode(
        &self,
        positions: &[u32],
        address: u32,
        words: &mut [u32],
        on_batch: OnBatch,
    ) -> Result<(), BranchOutOfRange> {
        let address_of = |label: Label| address.wrapping_add(4 * positions[label.0 as usize]);
        let real =
            self.instructions.iter().filter(|instruction| !matches!(instruction, Instruction::Label(_)));
        let mut here = address;
        for (index, (instruction, word)) in real.zip(words).enumerate() {
            note_progress(index, on_batch);
            *word = instruction.encode(here, address_of).ok_or(BranchOutOfRange)?;
            here = here.wrapping_add(4);
        }
        Ok(())
    }
}

/// Leaves out the labels that nothing refers to.
impl fmt::Display for Assembly {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut is_used = <BitVec>::repeat(false, self.label_count as usize);
        for instruction in &self.instructions {
            use Instruction::*;
            if let Branch { target, .. }
            | BranchWithSlot { target, .. }
            | CallLabel(target)
            | LabelHigh(_, target)
            | Address(target) = instruction
            {
                is_used.set(target.0 as usize, true);
            }
        }
        self.instructions.iter().try_for_each(|instruction| match instruction {
            Instruction::Label(label) if !is_used[label.0 as usize] => Ok(()),
            Instruction::Label(_) => writeln!(f, "{instruction}"),
            _ => writeln!(f, "    {instruction}"),
        })
    }
}
