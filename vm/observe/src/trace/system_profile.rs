//! `erlang:system_profile`: when processes become runnable, and when the scheduler sleeps.
//!
//! While it is on, the run queue is compared after each turn with what it was before. While it is off, it costs nothing.

use alloc::vec::Vec;
use core::sync::atomic::Ordering::Relaxed;

use sunbeam_platform::ATTENTION;
use sunbeam_process::Status;
use sunbeam_term::build::{Build, List, name};
use sunbeam_term::{Bif, Heap, OrBadarg, OwnedTerm, Result, Term, atom, bifs, fallible};

use super::event::{deliver, make_timestamp, mfa, tracer_exists};
use super::flags::Flags;
use super::processes::current_function;
use crate::Host;

pub const fn bifs<H: Host>() -> &'static [Bif<H>] {
    bifs! { H: Host;
        erlang {
            "system_profile"/0 => settings,
            "system_profile"/2 => change,
        }
    }
}

/// Ports do their work in the turns of others, so the last two have no events.
const KINDS: [&str; 4] = ["scheduler", "runnable_procs", "runnable_ports", "exclusive"];
const SCHEDULER: usize = 0;
const PROCESSES: usize = 1;

pub struct Profile {
    profiler: Term,
    /// Which of the [`KINDS`] are chosen.
    kinds: [bool; KINDS.len()],
    clock: Flags,
    /// In order of their words.
    runnable: Vec<Term>,
}

fn current(vm: &impl Host) -> Option<&Profile> {
    vm.tracing().profile.as_ref().filter(|profile| tracer_exists(vm, profile.profiler))
}

fn settings(vm: &mut impl Host) -> Result {
    let Some(&Profile { profiler, kinds, .. }) = current(vm) else { return Ok(atom::UNDEFINED) };
    let chosen = KINDS.into_iter().zip(kinds).filter_map(|(kind, is_chosen)| is_chosen.then_some(kind));
    (profiler, List(chosen)).build(vm.heap())
}

/// Returns the old settings.
fn change(vm: &mut impl Host, profiler: Term, options: Term) -> Result {
    let old = settings(vm)?;
    if profiler == atom::UNDEFINED || options.is_nil() {
        vm.tracing_mut().profile = None;
        return Ok(old);
    }
    tracer_exists(vm, profiler).or_badarg()?;
    let (mut kinds, mut clock) = ([false; KINDS.len()], Flags::TIMESTAMP);
    for option in options.elements()? {
        match KINDS.iter().position(|&kind| kind == name(option)) {
            Some(kind) => kinds[kind] = true,
            None => {
                clock = Flags::named(option).filter(|_| name(option).ends_with("timestamp")).or_badarg()?
            }
        }
    }
    let runnable = runnable(vm, profiler)?;
    vm.tracing_mut().profile = Some(Profile { profiler, kinds, clock, runnable });
    ATTENTION.store(true, Relaxed);
    Ok(old)
}

fn runnable(vm: &impl Host, profiler: Term) -> Result<Vec<Term>> {
    let is_ready =
        |pid| vm.lookup(pid).is_some_and(|it| matches!(it.status(), Status::Queued | Status::Running));
    let mut pids = fallible::collected(vm.runnable().filter(|&pid| pid != profiler && is_ready(pid)))?;
    pids.sort_unstable_by_key(|pid| pid.raw());
    pids.dedup();
    Ok(pids)
}

/// Reports on the turn that has just ended, and asks to be called again after the next.
#[inline]
pub fn report_runnable(vm: &mut impl Host) {
    if vm.tracing().profile.is_some() {
        _ = compare_runnable(vm);
    }
}

#[inline(never)]
fn compare_runnable(vm: &mut impl Host) -> Option<()> {
    let &Profile { profiler, clock, .. } = current(vm).filter(|profile| profile.kinds[PROCESSES])?;
    let now = runnable(vm, profiler).ok()?;
    let before = core::mem::take(&mut vm.tracing_mut().profile.as_mut()?.runnable);
    for (activity, these, those) in [("active", &now, &before), ("inactive", &before, &now)] {
        for &pid in these.iter().filter(|pid| those.binary_search_by_key(&pid.raw(), |it| it.raw()).is_err())
        {
            let heap = &mut Heap::default();
            let place = current_function(vm, pid).map_or(Ok(Term::small(0)), |place| mfa(heap, place));
            let event = place
                .and_then(|place| ("profile", pid, activity, place, stamp(vm, heap, clock)?).build(heap));
            _ = event.and_then(|event| deliver(vm, profiler, event));
        }
    }
    if vm.has_queued() {
        ATTENTION.store(true, Relaxed);
    }
    vm.tracing_mut().profile.as_mut().map(|profile| profile.runnable = now)
}

/// Has the scheduler `sleep`. The event of that waits until it wakes, since it would keep it awake.
#[inline]
pub fn report_sleep<H: Host>(vm: &mut H, sleep: impl FnOnce(&mut H)) {
    let asleep = vm.tracing().profile.is_some().then(|| scheduler_event(vm, "inactive", 0)).flatten();
    sleep(vm);
    for (profiler, event) in
        asleep.map(|asleep| [Some(asleep), scheduler_event(vm, "active", 1)]).into_iter().flatten().flatten()
    {
        _ = deliver(vm, profiler, event.term());
    }
}

#[inline(never)]
fn scheduler_event(vm: &mut impl Host, activity: &str, awake: usize) -> Option<(Term, OwnedTerm)> {
    let &Profile { profiler, clock, .. } = current(vm).filter(|profile| profile.kinds[SCHEDULER])?;
    let heap = &mut Heap::default();
    let [tag, kind, activity] = ["profile", "scheduler", activity].map(atom::intern);
    let parts =
        [tag.ok()?, kind.ok()?, Term::small(1), activity.ok()?, awake.into(), stamp(vm, heap, clock).ok()?];
    Some((profiler, heap.tuple(&parts).and_then(OwnedTerm::new).ok()?))
}

fn stamp(vm: &mut impl Host, heap: &mut Heap, clock: Flags) -> Result {
    make_timestamp(vm, heap, clock)?.or_badarg()
}
