//! Raising and catching exceptions.

mod bifs;
mod services;
mod trace;
mod walk;

pub use bifs::BIFS;

use sunbeam_term::{Class, Exception, Fault, Pending, Result, Term, atom};

use crate::emulator::Emulator;
use crate::interface::{Executor, Unwound};
use crate::machine::Ip;
use crate::native::Native;
use crate::{Engine, FunctionRef, Stop};

/// Of unwinding one, on average over native runs and single frames.
const INSTRUCTIONS_PER_FRAME: usize = 256;

/// An exception whose trace starts at the caller and says no more.
pub fn plain(class: Class, reason: Term) -> Exception {
    Exception::InCaller { class, reason, arguments: None, error_info: None }
}

/// Each method expects the continuation of the function at fault on top of the stack, and the
/// arguments of the `bif` that failed in the X registers. It gives the instruction to go on with.
impl Engine {
    #[cold]
    pub(crate) fn raise_fault(&mut self, fault: Fault, bif: Option<FunctionRef>) -> Ip {
        let in_bif = |reason| Exception::InBif { reason, cause: None };
        let exception = match fault {
            Fault::Badarg => in_bif(atom::BADARG),
            Fault::Badarith => in_bif(atom::BADARITH),
            Fault::SystemLimit => in_bif(atom::SYSTEM_LIMIT),
            Fault::OutOfMemory => return self.out_of_memory(),
            Fault::Pending => match self.context().pending.take().map(|pending| *pending) {
                Some(Pending::Raise(exception)) => exception,
                // Only damaged code calls a BIF that can pause as a guard.
                _ => in_bif(atom::BADARG),
            },
        };
        self.raise(exception, bif)
    }

    #[cold]
    pub(crate) fn raise(&mut self, exception: Exception, bif: Option<FunctionRef>) -> Ip {
        let (class, reason) = match exception {
            Exception::InBif { reason, .. } => (Class::Error, reason),
            Exception::InCaller { class, reason, .. } | Exception::Traced { class, reason, .. } => {
                (class, reason)
            }
        };
        // `catch` gives the value of a throw, and no trace.
        if class == Class::Throw && walk::catch_is_near(self, self.process().stack.words()) {
            return self.throw(class, reason, Term::NIL);
        }
        match self.capture_trace(class, exception, bif) {
            Ok(captured) => self.throw(class, reason, captured),
            Err(_) => self.out_of_memory(),
        }
    }

    /// Raises with a trace that has been captured already.
    pub(crate) fn throw(&mut self, class: Class, reason: Term, captured: Term) -> Ip {
        self.unwind(class, reason, captured).unwrap_or_else(|_| self.out_of_memory())
    }

    fn unwind(&mut self, class: Class, reason: Term, captured: Term) -> Result<Ip> {
        let Some((handler, is_catch)) = self.pop_to_handler()? else {
            return self.uncaught(class, reason, captured).map(|stop| self.stop(stop));
        };
        let live = if is_catch {
            self.x[0] = match class {
                Class::Throw => reason,
                Class::Exit => self.heap().tuple(&[atom::EXIT_TAG, reason])?,
                Class::Error => {
                    let traced = self.with_trace(reason, captured)?;
                    self.heap().tuple(&[atom::EXIT_TAG, traced])?
                }
            };
            1
        } else {
            self.x[..3].copy_from_slice(&[class.to_atom(), reason, captured]);
            3
        };
        if self.heap().wants_collection {
            self.collect(live, 0)?;
        }
        Ok(handler.unwrap_or_else(|| {
            (self.x[0], self.x[1], self.x[2], self.x[3]) = (Term::NONE, self.x[0], self.x[1], self.x[2]);
            self.return_address()
        }))
    }

    /// Pops frames until the newest holds a catch mark. Gives its handler, unless that is native, and whether it is of
    /// a `catch`.
    fn pop_to_handler(&mut self) -> Result<Option<(Option<Ip>, bool)>> {
        const FRAMES_PER_STEP: usize = 64;
        for frames in 1_usize.. {
            if frames.is_multiple_of(FRAMES_PER_STEP) {
                self.pay_and_yield(FRAMES_PER_STEP * INSTRUCTIONS_PER_FRAME)?;
            }
            let unwound = match Emulator::unwind(self)? {
                Unwound::RunEnded => Native::unwind(self)?,
                other => other,
            };
            match unwound {
                Unwound::Caught(handler, is_catch) => return Ok(Some((Some(handler), is_catch))),
                Unwound::Lands(is_catch) => return Ok(Some((None, is_catch))),
                Unwound::Partly | Unwound::RunEnded => {}
                Unwound::StackEnded => break,
            }
        }
        Ok(None)
    }

    fn uncaught(&mut self, class: Class, reason: Term, captured: Term) -> Result<Stop> {
        let reason = match class {
            Class::Exit => return Ok(Stop::Exited(reason)),
            Class::Throw => self.heap().tuple(&[atom::NOCATCH, reason])?,
            Class::Error => reason,
        };
        self.with_trace(reason, captured).map(Stop::Crashed)
    }

    fn with_trace(&mut self, reason: Term, captured: Term) -> Result {
        let trace = self.build_trace(captured)?;
        self.heap().tuple(&[reason, trace])
    }
}
