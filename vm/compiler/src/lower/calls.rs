//! Calls to Erlang code and to Rust, returns, and the entry for funs.

use super::Lowering;
use super::moves::{Move, Spot};
use super::registers::{choose, registers_in};
use crate::convention::*;
use crate::ir::{Class, Target, Value};
use crate::{HelperCall, Link, Profile};
use alloc::vec::Vec;
use sunbeam_sparc::{Access, Instruction, Operand, Register};
use sunbeam_term::Term;

impl Lowering<'_> {
    /// Turns a fun's environment into the last arguments.
    pub(super) fn unpack_fun(&mut self, Profile { arity, free_count, .. }: Profile) {
        for (field, index) in (2..).zip(arity - free_count..arity) {
            let to = if index < REGISTER_ARGUMENTS { argument(index) } else { SCRATCH };
            self.memory(Access::Load, FUN, 8 * field - Term::BOXED_TAG as i64, to);
            if to == SCRATCH {
                self.memory(Access::Store, VM, i64::from(self.layout.x_registers) + 8 * index as i64, to);
            }
        }
    }

    pub(super) fn helper(&mut self, address: u32, allocates: bool, inputs: &[Value]) {
        for register in registers_in(self.registers.occupied & !PRESERVED) {
            let value = self.registers.holder(register);
            let usage = self.registers.values[value.index()];
            if usage.last_read == self.node.0 || usage.place.slot.is_some() {
                continue;
            }
            match choose(Class::Word, self.registers.occupied | VOLATILE, None, PRESERVED) {
                Some(haven) if !register.is_float() && value != Value::RETURN_ADDRESS => {
                    self.emit(Instruction::copy(register, haven));
                    self.registers.vacate(register);
                    self.registers.assign(value, haven);
                }
                _ => self.spill(value),
            }
        }
        let mut moves = Vec::new();
        for (index, &input) in (0..).zip(inputs) {
            self.plan_move(&mut moves, input, Spot::Register(Register::output(index)));
        }
        self.perform(moves);
        (0..)
            .zip(inputs)
            .for_each(|(index, &input)| self.claim_holds(Spot::Register(Register::output(index)), input));
        self.claim_call(true);
        if allocates {
            self.memory(Access::Store, PROCESS, self.layout.heap_top.into(), HEAP_TOP);
        }
        self.emit(Instruction::Call(address));
        let place = self.registers.values[Value::RETURN_ADDRESS.index()].place;
        let call = HelperCall {
            depth: self.registers.depth,
            return_address: place.register.filter(|_| place.slot.is_none()),
        };
        let after = self.label_here();
        self.helper_calls.push((after, call));
        if allocates {
            self.memory(Access::Load, PROCESS, self.layout.heap_top.into(), HEAP_TOP);
            self.memory(Access::Load, PROCESS, self.layout.heap_limit.into(), HEAP_LIMIT);
        }
        self.receive_result(!PRESERVED, Register::output(0));
    }

    fn receive_result(&mut self, clobbered: u64, result: Register) {
        registers_in(self.registers.occupied & clobbered)
            .for_each(|register| self.registers.vacate(register));
        self.registers.assign(self.node, result);
        self.last_exit = None;
    }

    /// Makes `moves`, and puts the arguments in their registers at the same time.
    fn pass_arguments(&mut self, mut moves: Vec<Move>, target: Option<Target>, inputs: &[Value]) {
        let specials: &[Register] = match target {
            Some(Target::Indirect) => &[FUN, CALLEE, Register::global(4)],
            Some(Target::Routine(_)) => &[CALLEE][..inputs.len().min(1)],
            _ => &[],
        };
        let registers = (0..inputs.len() - specials.len()).map(argument).chain(specials.iter().copied());
        let places = inputs.iter().copied().zip(registers.map(Spot::Register));
        places.clone().for_each(|(input, spot)| self.plan_move(&mut moves, input, spot));
        self.perform(moves);
        places.for_each(|(input, spot)| self.claim_holds(spot, input));
    }

    pub(super) fn call(&mut self, target: Target, inputs: &[Value]) {
        // What lives on must be in a slot, and so must the state, even if nothing else needs it again.
        let state_reads = inputs.iter().filter(|&&input| self.graph.needs_place(input)).count();
        self.analysis.reads(self.node)[state_reads..].iter().for_each(|&value| self.spill(value));
        for register in registers_in(self.registers.occupied) {
            let value = self.registers.holder(register);
            if self.registers.values[value.index()].last_read > self.node.0 {
                self.spill(value);
            }
        }
        self.pass_arguments(Vec::new(), Some(target), inputs);
        let depth = self.registers.depth.max(64 - self.registers.occupied_slots.leading_zeros() as u8);
        self.move_stack(depth);
        self.registers.depth = depth;

        self.emit(match target {
            Target::Direct(_) => Instruction::Call(0),
            Target::Indirect => Instruction::Jump(Register::global(4), Operand::Immediate(0), Register::LINK),
            Target::Routine(address) => Instruction::Call(address),
        });
        self.claim_call(false);
        let after = self.label_here();
        if let Target::Direct(callee) = target {
            self.links.push(Link { after, callee, is_tail_call: false });
        }
        registers_in(self.registers.occupied).for_each(|register| self.registers.vacate(register));
        let is_wait = matches!(target, Target::Routine(_)) && inputs.is_empty();
        let point = self.record_call(!is_wait);
        self.returns.push((after, point));
        self.receive_result(!0, argument(0));
        self.registers.survey_to_next_call(self.graph, self.analysis, self.node.0 + 1);
    }

    /// Returns, or makes a tail call. The first input is the return address.
    pub(super) fn leave(&mut self, target: Option<Target>, inputs: &[Value]) {
        let mut moves = Vec::new();
        self.plan_move(&mut moves, inputs[0], Spot::Register(Register::LINK));
        self.pass_arguments(moves, target, &inputs[1..]);
        self.move_stack(0);
        self.claim_holds(Spot::Register(Register::LINK), inputs[0]);
        self.claim_depth(0);
        let jump = |base, offset| Instruction::Jump(base, Operand::Immediate(offset), Register::ZERO);
        match target {
            None => self.emit(jump(Register::LINK, 8)),
            Some(Target::Indirect) => self.emit(jump(Register::global(4), 0)),
            Some(Target::Routine(_)) => unreachable!("routines return"),
            Some(Target::Direct(callee)) => {
                self.emit(Instruction::OpenHigh(SECOND_SCRATCH));
                self.emit(jump(SECOND_SCRATCH, 0));
                let after = self.label_here();
                self.links.push(Link { after, callee, is_tail_call: true });
            }
        }
    }
}
