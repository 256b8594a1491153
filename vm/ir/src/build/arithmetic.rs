//! Arithmetic on small integers. The tag is zero, so most of it works on tagged words.

use super::conditions::Condition;
use super::flow::Fail;
use super::{Builder, Flow};
use crate::graph::*;
use crate::types::*;
use crate::{Entry, feedback};
use sunbeam_term::Term;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    And,
    Or,
    Xor,
    ShiftLeft,
    ShiftRight,
}

const SMALL_BITS: u32 = 64 - Term::SMALL_SHIFT;
/// A small integer of this many bits fits 32 with its tag.
const HALF_BITS: u32 = 32 - Term::SMALL_SHIFT;

impl Builder<'_> {
    pub(super) fn expects_smalls(&self, a: Value, b: Value) -> bool {
        self.facts.of(a).may_be(SMALL)
            && self.facts.of(b).may_be(SMALL)
            && self.may_speculate(feedback::FLOAT | feedback::OTHER | feedback::MISSED)
    }

    /// `bif` computes the same from `arguments`, for any terms.
    pub(super) fn arithmetic(
        &mut self,
        operator: Operator,
        [a, b]: [Value; 2],
        bif: Entry,
        arguments: &[Value],
    ) -> Flow<Value> {
        if self.expects_smalls(a, b) {
            return self.small_arithmetic(operator, a, b, Fail::MISSED);
        }
        let float_op = match operator {
            Operator::Add => Some(FloatOp::Add),
            Operator::Subtract => Some(FloatOp::Subtract),
            Operator::Multiply => Some(FloatOp::Multiply),
            _ => None,
        };
        if let Some(op) = float_op.filter(|_| self.expects_floats(a, b)) {
            return self.float_arithmetic(if arguments.len() == 1 { FloatOp::Negate } else { op }, arguments);
        }
        let may_be_float =
            float_op.is_some() && (self.facts.of(a).may_be(FLOAT) || self.facts.of(b).may_be(FLOAT));
        let known = Type::of(if may_be_float { NUMBER } else { INTEGER });
        self.either(
            true,
            |this, other| this.small_arithmetic(operator, a, b, other),
            |this| this.call_pure_bif(bif, arguments, known),
        )
    }

    pub(super) fn small_arithmetic(
        &mut self,
        operator: Operator,
        a: Value,
        b: Value,
        fail: Fail,
    ) -> Flow<Value> {
        self.require_smalls(a, b, fail)?;
        let commutes = matches!(
            operator,
            Operator::Add | Operator::Multiply | Operator::And | Operator::Or | Operator::Xor
        );
        let (a, b) = if commutes && self.graph.word(a).is_some() { (b, a) } else { (a, b) };
        let (x, y) = (self.facts.of(a), self.facts.of(b));
        match operator {
            Operator::Add => self.sum(Additive::Add, a, b, (x.low + y.low, x.high + y.high), fail),
            Operator::Subtract => self.sum(Additive::Subtract, a, b, (x.low - y.high, x.high - y.low), fail),
            Operator::Multiply => self.product(a, b, fail),
            Operator::Divide | Operator::Remainder => {
                self.quotient(operator == Operator::Remainder, a, b, fail)
            }
            Operator::And | Operator::Or | Operator::Xor => {
                let widest = i64::MAX >> (64 - x.width().max(y.width()));
                let (op, low, high) = match (operator, x.low >= 0, y.low >= 0) {
                    (Operator::And, true, true) => (Binary::And, 0, x.high.min(y.high)),
                    (Operator::And, true, false) => (Binary::And, 0, x.high),
                    (Operator::And, false, true) => (Binary::And, 0, y.high),
                    (Operator::And, ..) => (Binary::And, !widest, widest),
                    (_, first, second) => {
                        let op = if operator == Operator::Or { Binary::Or } else { Binary::Xor };
                        (op, if first && second { 0 } else { !widest }, widest)
                    }
                };
                let result = self.binary(op, a, b);
                Ok(self.as_small(result, low, high))
            }
            Operator::ShiftLeft | Operator::ShiftRight => {
                self.shift(operator == Operator::ShiftLeft, a, b, fail)
            }
        }
    }

    fn sum(&mut self, op: Additive, a: Value, b: Value, (low, high): (i64, i64), fail: Fail) -> Flow<Value> {
        let result = match fail {
            _ if Type::is_small_range(low, high) => self.binary(op.into(), a, b),
            Fail::Exit(feedback) => self.with_state(Op::Checked(op, feedback), &[a, b]),
            _ => {
                self.require(Condition::new(Test::Fits(op), a, b), fail)?;
                self.binary(op.into(), a, b)
            }
        };
        Ok(self.as_small(result, low, high))
    }

    /// Requires a small integer to fit `width` bits.
    fn require_width(&mut self, small: Value, width: u32, fail: Fail) -> Flow {
        if self.facts.of(small).width() <= width {
            return Ok(());
        }
        let narrowed = if width == HALF_BITS {
            self.raw(Op::SignExtend32, &[small])
        } else {
            let shifted = self.binary_with(Binary::ShiftLeft, small, (SMALL_BITS - width).into());
            self.binary_with(Binary::ShiftRightSigned, shifted, (SMALL_BITS - width).into())
        };
        self.require(Condition::words(Comparison::Equal, narrowed, small), fail)?;
        self.facts.learn(small, Type::range(-1 << (width - 1), (1 << (width - 1)) - 1));
        Ok(())
    }

    /// A multiplication does not report overflow, so the factors must be narrow enough to rule it out.
    fn product(&mut self, a: Value, b: Value, fail: Fail) -> Flow<Value> {
        let (wide, narrow) =
            if self.facts.of(a).width() >= self.facts.of(b).width() { (a, b) } else { (b, a) };
        let (wide, narrow) = if self.graph.word(wide).is_some() { (narrow, wide) } else { (wide, narrow) };
        let width = |this: &Self, small| this.facts.of(small).width();
        let factor = self.untag(narrow);
        if width(self, wide) + width(self, narrow) > SMALL_BITS {
            if self.graph.word(narrow).is_none() && width(self, narrow) > 32 {
                let low_half = self.raw(Op::SignExtend32, &[factor]);
                self.require(Condition::words(Comparison::Equal, low_half, factor), fail)?;
                self.facts.learn(narrow, Type::range(i32::MIN.into(), i32::MAX.into()));
            }
            match SMALL_BITS - width(self, narrow).min(SMALL_BITS) {
                0 => return self.go(fail),
                room => self.require_width(wide, room, fail)?,
            }
        }
        let (x, y) = (self.facts.of(wide), self.facts.of(narrow));
        let corners = [(x.low, y.low), (x.low, y.high), (x.high, y.low), (x.high, y.high)]
            .map(|(x, y)| x.wrapping_mul(y));
        let result = match self.graph.word(factor) {
            Some(factor) => self.multiple(wide, factor as i64),
            // The narrower factor goes first, which is quicker on a multiplier that stops early.
            None => self.binary(Binary::Multiply, factor, wide),
        };
        Ok(self.as_small(
            result,
            corners.into_iter().fold(i64::MAX, i64::min),
            corners.into_iter().fold(i64::MIN, i64::max),
        ))
    }

    fn quotient(&mut self, wants_remainder: bool, a: Value, b: Value, fail: Fail) -> Flow<Value> {
        let zero = self.term(Term::small(0));
        self.require(Condition::smalls(Comparison::Greater, b, zero), fail)?;
        let (x, y) = (self.facts.of(a), self.facts.of(b));
        let power =
            self.small_constant(b).filter(|&divisor| x.low >= 0 && (divisor as u64).is_power_of_two());
        if wants_remainder {
            let result = match power {
                Some(divisor) => self.binary_with(Binary::And, a, (divisor - 1) << Term::SMALL_SHIFT),
                None => {
                    let quotient = self.binary(Binary::Divide, a, b);
                    let whole = self.binary(Binary::Multiply, quotient, b);
                    self.binary(Binary::Subtract, a, whole)
                }
            };
            return Ok(self.as_small(result, x.low.min(0).max(1 - y.high), x.high.max(0).min(y.high - 1)));
        }
        let quotient = match power {
            Some(divisor) => {
                self.binary_with(Binary::ShiftRight, a, (divisor.ilog2() + Term::SMALL_SHIFT).into())
            }
            None => self.binary(Binary::Divide, a, b),
        };
        Ok(self.tag(quotient, x.low.min(0) / y.low.max(1), x.high.max(0) / y.low.max(1)))
    }

    fn shift(&mut self, is_left: bool, a: Value, b: Value, fail: Fail) -> Flow<Value> {
        self.require_at_most(b, i64::from(SMALL_BITS) - 1, fail)?;
        let (x, y, count) = (self.facts.of(a), self.facts.of(b), self.untag(b));
        let (least, most) = (y.low.clamp(0, 63), y.high.clamp(0, 63));
        if !is_left {
            let shifted = self.binary(Binary::ShiftRightSigned, a, count);
            let result = self.binary_with(Binary::AndNot, shifted, Term::IMMEDIATE_MASK as i64);
            return Ok(self.as_small(result, x.low.min(0) >> least, x.high.max(0) >> least));
        }
        let result = self.binary(Binary::ShiftLeft, a, count);
        if x.width() + most as u32 <= SMALL_BITS {
            return Ok(self.as_small(result, x.low.min(0) << most, x.high.max(0) << most));
        }
        let back = self.binary(Binary::ShiftRightSigned, result, count);
        self.require(Condition::words(Comparison::Equal, back, a), fail)?;
        Ok(self.as_small(result, if x.low >= 0 { 0 } else { Term::SMALL_MIN }, Term::SMALL_MAX))
    }
}
