//! Links, monitors and aliases. Each is recorded at both ends, and the receiving end decides whether
//! a signal still counts.

use alloc::boxed::Box;

use sunbeam_term::build::Build;
use sunbeam_term::identifier::Reference;
use sunbeam_term::{Fault, Heap, OwnedTerm, Result, Term, atom};

use crate::small_map::SmallMap;
use crate::{Host, Process, Reason, RemotePid};

/// The links, monitors and registered name of a process or port.
#[derive(Default)]
pub struct Relations {
    pub(crate) name: Option<Term>,
    pub(crate) ties: Option<Box<Ties>>,
}

#[derive(Default)]
pub(crate) struct Ties {
    pub links: SmallMap<Term, ()>,
    /// Its own monitors and aliases, by the reference's number.
    pub monitors: SmallMap<u64, Monitor>,
    /// The pids that monitor it, by the reference's number.
    pub watchers: SmallMap<u64, Term>,
}

/// A monitor, an alias, or both.
pub struct Monitor {
    /// A pid, a port, `clock_service`, or the number of a connection to another node; nil if it is only an alias.
    pub target: Term,
    pub(crate) alias: Alias,
    pub(crate) details: Option<Box<Details>>,
}

/// What a `'DOWN'` message says other than the usual.
pub struct Details {
    item: Option<Item>,
    tag: Option<OwnedTerm>,
    /// It is a priority message. Of what is only an alias, messages to it may be.
    is_priority: bool,
}

#[derive(Clone, Copy)]
pub enum Item {
    /// The name and node by which the target was found.
    Name(Term, Term),
    Remote(RemotePid),
}

impl Details {
    /// A copy of `tag` takes the place of `'DOWN'`.
    pub fn new(tag: Option<Term>, is_priority: bool) -> Result<Box<Details>> {
        let tag = tag.map(OwnedTerm::new).transpose()?;
        Box::try_new(Details { item: None, tag, is_priority }).or(Err(Fault::OutOfMemory))
    }
}

/// What ends an alias, besides `unalias/1`.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Alias {
    #[default]
    Inactive,
    Explicit,
    Demonitor,
    /// The first message ends the monitor too.
    ReplyOrDemonitor,
}

impl Relations {
    pub fn name(&self) -> Option<Term> {
        self.name
    }

    pub fn links(&self) -> impl Iterator<Item = Term> {
        self.ties.iter().flat_map(|ties| ties.links.iter()).map(|(other, ())| other)
    }

    /// The pids that monitor it, once for each monitor.
    pub fn monitored_by(&self) -> impl Iterator<Item = Term> {
        self.watchers().map(|(_, watcher)| watcher)
    }

    /// The same, each after the number of its reference.
    pub fn watchers(&self) -> impl Iterator<Item = (u64, Term)> {
        self.ties.iter().flat_map(|ties| ties.watchers.iter()).map(|(number, &watcher)| (number, watcher))
    }

    /// Its own monitors.
    pub fn monitors(&self) -> impl Iterator<Item = &Monitor> {
        self.numbered_monitors().map(|(_, monitor)| monitor)
    }

    pub fn numbered_monitors(&self) -> impl Iterator<Item = (u64, &Monitor)> {
        self.ties.iter().flat_map(|ties| ties.monitors.iter()).filter(|(_, monitor)| !monitor.target.is_nil())
    }

    /// Whether the reference of this number is an active alias of its.
    pub fn has_alias(&mut self, number: u64) -> bool {
        self.ties
            .as_mut()
            .and_then(|ties| ties.monitors.get_mut(number))
            .is_some_and(|monitor| monitor.alias != Alias::Inactive)
    }

    /// Records a monitor at the watched end.
    #[inline(always)]
    pub fn add_watcher(&mut self, number: u64, watcher: Term) -> Result<()> {
        self.ties()?.watchers.insert(number, watcher)
    }

    #[inline(always)]
    pub(crate) fn ties(&mut self) -> Result<&mut Ties> {
        match &mut self.ties {
            Some(ties) => Ok(ties),
            none => Relations::first_tie(none),
        }
    }

    #[inline(never)]
    fn first_tie(place: &mut Option<Box<Ties>>) -> Result<&mut Ties> {
        Ok(place.insert(Box::try_new(Ties::default()).map_err(|_| Fault::OutOfMemory)?))
    }

    /// Tells whether there was such a link.
    #[inline]
    pub(crate) fn remove_link(&mut self, other: Term) -> bool {
        self.ties.as_mut().is_some_and(|ties| ties.links.remove(other).is_some())
    }

    /// Tells whether there was such an alias. Its monitor lives on.
    pub fn end_alias(&mut self, number: u64) -> bool {
        let Some(ties) = &mut self.ties else { return false };
        match ties.monitors.get_mut(number) {
            Some(monitor) if monitor.target.is_nil() => ties.monitors.remove(number).is_some(),
            Some(monitor) => core::mem::take(&mut monitor.alias) != Alias::Inactive,
            None => false,
        }
    }

    /// Ends a monitor at the watching end, and returns it. An explicit alias lives on.
    #[inline(always)]
    pub fn end_monitor(&mut self, number: u64) -> Option<Monitor> {
        let monitors = &mut self.ties.as_mut()?.monitors;
        let mut monitor = monitors.remove(number)?;
        if monitor.alias == Alias::Explicit || monitor.target.is_nil() {
            let details = if monitor.target.is_nil() { monitor.details.take() } else { None };
            _ = monitors.insert(number, Monitor::new(monitor.alias, details));
        }
        (!monitor.target.is_nil()).then_some(monitor)
    }

