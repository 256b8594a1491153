//! Purging old code, and freeing it and its literals.
//!
//! `erts_code_purger` ends the processes that run the old version between the steps `prepare` and
//! `complete`. Meanwhile no call may enter it, so a process that calls one of its funs is suspended.

use alloc::vec::Vec;
use core::mem::take;
use core::sync::atomic::Ordering;

use sunbeam_platform::ATTENTION;
use sunbeam_term::fun::{FunEntry, Origin};
use sunbeam_term::{Fault, OrBadarg, Result, Term, TryVec, atom, literal};

use super::{Code, Function, Module};
use crate::process::Process;
use crate::vm::Vm;

#[derive(Default)]
pub(super) struct Purging {
    pub current: Option<Purge>,
    /// A module whose `on_load` function has just failed.
    pub rejected: Option<&'static Module>,
    /// Out of every name's reach, and waiting to be freed.
    purged: Vec<&'static Module>,
    has_newly_purged: bool,
}

pub(super) struct Purge {
    pub module: &'static Module,
    suspended: Vec<Term>,
}

pub(super) fn purge_module(vm: &mut Vm, name: Term, step: Term) -> Result {
    name.is_atom().or_badarg()?;
    let purging = &mut vm.code.purging;
    match step {
        atom::PREPARE | atom::PREPARE_ON_LOAD if purging.current.is_none() => {
            let module =
                if step == atom::PREPARE { vm.code.versions(name).old } else { purging.rejected.take() };
            let Some(module) = module else { return Ok(atom::FALSE) };
            vm.code.purging.current = Some(Purge { module, suspended: Vec::new() });
            vm.disown(module);
            Ok(atom::TRUE)
        }
        atom::ABORT | atom::COMPLETE => {
            let purge = purging.current.take_if(|purge| purge.module.name == name).or_badarg()?;
            purge.suspended.into_iter().for_each(|pid| vm.drop_suspender(pid));
            if step == atom::COMPLETE {
                vm.discard_module(purge.module);
            } else {
                purge.module.adopt_lambdas();
                vm.code.current(name).into_iter().for_each(Module::adopt_lambdas);
            }
            Ok((step == atom::COMPLETE).into())
        }
        _ => Err(Fault::Badarg),
    }
}

impl Code {
    pub(super) fn being_purged(&self) -> Option<&'static Module> {
        self.purging.current.as_ref().map(|purge| purge.module)
    }

    pub fn is_being_purged(&self, entry: &FunEntry) -> bool {
        let Origin::Lambda(lambda) = &entry.origin else { return false };
        self.being_purged().is_some_and(|module| module.lambda(lambda.id).is_some())
    }
}

impl Vm {
    /// Suspends the caller of a fun that [is being purged](Code::is_being_purged), and gives the function
    /// that will try the call again, with its arguments set.
    pub fn await_purge(&mut self, module: Term, fun: Term, arity: u8) -> Result<&'static Function> {
        let (pid, arguments) = (self.process.pid(), self.argument_list(arity)?);
        let retry =
            self.code.exported((atom::ERTS_CODE_PURGER, atom::PENDING_PURGE_LAMBDA, 3)).or_badarg()?;
        let suspended = &mut self.code.purging.current.as_mut().or_badarg()?.suspended;
        suspended.try_push(pid)?;
        self.x[..3].copy_from_slice(&[module, fun, arguments]);
        self.add_suspender(pid);
        self.end_slice();
        Ok(retry)
    }

    /// Leaves nothing outside the module's own processes that leads into it.
    fn disown(&mut self, module: &'static Module) {
        self.unbind(module);
        module.release_lambdas();
        self.code.current(module.name).into_iter().for_each(Module::adopt_lambdas);
    }

    pub(super) fn discard_unless_being_purged(&mut self, module: &'static Module) {
        if self.code.being_purged() != Some(module) {
            self.discard_module(module);
        }
    }

    /// Has the scheduler free a module as soon as the running process has left the processor.
    pub(super) fn discard_module(&mut self, module: &'static Module) {
        if let Some(versions) = self.code.modules.get_mut(&module.name) {
            versions.old.take_if(|old| *old == module);
            if versions.all().next().is_none() {
                self.code.modules.remove(&module.name);
            }
        }
        self.disown(module);
        self.keep_purged(module);
        self.code.purging.has_newly_purged = true;
        ATTENTION.store(true, Ordering::Relaxed);
        self.end_slice();
    }

    /// Frees what has been purged or retired. No process may be running.
    pub fn reclaim_code_and_literals(&mut self) {
        if self.any_has_yielded() {
            return;
        }
        let has_newly_purged = take(&mut self.code.purging.has_newly_purged);
        if has_newly_purged {
            for module in take(&mut self.code.purging.purged) {
                self.free_unless_used(module);
            }
        }
        self.reclaim_literals(has_newly_purged);
    }

    /// Unless `is_eager`, it waits until there is much to gain.
    pub fn reclaim_literals(&mut self, is_eager: bool) {
        // Without the memory for the copies, the areas wait for the next time.
        if !self.any_has_yielded()
            && literal::take_eviction_request(is_eager)
            && self.evict_literals().is_ok()
        {
            // SAFETY: only heaps point at literals, besides the code of their own module.
            unsafe { literal::free_retired() }
        }
    }

    /// Without memory to note it, the module is never freed.
    fn keep_purged(&mut self, module: &'static Module) {
        _ = self.code.purging.purged.try_push(module);
    }

    /// A process can slip past the purger by being spawned late. The module then waits for the next purge.
    fn free_unless_used(&mut self, module: &'static Module) {
        self.disown(module);
        if self.processes().any(|process| self.runs(process, module)) || !self.forget_module(module) {
            return self.keep_purged(module);
        }
        // SAFETY: no name, fun, native code or stack leads to it.
        unsafe { self.code.free(module) }
    }

    pub fn process_uses_old_code(&mut self, pid: Term, name: Term) -> bool {
        let purged = self.code.being_purged().filter(|module| module.name == name);
        purged.or(self.code.versions(name).old).is_some_and(|old| self.process_uses(pid, old))
    }

    fn process_uses(&mut self, pid: Term, module: &'static Module) -> bool {
        self.scheduler.table.get(pid).is_some_and(|process| self.runs(process, module))
    }

    fn runs(&self, process: &Process, module: &'static Module) -> bool {
        self.has_frame(process, |function| function.module == Some(module))
    }
}
