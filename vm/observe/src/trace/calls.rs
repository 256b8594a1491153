//! Entering a traced function.

use sunbeam_engine::FunctionRef;
use sunbeam_term::build::{Build, List};
use sunbeam_term::{Context, Heap, Result, Term, fallible};

use super::breakpoint::{Key, Tally};
use super::event::{find_tracee, report, tracee_with, tracer_exists};
use super::flags::Flags;
use super::returns::{Purpose, await_return};
use super::saved_calls::{Saved, save};
use super::session::Tracee;
use super::specification::{Specification, run_specification};
use crate::Host;

/// See [`sunbeam_engine::Host::trace_call`].
pub fn trace_call(vm: &mut impl Host, function: FunctionRef, is_external: bool, is_head: bool) -> Result<()> {
    // A send is saved as that.
    if is_external && vm.tracing().is_saving_calls() && function.name.as_atom() != Some("!") {
        save(vm, Saved::Call(function.mfa()));
    }
    vm.tracing().indices().try_for_each(|session| hit(vm, session, function, is_external, is_head))
}

fn hit(
    vm: &mut impl Host,
    session: usize,
    function: FunctionRef,
    is_external: bool,
    is_head: bool,
) -> Result<()> {
    let key = Key::of(function);
    let Some((_, breakpoint)) = vm.tracing_mut().sessions[session].breakpoints.get_mut(&key) else {
        return Ok(());
    };
    let reported = if is_external { breakpoint.global.clone() } else { None };
    if !is_head {
        return reported.map_or(Ok(()), |global| report_call(vm, session, function, &global, None, false));
    }
    Tally::running(&mut breakpoint.count).into_iter().for_each(|count| *count += 1);
    let is_profiled = breakpoint.profiles.iter_mut().any(|profile| Tally::running(profile).is_some());
    let (is_local, meta) = (breakpoint.local.is_some(), breakpoint.meta.clone());
    if let Some(specification) = reported.or(breakpoint.local.clone()) {
        report_call(vm, session, function, &specification, None, is_local)?;
    }
    if let Some((specification, tracer)) = meta {
        if tracer_exists(vm, tracer) {
            report_call(vm, session, function, &specification, Some(tracer), false)?;
        } else if let Some((_, breakpoint)) = vm.tracing_mut().sessions[session].breakpoints.get_mut(&key) {
            breakpoint.meta = Some((specification, Term::NIL));
        }
    }
    if is_profiled { start_measuring(vm, session, function) } else { Ok(()) }
}

/// Where the running process's calls are reported: to a meta tracer, or else as its own flags say.
pub(super) fn call_tracee(vm: &mut impl Host, session: usize, meta_tracer: Option<Term>) -> Option<Tracee> {
    match meta_tracer {
        Some(tracer) => (!vm.process().is_sensitive()).then(|| Tracee::new(Flags::TIMESTAMP, tracer)),
        None => tracee_with(vm, session, vm.pid(), Flags::CALL),
    }
}

fn report_call(
    vm: &mut impl Host,
    session: usize,
    function: FunctionRef,
    specification: &Specification,
    meta_tracer: Option<Term>,
    is_local: bool,
) -> Result<()> {
    let pid = vm.pid();
    let Some(before) = call_tracee(vm, session, meta_tracer).filter(|tracee| tracee.tracer != pid) else {
        return Ok(());
    };
    let (arguments, scratch) = (
        fallible::copied(&vm.engine().x()[..function.arity.into()])?,
        &mut Context::new(pid, Heap::default()),
    );
    let Some(matched) = run_specification(vm, session, specification, scratch, &arguments) else {
        return Ok(());
    };
    // The specification may have changed the flags.
    let tracee = call_tracee(vm, session, meta_tracer).unwrap_or(before);
    if matched.is_reported() && !tracee.flags.has(Flags::SILENT) {
        report(vm, tracee, pid, "call", |heap: &mut Heap| {
            let last = if tracee.flags.has(Flags::ARITY) {
                arguments.len().into()
            } else {
                List(arguments).build(heap)?
            };
            let call = (function.module_name, function.name, last).build(heap)?;
            fallible::collected([call].into_iter().chain(matched.addition()))
        });
    }
    if is_local && tracee.flags.has(Flags::RETURN_TO) {
        await_return(vm, session, Purpose::ReturnTo)?;
    }
    if matched.returns {
        let (function, exceptions) = (function.mfa(), matched.exceptions);
        await_return(vm, session, Purpose::Value { function, meta_tracer, exceptions })?;
    }
    Ok(())
}

fn start_measuring(vm: &mut impl Host, session: usize, function: FunctionRef) -> Result<()> {
    let Some(tracee) = tracee_with(vm, session, vm.pid(), Flags::CALL) else { return Ok(()) };
    await_return(vm, session, Purpose::Measure(tracee.measured))?;
    let (key, (module, name, arity)) = (Key::of(function), function.mfa());
    // A process's first function is charged with the list of its arguments.
    let is_first = tracee.readings == [0; 2] && vm.process().initial_call() == (module, name, arity.into());
    let words = if is_first { (vm.process().words_in_heap() + 2 * usize::from(arity)) as u64 } else { 0 };
    measure(vm, session, Some(key));
    add_to_profiles(vm, session, key, 1, [0, words]);
    Ok(())
}

/// Charges the function that was being measured, and goes on to another.
pub(super) fn measure(vm: &mut impl Host, session: usize, next: Option<Key>) {
    let readings = [vm.platform.monotonic_time(), vm.process().words_allocated() as u64];
    let pid = vm.pid();
    let Some(tracee) = vm.tracing_mut().sessions[session].tracees.get_mut(&pid) else {
        return;
    };
    let before = core::mem::replace(&mut tracee.readings, readings);
    if let Some(key) = core::mem::replace(&mut tracee.measured, next) {
        add_to_profiles(vm, session, key, 0, [0, 1].map(|kind| readings[kind].saturating_sub(before[kind])));
    }
}

pub(super) fn charge_measured(vm: &mut impl Host, session: usize) {
    if let Some(key) = find_tracee(vm, session, vm.pid()).and_then(|tracee| tracee.measured) {
        measure(vm, session, Some(key));
    }
}

/// Leaves out the time that the process has spent waiting. The messages that it has got count when it takes them.
pub(super) fn restart_measuring(vm: &mut impl Host, session: usize) {
    let pid = vm.pid();
    let tracee = vm.tracing_mut().sessions[session].tracees.get_mut(&pid);
    if let Some(key) = tracee.and_then(|tracee| tracee.measured.take()) {
        measure(vm, session, Some(key));
    }
}

fn add_to_profiles(vm: &mut impl Host, session: usize, key: Key, calls: u64, amounts: [u64; 2]) {
    let number = vm.pid().as_pid().unwrap_or_default();
    let Some((_, breakpoint)) = vm.tracing_mut().sessions[session].breakpoints.get_mut(&key) else { return };
    for (profile, amount) in breakpoint.profiles.iter_mut().zip(amounts) {
        let Some(profile) = Tally::running(profile) else { continue };
        // A call that began before a restart is not counted.
        let totals =
            if calls > 0 { Some(profile.entry(number).or_default()) } else { profile.get_mut(&number) };
        totals.into_iter().for_each(|totals| *totals = (totals.0 + calls, totals.1 + amount));
    }
}
