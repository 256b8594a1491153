//! `trace_info`.

use alloc::vec::Vec;

use sunbeam_term::build::{Build, List, name};
use sunbeam_term::release::{self, Feature};
use sunbeam_term::{Bif, Fault, Heap, OrBadarg, Pending, Result, Term, TryVec, atom, bifs};

use super::breakpoint::{Breakpoint, Key, MEMORY, TIME};
use super::calls::charge_measured;
use super::end_abandoned_sessions;
use super::event::{find_tracee, tracer_exists};
use super::session::{LEGACY, Tracee, session_index};
use super::specification::Specification;
use crate::{Host, system_monitor};

pub const fn bifs<H: Host>() -> &'static [Bif<H>] {
    bifs! { H: Host;
        erlang {
            "trace_info"/2 => |vm, subject, item| info(vm, LEGACY, subject, item),
        }
        erts_internal {
            "trace_info"/3 => |vm, session, subject, item| match (name(session), item) {
                ("any", atom::SESSION) => sessions(vm, subject),
                (_, atom::ALL) if name(subject) == "system" && release::has(Feature::SessionMonitors) => {
                    let monitor = system_monitor::get_of_session(vm, session)?;
                    (subject, monitor.as_array().map_or(Term::NIL, |[_, options]| options)).build(vm.heap())
                }
                _ => session_index(vm, session).and_then(|session| info(vm, session, subject, item)),
            },
        }
    }
}

const FUNCTION_ITEMS: [&str; 7] =
    ["traced", "match_spec", "meta", "meta_match_spec", "call_memory", "call_time", "call_count"];

const PROFILES: [&str; 2] = ["call_memory", "call_time"];

/// What one session says of something.
enum Setting {
    Gone,
    Tracee(Option<Tracee>),
    NoFunction,
    /// A breakpoint, and whether it belongs to a function rather than to `on_load`.
    Breakpoint(Breakpoint, bool),
    Messages(Option<Specification>),
}

fn setting(vm: &mut impl Host, session: usize, subject: Term) -> Result<Setting> {
    let settings = &vm.tracing().sessions[session];
    let live =
        |tracee: Option<Tracee>| Setting::Tracee(tracee.filter(|tracee| tracer_exists(vm, tracee.tracer)));
    Ok(match (name(subject), subject.as_array()) {
        ("new" | "new_processes", _) => live(settings.new_processes),
        ("new_ports", _) => live(settings.new_ports),
        ("on_load", _) => Setting::Breakpoint(settings.on_load.clone(), false),
        ("send", _) => Setting::Messages(settings.sends.clone()),
        ("receive", _) => Setting::Messages(settings.receives.clone()),
        (_, Some([module, name, arity])) if module.is_atom() && name.is_atom() && arity.is_small() => {
            let arity = arity.as_usize().and_then(|arity| u8::try_from(arity).ok());
            let function = arity.and_then(|arity| vm.engine().code.current(module)?.find(name, arity));
            function.map_or(Setting::NoFunction, |function| {
                let found = settings.breakpoints.get(&Key::of(vm.engine().canonical(function)));
                Setting::Breakpoint(found.map(|(_, breakpoint)| breakpoint.clone()).unwrap_or_default(), true)
            })
        }
        _ if tracer_exists(vm, subject) => Setting::Tracee(find_tracee(vm, session, subject)),
        _ if subject.as_pid().or(subject.as_port()).is_some() => Setting::Gone,
        _ => return Err(vm.context().badarg_because(atom::BADOPT)),
    })
}

