//! Gives every transfer of control its delay slot.
//!
//! A call or jump takes an instruction from before it. A conditional branch takes a copy of the first
//! instruction at its target, annulled if the branch is not taken, and lands one instruction later.
//! If that one cannot be copied, the branch too takes an instruction from before it.

use crate::assembler::{OnBatch, note_progress};
use crate::{Alu, Assembly, Condition, FloatOp, Instruction, Label, Operand, Register};
use alloc::{vec, vec::Vec};

/// In sets of registers, two that hold no value stand for the flags and for memory.
pub(crate) const FLAGS: u64 = Register::input(6).bit();
const MEMORY: u64 = Register::input(7).bit();

impl Register {
    #[inline]
    fn written(self) -> u64 {
        self.bit() & !Register::ZERO.bit()
    }
}

impl Instruction {
    /// What is read and written by an instruction that may sit in a delay slot.
    #[inline(always)]
    pub(crate) fn registers(self) -> Option<(u64, u64)> {
        let bit = |operand| if let Operand::Register(register) = operand { register.bit() } else { 0 };
        match self {
            Self::Alu(op, a, b, to) => {
                Some((a.bit() | bit(b), to.written() | if op.sets_flags() { FLAGS } else { 0 }))
            }
            Self::Memory(access, a, b, data) if access.is_store() => {
                Some((a.bit() | bit(b) | data.bit(), MEMORY))
            }
            Self::Memory(_, a, b, to) => Some((a.bit() | bit(b) | MEMORY, to.bit())),
            Self::SetHigh(to, _) | Self::SymbolHigh(to, _) | Self::PatchedHigh(to, _) => {
                Some((0, to.written()))
            }
            Self::Float(FloatOp::Compare, a, b, _) => Some((a.bit() | b.bit(), FLAGS)),
            Self::Float(_, a, b, to) => Some((a.bit() | b.bit(), to.bit())),
            _ => None,
        }
    }
}

/// Which of the first few instructions can go first, cannot trap, and leaves these registers alone.
fn harmless(instructions: &[Instruction], needed: u64) -> Option<usize> {
    let (mut read, mut written) = (0, 0);
    for (index, instruction) in instructions.iter().enumerate().take(4) {
        let (reads, writes) = instruction.registers()?;
        let is_quick = match instruction {
            Instruction::Alu(op, ..) => !matches!(op, Alu::Multiply | Alu::Divide | Alu::DivideUnsigned),
            other => matches!(other, Instruction::SetHigh(..) | Instruction::SymbolHigh(..)),
        };
        if is_quick && writes & (needed | read | written) == 0 && reads & written == 0 {
            return Some(index);
        }
        (read, written) = (read | reads, written | writes);
    }
    None
}

struct Filler<'a> {
    input: &'a [Instruction],
    /// For each label, the index in `input` of the instruction that it marks.
    marked: Vec<u32>,
    output: Vec<Instruction>,
    /// Instructions before this index in `output` must stay where they are.
    fixed: usize,
}

impl Assembly {
    /// An annulled slot takes an instruction's place in its group even when it does nothing. Each of these branches has
    /// one, and comes with the registers that its target needs. If an instruction that follows can do no harm there,
    /// it becomes the slot, and the old one moves out of line.
    pub fn fill_annulled_slots(&mut self, branches: &[(usize, u64)]) {
        for &(index, needed) in branches {
            let (Instruction::BranchWithSlot { likely, annul: true, condition, target }, Some(distance)) =
                (self.instructions[index], harmless(&self.instructions[index + 2..], needed))
            else {
                continue;
            };
            let (stub, old) = (self.new_label(), self.instructions[index + 1]);
            let onward = Instruction::BranchWithSlot {
                likely: true,
                annul: false,
                condition: Condition::Always,
                target,
            };
            self.instructions.extend([Instruction::Label(stub), onward, old]);
            let (nothing, moved) = (Instruction::Label(self.new_label()), index + 2 + distance);
            self.instructions[index] =
                Instruction::BranchWithSlot { likely, annul: false, condition, target: stub };
            self.instructions[index + 1] = core::mem::replace(&mut self.instructions[moved], nothing);
            self.instructions[index + 2..=moved].rotate_right(1);
        }
    }

