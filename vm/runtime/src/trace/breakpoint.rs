//! What one session traces of one function, and the hooks that let it.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use sunbeam_term::Term;

use super::specification::Specification;
use crate::code::{Function, Module};
use crate::vm::Vm;

/// Names a function without leading to it, so a stack may keep it after the function is freed.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Key(pub usize);

impl Key {
    pub fn of(function: &Function) -> Key {
        Key(core::ptr::from_ref(function) as usize)
    }
}

/// A `global` one has nothing else.
#[derive(Clone, Default)]
pub struct Breakpoint {
    pub global: Option<Specification>,
    pub local: Option<Specification>,
    /// With its tracer.
    pub meta: Option<(Specification, Term)>,
    pub count: Option<Tally<u64>>,
    /// Of [`TIME`] and [`MEMORY`].
    pub profiles: [Option<Tally<Profile>>; 2],
}

/// In nanoseconds.
pub const TIME: usize = 0;
/// In words.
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

impl Vm {
    /// The function that breakpoints are kept for: a BIF rather than its stub.
    pub(super) fn canonical(&self, function: &'static Function) -> &'static Function {
        function.builtin.and_then(|_| self.code.builtin_function(function.mfa())).unwrap_or(function)
    }

    /// Hooks or unhooks functions, to agree with the sessions.
    pub(super) fn refresh_hooks(&mut self, functions: impl Iterator<Item = &'static Function>) {
        let (mut modules, mut heads) = (Vec::<&Module>::new(), Vec::new());
        for function in functions {
            let sessions = self.tracing.sessions.iter();
            let breakpoints = sessions.filter_map(|session| session.breakpoints.get(&Key::of(function)));
            let is_global = breakpoints.clone().any(|(_, breakpoint)| breakpoint.global.is_some());
            let is_local = breakpoints.clone().any(|(_, breakpoint)| breakpoint.sees_local_calls());
            let Some(module) = function.module else {
                // The BIF's own module calls its stub.
                let stub = self
                    .code
                    .current(function.module_name)
                    .and_then(|it| it.find(function.name, function.arity));
                let is_needed = is_local || self.is_watched(function);
                heads.push((function, is_needed || is_global));
                heads.extend(stub.map(|stub| (stub, is_needed)));
                continue;
            };
            heads.push((function, is_local));
            let is_changed = module.set_proxy(function, is_global) || function.is_traced.get() != is_local;
            if is_changed && !modules.contains(&module) {
                modules.push(module);
            }
        }
        heads.retain(|&(function, is_traced)| function.is_traced.get() != is_traced);
        // Any native code may call a BIF directly.
        if heads.iter().any(|(function, _)| function.builtin.is_some()) {
            self.invalidate_all_native_code();
        }
        modules.into_iter().for_each(|module| self.unbind(module));
        heads.into_iter().for_each(|(function, is_traced)| function.set_traced(is_traced));
    }

    /// Gives a module that has just become current the breakpoints that were set `on_load`.
    pub fn trace_new_module(&mut self, module: &'static Module) {
        for session in self.tracing.indices() {
            let template = self.tracing.sessions[session].on_load.clone();
            if !template.is_empty() {
                let functions = self.traceable(module, template.global.is_some());
                let breakpoints =
                    functions.iter().map(|&function| (Key::of(function), (function, template.clone())));
                self.tracing.sessions[session].breakpoints.extend(breakpoints);
                self.refresh_hooks(functions.into_iter());
            }
        }
    }

    /// For a module that is no longer current.
    pub fn untrace_module(&mut self, module: &'static Module) {
        let mut functions = Vec::new();
        for session in &mut self.tracing.sessions {
            let own = session.breakpoints.extract_if(|_, (function, _)| function.module == Some(module));
            functions.extend(own.map(|(_, (function, _))| function));
        }
        self.refresh_hooks(functions.into_iter());
    }

    pub(super) fn traceable(&self, module: &'static Module, only_exported: bool) -> Vec<&'static Function> {
        if only_exported {
            module
                .file
                .exports
                .iter()
                .map(|export| self.canonical(module.function_at(export.label)))
                .collect()
        } else {
            module.functions().iter().map(|function| self.canonical(function)).collect()
        }
    }
}
