//! Which nodes there are, and hearing of those that come and go.

use alloc::vec::Vec;

use sunbeam_process::{self as process, node_of};
use sunbeam_term::build::{Build, Copied, List, Map, name};
use sunbeam_term::{Bif, Heap, OrBadarg, Reserved, Result, Term, TryVec, atom, bifs, fallible, map, node};

use crate::connection::Connection;
use crate::{Distribution, Host, connect, remote_ties};

pub const fn bifs<H: Host>() -> &'static [Bif<H>] {
    bifs! { H: Host;
        erlang {
            "node"/0 => |_| Ok(node::name()),
            "node"/1 => |_, identifier| node_of(identifier).or_badarg(),
            "nodes"/0 => |vm| names(vm, VISIBLE),
            "nodes"/1 => |vm, kinds| names(vm, parse_kinds(kinds)?),
            "nodes"/2 => nodes_with_info,
            "monitor_node"/2 => |vm, other, enable| monitor_node(vm, other, enable, Term::NIL),
            "monitor_node"/3 => monitor_node,
        }
    }
}

const VISIBLE: u8 = 1;
const HIDDEN: u8 = 2;
const THIS: u8 = 4;
const PENDING: u8 = 8;

/// A node that is up.
#[derive(Clone, Copy)]
pub struct Peer {
    pub node: Term,
    /// `None` for this node.
    pub connection: Option<usize>,
    pub is_visible: bool,
}

impl Peer {
    pub fn this() -> Peer {
        Peer { node: node::name(), connection: None, is_visible: true }
    }

    fn kind(self) -> u8 {
        if self.is_visible { VISIBLE } else { HIDDEN }
    }
}

fn kind_name(kind: u8) -> Result {
    atom::intern(match kind {
        VISIBLE => "visible",
        HIDDEN => "hidden",
        THIS => "this",
        _ => "known",
    })
}

fn connection_id(id: Option<usize>) -> Term {
    id.map_or(atom::UNDEFINED, Term::from)
}

/// A kind of node, or a list of kinds.
fn parse_kinds(kinds: Term) -> Result<u8> {
    let parse = |kind| match name(kind) {
        "visible" => Some(VISIBLE),
        "hidden" => Some(HIDDEN),
        "connected" => Some(VISIBLE | HIDDEN),
        "this" => Some(THIS),
        "known" => Some(VISIBLE | HIDDEN | THIS | PENDING),
        _ => None,
    };
    if kinds.is_atom() {
        parse(kinds)
    } else {
        kinds.elements()?.try_fold(0, |all, kind| Some(all | parse(kind)?))
    }
    .or_badarg()
}

impl Distribution {
    /// The name, kind and connection of each node of these kinds.
    fn nodes(&self, kinds: u8) -> impl Iterator<Item = (Term, u8, Option<usize>)> {
        let describe = |connection: &Connection| match connection.peer() {
            Some(peer) => (peer.node, peer.kind(), peer.connection),
            None => (connection.node, PENDING, None),
        };
        let all = [(node::name(), THIS, None)].into_iter().chain(self.connections.iter().map(describe));
        all.filter(move |&(_, kind, _)| kind & kinds != 0)
    }

    /// Each connected node, with the port or process that carries its connection.
    pub fn controllers(&self) -> impl Iterator<Item = (Term, Term)> {
        self.connections.iter().filter_map(|connection| Some((connection.node, connection.controller()?)))
    }

    /// The name and creation of the connected node whose identifiers are shown with this number.
    pub fn node_shown_as(&self, number: u64) -> Option<(Term, u32)> {
        let connection =
            self.connections.iter().find(|connection| node::number(connection.node) == number)?;
        Some((connection.node, connection.channel.as_ref()?.creation))
    }
}

fn names(vm: &mut impl Host, kinds: u8) -> Result {
    let (distribution, scheduler) = vm.distribution_and_scheduler();
    scheduler.heap().list(distribution.nodes(kinds).map(|(node, ..)| node))
}

fn nodes_with_info(vm: &mut impl Host, kinds: Term, wanted: Term) -> Result {
    wanted.is_map().or_badarg()?;
    let mut keys = Vec::new();
    for (key, is_wanted) in map::pairs(wanted) {
        matches!(name(key), "node_type" | "connection_id").or_badarg()?;
        keys.try_extend(is_wanted.as_bool().or_badarg()?.then(|| name(key)))?;
    }
    let (distribution, scheduler) = vm.distribution_and_scheduler();
    scheduler.heap().list_with(distribution.nodes(parse_kinds(kinds)?), |heap, (node, kind, id)| {
        let mut info = Vec::from([("node_type", kind_name(kind)?), ("connection_id", connection_id(id))]);
        info.retain(|(key, _)| keys.contains(key));
        (node, Map(&info)).build(heap)
    })
}

