//! Raising and catching.

use sunbeam_term::{Class, Exception, Term, atom};

use crate::Engine;
use crate::machine::*;

ops! {
    FunctionClause { arity: u8 }
    slow(op, vm, here) {
        let Ok(arguments) = vm.argument_list(op.arity) else { return Flow::Jump(vm.out_of_memory()) };
        let (class, reason, arguments) = (Class::Error, atom::FUNCTION_CLAUSE, Some(arguments));
        vm.raise_at(here, Exception::InCaller { class, reason, arguments, error_info: None })
    };

    Error { reason: Term }
    slow(op, vm, here) { vm.error_at(here, Ok(op.reason)) };

    /// Such as `{badmatch, Value}`.
    TaggedError { tag: Term, value: Value }
    slow(op, vm, here) {
        let value = vm.get(op.value);
        let reason = vm.heap().tuple(&[op.tag, value]);
        vm.error_at(here, reason)
    };

    Try { handler: Label, mark: Y, is_catch: bool }
    run(op, m) {
        m.set(op.mark, m.ip.offset(op.handler.0 as isize).catch_mark(op.is_catch));
        Flow::Next
    };

    /// Passes on an exception that no clause of a `try` took.
    Reraise { captured: Value, reason: Value }
    slow(op, vm, _) {
        let (captured, reason) = (vm.get(op.captured), vm.get(op.reason));
        Flow::Jump(vm.throw(Engine::captured_class(captured), reason, captured))
    };

    /// `erlang:raise/3` with a trace that has not been built.
    RawRaise {}
    slow(_, vm, _) {
        let Some(class) = Class::from_atom(vm.x[0]) else {
            vm.x[0] = atom::BADARG;
            return Flow::Next;
        };
        let Ok(captured) = vm.recapture(class, vm.x[2]) else { return Flow::Jump(vm.out_of_memory()) };
        Flow::Jump(vm.throw(class, vm.x[1], captured))
    };

    BuildTrace {}
    slow(_, vm, _) {
        let Ok(trace) = vm.build_trace(vm.x[0]) else { return Flow::Jump(vm.out_of_memory()) };
        vm.store_built(X::numbered(0), trace, 0)
    };
}
