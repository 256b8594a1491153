//! Yielding in the middle of an operation: the engines' half of [`work`]. The machine's stack and the registers
//! are set aside, and the scheduler's loop starts afresh.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::convert::Infallible;
use core::mem::take;

use sunbeam_platform::{Job, Task};
use sunbeam_process::machine_stack::{self, Saved};
use sunbeam_process::{Cover, Process, Site, Status};
use sunbeam_term::work::{self, Fate};
use sunbeam_term::{Fault, Result, Term};

use crate::emulator::{Emulator, Operands};
use crate::interface::Executor;
use crate::machine::{Flow, Ip};
use crate::native::Native;
use crate::{Engine, FunctionRef, Host, Moment, jam};

/// What the running process is within, for the length of an operation that may yield.
#[derive(Clone, Copy)]
pub struct Within(Site);

impl Within {
    pub const RUNTIME: Within = Within(Site::RUNTIME);

    #[inline(always)]
    pub fn instruction(here: Ip) -> Within {
        Within(Site(here.address()))
    }

    /// Also for an instruction of one of JAM's functions. The site is the function's address plus 1, which no instruction can have.
    #[inline(always)]
    pub fn bif(function: FunctionRef) -> Within {
        Within(Site(function.address() + 1))
    }
}

/// The registers without the unused ones at their end, and the engines' own state.
struct Registers {
    x: Vec<Term>,
    floats: Vec<f64>,
    operands: Operands,
    jam: jam::Registers,
    site: Site,
}

#[expect(clippy::disallowed_methods, reason = "there is room, and the usual way would pay")]
fn trimmed<T: Copy>(registers: &[T], is_used: impl Fn(&T) -> bool) -> Result<Vec<T>> {
    let used = &registers[..registers.iter().rposition(is_used).map_or(0, |last| last + 1)];
    let mut copy = sunbeam_term::fallible::with_capacity(used.len())?;
    copy.extend_from_slice(used);
    Ok(copy)
}

fn untrim<T: Copy>(registers: &mut [T], saved: &[T], unused: T) {
    let (used, rest) = registers.split_at_mut(saved.len());
    used.copy_from_slice(saved);
    rest.fill(unused);
}

/// Runs the scheduler's loop, in such a way that operations can yield.
pub fn run_with_yielding<H: Host>(host: &'static mut H, scheduler: fn(&mut H) -> Infallible) -> ! {
    let hooks = &*Box::leak(Box::new(Hooks(core::ptr::from_mut(host).cast())));
    work::set_scheduler(hooks);
    // SAFETY: a new loop starts only when the one before has been set aside.
    machine_stack::run(&|| scheduler(unsafe { &mut *hooks.0.cast() }))
}

impl Engine {
    /// Runs an operation that sees nothing but the running process. `None` if it was abandoned.
    #[inline(always)]
    pub(crate) fn at_site<T>(
        &mut self,
        Within(site): Within,
        operation: impl FnOnce(&mut Engine) -> T,
    ) -> Option<T> {
        // SAFETY: the emulator reads back what `Within` makes.
        unsafe { self.enter_site(site) };
        let result = operation(self);
        self.leave_site().then_some(result)
    }

    /// [`Engine::at_site`] for an instruction. `then` acts on the result.
    #[inline(always)]
    pub(crate) fn operate<T>(
        &mut self,
        here: Ip,
        operation: impl FnOnce(&mut Engine) -> T,
        then: impl FnOnce(&mut Engine, T) -> Flow,
    ) -> Flow {
        match self.at_site(Within::instruction(here), operation) {
            Some(result) => then(self, result),
            None => Flow::Jump(self.out_of_memory()),
        }
    }

    /// Lets all other processes run, under the rule of [`Scheduler::may_yield`]. Tells whether it did, and this
    /// one still lives.
    pub fn yield_to_all(&mut self) -> bool {
        self.at_site(Within::RUNTIME, |vm| vm.yield_if_possible(true)) == Some(true)
    }

    fn overrun(&mut self) {
        if self.note_overrun() {
            self.yield_if_possible(false);
        }
        match self.call_of_rust().and_then(|mut call| call.take_reductions()) {
            Some(unused) => self.refund(unused),
            None if self.process().status() == Status::Running => self.end_slice(),
            None => {}
        }
    }

