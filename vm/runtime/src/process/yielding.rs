//! Yielding in the middle of an operation: the scheduler's half of [`work`].
//!
//! A process that has yielded has terms in Rust frames and registers, where no collector can see them. So its
//! heap is put aside, and another takes what is sent to it meanwhile. Its Erlang stack can be walked, but not
//! moved. No code or literal is freed while there is such a process.

use alloc::boxed::Box;
use alloc::rc::Rc;
use core::convert::Infallible;
use core::mem::{replace, swap};
use core::sync::atomic::Ordering::Relaxed;

use sunbeam_platform::{ATTENTION, Job, Task, memory};
use sunbeam_term::work::{self, Fate};
use sunbeam_term::{Fault, Heap, Result};

use super::machine_stack::{self, Saved};
use super::{Process, Status, state_flag};
use crate::code::Function;
use crate::emulator::Site;
use crate::lab::{self, Moment};
use crate::native::CallOfRust;
use crate::stack::Cover;
use crate::vm::Vm;

#[derive(Default)]
pub struct YieldState {
    /// The process's own while it has yielded. Afterwards, what arrived meanwhile, until the next collection.
    other_heap: Heap,
    stack: Option<Saved>,
    /// Where it is, if its Erlang stack does not say.
    function: Option<&'static Function>,
    /// What the operation has taken since it began, most of which only its frames know of.
    bytes_taken: usize,
    pins: Rc<()>,
}

/// While one is held, a process neither runs nor is collected, so that another may yield while it reads the heap.
pub struct Pin(#[expect(dead_code)] Rc<()>);

impl Process {
    pub fn has_yielded(&self) -> bool {
        self.yield_state.as_ref().is_some_and(|state| state.stack.is_some())
    }

    /// `None` if it has yielded, since it may then hold a pin of its own.
    pub(super) fn pin(&mut self) -> Option<Pin> {
        self.state_flags |= state_flag::MID_OPERATION;
        (!self.has_yielded()).then(|| Pin(self.yield_state.get_or_insert_default().pins.clone()))
    }

    pub(super) fn is_pinned(&self) -> bool {
        self.yield_state.as_ref().is_some_and(|state| Rc::strong_count(&state.pins) > 1)
    }

    /// Whether something points into its heap that no collector can see.
    pub fn has_hidden_roots(&self) -> bool {
        self.has_yielded() || self.is_pinned()
    }

    pub fn yielded_in(&self) -> Option<&'static Function> {
        self.yield_state.as_ref().filter(|_| self.has_yielded())?.function
    }

    /// The heap that it allocates on, even if that is put aside.
    pub fn own_heap(&self) -> &Heap {
        self.yield_state
            .as_ref()
            .filter(|_| self.has_yielded())
            .map_or(&self.context.heap, |it| &it.other_heap)
    }

    pub(super) fn heaps(&self) -> impl Iterator<Item = &Heap> {
        self.yield_state.iter().map(|state| &state.other_heap).chain([&self.context.heap])
    }

    pub(super) fn yielded_bytes(&self) -> usize {
        let bytes = |it: &YieldState| Some(it.stack.as_ref()?.bytes() + it.bytes_taken);
        self.yield_state.as_deref().and_then(bytes).unwrap_or(0)
    }

    /// It must not have yielded.
    #[cold]
    pub(super) fn join_heaps(&mut self) -> Result<()> {
        self.yield_state.as_mut().map(|state| self.context.heap.absorb(&mut state.other_heap)).transpose()?;
        self.yield_state = None;
        Ok(())
    }
}

/// Where the running process is, if that is a place to yield.
enum Place {
    Native(CallOfRust),
    Emulator(Site),
}

impl Vm {
    /// Runs the scheduler's loop, in such a way that operations can yield.
    pub(super) fn run_with_yielding(&mut self, scheduler: fn(&mut Vm) -> Infallible) -> ! {
        let hooks = &*Box::leak(Box::new(Hooks(self)));
        work::set_scheduler(hooks);
        // SAFETY: a new loop starts only when the one before has been set aside.
        machine_stack::run(&|| scheduler(unsafe { &mut *hooks.0 }))
    }

    /// Lets a BIF that takes the VM, or the runtime on behalf of the running process, yield within `operation`.
    /// No caller may hold on to anything of the VM's across this, nor rely on what it saw before.
    /// Of the process, `operation` may use the heap and the dictionary.
    #[inline(always)]
    pub fn may_yield<T>(&mut self, operation: impl FnOnce(&mut Process) -> Result<T>) -> Result<T> {
        self.at_site(Site::RUNTIME, |vm| operation(&mut vm.process)).unwrap_or(Err(Fault::OutOfMemory))
    }

    /// Pays for a step of the runtime's own, under the same rule.
    #[inline(always)]
    pub fn pay_and_yield(&mut self, instructions: usize) -> Result<()> {
        self.may_yield(|_| work::step(instructions))
    }

    /// Lets all other processes run, under the same rule. Tells whether it did, and this one still lives.
    pub(super) fn yield_to_all(&mut self) -> bool {
        self.at_site(Site::RUNTIME, |vm| vm.yield_if_possible(true)) == Some(true)
    }

    fn place(&mut self) -> Option<Place> {
        // The lab's probes take the return addresses of BIFs.
        if lab::follows_phases() {
            return None;
        }
        self.call_of_rust().map(Place::Native).or_else(|| self.engine.site().map(Place::Emulator))
    }

