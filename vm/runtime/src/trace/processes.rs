//! Choosing the processes to trace, and the events of their lives.

use alloc::vec::Vec;

use sunbeam_term::{Bif, Fault, Heap, OrBadarg, Result, Term, TryVec, atom, bifs};

use super::event::{just, mfa};
use super::flags::Flags;
use super::session::{LEGACY, Tracee};
use crate::process::build::{Build, name};
use crate::process::{Collected, take_traced_collections};
use crate::vm::Vm;

pub static BIFS: &[Bif<Vm>] = bifs! { Vm;
    erts_internal {
        "trace"/3 => |vm, who, on, flags| trace(vm, LEGACY, who, on, flags),
        "trace"/4 => |vm, session, who, on, flags| vm.session(session).and_then(|it| trace(vm, it, who, on, flags)),
    }
};

/// Returns how many were chosen.
fn trace(vm: &mut Vm, session: usize, who: Term, on: Term, flags: Term) -> Result {
    let own_tracer = vm.tracing.sessions[session].tracer;
    let parsed = Flags::parse(flags).filter(|(_, tracer)| tracer.is_none() || own_tracer.is_none());
    let (flags, tracer) = parsed.ok_or_else(|| vm.context().badarg_because(atom::BADOPT))?;
    let on = on.as_bool().or_badarg()?;
    let tracer = own_tracer.or(tracer).or(on.then_some(vm.process.pid()));
    tracer.is_none_or(|tracer| vm.tracer_exists(tracer) || own_tracer.is_some()).or_badarg()?;
    let (add, remove) = if on { (flags, Flags::NONE) } else { (Flags::NONE, flags) };
    let count = if who.is_atom() {
        trace_many(vm, session, name(who), Change { add, remove, tracer })?
    } else {
        vm.tracer_exists(who).or_badarg()?;
        if !vm.change_tracee(session, who, Change { add, remove, tracer }) {
            vm.log_error("can only have one tracer per process\n");
            return Err(Fault::Badarg);
        }
        1
    };
    vm.refresh_watching();
    Ok(count.into())
}

fn trace_many(vm: &mut Vm, session: usize, which: &str, change: Change) -> Result<usize> {
    let (age, kind) = match which {
        "all" => ("", ""),
        "new" | "existing" => (which, ""),
        "processes" | "ports" => ("", which),
        _ => which
            .split_once('_')
            .filter(|&split| matches!(split, ("new" | "existing", "processes" | "ports")))
            .or_badarg()?,
    };
    let mut existing = Vec::new();
    let (processes, ports) = (vm.process_ids()?, vm.port_ids()?);
    let settings = &mut vm.tracing.sessions[session];
    for (other_kind, ids, new) in
        [("ports", processes, &mut settings.new_processes), ("processes", ports, &mut settings.new_ports)]
    {
        if kind != other_kind && age != "existing" {
            *new = change.applied_to(*new);
        }
        if kind != other_kind && age != "new" {
            existing.try_extend(ids)?;
        }
    }
    Ok(existing.into_iter().filter(|&who| vm.change_tracee(session, who, change)).count())
}

#[derive(Clone, Copy)]
pub struct Change {
    pub add: Flags,
    pub remove: Flags,
    /// `None` keeps the tracer that there is.
    pub tracer: Option<Term>,
}

impl Change {
    fn applied_to(self, before: Option<Tracee>) -> Option<Tracee> {
        let mut tracee = before.or(self.tracer.map(|tracer| Tracee::new(Flags::NONE, tracer)))?;
        tracee.flags = tracee.flags.without(self.remove).with(self.add);
        tracee.tracer = self.tracer.unwrap_or(tracee.tracer);
        (tracee.flags != Flags::NONE).then_some(tracee)
    }
}

impl Vm {
    /// Fails if it has another tracer, or there is no memory.
    pub(super) fn change_tracee(&mut self, session: usize, who: Term, change: Change) -> bool {
        let before = self.tracee(session, who);
        let tracees = &mut self.tracing.sessions[session].tracees;
        let has_other_tracer =
            before.zip(change.tracer).is_some_and(|(before, tracer)| before.tracer != tracer);
        if has_other_tracer || tracees.try_reserve(1).is_err() {
            return false;
        }
        match change.applied_to(before) {
            Some(tracee) => tracees.insert(who, tracee),
            None => tracees.remove(&who),
        };
        self.refresh_tracee(who);
        true
    }

