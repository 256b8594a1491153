//! New processes.

use alloc::boxed::Box;

use sunbeam_term::fun::{FunEntry, Purpose};
use sunbeam_term::{Fault, Heap, OrBadarg, Result, Term, atom};

use super::{Priority, Process};
use crate::vm::Vm;

/// Enough for a closure and a few messages.
const FIRST_HEAP_WORDS: usize = 28;

/// The modules whose `start/0` runs beside `init`.
const SYSTEM_PROCESSES: [&str; 3] = ["erts_code_purger", "erts_literal_area_collector", "erts_trace_cleaner"];

/// What a new process calls.
#[derive(Clone, Copy)]
pub enum Start {
    /// A fun of no arguments.
    Fun(Term),
    /// The arguments are a proper list.
    Call(&'static FunEntry, Term),
}

impl Start {
    pub fn new(module: Term, function: Term, arguments: Term) -> Result<Start> {
        if (module, function) == (atom::ERLANG, atom::APPLY)
            && let Some((fun, rest)) = arguments.as_cons()
            && rest.as_cons() == Some((Term::NIL, Term::NIL))
        {
            return Start::applying(fun, arguments);
        }
        (module.is_atom() && function.is_atom()).or_badarg()?;
        let arity = arguments.list_length().or_badarg()?.try_into().map_err(|_| Fault::SystemLimit)?;
        Ok(Start::Call(FunEntry::export_for(Purpose::Spawn, module, function, arity)?, arguments))
    }

    fn applying(fun: Term, arguments: Term) -> Result<Start> {
        match fun.as_fun() {
            Some(known) if known.entry.arity == 0 => Ok(Start::Fun(fun)),
            _ => Ok(Start::Call(FunEntry::export(atom::ERLANG, atom::APPLY, 2)?, arguments)),
        }
    }

    #[inline(always)]
    fn copy_to(self, heap: &mut Heap) -> Result<Start> {
        Ok(match self {
            Start::Fun(fun) => Start::Fun(heap.copy(fun)?),
            Start::Call(entry, arguments) => Start::Call(entry, heap.copy(arguments)?),
        })
    }
}

impl Process {
    /// The stack must be empty, and the terms on its own heap.
    #[inline(always)]
    pub(super) fn begin(&mut self, start: Start) -> Result<()> {
        match start {
            Start::Fun(fun) => self.start_fun(fun),
            Start::Call(entry, arguments) => self.start_call(entry, &arguments.to_vec()?),
        }
    }
}

impl Vm {
    /// Makes a child of the running process. `prepare` sees it before it is queued.
    #[inline(always)]
    pub(super) fn spawn_with(
        &mut self,
        start: Start,
        may_yield: bool,
        prepare: impl FnOnce(&mut Process),
    ) -> Result {
        let place = Box::try_new_uninit().map_err(|_| Fault::OutOfMemory)?;
        let mut child = Box::write(place, Process::new(Term::NONE, Heap::with_capacity(FIRST_HEAP_WORDS)?));
        let heap = &mut child.context.heap;
        let start = if may_yield { self.may_yield(|_| start.copy_to(heap)) } else { start.copy_to(heap) }?;
        let pid = self.scheduler.table.free_pid()?;
        child.context.pid = pid;
        child.parent = self.process.pid();
        child.group_leader = child.context.heap.copy(self.process.group_leader)?;
        if let Start::Call(entry, _) = start {
            child.initial_call = Some(entry);
        }
        child.begin(start)?;
        if let Some(defaults) = &self.scheduler.default_settings {
            child.set_flags(defaults.flags);
        }
        prepare(&mut child);
        self.scheduler.queues.push(self.scheduler.table.insert(child));
        Ok(pid)
    }

    /// The node halts if such a process exits.
    pub(super) fn spawn_system_process(&mut self, start: Start, priority: Priority) -> Result {
        self.spawn_with(start, false, |child| {
            child.is_system = true;
            child.set_priority(priority);
            if child.parent.is_none() {
                (child.parent, child.group_leader) = (atom::UNDEFINED, Term::pid(0));
            }
        })
    }

    /// Calls the module's `start/0` in a process that has nothing of the running one's.
    pub fn spawn_service(&mut self, module: &str) -> Result {
        let start = Start::new(atom::intern(module)?, atom::START, Term::NIL)?;
        self.spawn_with(start, false, |child| {
            (child.parent, child.group_leader) = (atom::UNDEFINED, Term::pid(0))
        })
    }

    pub fn spawn_first_processes(&mut self) -> Result<()> {
        let mut heap = Heap::default();
        let flags =
            heap.list_with(&self.options.init_arguments, |heap, flag| heap.binary(flag.as_bytes()))?;
        let start = Start::new(atom::ERL_INIT, atom::START, heap.list([atom::INIT, flags])?)?;
        self.spawn_system_process(start, Priority::Normal)?;
        for module in SYSTEM_PROCESSES {
            self.spawn_system_process(
                Start::new(atom::intern(module)?, atom::START, Term::NIL)?,
                Priority::High,
            )?;
        }
        Ok(())
    }
}
