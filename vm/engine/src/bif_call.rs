//! Calling a BIF, and what follows when it does not just return a value.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::hint::unreachable_unchecked;
use core::mem::offset_of;

use sunbeam_platform::Task;
use sunbeam_process::{Paused, Process, SystemStep};
use sunbeam_term::{
    Collection, Context, Continuation, Fault, LongCall, Pending, Refusal, Result, Term, long_call, work,
};

use crate::machine::{Ip, ObjectOp};
use crate::shortage::Shortage;
use crate::trampolines::Trampolines;
use crate::yielding::Within;
use crate::{Builtin, Engine, FunctionRef, Moment, Stop};

pub(crate) struct EnterLocal;
pub(crate) struct EnterSystem;

impl ObjectOp for EnterLocal {
    type Object = FunctionRef;

    #[inline(always)]
    fn run(vm: &mut Engine, function: FunctionRef) -> Ip {
        // SAFETY: this is the head of such BIFs only.
        let Some(builtin @ Builtin::Local(_)) = function.builtin else { unsafe { unreachable_unchecked() } };
        let value = vm.call_builtin(function, builtin);
        vm.return_from_bif(function, value)
    }
}

impl ObjectOp for EnterSystem {
    type Object = FunctionRef;

    #[inline(always)]
    fn run(vm: &mut Engine, function: FunctionRef) -> Ip {
        // SAFETY: this is the head of such BIFs only.
        let Some(builtin @ Builtin::System(_)) = function.builtin else { unsafe { unreachable_unchecked() } };
        let value = vm.call_builtin(function, builtin);
        vm.return_from_bif(function, value)
    }
}

/// What a [`Paused`] keeps besides terms.
struct PausedCall {
    function: FunctionRef,
    rest: Rest,
    shortage: Shortage,
}

/// The BIF that the process is in the middle of.
pub fn paused_bif(process: &Process) -> Option<FunctionRef> {
    Some(process.paused.as_ref()?.call.downcast_ref::<PausedCall>()?.function)
}

enum Rest {
    Step(Continuation),
    SystemStep(SystemStep<Engine>),
    Task(Box<dyn Task>, Box<dyn FnOnce(&mut Context) -> Result>),
}

pub(crate) struct Resume;

impl ObjectOp for Resume {
    type Object = ();

    fn run(vm: &mut Engine, (): ()) -> Ip {
        let Paused { arguments, state, call } = *vm.process_mut().paused.take().expect("`pause` set it");
        let PausedCall { function, rest, shortage } = *call.downcast().expect("`pause` set it");
        vm.x[..arguments.len()].copy_from_slice(&arguments);
        let (site, abandoned) = (Within::bif(function), Err(Fault::OutOfMemory));
        let rest = match rest {
            Rest::Task(mut task, finish) => match in_bif(function, || long_call::advance(&mut *task)) {
                Ok(false) => return vm.pause(function, Rest::Task(task, finish), state, shortage),
                outcome => outcome.map(|_| Rest::Task(task, finish)),
            },
            other => Ok(other),
        };
        let result = in_bif(function, || match rest? {
            Rest::Step(step) => vm.at_site(site, |vm| step(vm.context(), &state)).unwrap_or(abandoned),
            Rest::SystemStep(step) => step(vm, &state),
            Rest::Task(task, finish) => {
                drop(task);
                vm.at_site(site, |vm| finish(vm.context())).unwrap_or(abandoned)
            }
        });
        if vm.probes.follow_phases {
            vm.probe(Moment::BifResumed);
        }
        let value = sunbeam_term::finish_bif(vm, result);
        vm.finish_attempt(function, value, shortage)
    }
}

/// The plugin knows a BIF by its entry, which one that has paused does not pass again.
fn in_bif<R>(function: FunctionRef, action: impl FnOnce() -> R) -> R {
    use sunbeam_platform::marks::{Mark, in_phase};
    match function.module_name {
        sunbeam_term::atom::ETS => in_phase::<{ Mark::Ets as u8 }, R>(action),
        _ => in_phase::<{ Mark::Bifs as u8 }, R>(action),
    }
}

impl Engine {
    /// Calls a BIF whose arguments are in the X registers.
    #[inline(always)]
    fn call_builtin(&mut self, function: FunctionRef, builtin: Builtin) -> Term {
        // SAFETY: there are more registers than any BIF has arguments.
        let call = |vm: &mut Engine| unsafe { builtin.call(vm, offset_of!(Engine, x)) };
        match builtin {
            Builtin::Local(_) => self.at_site(Within::bif(function), call).unwrap_or(Term::NONE),
            Builtin::System(_) => call(self),
        }
    }

