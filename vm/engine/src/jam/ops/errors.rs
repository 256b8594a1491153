//! Raising and catching.

use sunbeam_term::{Class, Exception, Term, atom};

use crate::Engine;
use crate::jam::link::Detail;
use crate::jam::machine::*;
use crate::machine::Ip;

ops! {
    PushCatch run(m) {
        let pc = m.pc;
        let point = m.vm().point(pc, 3);
        *m.variable(pc.short(1)) = Ip::of(point).catch_mark(matches!(point.detail, Detail::Mark { is_catch: true, .. }));
        Flow::Next
    };

    PopCatch run(m) {
        *m.variable(m.pc.short(1)) = Term::NIL;
        Flow::Next
    };

    Error => slow(vm, here) { vm.error(here, Ok(vm.operand(0))) };

    FunctionClause => slow(vm, here) {
        let (function, above) = (vm.current(), vm.process().stack.depth() - here.vars);
        vm.discard(above);
        let arguments = vm.process().stack.words()[1..=function.arity.into()].iter().rev().copied();
        let arguments = sunbeam_term::fallible::collected(arguments).and_then(|all| vm.heap().list(all));
        let Ok(arguments) = arguments else { return vm.run_out() };
        vm.process_mut().stack.push(function.points[0].continuation());
        let (class, reason, arguments) = (Class::Error, atom::FUNCTION_CLAUSE, Some(arguments));
        Outcome::Leave(vm.raise(Exception::InCaller { class, reason, arguments, error_info: None }, None))
    };

    Reraise => slow(vm, _) {
        let (captured, reason) = (vm.operand(1), vm.operand(0));
        Outcome::Leave(vm.throw(Engine::captured_class(captured), reason, captured))
    };

    RawRaise => slow(vm, _) {
        let Some(class) = Class::from_atom(vm.operand(2)) else { return vm.replace(3, atom::BADARG) };
        let Ok(captured) = vm.recapture(class, vm.operand(0)) else { return vm.run_out() };
        Outcome::Leave(vm.throw(class, vm.operand(1), captured))
    };

    BuildTrace => slow(vm, _) {
        let Ok(trace) = vm.build_trace(vm.operand(0)) else { return vm.run_out() };
        vm.replace(1, trace)
    };
}
