//! Yielding in the middle of an operation: the process's half of [`work`].
//!
//! A process that has yielded has terms in Rust frames and registers, where no collector can see them. So its
//! heap is put aside, and another takes what is sent to it meanwhile. Its Erlang stack can be walked, but not
//! moved. No code or literal is freed while there is such a process.

use alloc::boxed::Box;
use alloc::rc::Rc;
use core::mem::{replace, swap};
use core::sync::atomic::Ordering::Relaxed;

use sunbeam_platform::{ATTENTION, memory};
use sunbeam_term::work::{self, Fate};
use sunbeam_term::{Fault, Heap, Result};

use crate::machine_stack::Saved;
use crate::process::state_flag;
use crate::{Host, Process, Scheduler, kill_for_memory};

#[derive(Default)]
pub struct YieldState {
    /// The process's own while it has yielded. Afterwards, what arrived meanwhile, until the next collection.
    other_heap: Heap,
    stack: Option<Saved>,
    /// The address of the function that it is in, if its Erlang stack does not say.
    function: Option<usize>,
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
    pub fn pin(&mut self) -> Option<Pin> {
        self.state_flags |= state_flag::MID_OPERATION;
        (!self.has_yielded()).then(|| Pin(self.yield_state.get_or_insert_default().pins.clone()))
    }

    pub fn is_pinned(&self) -> bool {
        self.yield_state.as_ref().is_some_and(|state| Rc::strong_count(&state.pins) > 1)
    }

    /// Whether something points into its heap that no collector can see.
    pub fn has_hidden_roots(&self) -> bool {
        self.has_yielded() || self.is_pinned()
    }

    pub fn yielded_in(&self) -> Option<usize> {
        self.yield_state.as_ref().filter(|_| self.has_yielded())?.function
    }

    /// The heap that it allocates on, even if that is put aside.
    pub fn own_heap(&self) -> &Heap {
        self.yield_state
            .as_ref()
            .filter(|_| self.has_yielded())
            .map_or(&self.context.heap, |it| &it.other_heap)
    }

    pub fn heaps(&self) -> impl Iterator<Item = &Heap> {
        self.yield_state.iter().map(|state| &state.other_heap).chain([&self.context.heap])
    }

    pub(crate) fn heaps_mut(&mut self) -> impl Iterator<Item = &mut Heap> {
        self.yield_state.iter_mut().map(|state| &mut state.other_heap).chain([&mut self.context.heap])
    }

    pub(crate) fn yielded_bytes(&self) -> usize {
        let bytes = |it: &YieldState| Some(it.stack.as_ref()?.bytes() + it.bytes_taken);
        self.yield_state.as_deref().and_then(bytes).unwrap_or(0)
    }

    /// It must not have yielded.
    #[cold]
    pub(crate) fn join_heaps(&mut self) -> Result<()> {
        self.yield_state.as_mut().map(|state| self.context.heap.absorb(&mut state.other_heap)).transpose()?;
        self.yield_state = None;
        Ok(())
    }
}

/// Where the running process is, while it is in an operation that may yield. The engines give it its meaning.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Site(pub usize);

impl Site {
    pub const NONE: Site = Site(0);
    /// The process's stack says where it is.
    pub const RUNTIME: Site = Site(1);
}

/// Has the compiler assume that the VM is read and changed here, by way of another pointer.
#[inline(always)]
fn publish(scheduler: &mut Scheduler) {
    // SAFETY: there is no instruction.
    unsafe {
        core::arch::asm!("/* {} */", in(reg) core::ptr::from_mut(scheduler).expose_provenance(), options(nostack, preserves_flags))
    };
}

impl Scheduler {
    /// Lets a BIF that sees other processes, or the runtime on behalf of the running one, yield within `operation`.
    /// No caller may rely afterwards on what it saw before. Of the process, `operation` may use the heap and the
    /// dictionary.
    #[inline(always)]
    pub fn may_yield<T>(&mut self, operation: impl FnOnce(&mut Process) -> Result<T>) -> Result<T> {
        // SAFETY: this site names no code.
        unsafe { self.enter_site(Site::RUNTIME) };
        let result = operation(self.process_mut());
        if self.leave_site() { result } else { Err(Fault::OutOfMemory) }
    }

    /// Pays for a step of the runtime's own, under the same rule.
    #[inline(always)]
    pub fn pay_and_yield(&mut self, instructions: usize) -> Result<()> {
        self.may_yield(|_| work::step(instructions))
    }

