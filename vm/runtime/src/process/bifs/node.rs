//! The node, which is connected to no other.

use sunbeam_term::{Bif, OrBadarg, Result, Term, atom, bifs, map, node};

use super::each_option;
use crate::process::build::{Build, name};
use crate::vm::Vm;

pub static BIFS: &[Bif<Vm>] = bifs! { Vm;
    erlang {
        "node"/0 => |_| Ok(node::name()),
        "node"/1 => |_, identifier| node_of(identifier).or_badarg(),
        "nodes"/0 => |_| Ok(Term::NIL),
        "nodes"/1 => |vm, kinds| vm.heap().list(includes_this(kinds)?.then(node::name)),
        "nodes"/2 => nodes_with_info,
        "monitor_node"/2 => monitor_node,
        "monitor_node"/3 => |vm, other, enable, options| {
            let understood = each_option(options, |option| (name(option) == "allow_passive_connect").then_some(()));
            understood.ok_or_else(|| vm.bad_option())?;
            monitor_node(vm, other, enable)
        },
    }
    erts_internal {
        "get_creation"/0 => |_| Ok(atom::UNDEFINED),
    }
};

/// The node of a pid, port or reference.
#[inline]
pub fn node_of(identifier: Term) -> Option<Term> {
    if identifier.as_pid().is_some() || identifier.as_port().is_some() || identifier.as_reference().is_some()
    {
        return Some(node::name());
    }
    let external = identifier.as_external_pid().or(identifier.as_external_port());
    Some(external.or(identifier.as_external_reference())?.node)
}

/// Whether a kind of node, or a list of kinds, takes in this one.
fn includes_this(kinds: Term) -> Result<bool> {
    let mut includes = false;
    let mut accept = |kind| {
        includes |= matches!(name(kind), "this" | "known");
        matches!(name(kind), "this" | "known" | "visible" | "hidden" | "connected").then_some(())
    };
    if kinds.is_atom() { accept(kinds) } else { each_option(kinds, accept) }.or_badarg()?;
    Ok(includes)
}

fn nodes_with_info(vm: &mut Vm, kinds: Term, wanted: Term) -> Result {
    wanted.is_map().or_badarg()?;
    let mut info = map::empty(vm.heap())?;
    for (key, is_wanted) in map::sorted_pairs(wanted)? {
        let value = match name(key) {
            "node_type" => Some(atom::intern("this")?),
            "connection_id" => Some(atom::UNDEFINED),
            _ => None,
        };
        let value = value.or_badarg()?;
        if is_wanted.as_bool().or_badarg()? {
            info = map::put(vm.heap(), info, key, value)?;
        }
    }
    if includes_this(kinds)? { [(node::name(), info)].build(vm.heap()) } else { Ok(Term::NIL) }
}

fn monitor_node(vm: &mut Vm, other: Term, enable: Term) -> Result {
    (other.is_atom() && enable.as_bool().is_some()).or_badarg()?;
    if other == node::name() { Ok(atom::TRUE) } else { Err(vm.context().error(atom::NOTALIVE)) }
}
