//! What one session traces of one function, and the hooks that let it.

use alloc::collections::BTreeMap;

use sunbeam_engine::{FunctionRef, ModuleRef, set_traced};
use sunbeam_term::{Term, fallible};

use super::saved_calls::refresh_exports;
use super::specification::Specification;
use super::watched::is_watched;
use crate::Host;

/// Names a function without leading to it, so a stack may keep it after the function is freed.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Key(pub usize);

impl Key {
    pub fn of(function: FunctionRef) -> Key {
        Key(function.address())
    }
}

/// A `global` one has nothing else.
#[derive(Clone, Default)]
pub struct Breakpoint {
    pub global: Option<Specification>,
    pub local: Option<Specification>,
    /// Meta tracing, with the tracer that it reports to.
    pub meta: Option<(Specification, Term)>,
    pub count: Option<Tally<u64>>,
    /// `call_time` and `call_memory`, indexed by [`TIME`] and [`MEMORY`].
    pub profiles: [Option<Tally<Profile>>; 2],
}

/// The profile that counts nanoseconds.
pub const TIME: usize = 0;
/// The profile that counts words.
pub const MEMORY: usize = 1;

/// For each process's number, its calls and what they took.
pub type Profile = BTreeMap<u64, (u64, u64)>;

#[derive(Clone, Default)]
pub struct Tally<T> {
    pub is_paused: bool,
    pub value: T,
}

impl<T> Tally<T> {
    pub fn running(tally: &mut Option<Tally<T>>) -> Option<&mut T> {
        tally.as_mut().filter(|tally| !tally.is_paused).map(|tally| &mut tally.value)
    }
}

impl Breakpoint {
    pub fn sees_local_calls(&self) -> bool {
        self.local.is_some()
            || self.meta.is_some()
            || self.count.is_some()
            || self.profiles.iter().any(Option::is_some)
    }

    pub fn is_empty(&self) -> bool {
        self.global.is_none() && !self.sees_local_calls()
    }
}

/// Hooks or unhooks functions, to agree with the sessions.
pub(super) fn refresh_hooks(vm: &mut impl Host, functions: impl Iterator<Item = FunctionRef>) {
    let mut last_unbound = None;
    for function in functions {
        let sessions = vm.tracing().sessions.iter();
        let breakpoints = sessions.filter_map(|session| session.breakpoints.get(&Key::of(function)));
        let is_global = vm.tracing().is_saving_calls()
            || breakpoints.clone().any(|(_, breakpoint)| breakpoint.global.is_some());
        let is_local = breakpoints.clone().any(|(_, breakpoint)| breakpoint.sees_local_calls());
        let Some(module) = function.module else {
            // The BIF's own module calls its stub.
            let stub = vm
                .engine()
                .code
                .current(function.module_name)
                .and_then(|it| it.find(function.name, function.arity));
            let is_needed = is_local || is_watched(vm, function);
            set_head(vm, function, is_needed || is_global);
            stub.inspect(|&stub| set_head(vm, stub, is_needed));
            continue;
        };
        let is_changed = module.set_proxy(&function, is_global, |proxy| set_traced(proxy, true))
            || function.is_traced.get() != is_local;
        // Nothing runs meanwhile, so once is enough for a module.
        if is_changed && last_unbound.replace(module) != Some(module) {
            vm.engine_mut().unbind(module);
        }
        set_head(vm, function, is_local);
    }
}

fn set_head(vm: &mut impl Host, function: FunctionRef, is_traced: bool) {
    if function.is_traced.get() != is_traced {
        // Any native code may call a BIF directly.
        if function.builtin.is_some() {
            vm.engine_mut().invalidate_all_native_code();
        }
        set_traced(function, is_traced);
    }
}

/// Gives a module that has just become current the breakpoints that were set `on_load`.
pub fn trace_new_module(vm: &mut impl Host, module: ModuleRef) {
    if vm.tracing().is_saving_calls() {
        _ = refresh_exports(vm, module);
    }
    for session in vm.tracing().indices() {
        let template = vm.tracing().sessions[session].on_load.clone();
        if template.is_empty() {
            continue;
        }
        // A module is loaded even if there is no memory to trace it.
        let Ok(functions) = fallible::collected(traceable(vm, module, template.global.is_some())) else {
            return;
        };
        let breakpoints = &mut vm.tracing_mut().sessions[session].breakpoints;
        if breakpoints.try_reserve(functions.len()).is_ok() {
            functions.iter().for_each(|&it| _ = breakpoints.insert(Key::of(it), (it, template.clone())));
            refresh_hooks(vm, functions.into_iter());
        }
    }
}

/// Removes the breakpoints of a module that is no longer current.
pub fn untrace_module(vm: &mut impl Host, module: ModuleRef) {
    let sessions = vm.tracing_mut().sessions.iter_mut();
    let removed = sessions
        .map(|it| it.breakpoints.extract_if(|_, (function, _)| function.module == Some(module)).count());
    if removed.sum::<usize>() != 0 {
        refresh_hooks(vm, module.functions().filter(|function| function.builtin.is_none()));
    }
}

pub(super) fn traceable(
    vm: &impl Host,
    module: ModuleRef,
    only_exported: bool,
) -> impl Iterator<Item = FunctionRef> {
    let exports = module.exports().filter(move |_| only_exported);
    exports
        .chain(module.functions().filter(move |_| !only_exported))
        .map(|function| vm.engine().canonical(function))
}
