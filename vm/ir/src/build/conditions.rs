//! Conditions: deciding them from the types of their inputs, and narrowing those types by their outcome.

use super::flow::Fail;
use super::{Builder, Flow};
use crate::Constant::Word;
use crate::graph::Comparison::*;
use crate::graph::*;
use crate::types::*;
use sunbeam_term::Term;

#[derive(Clone, Copy)]
enum Meaning {
    Words,
    /// The inputs are small integers.
    Smalls,
    /// The inputs are terms, and the test asks whether they are the same word.
    Identity,
    /// The test holds if, and only if, this term has one of these kinds.
    Kinds(Value, Kinds),
}

#[derive(Clone, Copy)]
pub struct Condition {
    pub test: Test,
    pub a: Value,
    pub b: Value,
    meaning: Meaning,
}

impl Condition {
    pub fn new(test: Test, a: Value, b: Value) -> Condition {
        Condition { test, a, b, meaning: Meaning::Words }
    }

    pub fn words(comparison: Comparison, a: Value, b: Value) -> Condition {
        Condition::new(Test::Compare(comparison), a, b)
    }

    pub fn smalls(comparison: Comparison, a: Value, b: Value) -> Condition {
        Condition { meaning: Meaning::Smalls, ..Condition::words(comparison, a, b) }
    }

    pub fn identical(a: Value, b: Value) -> Condition {
        Condition { meaning: Meaning::Identity, ..Condition::words(Equal, a, b) }
    }

    pub fn testing_for(self, term: Value, kinds: Kinds) -> Condition {
        Condition { meaning: Meaning::Kinds(term, kinds), ..self }
    }
}

impl core::ops::Not for Condition {
    type Output = Condition;

    #[inline(always)]
    fn not(self) -> Condition {
        let meaning = match self.meaning {
            Meaning::Kinds(term, kinds) => Meaning::Kinds(term, !kinds),
            meaning => meaning,
        };
        Condition { test: !self.test, meaning, ..self }
    }
}

/// Whether `a < b` (or `a <= b`, if `slack` is 0) for all values in the two ranges, or for none.
fn is_below(a: Type, b: Type, slack: i64) -> Option<bool> {
    if a.high + slack <= b.low { Some(true) } else { (a.low + slack > b.high).then_some(false) }
}

impl Builder<'_> {
    pub(super) fn decide(&self, condition: &Condition) -> Option<bool> {
        let (a, b) = (self.facts.of(condition.a), self.facts.of(condition.b));
        let constants = self.graph.constant(condition.a).zip(self.graph.constant(condition.b));
        match (condition.meaning, condition.test, constants) {
            (Meaning::Kinds(term, kinds), ..) => {
                let known = self.facts.of(term);
                if known.is(kinds) { Some(true) } else { (!known.may_be(kinds)).then_some(false) }
            }
            (_, Test::Compare(comparison), Some((Word(a), Word(b)))) => Some(holds(comparison, a, b)),
            (_, Test::Mask(comparison), Some((Word(a), Word(b)))) => Some(holds(comparison, a & b, 0)),
            // A symbol is equal only to itself, and nothing else is known of its value.
            (_, Test::Compare(comparison @ (Equal | NotEqual)), Some((a, b))) => {
                Some((a == b) == (comparison == Equal))
            }
            (_, _, Some(_)) => None,
            (Meaning::Smalls, Test::Compare(Less), _) => is_below(a, b, 1),
            (Meaning::Smalls, Test::Compare(LessOrEqual), _) => is_below(a, b, 0),
            (Meaning::Smalls, Test::Compare(Greater), _) => is_below(b, a, 1),
            (Meaning::Smalls, Test::Compare(GreaterOrEqual), _) => is_below(b, a, 0),
            (Meaning::Smalls | Meaning::Identity, Test::Compare(comparison), _) => {
                let is_one_value =
                    matches!(a.kinds, TRUE | FALSE | NIL) || (a.kinds == SMALL && a.low == a.high);
                let is_same = condition.a == condition.b || (is_one_value && a == b);
                (is_same || a.meet(b).kinds == 0).then_some(is_same == (comparison == Equal))
            }
            _ => None,
        }
    }

    pub(super) fn assume(&mut self, condition: &Condition) {
        let Condition { a, b, .. } = *condition;
        match (condition.meaning, condition.test) {
            (Meaning::Kinds(term, kinds), _) => self.facts.learn(term, Type::of(kinds)),
            (Meaning::Words, _) => {}
            (_, Test::Compare(Less)) => self.assume_below(a, b, 1),
            (_, Test::Compare(LessOrEqual)) => self.assume_below(a, b, 0),
            (_, Test::Compare(Greater)) => self.assume_below(b, a, 1),
            (_, Test::Compare(GreaterOrEqual)) => self.assume_below(b, a, 0),
            (_, Test::Compare(Equal)) => {
                self.facts.learn(a, self.facts.of(b));
                self.facts.learn(b, self.facts.of(a));
            }
            _ => {
                let (known, other) = (self.facts.of(a), self.facts.of(b));
                match self.small_constant(b) {
                    Some(value) if value == known.low => {
                        self.facts.learn(a, known.within(value + 1, i64::MAX))
                    }
                    Some(value) if value == known.high => {
                        self.facts.learn(a, known.within(i64::MIN, value - 1))
                    }
                    _ if matches!(other.kinds, TRUE | FALSE | NIL) => {
                        self.facts.learn(a, Type::of(!other.kinds))
                    }
                    _ => {}
                }
            }
        }
    }

    fn assume_below(&mut self, a: Value, b: Value, slack: i64) {
        let (low, high) = (self.facts.of(a).low + slack, self.facts.of(b).high - slack);
        self.facts.learn(a, Type::range(i64::MIN, high));
        self.facts.learn(b, Type::range(low, i64::MAX));
    }

    pub(super) fn require_word(
        &mut self,
        comparison: Comparison,
        value: Value,
        word: u64,
        fail: Fail,
    ) -> Flow {
        let word = self.word(word);
        self.require(Condition::words(comparison, value, word), fail)
    }

    /// Whether the bits of `mask` are all clear.
    pub(super) fn is_clear(&mut self, value: Value, mask: u64) -> Condition {
        Condition::new(Test::Mask(Equal), value, self.word(mask))
    }

    /// Puts a constant second, where it can be an immediate.
    pub(super) fn compare_smalls(&self, comparison: Comparison, a: Value, b: Value) -> Condition {
        match self.graph.word(a) {
            Some(_) => Condition::smalls(comparison.mirrored(), b, a),
            None => Condition::smalls(comparison, a, b),
        }
    }

    /// Requires a small integer to be from 0 to `high`.
    pub(super) fn require_at_most(&mut self, small: Value, high: i64, fail: Fail) -> Flow {
        let known = self.facts.of(small);
        if known.low < 0 || known.high > high {
            self.require_word(BelowOrEqual, small, Term::small(high).raw(), fail)?;
            self.facts.learn(small, Type::range(0, high));
        }
        Ok(())
    }
}

fn holds(comparison: Comparison, a: u64, b: u64) -> bool {
    match comparison {
        Equal => a == b,
        Less => (a as i64) < b as i64,
        LessOrEqual => a as i64 <= b as i64,
        Below => a < b,
        BelowOrEqual => a <= b,
        _ => !holds(!comparison, a, b),
    }
}
