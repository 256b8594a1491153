//! The trace dialect of match specifications, whose bodies act instead of giving a value.

use alloc::rc::Rc;

use sunbeam_ets::spec::{Machine, Program};
use sunbeam_io as io;
use sunbeam_process::abbreviated;
use sunbeam_term::build::{Build, List, name};
use sunbeam_term::{Bif, Context, Heap, OrBadarg, Result, Term, atom, bifs};

use super::event::{find_tracee, function_of, mfa};
use super::flags::Flags;
use super::processes::{Change, change_tracee};
use super::sequential;
use super::session::LEGACY;
use super::watched::refresh_watching;
use crate::Host;

pub const fn bifs<H: Host>() -> &'static [Bif<H>] {
    bifs! { H: Host;
        erlang {
            "match_spec_test"/3 => |vm, subject, specification, dialect| match dialect {
                atom::TRACE => test(vm, subject, specification),
                _ => vm.may_yield(|process| sunbeam_ets::test_specification(&mut process.context, subject, specification, dialect)),
            },
        }
    }
}

/// The default matches everything.
#[derive(Clone, Default)]
pub struct Specification(Option<Rc<Program>>);

impl Specification {
    pub fn compile(source: Term) -> Result<Specification> {
        Ok(Specification(if source.is_nil() {
            None
        } else {
            Some(Rc::new(Program::compile_for_tracing(source)?))
        }))
    }

    pub fn is_trivial(&self) -> bool {
        self.0.is_none()
    }

    /// Only a call has one.
    pub fn asks_for_caller(&self) -> bool {
        let mut actions = self.0.iter().flat_map(|program| program.actions());
        actions.any(|action| matches!(name(action), "caller" | "caller_line"))
    }

    pub fn source(&self, heap: &mut Heap) -> Result {
        heap.copy(self.0.as_ref().map_or(Term::NIL, |program| program.source()))
    }
}

/// What a clause that matched has asked for.
#[derive(Clone, Copy)]
pub struct Matched {
    message: Term,
    pub returns: bool,
    pub exceptions: bool,
}

impl Matched {
    const PLAIN: Matched = Matched { message: atom::TRUE, returns: false, exceptions: false };

    pub fn is_reported(&self) -> bool {
        self.message != atom::FALSE
    }

    /// What to append to the event.
    pub fn addition(&self) -> Option<Term> {
        self.message.as_bool().is_none().then_some(self.message)
    }
}

fn test(vm: &mut impl Host, subject: Term, source: Term) -> Result {
    let (arguments, compiled) =
        vm.may_yield(|_| Ok((subject.to_vec()?, Program::compile_for_tracing(source))))?;
    let specification = match compiled {
        Ok(program) => Specification(Some(Rc::new(program))),
        Err(rejection) => return rejection.to_term(vm.heap()),
    };
    let scratch = &mut Context::new(vm.pid(), Heap::default());
    let matched = run(vm, None, &specification, scratch, &arguments);
    let Matched { message, returns, exceptions } =
        matched.unwrap_or(Matched { message: atom::FALSE, ..Matched::PLAIN });
    let message = vm.heap().copy(message)?;
    let flags = [(exceptions, "exception_trace"), (returns && !exceptions, "return_trace")];
    let flags = List(flags.into_iter().filter_map(|(is_set, flag)| is_set.then_some(flag)));
    (atom::OK, message, flags, Term::NIL).build(vm.heap())
}

/// Runs a specification for the process whose pid `scratch` has. The matched's message may be there.
pub(super) fn run_specification(
    vm: &mut impl Host,
    session: usize,
    specification: &Specification,
    scratch: &mut Context,
    subject: &[Term],
) -> Option<Matched> {
    run(vm, Some(session), specification, scratch, subject)
}

/// With no session it is a test, and changes nothing.
fn run(
    vm: &mut impl Host,
    session: Option<usize>,
    specification: &Specification,
    scratch: &mut Context,
    subject: &[Term],
) -> Option<Matched> {
    let mut matched = Matched::PLAIN;
    let Some(program) = &specification.0 else { return Some(matched) };
    let subject = scratch.heap.list(subject.iter().copied()).ok()?;
    let act = |scratch: &mut Context, action: Term, operands: &[Term]| {
        match (name(action), operands) {
            ("message", &[message]) => matched.message = message,
            ("return_trace", _) => matched.returns = true,
            ("exception_trace", _) => (matched.returns, matched.exceptions) = (true, true),
            ("set_tcw", _) if session.is_none() => return Some(vm.trace_control_word()),
            ("set_seq_token" | "silent" | "enable_trace" | "disable_trace" | "trace", _)
                if session.is_none() => {}
            (action, _) => return act(vm, session.unwrap_or(LEGACY), scratch, action, operands).ok(),
        }
        Some(atom::TRUE)
    };
    Machine::new(program).ok()?.run_with_actions(scratch, subject, act).ok()??;
    Some(matched)
}

