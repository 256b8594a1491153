//! Reading and writing rows by key.

use sunbeam_term::{Context, Fault, Heap, OrBadarg, Result, Term, atom, order};

use crate::store::{Direction, Entry, Search, Store};
use crate::table::{Access, with_table};

#[inline(always)]
fn copy_rows(heap: &mut Heap, entry: &Entry, tail: Term) -> Result {
    let further = if entry.further().is_empty() { tail } else { copy_further_rows(heap, entry, tail)? };
    let first = entry.first.copy_to(heap)?;
    heap.cons(first, further)
}

#[inline(never)]
fn copy_further_rows(heap: &mut Heap, entry: &Entry, tail: Term) -> Result {
    entry.further().iter().try_rfold(tail, |tail, row| {
        let row = row.copy_to(heap)?;
        heap.cons(row, tail)
    })
}

#[inline(always)]
pub fn insert(context: &mut Context, table: Term, objects: Term) -> Result {
    with_table(context, table, Access::Write, |context, table| {
        if objects.is_boxed() {
            table.store.insert(objects)?;
        } else {
            check_list(context, &table.store, objects)?;
            insert_list(&mut table.store, objects)?;
        }
        Ok(atom::TRUE)
    })
}

fn check_list(context: &mut Context, store: &Store, objects: Term) -> Result<()> {
    context.spend(objects.list_length().or_badarg()?);
    objects.heads().all(|object| store.key_of(object).is_some()).or_badarg()
}

#[inline(never)]
fn insert_list(store: &mut Store, objects: Term) -> Result<()> {
    objects.heads().try_for_each(|object| store.insert(object))
}

pub fn insert_new(context: &mut Context, table: Term, objects: Term) -> Result {
    with_table(context, table, Access::Write, |context, table| {
        let store = &mut table.store;
        if let Some(key) = store.key_of(objects) {
            let Search::Missing(vacancy) = store.search(key) else { return Ok(atom::FALSE) };
            store.add(vacancy, objects)?;
        } else {
            check_list(context, store, objects)?;
            if objects.heads().any(|object| store.key_of(object).and_then(|key| store.find(key)).is_some()) {
                return Ok(atom::FALSE);
            }
            insert_list(store, objects)?;
        }
        Ok(atom::TRUE)
    })
}

#[inline(always)]
pub fn lookup(context: &mut Context, table: Term, key: Term) -> Result {
    with_table(context, table, Access::Read, |context, table| match table.store.find(key) {
        Some(slot) => copy_rows(&mut context.heap, table.store.entry(slot), Term::NIL),
        None => Ok(Term::NIL),
    })
}

#[inline(always)]
pub fn lookup_element(
    context: &mut Context,
    table: Term,
    key: Term,
    position: Term,
    default: Option<Term>,
) -> Result {
    with_table(context, table, Access::Read, |context, table| {
        let index = position.as_usize().and_then(|position| position.checked_sub(1)).or_badarg()?;
        let Some(slot) = table.store.find(key) else {
            return default.ok_or_else(|| context.badarg_because(atom::BADKEY));
        };
        let entry = table.store.entry(slot);
        let copy_element = |heap: &mut Heap, row: Term| {
            heap.copy(*row.as_tuple().and_then(|row| row.get(index)).or_badarg()?)
        };
        if table.store.kind.is_bag() {
            context.heap.list_with(entry.rows(), |heap, row| copy_element(heap, row.term()))
        } else {
            copy_element(&mut context.heap, entry.first.term())
        }
    })
}

pub fn member(context: &mut Context, table: Term, key: Term) -> Result {
    with_table(context, table, Access::Read, |_, table| Ok(table.store.find(key).is_some().into()))
}

pub fn take(context: &mut Context, table: Term, key: Term) -> Result {
    with_table(context, table, Access::Write, |context, table| {
        let Some(slot) = table.store.find(key) else { return Ok(Term::NIL) };
        let rows = copy_rows(&mut context.heap, table.store.entry(slot), Term::NIL)?;
        table.store.remove(slot);
        table.store.tidy();
        Ok(rows)
    })
}

#[inline(always)]
pub fn delete(context: &mut Context, table: Term, key: Term) -> Result {
    with_table(context, table, Access::Write, |_, table| {
        if let Some(slot) = table.store.find(key) {
            table.store.remove(slot);
            table.store.tidy();
        }
        Ok(atom::TRUE)
    })
}

pub fn delete_object(context: &mut Context, table: Term, object: Term) -> Result {
    with_table(context, table, Access::Write, |_, table| {
        let store = &mut table.store;
        if let Some(slot) = store.find(store.key_of(object).or_badarg()?) {
            store.remove_rows(slot, |row| order::exact_equal(row, object));
            store.tidy();
        }
        Ok(atom::TRUE)
    })
}

#[derive(PartialEq, Eq)]
pub enum Yield {
    Key,
    /// The key and its rows.
    Rows,
}

/// One step of a traversal: to the key after `from`, or to the first.
pub fn step(
    context: &mut Context,
    table: Term,
    direction: Direction,
    from: Option<Term>,
    wanted: Yield,
) -> Result {
    with_table(context, table, Access::Read, |context, table| {
        let (store, heap) = (&table.store, &mut context.heap);
        let slot = match from {
            Some(atom::END_OF_TABLE) if store.is_ordered() => return Err(Fault::Badarg),
            Some(key) => store.next(direction, key)?,
            None => store.first(direction),
        };
        let Some(entry) = slot.map(|slot| store.entry(slot)) else { return Ok(atom::END_OF_TABLE) };
        let key = heap.copy(entry.key)?;
        if wanted == Yield::Key {
            return Ok(key);
        }
        let rows = copy_rows(heap, entry, Term::NIL)?;
        heap.tuple(&[key, rows])
    })
}

/// A slot, to Erlang code, is a hash chain or a place in the order.
pub fn slot(context: &mut Context, table: Term, index: Term) -> Result {
    with_table(context, table, Access::Read, |context, table| {
        let (store, index) = (&table.store, index.as_usize().or_badarg()?);
        let count = if store.is_ordered() { store.size() } else { store.chain_count() };
        let copy = |tail, entry| copy_rows(&mut context.heap, entry, tail);
        if index >= count {
            if index == count { Ok(atom::END_OF_TABLE) } else { Err(Fault::Badarg) }
        } else if store.is_ordered() {
            let slot = store.ordered_from(Direction::Forward, |_| false).nth(index);
            slot.map(|slot| store.entry(slot)).into_iter().try_fold(Term::NIL, copy)
        } else {
            store.chain(index).try_fold(Term::NIL, copy)
        }
    })
}
