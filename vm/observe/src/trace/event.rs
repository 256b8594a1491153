//! Sending an event to its tracer.

use alloc::vec::Vec;

use sunbeam_code::Mfa;
use sunbeam_engine::Position;
use sunbeam_io as io;
use sunbeam_term::build::Build;
use sunbeam_term::{Heap, Result, Term, TryVec, atom, external, fallible};

use super::flags::Flags;
use super::report_collections;
use super::session::Tracee;
use crate::Host;

const MILLION: i64 = 1_000_000;

/// Makes the parts of an event after its tag, on a scratch heap. They may point at any other.
pub trait Details: FnOnce(&mut Heap) -> Result<Vec<Term>> {}
impl<F: FnOnce(&mut Heap) -> Result<Vec<Term>>> Details for F {}

pub fn just(parts: &[Term]) -> impl Details + Copy {
    move |_: &mut Heap| fallible::copied(parts)
}

pub fn mfa(heap: &mut Heap, (module, name, arity): Mfa) -> Result {
    (module, name, usize::from(arity)).build(heap)
}

/// `{Module, Function, Arity}` of a position, or `otherwise` if there is none.
pub fn function_of(heap: &mut Heap, position: Option<Position>, otherwise: Term) -> Result {
    position.map_or(Ok(otherwise), |position| mfa(heap, position.function.mfa()))
}

pub(super) fn tracer_exists(vm: &impl Host, tracer: Term) -> bool {
    vm.is_alive(tracer) || vm.io().port_is_open(tracer)
}

/// A process or port's settings in a session. They lapse with their tracer.
pub(super) fn find_tracee(vm: &impl Host, session: usize, who: Term) -> Option<Tracee> {
    let tracee = vm.tracing().sessions[session].tracees.get(&who)?;
    tracer_exists(vm, tracee.tracer).then_some(*tracee)
}

/// Like [`find_tracee`], if the process has any of the flags and is not sensitive.
pub(super) fn tracee_with(vm: &mut impl Host, session: usize, pid: Term, flags: Flags) -> Option<Tracee> {
    let tracee = find_tracee(vm, session, pid).filter(|tracee| tracee.flags.has(flags))?;
    (!vm.lookup_mut(pid).is_some_and(|process| process.is_sensitive())).then_some(tracee)
}

/// Reports in each session where the process has any of the flags.
pub(super) fn report_all(
    vm: &mut impl Host,
    pid: Term,
    flags: Flags,
    tag: &str,
    details: impl Details + Copy,
) {
    for session in vm.tracing().indices() {
        if let Some(tracee) = tracee_with(vm, session, pid, flags) {
            report(vm, tracee, pid, tag, details);
        }
    }
}

/// A tracer hears nothing of itself, nor of an event that there is no memory to describe.
pub(super) fn report(vm: &mut impl Host, tracee: Tracee, pid: Term, tag: &str, details: impl Details) {
    if tracee.tracer != pid {
        report_even_to_self(vm, tracee, pid, tag, details);
    }
}

pub(super) fn report_even_to_self(
    vm: &mut impl Host,
    tracee: Tracee,
    pid: Term,
    tag: &str,
    details: impl Details,
) {
    report_collections(vm);
    let heap = &mut Heap::default();
    _ = details(heap).and_then(|details| send_event(vm, heap, tracee, pid, tag, &details));
}

fn send_event(
    vm: &mut impl Host,
    heap: &mut Heap,
    tracee: Tracee,
    pid: Term,
    tag: &str,
    details: &[Term],
) -> Result<()> {
    let timestamp = make_timestamp(vm, heap, tracee.flags)?;
    let mut fields = Vec::from([timestamp.map_or(atom::TRACE, |_| atom::TRACE_TS), pid, tag.build(heap)?]);
    fields.try_append(details)?;
    fields.try_extend(tracee.flags.has(Flags::SCHEDULER_ID).then_some(Term::small(1)))?;
    fields.try_extend(timestamp)?;
    deliver(vm, tracee.tracer, heap.tuple(&fields)?)
}

pub(super) fn deliver(vm: &mut impl Host, tracer: Term, message: Term) -> Result<()> {
    if tracer.as_port().is_some() {
        io::port_write(vm, tracer, external::encode(message)?)
    } else {
        vm.deliver_untraced(tracer, message)
    }
}

pub(super) fn make_timestamp(vm: &mut impl Host, heap: &mut Heap, flags: Flags) -> Result<Option<Term>> {
    let stamp = if flags.has(Flags::TIMESTAMP) {
        let now = vm.unique_microseconds();
        (now / MILLION / MILLION, now / MILLION % MILLION, now % MILLION).build(heap)
    } else if flags.has(Flags::STRICT_MONOTONIC_TIMESTAMP) {
        (vm.platform.monotonic_time(), vm.next_unique_integer()).build(heap)
    } else if flags.has(Flags::MONOTONIC_TIMESTAMP) {
        vm.platform.monotonic_time().build(heap)
    } else {
        return Ok(None);
    };
    stamp.map(Some)
}
