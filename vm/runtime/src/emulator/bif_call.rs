//! Calling a BIF, and what follows when it does not just return a value.

use alloc::boxed::Box;
use alloc::vec::Vec;

use sunbeam_platform::Task;
use sunbeam_term::{Collection, Collector, Context, Continuation, Fault, LongCall, Pending, Result, Term};

use super::machine::{Instruction, Ip, ObjectOp};
use super::{Landmarks, Stop};
use crate::builtins::Builtin;
use crate::code::Function;
use crate::lab::{self, Moment};
use crate::vm::Vm;

macro_rules! entries {
    ($($name:ident for $kind:ident,)*) => {$(
        pub(super) struct $name;

        impl ObjectOp for $name {
            type Object = Function;

            #[inline(always)]
            fn run(vm: &mut Vm, function: &'static Function) -> Ip {
                // SAFETY: this is the head of such BIFs only, and the caller has set the arguments.
                let value = unsafe {
                    let Some(builtin @ Builtin::$kind(_)) = function.builtin else { core::hint::unreachable_unchecked() };
                    let arguments = vm.x.as_ptr();
                    builtin.call(vm, arguments)
                };
                if value.is_none() || vm.heap().wants_collection {
                    return vm.finish_bif(function, value);
                }
                vm.x[0] = value;
                vm.return_address()
            }
        }
    )*};
}

entries! {
    EnterLocal for Local,
    EnterSystem for System,
}

/// A BIF that has let other processes run.
pub struct Paused {
    pub function: &'static Function,
    /// For the stack trace, should it fail.
    arguments: Vec<Term>,
    rest: Rest,
}

/// The rest of a paused BIF that needs more than its own process.
pub type SystemStep = fn(&mut Vm, &[Term]) -> Result;

enum Rest {
    Step(Continuation, Vec<Term>),
    SystemStep(SystemStep, Vec<Term>),
    Task(Running, Box<dyn FnOnce(&mut Context) -> Result>),
}

/// A task cannot be unwound, so it is finished even if its process is killed.
struct Running(Option<Box<dyn Task>>);

impl Running {
    fn advance(&mut self) -> bool {
        self.0.take_if(|task| task.advance());
        self.0.is_none()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        while !self.advance() {}
    }
}

impl Paused {
    pub fn show_roots(&mut self, collector: &mut Collector) {
        collector.roots(&mut self.arguments);
        if let Rest::Step(_, state) | Rest::SystemStep(_, state) = &mut self.rest {
            collector.roots(state);
        }
    }
}

pub(super) struct Resume;

impl ObjectOp for Resume {
    type Object = Instruction;

    fn run(vm: &mut Vm, _: &Instruction) -> Ip {
        let Paused { function, arguments, rest } = *vm.process.paused.take().expect("`pause` set it");
        vm.x[..arguments.len()].copy_from_slice(&arguments);
        let result = match rest {
            Rest::Step(step, state) => step(vm.context(), &state),
            Rest::SystemStep(step, state) => step(vm, &state),
            Rest::Task(mut task, finish) => {
                if !task.advance() {
                    vm.context().reductions = 0;
                    return vm.pause(function, Rest::Task(task, finish));
                }
                finish(vm.context())
            }
        };
        if lab::follows_phases() {
            lab::probe(vm, Moment::BifResumed);
        }
        let value = sunbeam_term::finish_bif(vm, result);
        vm.finish_bif(function, value)
    }
}

impl Vm {
    /// Like [`Context::pause`], for a step that takes the VM.
    #[cold]
    pub fn pause_bif(&mut self, step: SystemStep, state: &[Term]) -> Fault {
        self.engine.system_step = Some(step);
        self.context().pause(|_, _| Err(Fault::Badarg), state)
    }

    /// Goes on after a BIF has given `value`, which may be none. Its arguments must be in the X
    /// registers, and its caller's continuation on top of the stack.
    #[inline(never)]
    pub fn finish_bif(&mut self, function: &'static Function, value: Term) -> Ip {
        if !value.is_none() {
            self.x[0] = value;
            let collected = if self.heap().wants_collection { self.collect(1, 0) } else { Ok(()) };
            return self.return_after(collected);
        }
        if let Some(callee) = self.engine.hand_over.take() {
            return self.call_from_bif(|vm| vm.call(Ok(callee)));
        }
        let fault = self.context().fault;
        let pending = self.context().pending.take().filter(|_| fault == Fault::Pending);
        match pending.map(|pending| *pending) {
            None if fault == Fault::OutOfMemory && self.make_room_for(function) => self.call(Ok(function)),
            None => self.raise_fault(fault, Some(function)),
            Some(Pending::Raise(exception)) => self.raise(exception, Some(function)),
            Some(Pending::Call { entry, arguments }) => {
                self.x[..arguments.len()].copy_from_slice(&arguments);
                self.call_from_bif(|vm| vm.call_entry(entry))
            }
            Some(Pending::Continue { step, state }) => match self.engine.system_step.take() {
                Some(step) => self.pause(function, Rest::SystemStep(step, state)),
                None => self.pause(function, Rest::Step(step, state)),
            },
            Some(Pending::LongCall(LongCall { job, finish })) => match self.platform.task(job) {
                Some(task) => self.pause(function, Rest::Task(Running(Some(task)), finish)),
                None => self.out_of_memory(),
            },
            Some(Pending::CollectAndRetry) => {
                match self.collect_as(Collection::Major, function.arity.into(), 0) {
                    Ok(()) => self.call(Ok(function)),
                    Err(_) => self.out_of_memory(),
                }
            }
            Some(Pending::CollectAndReturn(collection, value)) => {
                self.x[0] = value;
                let collected = self.collect_as(collection, 1, 0);
                self.return_after(collected)
            }
            Some(Pending::Stop(value)) => {
                if !value.is_none() {
                    self.process.stack.push(value);
                    self.process.stack.push(Landmarks::get().return_value().continuation());
                }
                self.stop(Stop::Preempted)
            }
        }
    }

    /// Tells whether to call the BIF again. Those that see only their own process can be, since they change
    /// nothing when they fail that they would not change again.
    fn make_room_for(&mut self, bif: &Function) -> bool {
        match bif.builtin {
            Some(Builtin::Local(_)) if bif.module_name.as_atom() == Some("ets") => self.make_room_for_table(),
            Some(Builtin::Local(_)) => self.make_room(),
            _ => false,
        }
    }

    fn return_after(&mut self, collected: Result<()>) -> Ip {
        if collected.is_ok() { self.return_address() } else { self.out_of_memory() }
    }

    /// A function with no frame calls a BIF in the red zone, which the callee may need whole.
    #[inline(always)]
    fn call_from_bif(&mut self, call: impl FnOnce(&mut Vm) -> Ip) -> Ip {
        if self.process.stack.reserve(0).is_ok() { call(self) } else { self.out_of_memory() }
    }

    fn pause(&mut self, function: &'static Function, rest: Rest) -> Ip {
        let arguments = self.x[..function.arity.into()].to_vec();
        self.process.paused = Some(Box::new(Paused { function, arguments, rest }));
        if self.heap().wants_collection && self.collect(0, 0).is_err() {
            return self.out_of_memory();
        }
        self.process.stack.push(Landmarks::get().resume_bif().continuation());
        self.stop(Stop::Preempted)
    }
}
