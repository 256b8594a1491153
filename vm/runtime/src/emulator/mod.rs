//! The emulator: direct-threaded code, made from a function's BEAM code when it is first called.

mod bif_call;
mod call;
mod fusion;
mod machine;
mod ops;
mod record;
mod site;
mod stepping;
mod suspend;
mod threaded;
#[expect(clippy::disallowed_methods, reason = "translating makes sure of its room first")]
mod translate;

pub use bif_call::{Paused, SystemStep};
pub use call::{BIFS, first_head};
pub use machine::{Handler, Instruction, Ip, is_continuation};
pub use record::Callees;
pub use site::Site;
pub use stepping::Step;
use sunbeam_term::Term;
pub use suspend::Trampolines;
pub use threaded::{Threaded, feedback};
#[cfg(test)]
pub use translate::Buffers as Translations;
pub use translate::{INSTRUCTIONS_PER_REDUCTION, has_room, translation_work};

use crate::code::Function;
use crate::vm::Vm;

pub struct State {
    /// Extra X registers, for operands that an operation has no form for.
    scratch: [Term; 3],
    site: Site,
    /// The values of an operation that takes a list.
    gathered: alloc::vec::Vec<Term>,
    /// The bitstring that old code is filling in, and how many of its bits are done.
    unfilled: (Term, usize),
    pub stop: Stop,
    /// Where a BIF that ended with `hand_over_to` goes on.
    hand_over: Option<&'static Function>,
    /// What takes the place of the continuation of a BIF that ended with `pause_bif`.
    system_step: Option<SystemStep>,
    pub backtrace_depth: usize,
    translator: alloc::boxed::Box<translate::UnderWay>,
}

impl Default for State {
    fn default() -> State {
        suspend::set_trampolines();
        State {
            scratch: [Term::NIL; 3],
            site: Site::NONE,
            gathered: Default::default(),
            unfilled: (Term::NIL, 0),
            stop: Stop::Preempted,
            hand_over: None,
            system_step: None,
            backtrace_depth: 8,
            translator: Default::default(),
        }
    }
}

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
    OutOfMemory,
}

impl Vm {
    /// Runs the current process until it stops. The scheduler has set its reductions.
    #[inline(always)]
    pub fn run_process(&mut self) -> Stop {
        machine::resume(self);
        self.engine.stop
    }

    /// Pops the continuation on top of the stack.
    #[inline(always)]
    pub fn return_address(&mut self) -> Ip {
        Ip::from_continuation(self.process.stack.pop())
    }

    /// The instruction that returns to the scheduler.
    #[inline(always)]
    pub fn stop(&mut self, stop: Stop) -> Ip {
        self.engine.stop = stop;
        Trampolines::get().leave()
    }

    /// The running process has asked for more memory than there is. It ends, unless it asked for another.
    #[cold]
    pub fn out_of_memory(&mut self) -> Ip {
        self.fail_request().unwrap_or_else(|| self.stop(Stop::OutOfMemory))
    }
}
