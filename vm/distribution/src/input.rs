//! Packets from other nodes. One that is malformed breaks its connection.

use alloc::format;

use sunbeam_process::{self as process, RemotePid, RemoteReference, remote_node};
use sunbeam_term::release::{self, Feature};
use sunbeam_term::{Fault, Heap, OrBadarg, Result, Term};

use crate::Host;
use crate::links::accept_link;
use crate::monitors::{accept_demonitor, accept_down, accept_monitor};
use crate::output::CONTROL_WORDS;
use crate::packet::{Incoming, is_fragment};
use crate::protocol::alternate_action;
use crate::protocol::operation::*;
use crate::spawn::{accept_reply, accept_request};

/// A pid of this node, which may be of an earlier incarnation and so no one's.
fn own_pid(pid: Term) -> Result {
    (pid.is_pid() && remote_node(pid).is_none()).then_some(pid).or_badarg()
}

fn own_pid_or_name(who: Term) -> Result {
    if who.is_atom() { Ok(who) } else { own_pid(who) }
}

/// The number of a reference of this node. One of an earlier incarnation has none.
fn own_number(reference: Term) -> Result<Option<u64>> {
    (reference.is_reference() && remote_node(reference).is_none()).or_badarg()?;
    Ok(reference.as_reference().map(|reference| reference.number))
}

/// Acts on a packet from the node. An empty one is a tick.
pub fn receive_packet(vm: &mut impl Host, node: Term, packet: &[u8]) {
    let connection = vm.distribution_mut().connection(node).filter(|connection| !connection.is_broken);
    let Some(channel) = connection.and_then(|connection| connection.channel.as_mut()) else { return };
    channel.packets_in += 1;
    let outcome = match packet {
        [] => Ok(()),
        _ if is_fragment(packet) => channel
            .fragments
            .add(packet)
            .and_then(|whole| whole.map_or(Ok(()), |whole| handle_packet(vm, node, &whole))),
        _ => handle_packet(vm, node, packet),
    };
    if let Err(fault) = outcome {
        let cause = if fault == Fault::OutOfMemory { "no memory for a" } else { "a malformed" };
        process::log_error(vm, &format!("Dropping the connection to {node}: {cause} distribution message"));
        vm.distribution_mut().break_connection(node);
    }
}