    pub(super) fn refresh_tracee(&mut self, pid: Term) {
        let is_traced = self.tracing.sessions.iter().any(|session| session.tracees.contains_key(&pid));
        self.process_mut(pid).into_iter().for_each(|process| process.set_traced(is_traced));
    }

    /// What `process_info(Pid, trace)` gives.
    pub fn trace_bits(&self, pid: Term) -> usize {
        let tracees = self.tracing.indices().filter_map(|session| self.tracee(session, pid));
        tracees.fold(Flags::NONE, |all, tracee| all.with(tracee.flags)).0 as usize
    }

    /// The traced process is about to run.
    #[cold]
    pub fn trace_turn_start(&mut self) {
        self.end_abandoned_sessions();
        let pid = self.process.pid();
        for session in self.tracing.indices() {
            if self.tracee(session, pid).is_none()
                && self.tracing.sessions[session].tracees.remove(&pid).is_some()
            {
                self.refresh_tracee(pid);
                self.refresh_watching();
            }
        }
        self.report_scheduling("in");
        self.tracing.indices().for_each(|session| self.restart_measuring(session));
    }

    /// It has left the processor, and has not exited.
    #[cold]
    pub fn trace_turn_end(&mut self) {
        self.tracing.indices().for_each(|session| self.charge_measured(session));
        self.report_scheduling("out");
    }

    fn report_scheduling(&mut self, tag: &str) {
        let (pid, flags) = (self.process.pid(), Flags::RUNNING.with(Flags::RUNNING_PROCS));
        if Flags(self.trace_bits(pid) as u32).has(flags) {
            let place = self.current_function(pid);
            self.report_all(pid, flags, tag, |heap: &mut Heap| {
                Ok([place.map_or(Ok(Term::small(0)), |place| mfa(heap, place))?].into())
            });
        }
    }

    fn current_function(&mut self, pid: Term) -> Option<crate::builtins::Mfa> {
        let newest = self.newest_frame(pid).map(|frame| frame.function.mfa());
        newest.or_else(|| self.process_mut(pid)?.pending_call())
    }

    /// The traced process has left the table, and still has its name and links.
    #[cold]
    pub fn trace_exit(&mut self, reason: Term) {
        let pid = self.process.pid();
        self.report_collections();
        self.report_all(pid, Flags::PROCS, "exit", just(&[reason]));
        if let Some(name) = self.process.relations().name() {
            self.report_process(pid, "unregister", name);
        }
        self.report_all(pid, Flags::EXITING, "out_exited", just(&[Term::small(0)]));
        self.tracing.sessions.iter_mut().for_each(|session| _ = session.tracees.remove(&pid));
        self.refresh_watching();
    }

    #[cold]
    pub fn report_process(&mut self, pid: Term, tag: &str, detail: Term) {
        self.report_all(pid, Flags::PROCS, tag, just(&[detail]));
    }

    /// A collection cannot send, so it leaves a note for the next event or the scheduler.
    pub fn report_collections(&mut self) {
        for Collected { pid, before, after, stack } in take_traced_collections() {
            let is_major = after.minor_collections == 0;
            let tags = if is_major {
                ["gc_major_start", "gc_major_end"]
            } else {
                ["gc_minor_start", "gc_minor_end"]
            };
            let freed =
                (before.young_used + before.old_used).saturating_sub(after.young_used + after.old_used);
            for (tag, usage, words) in [(tags[0], before, 0), (tags[1], after, freed)] {
                let sizes = [
                    ("wordsize", words),
                    ("old_heap_block_size", usage.old_size),
                    ("heap_block_size", usage.young_size),
                    ("mbuf_size", 0),
                    ("recent_size", 0),
                    ("stack_size", stack),
                    ("old_heap_size", usage.old_used),
                    ("heap_size", usage.young_used),
                    ("bin_vheap_size", 0),
                    ("bin_vheap_block_size", 0),
                    ("bin_old_vheap_size", 0),
                    ("bin_old_vheap_block_size", 0),
                ];
                self.report_all(pid, Flags::GARBAGE_COLLECTION, tag, |heap: &mut Heap| {
                    Ok([sizes.build(heap)?].into())
                });
            }
        }
    }
}
