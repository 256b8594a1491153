//! Arithmetic and the other guard BIFs. The common cases are inline; all else calls the BIF.

use core::cell::Cell;
use core::hint::cold_path;
use core::marker::PhantomData;

use sunbeam_term::{Fault, Header, Kind, Term, number};

use super::Live;
use crate::emulator::{SCRATCH, feedback};
use crate::function::Function;
use crate::machine::*;
use crate::operators::Inline;
use crate::shortage::Shortage;
use crate::yielding::Within;
use crate::{Builtin, Engine};

/// The `live` of a BIF that builds nothing, and so must not collect.
pub const BUILDS_NOTHING: Live = Live::MAX;

#[repr(C)]
pub struct GuardCall {
    pub fail: Label,
    pub bif: Address<Function>,
    pub feedback: Address<Cell<u8>>,
    pub live: Live,
    pub to: X,
}

#[inline(always)]
pub(super) fn note_operands(seen: &Cell<u8>, operands: &[Term]) {
    let kind = |operand: &Term| match operand {
        _ if operand.is_small() => 0,
        _ if operand.is(Kind::Float) => feedback::FLOAT,
        _ => feedback::OTHER,
    };
    seen.set(operands.iter().map(kind).fold(seen.get(), |all, one| all | one));
}

#[inline(always)]
fn call(vm: &mut Engine, builtin: Builtin) -> Term {
    // SAFETY: the loader has checked that the instruction passes as many as the BIF takes.
    unsafe { builtin.call(vm, SCRATCH) }
}

impl GuardCall {
    /// The arguments are in the scratch registers.
    #[inline(always)]
    fn make(&self, vm: &mut Engine, here: Ip) -> Flow {
        let Some(builtin) = self.bif.handle().builtin else { return vm.fault_at(here, Fault::Badarg, None) };
        vm.operate(
            here,
            |vm| call(vm, builtin),
            |vm, value| {
                if value.is_none() {
                    self.failed(vm, here, builtin)
                } else {
                    vm.store_built(self.to, value, self.live)
                }
            },
        )
    }

    #[inline(never)]
    fn make_with_two(&self, vm: &mut Engine, here: Ip, a: Term, b: Term) -> Flow {
        (vm.emulator.operands.scratch[0], vm.emulator.operands.scratch[1]) = (a, b);
        let seen = self.feedback.get();
        // Small operands that come here have a result that is not small.
        if a.both_small(b) {
            seen.set(seen.get() | feedback::OTHER)
        } else {
            note_operands(seen, &[a, b])
        }
        self.make(vm, here)
    }

    #[cold]
    fn failed(&self, vm: &mut Engine, here: Ip, builtin: Builtin) -> Flow {
        let mut shortage = Shortage::default();
        while vm.context().fault == Fault::OutOfMemory && vm.make_room(&mut shortage, None) {
            match vm.at_site(Within::RUNTIME, |vm| call(vm, builtin)) {
                Some(Term::NONE) => {}
                Some(value) => return vm.store_built(self.to, value, self.live),
                None => return Flow::Jump(vm.out_of_memory()),
            }
        }
        let (fault, bif) = (vm.context().fault, self.bif.handle());
        if self.fail.0 != 0 && fault != Fault::OutOfMemory {
            vm.context().pending = None;
            return Flow::Branch(self.fail);
        }
        vm.x[..3].copy_from_slice(&vm.emulator.operands.scratch);
        vm.fault_at(here, fault, Some(bif))
    }
}

pub trait FloatOperation: 'static {
    fn apply(a: f64, b: f64) -> f64;
}

macro_rules! float_operations {
    ($($name:ident => |$a:ident, $b:pat_param| $body:expr,)*) => {$(
        pub struct $name;

        impl FloatOperation for $name {
            #[inline(always)]
            fn apply($a: f64, $b: f64) -> f64 {
                $body
            }
        }
    )*};
}

float_operations! {
    FloatAdd => |a, b| a + b,
    FloatSubtract => |a, b| a - b,
    FloatMultiply => |a, b| a * b,
    FloatDivide => |a, b| a / b,
    FloatNegate => |a, _| -a,
}

ops! {
    /// A BIF of one argument ignores `b`.
    Inlined<F: Inline, A: Source, B: Source> { call: GuardCall, a: A, b: B, function: PhantomData<F> }
    run(op, m) {
        let Some(value) = F::apply(m.get(op.a), m.get(op.b)) else {
            cold_path();
            return Flow::Slow;
        };
        m.set(op.call.to, value);
        Flow::Next
    }
    slow(op, vm, here) {
        let (a, b) = (vm.get(op.a), vm.get(op.b));
        op.call.make_with_two(vm, here, a, b)
    };

    /// The arguments have been moved to the scratch registers.
    GuardBif { call: GuardCall }
    slow(op, vm, here) { op.call.make(vm, here) };

    /// Like `GuardBif`, and notes the kinds of its operands for the compiler.
    Arithmetic { call: GuardCall }
    slow(op, vm, here) {
        note_operands(op.call.feedback.get(), &vm.emulator.operands.scratch[..op.call.bif.handle().arity.into()]);
        op.call.make(vm, here)
    };

    SelfPid<D: Register> { to: D }
    run(op, m) {
        let pid = m.vm().process().context.pid;
        m.set(op.to, pid);
        Flow::Next
    };

    /// `fmove` and `fconv` both: the compiler has made sure that `fmove` gets a float.
    LoadFloat<S: Source> { to: Float, from: S }
    run(op, m) {
        let Some(value) = m.get(op.from).as_float() else { return Flow::Slow };
        *m.float(op.to) = value;
        Flow::Next
    }
    slow(op, vm, here) {
        let Some(value) = number::to_float(vm.get(op.from)) else { return vm.fault_at(here, Fault::Badarith, None) };
        *Machine::load(vm, here).float(op.to) = value;
        Flow::Next
    };

    CopyFloat { to: Float, from: Float }
    run(op, m) {
        *m.float(op.to) = *m.float(op.from);
        Flow::Next
    };

    StoreFloat<D: Register> { from: Float, to: D }
    run(op, m) {
        let bits = m.float(op.from).to_bits();
        m.build(raw_word(Header::new(Kind::Float, 1).raw()));
        m.build(raw_word(bits));
        m.set(op.to, m.built(2 * size_of::<Term>() - Term::BOXED_TAG as usize));
        Flow::Next
    };

    FloatArithmetic<F: FloatOperation> { a: Float, b: Float, to: Float, operation: PhantomData<F> }
    run(op, m) {
        let value = F::apply(*m.float(op.a), *m.float(op.b));
        if !value.is_finite() {
            cold_path();
            return Flow::Slow;
        }
        *m.float(op.to) = value;
        Flow::Next
    }
    slow(_, vm, here) { vm.fault_at(here, Fault::Badarith, None) };
}