    fn preempt(&mut self) {
        self.process.reductions += work::settle() as i64;
        let is_second =
            replace(&mut self.scheduler.overrun_turn, self.scheduler.switches) == self.scheduler.switches;
        let is_wanted =
            !self.scheduler.queues.is_empty() || ATTENTION.load(Relaxed) || self.process.state_flags != 0;
        if is_second && is_wanted {
            self.yield_if_possible(false);
        }
        match self.call_of_rust().and_then(|mut call| call.take_reductions()) {
            Some(unused) => self.process.reductions -= unused,
            None if self.process.status == Status::Running => self.end_slice(),
            None => {}
        }
    }

    fn abandon(&mut self) {
        self.process.state_flags |= state_flag::MID_OPERATION;
        ATTENTION.store(true, Relaxed);
        if let Some(mut call) = self.call_of_rust() {
            call.never_return();
        }
        self.process.context.reductions = 0;
    }

    fn yield_if_possible(&mut self, to_all: bool) -> bool {
        let (function, cover) = match self.place() {
            Some(Place::Native(call)) => call.describe(&self.process.stack),
            Some(Place::Emulator(site)) => site.describe(&self.process.stack),
            None => return false,
        };
        let has_yielded = self.yield_here(function, cover, to_all).is_ok();
        if !has_yielded && cfg!(target_arch = "sparc64") {
            work::abandon();
        }
        has_yielded
    }

    #[inline(never)]
    fn yield_here(&mut self, function: Option<&'static Function>, cover: Cover, to_all: bool) -> Result<()> {
        if self.process.yield_state.is_none() {
            self.process.yield_state = Some(Box::try_new(YieldState::default()).or(Err(Fault::OutOfMemory))?);
        }
        let registers = self.save_registers()?;
        let (fate, status, covered) = (Fate::take(), self.process.status, self.process.stack.cover(cover));
        // SAFETY: the hooks and the runtime come here only on the scheduler's stack. The process is queued,
        // and is resumed even if it is killed.
        let is_resumed =
            unsafe { machine_stack::suspend(&mut |saved| self.leave_processor(saved, function, to_all)) };
        let process = &mut *self.process;
        if let Some(state) = process.yield_state.as_mut().filter(|_| is_resumed) {
            swap(&mut state.other_heap, &mut process.context.heap);
            state.stack = None;
            self.scheduler.yielded -= 1;
        }
        process.status = status;
        process.stack.uncover(covered);
        self.restore_registers(registers);
        fate.restore(self.process.has_state_flag(state_flag::KILLED));
        if is_resumed { Ok(()) } else { Err(Fault::OutOfMemory) }
    }

    fn leave_processor(&mut self, saved: Saved, function: Option<&'static Function>, to_all: bool) {
        if lab::follows_turns() {
            lab::probe(self, Moment::TurnEnd);
        }
        let process = &mut *self.process;
        let Some(state) = &mut process.yield_state else { return };
        swap(&mut state.other_heap, &mut process.context.heap);
        (state.stack, state.function) = (Some(saved), function);
        state.bytes_taken =
            (state.bytes_taken + self.scheduler.free_before_turn).saturating_sub(memory::free());
        process.state_flags |= state_flag::MID_OPERATION;
        process.reductions += work::settle() as i64;
        self.scheduler.yielded += 1;
        if self.process.is_traced() {
            self.trace_turn_end();
        }
        if to_all {
            self.scheduler.queues.push_last(&mut self.process);
        } else {
            self.scheduler.queues.push(&mut self.process);
        }
    }

    /// Goes on with the chosen process, which has yielded.
    pub(super) fn resume_operation(&mut self) -> ! {
        (self.scheduler.switches, self.scheduler.free_before_turn) =
            (self.scheduler.switches + 1, memory::free());
        if lab::follows_turns() {
            lab::probe(self, Moment::TurnStart);
        }
        let saved =
            self.process.yield_state.as_ref().and_then(|it| it.stack.as_ref()).expect("it has yielded");
        // SAFETY: the copy is in the process, and the scheduler's frames own nothing between turns.
        unsafe { saved.resume() }
    }

    /// Ends a turn in which an operation was resumed or abandoned.
    pub(super) fn end_operation(&mut self) {
        self.process.state_flags &= !state_flag::MID_OPERATION;
        self.process.yield_state.iter_mut().for_each(|state| state.bytes_taken = 0);
        if Fate::take().is_abandoned() {
            self.kill_for_memory(self.process.pid());
        }
        // Tables, code and literals may have waited for it, and the loop that it came back in may be out of date.
        ATTENTION.store(true, Relaxed);
    }
}

struct Hooks(*mut Vm);

// SAFETY: the VM runs on one thread.
unsafe impl Sync for Hooks {}

impl Hooks {
    /// The frames above hold the VM too. Unless they have said that this is a place to yield, all that a hook
    /// changes is the running process's reductions and state flags.
    fn with<T: Default>(&self, hook: impl FnOnce(&mut Vm) -> T) -> T {
        // SAFETY: `boot` leaks the VM, and a task, which runs beside its owner, does not get at it.
        if machine_stack::is_current() { hook(unsafe { &mut *self.0 }) } else { T::default() }
    }
}

impl work::Scheduler for Hooks {
    fn preempt(&self) {
        self.with(Vm::preempt);
        work::settle();
    }

    fn yield_to_all(&self) -> bool {
        self.with(|vm| vm.yield_if_possible(true))
    }

    fn abandon(&self) {
        self.with(Vm::abandon);
    }

    fn task(&self, job: Job) -> Option<Box<dyn Task>> {
        self.with(|vm| vm.platform.task(job))
    }
}
