//! The steps of a purge.
//!
//! `erts_code_purger` ends the processes that run the old version between the steps `prepare` and
//! `complete`. Meanwhile no call may enter it, so a process that calls one of its funs is suspended.

use alloc::vec::Vec;
use core::mem::take;

use sunbeam_term::fun::{FunEntry, Origin};
use sunbeam_term::{OrBadarg, Result, Term, TryVec};

use crate::{Code, EngineState, Handle, Module};

pub(crate) struct Purging<E: EngineState> {
    current: Option<Purge<E>>,
    /// A module whose `on_load` function has just failed.
    rejected: Option<Handle<Module<E>>>,
    /// Out of every name's reach, and waiting to be freed.
    purged: Vec<Handle<Module<E>>>,
    has_newly_purged: bool,
}

pub struct Purge<E: EngineState> {
    pub module: Handle<Module<E>>,
    /// The callers of its funs.
    pub suspended: Vec<Term>,
}

impl<E: EngineState> Default for Purging<E> {
    fn default() -> Self {
        Purging { current: None, rejected: None, purged: Vec::new(), has_newly_purged: false }
    }
}

impl<E: EngineState> Code<E> {
    /// Keeps a module whose `on_load` function has failed for the purger. Gives one that it never came for.
    pub fn reject(&mut self, module: Handle<Module<E>>) -> Option<Handle<Module<E>>> {
        self.purging.rejected.replace(module)
    }

    /// Starts on the old version, or on the rejected module, if there is one. Only one purge runs at a time.
    pub fn start_purge(&mut self, name: Term, is_of_rejected: bool) -> Result<Option<Handle<Module<E>>>> {
        self.purging.current.is_none().or_badarg()?;
        let module = if is_of_rejected { self.purging.rejected.take() } else { self.versions(name).old };
        self.purging.current = module.map(|module| Purge { module, suspended: Vec::new() });
        Ok(module)
    }

    pub fn end_purge(&mut self, name: Term) -> Option<Purge<E>> {
        self.purging.current.take_if(|purge| purge.module.name == name)
    }

    pub fn being_purged(&self) -> Option<Handle<Module<E>>> {
        self.purging.current.as_ref().map(|purge| purge.module)
    }

    pub fn is_being_purged(&self, entry: &FunEntry) -> bool {
        let Origin::Lambda(lambda) = &entry.origin else { return false };
        self.being_purged().is_some_and(|module| module.lambda(lambda.id).is_some())
    }

    /// Notes a process that is to be resumed when the purge ends.
    pub fn wait_for_purge(&mut self, pid: Term) -> Result<()> {
        self.purging.current.as_mut().or_badarg()?.suspended.try_push(pid)
    }

    /// Takes a module out of the table, and keeps it until it can be freed.
    pub fn discard(&mut self, module: Handle<Module<E>>) {
        if let Some(versions) = self.modules.get_mut(&module.name) {
            versions.old.take_if(|old| *old == module);
        }
        self.keep_purged(module);
        self.purging.has_newly_purged = true;
    }

    /// All the modules that wait to be freed, if one has joined them since the last call.
    #[inline]
    pub fn take_purged(&mut self) -> Option<Vec<Handle<Module<E>>>> {
        take(&mut self.purging.has_newly_purged).then(|| take(&mut self.purging.purged))
    }

    /// Has it wait for the next purge. Without memory to note it, the module is never freed.
    pub fn keep_purged(&mut self, module: Handle<Module<E>>) {
        _ = self.purging.purged.try_push(module);
    }
}
