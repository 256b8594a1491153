//! Type tests, comparisons and selections.

use core::cell::Cell;
use core::marker::PhantomData;

use sunbeam_term::{Header, Term};

use super::guards::note_operands;
use super::unless;
use crate::machine::*;
use crate::operators::{Relation, Type};

/// One way out of a selection. They follow its instruction, sorted by key.
#[repr(C)]
pub struct Choice {
    pub label: Label,
    pub key: u64,
}

/// Up to this many choices are tried in turn.
const FEW_CHOICES: usize = 6;

#[inline(always)]
fn choose(mut choices: &[Choice], key: u64, fail: Label) -> Flow {
    while choices.len() > FEW_CHOICES {
        let (low, high) = choices.split_at(choices.len() / 2);
        choices = if key < high[0].key { low } else { high };
    }
    Flow::Branch(choices.iter().find(|choice| choice.key == key).map_or(fail, |choice| choice.label))
}

ops! {
    Is<T: Type, S: Register> { fail: Label, term: S, kind: PhantomData<T> }
    run(op, m) { unless(T::has(m.get(op.term)), op.fail) };

    /// A test for a tuple and for its size, in one.
    HasHeader<S: Register> { fail: Label, header: u32, term: S }
    run(op, m) { unless(m.get(op.term).header().map(Header::raw) == Some(op.header.into()), op.fail) };

    /// The tuple has at least one element.
    IsTagged<S: Register> { fail: Label, header: u32, tag: u32, term: S }
    run(op, m) {
        let term = m.get(op.term);
        let has_size = term.header().map(Header::raw) == Some(op.header.into());
        unless(has_size && field(term, size_of::<Header>()).raw() == op.tag.into(), op.fail)
    };

    IsFunOfArity<S: Source> { fail: Label, term: Place, arity: S }
    run(op, m) {
        let arity = m.get(op.term).as_fun().map(|fun| Term::small(fun.entry.arity.into()));
        unless(arity == Some(m.get(op.arity)), op.fail)
    };

    IsImmediate<S: Register> { fail: Label, term: S, immediate: Term }
    run(op, m) { unless(m.get(op.term) == op.immediate, op.fail) };

    IsNotImmediate<S: Register> { fail: Label, term: S, immediate: Term }
    run(op, m) { unless(m.get(op.term) != op.immediate, op.fail) };

    Compare<R: Relation, A: Source, B: Source> {
        fail: Label, feedback: Address<Cell<u8>>, a: A, b: B, relation: PhantomData<R>,
    }
    run(op, m) { R::quick(m.get(op.a), m.get(op.b)).map_or(Flow::Slow, |holds| unless(holds, op.fail)) }
    slow(op, vm, here) {
        let (a, b) = (vm.get(op.a), vm.get(op.b));
        note_operands(op.feedback.get(), &[a, b]);
        vm.operate(here, |_| R::holds(a, b), |_, holds| unless(holds, op.fail))
    };

    SelectValue<S: Register> { fail: Label, count: u32, term: S }
    run(op, m) { choose(m.trailing(op, op.count as usize), m.get(op.term).raw(), op.fail) };

    SelectHeader<S: Register> { fail: Label, count: u32, term: S }
    run(op, m) {
        let Some(header) = m.get(op.term).header() else { return Flow::Branch(op.fail) };
        choose(m.trailing(op, op.count as usize), header.raw(), op.fail)
    };

    /// A label follows for each of `count` small integers from `first`.
    SelectByIndex<S: Register> { fail: Label, count: u32, term: S, first: Term }
    run(op, m) {
        // Any tag bits end up at the top, and out of range.
        let index = m.get(op.term).raw().wrapping_sub(op.first.raw()).rotate_right(Term::SMALL_SHIFT);
        Flow::Branch(*m.trailing(op, op.count as usize).get(index as usize).unwrap_or(&op.fail))
    };
}
