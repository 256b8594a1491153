//! Error reports from the runtime itself.

use alloc::format;

use sunbeam_platform::Stream;
use sunbeam_term::build::{Build, Copied, Map, Text};
use sunbeam_term::{Heap, Result, Term, atom, node};

use crate::{Host, Scheduler, Status, abbreviated, deliver_with};

/// Sends an error report to the system logger.
pub fn log_error(vm: &mut impl Host, text: &str) {
    if !log(vm, "~ts~n", |heap| [Text(text)].build(heap)) {
        vm.platform.write(Stream::Error, format!("{text}\n").as_bytes());
    }
}

#[cold]
pub fn log_crash(vm: &mut impl Host, reason: Term) {
    let (pid, mut scratch) = (vm.pid(), Heap::default());
    let reason = abbreviated(&mut scratch, reason).unwrap_or(atom::ENOMEM);
    let is_logged = if node::name() == atom::NONODE {
        log(vm, "Error in process ~p with exit value:~n~p~n", |heap| [pid, reason].map(Copied).build(heap))
    } else {
        log(vm, "Error in process ~p on node ~p with exit value:~n~p~n", |heap| {
            [pid, node::name(), reason].map(Copied).build(heap)
        })
    };
    if !is_logged {
        let text = format!("Error in process {pid} with exit value:\n{reason}\n");
        vm.platform.write(Stream::Error, text.as_bytes());
    }
}

pub(crate) fn log_heap_limit(vm: &mut impl Host, limit: usize, size: usize, kill: bool) {
    let format = "Process ~p has outgrown its max_heap_size of ~p words, with ~p (kill: ~p)~n";
    let arguments = [vm.pid(), limit.into(), size.into(), kill.into()];
    log(vm, format, |heap| arguments.build(heap));
}

/// Tells whether the report was dealt with, which it is not before the logger has started.
fn log(vm: &mut impl Host, format: &str, arguments: impl FnOnce(&mut Heap) -> Result) -> bool {
    let logger = vm.system_logger();
    let receiver = vm.whereis(logger).unwrap_or(logger);
    let (pid, group_leader, time) = (vm.pid(), vm.process().group_leader, vm.system_time() / 1000);
    let is_from_process = vm.process().status() == Status::Running && !pid.is_none();
    deliver_with(vm, receiver, |heap| {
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
    logger == atom::UNDEFINED || vm.is_alive(receiver)
}

#[cold]
pub(crate) fn halt_for_system_process(vm: &mut impl Host, reason: Term) -> ! {
    let mut scratch = Heap::default();
    let reason = abbreviated(&mut scratch, reason).unwrap_or(atom::ENOMEM);
    vm.halt_with_dump(&format!("System process {} terminated: {reason}", vm.pid()))
}

impl Scheduler {
    /// The pid or name that reports are sent to.
    pub fn system_logger(&self) -> Term {
        let chosen = self.system.flag(atom::SYSTEM_LOGGER);
        chosen.filter(|&logger| logger.is_atom() || self.is_alive(logger)).unwrap_or(atom::LOGGER)
    }
}
