//! What the engines ask of the parts above them.
//!
//! Handlers and machine code cannot be generic, and pass one pointer around. So the host begins with its
//! [`Engine`], the one address stands for both, and these rare calls are dispatched dynamically.

use sunbeam_process::SystemStep;
use sunbeam_term::{BifEntry, Fault, Result, Term};

use crate::{Builtin, Engine, FunctionRef, TraceFrame};

/// # Safety
/// The type must be `repr(C)` with an [`Engine`] as its first field, and be the only host in the program.
pub unsafe trait Host: 'static {
    /// Collecting has not freed the bytes that the running process wants, for itself or for a `beneficiary`.
    /// Takes them from whoever is to blame, if that is another, and tells whether to ask again.
    fn take_memory_from_others(&mut self, wanted: usize, beneficiary: Option<Term>) -> bool;

    /// A traced process leaves the processor in the middle of an operation.
    fn trace_yield(&mut self);

    /// A traced function is being called, with its arguments in the X registers. An external call of a function
    /// that has a proxy comes here twice: at the proxy, and then at the function's own head if that is traced.
    fn trace_call(&mut self, function: FunctionRef, is_external: bool, is_head: bool) -> Result<()>;

    /// Makes the `call` of a traced BIF, and gives its value.
    fn watch_bif(&mut self, bif: FunctionRef, call: fn(&mut Engine, FunctionRef) -> Term) -> Term;

    /// A traced process takes the message at its cursor. Native code has its heap meanwhile.
    fn trace_receipt(&mut self);

    /// Its `receive` times out instead.
    fn trace_timeout(&mut self);

    /// A value is returned through a frame of [`Engine::push_trace_frame`].
    fn trace_return(&mut self, frame: TraceFrame, value: Term);

    /// An exception passes through such a frame.
    fn trace_exception(&mut self, frame: TraceFrame, class: Term, reason: Term);
}

impl Engine {
    pub(crate) fn host(&mut self) -> &mut dyn Host {
        // SAFETY: `Engine::new` was promised that this is the start of such a host, and it is reached only as such.
        unsafe { &mut *(self.as_host)(self) }
    }

    /// Like [`Context::pause`], for a step that takes the host.
    #[cold]
    pub fn pause_bif<H: Host>(&mut self, step: SystemStep<H>, state: &[Term]) -> Fault {
        // SAFETY: the host has the engine's address.
        self.system_step = Some(unsafe { core::mem::transmute::<SystemStep<H>, SystemStep<Engine>>(step) });
        self.context().pause(|_, _| Err(Fault::Badarg), state)
    }
}

impl Builtin {
    pub fn of_host<H: Host>(entry: BifEntry<H>) -> Builtin {
        // SAFETY: the host has the engine's address.
        Builtin::System(unsafe { core::mem::transmute::<BifEntry<H>, BifEntry<Engine>>(entry) })
    }
}
