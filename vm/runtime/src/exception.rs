//! Stack traces.

use sunbeam_term::{Heap, Result, Term};

use crate::native::Native;
use crate::stack::Stack;

/// A function on a stack.
#[derive(Clone, Copy)]
pub struct Frame;

/// The newest `depth` frames of a stack whose top is a continuation, as it is inside any BIF.
pub fn frames(_native: &Native, _stack: &Stack, _depth: usize) -> alloc::vec::Vec<Frame> {
    alloc::vec::Vec::new()
}

impl Frame {
    pub fn mfa(&self) -> crate::builtins::Mfa {
        (Term::NIL, Term::NIL, 0)
    }

    /// `{Module, Function, Arity, Location}`.
    pub fn to_term(self, _heap: &mut Heap) -> Result {
        Ok(Term::NIL)
    }
}