fn info(vm: &mut impl Host, session: usize, subject: Term, item: Term) -> Result {
    // The caller's own time so far counts.
    charge_measured(vm, session);
    let (setting, heap) = (setting(vm, session, subject)?, vm.heap());
    let value = match (setting, name(item)) {
        (Setting::Gone, "flags" | "tracer") => return Ok(atom::UNDEFINED),
        (Setting::Tracee(tracee), "flags") => {
            List(tracee.into_iter().flat_map(|it| it.flags.names())).build(heap)?
        }
        (Setting::Tracee(tracee), "tracer") => tracee.map_or(Term::NIL, |tracee| tracee.tracer),
        (Setting::Messages(Some(specification)), "match_spec") if !specification.is_trivial() => {
            specification.source(heap)?
        }
        (Setting::Messages(specification), "match_spec") => specification.is_some().into(),
        (Setting::NoFunction, item) if item == "all" || FUNCTION_ITEMS.contains(&item) => atom::UNDEFINED,
        (Setting::Breakpoint(breakpoint, _), "all") if breakpoint.is_empty() => atom::FALSE,
        (Setting::Breakpoint(breakpoint, is_actual), "all") => heap.list_with(
            FUNCTION_ITEMS.into_iter().filter(|item| is_actual || !PROFILES.contains(item)),
            |heap, item| (item, breakpoint_item(heap, &breakpoint, is_actual, item)?).build(heap),
        )?,
        (Setting::Breakpoint(breakpoint, is_actual), item) => {
            breakpoint_item(heap, &breakpoint, is_actual, item)?
        }
        _ => return Err(Fault::Badarg),
    };
    let answer = heap.tuple(&[item, value])?;
    // ERTS lets others run while it gathers a profile from its schedulers.
    if PROFILES.contains(&name(item)) {
        Err(vm.context().end_with(Pending::Stop(answer)))
    } else {
        Ok(answer)
    }
}

fn breakpoint_item(heap: &mut Heap, breakpoint: &Breakpoint, is_actual: bool, item: &str) -> Result {
    FUNCTION_ITEMS.contains(&item).or_badarg()?;
    let Breakpoint { global, local, meta, count, profiles: [time, memory] } = breakpoint;
    const _: () = assert!(TIME == 0 && MEMORY == 1);
    let value = match item {
        "traced" => global.as_ref().map(|_| "global").or(local.as_ref().map(|_| "local")).map(atom::intern),
        "match_spec" => global.as_ref().or(local.as_ref()).map(|specification| specification.source(heap)),
        "meta" => meta.as_ref().map(|&(_, tracer)| Ok(tracer)),
        "meta_match_spec" => meta.as_ref().map(|(specification, _)| specification.source(heap)),
        "call_count" => count.as_ref().map(|count| count.value.build(heap)),
        "call_time" => time.as_ref().map(|time| {
            heap.list_with(time.value.iter().rev(), |heap, (&pid, &(calls, nanoseconds))| {
                (Term::pid(pid), calls, nanoseconds / 1_000_000_000, nanoseconds / 1000 % 1_000_000)
                    .build(heap)
            })
        }),
        _ => memory.as_ref().map(|memory| {
            List(memory.value.iter().rev().map(|(&pid, &(calls, words))| (Term::pid(pid), calls, words)))
                .build(heap)
        }),
    };
    if !is_actual && item.starts_with("call_") {
        Ok(value.is_some().into())
    } else {
        value.unwrap_or(Ok(atom::FALSE))
    }
}

/// The sessions that trace something, or all of them for `any`.
fn sessions(vm: &mut impl Host, subject: Term) -> Result {
    end_abandoned_sessions(vm);
    let mut found = Vec::new();
    for session in vm.tracing().indices().rev() {
        let is_traced = name(subject) == "any"
            || match setting(vm, session, subject)? {
                Setting::Gone | Setting::NoFunction => return Ok(atom::UNDEFINED),
                Setting::Tracee(tracee) => tracee.is_some(),
                Setting::Breakpoint(breakpoint, _) => !breakpoint.is_empty(),
                Setting::Messages(specification) => specification.is_none_or(|it| !it.is_trivial()),
            };
        let session = &vm.tracing().sessions[session];
        found.try_extend(is_traced.then_some((session.name, session.id)))?;
    }
    (atom::SESSION, List(found)).build(vm.heap())
}
