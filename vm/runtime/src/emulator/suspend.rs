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

const WORDS_PER_TOLL: usize = 4096;
const REDUCTIONS_PER_TOLL: usize = 2000;

#[repr(align(8))]
struct Landmark(Instruction);

macro_rules! landmarks {
    ($($(#[$doc:meta])* $name:ident => $handler:expr,)*) => {
        /// Instructions that belong to no function.
        pub struct Landmarks {
            $($name: Landmark,)*
        }

        static LANDMARKS: Landmarks = Landmarks { $($name: Landmark(Instruction::UNSET),)* };

        impl Landmarks {
            $($(#[$doc])* #[inline(always)] pub fn $name(&self) -> Ip { Ip::of(&self.$name) })*
        }

        pub(super) fn set_landmarks() {
            $(LANDMARKS.$name.0.set($handler as Handler);)*
        }
    };
}

landmarks! {
    /// Returns to the scheduler.
    leave => leave,
    /// The oldest continuation of every stack.
    exit => on_object::<Exit>,
    /// Under it are a function and its arguments.
    reenter => on_object::<Reenter>,
    /// Under it are a fun entry and its arguments.
    start_call => on_object::<StartCall>,
    /// Under it is a fun.
    start_fun => on_object::<StartFun>,
    /// Under it is the value to return.
    return_value => on_object::<ReturnValue>,
    /// Lies between the frames of a deep stack, so that returning through them takes reductions.
    toll => on_object::<Toll>,
    /// The process has been told to give back memory.
    out_of_memory => on_object::<OutOfMemory>,
    /// The process's `paused` says the rest.
    resume_bif => on_object::<bif_call::Resume>,
    /// Under it are a fun and `measured_return`.
    measured_call => on_object::<MeasuredCall>,
    /// A step of its own, so that the register windows which `measured_call` spilled are back.
    measured_entry => on_object::<MeasuredEntry>,
    measured_return => on_object::<MeasuredReturn>,
    /// Under it is the rest of a traced call's frame.
    traced_return => on_object::<TracedReturn>,
    /// The handler of that frame's catch mark.
    traced_exception => on_object::<TracedException>,
}

// SAFETY: they are set before any code runs, by the VM's one thread.
unsafe impl Sync for Landmarks {}

impl Landmarks {
    #[inline(always)]
    pub fn get() -> &'static Landmarks {
        &LANDMARKS
    }

    #[inline(always)]
    pub fn contains(&self, ip: Ip) -> bool {
        ip.address().wrapping_sub(Ip::of(self).address()) < size_of::<Landmarks>()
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
    /// Pushes the arguments, an object that knows how many they are, and the landmark that pops both.
    #[inline(always)]
    fn push_call<T>(&mut self, arguments: &[Term], callee: &'static T, landmark: Ip) -> Result<()> {
        self.stack.reserve(arguments.len())?;
        arguments.iter().rev().for_each(|&argument| self.stack.push(argument));
        self.stack.push(object_word(callee));
        self.stack.push(landmark.continuation());
        Ok(())
    }

    #[inline(always)]
    fn push_exit(&mut self) -> Result<()> {
        self.stack.reserve(2)?;
        self.stack.push(LANDMARKS.exit().continuation());
        Ok(())
    }

    /// Sets a process with an empty stack to call a function with arguments on its own heap.
    pub fn start_call(&mut self, entry: &'static FunEntry, arguments: &[Term]) -> Result<()> {
        self.push_exit()?;
        self.push_call(arguments, entry, LANDMARKS.start_call())
    }

    /// The call that it is about to start with, or to wake from hibernation with.
    pub fn pending_call(&self) -> Option<Mfa> {
        let [top, callee, ..] = *self.stack.words() else { return None };
        let entry = (top == LANDMARKS.start_call().continuation()).then(|| object::<FunEntry>(callee));
        match entry {
            Some(&FunEntry { module, arity, origin: Origin::Export { function }, .. }) => {
                Some((module, function, arity))
            }
            _ => (top == LANDMARKS.start_fun().continuation()).then_some((atom::ERLANG, atom::APPLY, 2)),
        }
    }

    /// Like `start_call`, for a fun of no arguments.
    #[inline]
    pub fn start_fun(&mut self, fun: Term) -> Result<()> {
        self.push_exit()?;
        self.stack.push(fun);
        self.stack.push(LANDMARKS.start_fun().continuation());
        Ok(())
    }

    /// A return costs no reduction, and so cannot be preempted. But the calls that made a stack deep were, and
    /// each time a toll is left under the function that is about to be entered, if the last is far below.
    #[inline(always)]
    fn mark_if_deep(&mut self) {
        let (depth, marked) = (self.stack.depth(), self.toll_depth as usize);
        if depth >= WORDS_PER_TOLL && !(marked..marked + WORDS_PER_TOLL).contains(&depth) {
            self.stack.push(LANDMARKS.toll().continuation());
            self.toll_depth = depth as u32;
        }
    }

    /// Has it go on by calling a fun of no arguments, between two probes.
    pub fn start_measured_call(&mut self, fun: Term) -> Result<()> {
        self.stack.reserve(3)?;
        self.stack.push(LANDMARKS.measured_return().continuation());
        self.stack.push(fun);
        self.stack.push(LANDMARKS.measured_call().continuation());
        Ok(())
    }
}

impl Vm {
    /// Leaves the processor at the entry of a function, whose arguments are in the X registers.
    pub fn preempt_at(&mut self, function: &'static Function) -> Ip {
        let live = function.arity.into();
        let collected = if self.heap().wants_collection { self.collect(live, 0) } else { Ok(()) };
        self.process.mark_if_deep();
        match collected.and_then(|()| self.process.push_call(&self.x[..live], function, LANDMARKS.reenter()))
        {
            Ok(()) => self.stop(Stop::Preempted),
            Err(_) => self.out_of_memory(),
        }
    }

    /// Leaves the processor, and returns `value` in the next turn.
    pub(super) fn return_later(&mut self, value: Term) -> Ip {
        self.process.stack.push(value);
        self.process.stack.push(LANDMARKS.return_value().continuation());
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
        LANDMARKS.measured_entry()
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
    Toll => |vm| {
        vm.process.toll_depth = 0;
        if !vm.context().spend(REDUCTIONS_PER_TOLL) {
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
