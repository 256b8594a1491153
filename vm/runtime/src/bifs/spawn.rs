//! The many ways to spawn.

use sunbeam_distribution::{self as distribution, Child, Replies, Request};
use sunbeam_process::{self as process, Flags, Monitor, Priority, Start};
use sunbeam_term::build::name;
use sunbeam_term::identifier::{Reference, next_reference_number};
use sunbeam_term::release::{self, Feature};
use sunbeam_term::{Bif, Fault, OrBadarg, OwnedTerm, Result, Term, atom, bifs, flat_size, work};

use super::monitor::{MonitorOptions, start_monitor};
use super::{each_option, priority_option};
use crate::vm::Vm;

pub static BIFS: &[Bif<Vm>] = bifs! { Vm;
    erlang {
        "spawn"/1 => |vm, fun| start_of_fun(vm, fun).and_then(|start| spawn(vm, start)),
        "spawn"/3 => |vm, module, function, arguments| spawn(vm, Start::new(module, function, arguments)?),
        "spawn_link"/1 => |vm, fun| start_of_fun(vm, fun).and_then(|start| spawn_link(vm, start)),
        "spawn_link"/3 => |vm, module, function, arguments| spawn_link(vm, Start::new(module, function, arguments)?),
        "spawn_opt"/4 => spawn_opt,
        "spawn_request_abandon"/1 => |vm, request| {
            request.is_reference().or_badarg()?;
            // A request to this node is answered before it returns, so only remote ones can be abandoned.
            Ok(request.as_reference().map_or(Ok(false), |request| distribution::abandon_own_request(vm, request.number))?.into())
        },
    }
    erts_internal {
        "spawn_request"/4 => spawn_request,
        "dist_spawn_request"/4 => remote_spawn_request,
        "spawn_system_process"/3 => |vm, module, function, arguments| {
            process::spawn_system_process(vm, Start::new(module, function, arguments)?, Priority::Normal)
        },
    }
};

#[inline(always)]
fn start_of_fun(vm: &mut Vm, fun: Term) -> Result<Start> {
    match fun.as_fun() {
        Some(known) if known.entry.arity == 0 => return Ok(Start::Fun(fun)),
        Some(_) => {}
        None => fun.as_array::<2>().is_some_and(|names| names.into_iter().all(Term::is_atom)).or_badarg()?,
    }
    Start::new(atom::ERLANG, atom::APPLY, vm.heap().list([fun, Term::NIL])?)
}

#[inline(never)]
fn spawn(vm: &mut Vm, start: Start) -> Result {
    process::spawn_with(vm, start, true, |_| {}).map_err(|fault| vm.before_changes(fault))
}

fn spawn_link(vm: &mut Vm, start: Start) -> Result {
    let child = spawn(vm, start)?;
    process::try_link(vm, vm.pid(), child).inspect_err(|_| process::kill(vm, child, atom::ENOMEM))?;
    Ok(child)
}

struct Options {
    link: bool,
    is_priority_link: bool,
    monitor: Option<MonitorOptions>,
    priority: Priority,
    flags: Option<Flags>,
    reply_tag: Term,
    replies: Replies,
    is_valid: bool,
}

impl Options {
    /// `None` for an improper list. A request goes on past a bad option, to learn how to report it.
    fn parse(vm: &Vm, list: Term, is_request: bool) -> Option<Options> {
        let mut options = Options {
            link: false,
            is_priority_link: false,
            monitor: None,
            priority: Priority::Normal,
            flags: None,
            reply_tag: atom::SPAWN_REPLY,
            replies: Replies { on_success: true, on_error: true },
            is_valid: true,
        };
        each_option(list, |option| {
            options.is_valid &= options.accept(vm, option, is_request).is_some();
            Some(())
        })?;
        Some(options)
    }

    fn accept(&mut self, vm: &Vm, option: Term, is_request: bool) -> Option<()> {
        match option {
            atom::LINK => (self.link, self.is_priority_link) = (true, false),
            atom::MONITOR => self.monitor = Some(MonitorOptions::default()),
            _ => {
                return option
                    .as_array()
                    .and_then(|[key, value]| self.accept_pair(vm, name(key), value, is_request));
            }
        }
        Some(())
    }

    fn accept_pair(&mut self, vm: &Vm, key: &str, value: Term, is_request: bool) -> Option<()> {
        match key {
            "link" if release::has(Feature::PriorityMessages) => {
                (self.link, self.is_priority_link) = (true, priority_option(value)?)
            }
            "monitor" => self.monitor = Some(MonitorOptions::parse(value)?),
            "priority" => self.priority = Priority::from_atom(value)?,
            "reply_tag" if is_request => self.reply_tag = value,
            "reply" if is_request => {
                (self.replies.on_success, self.replies.on_error) = match name(value) {
                    "yes" => (true, true),
                    "no" => (false, false),
                    "success_only" => (true, false),
                    "error_only" => (false, true),
                    _ => return None,
                }
            }
            "save_calls" | "sensitive" => return None,
            flag => self.flags.get_or_insert(*vm.default_flags()).set(flag, value)?,
        }
        Some(())
    }

    /// The child, and the reference of its monitor.
    fn spawn(&self, vm: &mut Vm, start: Start, may_yield: bool) -> Result<(Term, Option<Term>)> {
        let monitor = self.monitor.map(|options| vm.new_monitor(options)).transpose()?;
        let child = process::spawn_with(vm, start, may_yield, |child| {
            child.set_priority(self.priority);
            self.flags.into_iter().for_each(|flags| child.set_flags(flags));
        })?;
        let monitor = self.tie(vm, child, monitor).inspect_err(|_| process::kill(vm, child, atom::ENOMEM))?;
        Ok((child, monitor))
    }

