//! Tests of type, equality and order.

use super::conditions::Condition;
use super::flow::Fail;
use super::{Builder, Flow};
use crate::graph::*;
use crate::types::*;
use crate::{Routine, feedback};
use sunbeam_term::{Header, Kind, Term, atom};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Relation {
    Less,
    NotLess,
    Equal,
    NotEqual,
    Exactly,
    NotExactly,
}

/// For each group of boxed kinds that a test asks for, the first and last of its header kinds, which are adjacent.
const HEADER_RUNS: [(Kinds, Kind, Kind); 10] = [
    (TUPLE, Kind::Tuple, Kind::Tuple),
    (FUN, Kind::Fun, Kind::Fun),
    (MAP, Kind::FlatMap, Kind::HashMap),
    (RECORD, Kind::Record, Kind::Record),
    (BITS | MATCHER, Kind::Matcher, Kind::HeapBits),
    (BIG, Kind::PositiveBig, Kind::NegativeBig),
    (FLOAT, Kind::Float, Kind::Float),
    (BIG | FLOAT, Kind::PositiveBig, Kind::Float),
    (REFERENCE, Kind::Reference, Kind::ExternalReference),
    (EXTERNAL, Kind::ExternalProcess, Kind::ExternalProcess),
];

/// The word of an external pid or port that tells which it is.
const EXTERNAL_MARK: usize = 3;

