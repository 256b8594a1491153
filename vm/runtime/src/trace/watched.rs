//! The BIFs that send, spawn, link and register. They are hooked for as long as any process is traced.

use alloc::vec::Vec;

use sunbeam_term::{Context, Heap, Term, atom, fallible, node};

use super::flags::Flags;
use super::processes::Change;
use super::specification::Specification;
use crate::code::Function;
use crate::process::build::Build;
use crate::vm::Vm;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Effect {
    Send,
    SpawnFun,
    Spawn,
    Link,
    Unlink,
    Register,
    Unregister,
}

fn effect_of(function: &Function) -> Option<Effect> {
    matches!(function.module_name, atom::ERLANG | atom::ERTS_INTERNAL).then_some(function.builtin?)?;
    Some(match (function.name.as_atom()?, function.arity) {
        ("!" | "send", _) => Effect::Send,
        ("spawn" | "spawn_link", 1) => Effect::SpawnFun,
        ("spawn" | "spawn_link" | "spawn_opt" | "spawn_request", _) => Effect::Spawn,
        ("link", _) => Effect::Link,
        ("unlink", _) => Effect::Unlink,
        ("register", _) => Effect::Register,
        ("unregister", _) => Effect::Unregister,
        _ => return None,
    })
}

impl Vm {
    pub(super) fn is_watched(&self, function: &Function) -> bool {
        self.tracing.is_watching && effect_of(function).is_some()
    }

    pub(super) fn refresh_watching(&mut self) {
        let mut sessions = self.tracing.sessions.iter();
        let is_needed =
            sessions.any(|session| !session.tracees.is_empty() || session.new_processes.is_some());
        if core::mem::replace(&mut self.tracing.is_watching, is_needed) != is_needed {
            #[expect(clippy::disallowed_methods, reason = "a few dozen BIFs")]
            let watched: Vec<_> =
                self.code.builtin_functions().filter(|bif| effect_of(bif).is_some()).collect();
            self.refresh_hooks(watched.into_iter());
        }
    }

    /// Makes the `call` of a BIF whose arguments are in the X registers, and reports what it did.
    pub(super) fn watch(&mut self, function: &Function, call: impl FnOnce(&mut Vm) -> Term) -> Term {
        let Some(effect) = effect_of(function) else { return call(self) };
        let (pid, first, second) = (self.process.pid(), self.x[0], self.x[1]);
        if effect == Effect::Send {
            return self.watch_send(first, second, call);
        }
        let (newest, was_linked) =
            (self.newest_pid(), effect != Effect::SpawnFun && self.is_linked_to(first));
        let named = self.whereis(first).unwrap_or(second);
        let value = call(self);
        match effect {
            _ if value.is_none() => {}
            Effect::Spawn | Effect::SpawnFun if self.newest_pid() != newest => self.report_spawn(effect),
            Effect::Link => self.report_link(first, !was_linked && self.is_linked_to(first)),
            Effect::Unlink => {
                self.report_process(pid, "unlink", first);
                if was_linked {
                    self.report_process(first, "getting_unlinked", pid);
                }
            }
            Effect::Register => self.report_process(named, "register", first),
            Effect::Unregister => self.report_process(named, "unregister", first),
            _ => {}
        }
        value
    }

    fn is_linked_to(&self, other: Term) -> bool {
        self.process.relations().links().any(|linked| linked == other)
    }

    fn watch_send(&mut self, to: Term, message: Term, call: impl FnOnce(&mut Vm) -> Term) -> Term {
        let receiver = match (to.as_reference(), to.as_array()) {
            (Some(alias), _) => Some(alias.owner),
            (_, Some([name, _])) => self.whereis(name).or(Some(Term::NIL)),
            _ => self.whereis(to).or((to.is_pid() || to.is_port()).then_some(to)),
        };
        let Some(receiver) = receiver else { return call(self) };
        let sender = self.process.pid();
        let is_gone = to.is_immediate() && !self.tracer_exists(receiver);
        for session in self.tracing.indices() {
            let tag = if is_gone { "send_to_non_existing_process" } else { "send" };
            let specification = self.tracing.sessions[session].sends.clone();
            self.report_message(
                (session, sender, Flags::SEND),
                specification,
                &[to, message],
                tag,
                &[message, to],
            );
        }
        let count = |vm: &mut Vm| vm.process_mut(receiver).map(|process| process.mailbox.messages().len());
        let (before, value) = (count(self), call(self));
        if count(self) > before {
            self.trace_arrival(receiver, sender, message);
        }
        value
    }

