//! The BIFs that send, spawn, link and register. They are hooked for as long as any process is traced.

use alloc::vec::Vec;

use sunbeam_engine::FunctionRef;
use sunbeam_term::build::Build;
use sunbeam_term::{Context, Heap, Term, atom, fallible, node, whole_size};

use super::breakpoint::refresh_hooks;
use super::event::{find_tracee, report, report_all, tracee_with, tracer_exists};
use super::flags::Flags;
use super::processes::{Change, change_tracee};
use super::saved_calls::{Saved, save};
use super::sequential::Request;
use super::specification::{Specification, run_specification};
use super::{report_process, sequential};
use crate::Host;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Effect {
    Send,
    SpawnFun,
    Spawn,
    SpawnRequest,
    Exit,
    Link,
    Unlink,
    Register,
    Unregister,
}

fn effect_of(function: FunctionRef) -> Option<Effect> {
    matches!(function.module_name, atom::ERLANG | atom::ERTS_INTERNAL).then_some(function.builtin?)?;
    Some(match (function.name.as_atom()?, function.arity) {
        ("!" | "send", _) => Effect::Send,
        ("spawn" | "spawn_link", 1) => Effect::SpawnFun,
        ("spawn" | "spawn_link" | "spawn_opt", _) => Effect::Spawn,
        ("spawn_request", _) => Effect::SpawnRequest,
        ("exit" | "exit_signal", 2..) => Effect::Exit,
        ("link", _) => Effect::Link,
        ("unlink", _) => Effect::Unlink,
        ("register", _) => Effect::Register,
        ("unregister", _) => Effect::Unregister,
        _ => return None,
    })
}

pub(super) fn is_watched(vm: &impl Host, function: FunctionRef) -> bool {
    vm.tracing().is_watching && effect_of(function).is_some()
}

pub(super) fn refresh_watching(vm: &mut impl Host) {
    let is_wanted = vm.tracing().sequential.is_active() || vm.tracing().is_saving_calls();
    let mut sessions = vm.tracing().sessions.iter();
    let is_needed =
        is_wanted || sessions.any(|session| !session.tracees.is_empty() || session.new_processes.is_some());
    vm.engine_mut().trace_receipts(is_needed);
    if core::mem::replace(&mut vm.tracing_mut().is_watching, is_needed) != is_needed {
        #[expect(clippy::disallowed_methods, reason = "a few dozen BIFs")]
        let watched: Vec<_> =
            vm.engine().code.builtin_functions().filter(|&bif| effect_of(bif).is_some()).collect();
        refresh_hooks(vm, watched.into_iter());
    }
}

/// Makes the `call` of a BIF whose arguments are in the X registers, and reports what it did.
pub fn watch<H: Host>(vm: &mut H, function: FunctionRef, call: impl FnOnce(&mut H) -> Term) -> Term {
    let Some(effect) = effect_of(function) else { return call(vm) };
    let (pid, first, second) = (vm.pid(), vm.engine().x()[0], vm.engine().x()[1]);
    if effect == Effect::Send {
        save(vm, Saved::Event("send"));
        return watch_send(vm, first, second, call);
    }
    let (newest, was_linked) = (vm.newest_pid(), effect != Effect::SpawnFun && is_linked_to(vm, first));
    let named = vm.whereis(first).unwrap_or(second);
    if effect == Effect::Exit {
        sequential::expect_exit_signal(vm, first);
    }
    let (mail, value) = (vm.process().mailbox.messages().len(), call(vm));
    match effect {
        _ if value.is_none() => {}
        Effect::Spawn | Effect::SpawnFun if vm.newest_pid() != newest => report_spawn(vm, effect, None),
        Effect::SpawnRequest if vm.newest_pid() != newest => {
            let has_reply = vm.process().mailbox.messages().len() > mail;
            report_spawn(vm, effect, Some(Request { id: value, has_reply }));
        }
        Effect::Link => report_link(vm, first, !was_linked && is_linked_to(vm, first)),
        Effect::Unlink => {
            report_process(vm, pid, "unlink", first);
            if was_linked {
                report_process(vm, first, "getting_unlinked", pid);
            }
        }
        Effect::Register => report_process(vm, named, "register", first),
        Effect::Unregister => report_process(vm, named, "unregister", first),
        _ => {}
    }
    value
}

fn is_linked_to(vm: &impl Host, other: Term) -> bool {
    vm.process().relations.links().any(|linked| linked == other)
}

fn watch_send<H: Host>(vm: &mut H, to: Term, message: Term, call: impl FnOnce(&mut H) -> Term) -> Term {
    let receiver = match (to.as_reference(), to.as_array()) {
        (Some(alias), _) => Some(alias.owner),
        (_, Some([name, _])) => vm.whereis(name).or(Some(Term::NIL)),
        _ if to.is_atom() => vm.whereis(to).or(Some(Term::NIL)),
        _ => (to.is_pid() || to.is_port()).then_some(to),
    };
    let Some(receiver) = receiver else { return call(vm) };
    let sender = vm.pid();
    let is_gone = to.is_immediate() && !to.is_atom() && !tracer_exists(vm, receiver);
    for session in vm.tracing().indices() {
        let tag = if is_gone { "send_to_non_existing_process" } else { "send" };
        let specification = vm.tracing().sessions[session].sends.clone();
        report_message(
            vm,
            (session, sender, Flags::SEND),
            specification,
            &[to, message],
            tag,
            &[message, to],
        );
    }
    let count = |vm: &mut H| vm.lookup_mut(receiver).map(|process| process.mailbox.messages().len());
    let token = sequential::advance(vm)
        .inspect(|token| token.report_send(vm, if to.is_atom() { receiver } else { to }, message));
    let (before, value) = (count(vm), call(vm));
    if let Some(count) = count(vm).filter(|&count| Some(count) > before) {
        token.into_iter().for_each(|token| token.go_with_message(vm, receiver, count - 1));
        trace_arrival(vm, receiver, sender, message);
    }
    value
}

