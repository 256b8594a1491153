//! Error reports from the runtime itself.

use alloc::format;

use sunbeam_platform::Stream;
use sunbeam_term::{Heap, Result, Term, atom, node};

use super::abbreviate::abbreviated;
use super::build::{Build, Copied, Map, Text};
use crate::vm::Vm;

impl Vm {
    /// Sends an error report to the system logger.
    pub fn log_error(&mut self, text: &str) {
        if !self.log("~ts~n", |heap| [Text(text)].build(heap)) {
            self.platform.write(Stream::Error, format!("{text}\n").as_bytes());
        }
    }

    #[cold]
    pub(super) fn log_crash(&mut self, reason: Term) {
        let (pid, mut scratch) = (self.process.pid(), Heap::default());
        let reason = abbreviated(&mut scratch, reason).unwrap_or(atom::ENOMEM);
        let is_logged = if node::name() == atom::NONODE {
            self.log("Error in process ~p with exit value:~n~p~n", |heap| {
                [pid, reason].map(Copied).build(heap)
            })
        } else {
            self.log("Error in process ~p on node ~p with exit value:~n~p~n", |heap| {
                [pid, node::name(), reason].map(Copied).build(heap)
            })
        };
        if !is_logged {
            let text = format!("Error in process {pid} with exit value:\n{reason}\n");
            self.platform.write(Stream::Error, text.as_bytes());
        }
    }

    pub(super) fn log_heap_limit(&mut self, limit: usize, size: usize, kill: bool) {
        let format = "Process ~p has outgrown its max_heap_size of ~p words, with ~p (kill: ~p)~n";
        let arguments = [self.process.pid(), limit.into(), size.into(), kill.into()];
        self.log(format, |heap| arguments.build(heap));
    }

    /// The pid or name that reports are sent to.
    pub(super) fn system_logger(&self) -> Term {
        let chosen = self.scheduler.system.flag(atom::SYSTEM_LOGGER);
        chosen.filter(|&logger| logger.is_atom() || self.is_alive(logger)).unwrap_or(atom::LOGGER)
    }

    /// Tells whether the report was dealt with, which it is not before the logger has started.
    fn log(&mut self, format: &str, arguments: impl FnOnce(&mut Heap) -> Result) -> bool {
        let logger = self.system_logger();
        let receiver = self.whereis(logger).unwrap_or(logger);
        let (pid, group_leader, time) =
            (self.process.pid(), self.process.group_leader, self.system_time() / 1000);
        let is_from_process = self.process.status == super::Status::Running && !pid.is_none();
        self.deliver_with(receiver, |heap| {
            let origin = Map(&[("emulator", atom::TRUE), ("tag", atom::ERROR)]).build(heap)?;
            let fields = [
                ("error_logger", origin),
                ("time", time.build(heap)?),
                ("pid", pid),
                ("gl", heap.copy(group_leader)?),
            ];
            let metadata = Map(if is_from_process { &fields } else { &fields[..2] });
            ("log", "error", Text(format), arguments(heap)?, metadata).build(heap)
        });
        logger == atom::UNDEFINED || self.is_alive(receiver)
    }

    /// Unix time in nanoseconds.
    pub fn system_time(&self) -> i64 {
        self.platform.boot_time() + self.platform.monotonic_time() as i64
    }

    #[cold]
    pub(super) fn halt_for_system_process(&self, reason: Term) -> ! {
        let mut scratch = Heap::default();
        let reason = abbreviated(&mut scratch, reason).unwrap_or(atom::ENOMEM);
        self.halt_with_dump(&format!("System process {} terminated: {reason}", self.process.pid()))
    }
}
