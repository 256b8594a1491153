//! Sending an event to its tracer.

use alloc::vec::Vec;

use sunbeam_term::{Heap, Result, Term, TryVec, atom, external, fallible};

use super::flags::Flags;
use super::session::Tracee;
use crate::code::Position;
use crate::process::build::Build;
use crate::vm::Vm;

const MILLION: i64 = 1_000_000;

/// Makes the parts of an event after its tag, on a scratch heap. They may point at any other.
pub trait Details: FnOnce(&mut Heap) -> Result<Vec<Term>> {}
impl<F: FnOnce(&mut Heap) -> Result<Vec<Term>>> Details for F {}

pub fn just(parts: &[Term]) -> impl Details + Copy {
    move |_: &mut Heap| fallible::copied(parts)
}

pub fn mfa(heap: &mut Heap, (module, name, arity): crate::builtins::Mfa) -> Result {
    (module, name, usize::from(arity)).build(heap)
}

/// Or `otherwise`, for a process that is in no function.
pub fn function_of(heap: &mut Heap, position: Option<Position>, otherwise: Term) -> Result {
    position.map_or(Ok(otherwise), |position| mfa(heap, position.function.mfa()))
}

impl Vm {
    pub(super) fn tracer_exists(&self, tracer: Term) -> bool {
        self.is_alive(tracer) || self.port_is_open(tracer)
    }

    /// A process or port's settings in a session. They lapse with their tracer.
    pub(super) fn tracee(&self, session: usize, who: Term) -> Option<Tracee> {
        let tracee = self.tracing.sessions[session].tracees.get(&who)?;
        self.tracer_exists(tracee.tracer).then_some(*tracee)
    }

    /// The same, if it has any of the flags and is not sensitive.
    pub(super) fn tracee_with(&mut self, session: usize, pid: Term, flags: Flags) -> Option<Tracee> {
        let tracee = self.tracee(session, pid).filter(|tracee| tracee.flags.has(flags))?;
        (!self.process_mut(pid).is_some_and(|process| process.is_sensitive())).then_some(tracee)
    }

    /// Reports in each session where the process has any of the flags.
    pub(super) fn report_all(&mut self, pid: Term, flags: Flags, tag: &str, details: impl Details + Copy) {
        for session in self.tracing.indices() {
            if let Some(tracee) = self.tracee_with(session, pid, flags) {
                self.report(tracee, pid, tag, details);
            }
        }
    }

    /// A tracer hears nothing of itself, nor of an event that there is no memory to describe.
    pub(super) fn report(&mut self, tracee: Tracee, pid: Term, tag: &str, details: impl Details) {
        if tracee.tracer != pid {
            self.report_even_to_self(tracee, pid, tag, details);
        }
    }

    pub(super) fn report_even_to_self(
        &mut self,
        tracee: Tracee,
        pid: Term,
        tag: &str,
        details: impl Details,
    ) {
        self.report_collections();
        let heap = &mut Heap::default();
        _ = details(heap).and_then(|details| self.send_event(heap, tracee, pid, tag, &details));
    }

    fn send_event(
        &mut self,
        heap: &mut Heap,
        tracee: Tracee,
        pid: Term,
        tag: &str,
        details: &[Term],
    ) -> Result<()> {
        let timestamp = self.timestamp(heap, tracee.flags)?;
        let mut fields =
            Vec::from([timestamp.map_or(atom::TRACE, |_| atom::TRACE_TS), pid, tag.build(heap)?]);
        fields.try_append(details)?;
        fields.try_extend(tracee.flags.has(Flags::SCHEDULER_ID).then_some(Term::small(1)))?;
        fields.try_extend(timestamp)?;
        let message = heap.tuple(&fields)?;
        if tracee.tracer.as_port().is_some() {
            self.port_write(tracee.tracer, external::encode(message)?)
        } else {
            self.deliver_untraced(tracee.tracer, message)
        }
    }

    fn timestamp(&mut self, heap: &mut Heap, flags: Flags) -> Result<Option<Term>> {
        let stamp = if flags.has(Flags::TIMESTAMP) {
            let now = self.unique_microseconds();
            (now / MILLION / MILLION, now / MILLION % MILLION, now % MILLION).build(heap)
        } else if flags.has(Flags::STRICT_MONOTONIC_TIMESTAMP) {
            (self.platform.monotonic_time(), self.next_unique_integer()).build(heap)
        } else if flags.has(Flags::MONOTONIC_TIMESTAMP) {
            self.platform.monotonic_time().build(heap)
        } else {
            return Ok(None);
        };
        stamp.map(Some)
    }
}
