//! Maps.

use sunbeam_term::map::{self, FLAT_LIMIT};
use sunbeam_term::{
    Bif, Context, Heap, Kind, ListBuilder, OrBadarg, Result, Term, TryVec, atom, bifs, fallible, hash, work,
};

use crate::lists::{STRETCH, charge, prepend_all};

/// How many pairs of a large map an iterator unfolds at a time.
const BATCH: usize = 64;
const INSTRUCTIONS_PER_PUT: usize = 512;

pub static BIFS: &[Bif<Context>] = bifs! { Context;
    erlang {
        "map_size"/1 => |context, map| Ok(map::size(checked(context, map)?).into()),
        "map_get"/2 => get,
        "is_map_key"/2 => is_key,
    }
    maps {
        "get"/2 => get,
        "is_key"/2 => is_key,
        "find"/2 => |context, key, map| match map::get(checked(context, map)?, key) {
            Some(value) => context.heap.tuple(&[atom::OK, value]),
            None => Ok(atom::ERROR),
        },
        "put"/3 => |context, key, value, map| {
            checked(context, map)?;
            map::put(&mut context.heap, map, key, value)
        },
        "update"/3 => |context, key, value, map| {
            checked(context, map)?;
            map::update(&mut context.heap, map, key, value)?.ok_or_else(|| context.tagged_error(atom::BADKEY, key))
        },
        "remove"/2 => |context, key, map| {
            checked(context, map)?;
            map::remove(&mut context.heap, map, key)
        },
        "take"/2 => |context, key, map| {
            let Some(value) = map::get(checked(context, map)?, key) else { return Ok(atom::ERROR) };
            let rest = map::remove(&mut context.heap, map, key)?;
            context.heap.tuple(&[value, rest])
        },
        "keys"/1 => |context, map| column(context, map, map::flat_parts(map).0, |pair| pair.0),
        "values"/1 => |context, map| column(context, map, map::flat_parts(map).1, |pair| pair.1),
        "merge"/2 => merge,
        "from_list"/1 => |context, list| from_list(context, list, None),
        "from_keys"/2 => |context, keys, value| from_list(context, keys, Some(value)),
    }
    erts_internal {
        "map_next"/3 => next,
        "map_to_tuple_keys"/1 => |context, map| Ok(checked(context, map)?.fields(Kind::FlatMap).or_badarg()?[0]),
        "map_hashmap_children"/1 => |context, node| {
            checked(context, node)?.is(Kind::HashMap).or_badarg()?;
            // An inner node is no Erlang term, so the leaves under it stand in its place.
            context.heap.list_with(map::pairs(node), |heap, (key, value)| heap.cons(key, value))
        },
    }
};

#[inline(always)]
fn checked(context: &mut Context, map: Term) -> Result {
    if map.is_map() { Ok(map) } else { Err(context.tagged_error(atom::BADMAP, map)) }
}

#[inline(always)]
fn get(context: &mut Context, key: Term, map: Term) -> Result {
    map::get(checked(context, map)?, key).ok_or_else(|| context.tagged_error(atom::BADKEY, key))
}

#[inline(always)]
fn is_key(context: &mut Context, key: Term, map: Term) -> Result {
    Ok(map::get(checked(context, map)?, key).is_some().into())
}

/// The keys or the values: `flat` if the map is, else what `pick` takes from each pair.
#[inline(always)]
fn column(context: &mut Context, map: Term, flat: &[Term], pick: impl Fn((Term, Term)) -> Term) -> Result {
    if checked(context, map)?.is(Kind::FlatMap) {
        return prepend_all(context, flat, Term::NIL);
    }
    context.heap.list(map::pairs(map).map(pick))
}

fn merge(context: &mut Context, old: Term, new: Term) -> Result {
    let (old_size, new_size) = (map::size(checked(context, old)?), map::size(checked(context, new)?));
    context.spend(old_size.min(new_size).min(FLAT_LIMIT));
    let heap = &mut context.heap;
    if old_size == 0 || old == new {
        Ok(new)
    } else if new_size == 0 {
        Ok(old)
    } else if old_size.max(new_size) <= FLAT_LIMIT {
        map::merge_flat(heap, old, new)
    } else if new_size <= old_size / 4 {
        work::paying::<INSTRUCTIONS_PER_PUT, _>(map::pairs(new))
            .try_fold(old, |map, (key, value)| map::put(heap, map, key, value))
    } else if old_size <= new_size / 4 {
        let mut missing = work::paying::<INSTRUCTIONS_PER_PUT, _>(map::pairs(old))
            .filter(|pair| map::get(new, pair.0).is_none());
        missing.try_fold(new, |map, (key, value)| map::put(heap, map, key, value))
    } else {
        let mut pairs = fallible::with_capacity(old_size + new_size)?;
        pairs.try_extend(map::pairs(old).chain(map::pairs(new)))?;
        map::from_pairs(heap, &mut pairs)
    }
}

