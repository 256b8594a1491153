//! Adding nodes to the graph, with constants folded.

use super::{Builder, Flow};
use crate::graph::*;
use crate::types::{IMMEDIATE, Type};
use crate::{Constant, Field, Routine, Symbol};
use sunbeam_term::Term;

use super::conditions::Condition;
use super::flow::Fail;

impl Builder<'_> {
    #[inline]
    pub(super) fn add_node(&mut self, op: Op, inputs: &[Value], class: Class, known: Type) -> Value {
        let inputs = self.graph.add_list(inputs);
        if !matches!(op, Op::Constant(_) | Op::Symbol(_)) {
            self.sole_edge = None;
        }
        self.graph.nodes.push(Node { op, class, inputs, state: None });
        self.facts.define(known);
        Value(self.graph.nodes.len() as u32 - 1)
    }

    /// A node whose value is a term.
    pub(super) fn typed(&mut self, op: Op, inputs: &[Value], known: Type) -> Value {
        self.add_node(op, inputs, if known.is(IMMEDIATE) { Class::Word } else { Class::Pointer }, known)
    }

    /// A node whose value is an untagged word, or that has none.
    pub(super) fn raw(&mut self, op: Op, inputs: &[Value]) -> Value {
        self.add_node(op, inputs, Class::Word, Type::NONE)
    }

    pub(super) fn attach(&mut self, node: Value, state: StateId) -> Value {
        self.graph.nodes[node.index()].state = Some(state);
        node
    }

    /// A node that may exit to the current instruction.
    pub(super) fn with_state(&mut self, op: Op, inputs: &[Value]) -> Value {
        let (state, node) = (self.state(), self.raw(op, inputs));
        self.attach(node, state)
    }

    pub(super) fn word(&mut self, word: u64) -> Value {
        self.raw(Op::Constant(word), &[])
    }

    pub(super) fn symbol(&mut self, symbol: Symbol) -> Value {
        self.raw(Op::Symbol(symbol), &[])
    }

    #[inline]
    pub(super) fn constant(&mut self, (constant, known): (Constant, Type)) -> Value {
        self.add_node(constant.into(), &[], Class::Word, known)
    }

    /// Nil, a small integer or a predefined atom.
    pub(super) fn term(&mut self, term: Term) -> Value {
        self.add_node(Op::Constant(term.raw()), &[], Class::Word, Type::of_term(term))
    }

    pub(super) fn small_constant(&self, value: Value) -> Option<i64> {
        let known = self.facts.of(value);
        (known.kinds == crate::types::SMALL && known.low == known.high).then_some(known.low)
    }

    /// An operation whose result is an untagged word.
    pub(super) fn binary(&mut self, op: Binary, a: Value, b: Value) -> Value {
        let folded = self.graph.word(a).zip(self.graph.word(b)).and_then(|(a, b)| fold(op, a, b));
        match folded {
            Some(word) => self.word(word),
            None => self.raw(Op::Binary(op), &[a, b]),
        }
    }

    pub(super) fn binary_with(&mut self, op: Binary, a: Value, number: i64) -> Value {
        let neutral = match op {
            Binary::And => -1,
            Binary::Multiply | Binary::Divide | Binary::DivideUnsigned => 1,
            _ => 0,
        };
        if op == Binary::Multiply && (number as u64).is_power_of_two() {
            self.binary_with(Binary::ShiftLeft, a, number.ilog2().into())
        } else if number == neutral {
            a
        } else {
            let b = self.word(number as u64);
            self.binary(op, a, b)
        }
    }

    /// Says that a word just computed is a small integer in this range.
    pub(super) fn as_small(&mut self, value: Value, low: i64, high: i64) -> Value {
        if let Some(word) = self.graph.word(value) {
            return self.term(Term::small(word as i64 >> Term::SMALL_SHIFT));
        }
        self.facts.declare(value, Type::range(low, high));
        value
    }

    pub(super) fn tag(&mut self, number: Value, low: i64, high: i64) -> Value {
        let tagged = self.binary_with(Binary::ShiftLeft, number, Term::SMALL_SHIFT.into());
        self.as_small(tagged, low, high)
    }

    pub(super) fn untag(&mut self, small: Value) -> Value {
        if let (Op::Binary(Binary::ShiftLeft), &[number, count]) =
            (self.graph.node(small).op, self.graph.inputs(small))
            && self.graph.word(count) == Some(Term::SMALL_SHIFT.into())
            && self.facts.of(number) == Type::NONE
        {
            return number;
        }

        self.binary_with(Binary::ShiftRightSigned, small, Term::SMALL_SHIFT.into())
    }

    pub(super) fn load(&mut self, width: Width, base: Value, offset: i32) -> Value {
        self.raw(Op::Load(width, offset), &[base])
    }

    pub(super) fn load_term(&mut self, base: Value, offset: i32, known: Type) -> Value {
        self.typed(Op::Load(Width::Word, offset), &[base], known)
    }

    pub(super) fn store(&mut self, base: Value, offset: i32, value: Value) {
        self.raw(Op::Store(Width::Word, offset), &[base, value]);
    }

    pub(super) fn load_field(&mut self, base: Value, field: Field) -> Value {
        self.raw(Op::LoadField(field, 0), &[base])
    }

    pub(super) fn store_field(&mut self, base: Value, field: Field, value: Value) {
        self.raw(Op::StoreField(field, 0), &[base, value]);
    }

    /// Stores values in the X registers' memory, from position `first`.
    pub(super) fn store_arguments(&mut self, first: usize, values: &[Value]) {
        self.is_too_large |= first + values.len() > sunbeam_beam::REGISTERS as usize;
        for (index, &value) in (first..).zip(values) {
            self.raw(Op::StoreField(Field::XRegisters, index as u16), &[Value::VM, value]);
        }
    }

    /// The address of an array of these values.
    pub(super) fn array(&mut self, values: &[Value]) -> Value {
        self.store_arguments(0, values);
        self.raw(Op::FieldAddress(Field::XRegisters), &[Value::VM])
    }

    pub(super) fn helper(&mut self, callee: Symbol, allocates: bool, inputs: &[Value], known: Type) -> Value {
        self.check_floats();
        self.reserve = self.reserve.filter(|_| !allocates);
        self.path.position = None;
        self.path.calls = self.path.calls.max(Calls::Helper);
        self.typed(Op::Helper { callee, allocates }, inputs, known)
    }

    /// Calls a routine that leaves the heap alone.
    pub(super) fn routine(&mut self, routine: Routine, inputs: &[Value], known: Type) -> Value {
        self.helper(routine.into(), false, inputs, known)
    }

    /// Calls code that allocates and has no other effect. If it gives no term, the emulator tries again.
    ///
    /// Such code never collects, but it may ask for a collection. The next such call exits if it has.
    pub(super) fn allocating(
        &mut self,
        callee: Symbol,
        inputs: &[Value],
        known: Type,
        fail: Fail,
    ) -> Flow<Value> {
        let (is_wanted, zero) = (self.load_field(Value::PROCESS, Field::WantsCollection), self.word(0));
        self.require(Condition::words(Comparison::Equal, is_wanted, zero), Fail::RARE)?;
        let result = self.helper(callee, true, inputs, known);
        self.require_term(result, fail)
    }

    pub(super) fn allocating_routine(
        &mut self,
        routine: Routine,
        inputs: &[Value],
        known: Type,
    ) -> Flow<Value> {
        self.allocating(routine.into(), inputs, known, Fail::RARE)
    }

    pub(super) fn require_term(&mut self, result: Value, fail: Fail) -> Flow<Value> {
        self.require_word(Comparison::NotEqual, result, Term::NONE.raw(), fail)?;
        Ok(result)
    }
}

fn fold(op: Binary, a: u64, b: u64) -> Option<u64> {
    Some(match op {
        Binary::Add => a.wrapping_add(b),
        Binary::Subtract => a.wrapping_sub(b),
        Binary::Multiply => a.wrapping_mul(b),
        Binary::And => a & b,
        Binary::AndNot => a & !b,
        Binary::Or => a | b,
        Binary::Xor => a ^ b,
        Binary::ShiftLeft => a.wrapping_shl(b as u32),
        Binary::ShiftRight => a.wrapping_shr(b as u32),
        Binary::ShiftRightSigned => (a as i64).wrapping_shr(b as u32) as u64,
        _ => return None,
    })
}