    /// The runtime has just put a message in a traced process's mailbox.
    #[cold]
    pub fn trace_delivery(&mut self, receiver: Term) {
        let newest =
            self.process_mut(receiver).and_then(|process| process.mailbox.messages().last().copied());
        newest.into_iter().for_each(|message| self.trace_arrival(receiver, atom::UNDEFINED, message));
    }

    #[cold]
    pub fn trace_arrival(&mut self, receiver: Term, sender: Term, message: Term) {
        for session in self.tracing.indices() {
            let (specification, subject) =
                (self.tracing.sessions[session].receives.clone(), [node::name(), sender, message]);
            self.report_message(
                (session, receiver, Flags::RECEIVE),
                specification,
                &subject,
                "receive",
                &[message],
            );
        }
    }

    fn report_message(
        &mut self,
        (session, pid, flag): (usize, Term, Flags),
        specification: Option<Specification>,
        subject: &[Term],
        tag: &str,
        details: &[Term],
    ) {
        let Some((specification, _)) = specification.zip(self.tracee_with(session, pid, flag)) else {
            return;
        };
        let scratch = &mut Context::new(pid, Heap::default());
        let Some(verdict) = self.judge(session, &specification, scratch, subject) else { return };
        let tracee = self.tracee(session, pid);
        let is_heard = |flags: Flags| specification.is_trivial() || !flags.has(Flags::SILENT);
        if let Some(tracee) = tracee.filter(|tracee| verdict.is_reported() && is_heard(tracee.flags)) {
            self.report(tracee, pid, tag, |_: &mut Heap| {
                fallible::collected(details.iter().copied().chain(verdict.addition()))
            });
        }
    }

    fn report_spawn(&mut self, effect: Effect) {
        let (parent, child, [first, name, arguments]) =
            (self.process.pid(), self.newest_pid(), [self.x[0], self.x[1], self.x[2]]);
        let with_call = |other: Term| {
            move |heap: &mut Heap| {
                let call = match effect {
                    Effect::SpawnFun => (atom::ERLANG, atom::APPLY, [first, Term::NIL]).build(heap),
                    _ => (first, name, arguments).build(heap),
                };
                Ok([other, call?].into())
            }
        };
        for session in self.tracing.indices() {
            if let Some(new) = self.tracing.sessions[session].new_processes {
                let change = Change { add: new.flags, remove: Flags::NONE, tracer: Some(new.tracer) };
                self.change_tracee(session, child, change);
            }
        }
        self.pass_on(child, Flags::SET_ON_SPAWN, Flags::SET_ON_FIRST_SPAWN);
        let is_linked =
            self.process_mut(child).is_some_and(|child| child.relations().links().next().is_some());
        if is_linked {
            self.pass_on(child, Flags::SET_ON_LINK, Flags::SET_ON_FIRST_LINK);
        }
        self.report_all(parent, Flags::PROCS, "spawn", with_call(child));
        self.report_all(child, Flags::PROCS, "spawned", with_call(parent));
        if is_linked {
            self.report_process(parent, "link", child);
            self.report_process(child, "getting_linked", parent);
        }
    }

    fn report_link(&mut self, other: Term, is_new: bool) {
        self.report_process(self.process.pid(), "link", other);
        if is_new && other.as_pid().is_some() {
            self.pass_on(other, Flags::SET_ON_LINK, Flags::SET_ON_FIRST_LINK);
            self.report_process(other, "getting_linked", self.process.pid());
        }
    }

    /// Gives the running process's flags to an heir, if it does so `always` or only `once`.
    fn pass_on(&mut self, heir: Term, always: Flags, once: Flags) {
        let pid = self.process.pid();
        for session in self.tracing.indices() {
            let Some(own) = self.tracee_with(session, pid, always.with(once)) else { continue };
            let spent = if own.flags.has(once) { always.with(once) } else { Flags::NONE };
            let change = Change { add: own.flags.without(spent), remove: spent, tracer: Some(own.tracer) };
            self.change_tracee(session, heir, change);
            self.change_tracee(session, pid, change);
        }
    }
}
