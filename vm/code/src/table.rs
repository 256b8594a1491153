//! The table of modules, and what a call by name leads to.

use alloc::boxed::Box;
use alloc::vec::Vec;

use sunbeam_beam::Stamp;
use sunbeam_term::fun::{FunEntry, Origin};
use sunbeam_term::{Term, TryVec, WordMap, atom};

use crate::purge::Purging;
use crate::{EngineState, Function, Handle, Mfa, Module, Prepared};

pub struct Versions<E: EngineState> {
    pub current: Option<Handle<Module<E>>>,
    pub old: Option<Handle<Module<E>>>,
    /// Waiting for the outcome of its `on_load` function.
    pub on_trial: Option<Handle<Module<E>>>,
}

impl<E: EngineState> Default for Versions<E> {
    fn default() -> Self {
        Versions { current: None, old: None, on_trial: None }
    }
}

impl<E: EngineState> Versions<E> {
    /// The versions in the order in which a fun looks for its code.
    pub(crate) fn all(&self) -> impl Iterator<Item = Handle<Module<E>>> {
        [self.current, self.on_trial, self.old].into_iter().flatten()
    }
}

pub struct Code<E: EngineState> {
    /// `+L`.
    pub(crate) omits_lines: bool,
    pub(crate) modules: WordMap<Term, Versions<E>>,
    builtins: WordMap<Mfa, Handle<Function<E>>>,
    builtin_modules: Vec<Term>,
    /// The name of each module of the image that has been loaded.
    stamped: WordMap<Stamp, Term>,

    pub(crate) purging: Purging<E>,
    bytes: usize,
}

impl<E: EngineState> Code<E> {
    pub fn new(all: impl Iterator<Item = (Mfa, E::Builtin)>, omits_lines: bool) -> Code<E> {
        let (mut builtins, mut builtin_modules) = (WordMap::default(), Vec::new());
        for (mfa, builtin) in all {
            let function = Handle::of(&*Box::leak(Box::new(Function::new(mfa, Some(builtin)))));
            E::placed(function);
            builtins.insert(mfa, function);
            if !builtin_modules.contains(&mfa.0) {
                #[expect(clippy::disallowed_methods, reason = "at boot")]
                builtin_modules.push(mfa.0);
            }
        }
        Code {
            modules: WordMap::default(),
            builtins,
            omits_lines,
            builtin_modules,
            stamped: WordMap::default(),

            purging: Default::default(),
            bytes: 0,
        }
    }

    /// The memory that loaded code takes, less what the engines make of it.
    pub fn bytes(&self) -> usize {
        self.bytes
    }

    pub fn builtin(&self, module: Term, function: Term, arity: u8) -> Option<E::Builtin> {
        self.builtin_function((module, function, arity))?.builtin
    }

    pub fn builtin_function(&self, mfa: Mfa) -> Option<Handle<Function<E>>> {
        self.builtins.get(&mfa).copied()
    }

    pub fn builtin_functions(&self) -> impl Iterator<Item = Handle<Function<E>>> {
        self.builtins.values().copied()
    }

    pub fn current_modules(&self) -> impl Iterator<Item = Handle<Module<E>>> {
        self.modules.values().filter_map(|versions| versions.current)
    }

    /// Whether a module of this name has ever been loaded.
    pub fn knows(&self, name: Term) -> bool {
        self.modules.contains_key(&name)
    }

    /// Whether a tail call to this keeps the caller's frame, so that a stack trace can show it.
    pub fn keeps_caller(&self, mfa: Mfa) -> bool {
        self.builtins.contains_key(&mfa) && mfa.1 != atom::APPLY
    }

    /// Whether any of the module's functions are built in.
    pub fn has_builtins(&self, module: Term) -> bool {
        self.builtin_modules.contains(&module)
    }

    /// The modules that have a current or an old version.
    pub fn loaded_names(&self) -> impl Iterator<Item = Term> {
        self.modules.values().filter_map(|versions| Some(versions.current.or(versions.old)?.name))
    }

    pub fn versions(&self, name: Term) -> Versions<E> {
        self.modules.get(&name).map_or_else(Versions::default, |versions| Versions { ..*versions })
    }

    pub fn current(&self, name: Term) -> Option<Handle<Module<E>>> {
        self.versions(name).current
    }

    pub fn current_with(&self, stamp: Stamp) -> Option<Handle<Module<E>>> {
        self.current(*self.stamped.get(&stamp)?).filter(|module| module.stamp() == Some(stamp))
    }

    /// What an external call would reach now.
    pub fn exported(&self, mfa: Mfa) -> Option<Handle<Function<E>>> {
        self.builtin_function(mfa).or_else(|| self.current(mfa.0)?.export(mfa.1, mfa.2))
    }

    /// The function that an entry names, if it is loaded. The entry remembers it.
    #[inline]
    pub fn resolve(&self, entry: &'static FunEntry) -> Option<Handle<Function<E>>> {
        Function::bound_to(entry).or_else(|| self.bind(entry))
    }

    fn bind(&self, entry: &'static FunEntry) -> Option<Handle<Function<E>>> {
        let function = match &entry.origin {
            Origin::Export { function } => self.exported((entry.module, *function, entry.arity)),
            Origin::Lambda(lambda) => {
                let versions = self.versions(entry.module);
                let mut callable = versions.all().filter(|&module| Some(module) != self.being_purged());
                callable.find_map(|module| module.lambda(lambda.id))
            }
        }?;
        // An entry that its module cannot note is looked up each time.
        if function.module.is_none_or(|module| module.bound.borrow_mut().try_push(entry).is_ok()) {
            entry.target.set(function.address() as *const _);
        }
        Some(function)
    }

    /// Makes a module of it, which has no name until [`Code::make_current`] or [`Code::start_trial`].
    pub fn admit(&mut self, prepared: Prepared<E>) -> Handle<Module<E>> {
        let module = prepared.into_module(self);
        self.bytes += module.size();
        if let Some(stamp) = module.stamp().filter(|_| self.stamped.try_reserve(1).is_ok()) {
            self.stamped.insert(stamp, module.name);
        }
        module.adopt_lambdas();
        module
    }

    /// Gives the version that it replaces, which is now the old one.
    pub fn make_current(
        &mut self,
        name: Term,
        module: Option<Handle<Module<E>>>,
    ) -> Option<Handle<Module<E>>> {
        let versions = self.modules.get_or_default(name);
        core::mem::replace(&mut versions.current, module).inspect(|&replaced| versions.old = Some(replaced))
    }

    /// Keeps a module while its `on_load` function runs. Gives the one whose trial was never ended.
    pub fn start_trial(&mut self, module: Handle<Module<E>>) -> Option<Handle<Module<E>>> {
        self.modules.get_or_default(module.name).on_trial.replace(module)
    }

    pub fn end_trial(&mut self, name: Term) -> Option<Handle<Module<E>>> {
        self.modules.get_mut(&name)?.on_trial.take()
    }

    /// Makes every call by name or by fun that has reached the module look for its function again.
    pub fn unbind(&mut self, module: Handle<Module<E>>) {
        module.bound.take().iter().for_each(|entry| entry.target.set(core::ptr::null()));
    }

    /// # Safety
    /// No handle of the module or of its parts may be used again.
    pub unsafe fn free(&mut self, module: Handle<Module<E>>) {
        self.unbind(module);
        module.release_lambdas();
        self.bytes -= module.size();
        // SAFETY: `into_module` leaked this box, and the caller vouches for the rest.
        drop(unsafe { Box::from_raw(module.address() as *mut Module<E>) });
    }
}
