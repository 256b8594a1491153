//! Loaded modules, and what a call by name leads to.

mod bifs;
#[expect(clippy::disallowed_methods, reason = "translating makes sure of its room first")]
mod bit_syntax;
mod function;
#[cfg(test)]
mod fuzz;
mod info;
mod loader;
mod module;
mod purge;

use alloc::boxed::Box;
use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

pub use bit_syntax::numbered_flags;
pub use function::{Function, Position};
use loader::Prepared;
pub use module::Module;
use sunbeam_term::fun::{FunEntry, Origin};
use sunbeam_term::{Bif, Term, TryVec, WordMap, atom};

use crate::builtins::{self, Builtin, Families, Mfa};
use crate::emulator::{Ip, Threaded};
use crate::vm::Vm;

pub static FAMILIES: &[&[Bif<Vm>]] = &[bifs::BIFS, info::BIFS];

/// What ERTS builds in, less the modules of `socket`, which OTP uses only if they are there.
const PRELOADED: [&str; 19] = [
    "erts_code_purger",
    "erl_init",
    "init",
    "prim_buffer",
    "prim_eval",
    "prim_inet",
    "prim_file",
    "zlib",
    "prim_zip",
    "erl_prim_loader",
    "erlang",
    "erts_internal",
    "erl_tracer",
    "erts_literal_area_collector",
    "erts_trace_cleaner",
    "erts_dirty_process_signal_handler",
    "atomics",
    "counters",
    "persistent_term",
];

#[derive(Clone, Copy, Default)]
struct Versions {
    current: Option<&'static Module>,
    old: Option<&'static Module>,
    /// Waiting for the outcome of its `on_load` function.
    on_trial: Option<&'static Module>,
}

impl Versions {
    /// In the order in which a fun looks for its code.
    fn all(self) -> impl Iterator<Item = &'static Module> {
        [self.current, self.on_trial, self.old].into_iter().flatten()
    }
}

pub struct Code {
    /// `+L`.
    pub omits_lines: bool,
    modules: WordMap<Term, Versions>,
    builtins: WordMap<Mfa, &'static Function>,
    builtin_modules: Vec<Term>,
    /// The functions that have threaded code, by its address.
    translated: BTreeMap<usize, &'static Function>,
    purging: purge::Purging,
    bytes: usize,
}

impl Code {
    pub fn new(optional: Families) -> Code {
        let (mut builtins, mut builtin_modules) = (WordMap::default(), Vec::new());
        for (mfa, builtin) in builtins::all(optional) {
            let function: &'static Function = Box::leak(Box::new(Function::new(mfa, Some(builtin))));
            function.pin();
            builtins.insert(mfa, function);
            if !builtin_modules.contains(&mfa.0) {
                #[expect(clippy::disallowed_methods, reason = "at boot")]
                builtin_modules.push(mfa.0);
            }
        }
        Code {
            modules: WordMap::default(),
            builtins,
            omits_lines: false,
            builtin_modules,
            translated: BTreeMap::new(),
            purging: Default::default(),
            bytes: 0,
        }
    }

    /// The memory that loaded code takes.
    pub fn bytes(&self) -> usize {
        self.bytes
    }

    pub fn builtin(&self, module: Term, function: Term, arity: u8) -> Option<Builtin> {
        self.builtin_function((module, function, arity))?.builtin
    }