    fn tie(&self, vm: &mut Vm, child: Term, monitor: Option<Monitor>) -> Result<Option<Term>> {
        if self.link {
            let parent = vm.pid();
            process::try_link(vm, parent, child)?;
            vm.set_link_priority(parent, child, self.is_priority_link)?;
        }
        let Some(mut monitor) = monitor else { return Ok(None) };
        monitor.target = child;
        start_monitor(vm, atom::PROCESS, monitor).map(Some)
    }

    /// Returns the request's reference.
    fn refuse(&self, vm: &mut Vm, reason: Term) -> Result {
        let request = vm.heap().new_reference()?;
        if self.replies.on_error {
            vm.send_to_self((self.reply_tag, request, atom::ERROR, reason));
        }
        Ok(request)
    }
}

fn spawn_opt(vm: &mut Vm, module: Term, function: Term, arguments: Term, options: Term) -> Result {
    let options = Options::parse(vm, options, false).filter(|options| options.is_valid);
    let spawned =
        options.ok_or_else(|| vm.bad_option())?.spawn(vm, Start::new(module, function, arguments)?, true);
    match spawned.map_err(|fault| vm.before_changes(fault))? {
        (child, Some(monitor)) => vm.answer((child, monitor)),
        (child, None) => Ok(child),
    }
}

fn spawn_request(vm: &mut Vm, module: Term, function: Term, arguments: Term, options: Term) -> Result {
    let start = Start::new(module, function, arguments);
    if matches!(start, Err(Fault::Badarg)) {
        return Ok(atom::BADARG);
    }
    let Some(options) = Options::parse(vm, options, true) else { return Ok(atom::BADOPT) };
    if !options.is_valid {
        return options.refuse(vm, atom::BADOPT);
    }
    let Ok((child, monitor)) = start.and_then(|start| options.spawn(vm, start, true)) else {
        work::check()?;
        return options.refuse(vm, atom::SYSTEM_LIMIT);
    };
    let request = monitor.map_or_else(|| vm.heap().new_reference(), Ok)?;
    if options.replies.on_success {
        vm.send_to_self((options.reply_tag, request, atom::OK, child));
    }
    Ok(request)
}

fn remote_spawn_request(vm: &mut Vm, node: Term, call: Term, list: Term, caller: Term) -> Result {
    let is_call = |&[module, function, arguments]: &[Term; 3]| {
        node.is_atom() && module.is_atom() && function.is_atom() && arguments.list_length().is_some()
    };
    let Some((call, options)) = call.as_array().filter(is_call).zip(Options::parse(vm, list, true)) else {
        return Ok(atom::BADARG);
    };
    // What could never fit fails here, where other processes go on meanwhile.
    vm.may_yield(|_| flat_size(call[2]).and(flat_size(list)))?;
    // These options concern this node. The other node checks the rest.
    let key = |option: Term| option.as_array().map_or("", |[key, _]| name(key));
    let is_ours = |&option: &Term| {
        matches!(key(option), "reply" | "reply_tag" | "monitor")
            || key(option) == "link" && release::has(Feature::PriorityMessages)
    };
    let is_request = name(caller) == "spawn_request";
    let ours = vm.heap().list(list.heads().filter(is_ours))?;
    if !Options::parse(vm, ours, is_request).is_some_and(|ours| ours.is_valid) {
        return if is_request { options.refuse(vm, atom::BADOPT) } else { Ok(atom::BADARG) };
    }
    let theirs = list.heads().filter(|option| !is_ours(option)).chain(options.monitor.map(|_| atom::MONITOR));
    let theirs = theirs.chain(ours.heads().any(|option| key(option) == "link").then_some(atom::LINK));
    let (theirs, parent, number) = (vm.heap().list(theirs)?, vm.pid(), next_reference_number());
    let monitor = options.monitor.map(|monitor| vm.new_monitor(monitor)).transpose()?;
    let plain = Reference { number, owner: Term::NIL };
    let reference = monitor.as_ref().map_or(plain, |monitor| monitor.reference(number, parent));
    let result = if is_request { vm.answer(reference) } else { vm.answer((reference, monitor.is_some())) }?;
    let (tag, replies) = (vm.may_yield(|_| OwnedTerm::new(options.reply_tag))?, options.replies);
    distribution::request_spawn(
        vm,
        node,
        Request {
            parent,
            reference,
            tag,
            replies,
            monitor,
            is_priority_link: options.is_priority_link,
            abandoned: None,
        },
        call,
        theirs,
    )?;
    distribution::after_signal(vm, node, result)
}

/// `None` for a bad option. The caller makes the link and the monitor.
pub fn spawn_for_another_node(
    vm: &mut Vm,
    leader: Term,
    call: [Term; 3],
    options: Term,
) -> Result<Option<Child>> {
    leader.is_pid().or_badarg()?;
    let start = Start::new(call[0], call[1], call[2])?;
    let Some(options) = Options::parse(vm, options, false).filter(|options| options.is_valid) else {
        return Ok(None);
    };
    let (is_linked, is_monitored) = (options.link, options.monitor.is_some());
    let (pid, _) = Options { link: false, monitor: None, ..options }.spawn(vm, start, false)?;
    let child = vm.lookup_mut(pid).or_badarg()?;
    match child.context.heap.copy(leader) {
        Ok(leader) => child.group_leader = leader,
        Err(fault) => {
            process::kill(vm, pid, atom::ENOMEM);
            return Err(fault);
        }
    }
    Ok(Some(Child { pid, is_linked, is_monitored }))
}
