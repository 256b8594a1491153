//! Packets from other nodes. One that is malformed breaks its connection.

use alloc::format;

use sunbeam_term::{Fault, Heap, OrBadarg, Result, Term};

use super::identifier::{RemotePid, RemoteReference, remote_node};
use super::output::CONTROL_WORDS;
use super::packet::{Incoming, is_fragment};
use super::protocol::operation::*;
use crate::vm::Vm;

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

impl Vm {
    /// Acts on a packet from the node. An empty one is a tick.
    pub fn receive_packet(&mut self, node: Term, packet: &[u8]) {
        let connection = self.distribution.connection(node).filter(|connection| !connection.is_broken);
        let Some(channel) = connection.and_then(|connection| connection.channel.as_mut()) else { return };
        channel.packets_in += 1;
        let outcome = match packet {
            [] => Ok(()),
            _ if is_fragment(packet) => channel
                .fragments
                .add(packet)
                .and_then(|whole| whole.map_or(Ok(()), |whole| self.obey_packet(node, &whole))),
            _ => self.obey_packet(node, packet),
        };
        if let Err(fault) = outcome {
            let cause = if fault == Fault::OutOfMemory { "no memory for a" } else { "a malformed" };
            self.log_error(&format!("Dropping the connection to {node}: {cause} distribution message"));
            self.break_connection(node);
        }
    }

    fn obey_packet(&mut self, node: Term, packet: &[u8]) -> Result<()> {
        let (scratch, mut payload) = (&mut Heap::with_capacity(CONTROL_WORDS)?, Incoming::new(packet)?);
        let control = payload.next_term(scratch)?;
        let (operation, fields) = control.as_tuple().and_then(<[Term]>::split_first).or_badarg()?;
        let peer = |pid| RemotePid::on(node, pid);
        match (operation.as_usize().or_badarg()?, fields) {
            (SEND, &[_, to]) | (SEND_TT, &[_, to, _]) => self.deliver_encoded(own_pid(to)?, payload)?,
            (REG_SEND, &[_, _, name]) | (REG_SEND_TT, &[_, _, name, _]) => {
                name.is_atom().or_badarg()?;
                self.deliver_encoded(self.whereis(name).unwrap_or(Term::NIL), payload)?
            }
            (ALIAS_SEND, &[_, alias]) | (ALIAS_SEND_TT, &[_, alias, _]) => {
                alias.is_reference().or_badarg()?;
                let owner = alias.as_reference().and_then(|alias| self.use_alias(alias));
                self.deliver_encoded(owner.unwrap_or(Term::NIL), payload)?
            }
            (LINK, &[from, to]) => self.accept_link(peer(from)?, own_pid(to)?)?,
            (UNLINK_ID, &[id, from, to]) => self.accept_unlink(peer(from)?, own_pid(to)?, id),
            (UNLINK_ID_ACK, &[id, from, to]) => self.finish_unlink(peer(from)?, own_pid(to)?, id),
            (EXIT, &[from, to, reason]) | (EXIT_TT, &[from, to, _, reason]) => {
                if self.end_link(peer(from)?, own_pid(to)?) {
                    self.trappable_exit(from, to, reason);
                }
            }
            (EXIT2, &[from, to, reason]) | (EXIT2_TT, &[from, to, _, reason]) => {
                from.is_pid().or_badarg()?;
                self.send_exit(from, own_pid(to)?, reason);
            }
            (GROUP_LEADER, &[leader, to]) => {
                leader.is_pid().or_badarg()?;
                if let Some(process) = self.process_mut(own_pid(to)?) {
                    process.group_leader = process.context.heap.copy(leader)?;
                }
            }
            (MONITOR, &[from, to, reference]) => {
                self.accept_monitor(peer(from)?, own_pid_or_name(to)?, RemoteReference::new(reference)?)?
            }
            (DEMONITOR, &[_, to, reference]) => {
                self.accept_demonitor(own_pid_or_name(to)?, RemoteReference::new(reference)?)
            }
            (MONITOR_EXIT, &[_, _, reference, reason]) => {
                if let Some(number) = own_number(reference)? {
                    self.accept_down(node, number, reason);
                }
            }
            (SPAWN_REQUEST, &[request, from, leader, call, options])
            | (SPAWN_REQUEST_TT, &[request, from, leader, call, options, _]) => {
                let ([module, function, _], arguments) =
                    (call.as_array().or_badarg()?, payload.last_term(scratch)?);
                let (parent, request) = (peer(from)?, RemoteReference::new(request)?);
                self.accept_request(parent, request, leader, [module, function, arguments], options)?
            }
            (SPAWN_REPLY, &[request, _, flags, result])
            | (SPAWN_REPLY_TT, &[request, _, flags, result, _]) => {
                let outcome = if result.is_atom() { Err(result) } else { Ok(peer(result)?) };
                if let Some(number) = own_number(request)? {
                    self.accept_reply(node, number, flags.as_usize().or_badarg()?, outcome)?;
                }
            }
            _ => return Err(Fault::Badarg),
        }
        Ok(())
    }

    /// Decodes a message straight to its receiver's heap, if `to` is a live process.
    fn deliver_encoded(&mut self, to: Term, payload: Incoming) -> Result<()> {
        let Some(receiver) = self.process_mut(to) else { return Ok(()) };
        match payload.last_term(&mut receiver.context.heap) {
            Ok(message) => self.deliver_with(to, |_| Ok(message)),
            Err(Fault::OutOfMemory) => self.kill_for_memory(to),
            Err(fault) => return Err(fault),
        }
        Ok(())
    }
}
