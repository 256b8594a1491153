//! What a BIF sees of its process, and the ways in which it can end other than with a value.

use alloc::boxed::Box;
use alloc::vec::Vec;

use crate::fun::FunEntry;
use crate::{Collection, Fault, Heap, Result, Term, atom};

#[repr(C)]
pub struct Context {
    pub heap: Heap,
    /// What is left of the time slice. A long BIF spends it, and pauses when it is gone.
    pub reductions: isize,
    pub pid: Term,
    /// Why the last BIF gave no value.
    pub fault: Fault,
    /// How deep the process's stack was when the newest return barrier was put on it.
    pub barrier_depth: u32,
    pub pending: Option<Box<Pending>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    Error,
    Exit,
    Throw,
}

impl Class {
    pub fn from_atom(class: Term) -> Option<Class> {
        [Class::Error, Class::Exit, Class::Throw].into_iter().find(|known| known.to_atom() == class)
    }

    pub fn to_atom(self) -> Term {
        match self {
            Class::Error => atom::ERROR,
            Class::Exit => atom::EXIT,
            Class::Throw => atom::THROW,
        }
    }
}

/// An exception, and how its stack trace begins.
#[derive(Clone, Copy)]
pub enum Exception {
    /// The BIF's own frame leads, with its arguments and `error_info`, which has the cause if any.
    InBif { reason: Term, cause: Option<Term> },
    /// The caller's frame leads, with a list of arguments and an `error_info` map if there are any.
    InCaller { class: Class, reason: Term, arguments: Option<Term>, error_info: Option<Term> },
    /// The trace is given.
    Traced { class: Class, reason: Term, trace: Term },
}

/// The rest of a paused BIF. It gets the state that it was paused with.
pub type Continuation = fn(&mut Context, &[Term]) -> Result;

/// A library call that holds no term, and the step that makes a term of its outcome.
pub struct LongCall {
    pub job: sunbeam_platform::Job,
    pub finish: Box<Finish>,
}

type Finish = dyn FnOnce(&mut Context) -> Result;

/// What to do about a refused allocation, where a plain [`Fault::OutOfMemory`] would not say. After that,
/// the runtime makes room and calls a BIF again if it takes a `Context`, and not if it takes the VM.
#[derive(Clone, Copy)]
pub enum Refusal {
    /// Nothing has changed yet, so the BIF can be called again.
    BeforeChanges,
    /// Something has, that a second call would change once more.
    AfterChanges,
    /// The memory was for this process, whose table or mailbox is what has grown too large.
    OnBehalfOf(Term),
}

pub enum Pending {
    Raise(Exception),
    /// The BIF's value is that of this call.
    Call {
        entry: &'static FunEntry,
        arguments: Vec<Term>,
    },
    /// Let others run, then go on with `step`. The state's terms are roots meanwhile.
    Continue {
        step: Continuation,
        state: Vec<Term>,
    },
    LongCall(LongCall),
    /// Collect the whole heap, then call the BIF again.
    CollectAndRetry,
    OutOfMemory(Refusal),
    /// Collect, then return this value.
    CollectAndReturn(Collection, Term),
    /// Compact the heap, sleep until there is a message, then return `ok`.
    Hibernate,
    /// Leave the processor, then return this value. The BIF has set the process's state.
    Stop(Term),
}

impl Context {
    pub fn new(pid: Term, heap: Heap) -> Context {
        Context { heap, reductions: 0, pid, fault: Fault::Badarg, barrier_depth: 0, pending: None }
    }

    /// Charges work to the time slice, and tells whether it is used up.
    #[inline(always)]
    pub fn spend(&mut self, reductions: usize) -> bool {
        self.reductions = self.reductions.wrapping_sub_unsigned(reductions);
        self.reductions <= 0
    }

    /// The BIF must return the result of this, or of the methods below, as its `Err`.
    #[cold]
    pub fn end_with(&mut self, pending: Pending) -> Fault {
        self.pending = Some(Box::new(pending));
        Fault::Pending
    }

    pub fn error(&mut self, reason: Term) -> Fault {
        self.end_with(Pending::Raise(Exception::InBif { reason, cause: None }))
    }

    /// An error such as `{badmap, Term}`.
    #[cold]
    pub fn tagged_error(&mut self, tag: Term, detail: Term) -> Fault {
        self.heap.tuple(&[tag, detail]).map_or_else(|fault| fault, |reason| self.error(reason))
    }

    /// `badarg`, with the cause that the module named in its `error_info` looks for.
    pub fn badarg_because(&mut self, cause: Term) -> Fault {
        self.end_with(Pending::Raise(Exception::InBif { reason: atom::BADARG, cause: Some(cause) }))
    }

    /// Adds to a lack of memory what the runtime should do about it. Any other fault stays as it is.
    #[cold]
    pub fn refused(&mut self, fault: Fault, refusal: Refusal) -> Fault {
        if fault == Fault::OutOfMemory { self.end_with(Pending::OutOfMemory(refusal)) } else { fault }
    }

    /// Hands over to Erlang code.
    #[expect(clippy::disallowed_methods, reason = "a function has at most 255 arguments")]
    pub fn call(&mut self, module: Term, function: Term, arguments: &[Term]) -> Fault {
        match FunEntry::export(module, function, arguments.len() as u8) {
            Ok(entry) => self.end_with(Pending::Call { entry, arguments: arguments.to_vec() }),
            Err(fault) => fault,
        }
    }

    /// State that is not a term goes in a resource. An error in `step` is reported as the BIF's.
    /// Terms built before the pause may have aged, and must not be changed after it.
    #[expect(clippy::disallowed_methods, reason = "a state is a few terms")]
    pub fn pause(&mut self, step: Continuation, state: &[Term]) -> Fault {
        self.end_with(Pending::Continue { step, state: state.to_vec() })
    }

    /// Runs `job` preemptibly on its own stack, then returns what `finish` makes of its outcome.
    ///
    /// ```
    /// # use sunbeam_term::{Context, Term};
    /// fn double(context: &mut Context, number: usize) {
    ///     context.long_call(move || 2 * number, |_, doubled| Ok(Term::from(doubled)));
    /// }
    /// ```
    ///
    /// The heap may be collected meanwhile, so no term can enter the job:
    ///
    /// ```compile_fail,E0277
    /// # use sunbeam_term::{Context, Term};
    /// fn length(context: &mut Context, list: Term) {
    ///     context.long_call(move || list.heads().count(), |_, length| Ok(Term::from(length)));
    /// }
    /// ```
    ///
    /// Nor can one wait in `finish`:
    ///
    /// ```compile_fail,E0277
    /// # use sunbeam_term::{Context, Term};
    /// fn later(context: &mut Context, term: Term) {
    ///     context.long_call(|| (), move |_, ()| Ok(term));
    /// }
    /// ```
    pub fn long_call<T: Send + 'static>(
        &mut self,
        job: impl Fn() -> T + Send + 'static,
        finish: impl FnOnce(&mut Context, T) -> Result + Send + 'static,
    ) -> Fault {
        let (job, outcome) = crate::long_call::Outcome::of(job);
        let finish = Box::new(move |context: &mut Context| finish(context, outcome.take()?));
        self.end_with(Pending::LongCall(LongCall { job, finish }))
    }
}

impl AsMut<Context> for Context {
    #[inline(always)]
    fn as_mut(&mut self) -> &mut Context {
        self
    }
}
