//! A list of instructions with labels, and its translation to words.

use bitvec::vec::BitVec;

use crate::{Alu, Instruction, Label, Operand, Register, Relocation, SymbolIndex};
use alloc::string::{String, ToString};
use alloc::{format, vec, vec::Vec};
use core::fmt;

/// Code is written as if there were no delay slots, until [`Assembly::fill_delay_slots`] adds them.
#[derive(Default)]
pub struct Assembly {
    pub instructions: Vec<Instruction>,
    pub(crate) label_count: u32,
}

/// Code that can run at any address, once its relocations are applied.
pub struct Object {
    pub words: Vec<u32>,
    /// In order of offset.
    pub relocations: Vec<Relocation>,
    /// The offset of each label, in bytes.
    pub offsets: Vec<u32>,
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

    /// Sets a register to a symbol's value, which has 32 bits.
    #[inline]
    pub fn set_symbol(&mut self, symbol: SymbolIndex, to: Register) {
        self.push(Instruction::SymbolHigh(to, symbol));
        self.push(Instruction::Alu(Alu::Or, to, Operand::Low(symbol), to));
    }

    /// How many instructions [`Assembly::set`] takes for a value.
    pub fn length_of_setting(value: u64) -> u64 {
        let mut trial = Assembly::default();
        trial.set(value, Register::ZERO);
        trial.instructions.len() as u64
    }

    /// The offset of each label, and the size of the code, in bytes.
    fn layout(&self) -> (Vec<u32>, u32) {
        let mut offsets = vec![0; self.label_count as usize];
        let mut size = 0;
        for instruction in &self.instructions {
            match instruction {
                Instruction::Label(label) => offsets[label.0 as usize] = size,
                _ => size += 4,
            }
        }
        (offsets, size)
    }

    pub fn assemble(&self, on_batch: OnBatch) -> Result<Object, BranchOutOfRange> {
        let (offsets, size) = self.layout();
        let offset_of = |label: Label| offsets[label.0 as usize];
        let mut words = vec![0; size as usize / 4];
        let mut relocations = Vec::with_capacity(words.len() / 4);
        let real =
            self.instructions.iter().filter(|instruction| !matches!(instruction, Instruction::Label(_)));
        for (index, (instruction, word)) in real.zip(&mut words).enumerate() {
            note_progress(index, on_batch);
            let offset = 4 * index as u32;
            let defer = |kind, target| {
                relocations.push(Relocation { offset, kind, target });
                0
            };
            *word = instruction.encode_with(offset, offset_of, defer).ok_or(BranchOutOfRange)?;
        }
        Ok(Object { words, relocations, offsets })
    }

    /// Prints it with the names of its symbols. Leaves out the labels that nothing refers to.
    pub fn print(&self, f: &mut dyn fmt::Write, name: &dyn Fn(SymbolIndex) -> String) -> fmt::Result {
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
            _ => match instruction.symbol() {
                Some(index) => {
                    writeln!(f, "    {}", instruction.to_string().replace(&format!("S{index}"), &name(index)))
                }
                None => writeln!(f, "    {instruction}"),
            },
        })
    }
}

impl fmt::Display for Assembly {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.print(f, &|index| format!("S{index}"))
    }
}
