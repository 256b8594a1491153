//! The BIFs that compile to a few instructions, and cheap calls to those that have no effects.

use super::arithmetic::Operator;
use super::calls::Position;
use super::conditions::Condition;
use super::flow::Fail;
use super::type_tests::Relation;
use super::{Builder, Flow};
use crate::graph::*;
use crate::types::*;
use crate::{Callee, Entry, Field, Import, Routine, Symbol, SymbolKind, feedback};

use sunbeam_term::{Term, atom};

/// `setelement` copies a tuple of up to this size in line.
const LARGEST_COPIED: u32 = 12;
/// No list, map or bitstring has more elements or bits than memory has bits.
pub const LARGEST_SIZE: i64 = 1 << 40;

fn operator(name: &str) -> Option<Operator> {
    Some(match name {
        "+" => Operator::Add,
        "-" => Operator::Subtract,
        "*" => Operator::Multiply,
        "div" => Operator::Divide,
        "rem" => Operator::Remainder,
        "band" => Operator::And,
        "bor" => Operator::Or,
        "bxor" => Operator::Xor,
        "bsl" => Operator::ShiftLeft,
        "bsr" => Operator::ShiftRight,
        _ => return None,
    })
}

/// A comparison, and whether its operands change places.
fn relation(name: &str) -> Option<(Relation, bool)> {
    Some(match name {
        "<" => (Relation::Less, false),
        ">" => (Relation::Less, true),
        ">=" => (Relation::NotLess, false),
        "=<" => (Relation::NotLess, true),
        "==" => (Relation::Equal, false),
        "/=" => (Relation::NotEqual, false),
        "=:=" => (Relation::Exactly, false),
        "=/=" => (Relation::NotExactly, false),
        _ => return None,
    })
}

