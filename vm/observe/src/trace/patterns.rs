//! `trace_pattern`: choosing the functions and messages to trace.

use alloc::vec::Vec;

use sunbeam_engine::FunctionRef;
use sunbeam_term::build::name;
use sunbeam_term::{Bif, Fault, OrBadarg, Pending, Result, Term, atom, bifs, fallible};

use super::breakpoint::{Breakpoint, Key, MEMORY, TIME, Tally, refresh_hooks, traceable};
use super::flags::parse_tracer;
use super::session::{LEGACY, check_tracing_limit, session_index};
use super::specification::Specification;
use crate::Host;

pub const fn bifs<H: Host>() -> &'static [Bif<H>] {
    bifs! { H: Host;
        erts_internal {
            "trace_pattern"/3 => |vm, what, how, kinds| trace_pattern(vm, LEGACY, what, how, kinds),
            "trace_pattern"/4 => |vm, session, what, how, kinds| {
                session_index(vm, session).and_then(|session| trace_pattern(vm, session, what, how, kinds))
            },
        }
    }
}

enum Order {
    Set(Specification),
    Clear,
    Pause,
    Restart,
}

/// The parts of a breakpoint that an order is for.
#[derive(Default)]
struct Kinds {
    local: bool,
    /// The tracer for meta tracing, if that is chosen.
    meta: Option<Term>,
    count: bool,
    profiles: [bool; 2],
}

impl Kinds {
    fn parse(list: Term, own_tracer: Option<Term>, caller: Term) -> Option<Kinds> {
        let (mut kinds, mut global) = (Kinds::default(), false);
        for option in list.elements().ok()? {
            match (name(option), option.as_tuple()) {
                ("global", _) => global = true,
                ("local", _) => kinds.local = true,
                ("meta", _) => kinds.meta = kinds.meta.or(own_tracer).or(Some(caller)),
                ("call_count", _) => kinds.count = true,
                ("call_time", _) => kinds.profiles[TIME] = true,
                ("call_memory", _) => kinds.profiles[MEMORY] = true,
                (_, Some([key, tracer @ ..])) if name(*key) == "meta" && own_tracer.is_none() => {
                    kinds.meta = Some(parse_tracer(tracer)?);
                }
                _ => return None,
            }
        }
        (!global || kinds.is_global()).then_some(kinds)
    }

    fn reports(&self) -> bool {
        self.local || self.meta.is_some() || !(self.count || self.profiles.contains(&true))
    }

    fn is_global(&self) -> bool {
        !(self.local || self.meta.is_some() || self.count || self.profiles.contains(&true))
    }
}

impl Order {
    fn apply(&self, kinds: &Kinds, breakpoint: &mut Breakpoint) {
        match self {
            Order::Set(specification) => Order::specify(Some(specification.clone()), kinds, breakpoint),
            Order::Clear => Order::specify(None, kinds, breakpoint),
            Order::Pause | Order::Restart => {}
        }
        self.apply_to_tally(kinds.count, &mut breakpoint.count);
        for (is_chosen, profile) in kinds.profiles.into_iter().zip(&mut breakpoint.profiles) {
            self.apply_to_tally(is_chosen, profile);
        }
    }

    fn specify(specification: Option<Specification>, kinds: &Kinds, breakpoint: &mut Breakpoint) {
        if kinds.is_global() {
            if specification.is_some() {
                *breakpoint = Breakpoint::default();
            }
            breakpoint.global = specification;
            return;
        }
        if specification.is_some() {
            breakpoint.global = None;
        }
        if let Some(tracer) = kinds.meta {
            breakpoint.meta = specification.clone().map(|specification| (specification, tracer));
        }
        if kinds.local {
            breakpoint.local = specification;
        }
    }

    fn apply_to_tally<T: Default>(&self, is_chosen: bool, tally: &mut Option<Tally<T>>) {
        match self {
            _ if !is_chosen => {}
            Order::Set(_) => *tally = Some(Tally::default()),
            Order::Clear => *tally = None,
            Order::Pause => tally.iter_mut().for_each(|tally| tally.is_paused = true),
            Order::Restart => tally.iter_mut().for_each(|tally| *tally = Tally::default()),
        }
    }
}

