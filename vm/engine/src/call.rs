//! Calls that need more than a jump: to code that is not loaded or translated yet, and through `apply`.
//!
//! Every method here expects the caller's continuation on top of the stack and the arguments in the X
//! registers, and gives the instruction to go on with.

use sunbeam_code::Mfa;
use sunbeam_term::fun::{FunEntry, Origin};
use sunbeam_term::{Bif, Class, Exception, Fault, OrBadarg, Pending, Result, Term, atom, bifs};

use crate::bif_call::{EnterLocal, EnterSystem};
use crate::emulator::Emulator;
use crate::function::{Entry, Function};
use crate::interface::Executor;
use crate::machine::{Flow, Handler, Instruction, Ip, Machine, ObjectOp, Steps, fast, on_object};
use crate::native::Native;
use crate::options::Mode;
use crate::{Builtin, Engine, FunctionRef, jam};

pub static BIFS: &[Bif<Engine>] = bifs! { Engine;
    erlang {
        "apply"/2 => |vm, fun, arguments| {
            let arity = vm.spread(arguments)?;
            let function = vm.fun_callee(fun, arity)?;
            Err(vm.hand_over_to(function))
        },
        "apply"/3 => |vm, module, function, arguments| {
            (module.is_atom() && function.is_atom()).or_badarg()?;
            let arity = vm.spread(arguments)?;
            let function = vm.named_callee((module, function, arity))?;
            Err(vm.hand_over_to(function))
        },
    }
};

/// The head of a function that has not been called yet. Inlined, it would give each crate its own copy of a handler.
#[inline(never)]
pub fn first_handler(builtin: Option<Builtin>) -> Handler {
    match builtin {
        Some(Builtin::Local(_)) => on_object::<EnterLocal>,
        Some(Builtin::System(_)) => on_object::<EnterSystem>,
        None => on_object::<FirstCall>,
    }
}

/// For a function of module `erlang`.
fn leads_to_raise(mut name: Term, arguments: &[Term]) -> bool {
    let mut first: [_; 4] = core::array::from_fn(|index| arguments.get(index).copied());
    while let (atom::APPLY, [Some(atom::ERLANG), Some(inner), Some(list), None]) = (name, first) {
        let mut heads = list.heads();
        (name, first) = (inner, core::array::from_fn(|_| heads.next()));
    }
    matches!((name, first.iter().flatten().count()), (atom::ERROR, 1..=3) | (atom::EXIT | atom::THROW, 1))
}

struct FirstCall;

impl ObjectOp for FirstCall {
    type Object = FunctionRef;

    fn run(vm: &mut Engine, function: FunctionRef) -> Ip {
        if let Some(entry) = vm.enter_jam(function) {
            return entry;
        } else if vm.options.engine == Mode::Emulator {
            let next = Emulator::enter(vm, function);
            function.engine.threaded.get().inspect(|threaded| function.engine.entry.set(threaded.entry()));
            return next;
        } else {
            let waits = !vm.options.train && !vm.has_precompiled(function);
            function.engine.heat.set(if waits { vm.native.calls_before_compiling(function) } else { 0 });
            function.engine.count_calls();
        }
        function.engine.entry.get()
    }
}

impl Engine {
    /// Does beforehand what the function's first call would.
    pub(crate) fn make_ready(&mut self, function: FunctionRef) {
        let is_new = function.engine.head == Instruction::new(first_handler(None));
        if is_new && !jam::runs(function) && self.threaded(function).is_ok() {
            FirstCall::run(self, function);
            _ = self.options.engine == Mode::Native && self.compile_at_once(function);
        }
    }
}

impl Entry {
    /// Has the emulator run the function until its `heat` is used up, and then tell the native engine.
    pub(crate) fn count_calls(&self) {
        self.set_head(fast::<Count>);
    }
}

struct Count;

impl Steps for Count {
    #[inline(always)]
    fn step(machine: &mut Machine) -> Flow {
        let function: &Entry = machine.ip.object();
        function.heat.set(function.heat.get().wrapping_sub(1));
        match function.threaded.get() {
            Some(threaded) if function.heat.get() >= 0 => Flow::Jump(threaded.entry()),
            _ => Flow::Via(on_object::<Warm>, machine.ip),
        }
    }
}

struct Warm;

impl ObjectOp for Warm {
    type Object = FunctionRef;

    fn run(vm: &mut Engine, function: FunctionRef) -> Ip {
        Native::enter(vm, function)
    }
}

pub(crate) struct Preempt;

impl ObjectOp for Preempt {
    type Object = FunctionRef;

    fn run(vm: &mut Engine, function: FunctionRef) -> Ip {
        vm.preempt_at(function)
    }
}

/// An external call whose entry is not bound.
pub(crate) struct Unbound;

impl ObjectOp for Unbound {
    type Object = &'static FunEntry;

    fn run(vm: &mut Engine, entry: &'static FunEntry) -> Ip {
        vm.call_entry(entry)
    }
}

impl Engine {
    /// Ends a BIF with a tail call, whose arguments it has put in the X registers.
    pub fn hand_over_to(&mut self, function: FunctionRef) -> Fault {
        self.hand_over = Some(function);
        Fault::Pending
    }

