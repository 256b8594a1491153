//! Messages, names, links and exit signals.

use sunbeam_distribution::{self as distribution, SendOptions};
use sunbeam_io as io;
use sunbeam_process::{self as process, RemotePid, node_of, remote_node};
use sunbeam_term::build::{Build, List};
use sunbeam_term::release::{self, Feature};
use sunbeam_term::{Bif, OrBadarg, Result, Term, atom, bifs, fallible, flat_size, node};

use super::{absence, each_option, is_priority, priority_option};
use crate::vm::Vm;

pub static BIFS: &[Bif<Vm>] = bifs! { Vm;
    erlang {
        "!"/2 => process::send,
        "send"/2 => process::send,
        "send"/3 => send_with_options,
        "register"/2 => |vm, name, who| process::register(vm, name, who).and(Ok(atom::TRUE)),
        "unregister"/1 => |vm, name| process::unregister(vm, name).and(Ok(atom::TRUE)),
        "whereis"/1 => |vm, name| name.is_atom().or_badarg().map(|()| vm.whereis(name).unwrap_or(atom::UNDEFINED)),
        "registered"/0 => |vm| List(fallible::collected(vm.registered())?).build(vm.heap()),
        "link"/1 => |vm, other| link(vm, other, false),
        "link"/2 since 28 => |vm, other, options| priority(vm, options).and_then(|it| link(vm, other, it)),
        "unlink"/1 => unlink,
        "exit"/2 => |vm, target, reason| exit(vm, target, reason, false),
        "exit"/3 since 28 => |vm, target, reason, options| priority(vm, options).and_then(|it| exit(vm, target, reason, it)),
        "exit_signal"/2 => |vm, target, reason| exit_signal(vm, target, reason, false),
        "exit_signal"/3 since 29 => |vm, target, reason, options| {
            priority(vm, options).and_then(|it| exit_signal(vm, target, reason, it))
        },
    }
};

fn priority(vm: &mut Vm, options: Term) -> Result<bool> {
    priority_option(options).ok_or_else(|| vm.bad_option())
}

#[inline(always)]
fn send_with_options(vm: &mut Vm, destination: Term, message: Term, options: Term) -> Result {
    let mut allowed = SendOptions::DEFAULT;
    let understood = each_option(options, |option| {
        allowed.may_connect &= option != atom::NOCONNECT;
        allowed.may_suspend &= option != atom::NOSUSPEND;
        allowed.is_priority |= option == atom::PRIORITY;
        (matches!(option, atom::NOCONNECT | atom::NOSUSPEND) || is_priority(option)).then_some(())
    });
    understood.ok_or_else(|| vm.bad_option())?;
    if !destination.is_immediate()
        && let Some(node) = remote_node(destination)
    {
        return distribution::send_remotely(vm, node, destination, message, allowed, atom::OK);
    }
    if allowed.is_priority
        && let Some(alias) = destination.as_reference().filter(|&alias| vm.is_priority_alias(alias))
    {
        process::send(vm, destination, message)?;
        process::promote_newest_message(vm, alias.owner);
        return Ok(atom::OK);
    }
    if !destination.is_pid()
        && let Ok(port) = io::find_port(vm, destination)
    {
        return io::port_signal(vm, port, message, atom::OK);
    }
    process::send(vm, destination, message).and(Ok(atom::OK))
}

#[inline(always)]
fn is_linkable(other: Term) -> bool {
    other.is_pid() || other.is_port() && node_of(other) == Some(node::name())
}

#[inline(always)]
fn unlink(vm: &mut Vm, other: Term) -> Result {
    is_linkable(other).or_badarg()?;
    match RemotePid::new(other) {
        Some(remote) => distribution::unlink_remotely(vm, remote),
        None => process::unlink(vm, vm.pid(), other),
    }
    Ok(atom::TRUE)
}

#[inline(always)]
fn link(vm: &mut Vm, other: Term, is_priority: bool) -> Result {
    let pid = vm.pid();
    if process::relations_of(vm, other).is_some() {
        process::try_link(vm, pid, other)?;
        return vm.set_link_priority(pid, other, is_priority).and(Ok(atom::TRUE));
    }
    is_linkable(other).or_badarg()?;
    if let Some(remote) = RemotePid::new(other)
        && distribution::connect(vm, remote.node)?
    {
        return distribution::link_remotely(vm, remote, is_priority);
    }
    let reason = absence(other);
    if reason == atom::NOPROC && !vm.process().traps_exits {
        return Err(vm.context().error(reason));
    }
    process::with_priority(vm, pid, is_priority, |vm| process::trappable_exit(vm, other, pid, reason));
    vm.unless_killed(atom::TRUE)
}

fn exit(vm: &mut Vm, target: Term, reason: Term, is_priority: bool) -> Result {
    if target == vm.pid() && reason == atom::NORMAL && !vm.process().traps_exits {
        process::kill(vm, target, reason);
    }
    exit_signal(vm, target, reason, is_priority)
}

fn exit_signal(vm: &mut Vm, mut target: Term, reason: Term, mut is_priority: bool) -> Result {
    let is_alias = target.is_reference() && release::has(Feature::PriorityMessages);
    (is_alias || is_linkable(target)).or_badarg()?;
    if let Some(node) = remote_node(target) {
        return distribution::exit_remotely(vm, node, target, reason, is_priority);
    }
    is_priority = is_priority && target.as_reference().is_some_and(|alias| vm.is_priority_alias(alias));
    if is_alias {
        target = target.as_reference().and_then(|alias| process::use_alias(vm, alias)).unwrap_or(Term::NIL);
    }
    let words = if target == vm.pid() { 0 } else { vm.may_yield(|_| flat_size(reason))? };
    let reason = vm.reason_for(target, reason, words).map_err(|fault| vm.before_changes(fault))?;
    process::with_priority(vm, target, is_priority, |vm| process::send_exit(vm, vm.pid(), target, reason));
    vm.unless_killed(atom::TRUE)
}