/// Returns how many functions matched.
fn trace_pattern(vm: &mut impl Host, session: usize, what: Term, how: Term, kind_list: Term) -> Result {
    let id = vm.tracing().sessions[session].id;
    let order = match name(how) {
        "true" => Order::Set(Specification::default()),
        "false" => Order::Clear,
        "pause" => Order::Pause,
        "restart" => Order::Restart,
        _ => Order::Set(vm.may_yield(|_| Specification::compile(how)).map_err(|fault| match fault {
            Fault::Badarg => vm.context().badarg_because(atom::MATCH_SPEC),
            fault => fault,
        })?),
    };
    // The session may have ended meanwhile.
    (vm.tracing().sessions.get(session).map(|it| it.id) == Some(id)).or_badarg()?;
    let kinds = Kinds::parse(kind_list, vm.tracing().sessions[session].tracer, vm.pid());
    let kinds = kinds.ok_or_else(|| vm.context().badarg_because(atom::BADOPT))?;
    if matches!(&order, Order::Set(specification) if !specification.is_trivial()) && !kinds.reports() {
        return Err(vm.context().badarg_because(atom::CALL_COUNT));
    }

    let settings = &mut vm.tracing_mut().sessions[session];
    let messages = match name(what) {
        "on_load" => {
            order.apply(&kinds, &mut settings.on_load);
            return Ok(Term::small(0));
        }
        "send" => &mut settings.sends,
        "receive" => &mut settings.receives,
        _ => {
            let count = change_breakpoints(vm, session, what, &order, &kinds)?;
            // ERTS lets others run while its schedulers take up the change.
            return Err(vm.context().end_with(Pending::Stop(count)));
        }
    };
    let is_valid = match &order {
        Order::Set(specification) => !specification.asks_for_caller(),
        order => matches!(order, Order::Clear),
    };
    (kind_list.is_nil() && is_valid).or_badarg()?;
    *messages = if let Order::Set(specification) = order { Some(specification) } else { None };
    Ok(Term::small(1))
}

fn change_breakpoints(
    vm: &mut impl Host,
    session: usize,
    pattern: Term,
    order: &Order,
    kinds: &Kinds,
) -> Result {
    let functions = matching(vm, pattern, kinds.is_global())?;
    if kinds.is_global() && matches!(order, Order::Set(_)) {
        // Global tracing ends the other kinds, even for the functions that it cannot reach.
        let others = Kinds { local: true, meta: Some(Term::NIL), count: true, profiles: [true; 2] };
        change_breakpoints(vm, session, pattern, &Order::Clear, &others)?;
    }
    if matches!(order, Order::Set(_)) {
        check_tracing_limit(vm)?;
        vm.tracing_mut().sessions[session].breakpoints.try_reserve(functions.len())?;
    }
    let breakpoints = &mut vm.tracing_mut().sessions[session].breakpoints;
    for &function in &functions {
        let mut breakpoint = breakpoints.remove(&Key::of(function)).map(|(_, it)| it).unwrap_or_default();
        order.apply(kinds, &mut breakpoint);
        if !breakpoint.is_empty() {
            breakpoints.insert(Key::of(function), (function, breakpoint));
        }
    }
    if breakpoints.is_empty() {
        breakpoints.shrink_to_fit();
    }
    refresh_hooks(vm, functions.iter().copied());
    Ok(functions.len().into())
}

/// The functions that match `{Module, Function, Arity}`. After a wildcard there may be only wildcards.
fn matching(vm: &impl Host, pattern: Term, only_exported: bool) -> Result<Vec<FunctionRef>> {
    const ANY: Term = atom::UNDERSCORE;
    let [module, function, arity] = pattern.as_array().or_badarg()?;
    let is_ordered = (module != ANY || function == ANY) && (function != ANY || arity == ANY);
    (is_ordered && module.is_atom() && function.is_atom() && (arity == ANY || arity.is_small()))
        .or_badarg()?;
    let modules = vm.engine().code.current_modules().filter(|loaded| module == ANY || loaded.name == module);
    let is_match = |found: &FunctionRef| {
        (function == ANY || found.name == function)
            && (arity == ANY || arity == usize::from(found.arity).into())
    };
    fallible::collected(modules.flat_map(|module| traceable(vm, module, only_exported)).filter(is_match))
}