fn handle_packet(vm: &mut impl Host, node: Term, packet: &[u8]) -> Result<()> {
    let (scratch, mut payload) = (&mut Heap::with_capacity(CONTROL_WORDS)?, Incoming::new(packet)?);
    let control = payload.next_term(scratch)?;
    let (operation, fields) = control.as_tuple().and_then(<[Term]>::split_first).or_badarg()?;
    let peer = |pid| RemotePid::on(node, pid);
    match (operation.as_usize().or_badarg()?, fields) {
        (SEND, &[_, to]) | (SEND_TT, &[_, to, _]) => deliver_encoded(vm, own_pid(to)?, payload)?,
        (REG_SEND, &[_, _, name]) | (REG_SEND_TT, &[_, _, name, _]) => {
            name.is_atom().or_badarg()?;
            deliver_encoded(vm, vm.whereis(name).unwrap_or(Term::NIL), payload)?
        }
        (ALIAS_SEND, &[_, alias]) | (ALIAS_SEND_TT, &[_, alias, _]) => {
            alias.is_reference().or_badarg()?;
            let owner = alias.as_reference().and_then(|alias| process::use_alias(vm, alias));
            deliver_encoded(vm, owner.unwrap_or(Term::NIL), payload)?
        }
        (ALTACT_SIG_SEND, &[action, from, to] | &[action, from, to, _])
            if release::has(Feature::PriorityMessages) =>
        {
            from.is_pid().or_badarg()?;
            let action = action.as_usize().or_badarg()?;
            let is_priority = action & alternate_action::PRIORITY != 0
                && to.as_reference().is_some_and(|alias| vm.is_priority_alias(alias));
            let to = receiver(vm, action, to)?.unwrap_or(Term::NIL);
            process::with_priority(vm, to, is_priority, |vm| match action & alternate_action::EXIT {
                0 => deliver_encoded(vm, to, payload),
                _ => payload.last_term(scratch).map(|reason| process::send_exit(vm, from, to, reason)),
            })?
        }
        (LINK, &[from, to]) => accept_link(vm, peer(from)?, own_pid(to)?)?,
        (UNLINK_ID, &[id, from, to]) => vm.distribution_mut().accept_unlink(peer(from)?, own_pid(to)?, id),
        (UNLINK_ID_ACK, &[id, from, to]) => {
            vm.distribution_mut().finish_unlink(peer(from)?, own_pid(to)?, id)
        }
        (EXIT, &[from, to, reason]) | (EXIT_TT, &[from, to, _, reason]) => {
            if let Some(link) = vm.distribution_mut().end_link(peer(from)?, own_pid(to)?) {
                link.signal_exit(vm, from, to, reason);
            }
        }
        (EXIT2, &[from, to, reason]) | (EXIT2_TT, &[from, to, _, reason]) => {
            from.is_pid().or_badarg()?;
            process::send_exit(vm, from, own_pid(to)?, reason);
        }
        (GROUP_LEADER, &[leader, to]) => {
            leader.is_pid().or_badarg()?;
            if let Some(process) = vm.lookup_mut(own_pid(to)?) {
                process.group_leader = process.context.heap.copy(leader)?;
            }
        }
        (MONITOR, &[from, to, reference]) => {
            accept_monitor(vm, peer(from)?, own_pid_or_name(to)?, RemoteReference::new(reference)?)?
        }
        (DEMONITOR, &[_, to, reference]) => {
            accept_demonitor(vm, own_pid_or_name(to)?, RemoteReference::new(reference)?)
        }
        (MONITOR_EXIT, &[_, _, reference, reason]) => {
            if let Some(number) = own_number(reference)? {
                accept_down(vm, node, number, reason);
            }
        }
        (SPAWN_REQUEST, &[request, from, leader, call, options])
        | (SPAWN_REQUEST_TT, &[request, from, leader, call, options, _]) => {
            let ([module, function, _], arguments) =
                (call.as_array().or_badarg()?, payload.last_term(scratch)?);
            let (parent, request) = (peer(from)?, RemoteReference::new(request)?);
            accept_request(vm, parent, request, leader, [module, function, arguments], options)?
        }
        (SPAWN_REPLY, &[request, _, flags, result]) | (SPAWN_REPLY_TT, &[request, _, flags, result, _]) => {
            let outcome = if result.is_atom() { Err(result) } else { Ok(peer(result)?) };
            if let Some(number) = own_number(request)? {
                accept_reply(vm, node, number, flags.as_usize().or_badarg()?, outcome)?;
            }
        }
        _ => return Err(Fault::Badarg),
    }
    Ok(())
}

/// The pid to which an `ALTACT_SIG_SEND` leads.
fn receiver(vm: &mut impl Host, action: usize, to: Term) -> Result<Option<Term>> {
    match action & (alternate_action::TO_ALIAS | alternate_action::TO_NAME) {
        0 => own_pid(to).map(Some),
        alternate_action::TO_NAME if to.is_atom() => Ok(vm.whereis(to).filter(|found| found.is_pid())),
        alternate_action::TO_ALIAS if to.is_reference() => {
            Ok(to.as_reference().and_then(|alias| process::use_alias(vm, alias)))
        }
        _ => Err(Fault::Badarg),
    }
}

/// Decodes a message straight to its receiver's heap, if `to` is a live process.
fn deliver_encoded(vm: &mut impl Host, to: Term, payload: Incoming) -> Result<()> {
    let Some(receiver) = vm.lookup_mut(to) else { return Ok(()) };
    match payload.last_term(&mut receiver.context.heap) {
        Ok(message) => process::deliver_with(vm, to, |_| Ok(message)),
        Err(Fault::OutOfMemory) => process::kill_for_memory(vm, to),
        Err(fault) => return Err(fault),
    }
    Ok(())
}