/// The runtime has just put a message in a traced process's mailbox.
#[cold]
pub fn trace_delivery(vm: &mut impl Host, receiver: Term) {
    let newest = vm.lookup_mut(receiver).and_then(|process| process.mailbox.messages().last().copied());
    let Some(message) = newest else { return };
    if message.as_array().is_some_and(|[tag, from, _]| (tag, from) == (atom::EXIT_TAG, vm.pid())) {
        sequential::go_with_newest_message(vm, receiver, message);
    }
    trace_arrival(vm, receiver, atom::UNDEFINED, message);
}

/// The running process's `receive` is taking the message at its cursor. It may not touch that process's heap.
pub fn trace_receipt(vm: &mut impl Host) {
    save(vm, Saved::Event("receive"));
    sequential::trace_receipt(vm);
    let mut tracees = vm.tracing().indices().filter_map(|session| find_tracee(vm, session, vm.pid()));
    if tracees.any(|tracee| tracee.measured.is_some()) {
        let words = vm.process().mailbox.peek().and_then(|message| whole_size(message).ok());
        vm.process_mut().count_received(words.unwrap_or(0));
    }
}

#[cold]
pub fn trace_arrival(vm: &mut impl Host, receiver: Term, sender: Term, message: Term) {
    for session in vm.tracing().indices() {
        let (specification, subject) =
            (vm.tracing().sessions[session].receives.clone(), [node::name(), sender, message]);
        report_message(
            vm,
            (session, receiver, Flags::RECEIVE),
            specification,
            &subject,
            "receive",
            &[message],
        );
    }
}

fn report_message(
    vm: &mut impl Host,
    (session, pid, flag): (usize, Term, Flags),
    specification: Option<Specification>,
    subject: &[Term],
    tag: &str,
    details: &[Term],
) {
    let Some((specification, _)) = specification.zip(tracee_with(vm, session, pid, flag)) else {
        return;
    };
    let scratch = &mut Context::new(pid, Heap::default());
    let Some(matched) = run_specification(vm, session, &specification, scratch, subject) else { return };
    let tracee = find_tracee(vm, session, pid);
    let is_heard = |flags: Flags| specification.is_trivial() || !flags.has(Flags::SILENT);
    if let Some(tracee) = tracee.filter(|tracee| matched.is_reported() && is_heard(tracee.flags)) {
        report(vm, tracee, pid, tag, |_: &mut Heap| {
            fallible::collected(details.iter().copied().chain(matched.addition()))
        });
    }
}

fn report_spawn(vm: &mut impl Host, effect: Effect, request: Option<Request>) {
    let (parent, child, [first, name, arguments]) =
        (vm.pid(), vm.newest_pid(), [vm.engine().x()[0], vm.engine().x()[1], vm.engine().x()[2]]);
    let with_call = |other: Term| {
        move |heap: &mut Heap| {
            let call = match effect {
                Effect::SpawnFun => (atom::ERLANG, atom::APPLY, [first, Term::NIL]).build(heap),
                _ => (first, name, arguments).build(heap),
            };
            Ok([other, call?].into())
        }
    };
    for session in vm.tracing().indices() {
        if let Some(new) = vm.tracing().sessions[session].new_processes {
            let change = Change { add: new.flags, remove: Flags::NONE, tracer: Some(new.tracer) };
            change_tracee(vm, session, child, change);
        }
    }
    _ = sequential::advance(vm).map(|token| token.go_to_child(vm, child, request, with_call(child)));
    pass_on(vm, child, Flags::SET_ON_SPAWN, Flags::SET_ON_FIRST_SPAWN);
    let is_linked = vm.lookup_mut(child).is_some_and(|child| child.relations.links().next().is_some());
    if is_linked {
        pass_on(vm, child, Flags::SET_ON_LINK, Flags::SET_ON_FIRST_LINK);
    }
    report_all(vm, parent, Flags::PROCS, "spawn", with_call(child));
    report_all(vm, child, Flags::PROCS, "spawned", with_call(parent));
    if is_linked {
        report_process(vm, parent, "link", child);
        report_process(vm, child, "getting_linked", parent);
    }
}

fn report_link(vm: &mut impl Host, other: Term, is_new: bool) {
    report_process(vm, vm.pid(), "link", other);
    if is_new && other.as_pid().is_some() {
        pass_on(vm, other, Flags::SET_ON_LINK, Flags::SET_ON_FIRST_LINK);
        report_process(vm, other, "getting_linked", vm.pid());
    }
}

/// Gives the running process's flags to an heir, if it does so `always` or only `once`.
fn pass_on(vm: &mut impl Host, heir: Term, always: Flags, once: Flags) {
    let pid = vm.pid();
    for session in vm.tracing().indices() {
        let Some(own) = tracee_with(vm, session, pid, always.with(once)) else { continue };
        let spent = if own.flags.has(once) { always.with(once) } else { Flags::NONE };
        let change = Change { add: own.flags.without(spent), remove: spent, tracer: Some(own.tracer) };
        change_tracee(vm, session, heir, change);
        change_tracee(vm, session, pid, change);
    }
}