    pub fn builtin_function(&self, mfa: Mfa) -> Option<&'static Function> {
        self.builtins.get(&mfa).copied()
    }

    pub fn builtin_functions(&self) -> impl Iterator<Item = &'static Function> {
        self.builtins.values().copied()
    }

    pub fn current_modules(&self) -> impl Iterator<Item = &'static Module> {
        self.modules.values().filter_map(|versions| versions.current)
    }

    /// Whether a tail call to this keeps the caller's frame, so that a stack trace can show it.
    pub fn keeps_caller(&self, mfa: Mfa) -> bool {
        self.builtins.contains_key(&mfa) && mfa.1 != atom::APPLY
    }

    fn versions(&self, name: Term) -> Versions {
        self.modules.get(&name).copied().unwrap_or_default()
    }

    pub fn current(&self, name: Term) -> Option<&'static Module> {
        self.versions(name).current
    }

    /// What an external call would reach now.
    pub fn exported(&self, mfa: Mfa) -> Option<&'static Function> {
        self.builtin_function(mfa).or_else(|| self.current(mfa.0)?.export(mfa.1, mfa.2))
    }

    /// The function that an entry names, if it is loaded. The entry remembers it.
    #[inline]
    pub fn resolve(&self, entry: &'static FunEntry) -> Option<&'static Function> {
        Function::bound_to(entry).or_else(|| self.bind(entry))
    }

    fn bind(&self, entry: &'static FunEntry) -> Option<&'static Function> {
        let function = match &entry.origin {
            Origin::Export { function } => self.exported((entry.module, *function, entry.arity)),
            Origin::Lambda(lambda) => {
                let versions = self.versions(entry.module).all();
                let mut callable = versions.filter(|&module| Some(module) != self.being_purged());
                callable.find_map(|module| module.lambda(lambda.id))
            }
        }?;
        // An entry that its module cannot note is looked up each time.
        if function.module.is_none_or(|module| module.bound.borrow_mut().try_push(entry).is_ok()) {
            function.bind(entry);
        }
        Some(function)
    }

    /// Records that a function has been given `bytes` of threaded code at `start`.
    pub fn note_translation(&mut self, function: &'static Function, start: Ip, bytes: usize) {
        self.translated.insert(start.address(), function);
        self.bytes += bytes;
    }

    pub fn translated(&self) -> impl Iterator<Item = (&'static Function, &'static Threaded)> {
        self.translated.iter().filter_map(|(&start, &function)| {
            Some((
                function,
                function.threaded.get()?.versions().find(|code| code.start().address() == start)?,
            ))
        })
    }

    /// The BEAM instruction whose threaded code ends at or after `address`, as a call's does at its
    /// continuation.
    pub fn position_before(&self, address: usize) -> Option<Position> {
        let (_, &function) = self.translated.range(..address).next_back()?;
        Some(Position {
            function,
            site: function.threaded.get()?.versions().find_map(|code| code.site_before(address))?,
        })
    }

    fn admit(&mut self, prepared: Prepared) -> &'static Module {
        let module = prepared.into_module(self);
        self.bytes += module.size();
        module.adopt_lambdas();
        module
    }

    /// # Safety
    /// Nothing may lead to the module, its functions or their threaded code, but this `Code`'s index.
    unsafe fn free(&mut self, module: &'static Module) {
        let translated = module.functions().iter().filter_map(|function| function.threaded.get());
        for threaded in translated.flat_map(|threaded| threaded.versions()) {
            self.translated.remove(&threaded.start().address());
            self.bytes -= threaded.bytes();
        }
        self.bytes -= module.size();
        // SAFETY: `into_module` leaked this box, and the caller vouches for the rest.
        drop(unsafe { Box::from_raw(core::ptr::from_ref(module).cast_mut()) });
    }
}

impl Vm {
    /// Makes `module` the current version of `name`, and the current one old.
    fn replace_module(&mut self, name: Term, module: Option<&'static Module>) {
        log::info!(
            "{} module {}",
            if module.is_some() { "loaded" } else { "deleted" },
            name.as_atom().unwrap_or_default()
        );
        let versions = self.code.modules.entry(name).or_default();
        if let Some(replaced) = core::mem::replace(&mut versions.current, module) {
            versions.old = Some(replaced);
            self.unbind(replaced);
            self.untrace_module(replaced);
        }
        module.into_iter().for_each(|module| self.trace_new_module(module));
    }

    /// Makes every call by name or by fun look for its function again.
    pub fn unbind(&mut self, module: &'static Module) {
        module.bound.take().iter().for_each(|entry| entry.target.set(core::ptr::null()));
        self.invalidate_native_code(module);
    }

    pub fn preload(&mut self) -> Result<(), String> {
        for text in PRELOADED {
            let path = format!("{}/{text}.beam", self.options.preloaded);
            let bytes =
                self.io.files.read_file(path.as_bytes()).map_err(|error| format!("{path}: {error:?}"))?;
            let name = atom::intern(text).map_err(|fault| format!("{fault:?}"))?;
            let prepared = Prepared::new(name, bytes).map_err(|error| format!("{path}: {error}"))?;
            let module = self.code.admit(prepared);
            self.replace_module(name, Some(module));
        }
        Ok(())
    }
}
