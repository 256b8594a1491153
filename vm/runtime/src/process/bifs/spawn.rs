//! The many ways to spawn.

use sunbeam_term::{Bif, Fault, OrBadarg, Result, Term, atom, bifs};

use super::each_option;
use super::monitor::{MonitorOptions, start_monitor};
use crate::process::Priority;
use crate::process::build::name;
use crate::process::settings::Flags;
use crate::process::spawn::Start;
use crate::vm::Vm;

pub static BIFS: &[Bif<Vm>] = bifs! { Vm;
    erlang {
        "spawn"/1 => |vm, fun| start_of_fun(vm, fun).and_then(|start| spawn(vm, start)),
        "spawn"/3 => |vm, module, function, arguments| spawn(vm, Start::new(module, function, arguments)?),
        "spawn_link"/1 => |vm, fun| start_of_fun(vm, fun).and_then(|start| spawn_link(vm, start)),
        "spawn_link"/3 => |vm, module, function, arguments| spawn_link(vm, Start::new(module, function, arguments)?),
        "spawn_opt"/4 => spawn_opt,
        // A request is answered before it returns.
        "spawn_request_abandon"/1 => |_, request| request.is_reference().then_some(atom::FALSE).or_badarg(),
    }
    erts_internal {
        "spawn_request"/4 => spawn_request,
        "dist_spawn_request"/4 => remote_spawn_request,
        "spawn_system_process"/3 => |vm, module, function, arguments| {
            vm.spawn_system_process(Start::new(module, function, arguments)?, Priority::Normal)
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
    vm.spawn_with(start, |_| {})
}

fn spawn_link(vm: &mut Vm, start: Start) -> Result {
    let child = spawn(vm, start)?;
    vm.try_link(vm.process.pid(), child).inspect_err(|_| vm.kill(child, atom::ENOMEM))?;
    Ok(child)
}

struct Options {
    link: bool,
    monitor: Option<MonitorOptions>,
    priority: Priority,
    flags: Option<Flags>,
    reply_tag: Term,
    replies_on_success: bool,
    replies_on_error: bool,
    is_valid: bool,
}

impl Options {
    /// `None` for an improper list. A request goes on past a bad option, to learn how to report it.
    fn parse(vm: &Vm, list: Term, is_request: bool) -> Option<Options> {
        let mut options = Options {
            link: false,
            monitor: None,
            priority: Priority::Normal,
            flags: None,
            reply_tag: atom::SPAWN_REPLY,
            replies_on_success: true,
            replies_on_error: true,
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
            atom::LINK => self.link = true,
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
            "monitor" => self.monitor = Some(MonitorOptions::parse(value)?),
            "priority" => self.priority = Priority::from_atom(value)?,
            "scheduler" => _ = value.as_usize().filter(|&scheduler| scheduler <= 1)?,
            "reply_tag" if is_request => self.reply_tag = value,
            "reply" if is_request => {
                (self.replies_on_success, self.replies_on_error) = match name(value) {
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
    fn spawn(&self, vm: &mut Vm, start: Start) -> Result<(Term, Option<Term>)> {
        let child = vm.spawn_with(start, |child| {
            child.set_priority(self.priority);
            self.flags.into_iter().for_each(|flags| child.set_flags(flags));
        })?;
        let monitor = self.tie(vm, child).inspect_err(|_| vm.kill(child, atom::ENOMEM))?;
        Ok((child, monitor))
    }

    fn tie(&self, vm: &mut Vm, child: Term) -> Result<Option<Term>> {
        if self.link {
            vm.try_link(vm.process.pid(), child)?;
        }
        self.monitor.map(|options| start_monitor(vm, atom::PROCESS, options.watch(child, None)?)).transpose()
    }

    /// Returns the request's reference.
    fn refuse(&self, vm: &mut Vm, reason: Term) -> Result {
        let request = vm.heap().new_reference()?;
        if self.replies_on_error {
            vm.tell_self((self.reply_tag, request, atom::ERROR, reason));
        }
        Ok(request)
    }
}

fn spawn_opt(vm: &mut Vm, module: Term, function: Term, arguments: Term, options: Term) -> Result {
    let options = Options::parse(vm, options, false).filter(|options| options.is_valid);
    match options.ok_or_else(|| vm.bad_option())?.spawn(vm, Start::new(module, function, arguments)?)? {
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
    let Ok((child, monitor)) = start.and_then(|start| options.spawn(vm, start)) else {
        return options.refuse(vm, atom::SYSTEM_LIMIT);
    };
    let request = monitor.map_or_else(|| vm.heap().new_reference(), Ok)?;
    if options.replies_on_success {
        vm.tell_self((options.reply_tag, request, atom::OK, child));
    }
    Ok(request)
}

/// No other node can be reached.
fn remote_spawn_request(vm: &mut Vm, node: Term, call: Term, options: Term, caller: Term) -> Result {
    let is_request = name(caller) == "spawn_request";
    let is_call = |[module, function, arguments]: [Term; 3]| {
        module.is_atom() && function.is_atom() && arguments.list_length().is_some()
    };
    let options = Options::parse(vm, options, is_request);
    let Some(options) = options.filter(|_| node.is_atom() && call.as_array().is_some_and(is_call)) else {
        return Ok(atom::BADARG);
    };
    let request = options.refuse(vm, atom::NOCONNECTION)?;
    if is_request { Ok(request) } else { vm.answer((request, options.monitor.is_some())) }
}