    /// # Safety
    /// The site must be one that the engine can read back.
    #[inline(always)]
    pub unsafe fn enter_site(&mut self, site: Site) {
        self.site = site;
        publish(self);
    }

    /// Tells whether the operation's result is good, which it is not if it was abandoned.
    #[inline(always)]
    pub fn leave_site(&mut self) -> bool {
        publish(self);
        self.site = Site::NONE;
        !work::is_abandoned()
    }

    #[inline]
    pub fn site(&self) -> Site {
        self.site
    }

    /// While any process has yielded, no code or literal may be freed.
    #[inline]
    pub fn any_has_yielded(&self) -> bool {
        self.yielded != 0
    }

    /// An operation has done a slice's worth of work. Tells whether it should yield: it is the second such slice
    /// of this turn, and the processor is wanted.
    pub fn note_overrun(&mut self) -> bool {
        self.process_mut().reductions += work::settle() as i64;
        let is_second = replace(&mut self.overrun_turn, self.switches) == self.switches;
        is_second && (self.has_queued() || ATTENTION.load(Relaxed) || self.process().state_flags != 0)
    }

    /// Gives the running process back reductions that an engine has taken from its slice unused.
    pub fn refund(&mut self, unused: i64) {
        self.process_mut().reductions -= unused;
    }

    /// Makes the running process end as soon as its operation returns.
    pub fn abandon_operation(&mut self) {
        self.process_mut().state_flags |= state_flag::MID_OPERATION;
        self.context().reductions = 0;
        ATTENTION.store(true, Relaxed);
    }

    /// Makes sure that [`Scheduler::set_aside`] needs no memory.
    pub fn prepare_to_yield(&mut self) -> Result<()> {
        let state = &mut self.process_mut().yield_state;
        if state.is_none() {
            *state = Some(Box::try_new(YieldState::default()).or(Err(Fault::OutOfMemory))?);
        }
        Ok(())
    }

    /// Keeps the machine's stack and the heap of the running process, which the caller then queues.
    ///
    /// # Safety
    /// `function` must be as the engine will expect it from [`Process::yielded_in`].
    pub unsafe fn set_aside(&mut self, stack: Saved, function: Option<usize>) {
        let process = self.table.running_mut();
        let Some(state) = &mut process.yield_state else { return };
        swap(&mut state.other_heap, &mut process.context.heap);
        (state.stack, state.function) = (Some(stack), function);
        state.bytes_taken = (state.bytes_taken + self.free_before_turn).saturating_sub(memory::free());
        process.state_flags |= state_flag::MID_OPERATION;
        process.reductions += work::settle() as i64;
        (self.yielded, self.site) = (self.yielded + 1, Site::NONE);
    }

    /// Goes on with the operation of the chosen process, which has yielded.
    ///
    /// # Safety
    /// No frame of the machine's stack may own anything.
    pub unsafe fn resume_operation(&mut self) -> ! {
        let saved =
            self.process().yield_state.as_ref().and_then(|it| it.stack.as_ref()).expect("it has yielded");
        // SAFETY: the copy is in the process, and the caller vouches for the rest.
        unsafe { saved.resume() }
    }

    /// Undoes [`Scheduler::set_aside`], once the operation has been resumed.
    pub fn take_up(&mut self) {
        let process = self.table.running_mut();
        if let Some(state) = process.yield_state.as_mut().filter(|state| state.stack.is_some()) {
            swap(&mut state.other_heap, &mut process.context.heap);
            state.stack = None;
            self.yielded -= 1;
        }
    }
}

/// Ends a turn in which an operation was resumed or abandoned, if this is one.
#[inline(always)]
pub fn end_operation(vm: &mut impl Host) {
    if vm.process().has_state_flag(state_flag::MID_OPERATION) {
        end_interrupted_operation(vm);
    }
}

#[cold]
fn end_interrupted_operation(vm: &mut impl Host) {
    let process = vm.process_mut();
    process.state_flags &= !state_flag::MID_OPERATION;
    process.yield_state.iter_mut().for_each(|state| state.bytes_taken = 0);
    if Fate::take().is_abandoned() {
        kill_for_memory(vm, vm.pid());
    }
    // Tables, code and literals may have waited for it, and the loop that it came back in may be out of date.
    ATTENTION.store(true, Relaxed);
}
