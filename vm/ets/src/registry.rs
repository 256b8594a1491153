//! All tables, by name, by number and by the processes whose exit concerns them.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::rc::Rc;
use alloc::vec::Vec;

use sunbeam_term::{
    Global, Heap, OrBadarg, OwnedTerm, Reserved, Resource, Result, Term, TryVec, WordMap, atom,
    check_headroom, fallible, work,
};

use crate::store::Remains;
use crate::table::{Shared, Table};

const RECENT_NAMES: usize = 64;

struct Registry {
    numbered: BTreeMap<u64, Rc<Resource>>,
    named: WordMap<Term, Rc<Resource>>,
    /// Some of those, by the low bits of the name, since that map is slow beside a lookup of a row.
    recent: [Option<(Term, Rc<Resource>)>; RECENT_NAMES],
    /// A pid and a table's number, for each owner and fixer.
    concerns: BTreeSet<(u64, u64)>,
    /// Those of exited processes, whose tables another process held at the time.
    overdue: BTreeSet<(u64, u64)>,
    /// The rows of the tables of exited processes.
    remains: Vec<Remains>,
}

static REGISTRY: Global<Registry> = Global::new(Registry {
    numbered: BTreeMap::new(),
    named: WordMap::new(),
    recent: [const { None }; _],
    concerns: BTreeSet::new(),
    overdue: BTreeSet::new(),
    remains: Vec::new(),
});

impl Registry {
    #[inline(always)]
    fn recent(&mut self, name: Term) -> &mut Option<(Term, Rc<Resource>)> {
        &mut self.recent[(name.raw() >> Term::SMALL_SHIFT) as usize % RECENT_NAMES]
    }

    #[inline(never)]
    fn look_up(&mut self, name: Term) -> Option<Rc<Resource>> {
        let resource = self.named.get(&name)?.clone();
        *self.recent(name) = Some((name, resource.clone()));
        Some(resource)
    }

    fn remove_name(&mut self, name: Term) -> Option<Rc<Resource>> {
        *self.recent(name) = None;
        self.named.remove(&name)
    }
}

#[inline(always)]
pub(crate) fn named(name: Term) -> Option<Rc<Resource>> {
    REGISTRY.with(|registry| match registry.recent(name) {
        Some((known, resource)) if *known == name => Some(resource.clone()),
        _ => registry.look_up(name),
    })
}

pub(crate) fn numbered(number: u64) -> Option<Rc<Resource>> {
    REGISTRY.with(|registry| registry.numbered.get(&number).cloned())
}

/// `None` while a process that has yielded holds the table.
fn visit<R>(resource: &Resource, action: impl FnOnce(&mut Option<Table>) -> R) -> Option<R> {
    Some(action(&mut *resource.value::<Shared>()?.table.try_borrow_mut().ok()?))
}

/// If the table of that name is held, and its owner may therefore have exited unnoticed, this waits for it.
pub(crate) fn is_taken(name: Term) -> Result<bool> {
    let resource = named(name);
    resource
        .as_deref()
        .and_then(Resource::value::<Shared>)
        .map(|shared| work::lock(&shared.table).map(drop))
        .transpose()?;
    Ok(named(name).is_some())
}

