//! What processes ask of the parts above them. It is all dispatched statically.

use core::ops::DerefMut;

use sunbeam_term::{Context, Fault, Result, Term};

use crate::{Process, Relations, Scheduler, Start};

/// The rest of a paused BIF that needs more than its own process.
pub type SystemStep<H> = fn(&mut H, &[Term]) -> Result;

/// Whatever holds the [`Scheduler`].
pub trait Host:
    DerefMut<Target = Scheduler> + AsMut<Context> + PortEvents + NodeEvents + TraceEvents + Sized + 'static
{
    /// Sets a process with an empty stack to make a call, whose terms are on its own heap.
    fn begin(process: &mut Process, start: Start) -> Result<()>;

    /// Like [`Context::pause`], for a step that takes the host.
    fn pause_bif(&mut self, step: SystemStep<Self>, state: &[Term]) -> Fault;

    /// Collects every process but the running one, which may yield.
    ///
    /// # Safety
    /// The caller may hold no term of their heaps.
    unsafe fn collect_others(&mut self) -> Result<()>;

    /// Whether `erl_eval` is matching a message for the process, which runs Erlang code in the middle of a `receive`.
    fn is_evaluating_receive(&self, pid: Term) -> bool;

    /// Ends the node as ERTS does when it cannot go on.
    fn halt_with_dump(&mut self, slogan: &str) -> !;
}

/// Signals whose receiver is a port.
pub trait PortEvents {
    /// `None` unless the port is open.
    fn port_relations(&mut self, port: Term) -> Option<&mut Relations>;

    /// `Port ! Message`.
    fn port_signal(&mut self, port: Term, message: Term) -> Result;

    fn port_exit_signal(&mut self, port: Term, from: Term, reason: Term, is_link: bool);

    /// The memory that the ports of a process hold.
    fn port_bytes_owned_by(&self, pid: Term) -> usize;

    /// The process is being killed for lack of memory.
    fn close_ports_owned_by(&mut self, pid: Term);
}

/// Signals whose receiver is on another node.
pub trait NodeEvents {
    /// `To ! Message`.
    fn send_remotely(&mut self, node: Term, to: Term, message: Term) -> Result;

    /// Ends the monitor whose reference has this number.
    fn demonitor_remotely(&mut self, connection: usize, number: u64);

    /// A process that was told to [take the slow exit](Process::take_slow_exit) has exited.
    fn leave_distribution(&mut self, pid: Term, reason: Term);
}

/// What happens to a traced process.
pub trait TraceEvents {
    /// The runtime has put a message in its mailbox.
    fn trace_delivery(&mut self, pid: Term);

    /// Its newest message has moved to this place.
    fn trace_overtaking(&mut self, pid: Term, place: usize);

    /// Its `receive` has timed out.
    fn trace_timeout(&mut self, pid: Term);

    /// It outlives the process or port that it was linked to.
    fn trace_unlink(&mut self, pid: Term, gone: Term);

    /// The running process has left the table, and still has its name and links.
    fn trace_exit(&mut self, reason: Term);

    /// It has told its links too.
    fn end_tracing(&mut self);
}
