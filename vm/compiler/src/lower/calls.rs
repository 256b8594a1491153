//! Calls to Erlang code and to Rust, returns, and the entry for funs.

use super::Lowering;
use super::moves::{Move, Storage};
use super::registers::{choose, registers_in};
use crate::HelperCall;
use crate::convention::*;
use alloc::vec::Vec;
use sunbeam_ir::graph::{Class, Op, Signature, Target, Value};
use sunbeam_ir::{Field, Symbol, SymbolKind};
use sunbeam_sparc::{Access, Instruction, Label, Operand, Register};
use sunbeam_term::Term;

impl Lowering<'_> {
    /// Turns a fun's environment into the last arguments.
    pub(super) fn unpack_fun(&mut self, Signature { arity, free_count, .. }: Signature) {
        for (field, index) in (2..).zip(arity - free_count..arity) {
            let to = if index < REGISTER_ARGUMENTS { argument(index) } else { SCRATCH };
            self.memory(Access::Load, FUN, 8 * field - Term::BOXED_TAG as i64, to);
            if to == SCRATCH {
                self.memory(Access::Store, VM, self.offset(Field::XRegisters, index as u16), to);
            }
        }
    }

    pub(super) fn helper(&mut self, callee: Symbol, allocates: bool, inputs: &[Value]) {
        for register in registers_in(self.registers.occupied & !PRESERVED) {
            let value = self.registers.holder(register);
            let usage = self.registers.values[value.index()];
            if usage.last_read == self.node.0 || usage.place.slot.is_some() {
                continue;
            }
            match choose(Class::Word, self.registers.occupied | VOLATILE, None, PRESERVED) {
                Some(preserved) if !register.is_float() && value != Value::RETURN_ADDRESS => {
                    self.emit(Instruction::copy(register, preserved));
                    self.registers.vacate(register);
                    self.registers.assign(value, preserved);
                }
                _ => self.spill(value),
            }
        }
        let mut moves = Vec::new();
        for (index, &input) in (0..).zip(inputs) {
            self.plan_move(&mut moves, input, Storage::Register(Register::output(index)));
        }
        self.emit_moves(moves);
        (0..)
            .zip(inputs)
            .for_each(|(index, &input)| self.claim_holds(Storage::Register(Register::output(index)), input));
        self.claim_call(true);
        if allocates {
            self.memory(Access::Store, PROCESS, self.layout.offset(Field::HeapTop), HEAP_TOP);
        }
        self.call_symbol(callee);
        let place = self.registers.values[Value::RETURN_ADDRESS.index()].place;
        let call = HelperCall {
            depth: self.registers.depth,
            return_address: place.register.filter(|_| place.slot.is_none()),
        };
        let after = self.label_here();
        self.helper_calls.push((after, call));
        if allocates {
            self.memory(Access::Load, PROCESS, self.layout.offset(Field::HeapTop), HEAP_TOP);
            self.memory(Access::Load, PROCESS, self.layout.offset(Field::HeapLimit), HEAP_LIMIT);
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
        let graph = self.graph;
        let registers = (0..inputs.len() - specials.len())
            .map(|index| argument_of(graph.node(inputs[index]).class, index))
            .chain(specials.iter().copied());
        let places = inputs.iter().copied().zip(registers.map(Storage::Register));
        places.clone().for_each(|(input, storage)| self.plan_move(&mut moves, input, storage));
        self.emit_moves(moves);
        places.for_each(|(input, storage)| self.claim_holds(storage, input));
    }

    pub(super) fn call(&mut self, target: Target, inputs: &[Value]) {
        // No register survives the call. Values that are live after it go to slots, and so do those of its state.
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

        match target {
            Target::Direct(callee) => self.call_symbol(Symbol::of_function(SymbolKind::Code, callee)),
            Target::Indirect => {
                self.emit(Instruction::Jump(Register::global(4), Operand::Immediate(0), Register::LINK))
            }
            Target::Inner => self.emit(Instruction::CallLabel(Label(self.graph.inner_entry.unwrap_or(0)))),
            Target::Routine(routine) => self.call_symbol(routine.into()),
        }
        self.claim_call(false);
        let after = self.label_here();
        registers_in(self.registers.occupied).for_each(|register| self.registers.vacate(register));
        let is_wait = matches!(target, Target::Routine(_)) && inputs.is_empty();
        let point = self.record_call(!is_wait, target == Target::Inner && self.has_agreed_result());
        self.returns.push((after, point));
        self.receive_result(!0, argument(0));
        self.registers.scan_to_next_call(self.graph, self.analysis, self.node.0 + 1);
    }

    /// Of the current inner call. The one that has no [`Op::Returned`] is the public entry's, in the first block.
    fn has_agreed_result(&self) -> bool {
        let mut later = self.graph.nodes[self.node.index() + 1..].iter().map(|node| node.op);
        later.next() == Some(Op::Returned) || self.graph.blocks[0].nodes.range().contains(&self.node.index())
    }

    /// Returns, or makes a tail call. The first input is the return address.
    pub(super) fn leave(&mut self, target: Option<Target>, inputs: &[Value]) {
        let mut moves = Vec::new();
        self.plan_move(&mut moves, inputs[0], Storage::Register(Register::LINK));
        self.pass_arguments(moves, target, &inputs[1..]);
        self.move_stack(0);
        self.claim_holds(Storage::Register(Register::LINK), inputs[0]);
        self.claim_depth(0);
        let jump = |base, offset| Instruction::Jump(base, Operand::Immediate(offset), Register::ZERO);
        match target {
            None => self.emit(jump(Register::LINK, 8)),
            Some(Target::Indirect) => self.emit(jump(Register::global(4), 0)),
            Some(Target::Routine(_) | Target::Inner) => unreachable!("these return"),
            Some(Target::Direct(callee)) => {
                let code = self.symbol(Symbol::of_function(SymbolKind::Code, callee), 0);
                self.emit(Instruction::PatchedHigh(SECOND_SCRATCH, code));
                self.emit(Instruction::Jump(SECOND_SCRATCH, Operand::Low(code), Register::ZERO));
            }
        }
    }
}
