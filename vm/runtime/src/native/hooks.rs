//! What the rest of the runtime asks of the native engine.

use sunbeam_term::{Collector, Term};

use super::Native;
use crate::code::{Function, Module, Position};
use crate::vm::Vm;

impl Native {
    pub fn calls_before_compiling(&self) -> i32 {
        i32::MAX
    }

    /// The continuation that has native frames under it. The `words` below are those after it.
    #[inline(always)]
    pub fn bridge(&self) -> Term {
        Term::NONE
    }

    /// Shows the roots of a run of native frames, and returns how many words it takes.
    pub fn show_roots(&self, _words: &mut [Term], _collector: &mut Collector) -> usize {
        0
    }

    /// Gives `visit` each return address of the run, newest first, until it answers false. Returns
    /// how many words the run takes.
    pub fn return_addresses(&self, _words: &[Term], _visit: &mut dyn FnMut(usize) -> bool) -> usize {
        0
    }

    /// The BEAM frames that a return address stands for, innermost first.
    pub fn positions(&self, _return_address: usize, _visit: &mut dyn FnMut(Position)) {}
}

impl Vm {
    /// A function's heat is used up. Returns whether its `entry` now leads to native code; if not,
    /// its heat has been raised.
    pub fn compile_hot(&mut self, function: &'static Function) -> bool {
        function.heat.set(i32::MAX);
        false
    }

    /// The module is no longer current, or is purged.
    pub fn invalidate_native_code(&mut self, _module: &'static Module) {}

    /// An exception has popped a bridge. Pops the native frames that do not catch it, and turns the
    /// one that does, if any, into emulator frames. Unwinding goes on from the new stack pointer.
    pub fn unwind_native_frames(&mut self) -> sunbeam_term::Result<()> {
        Ok(())
    }
}
