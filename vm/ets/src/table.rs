//! A table: its rows, who may use them, and how a BIF gets at them.

use alloc::rc::Rc;
use alloc::vec::Vec;
use core::cell::RefCell;

use sunbeam_term::{
    Context, Fault, Footprint, Heap, OrBadarg, OwnedTerm, Resource, Result, Term, TryVec, atom, work,
};

use crate::registry;
use crate::store::{Key, Layout, Store};

/// The value of a table's identifier.
pub struct Shared {
    pub layout: Layout,
    /// A process may [yield](work) while it holds this, and others then wait. Deleting the table empties it.
    pub table: RefCell<Option<Table>>,
}

/// A table is charged to its owner, not to whoever holds its identifier.
impl Footprint for Shared {
    fn footprint(&self) -> usize {
        0
    }
}

/// What a BIF needs of a table, and the most that a table allows to others than its owner.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Access {
    Inspect,
    Read,
    Write,
}

impl Access {
    const PROTECTIONS: [(Term, Access); 3] =
        [(atom::PRIVATE, Access::Inspect), (atom::PROTECTED, Access::Read), (atom::PUBLIC, Access::Write)];

    pub fn from_protection(name: Term) -> Option<Access> {
        Access::PROTECTIONS.iter().find(|known| known.0 == name).map(|known| known.1)
    }

    pub fn protection(self) -> Term {
        Access::PROTECTIONS[self as usize].0
    }
}

pub struct Heir {
    pub pid: Term,
    pub gift: OwnedTerm,
    pub is_silent: bool,
}

/// Options that change nothing but what `ets:info` says.
#[derive(Default)]
pub struct Hints {
    pub compressed: bool,
    pub read_concurrency: bool,
}

/// Erlang's monotonic and system time, in nanoseconds.
#[derive(Clone, Copy, Default)]
pub struct Moment {
    pub monotonic: i64,
    pub system: i64,
}

pub struct Table {
    pub owner: Term,
    pub others_may: Access,
    pub store: Store,
    /// The number of the reference that identifies the table.
    pub number: u64,
    pub name: Term,
    pub is_named: bool,
    pub heir: Option<Heir>,
    pub hints: Hints,
    /// The processes that have fixed it, and how many times each.
    pub fixers: Vec<(Term, usize)>,
    pub fixed_since: Moment,
}

impl Table {
    pub fn identifier(&self, heap: &mut Heap) -> Result {
        heap.resource(registry::numbered(self.number).or_badarg()?)
    }

    /// What its users know it by.
    pub fn name_or_identifier(&self, heap: &mut Heap) -> Result {
        if self.is_named { Ok(self.name) } else { self.identifier(heap) }
    }

    pub fn bytes(&self) -> usize {
        size_of::<Table>() + self.store.bytes()
    }

    pub fn fix(&mut self, pid: Term, now: Moment) -> Result<()> {
        if self.fixers.is_empty() {
            self.fixed_since = now;
        }
        match self.fixers.iter_mut().find(|fixer| fixer.0 == pid) {
            Some((_, count)) => *count += 1,
            None => self.fixers.try_push((pid, 1))?,
        }
        self.store.set_fixed(true);
        Ok(())
    }

    /// Undoes up to `times` of a process's fixations.
    pub fn unfix(&mut self, pid: Term, times: usize) {
        if let Some((_, count)) = self.fixers.iter_mut().find(|fixer| fixer.0 == pid) {
            *count = count.saturating_sub(times);
            self.fixers.retain(|fixer| fixer.1 > 0);
            self.store.set_fixed(!self.fixers.is_empty());
        }
    }
}

/// Runs `action` on the table that a name or identifier stands for, or fails with the cause.
#[inline(always)]
pub fn with_table(
    context: &mut Context,
    table: Term,
    access: Access,
    action: impl FnOnce(&mut Context, &mut Table) -> Result,
) -> Result {
    with_table_or(context, table, access, no_such_table, action)
}

/// The same, with a key. It is hashed first, since that may take any time, and others would wait for the table.
#[inline(always)]
pub fn with_key(
    context: &mut Context,
    table: Term,
    access: Access,
    key: Term,
    action: impl FnOnce(&mut Context, &mut Table, Key) -> Result,
) -> Result {
    enter(context, table, access, no_such_table, |layout| layout.key(key), action)
}

/// The same, with the key of an object, if it has one.
#[inline(always)]
pub fn with_key_of(
    context: &mut Context,
    table: Term,
    object: Term,
    action: impl FnOnce(&mut Context, &mut Table, Option<Key>) -> Result,
) -> Result {
    let key = |layout: Layout| Some(layout.key(layout.key_of(object)?));
    enter(context, table, Access::Write, no_such_table, key, action)
}

fn no_such_table(context: &mut Context) -> Result {
    Err(context.badarg_because(atom::ID))
}

/// Like [`with_table`], with an answer for when there is no such table.
#[inline(always)]
pub fn with_table_or(
    context: &mut Context,
    table: Term,
    access: Access,
    missing: impl FnOnce(&mut Context) -> Result,
    action: impl FnOnce(&mut Context, &mut Table) -> Result,
) -> Result {
    enter(context, table, access, missing, drop, |context, table, ()| action(context, table))
}

#[inline(always)]
fn enter<T>(
    context: &mut Context,
    table: Term,
    access: Access,
    missing: impl FnOnce(&mut Context) -> Result,
    prepare: impl FnOnce(Layout) -> T,
    action: impl FnOnce(&mut Context, &mut Table, T) -> Result,
) -> Result {
    let registered;
    let resource = match table.resource() {
        Some(resource) => resource,
        None => {
            registered = look_up(context, table)?;
            let Some(resource) = &registered else { return missing(context) };
            resource
        }
    };
    let Some(shared) = resource.value::<Shared>() else {
        return Err(context.badarg_because(atom::TYPE));
    };
    let prepared = prepare(shared.layout);
    match &mut *work::lock(&shared.table)? {
        Some(table) if access <= table.others_may || table.owner == context.pid => {
            action(context, table, prepared)
        }
        Some(_) => Err(context.badarg_because(atom::ACCESS)),
        None => missing(context),
    }
}

/// By name, or by an identifier that has been through the external format.
fn look_up(context: &mut Context, table: Term) -> core::result::Result<Option<Rc<Resource>>, Fault> {
    if table.is_atom() {
        return Ok(registry::named(table));
    }
    match table.as_reference().and_then(|reference| registry::numbered(reference.number)) {
        None => Err(context.badarg_because(atom::TYPE)),
        found => Ok(found),
    }
}
