//! The engines' half of call tracing: a head that asks the host, and a frame that a traced call returns through.
//!
//! Such a frame is a trampoline, a catch mark and immediates. So neither the collector nor the unwinder knows of
//! it: an exception is caught there, reported and thrown again.

use core::mem::offset_of;

use sunbeam_term::{Class, Result, Term, atom};

use crate::call::first_handler;
use crate::machine::{Ip, ObjectOp, bridge, on_object};
use crate::trampolines::Trampolines;
use crate::{Engine, FunctionRef, Position};

/// Immediates, of which the first two say what the frame is for.
pub type TraceFrame = [Term; 6];

const FRAME_WORDS: usize = 2 + size_of::<TraceFrame>() / size_of::<Term>();
/// How many frames a tail call looks through for one that it can share.
const SHARING_DEPTH: usize = 8;

/// Sends the function's calls to [`Host::trace_call`](crate::Host::trace_call), or no longer. It must have no native code.
pub fn set_traced(function: FunctionRef, is_traced: bool) {
    function.is_traced.set(is_traced);
    function.engine.set_head(if is_traced { on_object::<Traced> } else { first_handler(function.builtin) });
}

/// The head of a traced function, or of the proxy through which a function's external calls go.
struct Traced;

impl ObjectOp for Traced {
    type Object = FunctionRef;

    fn run(vm: &mut Engine, entered: FunctionRef) -> Ip {
        let original = entered.module.map_or(entered, |module| module.function(entered.index as usize));
        let (function, is_proxy) = (vm.canonical(original), entered != original);
        // `apply` is not traced, since in ERTS it is an instruction.
        let is_apply = function.builtin.is_some() && function.name == atom::APPLY;
        if !is_apply
            && vm.host().trace_call(function, is_proxy || entered.module.is_none(), !is_proxy).is_err()
        {
            return vm.out_of_memory();
        }
        match function.builtin {
            _ if is_proxy => original.engine.entry.get(),
            Some(_) => {
                let value = vm.host().watch_bif(function, call_bif);
                vm.finish_bif(function, value)
            }
            None if let Some(entry) = vm.enter_jam(function) => entry,
            None => vm.threaded(function).map(|code| code.entry()).unwrap_or_else(|_| vm.out_of_memory()),
        }
    }
}

fn call_bif(vm: &mut Engine, bif: FunctionRef) -> Term {
    // SAFETY: there are more registers than any BIF has arguments.
    bif.builtin.map_or(Term::NONE, |builtin| unsafe { builtin.call(vm, offset_of!(Engine, x)) })
}

fn catch_mark() -> Term {
    Trampolines::get().traced_exception().catch_mark(false)
}

impl Engine {
    /// The function that breakpoints are kept for: a BIF rather than its stub.
    pub fn canonical(&self, function: FunctionRef) -> FunctionRef {
        function.builtin.and_then(|_| self.code.builtin_function(function.mfa())).unwrap_or(function)
    }

    /// Has the call that is being traced return through a frame. If it `may_share`, a tail call uses one that
    /// is there for the same purpose.
    pub fn push_trace_frame(&mut self, frame: TraceFrame, may_share: bool) -> Result<()> {
        assert!(frame.iter().all(|word| word.is_immediate()));
        let (stack, trampoline) =
            (&mut self.process_mut().stack, Trampolines::get().traced_return().continuation());
        let mut newest =
            stack.words().chunks_exact(FRAME_WORDS).take(SHARING_DEPTH).take_while(|it| it[0] == trampoline);
        if !may_share || !newest.any(|words| words[2..4] == frame[..2]) {
            stack.reserve(FRAME_WORDS)?;
            frame.into_iter().rev().chain([catch_mark(), trampoline]).for_each(|word| stack.push(word));
        }
        Ok(())
    }

    /// Pops what is left of a frame.
    fn pop_trace_frame(&mut self) -> TraceFrame {
        let stack = &mut self.process_mut().stack;
        stack.discard(1);
        core::array::from_fn(|_| stack.pop())
    }

    pub(crate) fn return_through_trace_frame(&mut self) -> Ip {
        let (frame, value) = (self.pop_trace_frame(), self.x[0]);
        self.host().trace_return(frame, value);
        self.return_address()
    }

    pub(crate) fn unwind_through_trace_frame(&mut self) -> Ip {
        let (mut class, mut reason, captured) = (self.x[0], self.x[1], self.x[2]);
        if class == atom::THROW
            && !self.may_catch()
            && let Ok(uncaught) = self.heap().tuple(&[atom::NOCATCH, reason])
        {
            (class, reason) = (atom::ERROR, uncaught);
        }
        let frame = self.pop_trace_frame();
        self.host().trace_exception(frame, class, reason);
        self.throw(Class::from_atom(class).unwrap_or(Class::Error), reason, captured)
    }

    /// Whether there is any handler but tracing's own, or any native frame, which might have one.
    fn may_catch(&self) -> bool {
        let is_handler = |word: Term| Ip::from_catch_mark(word).is_some() && word != catch_mark();
        self.process().stack.words().iter().rev().any(|&word| is_handler(word) || word == bridge())
    }

    /// Where the emulator will catch an exception, unless an older frame of the same purpose is to report that.
    pub fn next_catcher(&self, frame: TraceFrame) -> Option<Position> {
        let words = self.process().stack.words();
        let is_other_trace_frame =
            |at: usize| words[at] == catch_mark() && words.get(at + 1..at + 3) != Some(&frame[..2]);
        let mut marks = (0..words.len()).filter(|&at| !is_other_trace_frame(at));
        let (handler, _) = marks.find_map(|at| Ip::from_catch_mark(words[at]))?;
        self.interpreted_position(handler.address() + 1)
    }
}

impl Engine {
    /// Ends a `receive` by taking the message at the cursor, and tells the host if the process is traced.
    #[inline(always)]
    pub(crate) fn receive_message(&mut self) {
        if self.process().is_traced() {
            self.host().trace_receipt();
        }
        self.remove_message();
    }

    /// The same for one whose time is up.
    #[inline(always)]
    pub(crate) fn time_out_receive(&mut self) {
        if self.process().is_traced() {
            self.host().trace_timeout();
        }
        self.end_timed_out_receive();
    }
}
