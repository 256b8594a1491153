//! Choosing the operation for a test or a selection.

use alloc::vec::Vec;
use core::marker::PhantomData;

use sunbeam_beam::{Opcode, Operand};
use sunbeam_term::{Header, Kind, Term};

use super::Translator;
use super::table::PENDING;
use crate::emulator::ops::tests::{self, Choice, Compare};
use crate::machine::{Place, Value, raw_word};
use crate::operators::{self, Relation, Type};

impl Translator<'_> {
    pub(super) fn is<T: Type>(&mut self, fail: Operand, term: Operand) {
        let (target, term, kind) = (self.target(fail), self.place(term), PhantomData::<T>);
        specialise!([term: Place] self.out.branch(target, tests::Is { fail: PENDING, term, kind }));
    }

    /// The tests of a tuple's size are safe on any term.
    pub(super) fn next_covers_is_tuple(&self, fail: Operand, term: Operand) -> bool {
        let (Some((Opcode::TestArity, &[next_fail, next_term, _]))
        | Some((Opcode::SelectTupleArity, &[next_term, next_fail, _]))) = self.ahead(1)
        else {
            return false;
        };
        next_fail == fail && same_register(term, next_term)
    }

    pub(super) fn order<R: Relation>(&mut self, fail: Operand, a: Operand, b: Operand) {
        let (target, feedback, relation) = (self.target(fail), self.feedback(), PhantomData::<R>);
        let (a, b) = (self.value(a), self.value(b));
        specialise!([a: Value, b: Value] self.out.branch(target, Compare { fail: PENDING, feedback, a, b, relation }));
    }

    pub(super) fn equality<R: Relation>(&mut self, fail: Operand, a: Operand, b: Operand) {
        let (target, feedback, relation) = (self.target(fail), self.feedback(), PhantomData::<R>);
        let (a, b) = (self.place(a), self.value(b));
        specialise!([a: Place, b: Value] self.out.branch(target, Compare { fail: PENDING, feedback, a, b, relation }));
    }

    pub(super) fn exact_equality(&mut self, wanted: bool, fail: Operand, a: Operand, b: Operand) {
        let target = self.target(fail);
        match (self.immediate(b), wanted) {
            (Some(immediate), true) => {
                let term = self.place(a);
                specialise!([term: Place] self.out.branch(target, tests::IsImmediate { fail: PENDING, term, immediate }));
            }
            (Some(immediate), false) => {
                let term = self.place(a);
                specialise!([term: Place] self.out.branch(target, tests::IsNotImmediate { fail: PENDING, term, immediate }));
            }
            (None, true) => self.equality::<operators::Exact>(fail, a, b),
            (None, false) => self.equality::<operators::NotExact>(fail, a, b),
        }
    }

    pub(super) fn immediate(&mut self, operand: Operand) -> Option<Term> {
        match operand {
            Operand::Integer(value) => Term::checked_small(value),
            Operand::Atom(_) | Operand::Nil => Some(self.constant(operand)),
            _ => None,
        }
    }

    pub(super) fn select_value(&mut self, source: Operand, fail: Operand, pairs: &[Operand]) {
        let mut choices = Vec::with_capacity(pairs.len() / 2);
        for &[value, label] in pairs.as_chunks().0 {
            match self.immediate(value) {
                Some(immediate) => choices.push((immediate.raw(), label)),
                None => self.equality::<operators::NotExact>(label, source, value),
            }
        }
        let (target, term) = (self.target(fail), self.place(source));
        let smalls = choices.iter().map(|&(key, _)| raw_word(key).as_small());
        if let (Some(Some(first)), Some(Some(last))) = (smalls.clone().min(), smalls.max())
            && last - first < 4 * choices.len() as i64
        {
            let mut labels = alloc::vec![fail; (last - first + 1) as usize];
            for (key, label) in choices {
                labels[((key as i64 >> Term::SMALL_SHIFT) - first) as usize] = label;
            }
            let (count, first) = (labels.len() as u32, Term::small(first));
            specialise!([term: Place] self.out.branch(target, tests::SelectByIndex { fail: PENDING, count, term, first }));
            return labels.into_iter().for_each(|label| self.out.trail(self.target(label), PENDING));
        }
        let count = choices.len() as u32;
        specialise!([term: Place] self.out.branch(target, tests::SelectValue { fail: PENDING, count, term }));
        self.choices(choices);
    }

    pub(super) fn select_size(&mut self, term: Operand, fail: Operand, pairs: &[Operand]) {
        let (target, term, count) = (self.target(fail), self.place(term), pairs.len() as u32 / 2);
        specialise!([term: Place] self.out.branch(target, tests::SelectHeader { fail: PENDING, count, term }));
        self.choices(
            pairs.as_chunks().0.iter().map(|&[size, label]| (tuple_header(size).into(), label)).collect(),
        );
    }

    pub(super) fn choices(&mut self, mut choices: Vec<(u64, Operand)>) {
        choices.sort_unstable_by_key(|&(key, _)| key);
        choices
            .into_iter()
            .for_each(|(key, label)| self.out.trail(self.target(label), Choice { label: PENDING, key }));
    }
}

pub fn tuple_header(size: Operand) -> u32 {
    Header::new(Kind::Tuple, size.index()).raw() as u32
}

/// Whether two operands name one register, whatever type hints they carry.
pub fn same_register(a: Operand, b: Operand) -> bool {
    matches!((a, b), (Operand::X(a, _), Operand::X(b, _)) | (Operand::Y(a, _), Operand::Y(b, _)) if a == b)
}