impl Builder<'_> {
    pub(super) fn call_import(&mut self, import: Import, arguments: &[Value], position: Position) -> Flow {
        let result = match (import.module, import.name, arguments) {
            ("erlang", "error" | "nif_error", _) | ("erlang", "exit", [_]) => return self.go(Fail::RARE),
            // It is a way to return, so it is not rare. The code after it makes no sense, and is never reached.
            ("erlang", "throw", [_]) => {
                self.call_entry(import.entry, arguments, position)?;
                return self.go(Fail::RARE);
            }
            ("erlang", "apply", &[_, name, _]) => {
                self.require_no_tail_raise(name, position)?;
                return self.call_entry(import.entry, arguments, position);
            }
            ("erlang", "setelement", &[position, tuple, value]) => {
                self.require_position(position, tuple, Fail::RARE)?;
                let known = self.facts.of(tuple);
                match (self.small_constant(position), known.arity) {
                    (Some(position), Some(size @ ..=LARGEST_COPIED))
                        if (1..=size.into()).contains(&position) =>
                    {
                        self.updated_tuple(tuple, size as usize, &[(position as usize, value)])
                    }
                    _ => {
                        let inputs = [Value::PROCESS, position, tuple, value];
                        let copy = self.helper(Routine::SetElement.into(), true, &inputs, known);
                        self.require_term(copy, Fail::RARE)?
                    }
                }
            }
            ("math", "sqrt", &[number]) => {
                let float = self.convert_to_float(number)?;
                let root = self.float_operation(FloatOp::SquareRoot, &[float]);
                self.end_float_run();
                self.box_float(root)
            }
            ("math", ..) if self.program.resolve(import.entry).is_some_and(|callee| callee.bif.is_some()) => {
                self.call_pure_bif(import.entry, arguments, Type::of(FLOAT))?
            }
            _ => return self.call_entry(import.entry, arguments, position),
        };
        self.finish_call(result, position)
    }

    /// If the BIF gives no value, the emulator calls it again and deals with the outcome.
    pub(super) fn call_pure_bif(&mut self, bif: Entry, arguments: &[Value], known: Type) -> Flow<Value> {
        let Some(Callee { function, bif: Some(bif) }) = self.program.resolve(bif) else {
            return self.go(Fail::RARE);
        };
        let inputs = [if bif.takes_vm { Value::VM } else { Value::PROCESS }, self.array(arguments)];
        self.allocating(Symbol::of_function(SymbolKind::Bif, function), &inputs, known, Fail::RARE)
    }

    fn boolean(&mut self, test: impl FnOnce(&mut Self, Fail) -> Flow) -> Flow<Value> {
        self.either(
            false,
            |this, fail| test(this, fail).map(|()| this.term(atom::TRUE)),
            |this| Ok(this.term(atom::FALSE)),
        )
    }

    /// A BIF of `erlang` that is allowed in guards.
    pub(super) fn pure_bif(
        &mut self,
        name: &str,
        bif: Entry,
        arguments: &[Value],
        fail: Fail,
    ) -> Flow<Value> {
        let expects_small =
            |this: &Self, term| this.facts.of(term).may_be(SMALL) && this.may_speculate(feedback::MISSED);
        match (name, arguments) {
            (_, &[a, b]) if let Some(operator) = operator(name) => {
                self.arithmetic(operator, [a, b], bif, arguments)
            }
            (_, &[a, b]) if let Some((relation, is_mirrored)) = relation(name) => {
                let (a, b) = if is_mirrored { (b, a) } else { (a, b) };
                self.boolean(|this, fail| this.require_relation(relation, a, b, fail))
            }
            ("/", [_, _]) => self.float_arithmetic(FloatOp::Divide, arguments),
            ("-", &[a]) => {
                let zero = self.term(Term::small(0));
                self.arithmetic(Operator::Subtract, [zero, a], bif, arguments)
            }
            ("bnot", &[a]) => {
                let ones = self.term(Term::small(-1));
                self.arithmetic(Operator::Xor, [a, ones], bif, arguments)
            }
            ("abs", &[a]) if expects_small(self, a) => {
                self.require_small(a, Fail::MISSED)?;
                let zero = self.term(Term::small(0));
                self.either(
                    false,
                    |this, other| {
                        this.require(Condition::smalls(Comparison::GreaterOrEqual, a, zero), other)
                            .map(|()| a)
                    },
                    |this| this.small_arithmetic(Operator::Subtract, zero, a, Fail::MISSED),
                )
            }
            ("min" | "max", &[a, b]) => {
                let (low, high) = if name == "min" { (b, a) } else { (a, b) };
                self.either(
                    false,
                    |this, other| this.require_relation(Relation::Less, low, high, other).map(|()| b),
                    |_| Ok(a),
                )
            }
            ("float", &[number]) if fail == Fail::RARE => {
                let float = self.convert_to_float(number)?;
                Ok(self.box_float(float))
            }

            ("not", &[a]) => self.logic(Binary::Xor, a, None, fail),
            ("and", &[a, b]) => self.logic(Binary::And, a, Some(b), fail),
            ("or", &[a, b]) => self.logic(Binary::Or, a, Some(b), fail),

            ("hd" | "tl", &[list]) => {
                self.require_kinds(list, CONS, fail)?;
                Ok(self.cell(list, usize::from(name == "tl")))
            }
            ("length", &[list]) => {
                let length = self.routine(Routine::Length, &[list], Type::range(0, LARGEST_SIZE));
                self.require_term(length, fail)
            }
            ("element", &[position, tuple]) => self.element(position, tuple, fail),
            ("tuple_size", &[tuple]) => self.tuple_size(tuple, fail),
            ("bit_size" | "byte_size", &[bits]) => {
                let mut size = self.bit_size(bits, fail)?;
                if name == "byte_size" {
                    size = self.binary_with(Binary::Add, size, 7);
                    size = self.binary_with(Binary::ShiftRight, size, 3);
                }
                Ok(self.tag(size, 0, LARGEST_SIZE))
            }
            ("map_size", &[map]) => {
                self.require_kinds(map, MAP, fail)?;
                Ok(self.routine(Routine::MapSize, &[map], Type::range(0, LARGEST_SIZE)))
            }
            ("map_get" | "is_map_key", &[key, map]) => {
                self.require_kinds(map, MAP, fail)?;
                match name {
                    "map_get" => self.map_value(map, key, fail),
                    _ => self.boolean(|this, fail| this.map_value(map, key, fail).map(drop)),
                }
            }
            ("self", []) => Ok(self.typed(Op::LoadField(Field::Pid, 0), &[Value::PROCESS], Type::of(LOCAL))),
            ("is_function", &[term, arity]) => {
                self.boolean(|this, fail| this.require_function(term, arity, fail))
            }
            (_, &[term]) if name.starts_with("is_") => self.boolean(|this, fail| {
                this.require_type(name, term, fail).unwrap_or_else(|| this.go(Fail::RARE))
            }),
            _ => self.call_pure_bif(bif, arguments, Type::ANY),
        }
    }

    /// `false` and `true` differ in one bit, which `true` has.
    fn logic(&mut self, op: Binary, a: Value, b: Option<Value>, fail: Fail) -> Flow<Value> {
        const BIT: u64 = atom::TRUE.raw() - atom::FALSE.raw();
        const { assert!(BIT.is_power_of_two() && atom::FALSE.raw() & BIT == 0) };
        for operand in [Some(a), b].into_iter().flatten() {
            self.require_type("is_boolean", operand, fail).unwrap_or(Ok(()))?;
        }
        let b = b.unwrap_or_else(|| self.word(BIT));
        Ok(self.typed(Op::Binary(op), &[a, b], Type::of(BOOLEAN)))
    }
}
