//! Reading and writing rows by key.

use sunbeam_term::{
    Context, Fault, Heap, OrBadarg, Refusal, Result, Term, atom, flat_size, flat_size_within, order, work,
};

use crate::store::{
    Direction, Entry, INSTRUCTIONS_PER_ENTRY, INSTRUCTIONS_PER_ROW, Key, Kind, Layout, Search, Store,
};
use crate::table::{Access, Table, with_key, with_key_of, with_table};

#[inline(always)]
fn copy_rows(heap: &mut Heap, entry: &Entry, tail: Term) -> Result {
    let further = if entry.further().is_empty() { tail } else { copy_further_rows(heap, entry, tail)? };
    let first = entry.first.copy_to(heap)?;
    heap.cons(first, further)
}

#[inline(never)]
fn copy_further_rows(heap: &mut Heap, entry: &Entry, tail: Term) -> Result {
    work::paying::<INSTRUCTIONS_PER_ROW, _>(entry.further().iter().rev()).try_fold(tail, |tail, row| {
        let row = row.copy_to(heap)?;
        heap.cons(row, tail)
    })
}

#[inline(always)]
pub fn insert(context: &mut Context, table: Term, objects: Term) -> Result {
    with_key_of(context, table, objects, |context, table, key| {
        match key {
            Some(key) => {
                table.store.insert(key, objects).map_err(|fault| refused(context, table, objects, fault))?
            }
            None => {
                check_list(&table.store, objects)?;
                insert_list(context, table, objects, table.store.kind != Kind::DuplicateBag)?;
            }
        }
        Ok(atom::TRUE)
    })
}

/// If there was no memory for objects that are small beside the table, it is the table that is too large.
#[cold]
fn refused(context: &mut Context, table: &Table, objects: Term, fault: Fault) -> Fault {
    const PART_OF_THE_TABLE: usize = 64;
    let limit = table.bytes() / size_of::<Term>() / PART_OF_THE_TABLE;
    match flat_size_within(objects, limit) {
        Ok(Some(_)) => context.refused(fault, Refusal::OnBehalfOf(table.owner)),
        _ => fault,
    }
}

/// Also makes sure that each key can be hashed in a time that memory bounds.
fn check_list(store: &Store, objects: Term) -> Result<()> {
    objects.elements()?.try_for_each(|object| flat_size(store.key_of(object).or_badarg()?).map(drop))
}

fn keyed(layout: Layout, objects: Term) -> impl Iterator<Item = (Key, Term)> {
    let objects = work::paying::<{ 4 * INSTRUCTIONS_PER_ROW }, _>(objects.heads());
    objects.filter_map(move |object| Some((layout.key(layout.key_of(object)?), object)))
}

#[inline(never)]
fn insert_list(context: &mut Context, table: &mut Table, objects: Term, is_repeatable: bool) -> Result<()> {
    let store = &mut table.store;
    let outcome = work::to_the_end(|| {
        keyed(store.layout(), objects).try_for_each(|(key, object)| store.insert(key, object))
    });
    outcome.map_err(|fault| {
        if is_repeatable {
            refused(context, table, objects, fault)
        } else {
            context.refused(fault, Refusal::AfterChanges)
        }
    })
}

pub fn insert_new(context: &mut Context, table: Term, objects: Term) -> Result {
    with_key_of(context, table, objects, |context, table, key| {
        if let Some(key) = key {
            let Search::Missing(vacancy) = table.store.search(key)? else { return Ok(atom::FALSE) };
            table.store.add(vacancy, objects).map_err(|fault| refused(context, table, objects, fault))?;
        } else {
            check_list(&table.store, objects)?;
            for (key, _) in keyed(table.store.layout(), objects) {
                if table.store.find(key)?.is_some() {
                    return Ok(atom::FALSE);
                }
            }
            insert_list(context, table, objects, false)?;
        }
        Ok(atom::TRUE)
    })
}

#[inline(always)]
pub fn lookup(context: &mut Context, table: Term, key: Term) -> Result {
    with_key(context, table, Access::Read, key, |context, table, key| match table.store.find(key)? {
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
    with_key(context, table, Access::Read, key, |context, table, key| {
        let index = position.as_usize().and_then(|position| position.checked_sub(1)).or_badarg()?;
        let Some(slot) = table.store.find(key)? else {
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
    with_key(context, table, Access::Read, key, |_, table, key| Ok(table.store.find(key)?.is_some().into()))
}

pub fn take(context: &mut Context, table: Term, key: Term) -> Result {
    with_key(context, table, Access::Write, key, |context, table, key| {
        let Some(slot) = table.store.find(key)? else { return Ok(Term::NIL) };
        let rows = copy_rows(&mut context.heap, table.store.entry(slot), Term::NIL)?;
        table.store.remove(slot);
        table.store.tidy();
        Ok(rows)
    })
}

#[inline(always)]
pub fn delete(context: &mut Context, table: Term, key: Term) -> Result {
    with_key(context, table, Access::Write, key, |_, table, key| {
        if let Some(slot) = table.store.find(key)? {
            table.store.remove(slot);
            table.store.tidy();
        }
        Ok(atom::TRUE)
    })
}

pub fn delete_object(context: &mut Context, table: Term, object: Term) -> Result {
    with_key_of(context, table, object, |_, table, key| {
        let store = &mut table.store;
        if let Some(slot) = store.find(key.or_badarg()?)? {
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
    with_key(context, table, Access::Read, from.unwrap_or(Term::NIL), |context, table, key| {
        let (store, heap) = (&table.store, &mut context.heap);
        let slot = match from {
            Some(atom::END_OF_TABLE) if store.is_ordered() => return Err(Fault::Badarg),
            Some(_) => store.next(direction, key)?,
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
            let slot =
                work::paying::<INSTRUCTIONS_PER_ENTRY, _>(store.ordered_from(Direction::Forward, |_| false))
                    .nth(index);
            slot.map(|slot| store.entry(slot)).into_iter().try_fold(Term::NIL, copy)
        } else {
            store.chain(index).try_fold(Term::NIL, copy)
        }
    })
}
