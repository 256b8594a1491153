//! Adding nodes to the graph, with constants folded.

use super::{Builder, Flow};
use crate::Routine;
use crate::ir::*;
use crate::types::{IMMEDIATE, Type};
use sunbeam_sparc::{Access, Alu, Comparison};
use sunbeam_term::Term;

use super::conditions::Condition;
use super::flow::Fail;

impl Builder<'_> {
    #[inline]
    pub(super) fn add_node(&mut self, op: Op, inputs: &[Value], class: Class, known: Type) -> Value {
        let inputs = self.graph.add_list(inputs);
        if !matches!(op, Op::Constant(_)) {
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

    /// A node whose value is a plain word, or that has none.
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

    pub(super) fn term(&mut self, term: Term) -> Value {
        self.add_node(Op::Constant(term.raw()), &[], Class::Word, Type::of_term(term))
    }

    pub(super) fn small_constant(&self, value: Value) -> Option<i64> {
        let known = self.facts.of(value);
        (known.kinds == crate::types::SMALL && known.low == known.high).then_some(known.low)
    }

    /// An operation whose result is a plain word.
    pub(super) fn alu(&mut self, op: Alu, a: Value, b: Value) -> Value {
        let folded = self.graph.constant(a).zip(self.graph.constant(b)).and_then(|(a, b)| fold(op, a, b));
        match folded {
            Some(word) => self.word(word),
            None => self.raw(Op::Alu(op), &[a, b]),
        }
    }

    pub(super) fn alu_with(&mut self, op: Alu, a: Value, number: i64) -> Value {
        let neutral = match op {
            Alu::And => -1,
            Alu::Multiply | Alu::Divide | Alu::DivideUnsigned => 1,
            _ => 0,
        };
        if op == Alu::Multiply && (number as u64).is_power_of_two() {
            self.alu_with(Alu::ShiftLeft, a, number.ilog2().into())
        } else if number == neutral && op != Alu::ShiftRightSigned32 {
            a
        } else {
            let b = self.word(number as u64);
            self.alu(op, a, b)
        }
    }

    /// Says that a word just computed is a small integer in this range.
    pub(super) fn as_small(&mut self, value: Value, low: i64, high: i64) -> Value {
        if let Some(word) = self.graph.constant(value) {
            return self.term(Term::small(word as i64 >> Term::SMALL_SHIFT));
        }
        self.facts.declare(value, Type::range(low, high));
        value
    }

    pub(super) fn tag(&mut self, number: Value, low: i64, high: i64) -> Value {
        let tagged = self.alu_with(Alu::ShiftLeft, number, Term::SMALL_SHIFT.into());
        self.as_small(tagged, low, high)
    }

    pub(super) fn untag(&mut self, small: Value) -> Value {
        if let (Op::Alu(Alu::ShiftLeft), &[number, count]) =
            (self.graph.node(small).op, self.graph.inputs(small))
            && self.graph.constant(count) == Some(Term::SMALL_SHIFT.into())
            && self.facts.of(number) == Type::NONE
        {
            return number;
        }

        self.alu_with(Alu::ShiftRightSigned, small, Term::SMALL_SHIFT.into())
    }

    pub(super) fn load(&mut self, access: Access, base: Value, offset: i32) -> Value {
        self.raw(Op::Load(access, offset), &[base])
    }

    pub(super) fn load_term(&mut self, base: Value, offset: i32, known: Type) -> Value {
        self.typed(Op::Load(Access::Load, offset), &[base], known)
    }

    pub(super) fn store(&mut self, base: Value, offset: i32, value: Value) {
        self.raw(Op::Store(Access::Store, offset), &[base, value]);
    }

    pub(super) fn x_offset(&self, index: usize) -> i32 {
        self.layout.x_registers + 8 * index as i32
    }

    /// Stores values in the X registers' memory, from position `first`.
    pub(super) fn store_arguments(&mut self, first: usize, values: &[Value]) {
        self.is_too_large |= first + values.len() > sunbeam_beam::REGISTERS as usize;
        (first..).zip(values).for_each(|(index, &value)| self.store(Value::VM, self.x_offset(index), value));
    }

    /// The address of an array of these values.
    pub(super) fn array(&mut self, values: &[Value]) -> Value {
        self.store_arguments(0, values);
        self.alu_with(Alu::Add, Value::VM, self.layout.x_registers.into())
    }

    pub(super) fn helper(&mut self, address: u32, allocates: bool, inputs: &[Value], known: Type) -> Value {
        self.check_floats();
        self.reserve = self.reserve.filter(|_| !allocates);
        self.path.position = None;
        self.path.effort = self.path.effort.max(Effort::Helper);
        self.typed(Op::Helper { address, allocates }, inputs, known)
    }

    /// Calls a routine that leaves the heap alone.
    pub(super) fn routine(&mut self, routine: Routine, inputs: &[Value], known: Type) -> Value {
        self.helper(self.program.routine(routine), false, inputs, known)
    }

    /// Calls code that allocates and has no other effect. If it gives no term, the emulator tries again.
    ///
    /// Such code never collects, but it may ask for a collection. Each call answers the one before.
    pub(super) fn allocating(
        &mut self,
        address: u32,
        inputs: &[Value],
        known: Type,
        fail: Fail,
    ) -> Flow<Value> {
        let (wish, zero) =
            (self.load(Access::Load8, Value::PROCESS, self.layout.wants_collection), self.word(0));
        self.require(Condition::words(Comparison::Equal, wish, zero), Fail::RARE)?;
        let result = self.helper(address, true, inputs, known);
        self.require_term(result, fail)
    }

    pub(super) fn allocating_routine(
        &mut self,
        routine: Routine,
        inputs: &[Value],
        known: Type,
    ) -> Flow<Value> {
        self.allocating(self.program.routine(routine), inputs, known, Fail::RARE)
    }

    pub(super) fn require_term(&mut self, result: Value, fail: Fail) -> Flow<Value> {
        self.require_word(Comparison::NotEqual, result, Term::NONE.raw(), fail)?;
        Ok(result)
    }
}

fn fold(op: Alu, a: u64, b: u64) -> Option<u64> {
    Some(match op {
        Alu::Add => a.wrapping_add(b),
        Alu::Subtract => a.wrapping_sub(b),
        Alu::Multiply => a.wrapping_mul(b),
        Alu::And => a & b,
        Alu::AndNot => a & !b,
        Alu::Or => a | b,
        Alu::Xor => a ^ b,
        Alu::ShiftLeft => a.wrapping_shl(b as u32),
        Alu::ShiftRight => a.wrapping_shr(b as u32),
        Alu::ShiftRightSigned => (a as i64).wrapping_shr(b as u32) as u64,
        _ => return None,
    })
}
