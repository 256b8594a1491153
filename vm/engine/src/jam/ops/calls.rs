//! Calls and returns. Between two of JAM's functions the arguments stay on the stack. For any other callee, and for a
//! call that is preempted, they move to the X registers.

use sunbeam_term::fun::FunEntry;
use sunbeam_term::{Fault, Result};

use crate::function::Function;
use crate::jam::link::{Detail, Linked, Point};
use crate::jam::machine::*;
use crate::trampolines::Trampolines;
use crate::{Engine, FunctionRef};

pub trait Linkage: 'static {
    const IS_TAIL_CALL: bool;
}

pub struct Body;
pub struct Last;

impl Linkage for Body {
    const IS_TAIL_CALL: bool = false;
}

impl Linkage for Last {
    const IS_TAIL_CALL: bool = true;
}

/// If the call can stay in the machine, this spends its reduction.
#[inline(always)]
fn callee_within(m: &mut Machine, function: Option<FunctionRef>) -> Option<&'static Linked> {
    let (callee, reductions) = (Linked::of(function?)?, &mut m.vm().context().reductions);
    (*reductions > 0).then(|| *reductions -= 1).and(Some(callee))
}

#[inline(always)]
fn point(m: &mut Machine) -> &'static Point {
    let pc = m.pc;
    m.vm().point(pc, 1)
}

#[inline(always)]
fn call_within<L: Linkage>(m: &mut Machine, point: &Point, callee: &'static Linked) -> Flow {
    if L::IS_TAIL_CALL {
        m.enter(callee)
    } else {
        m.call(callee, point.continuation())
    }
    Flow::Jumped
}

impl Engine {
    /// Leaves the function's own continuation on top of the stack.
    #[inline(always)]
    fn pop_frame(&mut self, here: Here) {
        let stack = &mut self.process_mut().stack;
        let continuation = stack.words()[stack.depth() - here.vars];
        stack.discard(stack.depth() + 1 - here.args);
        if continuation != Trampolines::get().leave_jam().continuation() {
            stack.push(continuation);
        }
    }

    #[inline(always)]
    fn pop_arguments_of(&mut self, point: &Point) {
        self.load_operands(point.arguments.into());
        self.discard(point.arguments.into());
    }

    #[inline(always)]
    fn link<L: Linkage>(&mut self, here: Here, point: &Point) {
        if L::IS_TAIL_CALL && !point.keeps_frame {
            self.pop_frame(here)
        } else {
            self.process_mut().stack.push(point.continuation())
        }
    }

    /// A callee that cannot be called leaves this function in the stack trace.
    #[inline(always)]
    fn call_found<L: Linkage>(&mut self, here: Here, point: &Point, callee: Result<FunctionRef>) -> Outcome {
        if callee.is_ok_and(|function| !self.only_raises(function)) {
            self.link::<L>(here, point)
        } else {
            self.link::<Body>(here, point)
        }
        Outcome::Leave(self.call(callee))
    }
}

ops! {
    Static<L: Linkage>
    run(m) {
        let point = point(m);
        let function = match point.detail {
            Detail::Function(function) => Some(function),
            Detail::Entry(entry) => Function::bound_to(entry),
            _ => None,
        };
        callee_within(m, function).map_or(Flow::Slow, |callee| call_within::<L>(m, point, callee))
    }
    => slow(vm, here) {
        let point = vm.point(here.pc, 1);
        vm.pop_arguments_of(point);
        vm.link::<L>(here, point);
        Outcome::Leave(match point.detail {
            Detail::Function(function) => vm.call(Ok(function)),
            Detail::Entry(entry) => vm.call_entry(entry),
            _ => vm.call(Err(Fault::Badarg)),
        })
    };

    ThroughFun<L: Linkage>
    run(m) {
        let point = point(m);
        if let Some(fun) = m.pop().as_fun()
            && fun.entry.arity == point.arguments
            && m.has_room(fun.environment.len())
            && let Some(callee) = callee_within(m, Function::bound_to(fun.entry))
        {
            fun.environment.iter().for_each(|&value| m.push(value));
            return call_within::<L>(m, point, callee);
        }
        Flow::Slow
    }
    => slow(vm, here) {
        let (point, fun) = (vm.point(here.pc, 1), vm.process_mut().stack.pop());
        vm.pop_arguments_of(point);
        let callee = vm.fun_callee(fun, point.arguments);
        vm.call_found::<L>(here, point, callee)
    };

    ByName<L: Linkage>
    run(m) {
        let (point, name, module) = (point(m), m.pop(), m.pop());
        let entry = FunEntry::existing_export(module, name, point.arguments.into());
        callee_within(m, entry.and_then(Function::bound_to)).map_or(Flow::Slow, |callee| call_within::<L>(m, point, callee))
    }
    => slow(vm, here) {
        let (point, name, module) = (vm.point(here.pc, 1), vm.operand(0), vm.operand(1));
        vm.discard(2);
        vm.pop_arguments_of(point);
        if !(module.is_atom() && name.is_atom()) {
            vm.link::<Body>(here, point);
            return Outcome::Leave(vm.raise_bad_apply(module, name, point.arguments));
        }
        let callee = vm.named_callee((module, name, point.arguments));
        vm.call_found::<L>(here, point, callee)
    };

    Ret
    run(m) { if m.return_to_jam() { Flow::Jumped } else { Flow::Slow } }
    => slow(vm, here) {
        vm.x[0] = vm.operand(0);
        vm.pop_frame(here);
        Outcome::Leave(vm.return_address())
    };
}
