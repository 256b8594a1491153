//! Calls and returns. A call becomes a loop, an inlined copy, a direct call or an indirect one.

use super::flow::Join;
use super::loops::FUNCTION_HEAD;
use super::{Builder, Ended, Flow, Instance};

use crate::graph::*;
use crate::source::Source;
use crate::types::Type;
use crate::{Callee, Entry, Field, FunctionId, Routine, Symbol, SymbolKind};
use alloc::rc::Rc;
use alloc::vec::Vec;

use sunbeam_beam::{Opcode, Operand, Site};

/// Limits on inlining, in BEAM instructions: for a whole unit, for one callee, and for a callee that is
/// already being built.
pub const INLINING_BUDGET: usize = 240;
const LARGEST_INLINED: usize = 64;
const LARGEST_UNROLLED: usize = 32;
const DEEPEST_INLINING: usize = 6;
/// Those limits count only a callee's instructions that have run. This one counts all, as all are decoded.
const LARGEST_READ: usize = 400;
/// A call is inlined if it has this fraction of the weight of the unit's entry.
const RAREST_INLINED: u32 = 12;

/// Whether the caller has more to do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Position {
    Body,
    Tail,
}

impl Builder<'_> {
    pub(super) fn return_value<T>(&mut self, result: Value) -> Flow<T> {
        match self.instance().caller {
            Some((_, results)) => self.arrive(results, &[result]),
            None => {
                let parts = self.agreed_result(result)?;
                self.end_block(Op::Return, &[&[Value::RETURN_ADDRESS], &parts[..]].concat(), 0);
            }
        }
        Err(Ended)
    }

    /// Gives a call's result to whatever comes next.
    pub(super) fn finish_call(&mut self, result: Value, position: Position) -> Flow {
        self.registers[0] = result;
        if position == Position::Tail { self.return_value(result) } else { Ok(()) }
    }

    fn call_function(&mut self, function: FunctionId, arguments: &[Value], position: Position) -> Flow {
        if position == Position::Tail
            && let Some(instance) = self.tail_caller(function)
        {
            self.registers[..arguments.len()].copy_from_slice(arguments);
            self.ys.clear();
            return self.close_loop(instance, FUNCTION_HEAD);
        }
        match self.source_to_inline(function) {
            Some(source) => self.inline(source, arguments, position),
            None => self.call(Target::Direct(function), arguments, &[], position),
        }
    }

    /// The instance of a function from which only tail calls lead here.
    fn tail_caller(&self, function: FunctionId) -> Option<usize> {
        let first = self.instances.iter().rposition(|instance| !instance.is_tail_called)?;
        (first..self.instances.len()).find(|&index| self.function_of(&self.instances[index]) == function)
    }

    fn function_of(&self, instance: &Instance) -> FunctionId {
        self.sources[usize::from(instance.source)].function
    }

    fn source_to_inline(&mut self, function: FunctionId) -> Option<u8> {
        let is_rare = self.path.is_cold || self.path.weight < self.instances[0].weight / RAREST_INLINED;
        if !self.options.inline || is_rare || self.instances.len() > DEEPEST_INLINING {
            return None;
        }
        let info = self.program.info(function);
        let largest = match self.instances.iter().filter(|open| self.function_of(open) == function).count() {
            0 => LARGEST_INLINED,
            1 => LARGEST_UNROLLED,
            _ => 0,
        };
        if !info.may_inline || info.size > LARGEST_READ {
            return None;
        }
        let counts = self.program.block_counts(function);
        let size = counts.executed_size().filter(|_| self.options.trace).unwrap_or(info.size);
        if size > largest.min(self.budget) {
            return None;
        }
        self.budget -= size;
        let known = self.sources.iter().position(|source| source.function == function);
        let index = known.or_else(|| {
            self.sources.push(Rc::new(Source::read(self.program, self.spend, function, counts).ok()?));
            Some(self.sources.len() - 1)
        })?;
        index.try_into().ok()
    }

    fn inline(&mut self, source: u8, arguments: &[Value], position: Position) -> Flow {
        let (site, own_source, weight) = (self.site, self.source.clone(), self.path.weight);
        let caller = match position {
            Position::Body => Some((self.state_at(site + 1, 0), self.new_join())),
            Position::Tail => self.instance().caller,
        };
        let key = self
            .instance()
            .key
            .wrapping_mul(0x1_0000_01b3)
            .wrapping_add((site << 16) as u64 + u64::from(source) + 1);
        self.instances.push(Instance::new(source, caller, position == Position::Tail, key));
        self.source = self.sources[usize::from(source)].clone();
        self.registers[..arguments.len()].copy_from_slice(arguments);
        self.build_instance();
        self.instances.pop();
        self.source = own_source;
        self.go_to(site);
        self.floats = Default::default();

        let (state, results) = caller.filter(|_| position == Position::Body).ok_or(Ended)?;
        let ys = self.graph.states[state.0 as usize].values;
        self.restore(0, ys);
        self.thread_constant_results(results, site + 1);
        self.registers[0] = self.open_result(results, state)?;
        self.set_weight(weight);
        Ok(())
    }

    /// Jump threading: if the caller goes on to test the result, each constant result goes straight to where
    /// that test leads.
    fn thread_constant_results(&mut self, results: Join, next: Site) {
        let source = self.source.clone();
        let is_test = source.body.sites().contains(&next)
            && matches!(
                source.body.instruction(next),
                (Opcode::SelectVal, [Operand::X(0, _), ..])
                    | (Opcode::IsEqExact | Opcode::IsNeExact, [_, Operand::X(0, _), Operand::Atom(_)])
            );
        if !is_test {
            return;
        }
        let (call, (opcode, operands)) = (self.site, source.body.instruction(next));
        self.instance().after_threaded_test = next + 1;
        for constant in self.split_off_constants(results) {
            self.go_to(next);
            let _: Flow = self.open_value(constant).and_then(|result| {
                self.registers[0] = result;
                self.instruction(opcode, operands)?;
                self.jump_to_site(next + 1)
            });
        }
        self.go_to(call);
    }

    pub(super) fn call(
        &mut self,
        target: Target,
        arguments: &[Value],
        specials: &[Value],
        position: Position,
    ) -> Flow {
        let caller = self.instance().caller;
        let is_last = position == Position::Tail && caller.is_none();
        if !self.path.has_polled {
            self.with_state(Op::Poll { stack: !is_last }, &[]);
            self.path.has_polled = true;
        }
        let (in_registers, in_memory) = arguments.split_at(arguments.len().min(DIRECT_ARGUMENTS));
        self.store_arguments(DIRECT_ARGUMENTS, in_memory);
        let inputs = &[in_registers, specials].concat()[..];
        let state = match (position, caller) {
            (Position::Body, _) => self.state_at(self.site + 1, 0),
            (Position::Tail, Some((state, _))) => state,
            (Position::Tail, None) => {
                self.note_tail_call();
                self.end_block(Op::TailCall(target), &[&[Value::RETURN_ADDRESS], inputs].concat(), 0);
                return Err(Ended);
            }
        };
        let is_recursive = target == Target::Direct(self.sources[0].function);
        let result = match is_recursive.then(|| self.agreed_call(arguments, state)).flatten() {
            Some(result) => result?,
            None => self.throwing_call(target, inputs, state)?,
        };
        self.finish_call(result, position)
    }

    /// The same as the next, for code that may raise an exception.
    fn throwing_call(&mut self, target: Target, inputs: &[Value], state: StateId) -> Flow<Value> {
        let Some(landing) = self.landing_for(state) else {
            return Ok(self.returning_call(target, inputs, state));
        };
        let state = self.add_state(State { lands: true, ..self.graph.states[state.0 as usize] });
        let result = self.returning_call(target, inputs, state);
        self.land(result, landing).map(|()| result)
    }

    /// Calls code that returns a term. `state` is the frame state after the call.
    pub(super) fn returning_call(&mut self, target: Target, inputs: &[Value], state: StateId) -> Value {
        (self.reserve, self.path.calls) = (None, Calls::Erlang);
        self.path.forget_loads();
        let result = self.typed(Op::Call(target), inputs, Type::ANY);
        self.attach(result, state)
    }

    pub(super) fn arguments(&self, arity: usize) -> Vec<Value> {
        self.registers[..arity].to_vec()
    }

    pub(super) fn call_entry(&mut self, entry: Entry, arguments: &[Value], position: Position) -> Flow {
        if let Some(callee) = self.program.resolve(entry) {
            return self.call_callee(callee, arguments, position);
        }
        let entry = self.symbol(entry.symbol);
        let function = self.load_field(entry, Field::EntryFunction);
        self.call_indirect(function, None, arguments, position)
    }

    pub(super) fn call_callee(&mut self, callee: Callee, arguments: &[Value], position: Position) -> Flow {
        let Some(bif) = callee.bif else { return self.call_function(callee.function, arguments, position) };
        let mut inputs = Vec::with_capacity(arguments.len() + 1);
        match bif.fast_path {
            Some(_) => inputs.extend(arguments),
            None => self.store_arguments(0, arguments),
        }
        if position == Position::Tail {
            self.ys.clear();
        }
        let state = self.state_at(self.site + 1, 0);
        self.graph.states[state.0 as usize].is_finished = position == Position::Tail;
        let general = if bif.takes_vm { Routine::CallSystemBif } else { Routine::CallLocalBif };
        let routine = bif.fast_path.unwrap_or(general);
        inputs.push(self.symbol(Symbol::of_function(SymbolKind::Function, callee.function)));
        let result = self.throwing_call(Target::Routine(routine), &inputs, state)?;
        self.finish_call(result, position)
    }
}
