//! Moves that must seem to happen at once.

use super::Lowering;
use crate::convention::{FLOAT_SCRATCH, SCRATCH, SECOND_SCRATCH, STACK};
use crate::ir::{Class, Op, Value};
use alloc::vec::Vec;
use sunbeam_sparc::{Alu, Instruction, Register};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spot {
    Register(Register),
    Slot(u8),
    Constant(u64),
}

#[derive(Clone, Copy)]
pub struct Move {
    from: Spot,
    to: Spot,
    is_float: bool,
}

impl Lowering<'_> {
    /// Adds the move of a value to `to`, unless it is there.
    pub(super) fn plan_move(&mut self, moves: &mut Vec<Move>, value: Value, to: Spot) {
        let (place, node) = (self.registers.place(value), self.graph.node(value));
        let (register, slot) = (place.register.map(Spot::Register), place.slot.map(Spot::Slot));
        if register == Some(to) || slot == Some(to) {
            return;
        }
        let from = register.or(slot).unwrap_or_else(|| match node.op {
            Op::Constant(word) => Spot::Constant(word),
            Op::Pinned(register) => Spot::Register(register),
            _ => {
                self.is_too_large = true;
                Spot::Constant(0)
            }
        });
        moves.push(Move { from, to, is_float: node.class == Class::Float });
    }

    /// Leaves the record of where values are as it was.
    pub(super) fn perform(&mut self, mut moves: Vec<Move>) {
        while let Some(&first) = moves.first() {
            match moves.iter().position(|ready| moves.iter().all(|other| other.from != ready.to)) {
                Some(ready) => {
                    let Move { from, to, .. } = moves.swap_remove(ready);
                    self.transfer(from, to);
                }
                // Only cycles are left.
                None => {
                    let aside = Spot::Register(if first.is_float { FLOAT_SCRATCH } else { SECOND_SCRATCH });
                    self.transfer(first.from, aside);
                    moves
                        .iter_mut()
                        .filter(|other| other.from == first.from)
                        .for_each(|other| other.from = aside);
                }
            }
        }
    }

    fn transfer(&mut self, from: Spot, to: Spot) {
        match (from, to) {
            (Spot::Register(from), Spot::Register(to)) => self.emit(Instruction::copy(from, to)),
            (Spot::Register(from), Spot::Slot(to)) => self.slot_access(true, to, from),
            (Spot::Slot(from), Spot::Register(to)) => self.slot_access(false, from, to),
            (Spot::Constant(word), Spot::Register(to)) => self.assembly.set(word, to),
            _ => {
                self.transfer(from, Spot::Register(SCRATCH));
                self.transfer(Spot::Register(SCRATCH), to);
            }
        }
    }

    /// Moves the stack pointer from the current depth to another, without recording it.
    pub(super) fn move_stack(&mut self, depth: u8) {
        if depth != self.registers.depth {
            self.with_number(
                Alu::Add,
                STACK,
                8 * (i64::from(self.registers.depth) - i64::from(depth)),
                STACK,
            );
        }
    }
}
