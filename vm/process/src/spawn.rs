//! New processes.

use alloc::boxed::Box;

use sunbeam_term::fun::{FunEntry, Purpose};
use sunbeam_term::{Fault, Heap, OrBadarg, Result, Term, atom, work};

use crate::{Host, Priority, Process};

/// Enough for a closure and a few messages.
const FIRST_HEAP_WORDS: usize = 28;
/// Making it, and its first turn, for which others wait too.
const INSTRUCTIONS_PER_PROCESS: usize = 1024;

/// What a new process calls.
#[derive(Clone, Copy)]
pub enum Start {
    /// A fun of no arguments.
    Fun(Term),
    /// The arguments are a proper list.
    Call(&'static FunEntry, Term),
}

impl Start {
    #[inline]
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

/// Makes a child of the running process. `prepare` sees it before it is queued.
#[inline(always)]
pub fn spawn_with<H: Host>(
    vm: &mut H,
    start: Start,
    may_yield: bool,
    prepare: impl FnOnce(&mut Process),
) -> Result {
    work::pay(INSTRUCTIONS_PER_PROCESS);
    let place = Box::try_new_uninit().map_err(|_| Fault::OutOfMemory)?;
    let mut child = Box::write(place, Process::new(Term::NONE, Heap::with_capacity(FIRST_HEAP_WORDS)?));
    let heap = &mut child.context.heap;
    let start = if may_yield { vm.may_yield(|_| start.copy_to(heap)) } else { start.copy_to(heap) }?;
    let pid = vm.table.free_pid()?;
    child.context.pid = pid;
    child.parent = vm.pid();
    child.group_leader = child.context.heap.copy(vm.process().group_leader)?;
    if let Start::Call(entry, _) = start {
        child.initial_call = Some(entry);
    }
    H::begin(&mut child, start)?;
    if let Some(defaults) = &vm.default_settings {
        child.set_flags(defaults.flags);
    }
    prepare(&mut child);
    vm.table.insert(child);
    Ok(pid)
}

/// The node halts if such a process exits.
pub fn spawn_system_process(vm: &mut impl Host, start: Start, priority: Priority) -> Result {
    spawn_with(vm, start, false, |child| {
        child.is_system = true;
        child.set_priority(priority);
        if child.parent.is_none() {
            (child.parent, child.group_leader) = (atom::UNDEFINED, Term::pid(0));
        }
    })
}

/// Calls the module's `start/0` in a process that has nothing of the running one's.
pub fn spawn_service(vm: &mut impl Host, module: Term) -> Result {
    let start = Start::new(module, atom::START, Term::NIL)?;
    spawn_with(vm, start, false, |child| (child.parent, child.group_leader) = (atom::UNDEFINED, Term::pid(0)))
}