/// The element is a key if there is a value for all keys, or else a pair.
#[inline(always)]
fn pair_of(element: Term, value: Option<Term>) -> Result<(Term, Term)> {
    value.map(|value| (element, value)).or_else(|| Some(element.as_array::<2>()?.into())).or_badarg()
}

/// The first stretch is sorted into a map at once. The rest is put into it, with pauses.
fn from_list(context: &mut Context, list: Term, value: Option<Term>) -> Result {
    const FEW: usize = 8;
    let (rest, count) = list.skip_cells(STRETCH);
    let (mut few, mut many);
    let pairs = if count <= FEW {
        few = [(Term::NIL, Term::NIL); FEW];
        &mut few[..count]
    } else {
        many = fallible::filled((Term::NIL, Term::NIL), count)?;
        &mut many[..]
    };
    for (slot, element) in pairs.iter_mut().zip(list.heads()) {
        *slot = pair_of(element, value)?;
    }
    context.spend(count);
    let map = map::from_pairs(&mut context.heap, pairs)?;
    if rest.is_nil() { Ok(map) } else { put_rest(context, map, rest, value) }
}

fn put_rest(context: &mut Context, mut map: Term, list: Term, shared: Option<Term>) -> Result {
    let mut heads = list.heads();
    while let Some(element) = heads.next() {
        let (key, value) = pair_of(element, shared)?;
        map = map::put(&mut context.heap, map, key, value)?;
        if context.spend(2) {
            let state = [map, heads.rest, shared.unwrap_or(Term::NIL)];
            return Err(context.pause(
                |context, state| put_rest(context, state[0], state[1], state.get(2).copied()),
                &state[..2 + usize::from(shared.is_some())],
            ));
        }
    }
    heads.rest.is_nil().then_some(map).or_badarg()
}

/// A path is the list of the keys to come, or the hash of the next key: zero at first.
/// With a list for `mode`, the pairs are put in front of it instead of into an iterator.
fn next(context: &mut Context, path: Term, map: Term, mode: Term) -> Result {
    (map.is_map() && (mode == atom::ITERATOR || mode.is_list())).or_badarg()?;
    if path.is_list() {
        let (heap, mut chain) = (&mut context.heap, Chain::default());
        let mut keys = path.heads();
        for key in keys.by_ref().take(BATCH) {
            chain.push(heap, key, map::get(map, key).or_badarg()?)?;
        }
        (mode == atom::ITERATOR && keys.rest.is_list()).or_badarg()?;
        return chain.finish(heap, keys.rest.is_cons().then_some(keys.rest), map);
    }
    if map.is(Kind::FlatMap) {
        (path == Term::small(0)).or_badarg()?;
        let (keys, values) = map::flat_parts(map);
        return unfold(context, keys.iter().copied().zip(values.iter().copied()), map, mode);
    }
    let mut pairs = map::pairs(map);
    pairs.skip_to(map, path.as_u64().or_badarg()?);
    unfold(context, &mut pairs, map, mode)
}

#[inline(always)]
fn unfold(context: &mut Context, pairs: impl Iterator<Item = (Term, Term)>, map: Term, mode: Term) -> Result {
    let heap = &mut context.heap;
    if mode.is_list() {
        let mut list = ListBuilder::default();
        for (key, value) in pairs {
            let pair = heap.tuple(&[key, value])?;
            list.push(heap, pair)?;
        }
        charge(context, 2 * map::size(map).min(FLAT_LIMIT));
        return Ok(list.finish(mode));
    }
    let (mut chain, mut last_key) = (Chain::default(), Term::NIL);
    for (count, (key, value)) in pairs.enumerate() {
        // A batch may not end between keys of one hash.
        if count >= BATCH && hash::internal(key) != hash::internal(last_key) {
            let path = heap.integer(hash::internal(key))?;
            return chain.finish(heap, Some(path), map);
        }
        chain.push(heap, key, value)?;
        last_key = key;
    }
    chain.finish(heap, None, map)
}

/// `{Key, Value, Next}`, built from its front.
#[derive(Default)]
struct Chain<'heap> {
    first: Option<Term>,
    end: Option<&'heap mut Term>,
}

impl Chain<'_> {
    #[inline(always)]
    fn link(&mut self, next: Term) {
        match self.end.take() {
            Some(end) => *end = next,
            None => self.first = Some(next),
        }
    }

    #[inline(always)]
    fn push(&mut self, heap: &mut Heap, key: Term, value: Term) -> Result<()> {
        let (triple, fields) = heap.object_mut(Kind::Tuple, 3, |index| [key, value, atom::NONE][index])?;
        self.link(triple);
        self.end = fields.last_mut();
        Ok(())
    }

    #[inline(always)]
    fn finish(mut self, heap: &mut Heap, path: Option<Term>, map: Term) -> Result {
        if let Some(path) = path {
            self.link(heap.cons(path, map)?);
        }
        Ok(self.first.unwrap_or(atom::NONE))
    }
}