    fn abandon(&mut self) {
        if let Some(mut call) = self.call_of_rust() {
            call.never_return();
        }
        self.abandon_operation();
    }

    fn yield_if_possible(&mut self, to_all: bool) -> bool {
        // The probes of phases take the return addresses of BIFs.
        if self.probes.follow_phases {
            return false;
        }
        let place = Native::place_of_operation(self).or_else(|| Emulator::place_of_operation(self));
        let Some((function, cover)) = place else { return false };
        let has_yielded = self.yield_here(function, cover, to_all).is_ok();
        if !has_yielded && cfg!(target_arch = "sparc64") {
            work::abandon();
        }
        has_yielded
    }

    #[inline(never)]
    fn yield_here(&mut self, function: Option<FunctionRef>, cover: Cover, to_all: bool) -> Result<()> {
        self.prepare_to_yield()?;
        let (registers, fate) = (self.save_registers()?, Fate::take());
        // SAFETY: the stack of a process that has yielded does not move.
        let covered = unsafe { self.process_mut().stack.cover(cover) };
        // SAFETY: the hooks and the runtime come here only on the scheduler's stack. The process is queued,
        // and is resumed even if it is killed.
        let is_resumed =
            unsafe { machine_stack::suspend(&mut |saved| self.leave_processor(saved, function, to_all)) };
        self.take_up();
        self.process_mut().stack.uncover(covered);
        self.restore_registers(registers);
        fate.restore(self.process().is_killed());
        if is_resumed { Ok(()) } else { Err(Fault::OutOfMemory) }
    }

    fn leave_processor(&mut self, saved: Saved, function: Option<FunctionRef>, to_all: bool) {
        if self.probes.follow_turns {
            self.probe(Moment::TurnEnd);
        }
        // SAFETY: `yielded_in` takes it for a function's address.
        unsafe { self.set_aside(saved, function.map(FunctionRef::address)) };
        if self.process().is_traced() {
            self.host().trace_yield();
        }
        if to_all { self.requeue_last() } else { self.requeue() }
    }

    fn save_registers(&mut self) -> Result<Registers> {
        let (x, floats) =
            (trimmed(&self.x, |x| !x.is_nil())?, trimmed(&self.floats, |float| float.to_bits() != 0)?);
        let operands = take(&mut self.emulator.operands);
        Ok(Registers { x, floats, operands, jam: self.jam.registers, site: self.site() })
    }

    fn restore_registers(&mut self, Registers { x, floats, operands, jam, site }: Registers) {
        untrim(&mut self.x, &x, Term::NIL);
        untrim(&mut self.floats, &floats, 0.0);
        (self.emulator.operands, self.jam.registers) = (operands, jam);
        // SAFETY: it is the one that there was.
        unsafe { self.enter_site(site) };
    }
}

/// The function that a process has yielded in, if its stack does not say.
pub fn yielded_in(process: &Process) -> Option<FunctionRef> {
    // SAFETY: `leave_processor` has put it there, and no code is freed while a process has yielded.
    process.yielded_in().map(|address| unsafe { FunctionRef::from_address(address) })
}

struct Hooks(*mut Engine);

// SAFETY: the VM runs on one thread.
unsafe impl Sync for Hooks {}

impl Hooks {
    /// The frames above hold the VM too. Unless they have said that this is a place to yield, all that a hook
    /// changes is the running process's reductions and state flags.
    fn with<T: Default>(&self, hook: impl FnOnce(&mut Engine) -> T) -> T {
        // SAFETY: the host lasts for ever, and a task, which runs beside its owner, does not get at it.
        if machine_stack::is_current() { hook(unsafe { &mut *self.0 }) } else { T::default() }
    }
}

impl work::Scheduler for Hooks {
    fn preempt(&self) {
        self.with(Engine::overrun);
        work::settle();
    }

    fn yield_to_all(&self) -> bool {
        self.with(|vm| vm.yield_if_possible(true))
    }

    fn abandon(&self) {
        self.with(Engine::abandon);
    }

    fn task(&self, job: Job) -> Option<Box<dyn Task>> {
        self.with(|vm| vm.platform.task(job))
    }
}