fn act(vm: &mut impl Host, session: usize, scratch: &mut Context, action: &str, operands: &[Term]) -> Result {
    let (pid, heap) = (scratch.pid, &mut scratch.heap);
    match (action, operands) {
        ("caller", _) => function_of(heap, vm.engine().newest_frame(pid), atom::UNDEFINED),
        ("caller_line", _) => {
            let Some(caller) = vm.engine().newest_frame(pid) else { return Ok(atom::UNDEFINED) };
            let [module, name, arity] = mfa(heap, caller.function.mfa())?.as_array().or_badarg()?;
            let location = caller.to_term(heap)?.children()[3].to_vec()?;
            let place = match location[..] {
                [file, line] => (file.children()[1], line.children()[1]).build(heap)?,
                _ => atom::UNDEFINED,
            };
            (module, name, arity, place).build(heap)
        }
        ("current_stacktrace", depth) => {
            let most = vm.engine().backtrace_depth;
            let depth = depth.first().map_or(Some(most), |depth| depth.as_usize()).or_badarg()?;
            heap.list_with(vm.engine().frames_of(pid, depth.min(most))?, |heap, frame| frame.to_term(heap))
        }
        ("process_dump", _) => {
            vm.engine_mut().backtrace_text(heap, pid).and_then(|text| heap.binary(text.as_bytes()))
        }
        ("display", &[term]) => io::printer(vm).display(abbreviated(heap, term)?),
        ("get_tcw", _) => Ok(vm.trace_control_word()),
        ("set_tcw", &[word]) => vm.set_trace_control_word(word),
        ("is_seq_trace", _) => sequential::token_of(vm, heap, pid).map(|token| (!token.is_nil()).into()),
        ("get_seq_token", _) => sequential::token_of(vm, heap, pid),
        ("set_seq_token", &[part, value]) if pid == vm.pid() && value.is_immediate() => {
            sequential::set(vm, part, value).and(Ok(atom::TRUE))
        }
        ("silent", &[is_on]) => {
            let add = if is_on.as_bool().or_badarg()? { Flags::SILENT } else { Flags::NONE };
            change_from_within(vm, session, pid, &[], Change { add, remove: Flags::SILENT, tracer: None })
        }
        ("enable_trace" | "disable_trace", [target @ .., flag]) => {
            let remove = Flags::named(*flag).or_badarg()?;
            let add = if action == "enable_trace" { remove } else { Flags::NONE };
            change_from_within(vm, session, pid, target, Change { add, remove, tracer: None })
                .and(Ok(atom::TRUE))
        }
        ("trace", [target @ .., off, on]) => {
            let ((remove, _), (add, tracer)) = Flags::parse(*off).zip(Flags::parse(*on)).or_badarg()?;
            // With no tracer to give the target, it is traced no more.
            let own = find_tracee(vm, session, pid).map(|tracee| tracee.tracer);
            let change = match tracer.or(own).or(vm.tracing().sessions[session].tracer) {
                None => Change { add: Flags::NONE, remove: Flags::named(atom::ALL).or_badarg()?, tracer },
                tracer => Change { add, remove, tracer },
            };
            change_from_within(vm, session, pid, target, change)
        }
        _ => Err(sunbeam_term::Fault::Badarg),
    }
}

/// Changes the flags of a `target`, if one is named, or else of the process itself, whose tracer is
/// the default. Tells whether that made a difference.
fn change_from_within<H: Host>(
    vm: &mut H,
    session: usize,
    pid: Term,
    target: &[Term],
    change: Change,
) -> Result {
    let target = target.first().map_or(pid, |&target| vm.whereis(target).unwrap_or(target));
    vm.is_alive(target).or_badarg()?;
    let state = |vm: &H| find_tracee(vm, session, target).map(|tracee| (tracee.flags, tracee.tracer));
    let (before, own) = (state(vm), find_tracee(vm, session, pid).map(|tracee| tracee.tracer));
    let tracer = vm.tracing().sessions[session].tracer.or(change.tracer).or(before.map(|it| it.1)).or(own);
    if let Some(tracee) = vm.tracing_mut().sessions[session].tracees.get_mut(&target) {
        tracee.tracer = tracer.unwrap_or(tracee.tracer);
    }
    change_tracee(vm, session, target, Change { tracer, ..change });
    refresh_watching(vm);
    Ok((state(vm) != before).into())
}
