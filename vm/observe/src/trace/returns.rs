//! What the [frame](TraceFrame) of a traced call says: the id of its session, and then a purpose.

use sunbeam_code::Mfa;
use sunbeam_engine::{Position, TraceFrame};
use sunbeam_term::build::Build;
use sunbeam_term::{Heap, Result, Term, atom};

use super::breakpoint::Key;
use super::calls::{call_tracee, measure};
use super::event::{function_of, mfa, report};
use super::flags::Flags;
use crate::Host;

#[derive(Clone, Copy)]
pub enum Purpose {
    ReturnTo,
    /// Goes back to measuring this function.
    Measure(Option<Key>),
    Value {
        function: Mfa,
        meta_tracer: Option<Term>,
        exceptions: bool,
    },
}

impl Purpose {
    fn to_words(self, session: Term) -> TraceFrame {
        const NIL: Term = Term::NIL;
        match self {
            Purpose::ReturnTo => [session, Term::small(0), NIL, NIL, NIL, NIL],
            Purpose::Measure(key) => {
                [session, Term::small(1), key.map_or(NIL, |key| key.0.into()), NIL, NIL, NIL]
            }
            Purpose::Value { function: (module, name, arity), meta_tracer, exceptions } => [
                session,
                exceptions.into(),
                module,
                name,
                usize::from(arity).into(),
                meta_tracer.unwrap_or(NIL),
            ],
        }
    }

    fn from_words([_, kind, first, name, arity, tracer]: TraceFrame) -> Purpose {
        match kind.as_bool() {
            None if kind == Term::small(0) => Purpose::ReturnTo,
            None => Purpose::Measure(first.as_usize().map(Key)),
            Some(exceptions) => {
                let function = (first, name, arity.as_usize().unwrap_or_default() as u8);
                Purpose::Value { function, meta_tracer: (!tracer.is_nil()).then_some(tracer), exceptions }
            }
        }
    }
}

/// Pushes a frame, unless this is a tail call and only the final return matters.
pub(super) fn await_return(vm: &mut impl Host, session: usize, purpose: Purpose) -> Result<()> {
    let frame = purpose.to_words(vm.tracing().sessions[session].id);
    vm.engine_mut().push_trace_frame(frame, !matches!(purpose, Purpose::Value { .. }))
}

/// `None` if its session has ended.
fn read_frame(vm: &impl Host, frame: TraceFrame) -> Option<(usize, Purpose)> {
    let session = vm.tracing().sessions.iter().position(|session| session.id == frame[0])?;
    Some((session, Purpose::from_words(frame)))
}

pub fn trace_return(vm: &mut impl Host, frame: TraceFrame, value: Term) {
    match read_frame(vm, frame) {
        Some((session, Purpose::Value { function, meta_tracer, .. })) => {
            report_outcome(vm, session, meta_tracer, "return_from", function, value);
        }
        Some((session, Purpose::ReturnTo)) => {
            let caller = vm.engine().newest_frame(vm.pid());
            report_return_to(vm, session, caller);
        }
        Some((session, Purpose::Measure(caller))) => measure(vm, session, caller),
        None => {}
    }
}

pub fn trace_exception(vm: &mut impl Host, frame: TraceFrame, class: Term, reason: Term) {
    match read_frame(vm, frame) {
        Some((session, Purpose::Value { function, meta_tracer, exceptions: true })) => {
            report_outcome(vm, session, meta_tracer, "exception_from", function, (class, reason));
        }
        Some((session, Purpose::ReturnTo)) => {
            vm.engine()
                .next_catcher(frame)
                .into_iter()
                .for_each(|at| report_return_to(vm, session, Some(at)));
        }
        Some((session, Purpose::Measure(caller))) => measure(vm, session, caller),
        _ => {}
    }
}

fn report_outcome(
    vm: &mut impl Host,
    session: usize,
    meta: Option<Term>,
    tag: &str,
    function: Mfa,
    outcome: impl Build,
) {
    if let Some(tracee) = call_tracee(vm, session, meta).filter(|tracee| !tracee.flags.has(Flags::SILENT)) {
        report(vm, tracee, vm.pid(), tag, |heap: &mut Heap| {
            Ok([mfa(heap, function)?, outcome.build(heap)?].into())
        });
    }
}

fn report_return_to(vm: &mut impl Host, session: usize, caller: Option<Position>) {
    let is_wanted = |flags: Flags| flags.has(Flags::RETURN_TO) && !flags.has(Flags::SILENT);
    if let Some(tracee) = call_tracee(vm, session, None).filter(|tracee| is_wanted(tracee.flags)) {
        report(vm, tracee, vm.pid(), "return_to", |heap: &mut Heap| {
            Ok([function_of(heap, caller, atom::UNDEFINED)?].into())
        });
    }
}
