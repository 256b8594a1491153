//! The state of all engines, and running a process.

use core::ops::{Deref, DerefMut};

use sunbeam_code::Mfa;
use sunbeam_process::{Scheduler, SystemStep};
use sunbeam_term::{Context, Term};

use crate::emulator::Emulator;
use crate::jam::Jam;
use crate::machine::{self, Ip};
use crate::native::Native;
use crate::options::Options;
use crate::trampolines::{Trampolines, set_trampolines};
use crate::{Builtin, Code, FunctionRef, Host, Probes};

const REGISTERS: usize = sunbeam_beam::REGISTERS as usize;

/// The registers, the processes whose turns use them, and the code. Hot fields come first, within reach of a
/// 13-bit offset.
#[repr(C)]
pub struct Engine {
    pub scheduler: Scheduler,
    pub(crate) stop: Stop,
    /// Where a BIF that ended with `hand_over_to` goes on.
    pub(crate) hand_over: Option<FunctionRef>,
    /// What takes the place of the continuation of a BIF that ended with `pause_bif`.
    pub(crate) system_step: Option<SystemStep<Engine>>,
    pub backtrace_depth: usize,
    pub probes: Probes,
    pub(crate) emulator: Emulator,
    pub(crate) native: Native,
    pub(crate) jam: Jam,
    pub(crate) x: [Term; REGISTERS],
    pub(crate) floats: [f64; REGISTERS],
    pub code: Code,
    pub(crate) options: Options,
    pub(crate) as_host: fn(*mut Engine) -> *mut dyn Host,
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

impl Engine {
    /// # Safety
    /// The result must become the first field of an `H` before it is used, and stay there.
    pub unsafe fn new<H: Host>(
        scheduler: Scheduler,
        builtins: impl Iterator<Item = (Mfa, Builtin)>,
    ) -> Engine {
        set_trampolines();
        let options = Options::new(scheduler.options);
        Engine {
            stop: Stop::Preempted,
            hand_over: None,
            system_step: None,
            backtrace_depth: 8,
            probes: Probes::default(),
            emulator: Emulator::default(),
            native: Native::new(&options, scheduler.platform.memory_use().total),
            jam: Jam::default(),
            x: [Term::NIL; REGISTERS],
            floats: [0.0; REGISTERS],
            code: Code::new(builtins, options.omits_lines),
            options,
            as_host: |engine| engine.cast::<H>(),
            scheduler,
        }
    }

    /// The X registers. Only the arguments of the call that is being made are sure to be good. A BIF gets copies
    /// of its arguments, since nothing can point into the registers while it has the engine:
    ///
    /// ```compile_fail,E0502
    /// # use {sunbeam_engine::Engine, sunbeam_term::Term};
    /// fn call(engine: &mut Engine, bif: fn(&mut Engine, &[Term])) {
    ///     bif(engine, engine.x());
    /// }
    /// ```
    #[inline]
    pub fn x(&self) -> &[Term] {
        &self.x
    }

    /// The memory that code takes in all its forms.
    pub fn code_bytes(&self) -> usize {
        self.code.bytes() + self.threaded_bytes() + self.native.bytes()
    }

    /// The memory that threaded code takes, and JAM's.
    pub fn threaded_bytes(&self) -> usize {
        self.emulator.bytes() + self.jam.bytes()
    }

    /// Why the last process to leave the processor did so.
    pub fn last_stop(&self) -> Stop {
        self.stop
    }

    /// Runs the chosen process until it stops.
    ///
    /// # Safety
    /// Its turn must have been started, and the caller may hold no term of any heap.
    #[inline(always)]
    pub unsafe fn run_process(&mut self) -> Stop {
        machine::resume(self);
        self.stop
    }

    /// Pops the continuation on top of the stack.
    #[inline(always)]
    pub(crate) fn return_address(&mut self) -> Ip {
        // SAFETY: the oldest word of a running process's stack leads to its exit, which does not return.
        Ip::from_continuation(unsafe { self.process_mut().stack.pop_unchecked() })
    }

    /// The instruction that returns to the scheduler.
    #[inline(always)]
    pub(crate) fn stop(&mut self, stop: Stop) -> Ip {
        self.stop = stop;
        Trampolines::get().leave()
    }

    /// The running process has asked for more memory than there is. It ends, unless it asked for another.
    #[cold]
    pub(crate) fn out_of_memory(&mut self) -> Ip {
        self.fail_request().unwrap_or_else(|| self.stop(Stop::OutOfMemory))
    }
}

impl Deref for Engine {
    type Target = Scheduler;

    #[inline(always)]
    fn deref(&self) -> &Scheduler {
        &self.scheduler
    }
}

impl DerefMut for Engine {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut Scheduler {
        &mut self.scheduler
    }
}

impl AsMut<Context> for Engine {
    #[inline(always)]
    fn as_mut(&mut self) -> &mut Context {
        self.context()
    }
}
