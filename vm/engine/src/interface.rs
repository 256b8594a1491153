//! What the rest of this crate asks of an engine.
//!
//! The engines share a process's stack, which is a sequence of *runs* of frames. The newest is the emulator's,
//! though it may be empty, and from there they alternate. Each engine reads only its own runs.

use sunbeam_process::Cover;
use sunbeam_term::{Collector, Result, Term};

use crate::machine::Ip;
use crate::{Engine, FunctionRef, ModuleRef, Position};

pub trait Executor {
    /// The instruction at which to go on with a call of the function, whose arguments are in the X registers.
    /// An engine that has no code for it leaves it to the emulator.
    fn enter(vm: &mut Engine, function: FunctionRef) -> Ip;

    /// Reads the start of `words`, which lies in one of its runs, and tells how many words that takes.
    fn frame(&self, words: &[Term]) -> (Frame, usize);

    /// If that part has a handler: whether the innermost is of a `catch`, and not of a `try`.
    fn handler(&self, words: &[Term]) -> Option<bool>;

    /// The BEAM frames that one of its return addresses stands for, innermost first. It has none if its code is gone.
    fn positions(&self, return_address: usize, visit: &mut dyn FnMut(Position));

    /// Shows the roots of the run that `words` start with, and tells how many words it takes.
    fn show_roots(&self, words: &mut [Term], collector: &mut Collector) -> usize;

    /// Pops a few frames of the newest run, for an exception.
    fn unwind(vm: &mut Engine) -> Result<Unwound>;

    /// If the running operation was called from its code, and may yield there: the innermost function, unless the
    /// stack will show it, and what makes the stack whole.
    fn place_of_operation(vm: &Engine) -> Option<(Option<FunctionRef>, Cover)>;

    /// Calls by name no longer lead to the module's functions.
    fn unbind(vm: &mut Engine, module: ModuleRef);

    /// Drops all that it has of a purged module, unless a stack still needs some. Tells whether it did.
    fn forget(vm: &mut Engine, module: ModuleRef) -> bool;
}

pub enum Frame {
    ReturnsTo(usize),
    /// Words that no stack trace shows.
    Other,
    RunEnds,
}

pub enum Unwound {
    /// The newest frame has this handler, of a `catch` if true and else of a `try`.
    Caught(Ip, bool),
    /// The same, for a native frame that goes on at its handler if it is returned to with no term.
    Lands(bool),
    /// There are more frames in the run.
    Partly,
    /// What is on top now is for the other engine to unwind.
    RunEnded,
    StackEnded,
}
