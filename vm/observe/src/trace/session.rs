//! Trace sessions, each with settings of its own.

use alloc::rc::{Rc, Weak};

use sunbeam_engine::FunctionRef;
use sunbeam_term::build::Build;
use sunbeam_term::{Bif, OrBadarg, Resource, Result, Term, TryVec, WordMap, atom, bifs, check_limit};

use super::breakpoint::{Breakpoint, Key, refresh_hooks};
use super::flags::{Flags, parse_tracer};
use super::processes::refresh_tracee;
use super::specification::Specification;
use super::watched::refresh_watching;
use crate::Host;

pub const fn bifs<H: Host>() -> &'static [Bif<H>] {
    bifs! { H: Host;
        erts_internal {
            "trace_session_create"/3 => create,
            "trace_session_destroy"/1 => |vm, handle| {
                let is_strong = handle.as_array().is_some_and(|[strong, _]| strong.resource().is_some());
                let found = find_session(vm, handle).filter(|_| is_strong);
                let found = found.ok_or_else(|| vm.context().badarg_because(atom::BADOPT))?;
                found.filter(|&session| session != LEGACY).into_iter().for_each(|session| end_session(vm, session));
                Ok(found.is_some().into())
            },
        }
    }
}

/// The index of the session that is always there.
pub const LEGACY: usize = 0;

pub struct Session {
    pub name: Term,
    pub id: Term,
    /// The session ends when Erlang code lets go of this.
    handle: Option<Weak<Resource>>,
    /// The legacy session has one for each tracee instead.
    pub tracer: Option<Term>,
    pub tracees: WordMap<Term, Tracee>,
    pub new_processes: Option<Tracee>,
    pub new_ports: Option<Tracee>,
    /// Which messages are traced. `None` means none.
    pub sends: Option<Specification>,
    pub receives: Option<Specification>,
    pub breakpoints: WordMap<Key, (FunctionRef, Breakpoint)>,
    /// The breakpoint that each function of a module gets when it is loaded.
    pub on_load: Breakpoint,
}

#[derive(Clone, Copy)]
pub struct Tracee {
    pub flags: Flags,
    pub tracer: Term,
    /// The function to which time and memory are being charged.
    pub measured: Option<Key>,
    /// The time and the words allocated when they were last charged.
    pub readings: [u64; 2],
}

impl Tracee {
    pub fn new(flags: Flags, tracer: Term) -> Tracee {
        Tracee { flags, tracer, measured: None, readings: [0; 2] }
    }
}

impl Session {
    pub fn legacy() -> Session {
        Session {
            name: atom::LEGACY,
            id: atom::DEFAULT,
            handle: None,
            tracer: None,
            tracees: WordMap::default(),
            new_processes: None,
            new_ports: None,
            sends: Some(Specification::default()),
            receives: Some(Specification::default()),
            breakpoints: WordMap::default(),
            on_load: Breakpoint::default(),
        }
    }
}

fn create(vm: &mut impl Host, name: Term, tracer: Term, options: Term) -> Result {
    (name.is_atom() && options.is_nil()).or_badarg()?;
    let tracer = match tracer {
        atom::UNDEFINED => None,
        _ => Some(parse_tracer(tracer.as_tuple().unwrap_or(&[tracer])).or_badarg()?),
    };
    check_tracing_limit(vm)?;
    vm.tracing_mut().sessions_created += 1;
    let (id, resource) = (Term::from(vm.tracing().sessions_created), Resource::new(()));
    let handle = Some(Rc::downgrade(&resource));
    vm.tracing_mut().sessions.try_push(Session { name, id, handle, tracer, ..Session::legacy() })?;
    let strong = vm.heap().resource(resource)?;
    (strong, (name, id)).build(vm.heap())
}

/// `None` if the term is no handle, and `Some(None)` if its session has ended.
fn find_session(vm: &mut impl Host, handle: Term) -> Option<Option<usize>> {
    end_abandoned_sessions(vm);
    let [name, id] = match handle.as_array()? {
        [strong, weak] if strong.resource().is_some() => weak.as_array()?,
        weak => weak,
    };
    let found = vm.tracing().sessions.iter().position(|session| (session.name, session.id) == (name, id));
    (found.is_some() || name.is_atom() && id.is_small()).then_some(found)
}

pub(super) fn session_index(vm: &mut impl Host, handle: Term) -> Result<usize> {
    find_session(vm, handle).flatten().ok_or_else(|| vm.context().badarg_because(atom::SESSION))
}

/// The id of a session, and its tracer.
pub(crate) fn session_and_tracer(vm: &mut impl Host, handle: Term) -> Result<(Term, Option<Term>)> {
    let index = session_index(vm, handle)?;
    Ok((vm.tracing().sessions[index].id, vm.tracing().sessions[index].tracer))
}

pub(crate) fn has_session(vm: &impl Host, id: Term) -> bool {
    vm.tracing().sessions.iter().any(|session| session.id == id)
}

/// No process is charged with sessions, so many or large ones need memory to spare.
pub(super) fn check_tracing_limit(vm: &impl Host) -> Result<()> {
    const MODEST: usize = 1024;
    check_limit(vm.tracing().sessions.iter().map(|session| 1 + session.breakpoints.len()).sum(), MODEST)
}

pub fn end_abandoned_sessions(vm: &mut impl Host) {
    let is_abandoned = |session: &Session| session.handle.as_ref().is_some_and(|it| it.strong_count() == 0);
    while let Some(session) = vm.tracing().sessions.iter().position(is_abandoned) {
        end_session(vm, session);
    }
}

fn end_session(vm: &mut impl Host, session: usize) {
    let ended = vm.tracing_mut().sessions.remove(session);
    ended.tracees.keys().for_each(|&pid| refresh_tracee(vm, pid));
    refresh_hooks(vm, ended.breakpoints.values().map(|&(function, _)| function));
    refresh_watching(vm);
}
