//! How a process that is not running records, on its stack, where it goes on.

use sunbeam_term::fun::{FunEntry, Origin};
use sunbeam_term::{Result, Term, atom};

use super::machine::{Handler, Instruction, Ip, ObjectOp, leave, on_object, raw_word};
use super::{Stop, bif_call};
use crate::builtins::Mfa;
use crate::code::Function;
use crate::lab::{Moment, probe};
use crate::process::Process;
use crate::vm::Vm;

const WORDS_PER_BARRIER: usize = 4096;
const REDUCTIONS_PER_BARRIER: usize = 2000;

#[repr(align(8))]
struct Trampoline(Instruction);

macro_rules! trampolines {
    ($($(#[$doc:meta])* $name:ident => $handler:expr,)*) => {
        /// Instructions that belong to no function.
        pub struct Trampolines {
            $($name: Trampoline,)*
        }

        static TRAMPOLINES: Trampolines = Trampolines { $($name: Trampoline(Instruction::UNSET),)* };

        impl Trampolines {
            $($(#[$doc])* #[inline(always)] pub fn $name(&self) -> Ip { Ip::of(&self.$name) })*
        }

        pub(super) fn set_trampolines() {
            $(TRAMPOLINES.$name.0.set($handler as Handler);)*
        }
    };
}

trampolines! {
    /// Returns to the scheduler.
    leave => leave,
    /// The oldest continuation of every stack.
    exit => on_object::<Exit>,
    /// Enters a function. The next words of the stack are the function and its arguments.
    reenter => on_object::<Reenter>,
    /// Starts a process with a call by name. The next words are the fun entry and its arguments.
    start_call => on_object::<StartCall>,
    /// Starts a process by calling a fun, which is the next word.
    start_fun => on_object::<StartFun>,
    /// Returns from a BIF that gave up the processor. The next word is its value.
    return_value => on_object::<ReturnValue>,
    /// Lies between the frames of a deep stack, so that returning through them takes reductions.
    return_barrier => on_object::<ReturnBarrier>,
    /// The process has been told to give back memory.
    out_of_memory => on_object::<OutOfMemory>,
    /// Goes on with a BIF that has paused, from the process's `paused`.
    resume_bif => on_object::<bif_call::Resume>,
    /// Calls a fun while counters run. The next words are the fun and `measured_return`.
    measured_call => on_object::<MeasuredCall>,
    /// A step of its own, so that the register windows which `measured_call` spilled are back.
    measured_entry => on_object::<MeasuredEntry>,
    measured_return => on_object::<MeasuredReturn>,
    /// Reports that a traced call has returned. The next words are the rest of that call's frame.
    traced_return => on_object::<TracedReturn>,
    /// The handler of that frame's catch mark.
    traced_exception => on_object::<TracedException>,
}

// SAFETY: they are set before any code runs, by the VM's one thread.
unsafe impl Sync for Trampolines {}

impl Trampolines {
    #[inline(always)]
    pub fn get() -> &'static Trampolines {
        &TRAMPOLINES
    }

    #[inline(always)]
    pub fn contains(&self, ip: Ip) -> bool {
        ip.address().wrapping_sub(Ip::of(self).address()) < size_of::<Trampolines>()
    }

    /// The function that is about to be called, if these are the newest words of a stack that says so.
    pub fn reentered(&self, words: &[Term]) -> Option<&'static Function> {
        let [top, function, ..] = *words else { return None };
        (top == self.reenter().continuation()).then(|| object(function))
    }
}

fn object_word<T>(object: &'static T) -> Term {
    raw_word(core::ptr::from_ref(object) as u64)
}

fn object<T>(word: Term) -> &'static T {
    Ip::of(word.raw() as *const T).object()
}

impl Process {
    /// Pushes the arguments, an object that knows how many they are, and the trampoline that pops both.
    #[inline(always)]
    fn push_call<T>(&mut self, arguments: &[Term], callee: &'static T, trampoline: Ip) -> Result<()> {
        self.stack.reserve(arguments.len())?;
        arguments.iter().rev().for_each(|&argument| self.stack.push(argument));
        self.stack.push(object_word(callee));
        self.stack.push(trampoline.continuation());
        Ok(())
    }

    #[inline(always)]
    fn push_exit(&mut self) -> Result<()> {
        self.stack.reserve(2)?;
        self.stack.push(TRAMPOLINES.exit().continuation());
        Ok(())
    }

    /// Sets a process with an empty stack to call a function with arguments on its own heap.
    pub fn start_call(&mut self, entry: &'static FunEntry, arguments: &[Term]) -> Result<()> {
        self.push_exit()?;
        self.push_call(arguments, entry, TRAMPOLINES.start_call())
    }

    /// The call that it is about to start with, or to wake from hibernation with.
    pub fn pending_call(&self) -> Option<Mfa> {
        let [top, callee, ..] = *self.stack.words() else { return None };
        let entry = (top == TRAMPOLINES.start_call().continuation()).then(|| object::<FunEntry>(callee));
        match entry {
            Some(&FunEntry { module, arity, origin: Origin::Export { function }, .. }) => {
                Some((module, function, arity))
            }
            _ => (top == TRAMPOLINES.start_fun().continuation()).then_some((atom::ERLANG, atom::APPLY, 2)),
        }
    }

    /// Like `start_call`, for a fun of no arguments.
    #[inline]
    pub fn start_fun(&mut self, fun: Term) -> Result<()> {
        self.push_exit()?;
        self.stack.push(fun);
        self.stack.push(TRAMPOLINES.start_fun().continuation());
        Ok(())
    }

    /// A return costs no reduction, so a long run of them could not be preempted. A process that is preempted
    /// while its stack grows therefore gets a return barrier, unless one lies a little deeper already.
    #[inline(always)]
    fn mark_if_deep(&mut self) {
        let (depth, marked) = (self.stack.depth(), self.context.barrier_depth as usize);
        if depth >= WORDS_PER_BARRIER && !(marked..marked + WORDS_PER_BARRIER).contains(&depth) {
            self.stack.push(TRAMPOLINES.return_barrier().continuation());
            self.context.barrier_depth = depth as u32;
        }
    }

    /// Has it go on by calling a fun of no arguments, between two probes.
    pub fn start_measured_call(&mut self, fun: Term) -> Result<()> {
        self.stack.reserve(3)?;
        self.stack.push(TRAMPOLINES.measured_return().continuation());
        self.stack.push(fun);
        self.stack.push(TRAMPOLINES.measured_call().continuation());
        Ok(())
    }
}

impl Vm {
    /// Leaves the processor at the entry of a function, whose arguments are in the X registers.
    pub fn preempt_at(&mut self, function: &'static Function) -> Ip {
        let live = function.arity.into();
        let collected = if self.heap().wants_collection { self.collect(live, 0) } else { Ok(()) };
        self.process.mark_if_deep();
        match collected
            .and_then(|()| self.process.push_call(&self.x[..live], function, TRAMPOLINES.reenter()))
        {
            Ok(()) => self.stop(Stop::Preempted),
            Err(_) => self.out_of_memory(),
        }
    }

    /// Leaves the processor, and returns `value` in the next turn.
    pub(super) fn return_later(&mut self, value: Term) -> Ip {
        self.process.stack.push(value);
        self.process.stack.push(TRAMPOLINES.return_value().continuation());
        self.stop(Stop::Preempted)
    }

    #[inline(always)]
    fn pop_arguments(&mut self, count: u8) {
        for register in &mut self.x[..count.into()] {
            *register = self.process.stack.pop();
        }
    }
}

macro_rules! resumptions {
    ($($name:ident => |$vm:ident| $body:expr,)*) => {$(
        struct $name;

        impl ObjectOp for $name {
            type Object = Instruction;

            #[inline(always)]
            fn run($vm: &mut Vm, _: &Instruction) -> Ip {
                $body
            }
        }
    )*};
}

resumptions! {
    Exit => |vm| vm.stop(Stop::Exited(atom::NORMAL)),
    Reenter => |vm| {
        let function: &Function = object(vm.process.stack.pop());
        vm.pop_arguments(function.arity);
        function.entry.get()
    },
    StartCall => |vm| {
        let entry: &FunEntry = object(vm.process.stack.pop());
        vm.pop_arguments(entry.arity);
        vm.call_entry(entry)
    },
    StartFun => |vm| {
        let fun = vm.process.stack.pop();
        vm.call_fun(fun, 0)
    },
    MeasuredCall => |vm| {
        let fun = vm.process.stack.pop();
        let callee = vm.fun_callee(fun, 0).inspect(|function| vm.make_ready(function));
        let entry = vm.call(callee);
        vm.process.stack.push(entry.continuation());
        probe(vm, Moment::Call);
        TRAMPOLINES.measured_entry()
    },
    MeasuredEntry => |vm| {
        let entry = vm.return_address();
        probe(vm, Moment::Entry);
        entry
    },
    MeasuredReturn => |vm| {
        probe(vm, Moment::Return);
        vm.return_address()
    },
    ReturnBarrier => |vm| {
        vm.process.context.barrier_depth = 0;
        if !vm.context().spend(REDUCTIONS_PER_BARRIER) {
            return vm.return_address();
        }
        vm.return_later(vm.x[0])
    },
    OutOfMemory => |vm| vm.out_of_memory(),
    TracedReturn => |vm| vm.return_through_trace_frame(),
    TracedException => |vm| vm.unwind_through_trace_frame(),
    ReturnValue => |vm| {
        vm.x[0] = vm.process.stack.pop();
        vm.return_address()
    },
}