    #[inline(always)]
    fn return_from_bif(&mut self, function: FunctionRef, value: Term) -> Ip {
        if value.is_none() || self.heap().wants_collection {
            return self.finish_bif(function, value);
        }
        self.x[0] = value;
        self.return_address()
    }

    /// Goes on after a BIF has given `value`, which may be none. Its arguments must be in the X
    /// registers, and its caller's continuation on top of the stack.
    #[inline(always)]
    pub(crate) fn finish_bif(&mut self, function: FunctionRef, value: Term) -> Ip {
        self.finish_attempt(function, value, Shortage::default())
    }

    #[inline(never)]
    fn finish_attempt(&mut self, function: FunctionRef, value: Term, shortage: Shortage) -> Ip {
        if !value.is_none() {
            self.x[0] = value;
            let collected = if self.heap().wants_collection { self.collect(1, 0) } else { Ok(()) };
            return self.return_after(collected);
        }
        if work::is_abandoned() {
            return self.out_of_memory();
        }
        if let Some(callee) = self.hand_over.take() {
            return self.call_from_bif(|vm| vm.call(Ok(callee)));
        }
        let fault = self.context().fault;
        let pending = self.context().pending.take().filter(|_| fault == Fault::Pending);
        match pending.map(|pending| *pending) {
            None if fault == Fault::OutOfMemory && matches!(function.builtin, Some(Builtin::Local(_))) => {
                self.call_again(function, shortage)
            }
            Some(Pending::OutOfMemory(Refusal::BeforeChanges)) => self.call_again(function, shortage),
            Some(Pending::OutOfMemory(Refusal::OnBehalfOf(pid))) => {
                self.call_again(function, shortage.on_behalf_of(pid))
            }
            Some(Pending::OutOfMemory(Refusal::AfterChanges)) => self.out_of_memory(),
            None => self.raise_fault(fault, Some(function)),
            Some(Pending::Raise(exception)) => self.raise(exception, Some(function)),
            Some(Pending::Call { entry, arguments }) => {
                self.x[..arguments.len()].copy_from_slice(&arguments);
                self.call_from_bif(|vm| vm.call_entry(entry))
            }
            Some(Pending::Continue { step, state }) => match self.system_step.take() {
                Some(step) => self.pause(function, Rest::SystemStep(step), state, shortage),
                None => self.pause(function, Rest::Step(step), state, shortage),
            },
            Some(Pending::LongCall(LongCall { job, finish })) => match self.platform.task(job) {
                Some(task) => self.pause(function, Rest::Task(task, finish), Vec::new(), shortage),
                None => self.call_again(function, shortage),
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
            Some(Pending::Hibernate) => {
                // Without the memory to compact its heap, it keeps the one that it has.
                _ = self
                    .collect_as(Collection::Compacting, 0, 0)
                    .and_then(|()| self.process_mut().stack.compact());
                self.sleep_unless_there_is_mail();
                self.return_later(sunbeam_term::atom::OK)
            }
            Some(Pending::Stop(Term::NONE)) => self.stop(Stop::Preempted),
            Some(Pending::Stop(value)) => self.return_later(value),
        }
    }

    /// After a refusal, if room can be made. Each round of that is limited, and so is this recursion.
    #[cold]
    fn call_again(&mut self, function: FunctionRef, mut shortage: Shortage) -> Ip {
        match function.builtin {
            Some(builtin) if self.make_room(&mut shortage, Some(function.arity.into())) => {
                let value = self.call_builtin(function, builtin);
                self.finish_attempt(function, value, shortage)
            }
            _ => self.out_of_memory(),
        }
    }

    fn return_after(&mut self, collected: Result<()>) -> Ip {
        if collected.is_ok() { self.return_address() } else { self.out_of_memory() }
    }

    /// A function with no frame calls a BIF in the red zone, which the callee may need whole.
    #[inline(always)]
    fn call_from_bif(&mut self, call: impl FnOnce(&mut Engine) -> Ip) -> Ip {
        if self.process_mut().stack.reserve(0).is_ok() { call(self) } else { self.out_of_memory() }
    }

    fn pause(&mut self, function: FunctionRef, rest: Rest, state: Vec<Term>, shortage: Shortage) -> Ip {
        #[expect(clippy::disallowed_methods, reason = "a BIF has few arguments")]
        let arguments = self.x[..function.arity.into()].to_vec();
        let call = Box::new(PausedCall { function, rest, shortage });
        self.process_mut().paused = Some(Box::new(Paused { arguments, state, call }));
        if self.heap().wants_collection && self.collect(0, 0).is_err() {
            return self.out_of_memory();
        }
        self.process_mut().stack.push(Trampolines::get().resume_bif().continuation());
        self.stop(Stop::Preempted)
    }
}
