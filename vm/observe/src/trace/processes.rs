//! Choosing the processes to trace, and the events of their lives.

use alloc::vec::Vec;

use sunbeam_code::Mfa;
use sunbeam_engine::pending_call;
use sunbeam_process::{self as process, Collected};
use sunbeam_term::build::{Build, name};
use sunbeam_term::{Bif, Fault, Heap, OrBadarg, Result, Term, TryVec, atom, bifs, fallible};

use super::calls::{charge_measured, restart_measuring};
use super::event::{find_tracee, just, mfa, report_all, tracer_exists};
use super::flags::Flags;
use super::session::{LEGACY, Tracee, session_index};
use super::watched::refresh_watching;
use super::{end_abandoned_sessions, sequential};
use crate::Host;

pub const fn bifs<H: Host>() -> &'static [Bif<H>] {
    bifs! { H: Host;
        erts_internal {
            "trace"/3 => |vm, who, on, flags| trace(vm, LEGACY, who, on, flags),
            "trace"/4 => |vm, session, who, on, flags| session_index(vm, session).and_then(|it| trace(vm, it, who, on, flags)),
        }
    }
}

/// Returns how many were chosen.
fn trace(vm: &mut impl Host, session: usize, who: Term, on: Term, flags: Term) -> Result {
    report_collections(vm);
    let own_tracer = vm.tracing().sessions[session].tracer;
    let parsed = Flags::parse(flags).filter(|(_, tracer)| tracer.is_none() || own_tracer.is_none());
    let (flags, tracer) = parsed.ok_or_else(|| vm.context().badarg_because(atom::BADOPT))?;
    let on = on.as_bool().or_badarg()?;
    let tracer = own_tracer.or(tracer).or(on.then_some(vm.pid()));
    tracer.is_none_or(|tracer| tracer_exists(vm, tracer) || own_tracer.is_some()).or_badarg()?;
    let (add, remove) = if on { (flags, Flags::NONE) } else { (Flags::NONE, flags) };
    let count = if who.is_atom() {
        trace_many(vm, session, name(who), Change { add, remove, tracer })?
    } else {
        tracer_exists(vm, who).or_badarg()?;
        if !change_tracee(vm, session, who, Change { add, remove, tracer }) {
            process::log_error(vm, "can only have one tracer per process\n");
            return Err(Fault::Badarg);
        }
        1
    };
    refresh_watching(vm);
    Ok(count.into())
}

fn trace_many(vm: &mut impl Host, session: usize, which: &str, change: Change) -> Result<usize> {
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
    let (processes, ports) = (vm.process_ids()?, vm.io().port_ids()?);
    let settings = &mut vm.tracing_mut().sessions[session];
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
    Ok(existing.into_iter().filter(|&who| change_tracee(vm, session, who, change)).count())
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

/// Fails if it has another tracer, or there is no memory.
pub(super) fn change_tracee(vm: &mut impl Host, session: usize, who: Term, change: Change) -> bool {
    let before = find_tracee(vm, session, who);
    let tracees = &mut vm.tracing_mut().sessions[session].tracees;
    let has_other_tracer = before.zip(change.tracer).is_some_and(|(before, tracer)| before.tracer != tracer);
    if has_other_tracer || tracees.try_reserve(1).is_err() {
        return false;
    }
    match change.applied_to(before) {
        Some(tracee) => tracees.insert(who, tracee),
        None => tracees.remove(&who),
    };
    refresh_tracee(vm, who);
    true
}

pub(super) fn refresh_tracee(vm: &mut impl Host, pid: Term) {
    let is_traced = vm.tracing().sessions.iter().any(|session| session.tracees.contains_key(&pid))
        || vm.tracing().sequential.follows(pid)
        || vm.tracing().saved_calls.contains_key(&pid);
    vm.lookup_mut(pid).into_iter().for_each(|process| process.set_traced(is_traced));
}

/// What `process_info(Pid, trace)` gives.
pub fn trace_bits(vm: &impl Host, pid: Term) -> usize {
    let tracees = vm.tracing().indices().filter_map(|session| find_tracee(vm, session, pid));
    tracees.fold(Flags::NONE, |all, tracee| all.with(tracee.flags)).0 as usize
}

/// The traced process is about to run.
#[cold]
pub fn trace_turn_start(vm: &mut impl Host) {
    end_abandoned_sessions(vm);
    let pid = vm.pid();
    for session in vm.tracing().indices() {
        if find_tracee(vm, session, pid).is_none()
            && vm.tracing_mut().sessions[session].tracees.remove(&pid).is_some()
        {
            refresh_tracee(vm, pid);
            refresh_watching(vm);
        }
    }
    report_scheduling(vm, "in");
    vm.tracing().indices().for_each(|session| restart_measuring(vm, session));
}

/// It has left the processor, and has not exited.
#[cold]
pub fn trace_turn_end(vm: &mut impl Host) {
    vm.tracing().indices().for_each(|session| charge_measured(vm, session));
    report_scheduling(vm, "out");
}

fn report_scheduling(vm: &mut impl Host, tag: &str) {
    let (pid, flags) = (vm.pid(), Flags::RUNNING.with(Flags::RUNNING_PROCS));
    if Flags(trace_bits(vm, pid) as u32).has(flags) {
        let place = current_function(vm, pid);
        report_all(vm, pid, flags, tag, |heap: &mut Heap| {
            Ok([place.map_or(Ok(Term::small(0)), |place| mfa(heap, place))?].into())
        });
    }
}

pub(super) fn current_function(vm: &mut impl Host, pid: Term) -> Option<Mfa> {
    let newest = vm.engine().newest_frame(pid).map(|frame| frame.function.mfa());
    newest.or_else(|| pending_call(vm.lookup(pid)?))
}

/// The traced process has left the table, and still has its name and links.
#[cold]
pub fn trace_exit(vm: &mut impl Host, reason: Term) {
    let pid = vm.pid();
    report_collections(vm);
    report_all(vm, pid, Flags::PROCS, "exit", just(&[reason]));
    if let Some(name) = vm.process().relations.name() {
        report_process(vm, pid, "unregister", name);
    }
    report_all(vm, pid, Flags::EXITING, "out_exited", just(&[Term::small(0)]));
    vm.tracing_mut().sessions.iter_mut().for_each(|session| _ = session.tracees.remove(&pid));
    let links = fallible::collected(vm.process().links()).unwrap_or_default();
    links.into_iter().for_each(|other| sequential::expect_exit_signal(vm, other));
}

#[cold]
pub fn end_tracing(vm: &mut impl Host) {
    let pid = vm.pid();
    vm.tracing_mut().sequential.forget(pid);
    _ = super::save_calls(vm, pid, 0);
    refresh_watching(vm);
}

#[cold]
pub fn report_process(vm: &mut impl Host, pid: Term, tag: &str, detail: Term) {
    report_all(vm, pid, Flags::PROCS, tag, just(&[detail]));
}

/// A collection cannot send, nor can a `receive`, so each leaves a note for the next event or the scheduler.
pub fn report_collections(vm: &mut impl Host) {
    sequential::report_sequences(vm);
    for Collected { pid, before, after, stack } in vm.take_traced_collections() {
        let is_major = after.minor_collections == 0;
        let tags =
            if is_major { ["gc_major_start", "gc_major_end"] } else { ["gc_minor_start", "gc_minor_end"] };
        let freed = (before.young_used + before.old_used).saturating_sub(after.young_used + after.old_used);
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
            report_all(vm, pid, Flags::GARBAGE_COLLECTION, tag, |heap: &mut Heap| {
                Ok([sizes.build(heap)?].into())
            });
        }
    }
}