/// Gives the table its number. If it is named, the name must be free.
pub(crate) fn add(mut table: Table) -> Result<Rc<Resource>> {
    check_headroom()?;
    let resource = Resource::new(Shared { layout: table.store.layout(), table: Default::default() });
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

/// No one may hold the table.
pub(crate) fn delete(number: u64) -> Remains {
    let resource = REGISTRY.with(|registry| registry.numbered.remove(&number));
    let Some(table) = resource.and_then(|resource| visit(&resource, Option::take)?) else {
        return Remains::default();
    };
    REGISTRY.with(|registry| {
        if table.is_named {
            registry.remove_name(table.name);
        }
        for pid in table.fixers.iter().map(|fixer| fixer.0).chain([table.owner]) {
            registry.concerns.remove(&(pid.raw(), number));
        }
    });
    table.store.into_remains()
}

/// The new name must be free.
pub(crate) fn rename(old: Term, new: Term) -> Result<()> {
    REGISTRY.with(|registry| {
        registry.named.try_reserve(1)?;
        let resource = registry.remove_name(old);
        resource.map(|resource| registry.named.insert(new, resource));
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

/// A table that has changed hands, of which its new owner has yet to hear.
pub struct Transfer {
    pub to: Term,
    pub is_silent: bool,
    from: Term,
    name: Option<Term>,
    number: u64,
    gift: OwnedTerm,
}

impl Transfer {
    pub fn into_message(self, heap: &mut Heap) -> Result {
        let known_as = self.name.map_or_else(|| heap.resource(numbered(self.number).or_badarg()?), Ok)?;
        let gift = heap.take(self.gift)?;
        heap.tuple(&[atom::ETS_TRANSFER, known_as, self.from, gift])
    }
}

pub(crate) fn transfer(table: &mut Table, to: Term, gift: OwnedTerm) -> Transfer {
    let from = core::mem::replace(&mut table.owner, to);
    note_concern(table, from);
    note_concern(table, to);
    Transfer {
        to,
        is_silent: false,
        from,
        name: table.is_named.then_some(table.name),
        number: table.number,
        gift,
    }
}

/// Lets go of a process's tables, up to the first that has a living heir. After that it is to be called again.
pub fn release(pid: Term, is_alive: impl Fn(Term) -> bool) -> Option<Transfer> {
    loop {
        let (_, number) = REGISTRY.with(|registry| {
            let concern = *registry.concerns.range((pid.raw(), 0)..=(pid.raw(), u64::MAX)).next()?;
            registry.concerns.take(&concern)
        })?;
        let Some(resource) = numbered(number) else { continue };
        let mut inherited = None;
        let owned = visit(&resource, |table| {
            let Some(table) = table else { return false };
            let is_owner = table.owner == pid;
            inherited = is_owner.then(|| bequeath(table, &is_alive)).flatten();
            // Unfixing visits every row that was deleted meanwhile, which a table that ends has no need of.
            if !is_owner || inherited.is_some() {
                table.unfix(pid, usize::MAX);
            }
            is_owner
        });
        if inherited.is_some() {
            return inherited;
        }
        match owned {
            Some(true) => {
                let remains = delete(number);
                // Without the memory to put that off, the rows are freed at once.
                _ = REGISTRY.with(|registry| registry.remains.try_push(remains));
            }
            Some(false) => {}
            None => _ = REGISTRY.with(|registry| registry.overdue.insert((pid.raw(), number))),
        }
    }
}

/// The exited processes for which [`release`] should be tried again.
pub fn take_overdue() -> impl Iterator<Item = Term> {
    let overdue = REGISTRY.with(|registry| core::mem::take(&mut registry.overdue));
    overdue.into_iter().map(|concern| {
        REGISTRY.with(|registry| registry.concerns.insert(concern));
        Term::pid(concern.0 >> Term::SMALL_SHIFT)
    })
}

/// Frees the rows of the tables that [`release`] has deleted.
pub fn free_remains() {
    while let Some(remains) = REGISTRY.with(|registry| registry.remains.pop()) {
        remains.free();
    }
}

/// The same for the scheduler, which cannot yield. Tells whether more may be left.
pub fn free_some_remains() -> bool {
    const ROWS: usize = 4096;
    let Some(mut remains) = REGISTRY.with(|registry| registry.remains.pop()) else { return false };
    if (0..ROWS).all(|_| remains.free_row()) {
        REGISTRY.with(|registry| registry.remains.push_reserved(remains));
    }
    true
}

fn bequeath(table: &mut Table, is_alive: impl Fn(Term) -> bool) -> Option<Transfer> {
    let heir = table.heir.as_ref().filter(|heir| heir.pid != table.owner && is_alive(heir.pid))?;
    // The heir stays the heir. Without the memory for a copy, it gets the gift itself and keeps none.
    let (pid, is_silent, copy) = (heir.pid, heir.is_silent, OwnedTerm::new(heir.gift.term()));
    let gift = copy.ok().or_else(|| Some(core::mem::take(&mut table.heir.as_mut()?.gift)))?;
    Some(Transfer { is_silent, ..transfer(table, pid, gift) })
}

/// Shows `read` each table that is not held.
fn each_table(mut read: impl FnMut(&Table)) {
    let mut read = |table: &mut Option<Table>| table.iter().for_each(&mut read);
    REGISTRY.with(|registry| registry.numbered.values().for_each(|resource| _ = visit(resource, &mut read)));
}

/// The list that `ets:all/0` returns.
pub fn all(heap: &mut Heap) -> Result {
    let mut all = fallible::with_capacity(count())?;
    REGISTRY.with(|registry| {
        registry.numbered.values().try_for_each(|resource| all.try_push(resource.clone()))
    })?;
    let mut list = Term::NIL;
    for shared in work::paying::<256, _>(all.iter().rev()).filter_map(|resource| resource.value::<Shared>()) {
        if let Some(table) = &*work::lock(&shared.table)? {
            let known_as = table.name_or_identifier(heap)?;
            list = heap.cons(known_as, list)?;
        }
    }
    Ok(list)
}

pub fn count() -> usize {
    REGISTRY.with(|registry| registry.numbered.len())
}

/// The memory that all tables take.
pub fn bytes() -> usize {
    let mut bytes = 0;
    each_table(|table| bytes += table.bytes());
    bytes
}

/// The bytes of the tables that a process owns, with their share of the binaries in them.
pub fn charge(pid: Term) -> usize {
    let of_table = |table: &mut Option<Table>| {
        let table = table.as_ref().filter(|table| table.owner == pid)?;
        Some(
            table.bytes()
                + table.store.shared_bytes()
                + table.heir.as_ref().map_or(0, |heir| heir.gift.bytes()),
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

pub fn each_summary(mut show: impl FnMut(Summary)) {
    each_table(|table| {
        show(Summary { owner: table.owner, name: table.name, rows: table.store.size(), bytes: table.bytes() })
    });
}
