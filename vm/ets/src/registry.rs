//! All tables, by name, by number and by the processes whose exit concerns them.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::rc::Rc;
use alloc::vec::Vec;
use core::hash::BuildHasherDefault;

use sunbeam_term::{Buffer, Global, Heap, OwnedTerm, Resource, Result, Term, WordMap, atom, check_headroom};

use crate::table::{Shared, Table};

struct Registry {
    numbered: BTreeMap<u64, Rc<Resource>>,
    named: WordMap<Term, Rc<Resource>>,
    /// A pid and a table's number, for each owner and fixer.
    concerns: BTreeSet<(u64, u64)>,
}

static REGISTRY: Global<Registry> = Global::new(Registry {
    numbered: BTreeMap::new(),
    named: WordMap::with_hasher(BuildHasherDefault::new()),
    concerns: BTreeSet::new(),
});

#[inline]
pub(crate) fn named(name: Term) -> Option<Rc<Resource>> {
    REGISTRY.with(|registry| registry.named.get(&name).cloned())
}

pub(crate) fn numbered(number: u64) -> Option<Rc<Resource>> {
    REGISTRY.with(|registry| registry.numbered.get(&number).cloned())
}

fn visit<R>(resource: &Resource, action: impl FnOnce(&mut Option<Table>) -> R) -> Option<R> {
    resource.value.downcast_ref::<Shared>().map(|shared| action(&mut shared.borrow_mut()))
}

/// Gives the table its number. If it is named, the name must be free.
pub(crate) fn add(mut table: Table) -> Result<Rc<Resource>> {
    check_headroom()?;
    let resource = Resource::new(Shared::new(None));
    table.number = resource.number;
    REGISTRY.with(|registry| -> Result<()> {
        if table.is_named {
            registry.named.try_reserve(1)?;
            registry.named.insert(table.name, resource.clone());
        }
        registry.numbered.insert(table.number, resource.clone());
        Ok(())
    })?;
    note_concern(&table, table.owner);
    visit(&resource, |place| *place = Some(table));
    Ok(resource)
}

pub(crate) fn delete(number: u64) {
    let Some(resource) = REGISTRY.with(|registry| registry.numbered.remove(&number)) else { return };
    let Some(table) = visit(&resource, Option::take).flatten() else { return };
    REGISTRY.with(|registry| {
        if table.is_named {
            registry.named.remove(&table.name);
        }
        for pid in table.fixers.iter().map(|fixer| fixer.0).chain([table.owner]) {
            registry.concerns.remove(&(pid.raw(), number));
        }
    });
}

/// Leaves no row that points at a retired literal.
pub fn evict_literals() -> Result<()> {
    let evict =
        |table: &mut Option<Table>| table.as_mut().map_or(Ok(()), |table| table.store.evict_literals());
    REGISTRY
        .with(|registry| registry.numbered.values().filter_map(|resource| visit(resource, evict)).collect())
}

/// The new name must be free.
pub(crate) fn rename(old: Term, new: Term) -> Result<()> {
    REGISTRY.with(|registry| {
        registry.named.try_reserve(1)?;
        let resource = registry.named.remove(&old);
        registry.named.extend(resource.map(|resource| (new, resource)));
        Ok(())
    })
}

/// To be called when a process may have begun or ceased to own or fix a table.
pub(crate) fn note_concern(table: &Table, pid: Term) {
    let concern = (pid.raw(), table.number);
    let holds = table.owner == pid || table.fixers.iter().any(|fixer| fixer.0 == pid);
    REGISTRY.with(
        |registry| {
            if holds { registry.concerns.insert(concern) } else { registry.concerns.remove(&concern) }
        },
    );
}

/// Returns the message that tells the new owner.
pub(crate) fn transfer(heap: &mut Heap, table: &mut Table, to: Term, gift: Term) -> Result {
    let (from, known_as) = (table.owner, table.name_or_identifier(heap)?);
    let message = heap.tuple(&[atom::ETS_TRANSFER, known_as, from, gift])?;
    table.owner = to;
    note_concern(table, from);
    note_concern(table, to);
    Ok(message)
}

/// Lets go of a process's tables, up to the first that has a living heir. Returns that heir and the
/// message for it, and is then to be called again.
pub fn release(pid: Term, is_alive: impl Fn(Term) -> bool) -> Option<(Term, OwnedTerm)> {
    loop {
        let (_, number) = REGISTRY.with(|registry| {
            let concern = *registry.concerns.range((pid.raw(), 0)..=(pid.raw(), u64::MAX)).next()?;
            registry.concerns.take(&concern)
        })?;
        let Some(resource) = numbered(number) else { continue };
        let mut inherited = None;
        let owned = visit(&resource, |table| {
            let Some(table) = table else { return false };
            table.unfix(pid, usize::MAX);
            if table.owner != pid {
                return false;
            }
            inherited = bequeath(table, &is_alive);
            true
        });
        if inherited.is_some() {
            return inherited;
        }
        if owned == Some(true) {
            delete(number);
        }
    }
}

fn bequeath(table: &mut Table, is_alive: impl Fn(Term) -> bool) -> Option<(Term, OwnedTerm)> {
    let heir = table.heir.as_ref().filter(|heir| heir.pid != table.owner && is_alive(heir.pid))?;
    let (pid, gift) = (heir.pid, heir.gift.term());
    let mut heap = Heap::default();
    Some((pid, transfer(&mut heap, table, pid, gift).and_then(OwnedTerm::new).ok()?))
}

fn map_tables<T>(mut read: impl FnMut(&Table) -> T) -> Vec<T> {
    let all: Vec<_> = REGISTRY.with(|registry| registry.numbered.values().cloned().collect());
    all.iter().filter_map(|resource| visit(resource, |table| table.as_ref().map(&mut read))?).collect()
}

/// The list that `ets:all/0` returns.
pub fn all(heap: &mut Heap) -> Result {
    let tables = map_tables(|table| table.name_or_identifier(heap));
    heap.list_with(tables, |_, table| table)
}

pub fn count() -> usize {
    REGISTRY.with(|registry| registry.numbered.len())
}

/// The memory that all tables take.
pub fn bytes() -> usize {
    map_tables(Table::bytes).iter().sum()
}

/// The bytes of the tables that a process owns, with their share of the binaries in them.
pub fn charge(pid: Term) -> usize {
    let of_table = |table: &mut Option<Table>| {
        let table = table.as_ref().filter(|table| table.owner == pid)?;
        Some(
            table.bytes()
                + table.store.held_rows().flat_map(OwnedTerm::buffers).map(Buffer::share).sum::<usize>(),
        )
    };
    REGISTRY.with(|registry| {
        let concerns = registry.concerns.range((pid.raw(), 0)..=(pid.raw(), u64::MAX));
        concerns.filter_map(|(_, number)| visit(registry.numbered.get(number)?, of_table)?).sum()
    })
}

pub struct Summary {
    pub owner: Term,
    pub name: Term,
    pub rows: usize,
    pub bytes: usize,
}

pub fn summaries() -> Vec<Summary> {
    map_tables(|table| Summary {
        owner: table.owner,
        name: table.name,
        rows: table.store.size(),
        bytes: table.bytes(),
    })
}
