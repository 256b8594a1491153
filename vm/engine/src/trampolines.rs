//! Continuations that belong to no function. With them a process that is not running records, on its stack,
//! where it goes on.

use sunbeam_code::Mfa;
use sunbeam_process::{Process, Start};
use sunbeam_term::fun::{FunEntry, Origin};
use sunbeam_term::{Result, Term, atom};

use crate::machine::{Handler, Instruction, Ip, Object, ObjectOp, leave, on_object, raw_word};
use crate::{Engine, FunctionRef, Moment, Stop, bif_call};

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

        pub(crate) fn set_trampolines() {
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
    /// Stands in one of JAM's frames for a continuation of another engine, which lies under the frame's arguments.
    leave_jam => leave,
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
    pub fn reentered(&self, words: &[Term]) -> Option<FunctionRef> {
        let [top, function, ..] = *words else { return None };
        (top == self.reenter().continuation()).then(|| callee(function))
    }
}

/// Pushes the arguments, the address of a callee that knows how many they are, and the trampoline that pops both.
#[inline(always)]
fn push_call(process: &mut Process, arguments: &[Term], callee: usize, trampoline: Ip) -> Result<()> {
    process.stack.reserve(arguments.len())?;
    arguments.iter().rev().for_each(|&argument| process.stack.push(argument));
    process.stack.push(raw_word(callee as u64));
    process.stack.push(trampoline.continuation());
    Ok(())
}

/// Sets a process with an empty stack to make a call, whose terms are on its own heap.
#[inline(always)]
pub fn begin(process: &mut Process, start: Start) -> Result<()> {
    let exit = TRAMPOLINES.exit().continuation();
    match start {
        Start::Fun(fun) => process.stack.push_all([exit, fun, TRAMPOLINES.start_fun().continuation()]),
        Start::Call(entry, arguments) => {
            process.stack.push_all([exit])?;
            push_call(
                process,
                &arguments.to_vec()?,
                core::ptr::from_ref(entry) as usize,
                TRAMPOLINES.start_call(),
            )
        }
    }
}

/// A word that [`push_call`] has pushed.
#[inline(always)]
fn callee<T: Object>(word: Term) -> T {
    // SAFETY: the trampoline above the word says what it is the address of.
    unsafe { T::at(Ip::of(word.raw() as *const T)) }
}

/// The call that it is about to start with, or to wake from hibernation with.
pub fn pending_call(process: &Process) -> Option<Mfa> {
    let [top, word, ..] = *process.stack.words() else { return None };
    let entry = (top == TRAMPOLINES.start_call().continuation()).then(|| callee::<&FunEntry>(word));
    match entry {
        Some(&FunEntry { module, arity, origin: Origin::Export { function }, .. }) => {
            Some((module, function, arity))
        }
        _ => (top == TRAMPOLINES.start_fun().continuation()).then_some((atom::ERLANG, atom::APPLY, 2)),
    }
}

/// A return costs no reduction, so a long run of them could not be preempted. A process that is preempted
/// while its stack grows therefore gets a return barrier, unless one lies a little deeper already.
#[inline(always)]
fn mark_if_deep(process: &mut Process) {
    let (depth, marked) = (process.stack.depth(), process.context.barrier_depth as usize);
    if depth >= WORDS_PER_BARRIER && !(marked..marked + WORDS_PER_BARRIER).contains(&depth) {
        process.stack.push(TRAMPOLINES.return_barrier().continuation());
        process.context.barrier_depth = depth as u32;
    }
}

/// Has it go on by calling a fun of no arguments, between two probes.
pub fn start_measured_call(process: &mut Process, fun: Term) -> Result<()> {
    process.stack.push_all([
        TRAMPOLINES.measured_return().continuation(),
        fun,
        TRAMPOLINES.measured_call().continuation(),
    ])
}

impl Engine {
    /// Leaves the processor at the entry of a function, whose arguments are in the X registers.
    pub(crate) fn preempt_at(&mut self, function: FunctionRef) -> Ip {
        let live = function.arity.into();
        let collected = if self.heap().wants_collection { self.collect(live, 0) } else { Ok(()) };
        mark_if_deep(self.process_mut());
        match collected.and_then(|()| {
            push_call(
                self.scheduler.process_mut(),
                &self.x[..live],
                function.address(),
                TRAMPOLINES.reenter(),
            )
        }) {
            Ok(()) => self.stop(Stop::Preempted),
            Err(_) => self.out_of_memory(),
        }
    }

    /// Leaves the processor, and returns `value` in the next turn.
    pub(crate) fn return_later(&mut self, value: Term) -> Ip {
        self.process_mut().stack.push(value);
        self.process_mut().stack.push(TRAMPOLINES.return_value().continuation());
        self.stop(Stop::Preempted)
    }

    #[inline(always)]
    fn pop_arguments(&mut self, count: u8) {
        for register in &mut self.x[..count.into()] {
            *register = self.scheduler.process_mut().stack.pop();
        }
    }
}

macro_rules! resumptions {
    ($($name:ident => |$vm:ident| $body:expr,)*) => {$(
        struct $name;

        impl ObjectOp for $name {
            type Object = ();

            #[inline(always)]
            fn run($vm: &mut Engine, (): ()) -> Ip {
                $body
            }
        }
    )*};
}

resumptions! {
    Exit => |vm| vm.stop(Stop::Exited(atom::NORMAL)),
    Reenter => |vm| {
        let function: FunctionRef = callee(vm.process_mut().stack.pop());
        vm.pop_arguments(function.arity);
        function.engine.entry.get()
    },
    StartCall => |vm| {
        let entry: &FunEntry = callee(vm.process_mut().stack.pop());
        vm.pop_arguments(entry.arity);
        vm.call_entry(entry)
    },
    StartFun => |vm| {
        // SAFETY: `begin` has pushed it.
        let fun = unsafe { vm.process_mut().stack.pop_unchecked() };
        vm.call_fun(fun, 0)
    },
    MeasuredCall => |vm| {
        let fun = vm.process_mut().stack.pop();
        let callee = vm.fun_callee(fun, 0).inspect(|&function| vm.make_ready(function));
        let entry = vm.call(callee);
        vm.process_mut().stack.push(entry.continuation());
        vm.probe(Moment::Call);
        TRAMPOLINES.measured_entry()
    },
    MeasuredEntry => |vm| {
        let entry = vm.return_address();
        vm.probe(Moment::Entry);
        sunbeam_platform::mark!(Entry);
        entry
    },
    MeasuredReturn => |vm| {
        sunbeam_platform::mark!(Return);
        vm.probe(Moment::Return);
        vm.return_address()
    },
    ReturnBarrier => |vm| {
        vm.process_mut().context.barrier_depth = 0;
        if !vm.context().spend(REDUCTIONS_PER_BARRIER) {
            return vm.return_address();
        }
        vm.return_later(vm.x[0])
    },
    OutOfMemory => |vm| vm.out_of_memory(),
    TracedReturn => |vm| vm.return_through_trace_frame(),
    TracedException => |vm| vm.unwind_through_trace_frame(),
    ReturnValue => |vm| {
        vm.x[0] = vm.process_mut().stack.pop();
        vm.return_address()
    },
}