    /// Also short-cuts branches to branches, and drops those to the next instruction.
    pub fn fill_delay_slots(&mut self, on_batch: OnBatch) {
        let input = core::mem::take(&mut self.instructions);
        let mut marked = vec![0; self.label_count as usize];
        let mut next = input.len();
        for (index, instruction) in input.iter().enumerate().rev() {
            match instruction {
                Instruction::Label(label) => marked[label.0 as usize] = next as u32,
                _ => next = index,
            }
        }
        let mut filler =
            Filler { input: &input, marked, output: Vec::with_capacity(input.len() * 2), fixed: 0 };

        // The labels that follow copied instructions.
        let mut label_after = vec![None; input.len()];
        for (index, instruction) in input.iter().enumerate() {
            note_progress(index, on_batch);
            if let Instruction::Branch { condition, target, .. } = *instruction
                && condition != Condition::Always
                && let Some(copied) = filler.copyable(filler.destination(target))
            {
                label_after[copied].get_or_insert_with(|| self.new_label());
            }
        }

        let mut instructions = input.iter().copied().enumerate();
        while let Some((index, instruction)) = instructions.next() {
            note_progress(index, on_batch);
            match instruction {
                Instruction::Branch { likely, condition, target } => {
                    let (first, target) = (target, filler.destination(target));
                    if condition == Condition::Always {
                        if !filler.falls_into(index, first) && !filler.falls_into(index, target) {
                            filler.place(Instruction::Branch { likely, condition, target });
                        }
                        continue;
                    }
                    let copy = filler.copyable(target).and_then(|at| Some((input[at], label_after[at]?)));
                    let tested =
                        if let Condition::Register(_, register) = condition { register.bit() } else { FLAGS };
                    let (slot, annul, target) = match copy {
                        Some((slot, after)) => (slot, true, after),
                        None => filler
                            .take_slot(tested, Register::ZERO)
                            .map_or((Instruction::NOP, true, target), |slot| (slot, false, target)),
                    };
                    filler.place(Instruction::BranchWithSlot { likely, annul, condition, target });
                    filler.place(slot);
                }
                Instruction::BranchWithSlot { .. } => {
                    filler.place(instruction);
                    filler.place(instructions.next().map_or(Instruction::NOP, |(_, slot)| slot));
                }
                Instruction::Call(_) | Instruction::CallLabel(_) | Instruction::CallSymbol(_) => {
                    filler.transfer(instruction, 0, Register::LINK)
                }
                Instruction::Jump(base, offset, link) => {
                    let index = if let Operand::Register(index) = offset { index.bit() } else { 0 };
                    filler.transfer(instruction, base.bit() | index, link);
                }
                Instruction::Label(_) | Instruction::LabelHigh(..) | Instruction::LabelLow(..) => {
                    filler.place(instruction);
                }
                _ => filler.output.push(instruction),
            }
            if let Some(label) = label_after[index] {
                filler.place(Instruction::Label(label));
            }
        }
        self.instructions = filler.output;
    }
}

impl Filler<'_> {
    #[inline]
    fn place(&mut self, instruction: Instruction) {
        self.output.push(instruction);
        self.fixed = self.output.len();
    }

    #[inline]
    fn destination(&self, label: Label) -> Label {
        match self.input.get(self.marked[label.0 as usize] as usize) {
            Some(&Instruction::Branch { condition: Condition::Always, target, .. }) => target,
            _ => label,
        }
    }

    #[inline]
    fn copyable(&self, label: Label) -> Option<usize> {
        let index = self.marked[label.0 as usize] as usize;
        self.input
            .get(index)
            .filter(|first| !matches!(first, Instruction::PatchedHigh(..)))?
            .registers()
            .map(|_| index)
    }

    fn falls_into(&self, index: usize, label: Label) -> bool {
        let between = self.input.get(index + 1..self.marked[label.0 as usize] as usize);
        between.is_some_and(|between| between.iter().all(|other| matches!(other, Instruction::Label(_))))
    }

    fn transfer(&mut self, transfer: Instruction, reads: u64, link: Register) {
        let slot = self.take_slot(reads, link).unwrap_or(Instruction::NOP);
        self.place(transfer);
        self.place(slot);
    }

    /// Removes one of the last few instructions, if any can go after a transfer that reads and links so.
    fn take_slot(&mut self, mut read_later: u64, link: Register) -> Option<Instruction> {
        let mut written_later = link.written();
        for index in (self.fixed..self.output.len()).rev().take(3) {
            let (reads, writes) = self.output[index].registers()?;
            if writes & (read_later | written_later) == 0 && reads & written_later == 0 {
                return Some(self.output.remove(index));
            }
            read_later |= reads;
            written_later |= writes;
        }
        None
    }
}