fn monitor_node(vm: &mut impl Host, other: Term, enable: Term, options: Term) -> Result {
    if !options.elements().is_ok_and(|mut options| options.all(|it| name(it) == "allow_passive_connect")) {
        return Err(vm.context().badarg_because(atom::BADOPT));
    }
    let (pid, is_on) = (vm.pid(), enable.as_bool().filter(|_| other.is_atom()).or_badarg()?);
    if other == node::name() {
        return Ok(atom::TRUE);
    } else if !vm.distribution().is_alive() {
        return Err(vm.context().error(atom::NOTALIVE));
    }
    let is_up =
        vm.distribution_mut().connection(other).is_some_and(|connection| connection.channel.is_some());
    if is_on && !is_up && !options.is_nil() {
        return Err(vm.context().call(
            atom::ERLANG,
            atom::intern("dmonitor_node")?,
            &[other, enable, options],
        ));
    }
    let counts = &mut remote_ties(vm, pid)?.nodes;
    if is_on {
        counts.try_reserve(1)?;
        *counts.get_or_default(other) += 1;
        connect(vm, other)?;
    } else if let Some(count) = counts.get_mut(&other) {
        *count = count.saturating_sub(1);
    }
    Ok(atom::TRUE)
}

#[derive(Clone, Copy)]
pub enum Event {
    Up,
    /// The node has gone, for this reason.
    Down(Term),
}

/// A call of `net_kernel:monitor_nodes`, or several that are alike.
pub struct Subscription {
    pub subscriber: Term,
    interest: Interest,
    count: usize,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Interest {
    /// With none, it hears of visible nodes and is not told their kind.
    kinds: u8,
    connection_id: bool,
    reason: bool,
    in_map: bool,
}

impl Interest {
    /// `options` are a map, or nil.
    fn parse(options: Term) -> Option<Interest> {
        let mut interest = Interest { in_map: options.is_map(), ..Interest::default() };
        for (key, value) in options.is_map().then(|| map::pairs(options)).into_iter().flatten() {
            match (name(key), name(value)) {
                ("list", "true") => interest.in_map = false,
                ("connection_id", _) => interest.connection_id = value.as_bool()?,
                ("nodedown_reason", _) => interest.reason = value.as_bool()?,
                ("node_type", "visible") => interest.kinds = VISIBLE,
                ("node_type", "hidden") => interest.kinds = HIDDEN,
                ("node_type", "all") => interest.kinds = VISIBLE | HIDDEN,
                _ => return None,
            }
        }
        Some(interest)
    }

    fn covers(self, peer: Peer) -> bool {
        self.kinds.max(VISIBLE) & peer.kind() != 0
    }

    fn message(self, heap: &mut Heap, peer: Peer, event: Event) -> Result {
        let (tag, reason) = match event {
            Event::Up => ("nodeup", None),
            Event::Down(reason) => ("nodedown", self.reason.then(|| Copied(reason).build(heap)).transpose()?),
        };
        let info = [
            self.connection_id.then(|| ("connection_id", connection_id(peer.connection))),
            reason.map(|reason| ("nodedown_reason", reason)),
            (self.kinds != 0).then_some(("node_type", kind_name(peer.kind())?)),
        ];
        let info = info.into_iter().flatten();
        if self == Interest::default() {
            (tag, peer.node).build(heap)
        } else if self.in_map {
            (tag, peer.node, Map(&fallible::collected(info)?)).build(heap)
        } else {
            (tag, peer.node, List(info)).build(heap)
        }
    }
}

/// Adds one subscription of the running process, or ends all with these options. Gives their earlier number.
pub fn subscribe_to_nodes(vm: &mut impl Host, options: Term, enable: Term) -> Result {
    let (subscriber, is_on) = (vm.pid(), enable.as_bool().or_badarg()?);
    let interest = Interest::parse(options).or_badarg()?;
    remote_ties(vm, subscriber)?;
    let all = &mut vm.distribution_mut().subscriptions;
    all.try_reserve(1)?;
    let index = all.iter().position(|it| it.subscriber == subscriber && it.interest == interest);
    let count = index.map_or(0, |index| all.remove(index).count);
    if is_on {
        all.push_reserved(Subscription { subscriber, interest, count: count + 1 });
    }
    Ok(count.into())
}

pub(crate) fn announce(vm: &mut impl Host, peer: Peer, event: Event) {
    let all = core::mem::take(&mut vm.distribution_mut().subscriptions);
    for subscription in all.iter().filter(|subscription| subscription.interest.covers(peer)) {
        for _ in 0..subscription.count {
            process::deliver_with(vm, subscription.subscriber, |heap| {
                subscription.interest.message(heap, peer, event)
            });
        }
    }
    vm.distribution_mut().subscriptions = all;
}

impl Distribution {
    /// The pid of each process that monitors nodes, as often as it has asked to.
    pub fn subscribers(&self) -> impl Iterator<Item = Term> {
        self.subscriptions.iter().flat_map(|it| core::iter::repeat_n(it.subscriber, it.count))
    }
}
