//! Tests, arithmetic and the other guard BIFs. The common cases are inline; all else calls the BIF.

use core::marker::PhantomData;
use core::mem::offset_of;

use sunbeam_term::{Fault, Term, atom};

use super::slow::unless;
use crate::Engine;
use crate::jam::link::Link;
use crate::jam::machine::*;
use crate::operators::{Inline, Relation, Type};

pub struct Swapped<R>(PhantomData<R>);

impl<R: Relation> Relation for Swapped<R> {
    #[inline(always)]
    fn quick(a: Term, b: Term) -> Option<bool> {
        R::quick(b, a)
    }

    #[inline(always)]
    fn holds(a: Term, b: Term) -> bool {
        R::holds(b, a)
    }
}

/// A relation whose value is wanted.
pub struct Compare<R>(PhantomData<R>);

impl<R: Relation> Inline for Compare<R> {
    #[inline(always)]
    fn apply(a: Term, b: Term) -> Option<Term> {
        R::quick(a, b).map(Term::from)
    }
}

#[inline(never)]
fn call_bif(vm: &mut Engine, here: Here) -> Outcome {
    let Link::Builtin(bif) = vm.current().links[here.pc.short(1)] else {
        return vm.error(here, Ok(atom::UNDEF));
    };
    let call = |vm: &mut Engine| {
        // SAFETY: its arguments have been loaded.
        let value =
            bif.builtin.map_or(Term::NONE, |builtin| unsafe { builtin.call(vm, offset_of!(Engine, x)) });
        if value.is_none() { Err(vm.context().fault) } else { Ok(value) }
    };
    let failed = |vm: &mut Engine, fault| vm.fault(here, fault, Some(bif));
    vm.build_from(bif.arity.into(), call, |&fault| fault == Fault::OutOfMemory, failed)
}

#[inline(always)]
fn push_inlined(m: &mut Machine, value: Option<Term>) -> Flow {
    let Some(value) = value else { return Flow::Slow };
    m.push(value);
    Flow::Next
}

ops! {
    Is<T: Type> run(m) { if T::has(m.pop()) { Flow::Next } else { Flow::Fail } };

    Holds<R: Relation>
    run(m) {
        let (b, a) = (m.pop(), m.pop());
        R::quick(a, b).map_or(Flow::Slow, |holds| if holds { Flow::Next } else { Flow::Fail })
    }
    => slow(vm, _) {
        let (b, a) = (vm.operand(0), vm.operand(1));
        vm.discard(2);
        vm.work(|_| R::holds(a, b), |_, holds| unless(holds))
    };

    Binop<F: Inline>
    run(m) {
        let (b, a) = (m.pop(), m.pop());
        push_inlined(m, F::apply(a, b))
    }
    => slow(vm, here) { call_bif(vm, here) };

    Unop<F: Inline>
    run(m) {
        let a = m.pop();
        push_inlined(m, F::apply(a, a))
    }
    => slow(vm, here) { call_bif(vm, here) };

    CallBif => slow(vm, here) { call_bif(vm, here) };
}