    /// Spends a reduction and enters the function, or raises the fault.
    #[inline(always)]
    pub(crate) fn call(&mut self, callee: Result<FunctionRef>) -> Ip {
        match callee {
            Ok(function) if self.context().spend(1) => self.preempt_at(function),
            Ok(function) => function.engine.entry.get(),
            Err(fault) => self.raise_fault(fault, None),
        }
    }

    pub(crate) fn call_entry(&mut self, entry: &'static FunEntry) -> Ip {
        let callee = match (self.code.resolve(entry), &entry.origin) {
            (Some(function), _) => Ok(function),
            (None, &Origin::Export { function }) => {
                self.missing_function((entry.module, function, entry.arity))
            }
            (None, Origin::Lambda(_)) => Err(Fault::Badarg),
        };
        self.call(callee)
    }

    #[inline(always)]
    pub(crate) fn call_fun(&mut self, fun: Term, arity: u8) -> Ip {
        let callee = self.fun_callee(fun, arity);
        self.call(callee)
    }

    /// The function that `module:name(...)` reaches, or the error handler with its arguments set.
    #[inline]
    pub(crate) fn named_callee(&mut self, mfa: Mfa) -> Result<FunctionRef> {
        match FunEntry::existing_export(mfa.0, mfa.1, mfa.2.into()).and_then(Function::bound_to) {
            Some(function) => Ok(function),
            None => self.look_up(mfa),
        }
    }

    #[cold]
    fn look_up(&mut self, mfa: Mfa) -> Result<FunctionRef> {
        // Entries are never freed, so none is made for a name that leads nowhere.
        match self.code.exported(mfa) {
            Some(_) => self.code.resolve(FunEntry::export(mfa.0, mfa.1, mfa.2)?).or_badarg(),
            None => self.missing_function(mfa),
        }
    }

    /// The function that a fun calls, with its environment set after the arguments.
    #[inline]
    pub(crate) fn fun_callee(&mut self, term: Term, arity: u8) -> Result<FunctionRef> {
        if let Some(fun) = term.as_fun()
            && fun.entry.arity == arity
            && let Some(function) = self.code.resolve(fun.entry)
        {
            self.x[arity.into()..].iter_mut().zip(fun.environment).for_each(|(x, &value)| *x = value);
            return Ok(function);
        }
        self.uncallable_fun(term, arity)
    }

    #[cold]
    fn uncallable_fun(&mut self, term: Term, arity: u8) -> Result<FunctionRef> {
        let reason = match term.as_fun().map(|fun| fun.entry) {
            Some(entry) if entry.arity != arity => {
                let arguments = self.argument_list(arity)?;
                [atom::BADARITY, self.heap().tuple(&[term, arguments])?]
            }
            Some(&FunEntry { module, origin: Origin::Export { function }, .. }) => {
                return self.missing_function((module, function, arity));
            }
            Some(entry) if self.code.is_being_purged(entry) => {
                return self.await_purge(entry.module, term, arity);
            }
            Some(entry) if self.code.current(entry.module).is_none() => {
                return self.call_error_handler(atom::UNDEFINED_LAMBDA, (entry.module, term, arity));
            }
            _ => [atom::BADFUN, term],
        };
        let reason = self.heap().tuple(&reason)?;
        Err(self.context().end_with(Pending::Raise(crate::exception::plain(Class::Error, reason))))
    }

    /// Whether the call is of `error`, `exit` or `throw`, perhaps through `apply`. A tail call of one keeps its
    /// caller's frame, for the stack trace.
    #[inline]
    pub(crate) fn only_raises(&self, function: FunctionRef) -> bool {
        function.module_name == atom::ERLANG
            && leads_to_raise(function.name, &self.x[..function.arity.into()])
    }

    /// The module or the name of a call is not an atom.
    #[cold]
    pub(crate) fn raise_bad_apply(&mut self, module: Term, name: Term, arity: u8) -> Ip {
        let Ok(arguments) = self.argument_list(arity) else { return self.out_of_memory() };
        self.x[..3].copy_from_slice(&[module, name, arguments]);
        self.raise_fault(Fault::Badarg, self.code.builtin_function((atom::ERLANG, atom::APPLY, 3)))
    }

    fn missing_function(&mut self, mfa: Mfa) -> Result<FunctionRef> {
        self.call_error_handler(atom::UNDEFINED_FUNCTION, mfa)
    }

    #[cold]
    fn call_error_handler(&mut self, handler: Term, (module, what, arity): Mfa) -> Result<FunctionRef> {
        let arguments = self.argument_list(arity)?;
        self.x[..3].copy_from_slice(&[module, what, arguments]);
        if let Some(function) = self.code.exported((self.process().error_handler, handler, 3)) {
            return Ok(function);
        }
        let frame = self.heap().tuple(&[module, what, arguments, Term::NIL])?;
        let trace = self.heap().list([frame])?;
        let undefined = Exception::Traced { class: Class::Error, reason: atom::UNDEF, trace };
        Err(self.context().end_with(Pending::Raise(undefined)))
    }

    pub(crate) fn argument_list(&mut self, arity: u8) -> Result {
        self.scheduler.heap().list(self.x[..arity.into()].iter().copied())
    }

    /// Puts a list's elements in the X registers.
    fn spread(&mut self, arguments: Term) -> Result<u8> {
        let arity = u8::try_from(arguments.list_length().or_badarg()?).map_err(|_| Fault::SystemLimit)?;
        self.x.iter_mut().zip(arguments.heads()).for_each(|(x, argument)| *x = argument);
        Ok(arity)
    }
}
