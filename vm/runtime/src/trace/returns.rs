//! The frames through which a traced call returns.
//!
//! Each is a trampoline, a catch mark and immediates. So neither the collector nor the unwinder knows of
//! them: an exception is caught here, reported and thrown again.

use sunbeam_term::{Class, Heap, Result, Term, atom};

use super::breakpoint::Key;
use super::event::{function_of, mfa};
use super::flags::Flags;
use crate::builtins::Mfa;
use crate::code::Position;
use crate::emulator::{Ip, Trampolines};
use crate::process::build::Build;
use crate::vm::Vm;

/// The words under the two marks: the session's id, then a purpose.
type Words = [Term; 6];
const FRAME_WORDS: usize = 2 + size_of::<Words>() / size_of::<Term>();
/// How many frames a tail call looks through for one that it can share.
const SHARING_DEPTH: usize = 8;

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
    fn to_words(self, session: Term) -> Words {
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

    fn from_words([_, kind, first, name, arity, tracer]: Words) -> Purpose {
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

fn catch_mark() -> Term {
    Trampolines::get().traced_exception().catch_mark(false)
}

impl Vm {
    /// Pushes a frame, unless this is a tail call and only the final return matters.
    pub(super) fn await_return(&mut self, session: usize, purpose: Purpose) -> Result<()> {
        let (words, stack) = (purpose.to_words(self.tracing.sessions[session].id), &mut self.process.stack);
        let trampoline = Trampolines::get().traced_return().continuation();
        let mut newest =
            stack.words().chunks_exact(FRAME_WORDS).take(SHARING_DEPTH).take_while(|it| it[0] == trampoline);
        if matches!(purpose, Purpose::Value { .. }) || !newest.any(|frame| frame[2..4] == words[..2]) {
            stack.reserve(FRAME_WORDS)?;
            words.into_iter().rev().chain([catch_mark(), trampoline]).for_each(|word| stack.push(word));
        }
        Ok(())
    }

    /// Pops what is left of a frame. `None` if its session has ended.
    fn pop_trace_frame(&mut self) -> Option<(usize, Purpose)> {
        self.process.stack.discard(1);
        let words: Words = core::array::from_fn(|_| self.process.stack.pop());
        let session = self.tracing.sessions.iter().position(|session| session.id == words[0])?;
        Some((session, Purpose::from_words(words)))
    }

    pub fn return_through_trace_frame(&mut self) -> Ip {
        let value = self.x[0];
        match self.pop_trace_frame() {
            Some((session, Purpose::Value { function, meta_tracer, .. })) => {
                self.report_outcome(session, meta_tracer, "return_from", function, value);
            }
            Some((session, Purpose::ReturnTo)) => {
                let caller = self.newest_frame(self.process.pid());
                self.report_return_to(session, caller);
            }
            Some((session, Purpose::Measure(caller))) => self.measure(session, caller),
            None => {}
        }
        self.return_address()
    }

    pub fn unwind_through_trace_frame(&mut self) -> Ip {
        let (mut class, mut reason, captured) = (self.x[0], self.x[1], self.x[2]);
        if class == atom::THROW
            && !self.may_catch()
            && let Ok(uncaught) = self.heap().tuple(&[atom::NOCATCH, reason])
        {
            (class, reason) = (atom::ERROR, uncaught);
        }
        match self.pop_trace_frame() {
            Some((session, Purpose::Value { function, meta_tracer, exceptions: true })) => {
                self.report_outcome(session, meta_tracer, "exception_from", function, (class, reason));
            }
            Some((session, Purpose::ReturnTo)) => {
                self.next_catcher(session)
                    .into_iter()
                    .for_each(|at| self.report_return_to(session, Some(at)));
            }
            Some((session, Purpose::Measure(caller))) => self.measure(session, caller),
            _ => {}
        }
        self.throw(Class::from_atom(class).unwrap_or(Class::Error), reason, captured)
    }

    /// Whether there is any handler but tracing's own, or any native frame, which might have one.
    fn may_catch(&self) -> bool {
        let is_handler = |word: Term| Ip::from_catch_mark(word).is_some() && word != catch_mark();
        self.process.stack.words().iter().rev().any(|&word| is_handler(word) || word == self.native.bridge())
    }

    /// Where the emulator will catch an exception, unless an older frame is to report that.
    fn next_catcher(&self, session: usize) -> Option<Position> {
        let (words, own) =
            (self.process.stack.words(), Purpose::ReturnTo.to_words(self.tracing.sessions[session].id));
        let is_other_trace_frame =
            |at: usize| words[at] == catch_mark() && words.get(at + 1..at + 3) != Some(&own[..2]);
        let mut marks = (0..words.len()).filter(|&at| !is_other_trace_frame(at));
        let (handler, _) = marks.find_map(|at| Ip::from_catch_mark(words[at]))?;
        self.code.position_before(handler.address() + 1)
    }

    fn report_outcome(
        &mut self,
        session: usize,
        meta: Option<Term>,
        tag: &str,
        function: Mfa,
        outcome: impl Build,
    ) {
        if let Some(tracee) =
            self.call_tracee(session, meta).filter(|tracee| !tracee.flags.has(Flags::SILENT))
        {
            self.report(tracee, self.process.pid(), tag, |heap: &mut Heap| {
                Ok([mfa(heap, function)?, outcome.build(heap)?].into())
            });
        }
    }

    fn report_return_to(&mut self, session: usize, caller: Option<Position>) {
        let is_wanted = |flags: Flags| flags.has(Flags::RETURN_TO) && !flags.has(Flags::SILENT);
        if let Some(tracee) = self.call_tracee(session, None).filter(|tracee| is_wanted(tracee.flags)) {
            self.report(tracee, self.process.pid(), "return_to", |heap: &mut Heap| {
                Ok([function_of(heap, caller, atom::UNDEFINED)?].into())
            });
        }
    }
}
