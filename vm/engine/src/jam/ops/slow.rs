//! What the slow halves of instructions have in common. Their operands stay on the stack until they have succeeded,
//! so the heap may be collected at any time.

use sunbeam_term::{Class, Fault, Result, Term};

use crate::exception::plain;
use crate::jam::machine::{FailPoint, Here, Outcome};
use crate::shortage::Shortage;
use crate::yielding::Within;
use crate::{Engine, FunctionRef};

#[inline(always)]
pub fn unless(passed: bool) -> Outcome {
    if passed { Outcome::Next } else { Outcome::Fail }
}

impl Engine {
    /// The word that lies so deep under the top.
    #[inline(always)]
    pub(super) fn operand(&self, depth: usize) -> Term {
        self.process().stack.words()[depth]
    }

    /// Copies the top words to the first X registers, the deepest first.
    #[inline(always)]
    pub(super) fn load_operands(&mut self, count: usize) {
        let words = &self.scheduler.process().stack.words()[..count];
        self.x.iter_mut().zip(words.iter().rev()).for_each(|(x, &word)| *x = word);
    }

    #[inline(always)]
    pub(super) fn discard(&mut self, count: usize) {
        self.process_mut().stack.discard(count);
    }

    /// Replaces the top words by a result, and collects if building that overflowed the heap.
    #[inline(always)]
    pub(super) fn replace(&mut self, count: usize, result: Term) -> Outcome {
        self.discard(count);
        self.process_mut().stack.push(result);
        if self.heap().wants_collection { self.collect_then(0, Outcome::Next) } else { Outcome::Next }
    }

    #[inline(never)]
    pub(super) fn collect_then(&mut self, need: usize, then: Outcome) -> Outcome {
        if self.collect(0, need).is_ok() { self.make_stack_room(then) } else { self.run_out() }
    }

    pub(super) fn make_stack_room(&mut self, then: Outcome) -> Outcome {
        if self.reserve_stack(self.current().greatest_height.into()).is_ok() { then } else { self.run_out() }
    }

    #[cold]
    pub(super) fn run_out(&mut self) -> Outcome {
        Outcome::Leave(self.out_of_memory())
    }

    /// Runs an operation that may yield. `then` acts on its result.
    #[inline(always)]
    pub(super) fn work<T>(
        &mut self,
        operation: impl FnOnce(&mut Engine) -> T,
        then: impl FnOnce(&mut Engine, T) -> Outcome,
    ) -> Outcome {
        match self.at_site(Within::bif(self.current().function), operation) {
            Some(result) => then(self, result),
            None => self.run_out(),
        }
    }

    /// The same for one that builds a term from the top words, which it finds in the X registers. It is repeated
    /// for as long as it is refused memory and room can be made.
    #[inline(always)]
    pub(super) fn build_from<E>(
        &mut self,
        count: usize,
        operation: impl Fn(&mut Engine) -> core::result::Result<Term, E>,
        is_refusal: impl Fn(&E) -> bool,
        failed: impl FnOnce(&mut Engine, E) -> Outcome,
    ) -> Outcome {
        let mut shortage = Shortage::default();
        loop {
            self.load_operands(count);
            return match self.at_site(Within::bif(self.current().function), &operation) {
                Some(Ok(result)) => self.replace(count, result),
                Some(Err(error)) if is_refusal(&error) && self.make_room(&mut shortage, Some(0)) => continue,
                Some(Err(error)) => failed(self, error),
                None => self.run_out(),
            };
        }
    }

    pub(super) fn is_in_guard(&self) -> bool {
        self.jam.registers.fail != FailPoint::NONE
    }

    /// Makes the instruction the newest frame of a stack trace.
    pub(super) fn push_line(&mut self, here: Here) {
        let line = self.current().line_of(here.pc).continuation();
        self.process_mut().stack.push(line);
    }

    /// In a guard it fails instead, unless memory has run out.
    #[cold]
    pub(super) fn fault(&mut self, here: Here, fault: Fault, bif: Option<FunctionRef>) -> Outcome {
        if self.is_in_guard() && fault != Fault::OutOfMemory {
            self.context().pending = None;
            return Outcome::Fail;
        }
        self.push_line(here);
        Outcome::Leave(self.raise_fault(fault, bif))
    }

    #[cold]
    pub(super) fn error(&mut self, here: Here, reason: Result) -> Outcome {
        match reason {
            Ok(_) if self.is_in_guard() => Outcome::Fail,
            Ok(reason) => {
                self.push_line(here);
                Outcome::Leave(self.raise(plain(Class::Error, reason), None))
            }
            Err(fault) => self.fault(here, fault, None),
        }
    }
}
