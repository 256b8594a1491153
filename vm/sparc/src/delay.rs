//! Gives every transfer of control its delay slot.
//!
//! A call or jump takes an instruction from before it. A conditional branch takes a copy of the first
//! instruction at its target, annulled if the branch is not taken, and lands one instruction later.

use crate::{Assembly, Condition, Instruction, Label, Operand, Register};
use alloc::{vec, vec::Vec};

impl Instruction {
    /// The registers read and written by an instruction that may sit in a delay slot.
    #[inline]
    fn registers(self) -> Option<(u64, u64)> {
        let bit = |operand| if let Operand::Register(register) = operand { register.bit() } else { 0 };
        match self {
            Self::Alu(_, a, b, to) => Some((a.bit() | bit(b), to.bit())),
            Self::Memory(access, a, b, data) if access.is_store() => Some((a.bit() | bit(b) | data.bit(), 0)),
            Self::Memory(_, a, b, to) => Some((a.bit() | bit(b), to.bit())),
            Self::SetHigh(to, _) | Self::OpenHigh(to) => Some((0, to.bit())),
            Self::Float(_, a, b, to) => Some((a.bit() | b.bit(), to.bit())),
            _ => None,
        }
    }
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
    /// Also short-cuts branches to branches, and drops those to the next instruction.
    pub fn fill_delay_slots(&mut self) {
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
        for instruction in &input {
            if let Instruction::Branch { condition, target, .. } = *instruction
                && condition != Condition::Always
                && let Some(copied) = filler.copyable(filler.destination(target))
            {
                label_after[copied].get_or_insert_with(|| self.new_label());
            }
        }

        let mut instructions = input.iter().copied().enumerate();
        while let Some((index, instruction)) = instructions.next() {
            match instruction {
                Instruction::Branch { likely, condition, target } => {
                    let target = filler.destination(target);
                    if condition == Condition::Always {
                        if !filler.falls_into(index, target) {
                            filler.place(Instruction::Branch { likely, condition, target });
                        }
                        continue;
                    }
                    let copy = filler.copyable(target).and_then(|at| Some((input[at], label_after[at]?)));
                    let (slot, target) = copy.unwrap_or((Instruction::NOP, target));
                    filler.place(Instruction::BranchWithSlot { likely, condition, target });
                    filler.place(slot);
                }
                Instruction::BranchWithSlot { .. } => {
                    filler.place(instruction);
                    filler.place(instructions.next().map_or(Instruction::NOP, |(_, slot)| slot));
                }
                Instruction::Call(_) | Instruction::CallLabel(_) => {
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
            .filter(|first| !matches!(first, Instruction::OpenHigh(_)))?
            .registers()
            .map(|_| index)
    }

    fn falls_into(&self, index: usize, label: Label) -> bool {
        let between = self.input.get(index + 1..self.marked[label.0 as usize] as usize);
        between.is_some_and(|between| between.iter().all(|other| matches!(other, Instruction::Label(_))))
    }

    /// Places a call or jump, and in its slot one of the last few instructions, if any can go there.
    fn transfer(&mut self, transfer: Instruction, mut read_later: u64, link: Register) {
        let mut written_later = link.bit() & !Register::ZERO.bit();
        let mut slot = Instruction::NOP;
        for index in (self.fixed..self.output.len()).rev().take(3) {
            let candidate = self.output[index];
            let Some((reads, writes)) = candidate.registers() else { break };
            let passes_nothing = index + 1 == self.output.len();
            let is_independent = writes & (read_later | written_later) == 0 && reads & written_later == 0;
            if is_independent && (passes_nothing || !matches!(candidate, Instruction::Memory(..))) {
                slot = self.output.remove(index);
                break;
            }
            read_later |= reads;
            written_later |= writes;
        }
        self.place(transfer);
        self.place(slot);
    }
}
