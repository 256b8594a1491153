//! Parallel moves: all read their sources before any writes its destination.

use super::Lowering;
use crate::convention::{FLOAT_SCRATCH, PROCESS, SCRATCH, SECOND_SCRATCH, STACK, VM};
use alloc::vec::Vec;
use sunbeam_ir::Constant;
use sunbeam_ir::graph::{Class, Op, Value};
use sunbeam_sparc::{Alu, Instruction, Register};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Storage {
    Register(Register),
    Slot(u8),
    Constant(Constant),
}

#[derive(Clone, Copy)]
pub struct Move {
    from: Storage,
    to: Storage,
    is_float: bool,
}

impl Lowering<'_> {
    /// Adds the move of a value to `to`, unless it is there.
    pub(super) fn plan_move(&mut self, moves: &mut Vec<Move>, value: Value, to: Storage) {
        let (place, node) = (self.registers.place(value), self.graph.node(value));
        let (register, slot) = (place.register.map(Storage::Register), place.slot.map(Storage::Slot));
        if register == Some(to) || slot == Some(to) {
            return;
        }
        let from = register.or(slot).unwrap_or_else(|| match node.op {
            Op::Constant(word) => Storage::Constant(Constant::Word(word)),
            Op::Symbol(symbol) => Storage::Constant(Constant::Symbol(symbol)),
            Op::Vm => Storage::Register(VM),
            Op::Process => Storage::Register(PROCESS),
            _ => {
                self.is_too_large = true;
                Storage::Constant(Constant::Word(0))
            }
        });
        moves.push(Move { from, to, is_float: node.class == Class::Float });
    }

    /// Leaves the record of where values are as it was.
    pub(super) fn emit_moves(&mut self, mut moves: Vec<Move>) {
        while let Some(&first) = moves.first() {
            match moves.iter().position(|ready| moves.iter().all(|other| other.from != ready.to)) {
                Some(ready) => {
                    let Move { from, to, .. } = moves.swap_remove(ready);
                    self.transfer(from, to);
                }
                // Only cycles are left.
                None => {
                    let scratch =
                        Storage::Register(if first.is_float { FLOAT_SCRATCH } else { SECOND_SCRATCH });
                    self.transfer(first.from, scratch);
                    moves
                        .iter_mut()
                        .filter(|other| other.from == first.from)
                        .for_each(|other| other.from = scratch);
                }
            }
        }
    }

    fn transfer(&mut self, from: Storage, to: Storage) {
        match (from, to) {
            (Storage::Register(from), Storage::Register(to)) => self.emit(Instruction::copy(from, to)),
            (Storage::Register(from), Storage::Slot(to)) => self.slot_access(true, to, from),
            (Storage::Slot(from), Storage::Register(to)) => self.slot_access(false, from, to),
            (Storage::Constant(constant), Storage::Register(to)) => self.set(constant, to),
            _ => {
                self.transfer(from, Storage::Register(SCRATCH));
                self.transfer(Storage::Register(SCRATCH), to);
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
