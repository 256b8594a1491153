//! Taking old code out of every call's reach, and freeing it and its literals.

use core::sync::atomic::Ordering;

use sunbeam_platform::ATTENTION;
use sunbeam_process::Process;
use sunbeam_term::{OrBadarg, Result, Term, atom, literal};

use crate::emulator::Emulator;
use crate::interface::Executor;
use crate::native::Native;
use crate::{Engine, FunctionRef, ModuleRef};

impl Engine {
    /// Makes every call by name or by fun look for its function again.
    pub fn unbind(&mut self, module: ModuleRef) {
        self.code.unbind(module);
        Emulator::unbind(self, module);
        Native::unbind(self, module);
    }

    /// Suspends the caller of a fun that [is being purged](sunbeam_code::Code::is_being_purged), and gives the function
    /// that will try the call again, with its arguments set.
    pub(crate) fn await_purge(&mut self, module: Term, fun: Term, arity: u8) -> Result<FunctionRef> {
        let (pid, arguments) = (self.pid(), self.argument_list(arity)?);
        let retry =
            self.code.exported((atom::ERTS_CODE_PURGER, atom::PENDING_PURGE_LAMBDA, 3)).or_badarg()?;
        self.code.wait_for_purge(pid)?;
        self.x[..3].copy_from_slice(&[module, fun, arguments]);
        self.add_suspender(pid);
        self.end_slice();
        Ok(retry)
    }

    /// Leaves nothing outside the module's own processes that leads into it.
    pub fn detach(&mut self, module: ModuleRef) {
        self.unbind(module);
        module.release_lambdas();
        self.code.current(module.name).into_iter().for_each(ModuleRef::adopt_lambdas);
    }

    pub fn discard_unless_being_purged(&mut self, module: ModuleRef) {
        if self.code.being_purged() != Some(module) {
            self.discard_module(module);
        }
    }

    /// Has the scheduler free a module as soon as the running process has left the processor.
    pub fn discard_module(&mut self, module: ModuleRef) {
        self.code.discard(module);
        self.detach(module);
        ATTENTION.store(true, Ordering::Relaxed);
        self.end_slice();
    }

    /// Frees what has been purged or retired.
    ///
    /// # Safety
    /// No process may be running, and the caller may hold no term of any heap, nor a handle of purged code.
    pub unsafe fn reclaim_code_and_literals(&mut self) {
        if self.any_has_yielded() {
            return;
        }
        let purged = self.code.take_purged();
        let is_eager = purged.is_some();
        purged.into_iter().flatten().for_each(|module| self.free_unless_used(module));
        // SAFETY: as the caller promises.
        unsafe { self.reclaim_literals(is_eager) };
    }

    /// Unless `is_eager`, it waits until there is much to gain.
    ///
    /// # Safety
    /// As for [`Engine::reclaim_code_and_literals`].
    pub unsafe fn reclaim_literals(&mut self, is_eager: bool) {
        // Without the memory for the copies, the areas wait for the next time.
        if !self.any_has_yielded()
            && literal::take_eviction_request(is_eager)
            // SAFETY: as the caller promises.
&& unsafe { self.evict_literals() }.is_ok()
        {
            // SAFETY: only heaps point at literals, besides the code of their own module.
            unsafe { literal::free_retired() }
        }
    }

    /// A process can slip past the purger by being spawned late. The module then waits for the next purge.
    fn free_unless_used(&mut self, module: ModuleRef) {
        self.detach(module);
        if self.processes().any(|process| self.runs(process, module))
            || !(Native::forget(self, module) && Emulator::forget(self, module))
        {
            return self.code.keep_purged(module);
        }
        self.forget_in_jam(module);
        // SAFETY: no name, fun, native code or stack leads to it.
        unsafe { self.code.free(module) }
    }

    pub fn process_uses_old_code(&self, pid: Term, name: Term) -> bool {
        let purged = self.code.being_purged().filter(|module| module.name == name);
        purged.or(self.code.versions(name).old).is_some_and(|old| self.process_uses(pid, old))
    }

    fn process_uses(&self, pid: Term, module: ModuleRef) -> bool {
        self.lookup(pid).is_some_and(|process| self.runs(process, module))
    }

    fn runs(&self, process: &Process, module: ModuleRef) -> bool {
        self.has_frame(process, |function| function.module == Some(module))
    }
}
