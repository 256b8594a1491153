//! Unboxed floats.
//!
//! An infinity or a NaN is an error in Erlang, and most operations pass one on. So in a *run* of instructions
//! without effects, only the results that nothing else consumed are checked, at its end. Every exit from
//! within a run goes back to its start, and the emulator finds the instruction that fails.

use super::conditions::Condition;
use super::flow::Fail;
use super::{Builder, Flow};
use crate::graph::*;
use crate::types::*;
use crate::{Routine, feedback};
use alloc::vec::Vec;
use sunbeam_beam::{Opcode, Operand};
use sunbeam_term::{Kind, Term};

#[derive(Default)]
pub struct Run {
    pub start: Option<StateId>,
    unchecked: Vec<Value>,
}

pub fn extends_run(opcode: Opcode, operands: &[Operand]) -> bool {
    use Opcode::*;
    match opcode {
        Fmove | Fconv | Fadd | Fsub | Fmul | Fdiv | Fnegate | Move | Swap | Line | GetTupleElement
        | TestHeap => true,
        GcBif1 | GcBif2 => operands[0] == Operand::Label(0),
        _ => false,
    }
}

impl Builder<'_> {
    #[inline]
    pub(super) fn end_float_run(&mut self) {
        if self.floats.start.is_some() {
            self.check_floats();
            (self.floats, self.state) = (Run::default(), None);
        }
    }

    pub(super) fn check_floats(&mut self) {
        // Zero times a finite number is zero, and times any other is a NaN.
        let Some((&first, others)) = self.floats.unchecked.split_first() else { return };
        let others = others.to_vec();
        let zero = self.float(Op::Float(FloatOp::Subtract), &[first, first]);
        let zero = others
            .into_iter()
            .fold(zero, |zero, other| self.float(Op::Float(FloatOp::Multiply), &[zero, other]));
        _ = self.require(Condition::new(Test::Float(FloatComparison::Ordered), zero, zero), Fail::RARE);
    }

    fn float(&mut self, op: Op, inputs: &[Value]) -> Value {
        self.add_node(op, inputs, Class::Float, Type::NONE)
    }

    pub(super) fn float_operation(&mut self, op: FloatOp, inputs: &[Value]) -> Value {
        if self.floats.start.is_none() {
            self.floats.start = Some(self.state());
        }
        // An infinite divisor gives a finite result, so it still needs its own check.
        let passed_on = if op == FloatOp::Divide { &inputs[..1] } else { inputs };
        self.floats.unchecked.retain(|unchecked| !passed_on.contains(unchecked));
        let result = self.float(Op::Float(op), inputs);
        self.floats.unchecked.push(result);
        result
    }

    pub(super) fn box_float(&mut self, float: Value) -> Value {
        self.object(Kind::Float, &[float], Type::of(FLOAT))
    }

    pub(super) fn unbox(&mut self, boxed: Value) -> Value {
        match self.known_word(boxed, 1).filter(|&float| self.graph.node(float).class == Class::Float) {
            Some(float) => float,
            None => self.float(Op::Load(Width::Float, 8 - Term::BOXED_TAG as i32), &[boxed]),
        }
    }

    pub(super) fn move_float(&mut self, from: Operand, to: Operand) -> Value {
        let value = self.read(from);
        match (from, to) {
            (Operand::Float(_), Operand::Float(_)) => value,
            (Operand::Float(_), _) => self.box_float(value),
            _ => self.unbox(value),
        }
    }

    /// Whether an operation on these two should be done on floats. One of them at least will be a float.
    pub(super) fn expects_floats(&self, a: Value, b: Value) -> bool {
        let (a, b) = (self.facts.of(a), self.facts.of(b));
        let is_likely = a.is(FLOAT) || b.is(FLOAT) || self.has_feedback(feedback::FLOAT);
        (a.is(FLOAT) && b.is(FLOAT))
            || (is_likely
                && (a.may_be(FLOAT) || b.may_be(FLOAT))
                && self.may_speculate(feedback::MISSED_FLOAT))
    }

    pub(super) fn expect_float(&mut self, term: Value) -> Flow<Value> {
        self.require_kinds(term, FLOAT, Fail::Exit(feedback::MISSED_FLOAT))?;
        Ok(self.unbox(term))
    }

    pub(super) fn float_arithmetic(&mut self, op: FloatOp, arguments: &[Value]) -> Flow<Value> {
        let is_float_anyway =
            op == FloatOp::Divide || arguments.iter().any(|&term| self.facts.of(term).is(FLOAT));
        let mut inputs = Vec::new();
        for &term in arguments {
            let may_be_integer = is_float_anyway || !self.facts.of(term).may_be(FLOAT);
            inputs.push(if may_be_integer { self.convert_to_float(term)? } else { self.expect_float(term)? });
        }
        let result = self.float_operation(op, &inputs);
        Ok(self.box_float(result))
    }

    pub(super) fn convert_to_float(&mut self, number: Value) -> Flow<Value> {
        let known = self.facts.of(number);
        if known.may_be(FLOAT) && self.may_speculate(feedback::MISSED) {
            self.require_kinds(number, FLOAT, Fail::MISSED)?;
        }
        let from_integer = |this: &mut Self, other| {
            this.require_small(number, other)?;
            let integer = this.untag(number);
            Ok(this.float(Op::ToFloat, &[integer]))
        };
        let from_anything = |this: &mut Self| {
            let boxed =
                this.allocating_routine(Routine::ToFloat, &[Value::PROCESS, number], Type::of(FLOAT))?;
            Ok(this.unbox(boxed))
        };
        self.either(
            false,
            |this, other| this.require_kinds(number, FLOAT, other).map(|()| this.unbox(number)),
            |this| this.either(true, from_integer, from_anything),
        )
    }
}
