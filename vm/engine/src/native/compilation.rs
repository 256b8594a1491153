//! Compiling a function, over as many turns of its caller as that takes.

use alloc::boxed::Box;
use alloc::rc::Rc;
use alloc::string::String;
use core::cell::RefCell;
use core::task::Poll;

use sunbeam_compiler::{Compiler, Options, Unit, cost};
use sunbeam_platform::Stream;
use sunbeam_platform::coroutine::OnPanic;
use sunbeam_term::Term;

use super::budget::{Budget, has_room_for_step};
use super::interface::INTERFACE;
use super::job::{Job, Panicked, Turns};
use super::program::{Assumed, Loaded, function_at, id_of};
use super::unit::{Linked, Origin};
use crate::{Engine, FunctionRef, Moment};

/// So many compilations can be under way at once.
const MOST_UNFINISHED: usize = 8;
/// Each panic of the compiler loses the memory that it had, so after this many it is not started again.
const MOST_PANICS: usize = 16;

pub struct Compilation {
    function: FunctionRef,
    /// The process that waits for it. Other callers go on in the emulator.
    waiter: Term,
    assumed: Rc<RefCell<Assumed>>,
    job: Job<Finished>,
}

struct Finished {
    code: Result<Linked, Failure>,
    work: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Failure {
    /// The function is beyond the compiler.
    ForGood,
    /// Memory is short, or too much else is being compiled.
    ForNow,
}

impl Engine {
    /// The process that waits for this function's code, if it is being compiled.
    pub(super) fn waiter_for(&self, function: FunctionRef) -> Option<Term> {
        let mut unfinished = self.native.tables.unfinished.iter();
        unfinished.find(|it| it.function == function).map(|it| it.waiter)
    }

    /// Starts or goes on compiling for the running process, until its turn is over.
    pub(super) fn compile(&mut self, function: FunctionRef, options: Options) -> Poll<Result<(), Failure>> {
        let before = self.scheduler.platform.instruction_count();
        let outcome = self.during(Moment::Compiling, |vm| {
            let unfinished = &mut vm.native.tables.unfinished;
            let compilation = match unfinished.iter().position(|it| it.function == function) {
                Some(index) => unfinished.remove(index),
                None => vm.start_compilation(function, options)?,
            };
            vm.advance(Compilation { waiter: vm.pid(), ..compilation })
        });
        let spent = self
            .scheduler
            .platform
            .instruction_count()
            .zip(before)
            .map_or(0, |(after, before)| after - before);
        self.native.tables.statistics.instructions += spent;
        outcome
    }

    fn start_compilation(&mut self, function: FunctionRef, options: Options) -> Result<Compilation, Failure> {
        let is_dumped = self.options.dumps(function);
        if !(cfg!(target_arch = "sparc64") || is_dumped) || self.native.tables.panics >= MOST_PANICS {
            return Err(Failure::ForGood);
        }
        self.abandon_compilations(|vm, it| !vm.is_alive(it.waiter));
        let unfinished = &mut self.native.tables.unfinished;
        if unfinished.len() >= MOST_UNFINISHED || !has_room_for_step(function.code_bytes(), 0) {
            return Err(Failure::ForNow);
        }
        unfinished.reserve(MOST_UNFINISHED - unfinished.len());
        self.make_room_for_code();
        let assumed = Rc::new(RefCell::new(Assumed::default()));
        let (shared, on_panic) =
            (assumed.clone(), if options.check { OnPanic::EndKernel } else { OnPanic::EndJob });
        let job = Job::new(self, on_panic, move |turns| run(turns, function, options, &shared, is_dumped));
        Ok(Compilation { function, waiter: Term::NONE, assumed, job })
    }

    fn advance(&mut self, mut compilation: Compilation) -> Poll<Result<(), Failure>> {
        let function = compilation.function;
        Poll::Ready(match compilation.job.advance(self) {
            Poll::Pending => {
                self.native.tables.unfinished.push(compilation);
                return Poll::Pending;
            }
            Poll::Ready(Ok(Finished { code, work })) => {
                self.note_compiler_work(work);
                code.and_then(|code| self.install(function, code, compilation.assumed.take(), Origin::Kernel))
            }
            Poll::Ready(Err(Panicked)) => {
                log::warn!("the compiler has failed on {function}, which stays emulated");
                self.native.tables.panics += 1;
                Err(Failure::ForGood)
            }
        })
    }

    /// Ends those that rely on something that is about to change. Their waiters start them again.
    pub(super) fn abandon_compilations_that(&mut self, relies: impl Fn(&Assumed) -> bool) {
        self.abandon_compilations(|_, it| relies(&it.assumed.borrow()));
    }

    fn abandon_compilations(&mut self, is_doomed: impl Fn(&Engine, &Compilation) -> bool) {
        while let Some(index) = self.native.tables.unfinished.iter().position(|it| is_doomed(self, it)) {
            let doomed = self.native.tables.unfinished.remove(index);
            doomed.job.abandon();
            _ = self.advance(doomed);
        }
    }
}

fn run(
    turns: &Turns,
    function: FunctionRef,
    options: Options,
    assumed: &RefCell<Assumed>,
    is_dumped: bool,
) -> Finished {
    let budget = Budget::new(turns, function.code_bytes());
    let (mut program, mut listing) = (Loaded::new(&budget, function, assumed), String::new());
    let compiled = compile(&budget, &mut program, function, options, is_dumped.then_some(&mut listing));
    if is_dumped {
        turns.with_vm(|vm| vm.scheduler.platform.write(Stream::Error, listing.as_bytes()));
    }
    let code =
        compiled.filter(|_| cfg!(target_arch = "sparc64")).and_then(|unit| link(&budget, assumed, unit));
    if !turns.is_abandoned() {
        turns.with_vm(|vm| vm.pay_for_code(budget.take_unpaid()));
    }
    let failure = if budget.is_stopped() { Failure::ForNow } else { Failure::ForGood };
    Finished { code: code.ok_or(failure), work: budget.spent() }
}

pub fn compile(
    budget: &Budget,
    program: &mut Loaded,
    function: FunctionRef,
    options: Options,
    listing: Option<&mut String>,
) -> Option<Box<Unit>> {
    let (spend, listing) = (&|work| budget.spend(work), listing.map(|listing| listing as _));
    Compiler { layout: &INTERFACE.0.layout, options, spend, listing }
        .compile(program, id_of(function))
        .ok()
        .map(Box::new)
}

pub fn link(budget: &Budget, assumed: &RefCell<Assumed>, unit: Box<Unit>) -> Option<Linked> {
    for call in &unit.direct_calls {
        budget.spend(cost::LINK).ok()?;
        let prepared = budget.turns.with_vm(|vm| {
            let tables = &mut *vm.native.tables;
            tables.links.prepare(vm.scheduler.platform, &mut tables.memory, function_at(call.callee))
        });
        if prepared.is_none() {
            budget.note_refusal();
        }
    }
    (!budget.is_stopped()).then_some(())?;
    let linked = budget.turns.with_vm(|vm| vm.native.tables.link(unit, &mut assumed.borrow_mut()));
    linked.inspect_err(|&failure| _ = (failure == Failure::ForNow).then(|| budget.note_refusal())).ok()
}
