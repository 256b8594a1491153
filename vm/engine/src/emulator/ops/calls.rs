//! Calls and returns.

use core::hint::cold_path;

use sunbeam_term::Result;
use sunbeam_term::fun::FunEntry;

use crate::call::Unbound;
use crate::function::Function;
use crate::machine::*;
use crate::{Engine, FunctionRef};

/// What a call does with its caller's frame, once it is sure to go ahead.
pub trait Linkage: Copy + 'static {
    fn link(self, machine: &mut Machine, next: Ip);
}

/// Keeps the frame, and returns to the next instruction.
#[derive(Clone, Copy)]
pub struct Body;

/// Drops a frame of this many bytes.
#[derive(Clone, Copy)]
pub struct Last(pub u16);

/// There is no frame.
#[derive(Clone, Copy)]
pub struct Only;

impl Linkage for Body {
    #[inline(always)]
    fn link(self, machine: &mut Machine, next: Ip) {
        machine.push(next.continuation());
    }
}

impl Linkage for Last {
    #[inline(always)]
    fn link(self, machine: &mut Machine, _: Ip) {
        machine.sp = machine.sp.wrapping_byte_add(self.0.into());
    }
}

impl Linkage for Only {
    #[inline(always)]
    fn link(self, _: &mut Machine, _: Ip) {}
}

#[inline(always)]
fn call_found<O>(
    vm: &mut Engine,
    here: Ip,
    op: &O,
    linkage: impl Linkage,
    callee: Result<FunctionRef>,
) -> Flow {
    match callee {
        Ok(function) => {
            let only_raises = vm.only_raises(function);
            let mut machine = Machine::load(vm, here);
            let next = machine.after(op);
            if only_raises {
                Body.link(&mut machine, next)
            } else {
                linkage.link(&mut machine, next)
            }
            // SAFETY: linking has pushed a continuation, or dropped the frame.
            unsafe { vm.process_mut().stack.set_pointer(machine.sp) };
            Flow::Call(function)
        }
        Err(fault) => vm.fault_at(here, fault, None),
    }
}

ops! {
    Call<L: Linkage> { function: Address<Function>, linkage: L }
    run(op, m) {
        op.linkage.link(m, m.after(op));
        Flow::Call(op.function.handle())
    };

    CallExternal<L: Linkage> { entry: Address<FunEntry>, linkage: L }
    run(op, m) {
        op.linkage.link(m, m.after(op));
        Function::bound_to(op.entry.get()).map_or(Flow::Via(on_object::<Unbound>, Ip::of(op.entry.get())), Flow::Call)
    };

    /// `environment` is the register after the arguments.
    CallFun<S: Register, L: Linkage> { fun: S, environment: X, arity: u8, linkage: L }
    run(op, m) {
        if let Some(fun) = m.get(op.fun).as_fun()
            && fun.entry.arity == op.arity
            && let Some(function) = Function::bound_to(fun.entry)
        {
            m.spread(op.environment, fun.environment);
            op.linkage.link(m, m.after(op));
            return Flow::Call(function);
        }
        cold_path();
        Flow::Slow
    }
    slow(op, vm, here) {
        let fun = vm.get(op.fun);
        let callee = vm.fun_callee(fun, op.arity);
        call_found(vm, here, op, op.linkage, callee)
    };

    /// The module and the function are in the registers after the arguments.
    Apply<L: Linkage> { arity: u8, linkage: L }
    slow(op, vm, here) {
        let (module, name) = (vm.x[usize::from(op.arity)], vm.x[usize::from(op.arity) + 1]);
        if !(module.is_atom() && name.is_atom()) {
            vm.push_location(here);
            return Flow::Jump(vm.raise_bad_apply(module, name, op.arity));
        }
        let callee = vm.named_callee((module, name, op.arity));
        call_found(vm, here, op, op.linkage, callee)
    };

    /// A tail call of `erlang:apply/3`.
    EnterApply<L: Linkage> { function: Address<Function>, linkage: L }
    slow(op, vm, here) { call_found(vm, here, op, op.linkage, Ok(op.function.handle())) };

    Return {}
    run(_, m) { Flow::Jump(Ip::from_continuation(m.pop())) };

    Jump { to: Label }
    run(op, _) { Flow::Branch(op.to) };
}
