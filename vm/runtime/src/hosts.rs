//! Every call from a part to one above it. Each part names what it needs in a trait, and the VM passes it on.

use alloc::string::String;

use sunbeam_distribution::{self as distribution, Child, Distribution, SendOptions};
use sunbeam_engine::{self as engine, Engine, FunctionRef, TraceFrame};
use sunbeam_io::{self as io, Io};
use sunbeam_observe::system_monitor::{self, Monitor};
use sunbeam_observe::trace::{self, Tracing};
use sunbeam_observe::{self as observe, post_mortem};
use sunbeam_process::{self as process, Process, Relations, Scheduler, Start, SystemStep};
use sunbeam_term::{Context, Fault, Result, Term, atom};

use crate::vm::Vm;

impl process::Host for Vm {
    #[inline(always)]
    fn begin(process: &mut Process, start: Start) -> Result<()> {
        engine::begin(process, start)
    }

    fn pause_bif(&mut self, step: SystemStep<Vm>, state: &[Term]) -> Fault {
        self.engine.pause_bif(step, state)
    }

    unsafe fn collect_others(&mut self) -> Result<()> {
        // SAFETY: as the caller promises.
        unsafe { self.engine.collect_others(true) }
    }

    fn is_evaluating_receive(&self, pid: Term) -> bool {
        /// Patterns and guards that nest deeper than this are not written by hand.
        const DEEPEST: usize = 256;
        let frames = self.engine.frames_of(pid, DEEPEST);
        frames.is_err()
            || frames.iter().flatten().any(|it| it.function.module_name.as_atom() == Some("prim_eval"))
    }

    fn halt_with_dump(&mut self, slogan: &str) -> ! {
        post_mortem::halt_with_dump(self, slogan)
    }
}

impl process::PortEvents for Vm {
    fn port_relations(&mut self, port: Term) -> Option<&mut Relations> {
        self.io.port_relations(port)
    }

    fn port_signal(&mut self, port: Term, message: Term) -> Result {
        io::port_signal(self, port, message, message)
    }

    fn port_exit_signal(&mut self, port: Term, from: Term, reason: Term, is_link: bool) {
        io::port_exit_signal(self, port, from, reason, is_link);
    }

    fn port_bytes_owned_by(&self, pid: Term) -> usize {
        self.port_charges().filter(|&(owner, _)| owner == pid).map(|(_, bytes)| bytes).sum()
    }

    fn close_ports_owned_by(&mut self, pid: Term) {
        io::close_ports_owned_by(self, pid);
    }
}

impl process::NodeEvents for Vm {
    fn send_remotely(&mut self, node: Term, to: Term, message: Term) -> Result {
        distribution::send_remotely(self, node, to, message, SendOptions::DEFAULT, message)
    }

    fn demonitor_remotely(&mut self, connection: usize, number: u64) {
        distribution::demonitor_remotely(self, connection, number);
    }

    fn leave_distribution(&mut self, pid: Term, reason: Term) {
        distribution::leave_distribution(self, pid, reason);
    }
}

impl process::TraceEvents for Vm {
    fn trace_delivery(&mut self, pid: Term) {
        trace::trace_delivery(self, pid);
    }

    fn trace_overtaking(&mut self, pid: Term, place: usize) {
        trace::sequential::note_overtaking(self, pid, place);
    }

    fn trace_timeout(&mut self, pid: Term) {
        trace::trace_arrival(self, pid, atom::UNDEFINED, atom::TIMEOUT);
    }

    fn trace_unlink(&mut self, pid: Term, gone: Term) {
        trace::report_process(self, pid, "getting_unlinked", gone);
    }

    fn trace_exit(&mut self, reason: Term) {
        trace::trace_exit(self, reason);
    }

    fn end_tracing(&mut self) {
        trace::end_tracing(self);
    }
}

impl io::Host for Vm {
    #[inline(always)]
    fn io(&self) -> &Io<Vm> {
        &self.io
    }

    #[inline(always)]
    fn io_mut(&mut self) -> &mut Io<Vm> {
        &mut self.io
    }

    #[inline(always)]
    fn io_and_context(&mut self) -> (&mut Io<Vm>, &mut Context) {
        (&mut self.io, self.engine.context())
    }

    #[inline]
    fn take_distribution_input(&mut self, port: Term, packet: &[u8]) -> bool {
        self.distribution
            .node_controlled_by(port)
            .map(|node| distribution::receive_packet(self, node, packet))
            .is_some()
    }

    #[inline]
    fn note_port_polling(&mut self, starts: bool) {
        self.engine.note_port_polling(starts);
    }

    fn port_closed(&mut self, port: Term, reason: Term) {
        distribution::controller_gone(self, port, reason);
    }
}

impl distribution::Host for Vm {
    #[inline(always)]
    fn distribution(&self) -> &Distribution {
        &self.distribution
    }

    #[inline(always)]
    fn distribution_mut(&mut self) -> &mut Distribution {
        &mut self.distribution
    }

    #[inline(always)]
    fn distribution_and_scheduler(&mut self) -> (&mut Distribution, &mut Scheduler) {
        (&mut self.distribution, &mut self.engine.scheduler)
    }

    fn spawn_for_another_node(
        &mut self,
        leader: Term,
        call: [Term; 3],
        options: Term,
    ) -> Result<Option<Child>> {
        crate::bifs::spawn_for_another_node(self, leader, call, options)
    }

    fn report_busy_connection(&mut self, sender: Term, controller: Term) {
        system_monitor::report_busy_connection(self, sender, controller);
    }
}

// SAFETY: the VM is `repr(C)` and begins with its engine, and `boot` makes the only one.
unsafe impl engine::Host for Vm {
    fn take_memory_from_others(&mut self, wanted: usize, beneficiary: Option<Term>) -> bool {
        self.blame_for_refusal(wanted, beneficiary)
    }

    fn trace_yield(&mut self) {
        trace::trace_turn_end(self);
    }

    fn trace_call(&mut self, function: FunctionRef, is_external: bool, is_head: bool) -> Result<()> {
        trace::trace_call(self, function, is_external, is_head)
    }

    fn watch_bif(&mut self, bif: FunctionRef, call: fn(&mut Engine, FunctionRef) -> Term) -> Term {
        trace::watch(self, bif, |vm| call(&mut vm.engine, bif))
    }

    fn trace_receipt(&mut self) {
        trace::trace_receipt(self);
    }

    fn trace_timeout(&mut self) {
        trace::trace_timeout(self);
    }

    fn trace_return(&mut self, frame: TraceFrame, value: Term) {
        trace::trace_return(self, frame, value);
    }

    fn trace_exception(&mut self, frame: TraceFrame, class: Term, reason: Term) {
        trace::trace_exception(self, frame, class, reason);
    }
}

impl observe::Host for Vm {
    #[inline(always)]
    fn engine(&self) -> &Engine {
        &self.engine
    }

    #[inline(always)]
    fn engine_mut(&mut self) -> &mut Engine {
        &mut self.engine
    }

    #[inline(always)]
    fn tracing(&self) -> &Tracing {
        &self.tracing
    }

    #[inline(always)]
    fn tracing_mut(&mut self) -> &mut Tracing {
        &mut self.tracing
    }

    #[inline(always)]
    fn system_monitors(&mut self) -> &mut alloc::vec::Vec<Monitor> {
        &mut self.system_monitors
    }

    fn system_version(&self) -> String {
        crate::bifs::system_version(self.options)
    }
}