    /// A monitor is charged to the watcher, with its tag and its record at the other end.
    pub(crate) fn charge(&self) -> usize {
        let of_details =
            |details: &Details| size_of::<Details>() + details.tag.as_ref().map_or(0, OwnedTerm::bytes);
        self.ties.as_ref().map_or(0, |ties| {
            let details = ties.monitors.iter().filter_map(|(_, monitor)| monitor.details.as_deref());
            ties.links.bytes() + ties.monitors.bytes() * 3 / 2 + details.map(of_details).sum::<usize>()
        })
    }

    pub(crate) fn bytes(&self) -> usize {
        self.ties.as_ref().map_or(0, |ties| {
            size_of::<Ties>() + ties.links.bytes() + ties.monitors.bytes() + ties.watchers.bytes()
        })
    }
}

impl Monitor {
    /// A monitor or alias that has no target yet.
    #[inline(always)]
    pub fn new(alias: Alias, details: Option<Box<Details>>) -> Monitor {
        Monitor { target: Term::NIL, alias, details }
    }

    #[inline(always)]
    pub fn is_priority(&self) -> bool {
        self.details.as_ref().is_some_and(|details| details.is_priority)
    }

    /// Whether its alias outlives its monitor.
    pub fn has_explicit_alias(&self) -> bool {
        self.alias == Alias::Explicit
    }

    pub fn naming(mut self, item: Item) -> Result<Monitor> {
        let mut details = self.details.take().map_or_else(|| Details::new(None, false), Ok)?;
        details.item = Some(item);
        Ok(Monitor { details: Some(details), ..self })
    }

    pub fn through_connection(self, connection: usize, item: Item) -> Result<Monitor> {
        Ok(Monitor { target: connection.into(), ..self.naming(item)? })
    }

    pub fn kind(&self) -> Term {
        match self.target {
            atom::CLOCK_SERVICE => atom::TIME_OFFSET,
            target if target.as_port().is_some() => atom::PORT,
            _ => atom::PROCESS,
        }
    }

    /// The target as the watcher named it.
    pub fn item(&self, heap: &mut Heap) -> Result {
        match self.details.as_ref().and_then(|details| details.item) {
            Some(Item::Name(name, node)) => heap.tuple(&[name, node]),
            Some(Item::Remote(pid)) => pid.build(heap),
            None => heap.copy(self.target),
        }
    }

    #[inline(always)]
    pub fn reference(&self, number: u64, watcher: Term) -> Reference {
        Reference { number, owner: if self.alias == Alias::Inactive { Term::NIL } else { watcher } }
    }

    #[inline]
    pub fn down_message(
        &mut self,
        heap: &mut Heap,
        reference: Reference,
        kind: Term,
        reason: Reason,
    ) -> Result {
        let tag = match self.details.as_mut().and_then(|details| details.tag.take()) {
            Some(tag) => heap.take(tag)?,
            None => atom::DOWN,
        };
        let fields = [tag, heap.reference(reference)?, kind, self.item(heap)?, reason.copy_to(heap)?];
        heap.tuple(&fields)
    }
}

impl Process {
    #[inline(always)]
    pub fn add_monitor(&mut self, number: u64, monitor: Monitor) -> Result<()> {
        self.relations.ties()?.monitors.insert(number, monitor)
    }
}

/// The links, monitors and name of a live process or an open port.
#[inline(always)]
pub fn relations_of(vm: &mut impl Host, who: Term) -> Option<&mut Relations> {
    if who.as_port().is_some() { vm.port_relations(who) } else { Some(&mut vm.lookup_mut(who)?.relations) }
}

/// Links two processes, or a process and a port. Tells whether both exist and could be linked.
pub fn link(vm: &mut impl Host, one: Term, other: Term) -> bool {
    relations_of(vm, other).is_some() && try_link(vm, one, other).is_ok()
}

pub fn try_link(vm: &mut impl Host, one: Term, other: Term) -> Result<()> {
    if one == other {
        return Ok(());
    }
    let mut link_end = |end: Term, far_end: Term| {
        let links = &mut relations_of(vm, end).ok_or(Fault::Badarg)?.ties()?.links;
        if links.get_mut(far_end).is_some() { Ok(()) } else { links.insert(far_end, ()) }
    };
    link_end(one, other).and_then(|()| link_end(other, one)).inspect_err(|_| unlink(vm, one, other))
}

/// A link is recorded at both ends or at neither.
#[inline]
pub fn unlink(vm: &mut impl Host, one: Term, other: Term) {
    vm.end_priority_link(one, other);
    if relations_of(vm, one).is_none_or(|relations| relations.remove_link(other)) {
        relations_of(vm, other).map(|relations| relations.remove_link(one));
    }
}

/// Ends a monitor at the watched end.
#[inline(always)]
pub fn forget_watcher(vm: &mut impl Host, target: Term, number: u64) {
    if let Some(ties) = relations_of(vm, target).and_then(|relations| relations.ties.as_mut()) {
        ties.watchers.remove(number);
    } else if let Some(connection) = target.as_usize() {
        vm.demonitor_remotely(connection, number);
    }
}
