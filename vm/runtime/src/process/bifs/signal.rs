//! Messages, names, links and exit signals.

use sunbeam_term::{Bif, OrBadarg, Result, Term, atom, bifs, flat_size, node};

use super::{absence, each_option};
use crate::distribution::{RemotePid, SendOptions, node_of, remote_node};
use crate::process::build::{Build, List};
use crate::vm::Vm;

pub static BIFS: &[Bif<Vm>] = bifs! { Vm;
    erlang {
        "!"/2 => Vm::send,
        "send"/2 => Vm::send,
        "send"/3 => send_with_options,
        "register"/2 => |vm, name, who| vm.register(name, who).and(Ok(atom::TRUE)),
        "unregister"/1 => |vm, name| vm.unregister(name).and(Ok(atom::TRUE)),
        "whereis"/1 => |vm, name| name.is_atom().or_badarg().map(|()| vm.whereis(name).unwrap_or(atom::UNDEFINED)),
        "registered"/0 => |vm| List(vm.scheduler.names.keys().copied()).build(&mut vm.process.context.heap),
        "link"/1 => link,
        "unlink"/1 => unlink,
        "exit"/2 => exit,
        "exit_signal"/2 => exit_signal,
    }
};

#[inline(always)]
fn send_with_options(vm: &mut Vm, destination: Term, message: Term, options: Term) -> Result {
    let mut allowed = SendOptions::DEFAULT;
    let understood = each_option(options, |option| {
        allowed.may_connect &= option != atom::NOCONNECT;
        allowed.may_suspend &= option != atom::NOSUSPEND;
        matches!(option, atom::NOCONNECT | atom::NOSUSPEND).then_some(())
    });
    understood.ok_or_else(|| vm.bad_option())?;
    if !destination.is_immediate()
        && let Some(node) = remote_node(destination)
    {
        return vm.send_remotely(node, destination, message, allowed, atom::OK);
    }
    if !destination.is_pid()
        && let Ok(port) = vm.find_port(destination)
    {
        return vm.port_signal(port, message, atom::OK);
    }
    vm.send(destination, message).and(Ok(atom::OK))
}

fn is_linkable(other: Term) -> bool {
    other.is_pid() || other.is_port() && node_of(other) == Some(node::name())
}

fn unlink(vm: &mut Vm, other: Term) -> Result {
    is_linkable(other).or_badarg()?;
    match RemotePid::new(other) {
        Some(remote) => vm.unlink_remotely(remote),
        None => vm.unlink(vm.process.pid(), other),
    }
    Ok(atom::TRUE)
}

fn link(vm: &mut Vm, other: Term) -> Result {
    let pid = vm.process.pid();
    if vm.relations(other).is_some() {
        return vm.try_link(pid, other).and(Ok(atom::TRUE));
    }
    is_linkable(other).or_badarg()?;
    if let Some(remote) = RemotePid::new(other)
        && vm.connect(remote.node)?
    {
        return vm.link_remotely(remote);
    }
    let reason = absence(other);
    if reason == atom::NOPROC && !vm.process.traps_exits {
        return Err(vm.context().error(reason));
    }
    vm.trappable_exit(other, pid, reason);
    vm.unless_killed(atom::TRUE)
}

fn exit(vm: &mut Vm, target: Term, reason: Term) -> Result {
    if target == vm.process.pid() && reason == atom::NORMAL && !vm.process.traps_exits {
        vm.kill(target, reason);
    }
    exit_signal(vm, target, reason)
}

fn exit_signal(vm: &mut Vm, target: Term, reason: Term) -> Result {
    is_linkable(target).or_badarg()?;
    if let Some(remote) = RemotePid::new(target) {
        return vm.exit_remotely(remote.node, target, reason);
    }
    let words = if target == vm.process.pid() { 0 } else { vm.may_yield(|_| flat_size(reason))? };
    let reason = vm.reason_for(target, reason, words).map_err(|fault| vm.before_changes(fault))?;
    vm.send_exit(vm.process.pid(), target, reason);
    vm.unless_killed(atom::TRUE)
}
