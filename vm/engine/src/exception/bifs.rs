//! The BIFs that raise exceptions.

use sunbeam_term::{Bif, Class, Context, Exception, Heap, Kind, Pending, Result, Term, atom, bifs};

use super::plain;
use crate::Engine;

pub static BIFS: &[Bif<Engine>] = bifs! { Engine;
    erlang {
        "error"/1 => |vm, reason| raise(vm.context(), plain(Class::Error, reason)),
        "error"/2 => |vm, reason, arguments| error(vm, reason, arguments, Term::NIL),
        "error"/3 => error,
        "nif_error"/1 => |vm, reason| raise(vm.context(), plain(Class::Error, reason)),
        "nif_error"/2 => |vm, reason, arguments| error(vm, reason, arguments, Term::NIL),
        "exit"/1 => |vm, reason| raise(vm.context(), plain(Class::Exit, reason)),
        "throw"/1 => |vm, value| raise(vm.context(), plain(Class::Throw, value)),
        "raise"/3 => raise_with_trace,
    }
};

fn raise(context: &mut Context, exception: Exception) -> Result {
    Err(context.end_with(Pending::Raise(exception)))
}

fn error(vm: &mut Engine, reason: Term, arguments: Term, options: Term) -> Result {
    let error_info = options.heads().find_map(|option| match option.as_array() {
        Some([atom::ERROR_INFO, info]) if info.is_map() => Some(info),
        _ => None,
    });
    let arguments = arguments.is_list().then_some(arguments);
    raise(vm.context(), Exception::InCaller { class: Class::Error, reason, arguments, error_info })
}

/// Returns `badarg`, rather than raising it, for a bad class or trace.
fn raise_with_trace(vm: &mut Engine, class: Term, reason: Term, trace: Term) -> Result {
    let is_frame = |frame: Term| match frame.as_tuple() {
        Some(&[fun, _]) => fun.is(Kind::Fun),
        Some(&[fun, _, location]) if fun.is(Kind::Fun) => location.is_list(),
        Some(&[module, function, _]) => module.is_atom() && function.is_atom(),
        Some(&[module, function, _, location]) => {
            module.is_atom() && function.is_atom() && location.is_list()
        }
        _ => false,
    };
    let (Some(class), Ok(true)) =
        (Class::from_atom(class), trace.elements().map(|mut frames| frames.all(is_frame)))
    else {
        return Ok(atom::BADARG);
    };
    let depth = vm.trace_depth();
    let trace = vm.heap().list_with(trace.heads().take(depth), with_location)?;
    raise(vm.context(), Exception::Traced { class, reason, trace })
}

fn with_location(heap: &mut Heap, frame: Term) -> Result {
    match frame.as_tuple() {
        Some(&[fun, arguments]) => heap.tuple(&[fun, arguments, Term::NIL]),
        Some(&[module, function, arguments]) if module.is_atom() => {
            heap.tuple(&[module, function, arguments, Term::NIL])
        }
        _ => Ok(frame),
    }
}
