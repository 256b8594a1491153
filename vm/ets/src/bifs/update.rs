//! `update_counter` and `update_element`. A row is changed in place where one immediate replaces another.

use sunbeam_term::release::{self, Feature};
use sunbeam_term::{Context, Heap, Kind, ListBuilder, OrBadarg, Result, Term, atom, number, order};

use crate::store::{Search, Store};
use crate::table::{Access, with_key};

/// A copy of a row on the heap, which takes the row's place if every change to it succeeds.
struct Draft<'heap> {
    object: Term,
    elements: &'heap mut [Term],
    key_index: usize,
}

impl Draft<'_> {
    /// Of the row that was found, or else of the default with the key put in.
    fn new(
        heap: &mut Heap,
        store: &Store,
        search: &Search,
        key: Term,
        default: Option<Term>,
    ) -> Result<Option<Self>> {
        let (original, key) = match *search {
            Search::Found(slot) => (Some(store.entry(slot).first.term()), store.entry(slot).key),
            Search::Missing(_) => (default, key),
        };
        let key_index = store.key_index;
        let Some(original) = original.and_then(Term::as_tuple).filter(|row| key_index < row.len()) else {
            return Ok(None);
        };
        let (object, elements) = heap.join(Kind::Tuple, [original])?;
        elements[key_index] = key;
        Ok(Some(Draft { object, elements, key_index }))
    }

    fn element(&mut self, context: &mut Context, position: Term) -> Result<&mut Term> {
        let index = position.as_small().or_badarg()?.wrapping_sub(1) as usize;
        if index == self.key_index {
            return Err(context.badarg_because(atom::KEYPOS));
        }
        self.elements.get_mut(index).ok_or_else(|| context.badarg_because(atom::POSITION))
    }

    fn commit(self, store: &mut Store, search: Search) -> Result<()> {
        match search {
            Search::Found(slot) => store.replace(slot, 0, self.object),
            Search::Missing(vacancy) => store.add(vacancy, self.object).map(drop),
        }
    }
}

#[inline(always)]
fn check_default(context: &mut Context, default: Option<Term>, key_index: usize) -> Result<()> {
    match default.map(Term::as_tuple) {
        None => Ok(()),
        Some(Some(row)) if key_index < row.len() => Ok(()),
        _ if release::has(Feature::CheckedDefaults) => Err(context.badarg_because(atom::DEFAULT)),
        Some(row) => row.is_some().or_badarg(),
    }
}

#[derive(Clone, Copy)]
struct Increment {
    position: Term,
    amount: Term,
    /// A threshold, and the value that a counter takes when it passes it.
    wrap: Option<(Term, Term)>,
}

impl Increment {
    #[inline(always)]
    fn parse(change: Term) -> Option<Increment> {
        match *change.as_tuple()? {
            [position, amount] => Some(Increment { position, amount, wrap: None }),
            [position, amount, threshold, restart] if threshold.is_integer() && restart.is_integer() => {
                Some(Increment { position, amount, wrap: Some((threshold, restart)) })
            }
            _ => None,
        }
    }

    /// A bare amount is for the element after the key.
    #[inline(always)]
    fn parse_single(change: Term, key_index: usize) -> Option<Increment> {
        if change.is_integer() {
            return Some(Increment { position: (key_index + 2).into(), amount: change, wrap: None });
        }
        Increment::parse(change)
    }

    #[inline(always)]
    fn wrapped(self, sum: Term) -> Term {
        let Some((threshold, restart)) = self.wrap else { return sum };
        let falling = order::compare(self.amount, Term::small(0)).is_lt();
        let beside = order::compare(sum, threshold);
        if if falling { beside.is_lt() } else { beside.is_gt() } { restart } else { sum }
    }

    #[inline(always)]
    fn apply_in_place(self, store: &mut Store, search: &Search) -> Option<Term> {
        let Search::Found(slot) = *search else { return None };
        let index = self.position.as_small()?.wrapping_sub(1) as usize;
        let old = store.entry(slot).first.term().as_tuple()?.get(index)?;
        let new = self.wrapped(Term::checked_small(old.as_small()? + self.amount.as_small()?)?);
        (index != store.key_index && store.set_in_place(slot, index, new)).then_some(new)
    }

    fn apply(self, context: &mut Context, draft: &mut Draft) -> Result {
        self.amount.is_integer().or_badarg()?;
        let counter = draft.element(context, self.position)?;
        counter.is_integer().or_badarg()?;
        *counter = self.wrapped(number::add(&mut context.heap, *counter, self.amount)?);
        context.heap.copy(*counter)
    }
}

#[inline(always)]
pub fn counter(
    context: &mut Context,
    table: Term,
    key: Term,
    changes: Term,
    default: Option<Term>,
) -> Result {
    with_key(context, table, Access::Write, key, |context, table, hashed| {
        let store = &mut table.store;
        check_default(context, default, store.key_index)?;
        if store.kind.is_bag() {
            return Err(context.badarg_because(atom::TABLE_TYPE));
        }
        let search = store.search(hashed)?;
        match Increment::parse_single(changes, store.key_index)
            .and_then(|one| one.apply_in_place(store, &search))
        {
            Some(new) => Ok(new),
            None => count_in_draft(context, store, search, key, changes, default),
        }
    })
}

#[inline(never)]
fn count_in_draft(
    context: &mut Context,
    store: &mut Store,
    search: Search,
    key: Term,
    changes: Term,
    default: Option<Term>,
) -> Result {
    let Some(mut draft) = Draft::new(&mut context.heap, store, &search, key, default)? else {
        return Err(context.badarg_because(if default.is_some() { atom::POSITION } else { atom::BADKEY }));
    };
    let result = match Increment::parse_single(changes, store.key_index) {
        Some(increment) => increment.apply(context, &mut draft)?,
        None => {
            let mut results = ListBuilder::default();
            for change in changes.elements()? {
                let new = Increment::parse(change).or_badarg()?.apply(context, &mut draft)?;
                results.push(&mut context.heap, new)?;
            }
            results.finish(Term::NIL)
        }
    };
    draft.commit(store, search)?;
    Ok(result)
}

pub fn element(
    context: &mut Context,
    table: Term,
    key: Term,
    changes: Term,
    default: Option<Term>,
) -> Result {
    with_key(context, table, Access::Write, key, |context, table, hashed| {
        let store = &mut table.store;
        check_default(context, default, store.key_index)?;
        (!store.kind.is_bag()).or_badarg()?;
        let search = store.search(hashed)?;
        if let Search::Found(slot) = search
            && let Some([position, value]) = changes.as_array()
            && let Some(index) = position.as_usize().and_then(|position| position.checked_sub(1))
            && index != store.key_index
            && store.set_in_place(slot, index, value)
        {
            return Ok(atom::TRUE);
        }
        let Some(mut draft) = Draft::new(&mut context.heap, store, &search, key, default)? else {
            return if default.is_some() {
                Err(context.badarg_because(atom::POSITION))
            } else {
                Ok(atom::FALSE)
            };
        };
        let changes = if changes.is_boxed() { context.heap.cons(changes, Term::NIL)? } else { changes };
        for change in changes.elements()? {
            let [position, value] = change.as_array().or_badarg()?;
            *draft.element(context, position)? = value;
        }
        draft.commit(store, search)?;
        Ok(atom::TRUE)
    })
}