impl Builder<'_> {
    /// Requires what the BIF of this name tests, if it is a type test.
    pub(super) fn require_type(&mut self, name: &str, term: Value, fail: Fail) -> Option<Flow> {
        Some(match name {
            "is_tuple" => self.require_kinds(term, TUPLE, fail),
            "is_map" => self.require_kinds(term, MAP, fail),
            "is_function" => self.require_kinds(term, FUN, fail),
            "is_record" | "is_any_native_record" => self.require_kinds(term, RECORD, fail),
            "is_float" => self.require_kinds(term, FLOAT, fail),
            "is_reference" => self.require_kinds(term, REFERENCE, fail),
            "is_bitstring" => self.require_kinds(term, BITS | MATCHER, fail),
            "is_binary" => self.require_binary(term, fail),
            "is_atom" => self.require_tag(term, Term::IMMEDIATE_MASK, Term::ATOM_TAG, ATOM, fail),
            "is_integer" => self.require_number(term, BIG, fail),
            "is_number" => self.require_number(term, BIG | FLOAT, fail),
            "is_pid" => self.require_process(term, Term::IMMEDIATE_MASK, Term::PID_TAG, 0, fail),
            "is_port" => self.require_process(term, Term::WIDE_MASK, Term::PORT_TAG, 1, fail),
            "is_list" => self.require_or(term, CONS | NIL, fail, Term::NIL, |this, fail| {
                this.require_kinds(term, CONS, fail)
            }),
            "is_boolean" => self.require_or(term, BOOLEAN, fail, atom::FALSE, |this, fail| {
                this.require_constant(term, atom::TRUE, fail)
            }),
            _ => return None,
        })
    }

    /// `None` if the type does not decide whether a term has one of these kinds.
    fn decide_kinds(&mut self, term: Value, kinds: Kinds, fail: Fail) -> Option<Flow> {
        let known = self.facts.of(term);
        if known.is(kinds) { Some(Ok(())) } else { (!known.may_be(kinds)).then(|| self.go(fail)) }
    }

    pub(super) fn require_constant(&mut self, term: Value, constant: Term, fail: Fail) -> Flow {
        let constant = self.term(constant);
        self.require(Condition::identical(term, constant), fail)
    }

    fn require_or(
        &mut self,
        term: Value,
        kinds: Kinds,
        fail: Fail,
        other: Term,
        first: impl FnOnce(&mut Self, Fail) -> Flow,
    ) -> Flow {
        self.decide_kinds(term, kinds, fail).unwrap_or_else(|| {
            self.either_way(false, first, |this| this.require_constant(term, other, fail))?;
            self.facts.learn(term, Type::of(kinds));
            Ok(())
        })
    }

    fn require_tag(&mut self, term: Value, mask: u64, tag: u64, kinds: Kinds, fail: Fail) -> Flow {
        let (bits, tag) = (self.binary_with(Binary::And, term, mask as i64), self.word(tag));
        self.require(Condition::words(Comparison::Equal, bits, tag).testing_for(term, kinds), fail)
    }

    pub(super) fn require_small(&mut self, term: Value, fail: Fail) -> Flow {
        let is_small = self.is_clear(term, Term::IMMEDIATE_MASK).testing_for(term, SMALL);
        self.require(is_small, fail)
    }

    pub(super) fn require_smalls(&mut self, a: Value, b: Value, fail: Fail) -> Flow {
        let is_open = |term| self.facts.of(term).may_be(SMALL) && !self.facts.of(term).is(SMALL);
        if a != b && is_open(a) && is_open(b) {
            let both = self.binary(Binary::Or, a, b);
            let are_small = self.is_clear(both, Term::IMMEDIATE_MASK);
            self.require(are_small, fail)?;
            [a, b].into_iter().for_each(|term| self.facts.learn(term, Type::of(SMALL)));
        }
        self.require_small(a, fail)?;
        self.require_small(b, fail)
    }

    pub(super) fn require_boxed(&mut self, term: Value, fail: Fail) -> Flow {
        let is_boxed = (!self.is_clear(term, Term::BOXED_TAG)).testing_for(term, BOXED);
        self.require(is_boxed, fail)
    }

    /// `kinds` is `CONS`, or one of `HEADER_RUNS`.
    pub(super) fn require_kinds(&mut self, term: Value, kinds: Kinds, fail: Fail) -> Flow {
        if let Some(flow) = self.decide_kinds(term, kinds, fail) {
            return flow;
        }
        let Some(&(_, first, last)) = HEADER_RUNS.iter().find(|run| run.0 == kinds) else {
            let is_cons = (!self.is_clear(term, Term::CONS_TAG)).testing_for(term, CONS);
            return self.require(is_cons, fail);
        };
        self.require_boxed(term, fail)?;
        let header = self.header(term);
        let bits = |kind| Header::new(kind, 0).raw();
        let condition = match first {
            Kind::Tuple => self.is_clear(header, Header::KIND_MASK & !Header::TAG),
            Kind::Float => {
                Condition::words(Comparison::Equal, header, self.word(Header::new(first, 1).raw()))
            }
            _ if first == last => {
                let kind = self.binary_with(Binary::And, header, Header::KIND_MASK as i64);
                Condition::words(Comparison::Equal, kind, self.word(bits(first)))
            }
            _ => {
                let moved = self.binary_with(Binary::Subtract, header, bits(first) as i64);
                let kind = self.binary_with(Binary::And, moved, Header::KIND_MASK as i64);
                Condition::words(Comparison::BelowOrEqual, kind, self.word(bits(last) - bits(first)))
            }
        };
        self.require(condition.testing_for(term, kinds), fail)
    }

    pub(super) fn require_tuple(&mut self, term: Value, arity: usize, fail: Fail) -> Flow {
        if self.facts.of(term).meet(Type::tuple(arity)).kinds == 0 {
            return self.go(fail);
        }
        self.require_boxed(term, fail)?;
        let (header, expected) = (self.header(term), self.word(Header::new(Kind::Tuple, arity).raw()));
        let mut condition = Condition::words(Comparison::Equal, header, expected);
        if self.facts.of(term).arity == Some(arity as u32) {
            condition = condition.testing_for(term, TUPLE);
        }
        self.require(condition, fail)?;
        self.facts.learn(term, Type::tuple(arity));
        Ok(())
    }

    /// A small integer, or one of the `boxed` kinds. Until one of those turns up, it leads to an exit, so
    /// that the code after the test deals in small integers only.
    fn require_number(&mut self, term: Value, boxed: Kinds, fail: Fail) -> Flow {
        if let Some(flow) = self.decide_kinds(term, SMALL | boxed, fail) {
            return flow;
        }
        let expects_small = self.may_speculate(feedback::MISSED) && self.facts.of(term).may_be(SMALL);
        self.either_way(
            true,
            |this, other| this.require_small(term, other),
            |this| {
                this.require_kinds(term, boxed, fail)?;
                if expects_small { this.go(Fail::MISSED) } else { Ok(()) }
            },
        )?;
        self.facts.learn(term, Type::of(SMALL | boxed));
        Ok(())
    }

    fn require_process(&mut self, term: Value, mask: u64, tag: u64, mark: u64, fail: Fail) -> Flow {
        if !self.facts.of(term).may_be(LOCAL | EXTERNAL) {
            return self.go(fail);
        }
        self.either_way(
            true,
            |this, other| {
                let bits = this.binary_with(Binary::And, term, mask as i64);
                this.require_word(Comparison::Equal, bits, tag, other)
            },
            |this| {
                this.require_kinds(term, EXTERNAL, fail)?;
                let found = this.raw_field(term, EXTERNAL_MARK);
                this.require_word(Comparison::Equal, found, mark, fail)
            },
        )?;
        self.facts.learn(term, Type::of(LOCAL | EXTERNAL));
        Ok(())
    }

    fn require_binary(&mut self, term: Value, fail: Fail) -> Flow {
        let size = self.bit_size(term, fail)?;
        let is_whole = self.is_clear(size, 7);
        self.require(is_whole, fail)
    }

    pub(super) fn require_function(&mut self, term: Value, arity: Value, fail: Fail) -> Flow {
        self.require_small(arity, Fail::RARE)?;
        self.require_at_most(arity, 255, Fail::RARE)?;
        self.require_kinds(term, FUN, fail)?;
        let arity = self.untag(arity);
        self.require_fun_arity(term, arity, fail).map(drop)
    }

    pub(super) fn require_relation(&mut self, relation: Relation, a: Value, b: Value, fail: Fail) -> Flow {
        let is_exact = matches!(relation, Relation::Exactly | Relation::NotExactly);
        match relation {
            Relation::Less => self.require_order(true, a, b, fail),
            Relation::NotLess => self.require_order(false, a, b, fail),
            Relation::Equal | Relation::Exactly => self.require_equal(is_exact, a, b, fail),
            Relation::NotEqual | Relation::NotExactly => match self.identity_decides(is_exact, a, b) {
                Some(identical) => self.require(!identical, fail),
                None => self.require_not(fail, |this, fail| this.require_equal(is_exact, a, b, fail)),
            },
        }
    }

    /// A comparison of the two words, if the types show that equal terms must be the same word.
    fn identity_decides(&self, is_exact: bool, a: Value, b: Value) -> Option<Condition> {
        let (first, second) = (self.facts.of(a), self.facts.of(b));
        let decides = if is_exact {
            first.kinds & second.kinds & !IMMEDIATE == 0
        } else {
            let is_plain = |known: Type, other: Type| {
                known.is(IMMEDIATE) && !(known.may_be(SMALL) && other.may_be(FLOAT))
            };
            is_plain(first, second) || is_plain(second, first)
        };
        decides.then(|| {
            if self.graph.constant(a).is_some() {
                Condition::identical(b, a)
            } else {
                Condition::identical(a, b)
            }
        })
    }

    fn require_equal(&mut self, is_exact: bool, a: Value, b: Value, fail: Fail) -> Flow {
        if let Some(identical) = self.identity_decides(is_exact, a, b) {
            return self.require(identical, fail);
        }
        let (a, b) = if self.graph.constant(a).is_some() { (b, a) } else { (a, b) };
        self.either_way(
            false,
            |this, other| this.require(Condition::identical(a, b), other),
            |this| {
                let pointers = if is_exact { a } else { this.binary(Binary::Or, a, b) };
                let mut is_pointer = !this.is_clear(pointers, Term::POINTER_MASK);
                if is_exact {
                    is_pointer = is_pointer.testing_for(a, !IMMEDIATE);
                }
                this.require(is_pointer, fail)?;
                this.move_out_of_line();
                let routine = if is_exact { Routine::ExactlyEqual } else { Routine::Equal };
                let outcome = this.routine(routine, &[a, b], Type::NONE);
                this.require_word(Comparison::NotEqual, outcome, 0, fail)
            },
        )
    }

    fn require_order(&mut self, is_less: bool, a: Value, b: Value, fail: Fail) -> Flow {
        let comparison = if is_less { Comparison::Less } else { Comparison::GreaterOrEqual };
        let smalls = |this: &mut Self, other: Fail| {
            this.require_smalls(a, b, other)?;
            this.require(this.compare_smalls(comparison, a, b), fail)
        };
        if self.expects_smalls(a, b) {
            return smalls(self, Fail::MISSED);
        }
        if self.expects_floats(a, b) && self.facts.of(a).may_be(FLOAT) && self.facts.of(b).may_be(FLOAT) {
            let (a, b) = (self.expect_float(a)?, self.expect_float(b)?);
            let less = Condition::new(Test::Float(FloatComparison::Less), a, b);
            return self.require(if is_less { less } else { !less }, fail);
        }
        self.either_way(true, smalls, |this| {
            let order = this.routine(Routine::Compare, &[a, b], Type::NONE);
            this.require_word(comparison, order, 0, fail)
        })
    }
}
