//! The emulator.

use sunbeam_term::fun::FunEntry;
use sunbeam_term::{Collection, Result, Term};

use crate::native::Native;
use crate::process::Process;
use crate::vm::Vm;

#[derive(Default)]
pub struct State {
    pub backtrace_depth: usize,
}

pub struct Paused;

/// Why the running process left the processor.
#[derive(Clone, Copy)]
pub enum Stop {
    /// Its reductions ran out, or a BIF ended with `Pending::Stop`.
    Preempted,
    /// It is in a `receive`, and has seen all its messages.
    Waiting,
    /// Its function returned, or it called `exit/1`, with nothing to catch that.
    Exited(Term),
    /// An error or throw was not caught. The reason is `{Reason, Trace}`.
    Crashed(Term),
}

impl Vm {
    /// Runs the current process until it stops. The scheduler has set its reductions.
    pub fn run_process(&mut self) -> Stop {
        Stop::Preempted
    }
}

impl Process {
    /// Sets a process with an empty stack to call a function with arguments on its own heap.
    pub fn start_call(&mut self, _entry: &'static FunEntry, _arguments: &[Term]) -> Result<()> {
        Ok(())
    }

    /// The same for a fun of no arguments.
    pub fn start_fun(&mut self, _fun: Term) -> Result<()> {
        Ok(())
    }

    /// Collects a process that is not running.
    pub fn collect(&mut self, _native: &Native, _collection: Collection) -> Result<()> {
        Ok(())
    }
}
