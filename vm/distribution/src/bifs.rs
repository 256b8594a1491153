//! The BIFs with which `net_kernel` and `dist_util` make connections, and with which a process carries one.

use sunbeam_io as io;
use sunbeam_platform::ByteQueue;
use sunbeam_term::build::{Build, name};
use sunbeam_term::{Bif, Fault, OrBadarg, Result, Term, atom, bifs, node};

use crate::connection::{
    Channel, Connection, Handle, drop_connection, is_node_name, new_connection, open_channel,
    start_distribution,
};
use crate::output::{BYTES_PER_REDUCTION, ask_for_attention, take_packet};
use crate::protocol::flag;
use crate::{Host, receive_packet};

pub const fn bifs<H: Host>() -> &'static [Bif<H>] {
    bifs! { H: Host;
        erlang {
            "setnode"/2 => |vm, node, creation| start_distribution(vm, node, to_u32(creation)?).and(Ok(atom::TRUE)),
            "dist_get_stat"/1 => statistics,
            "dist_ctrl_put_data"/2 => |vm, handle, data| put_data(vm, &[data, handle]),
            "dist_ctrl_get_data"/1 => get_data,
            "dist_ctrl_get_data_notification"/1 => |vm, handle| {
                own_channel(vm, handle)?.wants_notice = true;
                ask_for_attention();
                Ok(atom::OK)
            },
            "dist_ctrl_input_handler"/2 => |vm, handle, pid| {
                own_channel(vm, handle)?.input_handler = pid.as_pid().map(Term::pid).or_badarg()?;
                Ok(atom::OK)
            },
            "dist_ctrl_get_opt"/2 => |vm, handle, option| Ok((*size_option(vm, handle, option)?).into()),
            "dist_ctrl_set_opt"/3 => |vm, handle, option, value| {
                Ok(core::mem::replace(size_option(vm, handle, option)?, value.as_bool().or_badarg()?).into())
            },
        }
        auth {
            "start_link"/0 => |vm| Err(vm.context().call(atom::SUNBEAM_COOKIE, atom::intern("start_auth")?, &[])),
        }
        sunbeam_cookie {
            "seed"/0 => |vm| match vm.platform.seed() {
                Some(seed) => vm.heap().binary(&seed),
                None => atom::intern("low_entropy"),
            },
        }
        erts_internal {
            "get_creation"/0 => |vm| match node::creation() {
                0 => Ok(atom::UNDEFINED),
                creation => u64::from(creation).build(vm.heap()),
            },
            "get_dflags"/0 => |vm| {
                ("erts_dflags", flag::offered(), flag::MANDATORY, flag::offered(), flag::REJECTABLE, flag::NONE).build(vm.heap())
            },
            "new_connection"/1 => |vm, node| {
                (is_node_name(node) && node != node::name()).or_badarg()?;
                new_connection(vm, node)?.build(vm.heap())
            },
            "abort_pending_connection"/2 => abort,
            "create_dist_channel"/3 => |vm, node, controller, terms| match create_channel(vm, node, controller, terms) {
                Err(Fault::Badarg) => Ok(atom::BADARG),
                handle => (atom::OK, handle?).build(vm.heap()),
            },
        }
    }
}

fn to_u32(number: Term) -> Result<u32> {
    number.as_u64().and_then(|number| number.try_into().ok()).or_badarg()
}

fn create_channel(vm: &mut impl Host, node: Term, controller: Term, terms: Term) -> Result<Handle> {
    let [flags, creation] = terms.as_array().or_badarg()?;
    open_channel(vm, node, controller, flags.as_u64().or_badarg()?, to_u32(creation)?)
}

/// `badarg` once the connection is gone, even if there is a later one to the same node.
fn find(vm: &mut impl Host, handle: Term) -> Result<&mut Connection> {
    let Handle { id, node } = Handle::parse(handle)?;
    vm.distribution_mut().connection(node).filter(|connection| connection.id == id).or_badarg()
}

/// False if it is too late, because the connection is up.
fn abort(vm: &mut impl Host, node: Term, handle: Term) -> Result {
    (Handle::parse(handle)?.node == node).or_badarg()?;
    match find(vm, handle).map(|connection| connection.channel.is_some()) {
        Ok(true) => return Ok(atom::FALSE),
        Ok(false) => drop_connection(vm, node, atom::NOCONNECTION),
        Err(_) => {}
    }
    vm.unless_killed(atom::TRUE)
}

fn statistics(vm: &mut impl Host, handle: Term) -> Result {
    let Connection { channel, output, .. } = find(vm, handle)?;
    let (received, sent) =
        channel.as_ref().map_or((0, 0), |channel| (channel.packets_in, channel.packets_out));
    (atom::OK, received, sent, output.bytes).build(vm.heap())
}

/// The channel that the running process carries.
fn own_channel(vm: &mut impl Host, handle: Term) -> Result<&mut Channel> {
    let pid = vm.pid();
    if vm.distribution().node_controlled_by(pid).is_none() {
        return Err(vm.context().error(atom::NOTSUP));
    }
    find(vm, handle)?.channel.as_mut().filter(|channel| channel.controller == pid).or_badarg()
}

fn size_option(vm: &mut impl Host, handle: Term, option: Term) -> Result<&mut bool> {
    let channel = own_channel(vm, handle)?;
    (name(option) == "get_size").then_some(&mut channel.wants_size).or_badarg()
}

fn get_data(vm: &mut impl Host, handle: Term) -> Result {
    let wants_size = own_channel(vm, handle)?.wants_size;
    let Some(packet) = take_packet(vm, Handle::parse(handle)?.node) else { return Ok(atom::NONE) };
    let (size, data) = (packet.len(), [vm.heap().binary_from_vec(packet)?]);
    if wants_size { (size, data).build(vm.heap()) } else { data.build(vm.heap()) }
}

fn put_data(vm: &mut impl Host, state: &[Term]) -> Result {
    let state @ [_, handle] = *state.first_chunk().or_badarg()?;
    let (pid, node) = (vm.pid(), Handle::parse(handle)?.node);
    if !find(vm, handle)
        .is_ok_and(|it| it.channel.as_ref().is_some_and(|channel| channel.input_handler == pid))
    {
        return Err(vm.context().error(atom::NOTSUP));
    }
    let data = &mut ByteQueue::default();
    io::gather_iodata(vm, data, put_data, state)?;
    let packet = data.peek(usize::MAX)?;
    vm.context().spend(packet.len() / BYTES_PER_REDUCTION);
    receive_packet(vm, node, &packet);
    vm.unless_killed(atom::OK)
}
